using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Fixed ground: the mesh filters and terrains on and below it.</summary>
    public sealed class GolfCourse : GolfBody
    {
        internal IEnumerable<CollisionMesh> CreateMeshes()
        {
            var builder = Gather(Matrix4x4.identity);
            if (!builder.IsEmpty)
            {
                yield return builder.Build(frame: Conversions.Frame);
            }
            foreach (var terrain in GetComponentsInChildren<Terrain>().Where(Owns))
            {
                var data = terrain.terrainData;
                var heights = data.GetHeights(0, 0, data.heightmapResolution, data.heightmapResolution);
                yield return CollisionMesh.CreateFromTerrain(
                    heights, data.size.ToGolf(), terrain.transform.position.ToGolf(), surface, Conversions.Frame);
            }
        }
    }
}
