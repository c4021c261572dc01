using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A Rigidbody that Unity simulates, and that balls push.</summary>
    internal sealed class MirroredBody : IHostBody
    {
        private readonly Rigidbody body;

        public MirroredBody(Rigidbody body) => this.body = body;

        // Unity 6 renamed it.
        private Vector3 Velocity
        {
#if UNITY_6000_0_OR_NEWER
            get => body.linearVelocity;
            set => body.linearVelocity = value;
#else
            get => body.velocity;
            set => body.velocity = value;
#endif
        }

        public Prop Define()
        {
            // To Unity a moment of 0 is infinite, as about a frozen axis.
            static double Moment(float it) => it > 0 ? it : Golf.GetLimit("MAX_INERTIA");
            var moments = body.inertiaTensor;
            return new Prop
            {
                Mass = body.mass,
                HasCentreOfMass = true,
                CentreOfMass = body.centerOfMass.ToGolf(),
                // The library takes moments only about a prop's own axes. Otherwise it works them out from the colliders too.
                InertiaKgm2 = body.inertiaTensorRotation == Quaternion.identity
                    ? new Vec3(Moment(moments.x), Moment(moments.y), Moment(moments.z))
                    : default,
            };
        }

        // The transform of an interpolated body is behind these.
        public (RigidPose Pose, Vec3 Velocity, Vec3 AngularVelocity) GetState() =>
            (new RigidPose(body.position.ToGolf(), body.rotation.ToGolf()), Velocity.ToGolf(), body.angularVelocity.ToGolf());

        public void SetState(in Obstacle state)
        {
            (body.position, body.rotation) = (state.Pose.Position.ToUnity(), state.Pose.Orientation.ToUnity());
            body.angularVelocity = state.AngularVelocity.ToUnity();
            Velocity = state.Velocity.ToUnity() + Vector3.Cross(body.angularVelocity, body.rotation * body.centerOfMass);
        }

        public void ApplyImpulse(in PropImpulse impulse)
        {
            // A body that no ball touches may sleep.
            if (impulse.Linear is not { X: 0, Y: 0, Z: 0 } || impulse.Angular is not { X: 0, Y: 0, Z: 0 })
            {
                body.AddForce(impulse.Linear.ToUnity(), ForceMode.Impulse);
                body.AddTorque(impulse.Angular.ToUnity(), ForceMode.Impulse);
            }
        }
    }
}
