using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A ball, which moves its transform. It is a regulation one by default.</summary>
    public sealed class GolfBall : GolfPart, IHostObject, IHostProperties
    {
        [Tooltip("In m.")]
        public double radius = 0.021335;
        [Tooltip("In kg.")]
        public double mass = 0.04593;
        [Tooltip("A ghost passes through other balls.")]
        public bool ghost;
        [Tooltip("Multiplies every surface's restitution.")]
        public double bounceScale = 1;
        [Tooltip("Multiplies every surface's friction and rolling resistance.")]
        public double frictionScale = 1;

        private readonly Watched<BallProperties> fields = new Watched<BallProperties>();

        public BallId Id => new BallId(RawId);

        public Vector3 Velocity
        {
            get => World.GetBall(Id).Velocity.ToUnity();
            set => World.SetBallVelocity(Id, value.ToGolf());
        }

        /// <summary>In rad/s.</summary>
        public Vector3 Spin
        {
            get => World.GetBall(Id).Spin.ToUnity();
            set => World.SetBallSpin(Id, value.ToGolf());
        }

        ObjectKind IHostObject.Kind => ObjectKind.Ball;

        public void Strike(Stroke stroke) => World.Strike(Id, stroke);

        public void Strike(Vector3 velocity) => Strike(Stroke.FromVelocity(velocity.ToGolf()));

        public void Place(Vector3 position) => World.Place(Id, position.ToGolf());

        /// <summary>In N s, through its centre.</summary>
        public void AddImpulse(Vector3 impulse) => World.ApplyImpulse(Id, impulse.ToGolf());

        ulong IHostObject.Add(World world) => world.AddBall(Pose.Position, Define(new BallProperties())).Value;

        void IHostProperties.Write(World world, ulong id)
        {
            if (fields.Differs(Define(default)))
            {
                world.SetBallProperties(new BallId(id), Define(world.GetBallProperties(new BallId(id))));
            }
        }

        void IHostProperties.Read(World world, ulong id)
        {
            var it = world.GetBallProperties(new BallId(id));
            (radius, mass, ghost, bounceScale, frictionScale) = (it.Radius, it.Mass, it.Ghost, it.BounceScale, it.FrictionScale);
            fields.Differs(Define(default));
        }

        private BallProperties Define(BallProperties it)
        {
            (it.Radius, it.Mass, it.Ghost, it.BounceScale, it.FrictionScale) = (radius, mass, ghost, bounceScale, frictionScale);
            return it;
        }
    }
}
