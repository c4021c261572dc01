// This folder stands in for the part of Unity that the components use. ../SOURCES.md gives the sources of
// its declarations and its behaviour. What is internal is for the checks, and is not Unity's.
#pragma warning disable CS0660, CS0661, CA2225 // only the operators that are used
using N = System.Numerics;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 up => new(0, 1, 0);
        public static Vector3 one => new(1, 1, 1);
        internal N.Vector3 Raw => new(x, y, z);
        public static Vector3 operator *(Vector3 a, float d) => Of(a.Raw * d);
        public static Vector3 operator +(Vector3 a, Vector3 b) => Of(a.Raw + b.Raw);
        public static Vector3 Cross(Vector3 lhs, Vector3 rhs) => Of(N.Vector3.Cross(lhs.Raw, rhs.Raw));
        internal static Vector3 Of(N.Vector3 it) => new(it.X, it.Y, it.Z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        public static Quaternion identity => new(0, 0, 0, 1);
        internal N.Quaternion Raw => new(x, y, z, w);
        public static Quaternion Inverse(Quaternion rotation) => Of(N.Quaternion.Conjugate(rotation.Raw));
        public static Quaternion AngleAxis(float angle, Vector3 axis) =>
            Of(N.Quaternion.CreateFromAxisAngle(axis.Raw, angle * System.MathF.PI / 180));
        public static Quaternion operator *(Quaternion lhs, Quaternion rhs) => Of(lhs.Raw * rhs.Raw);
        public static Vector3 operator *(Quaternion rotation, Vector3 point) => Vector3.Of(N.Vector3.Transform(point.Raw, rotation.Raw));
        public static bool operator ==(Quaternion lhs, Quaternion rhs) => N.Quaternion.Dot(lhs.Raw, rhs.Raw) > 0.999999f;
        public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);
        internal static Quaternion Of(N.Quaternion it) => new(it.X, it.Y, it.Z, it.W);
    }

    // Unity's acts on column vectors and is stored by columns, which gives the same bytes.
    public struct Matrix4x4
    {
        internal N.Matrix4x4 Raw;
        public static Matrix4x4 identity => new() { Raw = N.Matrix4x4.Identity };
        public Matrix4x4 inverse => new() { Raw = N.Matrix4x4.Invert(Raw, out var it) ? it : default };
        public static Matrix4x4 Scale(Vector3 vector) => new() { Raw = N.Matrix4x4.CreateScale(vector.Raw) };
        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) =>
            new() { Raw = Scale(s).Raw * N.Matrix4x4.CreateFromQuaternion(q.Raw) * N.Matrix4x4.CreateTranslation(pos.Raw) };
        public static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs) => new() { Raw = rhs.Raw * lhs.Raw };
    }
}
