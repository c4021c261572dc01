using System;

namespace GolfPhys;

public sealed unsafe partial class CollisionMesh
{
    // Unity stores a height of 1 as this integer.
    private const int TopLevel = 32766;

    /// <summary>
    /// Makes a mesh of a terrain as Unity keeps it: heights from 0 to 1 by [z, x], in a box of this
    /// size whose least corner is at <c>origin</c>. <c>frame</c> must have Y up. Heights that lie on
    /// Unity's levels have their steps smoothed away. Cells where <c>isSolid</c> is false are holes.
    /// With <c>weights</c> by [z, x, layer], each place has the surface among <c>layers</c> that weighs most.
    /// </summary>
    public static CollisionMesh CreateFromTerrain(
        float[,] heights, Vec3 size, Vec3 origin, Surface surface, Frame? frame = null, bool[,]? isSolid = null,
        float[,,]? weights = null, ReadOnlySpan<Surface> layers = default, ulong tag = 0)
    {
        var (rows, columns) = (heights.GetLength(0), heights.GetLength(1));
        Expect(weights?.GetLength(2) ?? 0, layers.Length, nameof(layers));
        Expect(rows - 1, isSolid?.GetLength(0) ?? rows - 1, "rows of holes");
        Expect(columns - 1, isSolid?.GetLength(1) ?? columns - 1, "columns of holes");
        var def = new HeightFieldDef
        {
            Columns = (uint)columns,
            Rows = (uint)rows,
            ColumnSpacing = size.X / (columns - 1),
            RowSpacing = size.Z / (rows - 1),
            HeightScale = size.Y,
            Origin = origin,
            Surface = surface,
            Tag = tag,
        };
        var map = MapSurfaces(ref def, isSolid, weights?.Length > 0 ? weights : null, layers);
        var levels = new ushort[heights.Length];
        fixed (float* first = heights)
        {
            for (var i = 0; i < levels.Length; i++)
            {
                var level = (double)first[i] * TopLevel;
                levels[i] = (ushort)Math.Round(Math.Clamp(level, 0, TopLevel));
                // A float holds a level to a thousandth.
                if (!(Math.Abs(level - levels[i]) < 0.01))
                {
                    return CreateFromHeightField(new ReadOnlySpan<float>(first, heights.Length), def, map, frame);
                }
            }
        }
        (def.format, def.HeightScale) = (Format.U16, size.Y / TopLevel);
        return CreateFromGrid<ushort>(levels, def, map, frame);
    }

    // Null if all of the terrain has the surface of `def`, which takes less memory.
    private static Surface[]? MapSurfaces(
        ref HeightFieldDef def, bool[,]? isSolid, float[,,]? weights, ReadOnlySpan<Surface> layers)
    {
        var (cellRows, cellColumns) = ((int)def.Rows - 1, (int)def.Columns - 1);
        if ((isSolid == null && weights == null) || cellRows < 1 || cellColumns < 1)
        {
            return null;
        }
        var rows = Math.Max(cellRows, weights?.GetLength(0) ?? 0);
        var columns = Math.Max(cellColumns, weights?.GetLength(1) ?? 0);
        var (map, isUniform) = (new Surface[rows * columns], true);
        for (var i = 0; i < map.Length; i++)
        {
            var (z, x) = (((i / columns) + 0.5) / rows, ((i % columns) + 0.5) / columns);
            map[i] = isSolid?[(int)(z * cellRows), (int)(x * cellColumns)] == false ? Surface.None
                : weights == null ? def.Surface
                : GetHeaviestSurface(weights, layers, z, x);
            isUniform &= map[i] == def.Surface;
        }
        (def.SurfaceRows, def.SurfaceColumns) = isUniform ? (0, 0) : ((uint)rows, (uint)columns);
        return isUniform ? null : map;
    }

    // The first and the last texel are centred on the terrain's edges. Layers of one surface add up.
    private static Surface GetHeaviestSurface(float[,,] weights, ReadOnlySpan<Surface> layers, double z, double x)
    {
        var row = (int)Math.Round(z * (weights.GetLength(0) - 1));
        var column = (int)Math.Round(x * (weights.GetLength(1) - 1));
        var (heaviest, most) = (layers[0], 0f);
        for (var i = 0; i < layers.Length; i++)
        {
            var sum = weights[row, column, i];
            for (var later = i + 1; sum > 0 && later < layers.Length; later++)
            {
                sum += layers[later] == layers[i] ? weights[row, column, later] : 0;
            }
            (heaviest, most) = sum > most ? (layers[i], sum) : (heaviest, most);
        }
        return heaviest;
    }
}
