using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A regulation cup, cut into the course where it stands when it is enabled.</summary>
    public sealed class GolfCup : MonoBehaviour
    {
        private GolfPart part;

        public CupId Id => new CupId(part?.Id ?? 0);

        /// <summary>Adds its object, unless a snapshot has brought that.</summary>
        internal void Enter()
        {
            if (part != null && part.Id == 0)
            {
                part.Bind(part.Golf.World.AddCup(new Cup { Position = transform.position.ToGolf() }).Value);
            }
        }

        private void OnEnable()
        {
            part = new GolfPart(this, ObjectKind.Cup);
            // Unity may enable a hole's cup before its ground.
            part.Golf.OutdateCourse();
            Enter();
        }

        private void OnDisable()
        {
            if (Id != default)
            {
                part.Golf.OpenWorld.RemoveCup(Id);
            }
            part?.Release();
            part = null;
        }
    }
}
