using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace GolfPhys;

/// <summary>Gathers an engine's meshes and submeshes into one <see cref="CollisionMesh"/>.</summary>
public sealed class MeshBuilder
{
    // Faces of a round shape meet at 7.5°, which the engine rolls over as a curve.
    private const int Segments = 48;
    private static readonly int[] BoxIndices =
        [0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5];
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

    /// <summary>Adds a box of this whole size.</summary>
    public void AddBox(Vector3 centre, Vector3 size, Matrix4x4 transform, Surface surface)
    {
        var unit = Enumerable.Range(0, 8).Select(i => new Vector3(i & 1, (i >> 1) & 1, i >> 2) - new Vector3(0.5f));
        Add(unit.Select(it => centre + (it * size)).ToArray(), BoxIndices, transform, surface);
    }

    /// <summary>Adds a sphere. As a collider does, it stays round, and takes the transform's largest scale.</summary>
    public void AddSphere(Vector3 centre, float radius, Matrix4x4 transform, Surface surface)
    {
        var scale = GetAxes(transform).Max(it => it.Length());
        AddRound(Vector3.Transform(centre, transform), Vector3.UnitY, radius * scale, 0, surface);
    }

    /// <summary>
    /// Adds a capsule of this whole height along the X, Y or Z <c>axis</c>, counted from 0. As a collider
    /// does, it stays round, and its radius takes the larger scale across that axis.
    /// </summary>
    public void AddCapsule(Vector3 centre, float radius, float height, int axis, Matrix4x4 transform, Surface surface)
    {
        var axes = GetAxes(transform);
        radius *= axes.Where((_, index) => index != axis).Max(it => it.Length());
        var halfLength = Math.Max((height * axes[axis].Length() / 2) - radius, 0);
        AddRound(Vector3.Transform(centre, transform), Vector3.Normalize(axes[axis]), radius, halfLength, surface);
    }

    /// <summary>Makes the mesh. <c>frame</c> must be the course's.</summary>
    public CollisionMesh Build(MeshDef? def = null, Frame? frame = null) => CollisionMesh.Create(
        corners.ToArray(), Enumerable.Range(0, corners.Count).ToArray(), def, surfaces.ToArray(), frame);

    private static Vector3[] GetAxes(Matrix4x4 it) =>
        [new(it.M11, it.M12, it.M13), new(it.M21, it.M22, it.M23), new(it.M31, it.M32, it.M33)];

    private void AddRound(Vector3 centre, Vector3 axis, float radius, float halfLength, Surface surface)
    {
        var across = Vector3.Normalize(Vector3.Cross(axis, Math.Abs(axis.X) < 0.5f ? Vector3.UnitX : Vector3.UnitY));
        var (third, vertices, indices) = (Vector3.Cross(axis, across), new List<Vector3>(), new List<int>());
        const int Equator = Segments / 4;
        const double Step = 2 * Math.PI / Segments;
        // The equator has two rings, one for each cap.
        for (var ring = 0; ring <= (2 * Equator) + 1; ring++)
        {
            var (latitude, side) = ring <= Equator ? (ring, 1) : ((2 * Equator) + 1 - ring, -1);
            var middle = centre + (axis * side * (halfLength + (radius * (float)Math.Cos(latitude * Step))));
            for (var i = 0; i < Segments; i++)
            {
                var outwards = (across * (float)Math.Cos(i * Step)) + (third * (float)Math.Sin(i * Step));
                vertices.Add(middle + (outwards * radius * (float)Math.Sin(latitude * Step)));
                var (own, next) = ((ring * Segments) + i, (ring * Segments) + ((i + 1) % Segments));
                indices.AddRange(ring == 0 ? [] : new[] { own - Segments, own, next, own - Segments, next, next - Segments });
            }
        }
        Add(vertices.ToArray(), indices.ToArray(), Matrix4x4.Identity, surface);
    }
}
