using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>
    /// Takes its shape from the colliders on and below it, and from the meshes of objects that have none.
    /// Meshes need Read/Write on.
    /// </summary>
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
        [Tooltip("If off, only meshes and terrains count.")]
        public bool useColliders = true;

        protected bool Owns(Component it) =>
            it.GetComponentInParent<GolfBody>() == this && it.GetComponentInParent<GolfBall>() == null
            && it.GetComponentInParent<GolfCup>() == null && it.GetComponentInParent<GolfIgnore>() == null;

        /// <summary>With this body's own transform at <c>placed</c>.</summary>
        protected MeshBuilder Gather(Matrix4x4 placed)
        {
            var builder = new MeshBuilder();
            var distant = new HashSet<Renderer>();
            foreach (var levels in GetComponentsInChildren<LODGroup>().Select(it => it.GetLODs()).Where(it => it.Length > 0))
            {
                distant.UnionWith(levels.SelectMany(it => it.renderers).Except(levels[0].renderers));
            }
            foreach (var piece in GetComponentsInChildren<Transform>().Where(Owns))
            {
                var colliders = piece.GetComponents<Collider>().Where(it => useColliders && !it.isTrigger).ToList();
                var (matrix, isDrawn) = (placed * GetLocalMatrix(piece), piece.TryGetComponent(out Renderer drawn));
                var materials = isDrawn ? drawn.sharedMaterials : Array.Empty<Material>();
                foreach (var collider in colliders.Where(it => it.enabled))
                {
                    Add(builder, collider, matrix, materials);
                }
                if (colliders.Count > 0 || !piece.TryGetComponent(out MeshFilter filter) || (isDrawn && distant.Contains(drawn)))
                {
                    continue;
                }
                if (isDrawn && drawn.isPartOfStaticBatch)
                {
                    Refuse(piece, "static batching has replaced its mesh. Give it a MeshCollider");
                }
                else
                {
                    Add(builder, piece, filter.sharedMesh, matrix, materials);
                }
            }
            return builder;
        }

        private static void Refuse(Component piece, string why) =>
            Debug.LogError($"golfphys: {piece.name} does not collide: {why}.");

        // The product of local matrices is the same wherever a moving body is.
        private Matrix4x4 GetLocalMatrix(Transform it) => it == transform
            ? Matrix4x4.identity
            : GetLocalMatrix(it.parent) * Matrix4x4.TRS(it.localPosition, it.localRotation, it.localScale);

        private Surface GetSurface(Material[] materials, int index)
        {
            var material = materials.ElementAtOrDefault(index);
            var listed = Array.FindIndex(surfaces, it => it.material == material);
            return listed < 0 ? surface : surfaces[listed].surface;
        }

        private void Add(MeshBuilder builder, Collider collider, Matrix4x4 placed, Material[] materials)
        {
            var (matrix, own) = (placed.ToNumerics(), GetSurface(materials, 0));
            switch (collider)
            {
                case MeshCollider it:
                    Add(builder, it, it.sharedMesh, placed, materials);
                    break;
                case BoxCollider it:
                    builder.AddBox(it.center.ToNumerics(), it.size.ToNumerics(), matrix, own);
                    break;
                case SphereCollider it:
                    builder.AddSphere(it.center.ToNumerics(), it.radius, matrix, own);
                    break;
                case CapsuleCollider it:
                    builder.AddCapsule(it.center.ToNumerics(), it.radius, it.height, it.direction, matrix, own);
                    break;
                default:
                    if (!collider.TryGetComponent(out Terrain _))
                    {
                        Refuse(collider, "its collider is no mesh, box, sphere or capsule");
                    }
                    break;
            }
        }

        private void Add(MeshBuilder builder, Component piece, Mesh mesh, Matrix4x4 placed, Material[] materials)
        {
            if (mesh == null || !mesh.isReadable)
            {
                Refuse(piece, "it needs a mesh with Read/Write on");
                return;
            }
            var vertices = Array.ConvertAll(mesh.vertices, Conversions.ToNumerics);
            for (var i = 0; i < mesh.subMeshCount; i++)
            {
                if (mesh.GetTopology(i) is MeshTopology.Triangles or MeshTopology.Quads)
                {
                    builder.Add(vertices, mesh.GetTriangles(i), placed.ToNumerics(), GetSurface(materials, i));
                }
            }
        }
    }
}
