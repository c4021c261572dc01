// Declares the part of Unity that the components use, so that they compile where there is no Unity.
// That shows when the library leaves them behind. It does not show that they work.
#pragma warning disable CA1822 // no member has a body
using System;
using System.Collections;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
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
        public static Matrix4x4 Scale(Vector3 vector) => throw null;
        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => throw null;
        public static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs) => throw null;
    }

    public abstract class Component
    {
        public string name { get; }
        public Transform transform { get; }
        public T GetComponentInParent<T>() => throw null;
        public T[] GetComponentsInChildren<T>() => throw null;
        public T[] GetComponents<T>() => throw null;
        public bool TryGetComponent<T>(out T component) => throw null;
    }

    public abstract class Transform : Component
    {
        public Transform parent { get; }
        public Vector3 position { get; }
        public Quaternion rotation { get; }
        public Vector3 localPosition { get; }
        public Quaternion localRotation { get; }
        public Vector3 localScale { get; }
        public Vector3 lossyScale { get; }
        public Matrix4x4 localToWorldMatrix { get; }
        public abstract void SetPositionAndRotation(Vector3 position, Quaternion rotation);
    }

    public abstract class Mesh
    {
        public bool isReadable { get; }
        public Vector3[] vertices { get; }
        public int subMeshCount { get; }
        public abstract MeshTopology GetTopology(int submesh);
        public abstract int[] GetTriangles(int submesh);
    }

    public abstract class TerrainData
    {
        public int heightmapResolution { get; }
        public int holesResolution { get; }
        public Vector3 size { get; }
        public abstract bool[,] GetHoles(int xBase, int yBase, int width, int height);
        public abstract float[,] GetHeights(int xBase, int yBase, int width, int height);
    }

    public class MonoBehaviour : Component
    {
        public bool enabled { get; }
        public Coroutine StartCoroutine(IEnumerator routine) => throw null;
        public void StopAllCoroutines() => throw null;
    }

    public class Collider : Component
    {
        public bool enabled { get; }
        public bool isTrigger { get; }
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; }
        public Vector3 size { get; }
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; }
        public float radius { get; }
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; }
        public float radius { get; }
        public float height { get; }
        public int direction { get; }
    }

    public class Renderer : Component
    {
        public Material[] sharedMaterials { get; }
        public bool isPartOfStaticBatch { get; }
    }

    public static class Time
    {
        public static float deltaTime { get; }
        public static float fixedDeltaTime { get; }
        public static double timeAsDouble { get; }
        public static double fixedTimeAsDouble { get; }
    }

    public static class Debug
    {
        public static void Log(object message) => throw null;
        public static void LogError(object message) => throw null;
    }

    public enum MeshTopology { Triangles, Quads = 2, Lines, LineStrip, Points }
    public enum RigidbodyInterpolation { None, Interpolate, Extrapolate }
    public struct LOD { public Renderer[] renderers; }
    public class LODGroup : Component { public LOD[] GetLODs() => throw null; }
    public class Coroutine { }
    public class WaitForFixedUpdate { }
    public class Rigidbody : Component { public RigidbodyInterpolation interpolation { get; } }
    public class MeshCollider : Collider { public Mesh sharedMesh { get; } }
    public class Material { }
    public class MeshFilter : Component { public Mesh sharedMesh { get; } }
    public class Terrain : Component { public TerrainData terrainData { get; } }

#pragma warning disable CA1710 // Unity's own name has no suffix
    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}
