using System;

namespace GolfPhys;

public partial struct Stroke
{
    /// <summary>Gives the ball this velocity, and this spin in rad/s.</summary>
    public static Stroke FromVelocity(Vec3 velocity, Vec3 spin = default) => new() { Velocity = velocity, Spin = spin };

    /// <summary>A club's impact. A power of 1 is a tour player's full swing.</summary>
    public static Stroke FromSwing(Club club, double power = 1, double directionDeg = 0) =>
        new() { Kind = StrokeKind.Swing, Club = club, Power = power, DirectionDeg = directionDeg };

    /// <summary>A launch monitor's figures.</summary>
    public static Stroke FromLaunch(
        double speedMps, double launchDeg, double spinRpm, double spinAxisDeg = 0, double directionDeg = 0) => new()
        {
            Kind = StrokeKind.Launch,
            SpeedMps = speedMps,
            LaunchDeg = launchDeg,
            SpinRpm = spinRpm,
            SpinAxisDeg = spinAxisDeg,
            DirectionDeg = directionDeg,
        };
}

public sealed unsafe partial class Prediction
{
    /// <summary>
    /// Becomes the prediction of another stroke. Unlike <see cref="World.Predict"/> it makes no
    /// object, so it suits an aiming line. No other thread may use this prediction meanwhile.
    /// </summary>
    public void Update(World world, BallId id, Stroke stroke, PredictionSettings? settings = null)
    {
        var (held, given) = (false, settings ?? new PredictionSettings());
        DangerousAddRef(ref held);
        try
        {
            Error error;
            IntPtr next;
            Native.Check(Native.gp_world_predict(world ?? World.Null, id, &stroke, &given, &next, &error), &error);
            Destroy(handle);
            SetHandle(next);
        }
        finally
        {
            DangerousRelease();
        }
    }
}

public sealed unsafe partial class Batch
{
    /// <summary>
    /// Flies strokes to their landings with no course, into one flight for each. There may be no air,
    /// for the default, or one, or one for each stroke. If a stroke is refused, the others are flown,
    /// its flight gets the status, and the call throws.
    /// </summary>
    public void Fly(
        ReadOnlySpan<Stroke> strokes, Span<Flight> flights, ReadOnlySpan<Air> airs = default,
        BallProperties? ball = null, Frame? frame = null)
    {
        CollisionMesh.Expect(strokes.Length, flights.Length, nameof(flights));
        var (properties, axes) = (ball ?? new BallProperties(), frame ?? new Frame());
        Error error;
        fixed (Stroke* strokesRaw = strokes)
        fixed (Flight* flightsRaw = flights)
        fixed (Air* airsRaw = airs)
        {
            var status = Native.gp_batch_fly(
                this, strokesRaw, (nuint)strokes.Length, airsRaw, (nuint)airs.Length, &properties, &axes,
                flightsRaw, (nuint)sizeof(Flight), &error);
            Native.Check(status, &error);
        }
    }

    /// <summary>As <see cref="Fly"/>, to rest on level ground, which is a fairway by default.</summary>
    public void PlayLevel(
        ReadOnlySpan<Stroke> strokes, Span<Shot> shots, ReadOnlySpan<Air> airs = default,
        BallProperties? ball = null, SurfaceProperties? ground = null, Frame? frame = null)
    {
        CollisionMesh.Expect(strokes.Length, shots.Length, nameof(shots));
        var (properties, surface, axes) = (ball ?? new BallProperties(), ground.GetValueOrDefault(), frame ?? new Frame());
        Error error;
        fixed (Stroke* strokesRaw = strokes)
        fixed (Shot* shotsRaw = shots)
        fixed (Air* airsRaw = airs)
        {
            var status = Native.gp_batch_play_level(
                this, strokesRaw, (nuint)strokes.Length, airsRaw, (nuint)airs.Length, &properties,
                ground.HasValue ? &surface : null, &axes, shotsRaw, (nuint)sizeof(Shot), &error);
            Native.Check(status, &error);
        }
    }

    /// <summary>
    /// <see cref="World.Predict"/> for each stroke. <c>positions</c> has a start for each, or is empty.
    /// If one stroke is refused, the call throws.
    /// </summary>
    public Prediction[] Predict(
        World world, BallId id, ReadOnlySpan<Stroke> strokes, PredictionSettings? settings = null,
        ReadOnlySpan<Vec3> positions = default)
    {
        CollisionMesh.Expect(positions.IsEmpty ? 0 : strokes.Length, positions.Length, nameof(positions));
        var (given, made) = (settings ?? new PredictionSettings(), new IntPtr[strokes.Length]);
        Error error;
        fixed (Stroke* strokesRaw = strokes)
        fixed (Vec3* positionsRaw = positions)
        fixed (IntPtr* madeRaw = made)
        {
            var status = Native.gp_batch_predict(
                this, world ?? World.Null, id, strokesRaw, positionsRaw, (nuint)made.Length, &given, madeRaw, &error);
            // Each gets an owner first, whose finalizer frees it if another stroke was refused.
            var predictions = Array.ConvertAll(made, it => new Prediction(it));
            Native.Check(status, &error);
            return predictions;
        }
    }
}
