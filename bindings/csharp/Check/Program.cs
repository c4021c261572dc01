using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Text;
using static GolfPhys.Check.Assert;

namespace GolfPhys.Check;

internal static class Program
{
    private static readonly Frame Unity = new(FramePreset.Unity);
    private static readonly Vector3[] Floor = [new(-4, 0, -8), new(4, 0, -8), new(4, 0, 8), new(-4, 0, 8)];
    private static readonly int[] Quad = [0, 1, 2, 0, 2, 3];
    private static readonly Vec3 Down = new(0, -1, 0);
    private static readonly Stroke Putt = Stroke.FromVelocity(new Vec3(0, 0, 3));

    // Its argument is a file of what bindings/reference/hole.c prints.
    private static void Main(string[] arguments)
    {
        EachFrameHasTheNativeHash(File.ReadAllLines(arguments[0]));
        AFrameAllocatesNothing();
        HostedWorldCheck.AFrameAllocatesNothing();
        EveryCall.Run();
        ABallPushesAPropToItsLimit();
        TheSolversPuttIsHoledAsPreviewedAndAgainAfterUndo();
        BadInputThrowsAndChangesNothing();
        ATerrainHasItsHeightsByZThenX();
        ABuilderPlacesEachPartWithItsSurface();
        ScenesSurfacesAndFlightsKeepTheirValues();
        ATerrainsLevelsAreSmoothedAndItsHolesAreOpen();
        Console.WriteLine($"ok on {System.Runtime.InteropServices.RuntimeInformation.FrameworkDescription}");
    }

    private static World On(CollisionMesh mesh)
    {
        using (mesh)
        using (var course = Course.Create([mesh], frame: Unity))
        {
            return World.Create(course);
        }
    }

    private static (World World, BallId Ball) Green()
    {
        var world = On(CollisionMesh.Create(Floor, Quad, new MeshDef { Surface = Surface.Green }, frame: Unity));
        return (world, world.AddBall(new Vec3(0, 0.03125, 0)));
    }

    private static ObstacleId AddPaddle(World world, RigidPose pose)
    {
        Vector3[] face = [new(0, -1, -1), new(0, 1, -1), new(0, 1, 1), new(0, -1, 1)];
        using var mesh = CollisionMesh.Create(face, Quad, new MeshDef { Surface = Surface.Wall }, frame: Unity);
        return world.AddObstacle(new ObstacleDef { Shape = Shape.Mesh, Pose = pose }, mesh);
    }

    private static void EachFrameHasTheNativeHash(string[] hashes)
    {
        var (world, ball) = Green();
        var pose = new RigidPose(new Vec3(-0.875, 0, 2));
        var paddle = AddPaddle(world, pose);
        world.Strike(ball, Putt);
        for (var i = 0; i < 120; i++)
        {
            var seconds = (1 + (i % 3)) / 128.0;
            pose.Position.X += seconds;
            world.MoveObstacleThrough(paddle, pose, seconds);
            world.Advance(seconds);
            That((long)world.GetStateHash() == long.Parse(hashes[i], CultureInfo.InvariantCulture));
        }
        var events = new BallEvent[64];
        That(events.Take(world.DrainEvents(events)).Any(it => it.Touched.Obstacle == paddle));
        That(world.GetBall(ball).Position.X > 0.5);
    }

    private static void AFrameAllocatesNothing()
    {
        var (world, ball) = Green();
        var pose = new RigidPose(new Vec3(-0.875, 0, 2));
        var paddle = AddPaddle(world, pose);
        var look = new PredictionSettings { MaxSeconds = 0.5 };
        using var preview = world.Predict(ball, Putt, look);
        var (events, path) = (new BallEvent[16], new PathPoint[256]);
        long before = 0, drained = 0;
        for (var i = 0; i < 200; i++)
        {
            // The first frames compile the calls.
            before = i == 50 ? GC.GetAllocatedBytesForCurrentThread() : before;
            if (i % 100 == 0)
            {
                world.Strike(ball, Stroke.FromVelocity(new Vec3(0, 1, 1)));
            }
            pose.Position.X += 0.001;
            world.MoveObstacleThrough(paddle, pose, 1.0 / 60);
            world.Advance(1.0 / 60);
            drained += world.DrainEvents(events);
            preview.Update(world, ball, Putt, look);
            That(preview.GetPath(path) > 50 && world.CastRay(world.GetPose(ball).Position, Down, 1).Found);
        }
        That(GC.GetAllocatedBytesForCurrentThread() == before && drained > 0);
    }

    private static void TheSolversPuttIsHoledAsPreviewedAndAgainAfterUndo()
    {
        var (world, ball) = Green();
        var cup = world.AddCup(new Cup { Position = new Vec3(1, 0, 2) });
        using var batch = Batch.Create(2);
        using var search = AimSearch.Create(world, ball, new Goal { Cup = cup }, []);
        while (!search.Run(batch, 3))
        {
            That(search.GetBest().Aim.Trials > 0);
        }
        var (stroke, aim) = search.GetBest();
        using var preview = world.Predict(ball, stroke);
        That(aim.Found && preview.GetEvents().Any(it => it.Kind == EventKind.Holed && it.Cup == cup));
        var saved = world.GetSnapshot();
        for (var i = 0; i < 2; i++)
        {
            world.Strike(ball, stroke);
            while (!world.GetProgress().Settled)
            {
                world.Step();
            }
            var end = world.GetBall(ball);
            That(end.State == MotionState.Holed && end.Position.Equals(preview.GetEnd().Position));
            world.Restore(saved);
            That(world.GetBall(ball).Position.Z == 0);
        }
    }

    private static void ABallPushesAPropToItsLimit()
    {
        var (world, ball) = Green();
        var block = world.AddObstacle(new ObstacleDef
        {
            HalfExtents = new Vec3(0.05, 0.05, 0.05),
            Pose = new RigidPose(new Vec3(0, 0.06, 0.3)),
            Prop = new Prop { Joint = JointKind.Slider, Mass = 0.05, Axis = new Vec3(0, 0, 1), HasLimits = true, UpperLimit = 0.25 },
        });
        world.Strike(ball, Putt);
        world.Advance(2);
        That(Math.Abs(world.GetPropState(block).Travel - 0.25) < 1e-6);
        That(Math.Abs(world.GetObstaclePose(block).Position.Z - 0.55) < 1e-6);
    }

    private static void BadInputThrowsAndChangesNothing()
    {
        var (world, ball) = Green();
        var saved = world.GetSnapshot();
        var notANumber = Stroke.FromVelocity(new Vec3(double.NaN, 0, 0));
        That(Throws<GolfException>(() => world.Strike(ball, notANumber), "NaN").Status == Status.InvalidValue);
        That(Throws<GolfException>(() => world.Strike(ball, default), "").Status == Status.StructSize);
        That(Throws<GolfException>(() => world.GetBall(new BallId(99)), "ball").Status == Status.UnknownId);
        That(Throws<GolfException>(() => world.Restore(saved.AsSpan(0, 40)), "").Status == Status.Snapshot);
        That(Throws<GolfException>(() => world.GetBalls([]), "empty").Status == Status.ShortArray);
        Throws<GolfException>(() => World.Create(null!), "null");
        Throws<GolfException>(() => Scene.Open("nö.toml", Model.OfScene), "nö.toml");
        Throws<GolfException>(() => CollisionMesh.Create(Floor, [0, 1, 9]), "9");
        Throws<ArgumentException>(() => CollisionMesh.Create(Floor, [0, 1]), "2 indices");
        Throws<ArgumentException>(() => CollisionMesh.Create(Floor, Quad, null, [Surface.Ice]), "1 surfaces");
        var grid = new HeightFieldDef { Columns = 9, Rows = 9 };
        Throws<ArgumentException>(() => CollisionMesh.CreateFromHeightField([0, 0, 0, 0], grid), "4 heights");
        var mapped = new HeightFieldDef { Columns = 2, Rows = 2, SurfaceColumns = 9, SurfaceRows = 9 };
        Throws<ArgumentException>(() => CollisionMesh.CreateFromHeightField([0, 0, 0, 0], mapped, [Surface.Ice]), "81");
        That(world.GetSnapshot().SequenceEqual(saved));
        world.Dispose();
        Throws<ObjectDisposedException>(world.Step, "");
    }

    private static void ATerrainHasItsHeightsByZThenX()
    {
        float[,] heights = { { 0, 0.125f, 0.25f }, { 0.5f, 0.625f, 0.75f } };
        var (size, origin) = (new Vec3(20, 8, 40), new Vec3(100, 1, 200));
        using var world = On(CollisionMesh.CreateFromTerrain(heights, size, origin, Surface.Rough, Unity));
        var hit = world.CastRay(new Vec3(115, 50, 210), Down, 100);
        That(Math.Abs(hit.Point.Y - (1 + (8 * ((0.25 * 15 / 20) + (0.5 * 10 / 40))))) < 1e-6);
        That(hit.Touched.Surface == Surface.Rough);
        using var course = Course.CreateFromWorld(world);
        using var floor = CollisionMesh.Create(Floor, Quad, frame: Unity);
        using var edited = course.CreateEdited(0, 1, [floor]);
        world.SetCourse(edited);
        That(world.CastRay(new Vec3(0, 1, 0), Down, 2).Found && !world.CastRay(hit.Point, Down, 99).Found);
    }

    private static void ABuilderPlacesEachPartWithItsSurface()
    {
        var builder = new MeshBuilder();
        builder.Add(Floor, Quad, Matrix4x4.Identity, Surface.Felt);
        builder.Add(Floor, Quad, Matrix4x4.CreateScale(-0.25f) * Matrix4x4.CreateTranslation(2, 1, 0), Surface.Ice);
        Throws<ArgumentException>(() => builder.Add(Floor, [0, 1, 4], Matrix4x4.Identity, Surface.Ice), "vertex 4");
        using var world = On(builder.Build(new MeshDef { Tag = 7 }, Unity));
        var (low, high) = (world.CastRay(new Vec3(0.9, 5, 0), Down, 9), world.CastRay(new Vec3(1.1, 5, 0), Down, 9));
        That(low.Touched.Surface == Surface.Felt && Math.Abs(low.Distance - 5) < 1e-9);
        That(high.Touched is { Surface: Surface.Ice, Tag: 7 } && Math.Abs(high.Distance - 4) < 1e-9);
    }

    private static void ATerrainsLevelsAreSmoothedAndItsHolesAreOpen()
    {
        // A plane that rises by a quarter of a level in each cell, as Unity rounds it.
        const double Level = 600.0 / 32766;
        var (heights, isSolid) = (new float[65, 65], new bool[64, 64]);
        for (var i = 0; i < heights.Length; i++)
        {
            heights[i / 65, i % 65] = (float)(Math.Floor((i % 65 / 4.0) + 0.6) / 32766);
            isSolid[i / 65 % 64, i % 65 % 64] = (i / 65, i % 65) != (3, 9);
        }
        using var world = On(CollisionMesh.CreateFromTerrain(heights, new Vec3(64, 600, 64), default, Surface.Green, Unity, isSolid));
        double HeightAt(double x) => world.CastRay(new Vec3(x, 9, 30.5), Down, 10).Point.Y;
        That(Enumerable.Range(24, 8).All(x => Math.Abs(((HeightAt(x + 1) - HeightAt(x)) / Level) - 0.25) < 0.1));
        That(!world.CastRay(new Vec3(9.5, 9, 3.5), Down, 10).Found && world.CastRay(new Vec3(3.5, 9, 9.5), Down, 10).Found);
    }

    private static void ScenesSurfacesAndFlightsKeepTheirValues()
    {
        var obj = Encoding.UTF8.GetBytes("usemtl grün\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
        using var file = MeshFile.Read([new SourceFile("a.obj", obj)]);
        That(file.GetMaterials().Single() == "grün");

        using var course = Course.Create([], null, [new SurfaceProperties { Restitution = 0.25 }], ["rubber"]);
        using var world = World.Create(course);
        That(world.GetSurface(course.FindSurface("rubber")).Restitution == 0.25);

        // In a vacuum the carry is v² sin 2θ / g.
        using var batch = Batch.Create(1);
        var flights = new Flight[1];
        batch.Fly([Stroke.FromLaunch(20, 45, 0)], flights, [new Air { Density = 0 }]);
        That(Math.Abs(flights[0].Carry - (400 / 9.80665)) < 1e-3);
        var shots = new Shot[1];
        batch.PlayLevel([Stroke.FromLaunch(20, 45, 0)], shots, [new Air { Density = 0 }]);
        That(Math.Abs(shots[0].Carry - flights[0].Carry) < 1e-3 && shots[0].Run > 0);

        var (green, ball) = Green();
        var ends = batch.Predict(green, ball, [Putt, Putt], null, [new Vec3(1, 0.03, 0), new Vec3(2, 0.03, 0)]);
        That(Math.Abs(ends[1].GetEnd().Position.X - 2) < 1e-6 && ends[0].GetEnd().Position.Z > 1);
        Throws<GolfException>(() => batch.Predict(green, ball, [Putt, Stroke.FromLaunch(-1, 0, 0)]), "strokes[1]");
    }
}
