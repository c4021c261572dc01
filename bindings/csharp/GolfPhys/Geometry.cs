using System;
using System.Numerics;

namespace GolfPhys;

public partial struct Frame
{
    /// <summary>The frame of a well-known engine.</summary>
    public Frame(FramePreset preset) : this() => SetPreset(preset);
}

// The structs of these calls point to arrays, whose lengths C cannot check.
public sealed unsafe partial class CollisionMesh
{
    /// <summary>
    /// Copies and checks a mesh, with three indices for each triangle. <c>surfaces</c> has one for
    /// each triangle, or is empty for that of <c>def</c>. <c>frame</c> must be the course's.
    /// </summary>
    public static CollisionMesh Create(
        ReadOnlySpan<Vector3> vertices, ReadOnlySpan<int> indices, MeshDef? def = null,
        ReadOnlySpan<Surface> surfaces = default, Frame? frame = null)
    {
        var (mesh, axes) = (def ?? new MeshDef(), frame ?? new Frame());
        Expect(indices.Length / 3 * 3, indices.Length, nameof(indices));
        Expect(surfaces.IsEmpty ? 0 : indices.Length / 3, surfaces.Length, nameof(surfaces));
        (mesh.vertexCount, mesh.triangleCount) = ((nuint)vertices.Length, (nuint)indices.Length / 3);
        Error error;
        IntPtr made;
        fixed (void* verticesRaw = vertices, indicesRaw = indices, surfacesRaw = surfaces)
        {
            mesh.vertices = verticesRaw;
            mesh.indices = indicesRaw;
            mesh.triangleSurfaces = (Surface*)surfacesRaw;
            Native.Check(Native.gp_mesh_create(&mesh, &axes, &made, &error), &error);
        }
        return new CollisionMesh(made);
    }

    /// <summary>
    /// Makes a mesh of heights on a grid, row after row. <c>surfaces</c> has one for each cell or each
    /// pixel of the map that <c>def</c> sizes, or is empty for that of <c>def</c>.
    /// <c>frame</c> must be the course's.
    /// </summary>
    public static CollisionMesh CreateFromHeightField(
        ReadOnlySpan<float> heights, HeightFieldDef def, ReadOnlySpan<Surface> surfaces = default, Frame? frame = null) =>
        CreateFromGrid(heights, def, surfaces, frame);

    private static CollisionMesh CreateFromGrid<T>(
        ReadOnlySpan<T> heights, HeightFieldDef def, ReadOnlySpan<Surface> surfaces, Frame? frame) where T : unmanaged
    {
        var axes = frame ?? new Frame();
        Expect((long)def.Columns * def.Rows, heights.Length, nameof(heights));
        var isMap = def.SurfaceColumns > 0 || def.SurfaceRows > 0;
        var cells = isMap ? (long)def.SurfaceColumns * def.SurfaceRows : (def.Columns - 1L) * (def.Rows - 1L);
        Expect(surfaces.IsEmpty ? 0 : cells, surfaces.Length, nameof(surfaces));
        Error error;
        IntPtr made;
        fixed (void* heightsRaw = heights, surfacesRaw = surfaces)
        {
            def.heights = heightsRaw;
            def.cellSurfaces = (Surface*)surfacesRaw;
            Native.Check(Native.gp_mesh_create_from_height_field(&def, &axes, &made, &error), &error);
        }
        return new CollisionMesh(made);
    }

    internal static void Expect(long expected, int length, string name)
    {
        if (length != expected)
        {
            throw new ArgumentException($"There are {length} {name}, where {expected} would fit.", name);
        }
    }
}

public sealed unsafe partial class Course
{
    /// <summary>
    /// Cleans the meshes and builds their tree. The one at index i of <c>surfaces</c> gets the id
    /// <c>Surface.FirstDefined + i</c>. <c>names</c> has one for each of them, or is empty.
    /// </summary>
    public static Course Create(
        ReadOnlySpan<CollisionMesh> meshes, CourseDef? def = null, ReadOnlySpan<SurfaceProperties> surfaces = default,
        ReadOnlySpan<string> names = default, Frame? frame = null)
    {
        CollisionMesh.Expect(names.IsEmpty ? 0 : surfaces.Length, names.Length, nameof(names));
        var (course, axes) = (def ?? new CourseDef(), frame ?? new Frame());
        using var arena = new Arena();
        course.frame = &axes;
        course.meshes = arena.Copy(meshes);
        course.surfaceNames = names.IsEmpty ? null : arena.Copy(names);
        (course.meshCount, course.surfaceCount) = ((nuint)meshes.Length, (nuint)surfaces.Length);
        Error error;
        IntPtr made;
        fixed (SurfaceProperties* surfacesRaw = surfaces)
        {
            course.surfaces = surfacesRaw;
            Native.Check(Native.gp_course_create(&course, &made, &error), &error);
        }
        return new Course(made);
    }
}
