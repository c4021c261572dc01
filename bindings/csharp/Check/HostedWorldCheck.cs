using System;
using System.Numerics;
using GolfPhys.Hosting;
using static GolfPhys.Check.Assert;

namespace GolfPhys.Check;

/// <summary>The hosting classes under a game that is not Unity.</summary>
internal static class HostedWorldCheck
{
    public static void AFrameAllocatesNothing()
    {
        using var hosted = new HostedWorld(new Frame(), (_, cause) => throw new InvalidOperationException(cause));
        var lift = new Thing(ObjectKind.Obstacle, 0, (world, pose) =>
            world.AddObstacle(new ObstacleDef { HalfExtents = Vector3.One, Pose = pose }).Value);
        var ball = new Thing(ObjectKind.Ball, 1.021335, (world, pose) => world.AddBall(pose.Position).Value);
        hosted.Add(ball, "ball");
        hosted.Add(lift, "lift");
        long before = 0;
        for (var i = 0; i < 200; i++)
        {
            // The first frames compile the calls.
            before = i == 50 ? GC.GetAllocatedBytesForCurrentThread() : before;
            hosted.BeforeStep(0.02);
            lift.Pose = new RigidPose(new Vec3(0, i * 0.001, 0));
            hosted.AfterStep(0.02, 0.02);
            hosted.Advance(0.02);
        }
        That(GC.GetAllocatedBytesForCurrentThread() == before && Math.Abs(ball.Pose.Position.Y - 0.199 - 1.021335) < 1e-4);
    }

    private sealed class Thing(ObjectKind kind, double height, Func<World, RigidPose, ulong> add) : IHostObject
    {
        public ObjectKind Kind => kind;

        public RigidPose Pose { get; set; } = new(new Vec3(0, height, 0));

        public ulong Add(World world) => add(world, Pose);

        public void OnAdded()
        {
        }
    }
}
