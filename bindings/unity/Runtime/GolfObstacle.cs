using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A shape that follows its transform, and strikes and carries balls.</summary>
    public sealed class GolfObstacle : GolfBody
    {
        private GolfWorld golf;

        public ObstacleId Id { get; private set; }

        internal void Follow(double seconds) => golf.World.MoveObstacleThrough(Id, transform.ToGolf(), seconds);

        private void Reset() => surface = Surface.Wall;

        private void OnEnable()
        {
            golf = GolfWorld.Above(this);
            var fromWorld = Matrix4x4.TRS(transform.position, transform.rotation, Vector3.one).inverse;
            using var mesh = Gather(fromWorld).Build(frame: Conversions.Frame);
            Id = golf.World.AddObstacle(new ObstacleDef { Shape = Shape.Mesh, Pose = transform.ToGolf() }, mesh);
            golf.Obstacles.Add(this);
        }

        private void OnDisable()
        {
            if (golf != null && golf.Obstacles.Remove(this) && golf.IsOpen)
            {
                golf.World.RemoveObstacle(Id);
            }
        }
    }
}
