using System;
using System.Linq;
using System.Numerics;

namespace GolfPhys.Hosting;

/// <summary>Makes meshes of the colliders of one of a game's objects.</summary>
/// <param name="matrix">From the object's coordinates to those of the course or the obstacle.</param>
/// <param name="tag">What events hand back for them.</param>
/// <param name="frame">The course's.</param>
public sealed class Colliders(Matrix4x4 matrix, ulong tag, Frame frame)
{
    private readonly Vector3[] axes =
        [new(matrix.M11, matrix.M12, matrix.M13), new(matrix.M21, matrix.M22, matrix.M23), new(matrix.M31, matrix.M32, matrix.M33)];

    /// <summary>Faces that slope by more than <c>OverDeg</c> against the course's or the obstacle's +Y take this surface.</summary>
    public (double OverDeg, Surface Surface)? Steep { get; set; }

    /// <summary>A box of this whole size. It may be flat.</summary>
    public CollisionMesh CreateBox(Vector3 centre, Vector3 size, Surface surface) => CreateHull(
        Enumerable.Range(0, 8).Select(i => centre + ((new Vector3(i & 1, (i >> 1) & 1, i >> 2) - new Vector3(0.5f)) * size)).ToArray(),
        surface);

    /// <summary>It stays round, and takes the largest scale.</summary>
    public CollisionMesh CreateSphere(Vector3 centre, float radius, Surface surface) => Place(
        CollisionMesh.CreateSphere(radius * axes.Max(it => it.Length()), surface, frame),
        Vector3.UnitX, Vector3.UnitY, Vector3.UnitZ, centre);

    /// <summary>
    /// A capsule of this whole height along the X, Y or Z <c>axis</c>, counted from 0. It stays round, and
    /// its radius takes the larger scale across that axis.
    /// </summary>
    public CollisionMesh CreateCapsule(Vector3 centre, float radius, float height, int axis, Surface surface)
    {
        radius *= axes.Where((_, index) => index != axis).Max(it => it.Length());
        var halfLength = Math.Max((height * axes[axis].Length() / 2) - radius, 0);
        var along = Vector3.Normalize(axes[axis]);
        var across = Vector3.Normalize(Vector3.Cross(along, axes[(axis + 1) % 3]));
        var capsule = CollisionMesh.CreateCapsule(radius, halfLength, surface, frame);
        return Place(capsule, across, along, Vector3.Cross(across, along), centre);
    }

    /// <summary>The convex hull of the points.</summary>
    public CollisionMesh CreateHull(Vector3[] points, Surface surface) => Place(
        CollisionMesh.CreateConvexHull(Array.ConvertAll(points, it => (Vec3)it), surface, frame),
        axes[0], axes[1], axes[2], default);

    /// <summary>Triangles in the object's coordinates.</summary>
    public CollisionMesh CreateMesh(MeshBuilder triangles) =>
        Place(triangles.Build(frame: frame), axes[0], axes[1], axes[2], default);

    private CollisionMesh Place(CollisionMesh local, Vector3 x, Vector3 y, Vector3 z, Vector3 centre)
    {
        using var source = local;
        var placed = source.CreatePlaced(x, y, z, Vector3.Transform(centre, matrix), tag);
        if (Steep is not var (overDeg, surface))
        {
            return placed;
        }
        using (placed)
        {
            return placed.CreateWithSteep(overDeg, Vector3.UnitY, surface);
        }
    }
}
