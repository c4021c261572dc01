using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace GolfPhys;

/// <summary>A file in memory.</summary>
/// <param name="Name">Its path. The extension gives the format.</param>
/// <param name="Bytes">What it holds.</param>
public readonly record struct SourceFile(string Name, byte[] Bytes);

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct NativeFile
{
    public byte* Name;
    public void* Bytes;
    public nuint Size;
}

/// <summary>Holds text, arrays and handles still during one call.</summary>
internal sealed unsafe class Arena : IDisposable
{
    private readonly List<GCHandle> pins = [];
    private readonly List<SafeHandle> handles = [];

    public byte* Text(string text) => text.Contains('\0')
        ? throw new ArgumentException("The text has a zero character in it.", nameof(text))
        : (byte*)Pin(Encoding.UTF8.GetBytes(text + '\0'));

    public byte** Copy(ReadOnlySpan<string> texts) =>
        (byte**)Pin(Array.ConvertAll(texts.ToArray(), text => (IntPtr)Text(text)));

    public NativeFile* Copy(ReadOnlySpan<SourceFile> files) =>
        (NativeFile*)Pin(Array.ConvertAll(files.ToArray(), Copy));

    public IntPtr* Copy(ReadOnlySpan<CollisionMesh> meshes) =>
        (IntPtr*)Pin(Array.ConvertAll(meshes.ToArray(), mesh => Hold(mesh ?? CollisionMesh.Null)));

    public void Dispose()
    {
        pins.ForEach(pin => pin.Free());
        handles.ForEach(handle => handle.DangerousRelease());
    }

    private NativeFile Copy(SourceFile file) =>
        new() { Name = Text(file.Name), Bytes = Pin(file.Bytes), Size = (nuint)file.Bytes.Length };

    private void* Pin(Array array)
    {
        pins.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
        return (void*)pins[^1].AddrOfPinnedObject();
    }

    private IntPtr Hold(SafeHandle handle)
    {
        var held = false;
        handle.DangerousAddRef(ref held);
        handles.Add(handle);
        return handle.DangerousGetHandle();
    }
}
