using System;
using System.Collections.Generic;
using System.Linq;
using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>
    /// Takes its shape from the colliders on and below it, and from the meshes of objects that have none.
    /// Meshes need Read/Write on.
    /// </summary>
    public abstract class GolfBody : GolfPart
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
        [Tooltip("Faces that slope by more than this many degrees take the steep surface. At 90 none does.")]
        [Range(0, 90)]
        public float steepOverDeg = 90;
        public Surface steepSurface = Surface.Wall;
        [Tooltip("If off, only meshes and terrains count.")]
        public bool useColliders = true;

        /// <summary>Reads all its objects again, as after one was moved or its collider changed.</summary>
        public override void Rebuild()
        {
            base.Rebuild();
            GolfPiece.OutdateFrom(this);
        }

        /// <summary>
        /// The nearest part on or above an object, if that is an enabled body, nothing ignores the object, and no
        /// Rigidbody moves it apart from that body.
        /// </summary>
        internal static GolfBody FindOwner(Transform it) =>
            it == null || it.TryGetComponent(out GolfIgnore _) ? null
            : it.TryGetComponent(out GolfBody body) ? (body.enabled ? body : null)
            : it.TryGetComponent(out GolfPart _) || (it.TryGetComponent(out Rigidbody loose) && !loose.isKinematic) ? null
            : FindOwner(it.parent);

        /// <summary>An object of its own has come or changed. The result is whether to tell when that goes.</summary>
        internal abstract bool Take(GolfPiece piece);

        internal abstract void Release(GolfPiece piece);

        internal Surface GetSurface(Transform piece, int submesh)
        {
            var material = piece.TryGetComponent(out Renderer drawn) ? drawn.sharedMaterials.ElementAtOrDefault(submesh) : null;
            var listed = Array.FindIndex(surfaces, it => it.material == material);
            return listed < 0 ? surface : surfaces[listed].surface;
        }

        protected override void OnEnable()
        {
            base.OnEnable();
            GolfPiece.OutdateFrom(this);
        }

        protected override void OnDisable()
        {
            base.OnDisable();
            // Pieces that are deactivated with it tell of that themselves.
            if (gameObject.activeInHierarchy && TryGetComponent(out GolfPiece _))
            {
                GolfPiece.OutdateFrom(this);
            }
        }

        /// <summary>The colliders or the mesh that count of one object.</summary>
        private protected IEnumerable<Component> GetSources(Transform piece)
        {
            var colliders = GetSolidColliders(piece);
            if (piece.TryGetComponent(out Terrain terrain))
            {
                return terrain.enabled || colliders.Any(it => it.enabled) ? new[] { terrain } : Enumerable.Empty<Component>();
            }
            return colliders.Length == 0 && piece.TryGetComponent(out MeshFilter filter) && IsNearestDrawn(piece)
                ? new[] { filter }
                : colliders.Where<Component>(it => ((Collider)it).enabled);
        }

        /// <summary>One that cannot be read is named in the console.</summary>
        private protected List<CollisionMesh> CreateMeshes(Transform piece, Matrix4x4 matrix, ulong tag)
        {
            var colliders = new Colliders(matrix.ToNumerics(), tag, Conversions.Frame);
            colliders.Steep = steepOverDeg == 90 ? colliders.Steep : (steepOverDeg, steepSurface);
            var meshes = new List<CollisionMesh>();
            foreach (var source in GetSources(piece))
            {
                try
                {
                    meshes.Add(CreateMesh(source, colliders, tag));
                }
                catch (Exception error) when (error is GolfException || error is ArgumentException)
                {
                    Debug.LogError($"golfphys: {piece.name} does not collide: {error.Message}", piece);
                }
            }
            meshes.RemoveAll(it => it == null);
            return meshes;
        }

        private protected virtual CollisionMesh CreateMesh(Component source, Colliders colliders, ulong tag)
        {
            var own = GetSurface(source.transform, 0);
            return source switch
            {
                BoxCollider it => colliders.CreateBox(it.center.ToNumerics(), it.size.ToNumerics(), own),
                SphereCollider it => colliders.CreateSphere(it.center.ToNumerics(), it.radius, own),
                CapsuleCollider it => colliders.CreateCapsule(it.center.ToNumerics(), it.radius, it.height, it.direction, own),
                MeshCollider { convex: true } it => colliders.CreateHull(GetVertices(it.sharedMesh), own),
                MeshCollider it => CreateMesh(it.transform, it.sharedMesh, colliders),
                MeshFilter it when it.TryGetComponent(out Renderer drawn) && drawn.isPartOfStaticBatch =>
                    throw new ArgumentException("static batching has replaced its mesh. Give it a MeshCollider"),
                MeshFilter it => CreateMesh(it.transform, it.sharedMesh, colliders),
                _ => throw new ArgumentException($"a {GetType().Name} cannot take a {source.GetType().Name}"),
            };
        }

        private static System.Numerics.Vector3[] GetVertices(Mesh mesh) => mesh != null && mesh.isReadable
            ? Array.ConvertAll(mesh.vertices, Conversions.ToNumerics)
            : throw new ArgumentException("it needs a mesh with Read/Write on");

        private Collider[] GetSolidColliders(Component it) =>
            Array.FindAll(it.GetComponents<Collider>(), collider => useColliders && !collider.isTrigger);

        // A mesh without a renderer can only be there to collide.
        private bool IsNearestDrawn(Transform piece)
        {
            if (!piece.TryGetComponent(out Renderer drawn))
            {
                return true;
            }
            var group = piece.GetComponentInParent<LODGroup>();
            var level = group == null ? -1 : Array.FindIndex(group.GetLODs(), it => it.renderers.Contains(drawn));
            return drawn.enabled && (level < 0 || (level == 0 && GetSolidColliders(group).Length == 0));
        }

        // Null for lines and points.
        private CollisionMesh CreateMesh(Transform piece, Mesh mesh, Colliders colliders)
        {
            var faces = Enumerable.Range(0, mesh == null ? 0 : mesh.subMeshCount)
                .Where(i => mesh.GetTopology(i) is MeshTopology.Triangles or MeshTopology.Quads).ToList();
            if (faces.Count == 0 && mesh != null)
            {
                return null;
            }
            var (vertices, builder) = (GetVertices(mesh), new MeshBuilder());
            faces.ForEach(i => builder.Add(vertices, mesh.GetTriangles(i), System.Numerics.Matrix4x4.Identity, GetSurface(piece, i)));
            return colliders.CreateMesh(builder);
        }
    }
}
