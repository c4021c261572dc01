using System;

namespace GolfPhys;

/// <summary>The library refused a call. The message names the cause, and nothing has changed.</summary>
public sealed class GolfException : Exception
{
    internal GolfException(Status status, string message) : base(message) => Status = status;

    /// <summary>The kind of cause.</summary>
    public Status Status { get; }
}
