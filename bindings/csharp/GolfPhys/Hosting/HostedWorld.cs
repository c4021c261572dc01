using System;
using System.Collections.Generic;
using System.Linq;

namespace GolfPhys.Hosting;

/// <summary>
/// A world that follows a game's objects. They enter it at its next use, in an order and with keys that come from
/// their names, so that peers with the same scene have the same world.
/// </summary>
public sealed class HostedWorld : IDisposable
{
    // A contact bears a ball if it slopes by less than 60°, as in the engine's previews.
    private const double LeastCarryingRise = 0.5;
    // The share of each frame by which the lag shrinks, and so by which obstacles are too fast meanwhile.
    private const double LagRecovery = 0.01;
    // What carries others comes first.
    private static readonly ObjectKind[] KindOrder = [ObjectKind.Obstacle, ObjectKind.Zone, ObjectKind.Cup, ObjectKind.Ball];

    private readonly Frame frame;
    private readonly Action<IHostObject, string> report;
    private readonly List<HostedObject> inOrderOfAdding = [];
    private readonly HashSet<ulong> keys = [];
    private readonly Dictionary<(ObjectKind, ulong), HostedObject> byId = [];
    private HostedObject[] objects = [];
    private Contact[] contacts = [];
    private bool objectsHaveChanged;
    // The seconds of this frame that its fixed steps have played. The frame's own moves come too late for those,
    // so they start `frameLag` seconds after the frame does.
    private double played, frameLag;

    /// <summary>
    /// <c>frame</c> must have Y up. <c>report</c> gets what the engine refuses of one object, while the others play on.
    /// </summary>
    public HostedWorld(Frame frame, Action<IHostObject, string> report)
    {
        (this.frame, this.report) = (frame, report);
        using var course = Course.Build(frame);
        Current = World.Create(course);
    }

    /// <summary>The fixed ground.</summary>
    public HostedCourse Course { get; } = new();

    /// <summary>The world, with all that has been added and removed so far.</summary>
    public World World
    {
        get
        {
            Synchronize();
            return Current;
        }
    }

    internal World Current { get; }

    private bool HasBodies
    {
        get
        {
            Synchronize();
            return Array.Exists(objects, static it => it.Body != null && it.KnownId != 0);
        }
    }

    /// <summary>Objects of one kind that share a name are told apart by where they are as they enter.</summary>
    public HostedObject Add(IHostObject host, string name)
    {
        inOrderOfAdding.Add(new HostedObject(this, host, name));
        objectsHaveChanged = true;
        return inOrderOfAdding[^1];
    }

    /// <summary>Takes it out of play for good.</summary>
    public void Remove(HostedObject it)
    {
        Rebuild(it);
        keys.Remove(it.Key);
        inOrderOfAdding.Remove(it);
        it.IsRefused = true;
    }

    /// <summary>Adds it anew at the world's next use. A cup in an obstacle is added anew with that.</summary>
    public void Rebuild(HostedObject it)
    {
        if (!Current.IsClosed && FindId(it) != 0)
        {
            it.RemoveFromWorld();
            FindId(it);
        }
        (it.IsRefused, objectsHaveChanged) = (false, true);
    }

    /// <summary>The game's object that has an id of an event or a hit.</summary>
    public IHostObject? Find(ObjectKind kind, ulong id) => byId.GetValueOrDefault((kind, id))?.Host;

    /// <summary>
    /// Call it just before each step of the game's physics engine. <c>delay</c> is the time from the end of the last
    /// frame to the end of the step. If bodies are mirrored, it plays that far and gives them their impulses.
    /// </summary>
    public void BeforeStep(double delay)
    {
        if (HasBodies)
        {
            Current.Advance(Math.Max(delay - played, 0));
            played = Math.Max(delay, played);
            ForEach(0, static (it, _) => it.PushBody());
        }
    }

    /// <summary>Call it after each such step, of this many <c>seconds</c>, with the same <c>delay</c>.</summary>
    public void AfterStep(double delay, double seconds) =>
        ForEach((Delay: Math.Max(delay - played, 0), seconds), static (it, step) => it.AfterStep(step.Delay, step.seconds));

    /// <summary>Plays the rest of a frame: takes the game's moves, advances, and gives the game the poses to draw.</summary>
    public void Advance(double seconds)
    {
        frameLag = Math.Max(HasBodies ? seconds : 0, frameLag - (LagRecovery * seconds));
        double? delay = frameLag > 0 ? Math.Max(frameLag - played, 0) : null;
        ForEach(0, static (it, _) => it.WriteProperties());
        ForEach((delay, seconds), static (it, frame) => it.BeforeAdvance(frame.delay, frame.seconds));
        Current.Advance(played > 0 ? Math.Max(seconds - played, 0) : seconds);
        played = 0;
        Show();
    }

    /// <summary>In place of those three, for a game that plays the world just before each step of its physics engine.</summary>
    public void AdvanceByStep(double seconds)
    {
        ForEach(0, static (it, _) => it.WriteProperties());
        ForEach(0, static (it, _) => it.SyncBody());
        ForEach(seconds, static (it, seconds) => it.BeforeAdvance(null, seconds));
        Current.Advance(seconds);
        ForEach(0, static (it, _) => it.PushBody());
        Show();
    }

    /// <summary>
    /// Each object finds its counterpart by its key, and takes its pose and properties. One that the snapshot lacks
    /// enters anew. A counterpart without an object plays on until one of that name is added.
    /// </summary>
    public void Restore(ReadOnlySpan<byte> snapshot)
    {
        World.Restore(snapshot);
        AfterRestore();
    }

    /// <summary>
    /// Restores a snapshot of format 1 or 2, which names the meshes of its course and obstacles, and has no keys.
    /// Objects take those of their kind in the order in which they were added.
    /// </summary>
    public void RestoreFormat2(ReadOnlySpan<byte> snapshot, CollisionMesh[] courseMeshes, CollisionMesh[] obstacleMeshes)
    {
        using var present = GolfPhys.Course.CreateFromWorld(World);
        using var saved = GolfPhys.Course.Create(courseMeshes, frame: frame);
        foreach (var mesh in obstacleMeshes)
        {
            // A world keeps the meshes of removed obstacles for a restore.
            Current.RemoveObstacle(Current.AddObstacle(new ObstacleDef { Shape = Shape.Mesh, Enabled = false }, mesh));
        }
        Current.SetCourse(saved);
        try
        {
            Current.Restore(snapshot);
        }
        finally
        {
            Current.SetCourse(present);
        }
        SetKeys(ObjectKind.Ball, Current.GetBalls().Select(it => it.Value));
        SetKeys(ObjectKind.Cup, Current.GetCups().Select(it => it.Value));
        SetKeys(ObjectKind.Obstacle, Current.GetObstacles().Select(it => it.Value));
        AfterRestore();

        void SetKeys(ObjectKind kind, IEnumerable<ulong> ids)
        {
            foreach (var (id, key) in ids.Zip(inOrderOfAdding.Where(it => it.Kind == kind), (id, it) => (id, it.Key)))
            {
                Current.SetKey(kind, id, key);
            }
        }
    }

    /// <inheritdoc/>
    public void Dispose()
    {
        Course.Clear();
        Current.Dispose();
    }

    internal ulong Resolve(HostedObject it)
    {
        if (Current.IsClosed)
        {
            return 0;
        }
        Synchronize();
        if (Enter(it) != 0)
        {
            it.WriteProperties();
        }
        // A change of its properties may have had it rebuilt.
        return Enter(it);
    }

    // FNV-1a. A string's own hash differs from one process to the next.
    private static ulong Hash(ObjectKind kind, string name) =>
        name.Aggregate(14695981039346656037 + (ulong)kind, (hash, letter) => unchecked((hash ^ letter) * 1099511628211));

    private void Synchronize()
    {
        if (Course.HasChanged && !Current.IsClosed)
        {
            using var course = Course.Build(frame);
            Current.SetCourse(course);
        }
        if (!objectsHaveChanged || Current.IsClosed)
        {
            return;
        }
        objectsHaveChanged = false;
        objects = [.. inOrderOfAdding.OrderBy(it => Array.IndexOf(KindOrder, it.Kind)).ThenBy(it => it.Name, StringComparer.Ordinal)
            .ThenBy(it => it.Key == 0 && it.Host.Pose.Position is var at ? (at.X, at.Y, at.Z) : default)];
        foreach (var it in objects.Where(it => it.Key == 0))
        {
            it.Key = Hash(it.Kind, it.Name);
            for (it.Key = keys.Contains(it.Key) ? Hash(it.Kind, $"{it.Name} {it.Host.Pose.Position}") : it.Key; !keys.Add(it.Key);)
            {
                it.Key = unchecked(it.Key + 1);
            }
            if (FindId(it) != 0)
            {
                // A snapshot brought its counterpart before the game had it.
                it.AfterRestore();
            }
        }
        Array.ForEach(objects, it => Enter(it));
    }

    private ulong FindId(HostedObject it)
    {
        var id = it.Key == 0 ? 0 : Current.FindKey(it.Kind, it.Key);
        if (id != it.KnownId && byId.GetValueOrDefault((it.Kind, it.KnownId)) == it)
        {
            byId.Remove((it.Kind, it.KnownId));
        }
        if (id != it.KnownId && id != 0)
        {
            byId[(it.Kind, id)] = it;
        }
        return it.KnownId = id;
    }

    private ulong Enter(HostedObject it)
    {
        if (it.IsRefused || FindId(it) != 0)
        {
            return it.KnownId;
        }
        it.IsRefused = true;
        try
        {
            if (it.Host.Add(Current) is not (> 0 and var id))
            {
                return 0;
            }
            Current.SetKey(it.Kind, id, it.Key);
            FindId(it);
            (it.IsRefused, it.IgnoresMoves) = (false, false);
            it.TakePosesAsKnown();
            it.WriteProperties();
            it.Host.OnAdded();
        }
        catch (Exception error) when (error is GolfException or ArgumentException)
        {
            report(it.Host, error.Message);
        }
        return it.KnownId;
    }

    // The argument spares each frame the allocation of a closure.
    private void ForEach<T>(T argument, Action<HostedObject, T> action)
    {
        Synchronize();
        foreach (var it in objects)
        {
            try
            {
                if (Enter(it) != 0)
                {
                    action(it, argument);
                }
            }
            catch (Exception error) when (error is GolfException or ArgumentException)
            {
                report(it.Host, error.Message);
            }
        }
    }

    private void AfterRestore()
    {
        foreach (var it in objects.Where(it => FindId(it) != 0))
        {
            it.IsRefused = false;
            it.AfterRestore();
        }
        Show();
    }

    private void Show() => ForEach(
        (World: this, IsAnyAhead: Array.Exists(objects, static it => it.IsAhead)),
        static (it, now) => it.Show(now.IsAnyAhead && it.Kind == ObjectKind.Ball ? now.World.FindCarrier(new BallId(it.KnownId)) : null));

    // The obstacle that a ball lies on, if the game has that further on than the world draws it.
    private HostedObject? FindCarrier(BallId ball)
    {
        var count = Current.CountContacts(ball);
        contacts = count > contacts.Length ? new Contact[2 * count] : contacts;
        foreach (var contact in contacts.AsSpan(0, count == 0 ? 0 : Current.GetContacts(ball, contacts)))
        {
            if (contact.Normal.Y > LeastCarryingRise
                && byId.GetValueOrDefault((ObjectKind.Obstacle, contact.Touched.Obstacle.Value)) is { IsAhead: true } carrier)
            {
                return carrier;
            }
        }
        return null;
    }
}
