namespace GolfPhys.Hosting;

/// <summary>One of a game's objects that is a ball, a cup, an obstacle or a zone in a <see cref="HostedWorld"/>.</summary>
public interface IHostObject
{
    /// <summary>Which of those it is.</summary>
    ObjectKind Kind { get; }

    /// <summary>Where the game has it, in the world's coordinates.</summary>
    RigidPose Pose { get; set; }

    /// <summary>Adds it to the world, and gives its id. With 0 or an exception, it stays out of play until it is rebuilt.</summary>
    ulong Add(World world);

    /// <summary>After that, when its <see cref="HostedObject"/> may be given keyframes.</summary>
    void OnAdded();
}

/// <summary>An <see cref="IHostObject"/> with properties that the game may change in play.</summary>
public interface IHostProperties
{
    /// <summary>Before each frame and each use of its id: passes on what has changed.</summary>
    void Write(World world, ulong id);

    /// <summary>After a restore: takes the world's.</summary>
    void Read(World world, ulong id);
}

/// <summary>A body of the game's own physics engine, which a prop with no joint mirrors.</summary>
public interface IHostBody
{
    /// <summary>As its engine's last step left it. The velocity is that of its centre of mass.</summary>
    (RigidPose Pose, Vec3 Velocity, Vec3 AngularVelocity) GetState();

    /// <summary>After a restore.</summary>
    void SetState(in Obstacle state);

    /// <summary>Takes what balls have given it, before its engine's next step.</summary>
    void ApplyImpulse(in PropImpulse impulse);
}
