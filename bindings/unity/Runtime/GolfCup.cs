using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A regulation cup, cut into the course where it stands when it is enabled.</summary>
    public sealed class GolfCup : MonoBehaviour
    {
        private GolfWorld golf;

        public CupId Id { get; private set; }

        private void OnEnable()
        {
            golf = GolfWorld.Above(this);
            Id = golf.World.AddCup(new Cup { Position = transform.position.ToGolf() });
        }

        private void OnDisable()
        {
            if (Id != default && golf.IsOpen)
            {
                golf.World.RemoveCup(Id);
            }
            Id = default;
        }
    }
}
