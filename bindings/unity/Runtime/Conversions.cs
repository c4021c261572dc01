using System.Runtime.InteropServices;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Between Unity's types and the library's. A world is in Unity's frame, so no axis changes.</summary>
    public static class Conversions
    {
        public static readonly Frame Frame = new Frame(FramePreset.Unity);

        public static Vec3 ToGolf(this Vector3 it) => new Vec3(it.x, it.y, it.z);

        public static Quat ToGolf(this Quaternion it) => new Quat(it.x, it.y, it.z, it.w);

        public static RigidPose ToGolf(this Transform it) => new RigidPose(it.position.ToGolf(), it.rotation.ToGolf());

        public static Vector3 ToUnity(this Vec3 it) => new Vector3((float)it.X, (float)it.Y, (float)it.Z);

        public static Quaternion ToUnity(this Quat it) =>
            new Quaternion((float)it.X, (float)it.Y, (float)it.Z, (float)it.W);

        internal static System.Numerics.Vector3 ToNumerics(this Vector3 it) => new System.Numerics.Vector3(it.x, it.y, it.z);

        // Unity's columns lie in memory as the rows of System.Numerics do.
        internal static System.Numerics.Matrix4x4 ToNumerics(this Matrix4x4 it) =>
            MemoryMarshal.Cast<Matrix4x4, System.Numerics.Matrix4x4>(new[] { it })[0];
    }
}
