using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>
    /// Opens snapshots of formats 1 and 2. They name a course and each obstacle by the bits of one mesh, joined
    /// from all its mesh filters, so this arithmetic cannot change.
    /// </summary>
    internal static class Format2
    {
        // Where a snapshot has the number of its format.
        private const int FormatOffset = 8;

        /// <summary>False if the snapshot is of a later format.</summary>
        public static bool Restore(GolfWorld golf, ReadOnlySpan<byte> snapshot)
        {
            if (snapshot.Length <= FormatOffset || snapshot[FormatOffset] is not (1 or 2))
            {
                return false;
            }
            var course = golf.GetComponentsInChildren<GolfCourse>().SelectMany(CreateMeshes).ToArray();
            var obstacles = golf.GetComponentsInChildren<GolfObstacle>().SelectMany(CreateMeshes).ToArray();
            golf.Hosted.RestoreFormat2(snapshot, course, obstacles);
            Array.ForEach(course.Concat(obstacles).ToArray(), it => it.Dispose());
            return true;
        }

        private static IEnumerable<CollisionMesh> CreateMeshes(GolfCourse course) =>
            Join(course, Matrix4x4.identity).Concat(FindOwned<Terrain>(course).Select(terrain =>
            {
                var (data, count) = (terrain.terrainData, terrain.terrainData.heightmapResolution);
                var def = new HeightFieldDef
                {
                    Columns = (uint)count,
                    Rows = (uint)count,
                    ColumnSpacing = (double)data.size.x / (count - 1),
                    RowSpacing = (double)data.size.z / (count - 1),
                    HeightScale = data.size.y,
                    Origin = terrain.transform.position.ToGolf(),
                    Surface = course.surface,
                };
                var heights = data.GetHeights(0, 0, count, count).Cast<float>().ToArray();
                return CollisionMesh.CreateFromHeightField(heights, def, frame: Conversions.Frame);
            }));

        private static CollisionMesh[] CreateMeshes(GolfObstacle obstacle)
        {
            var it = obstacle.transform;
            var present = (it.localPosition, it.localRotation);
            (it.localPosition, it.localRotation) = obstacle.FirstLocalPose;
            var meshes = Join(obstacle, Matrix4x4.TRS(it.position, it.rotation, Vector3.one).inverse);
            (it.localPosition, it.localRotation) = present;
            return meshes;
        }

        private static IEnumerable<T> FindOwned<T>(GolfBody body) where T : Component =>
            body.GetComponentsInChildren<T>().Where(it => GolfBody.FindOwner(it.transform) == body);

        private static CollisionMesh[] Join(GolfBody body, Matrix4x4 fromWorld)
        {
            var builder = new MeshBuilder();
            foreach (var filter in FindOwned<MeshFilter>(body).Where(it => it.sharedMesh != null && it.sharedMesh.isReadable))
            {
                var (mesh, matrix) = (filter.sharedMesh, (fromWorld * filter.transform.localToWorldMatrix).ToNumerics());
                var vertices = Array.ConvertAll(mesh.vertices, Conversions.ToNumerics);
                for (var i = 0; i < mesh.subMeshCount; i++)
                {
                    builder.Add(vertices, mesh.GetTriangles(i), matrix, body.GetSurface(filter.transform, i));
                }
            }
            return builder.IsEmpty ? Array.Empty<CollisionMesh>() : new[] { builder.Build(frame: Conversions.Frame) };
        }
    }
}
