using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A regulation ball, which moves its transform.</summary>
    public sealed class GolfBall : MonoBehaviour
    {
        private GolfWorld golf;

        public BallId Id { get; private set; }

        public void Strike(Stroke stroke) => golf.World.Strike(Id, stroke);

        public void Strike(Vector3 velocity) => Strike(Stroke.FromVelocity(velocity.ToGolf()));

        public void Place(Vector3 position) => golf.World.Place(Id, position.ToGolf());

        internal void Show()
        {
            var pose = golf.World.GetPose(Id);
            transform.SetPositionAndRotation(pose.Position.ToUnity(), pose.Orientation.ToUnity());
        }

        private void OnEnable()
        {
            golf = GolfWorld.Above(this);
            Id = golf.World.AddBall(transform.position.ToGolf());
            golf.Balls.Add(this);
        }

        private void OnDisable()
        {
            if (golf != null && golf.Balls.Remove(this) && golf.IsOpen)
            {
                golf.World.RemoveBall(Id);
            }
        }
    }
}
