#pragma warning disable CA1710 // Unity's own attributes have no suffix
using System;

namespace UnityEngine
{
    public enum MeshTopology { Triangles, Quads = 2, Lines, LineStrip, Points }
    public struct LOD { public Renderer[] renderers; }
    public sealed class Coroutine { }
    public sealed class WaitForFixedUpdate { }
    public class Material : Object { }
    public sealed class TerrainLayer : Object { }
    public class Animator : Behaviour { }
    public sealed class MeshFilter : Component { public Mesh sharedMesh { get; set; } }
    public sealed class Terrain : Behaviour { public TerrainData terrainData { get; set; } }

    public class LODGroup : Component
    {
        private LOD[] levels;
        public LOD[] GetLODs() => levels;
        public void SetLODs(LOD[] lods) => levels = lods;
    }

    public sealed class Mesh : Object
    {
        internal Vector3[] Points;
        internal (MeshTopology Topology, int[] Indices)[] Submeshes;
        public bool isReadable { get; internal set; } = true;
        public Vector3[] vertices => isReadable ? Points : throw new InvalidOperationException("The mesh is not readable.");
        public int subMeshCount => Submeshes.Length;
        public MeshTopology GetTopology(int submesh) => Submeshes[submesh].Topology;
        public int[] GetTriangles(int submesh) => Submeshes[submesh].Indices;
    }

    // Only whole maps are read.
    public sealed class TerrainData : Object
    {
        internal float[,] Heights;
        internal bool[,] Holes;
        internal float[,,] Alphamaps;
        public Vector3 size { get; set; }
        public TerrainLayer[] terrainLayers { get; set; }
        public int heightmapResolution => Heights.GetLength(0);
        public int holesResolution => heightmapResolution - 1;
        public int alphamapResolution => Alphamaps.GetLength(0);
        public float[,] GetHeights(int xBase, int yBase, int width, int height) => Whole(Heights, xBase, yBase, width, height);
        public bool[,] GetHoles(int xBase, int yBase, int width, int height) => Whole(Holes, xBase, yBase, width, height);
        public float[,,] GetAlphamaps(int x, int y, int width, int height) => Whole(Alphamaps, x, y, width, height);

        private static T Whole<T>(T map, int x, int y, int width, int height) =>
            map is Array it && (x, y, height, width) == (0, 0, it.GetLength(0), it.GetLength(1)) ? map : throw new NotSupportedException();
    }

    public sealed class AnimationClip : Object
    {
        internal Action<GameObject, float> Curves;
        public float length { get; internal set; }
        public bool legacy { get; set; }

        public void SampleAnimation(GameObject go, float time)
        {
            if (legacy || go.transform.TryGetComponent(out Animator _))
            {
                Curves(go, time % length);
            }
        }
    }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; }
        public float height { get; set; }
        public int direction { get; set; }
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
        public bool convex { get; set; }
    }

    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;
        public Material[] sharedMaterials { get; set; } = Array.Empty<Material>();
        public bool isPartOfStaticBatch { get; internal set; }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
}
