// Declares the part of Unity that the components use, so that they compile where there is no Unity.
// That shows when the library leaves them behind. It does not show that they work.
#pragma warning disable CA1822 // no member has a body
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public static readonly Vector3 one;
        public Vector3(float x, float y, float z) => throw null;
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) => throw null;
    }

    public struct Matrix4x4
    {
        public static Matrix4x4 identity { get; }
        public Matrix4x4 inverse => throw null;
        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => throw null;
        public static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs) => throw null;
    }

    public abstract class Component
    {
        public string name { get; }
        public Transform transform { get; }
        public T GetComponentInParent<T>() => throw null;
        public T[] GetComponentsInChildren<T>() => throw null;
        public bool TryGetComponent<T>(out T component) => throw null;
    }

    public abstract class Transform : Component
    {
        public Transform parent { get; }
        public Vector3 position { get; }
        public Quaternion rotation { get; }
        public Matrix4x4 localToWorldMatrix { get; }
        public abstract void SetPositionAndRotation(Vector3 position, Quaternion rotation);
    }

    public abstract class Mesh
    {
        public bool isReadable { get; }
        public Vector3[] vertices { get; }
        public int subMeshCount { get; }
        public abstract int[] GetTriangles(int submesh);
    }

    public abstract class TerrainData
    {
        public int heightmapResolution { get; }
        public Vector3 size { get; }
        public abstract float[,] GetHeights(int xBase, int yBase, int width, int height);
    }

    public class MonoBehaviour : Component { }
    public class Material { }
    public class MeshFilter : Component { public Mesh sharedMesh { get; } }
    public class Renderer : Component { public Material[] sharedMaterials { get; } }
    public class Terrain : Component { public TerrainData terrainData { get; } }
    public static class Time { public static float deltaTime { get; } }
    public static class Debug { public static void Log(object message) => throw null; }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}
