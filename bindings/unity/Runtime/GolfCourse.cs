using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Fixed ground: the colliders, meshes and terrains on and below it, as they are when it is enabled.</summary>
    public sealed class GolfCourse : GolfBody
    {
        private GolfWorld golf;
        private CollisionMesh[] meshes;

        internal CollisionMesh[] Meshes => meshes ??= CreateMeshes().ToArray();

        /// <summary>Takes up a change to what is below it.</summary>
        public void Rebuild()
        {
            foreach (var mesh in meshes ?? Enumerable.Empty<CollisionMesh>())
            {
                mesh.Dispose();
            }
            meshes = null;
            if (golf != null)
            {
                golf.OutdateCourse();
            }
        }

        private void OnEnable()
        {
            golf = GolfWorld.Above(this);
            golf.OutdateCourse();
        }

        private void OnDisable() => Rebuild();

        private IEnumerable<CollisionMesh> CreateMeshes()
        {
            var builder = Gather(transform.localToWorldMatrix);
            if (!builder.IsEmpty)
            {
                yield return builder.Build(frame: Conversions.Frame);
            }
            foreach (var terrain in GetComponentsInChildren<Terrain>().Where(Owns))
            {
                var data = terrain.terrainData;
                var heights = data.GetHeights(0, 0, data.heightmapResolution, data.heightmapResolution);
                var isSolid = data.GetHoles(0, 0, data.holesResolution, data.holesResolution);
                yield return CollisionMesh.CreateFromTerrain(
                    heights, data.size.ToGolf(), terrain.transform.position.ToGolf(), surface, Conversions.Frame, isSolid);
            }
        }
    }
}
