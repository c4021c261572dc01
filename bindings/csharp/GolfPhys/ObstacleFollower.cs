using System;

namespace GolfPhys;

/// <summary>
/// Gives an obstacle the poses of a game's object, at their true velocity whether the game moves that
/// in its fixed step or in each frame. The world must advance in each frame.
/// </summary>
public sealed class ObstacleFollower(RigidPose pose)
{
    private RigidPose last = pose;
    private Source movedBy;

    private enum Source { None, Frame, Step }

    /// <summary>
    /// Call it after each fixed step of this many <c>seconds</c>. <c>delay</c> is the time from the end
    /// of the last frame to the end of the step.
    /// </summary>
    public void AfterStep(World world, ObstacleId id, RigidPose pose, double delay, double seconds)
    {
        if (Takes(pose, Source.Step))
        {
            world.QueueObstacleMove(id, pose, Math.Max(delay, 0), seconds);
        }
    }

    /// <summary>Call it before each <see cref="World.Advance"/>, with the same seconds.</summary>
    public void BeforeAdvance(World world, ObstacleId id, RigidPose pose, double seconds)
    {
        if (!Takes(pose, Source.Frame))
        {
            return;
        }
        if (movedBy == Source.None)
        {
            world.MoveObstacleTo(id, pose, seconds);
        }
        else
        {
            world.MoveObstacleThrough(id, pose, seconds);
        }
    }

    /// <summary>Takes the pose as known to the world, as after a jump or a restore.</summary>
    public void Reset(RigidPose pose, bool isMoving) => (last, movedBy) = (pose, isMoving ? Source.Frame : Source.None);

    // The callback that moves an object also stops it. The other one sees it stand still between moves.
    private bool Takes(RigidPose pose, Source source)
    {
        var (a, b, p, q) = (pose.Position, last.Position, pose.Orientation, last.Orientation);
        var hasMoved = (a.X, a.Y, a.Z, p.X, p.Y, p.Z, p.W) != (b.X, b.Y, b.Z, q.X, q.Y, q.Z, q.W);
        if (!hasMoved && movedBy != source)
        {
            return false;
        }
        (last, movedBy) = (pose, hasMoved ? source : Source.None);
        return true;
    }
}
