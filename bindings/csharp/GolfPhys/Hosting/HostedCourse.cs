using System;
using System.Collections.Generic;
using System.Linq;

namespace GolfPhys.Hosting;

/// <summary>The pieces of a <see cref="HostedWorld"/>'s course. One may come or go without the others being read again.</summary>
public sealed class HostedCourse
{
    private readonly Dictionary<object, (ulong Tag, CollisionMesh[] Meshes)> pieces = [];
    private readonly Dictionary<ulong, object> byTag = [];
    private ulong lastTag;

    internal bool HasChanged { get; private set; }

    /// <summary>Adds or replaces a piece. <c>createMeshes</c> gets the tag for its meshes, which this then owns.</summary>
    public void Set(object piece, Func<ulong, IEnumerable<CollisionMesh>> createMeshes)
    {
        Remove(piece);
        var meshes = createMeshes(++lastTag).ToArray();
        if (meshes.Length > 0)
        {
            (pieces[piece], byTag[lastTag], HasChanged) = ((lastTag, meshes), piece, true);
        }
    }

    /// <summary>Takes a piece out, if it is in.</summary>
    public void Remove(object piece)
    {
        if (pieces.Remove(piece, out var entry))
        {
            byTag.Remove(entry.Tag);
            Array.ForEach(entry.Meshes, it => it.Dispose());
            HasChanged = true;
        }
    }

    /// <summary>Whether the piece has meshes.</summary>
    public bool Contains(object piece) => pieces.ContainsKey(piece);

    /// <summary>The piece that has the tag of an event or a hit.</summary>
    public object? Find(ulong tag) => byTag.GetValueOrDefault(tag);

    internal Course Build(Frame frame)
    {
        HasChanged = false;
        var meshes = pieces.Values.SelectMany(it => it.Meshes).ToArray();
        return Course.Create(meshes, new CourseDef { SortMeshes = true }, frame: frame);
    }

    internal void Clear() => Array.ForEach(pieces.Keys.ToArray(), Remove);
}
