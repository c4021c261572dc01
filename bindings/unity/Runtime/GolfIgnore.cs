using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Leaves the colliders and meshes on and below it out of a course or an obstacle.</summary>
    public sealed class GolfIgnore : MonoBehaviour
    {
    }
}
