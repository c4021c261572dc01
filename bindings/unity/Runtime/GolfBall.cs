using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A regulation ball, which moves its transform.</summary>
    public sealed class GolfBall : MonoBehaviour
    {
        private GolfPart part;

        public BallId Id => new BallId(part?.Id ?? 0);

        public void Strike(Stroke stroke) => part.Golf.World.Strike(Id, stroke);

        public void Strike(Vector3 velocity) => Strike(Stroke.FromVelocity(velocity.ToGolf()));

        public void Place(Vector3 position) => part.Golf.World.Place(Id, position.ToGolf());

        /// <summary>Adds its object, unless a snapshot has brought that.</summary>
        internal void Enter()
        {
            if (part.Id == 0)
            {
                part.Bind(part.Golf.World.AddBall(transform.position.ToGolf()).Value);
            }
        }

        internal void Show()
        {
            Enter();
            transform.Show(part.Golf.World.GetPose(Id));
        }

        private void OnEnable()
        {
            part = new GolfPart(this, ObjectKind.Ball);
            Enter();
            part.Golf.Balls.Add(this);
        }

        private void OnDisable()
        {
            if (Id != default)
            {
                part.Golf.OpenWorld.RemoveBall(Id);
            }
            part?.Golf.Balls.Remove(this);
            part?.Release();
        }
    }
}
