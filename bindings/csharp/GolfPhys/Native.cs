using System;
using System.Runtime.InteropServices;

namespace GolfPhys;

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct Error
{
    public Status Status;
    public fixed byte Message[(int)Golf.MessageSize];
}

internal static unsafe partial class Native
{
#if GOLFPHYS_STATIC
    private const string Library = "__Internal";
#else
    // Not "golfphys": Windows ignores case, and would take GolfPhys.dll for it.
    private const string Library = "golfphys_ffi";
#endif

    internal static void Check(Status status, Error* error)
    {
        if (status != Status.Ok)
        {
            throw new GolfException(status, Text(error->Message));
        }
    }

    internal static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

    internal static string[] Texts(IntPtr[] texts) => Array.ConvertAll(texts, text => Text((byte*)text));

    // The library takes an empty span as a request to count, so it does not refuse that one itself.
    internal static int Filled(int count, int capacity) => count <= capacity
        ? count
        : throw new GolfException(Status.ShortArray, $"the span is empty, and the list has {count} items");
}
