using System;
using System.Runtime.InteropServices;

namespace GolfPhys.Hosting;

/// <summary>Notices when a game's fields change, so that they overwrite the world's values only then.</summary>
/// <typeparam name="T">One of the library's structs, which have no padding.</typeparam>
public sealed class Watched<T> where T : unmanaged
{
    private T last;

    /// <summary>Whether the value differs from that of the last call.</summary>
    public bool Differs(T value)
    {
        var differs = !GetBytes(ref value).SequenceEqual(GetBytes(ref last));
        last = value;
        return differs;
    }

    private static ReadOnlySpan<byte> GetBytes(ref T value) => MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref value, 1));
}
