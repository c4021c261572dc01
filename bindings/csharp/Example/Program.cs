using System;
using GolfPhys;

using var course = Course.Create([], new CourseDef { HasGround = true, GroundSurface = Surface.Green });
using var world = World.Create(course);
var ball = world.AddBall(new Vec3(0, 0.03, 0));
var cup = world.AddCup(new Cup { Position = new Vec3(1, 0, -3) });

using var batch = Batch.Create(1);
var (putt, _) = batch.AimPutt(world, ball, cup);
world.Strike(ball, putt);

Span<BallEvent> events = stackalloc BallEvent[16];
while (!world.GetProgress().Settled)
{
    world.Advance(1.0 / 60); // the frame's duration; then draw it at world.GetPose(ball)
    foreach (var happened in events[..world.DrainEvents(events)])
    {
        Console.WriteLine($"{happened.Kind} at {happened.Position}");
    }
}
