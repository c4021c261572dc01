using System;
using System.Numerics;

namespace GolfPhys;

public partial struct Vec3
{
    /// <summary>Makes one of its parts.</summary>
    public Vec3(double x, double y, double z) => (X, Y, Z) = (x, y, z);

    /// <summary>Loses nothing.</summary>
    public static implicit operator Vec3(Vector3 vector) => new(vector.X, vector.Y, vector.Z);

    /// <summary>Rounds to single precision.</summary>
    public static explicit operator Vector3(Vec3 vector) => new((float)vector.X, (float)vector.Y, (float)vector.Z);

    /// <inheritdoc/>
    public override readonly string ToString() => FormattableString.Invariant($"({X:G6}, {Y:G6}, {Z:G6})");
}

public partial struct Quat
{
    /// <summary>Makes one of its parts.</summary>
    public Quat(double x, double y, double z, double w) => (X, Y, Z, W) = (x, y, z, w);

    /// <summary>No turn.</summary>
    public static Quat Identity => new(0, 0, 0, 1);

    /// <summary>Loses nothing.</summary>
    public static implicit operator Quat(Quaternion turn) => new(turn.X, turn.Y, turn.Z, turn.W);

    /// <summary>Rounds to single precision.</summary>
    public static explicit operator Quaternion(Quat turn) =>
        new((float)turn.X, (float)turn.Y, (float)turn.Z, (float)turn.W);
}

public partial struct RigidPose
{
    /// <summary>A place and a turn.</summary>
    public RigidPose(Vec3 position, Quat orientation) => (Position, Orientation) = (position, orientation);

    /// <summary>A place, with no turn.</summary>
    public RigidPose(Vec3 position) : this(position, Quat.Identity) { }
}
