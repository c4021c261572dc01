using System;
using System.Runtime.InteropServices;

namespace GolfPhys;

/// <summary>Something that the native library holds. Dispose of these in any order.</summary>
public abstract class GolfHandle : SafeHandle
{
    private protected GolfHandle(IntPtr pointer) : base(IntPtr.Zero, true) => SetHandle(pointer);

    /// <inheritdoc/>
    public override bool IsInvalid => handle == IntPtr.Zero;

    private protected abstract void Destroy(IntPtr pointer);

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        Destroy(handle);
        return true;
    }
}
