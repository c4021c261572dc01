using System.Globalization;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A shape that follows its transform, and strikes and carries balls.</summary>
    public sealed class GolfObstacle : GolfBody
    {
        private GolfPart part;
        private ObstacleFollower follower;
        private Rigidbody body;

        // Unity calls Reset only in the editor, so that would miss a component that a script adds.
        public GolfObstacle() => surface = Surface.Wall;

        public ObstacleId Id => new ObstacleId(part?.Id ?? 0);

        /// <summary>Call it after putting the transform somewhere else, so that it does not sweep the way there.</summary>
        public void Jump()
        {
            part.Golf.World.MoveObstacleTo(Id, transform.ToGolf(), 0);
            follower.Reset(transform.ToGolf(), false);
        }

        internal void AfterStep(double delay, double seconds)
        {
            // Unity moves the transform of an interpolated body in each frame.
            if (body == null || body.interpolation == RigidbodyInterpolation.None)
            {
                Enter();
                follower.AfterStep(part.Golf.World, Id, transform.ToGolf(), delay, seconds);
            }
        }

        internal void BeforeAdvance(double seconds)
        {
            Enter();
            follower.BeforeAdvance(part.Golf.World, Id, transform.ToGolf(), seconds);
        }

        internal void AfterRestore()
        {
            Enter();
            var target = part.Golf.World.GetObstacleTarget(Id);
            transform.Show(target.Pose);
            follower.Reset(transform.ToGolf(), target.Posed);
        }

        /// <summary>Adds its object, unless a snapshot has brought that.</summary>
        private void Enter()
        {
            if (part.Id == 0)
            {
                using var mesh = Gather(Matrix4x4.Scale(GetSteadyScale())).Build(frame: Conversions.Frame);
                var def = new ObstacleDef { Shape = Shape.Mesh, Pose = transform.ToGolf() };
                part.Bind(part.Golf.World.AddObstacle(def, mesh).Value);
            }
        }

        // A turn leaves noise in the last bits of lossyScale, which would give each peer another mesh.
        private Vector3 GetSteadyScale()
        {
            static float Rounded(float it) =>
                float.Parse(it.ToString("G5", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);
            var scale = transform.lossyScale;
            return new Vector3(Rounded(scale.x), Rounded(scale.y), Rounded(scale.z));
        }

        private void OnEnable()
        {
            part = new GolfPart(this, ObjectKind.Obstacle);
            (follower, body) = (new ObstacleFollower(transform.ToGolf()), GetComponentInParent<Rigidbody>());
            Enter();
            part.Golf.Obstacles.Add(this);
        }

        private void OnDisable()
        {
            if (Id != default)
            {
                part.Golf.OpenWorld.RemoveObstacle(Id);
            }
            part?.Golf.Obstacles.Remove(this);
            part?.Release();
        }
    }
}
