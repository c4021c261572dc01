using System;
using System.Numerics;

namespace GolfPhys.Hosting;

/// <summary>
/// Keeps one of a game's objects and its counterpart in the world at the same pose. The game leads while it moves
/// an obstacle or a zone, in its fixed step or in each frame. Otherwise the world leads.
/// </summary>
public sealed class HostedObject
{
    private readonly HostedWorld owner;
    // The game's pose that the world has, and the world's pose that was last drawn.
    private RigidPose given, drawn;
    // The callback that moves it also stops it, since the other one sees it stand still between moves.
    private Callback movedBy;

    internal HostedObject(HostedWorld owner, IHostObject host, string name) =>
        (this.owner, Host, Kind, Name) = (owner, host, host.Kind, name);

    private enum Callback { None, Frame, Step }

    /// <summary>The game's object.</summary>
    public IHostObject Host { get; }

    /// <summary>Its id in the world, which a restore may change. It is 0 while it is out of play.</summary>
    public ulong Id => owner.Resolve(this);

    /// <summary>Whether the world leads even if the game moves it, as for a prop or keyframes.</summary>
    public bool IgnoresMoves { get; set; }

    /// <summary>Whether fixed steps leave it alone, since the game's engine interpolates it in each frame.</summary>
    public bool IsInterpolated { get; set; }

    /// <summary>The body that it mirrors, if it was added as a prop with no joint.</summary>
    public IHostBody? Body { get; set; }

    internal ObjectKind Kind { get; }
    internal string Name { get; }
    internal ulong Key { get; set; }
    internal ulong KnownId { get; set; }
    internal bool IsRefused { get; set; }

    /// <summary>Whether the game has it further on than the world draws it.</summary>
    internal bool IsAhead => Kind == ObjectKind.Obstacle && (IsMoving || Body != null);

    private bool IsMoving => movedBy != Callback.None;
    private bool IsFollowed => Kind is ObjectKind.Obstacle or ObjectKind.Zone && !IgnoresMoves && Body == null;
    private World World => owner.Current;

    /// <summary>Takes the game's pose at once, and strikes nothing on the way.</summary>
    public void Jump()
    {
        if (Id != 0)
        {
            Move(Host.Pose, 0, true);
            TakePosesAsKnown();
        }
    }

    /// <summary>Plays keyframes from now on. With none it stops, and follows the game again.</summary>
    public void Play(ReadOnlySpan<MotionKey> keyframes, Repeat repeat)
    {
        var motion = new MotionDef { Repeat = keyframes.IsEmpty ? Repeat.Once : repeat };
        if (Kind == ObjectKind.Zone)
        {
            World.SetZoneMotion(new ZoneId(Id), motion, keyframes);
        }
        else
        {
            World.SetObstacleMotion(new ObstacleId(Id), motion, keyframes);
        }
        IgnoresMoves = !keyframes.IsEmpty;
        TakePosesAsKnown();
    }

    internal void TakePosesAsKnown() => (given, drawn, movedBy) = (Host.Pose, GetTarget().Pose, Callback.None);

    internal void WriteProperties() => (Host as IHostProperties)?.Write(World, KnownId);

    internal void SyncBody()
    {
        if (Body?.GetState() is var (pose, velocity, angularVelocity))
        {
            World.SyncProp(new ObstacleId(KnownId), pose, velocity, angularVelocity);
        }
    }

    internal void PushBody() => Body?.ApplyImpulse(World.TakePropImpulse(new ObstacleId(KnownId)));

    internal void AfterStep(double delay, double seconds)
    {
        SyncBody();
        if (IsFollowed && !IsInterpolated && TakesPose(Callback.Step))
        {
            Queue(delay, seconds);
        }
    }

    /// <summary>With a <c>delay</c>, the move starts that much later.</summary>
    internal void BeforeAdvance(double? delay, double seconds)
    {
        if (!IsFollowed || !TakesPose(Callback.Frame))
        {
            return;
        }
        if (delay.HasValue && seconds > 0)
        {
            Queue(delay.Value, seconds);
        }
        else
        {
            Move(given, seconds, !IsMoving);
        }
    }

    /// <summary>Gives the game the world's pose, if the world leads.</summary>
    internal void Show(HostedObject? carrier)
    {
        if (Kind == ObjectKind.Ball)
        {
            var pose = World.GetPose(new BallId(KnownId));
            Host.Pose = carrier?.Carry(pose) ?? pose;
        }
        else if (Kind != ObjectKind.Cup && Body == null && !IsMoving && GetTarget() is { Posed: false } target
            && (IgnoresMoves || !AreEqual(target.Pose, drawn)))
        {
            Host.Pose = target.Pose;
            TakePosesAsKnown();
        }
    }

    internal void AfterRestore()
    {
        (Host as IHostProperties)?.Read(World, KnownId);
        var target = GetTarget();
        // Setting a pose rounds it, which would make a rollback differ from the first play.
        if (Kind != ObjectKind.Ball && !AreEqual(Host.Pose, target.Pose))
        {
            Host.Pose = Kind == ObjectKind.Cup ? new RigidPose(target.Pose.Position, Host.Pose.Orientation) : target.Pose;
        }
        Body?.SetState(World.GetObstacle(new ObstacleId(KnownId)));
        TakePosesAsKnown();
        movedBy = target.Posed ? Callback.Frame : Callback.None;
    }

    internal void RemoveFromWorld()
    {
        Action<ulong> remove = Kind switch
        {
            ObjectKind.Ball => id => World.RemoveBall(new BallId(id)),
            ObjectKind.Cup => id => World.RemoveCup(new CupId(id)),
            ObjectKind.Zone => id => World.RemoveZone(new ZoneId(id)),
            _ => id => World.RemoveObstacle(new ObstacleId(id)),
        };
        remove(KnownId);
    }

    private static bool AreEqual(RigidPose one, RigidPose other) =>
        (Vector3)one.Position == (Vector3)other.Position && (Quaternion)one.Orientation == (Quaternion)other.Orientation;

    // A pose that goes with this obstacle, as far ahead of the world as the game has the obstacle.
    private RigidPose Carry(RigidPose pose)
    {
        var (from, to) = (World.GetObstaclePose(new ObstacleId(KnownId)), Host.Pose);
        var turn = (Quaternion)to.Orientation * Quaternion.Conjugate((Quaternion)from.Orientation);
        var offset = Vector3.Transform((Vector3)pose.Position - (Vector3)from.Position, turn);
        return new RigidPose((Vector3)to.Position + offset, turn * (Quaternion)pose.Orientation);
    }

    private void Queue(double delay, double seconds)
    {
        if (Kind == ObjectKind.Zone)
        {
            World.QueueZoneMove(new ZoneId(KnownId), given, delay, seconds);
        }
        else
        {
            World.QueueObstacleMove(new ObstacleId(KnownId), given, delay, seconds);
        }
    }

    private Target GetTarget() => Kind switch
    {
        ObjectKind.Obstacle => World.GetObstacleTarget(new ObstacleId(KnownId)),
        ObjectKind.Zone => World.GetZoneTarget(new ZoneId(KnownId)),
        ObjectKind.Cup => new Target { Pose = World.GetCupPose(new CupId(KnownId)) },
        _ => default,
    };

    private bool TakesPose(Callback callback)
    {
        var pose = Host.Pose;
        var hasMoved = !AreEqual(pose, given);
        if (!hasMoved && movedBy != callback)
        {
            return false;
        }
        (given, movedBy) = (pose, hasMoved ? callback : Callback.None);
        return true;
    }

    private void Move(RigidPose pose, double seconds, bool stops)
    {
        switch (Kind == ObjectKind.Zone, stops)
        {
            case (true, true): World.MoveZoneTo(new ZoneId(KnownId), pose, seconds); break;
            case (true, false): World.MoveZoneThrough(new ZoneId(KnownId), pose, seconds); break;
            case (false, true): World.MoveObstacleTo(new ObstacleId(KnownId), pose, seconds); break;
            default: World.MoveObstacleThrough(new ObstacleId(KnownId), pose, seconds); break;
        }
    }
}
