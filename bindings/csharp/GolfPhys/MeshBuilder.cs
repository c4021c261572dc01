using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace GolfPhys;

/// <summary>Gathers an engine's meshes and submeshes into one <see cref="CollisionMesh"/>.</summary>
public sealed class MeshBuilder
{
    private readonly List<Vector3> corners = [];
    private readonly List<Surface> surfaces = [];

    /// <summary>Whether it has no triangles yet.</summary>
    public bool IsEmpty => surfaces.Count == 0;

    /// <summary>Adds triangles of one surface. The transform may scale, shear and mirror them.</summary>
    public void Add(ReadOnlySpan<Vector3> vertices, ReadOnlySpan<int> indices, Matrix4x4 transform, Surface surface)
    {
        CollisionMesh.Expect(indices.Length / 3 * 3, indices.Length, nameof(indices));
        foreach (var index in indices)
        {
            if (index < 0 || index >= vertices.Length)
            {
                throw new ArgumentException($"There is no vertex {index} among {vertices.Length}.", nameof(indices));
            }
        }
        foreach (var index in indices)
        {
            corners.Add(Vector3.Transform(vertices[index], transform));
        }
        surfaces.AddRange(Enumerable.Repeat(surface, indices.Length / 3));
    }

    /// <summary>Makes the mesh. <c>frame</c> must be the course's.</summary>
    public CollisionMesh Build(MeshDef? def = null, Frame? frame = null) => CollisionMesh.Create(
        corners.ToArray(), Enumerable.Range(0, corners.Count).ToArray(), def, surfaces.ToArray(), frame);
}
