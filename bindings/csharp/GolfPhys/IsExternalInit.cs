namespace System.Runtime.CompilerServices;

// The compiler needs this for records, and netstandard2.1 lacks it.
internal static class IsExternalInit;
