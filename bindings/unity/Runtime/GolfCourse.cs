using System;
using System.Linq;
using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Fixed ground: the colliders, meshes and terrains on and below it, which may come and go.</summary>
    public sealed class GolfCourse : GolfBody
    {
        [Serializable]
        public struct LayerSurface
        {
            public TerrainLayer layer;
            public Surface surface;
        }

        [Tooltip("The surfaces of a terrain's layers.")]
        public LayerSurface[] layers = Array.Empty<LayerSurface>();

        private bool hasSources;
        private bool hasMeshes;

        internal override bool Take(GolfPiece piece)
        {
            var (course, it) = (Golf.Hosted.Course, piece.transform);
            course.Set(piece, tag => CreateMeshes(it, it.localToWorldMatrix, tag));
            hasSources |= it.TryGetComponent(out MeshFilter _) || it.TryGetComponent(out Collider _);
            hasMeshes |= course.Contains(piece);
            return true;
        }

        internal override void Release(GolfPiece piece) => Golf.Hosted.Course.Remove(piece);

        private protected override CollisionMesh CreateMesh(Component source, Colliders colliders, ulong tag)
        {
            if (!(source is Terrain terrain))
            {
                return base.CreateMesh(source, colliders, tag);
            }
            var data = terrain.terrainData != null ? terrain.terrainData : throw new ArgumentException("it has no terrain data");
            var painted = layers.Length == 0 ? Array.Empty<Surface>() : Array.ConvertAll(data.terrainLayers, GetSurface);
            return CollisionMesh.CreateFromTerrain(
                data.GetHeights(0, 0, data.heightmapResolution, data.heightmapResolution),
                data.size.ToGolf(), terrain.transform.position.ToGolf(), surface, Conversions.Frame,
                data.GetHoles(0, 0, data.holesResolution, data.holesResolution),
                painted.Length == 0 ? null : data.GetAlphamaps(0, 0, data.alphamapResolution, data.alphamapResolution),
                painted, tag);
        }

        private Surface GetSurface(TerrainLayer layer) =>
            layers.Where(it => it.layer == layer).Select(it => it.surface).DefaultIfEmpty(surface).First();

        private void Start()
        {
            Golf.ReadPieces();
            if (hasSources && !hasMeshes)
            {
                Debug.LogError($"golfphys: the course {name} has no ground: none of its meshes and colliders counts", this);
            }
        }
    }
}
