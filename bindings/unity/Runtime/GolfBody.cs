using System;
using System.Linq;
using System.Runtime.InteropServices;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Takes its shape from the mesh filters on and below it, which need Read/Write on.</summary>
    public abstract class GolfBody : MonoBehaviour
    {
        [Serializable]
        public struct MaterialSurface
        {
            public Material material;
            public Surface surface;
        }

        [Tooltip("Of everything whose material is not listed.")]
        public Surface surface = Surface.Green;
        public MaterialSurface[] surfaces = Array.Empty<MaterialSurface>();

        protected bool Owns(Component it) =>
            it.GetComponentInParent<GolfBody>() == this && it.GetComponentInParent<GolfBall>() == null
            && it.GetComponentInParent<GolfCup>() == null;

        protected MeshBuilder Gather(Matrix4x4 fromWorld)
        {
            var builder = new MeshBuilder();
            foreach (var filter in GetComponentsInChildren<MeshFilter>().Where(Owns))
            {
                var mesh = filter.sharedMesh;
                if (mesh == null || !mesh.isReadable)
                {
                    throw new InvalidOperationException($"{filter.name} needs a mesh with Read/Write on.");
                }
                var materials = filter.TryGetComponent(out Renderer drawn) ? drawn.sharedMaterials : null;
                var vertices = MemoryMarshal.Cast<Vector3, System.Numerics.Vector3>(mesh.vertices);
                // Unity's columns lie in memory as the rows of System.Numerics do.
                var matrices = new[] { fromWorld * filter.transform.localToWorldMatrix };
                var matrix = MemoryMarshal.Cast<Matrix4x4, System.Numerics.Matrix4x4>(matrices)[0];
                for (var i = 0; i < mesh.subMeshCount; i++)
                {
                    var material = materials?.ElementAtOrDefault(i);
                    var listed = Array.FindIndex(surfaces, it => it.material == material);
                    builder.Add(vertices, mesh.GetTriangles(i), matrix, listed < 0 ? surface : surfaces[listed].surface);
                }
            }
            return builder;
        }
    }
}
