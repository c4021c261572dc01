using N = System.Numerics;

#pragma warning disable CA1822 // Unity's are not static
namespace UnityEngine
{
    public enum RigidbodyInterpolation { None, Interpolate, Extrapolate }
    public enum ForceMode { Impulse = 1 }

    /// <summary>A free body at the root of its scene, with no gravity and no contacts.</summary>
    public class Rigidbody : Component
    {
        public RigidbodyInterpolation interpolation { get; set; }
        public bool isKinematic { get; set; }
        public float mass { get; set; } = 1;
        public Vector3 centerOfMass => default;
        public Vector3 inertiaTensor { get; set; } = Vector3.one;
        public Quaternion inertiaTensorRotation => Quaternion.identity;
        public Vector3 velocity { get; set; }
        public Vector3 angularVelocity { get; set; }
        public Vector3 position { get => transform.position; set => transform.localPosition = value; }
        public Quaternion rotation { get => transform.rotation; set => transform.localRotation = value; }

        public void AddForce(Vector3 force, ForceMode mode) => velocity += force * (1 / mass);

        public void AddTorque(Vector3 torque, ForceMode mode)
        {
            static float Divide(float it, float moment) => moment == 0 ? 0 : it / moment;
            var (own, moments) = (Quaternion.Inverse(rotation) * torque, inertiaTensor);
            angularVelocity += rotation * new Vector3(Divide(own.x, moments.x), Divide(own.y, moments.y), Divide(own.z, moments.z));
        }

        internal void Step(float seconds)
        {
            position += velocity * seconds;
            rotation = Quaternion.Of(N.Quaternion.Normalize(new N.Quaternion(angularVelocity.Raw * seconds / 2, 1) * rotation.Raw));
        }
    }
}
