using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace GolfPhys.Hosting;

/// <summary>Turns a game's animation into keyframes, which previews and peers can see.</summary>
public static class Keyframes
{
    // In Hz: four samples for each frame of a clip at the usual 60.
    private const double SampleRate = 240;
    // How far keyframes may stray from the animation, in m or rad: half the default seam tolerance.
    private const float Tolerance = 1e-4f;
    // The engine turns the shorter way, so a span turns well under half a turn. This is cos(120° / 2).
    private const float LeastDot = 0.5f;
    // A move of ten tolerances in the 4 µs that this leaves of a sample's time is 250 m/s, and so a jump.
    private const int JumpHalvings = 10;

    /// <summary>Follows <c>poseAt</c> from time 0 to <c>seconds</c>. It is empty if nothing moves.</summary>
    /// <exception cref="ArgumentException">The pose jumps, which keyframes would sweep at a great speed.</exception>
    public static MotionKey[] Sample(Func<double, RigidPose> poseAt, double seconds)
    {
        var count = (int)Math.Clamp(Math.Ceiling(seconds * SampleRate), 1, Golf.GetLimit("MAX_KEYFRAMES") - 1);
        var samples = Enumerable.Range(0, count + 1).Select(i => seconds * i / count)
            .Select(time => new MotionKey { Time = time, Pose = poseAt(time) }).ToArray();
        if (samples.All(it => GetDistance(it.Pose, samples[0].Pose) == 0))
        {
            return [];
        }
        var keyframes = new List<MotionKey> { samples[0] };
        AddSpan(0, count);
        return [.. keyframes];

        void AddSpan(int first, int last)
        {
            var (from, to) = (samples[first].Pose, samples[last].Pose);
            // Single precision cannot hold the tolerance far from the origin.
            var tolerance = Tolerance + (1e-6f * ((Vector3)to.Position).Length());
            bool Fits(int i) => GetDistance(Interpolate(from, to, (float)i / (last - first)), samples[first + i].Pose) < tolerance;
            if (last == first + 1)
            {
                RefuseJump(poseAt, samples[first].Time, samples[last].Time, 10 * tolerance);
            }
            else if (Math.Abs(Quaternion.Dot((Quaternion)from.Orientation, (Quaternion)to.Orientation)) < LeastDot
                || !Enumerable.Range(1, last - first - 1).All(Fits))
            {
                AddSpan(first, (first + last) / 2);
                AddSpan((first + last) / 2, last);
                return;
            }
            keyframes.Add(samples[last]);
        }
    }

    private static void RefuseJump(Func<double, RigidPose> poseAt, double start, double end, float least)
    {
        for (var i = 0; GetDistance(poseAt(start), poseAt(end)) > least; i++)
        {
            if (i == JumpHalvings)
            {
                throw new ArgumentException(FormattableString.Invariant($"the animation jumps at {start:F3} s"));
            }
            var (middle, pose) = ((start + end) / 2, poseAt((start + end) / 2));
            (start, end) = GetDistance(poseAt(start), pose) > GetDistance(pose, poseAt(end)) ? (start, middle) : (middle, end);
        }
    }

    private static RigidPose Interpolate(RigidPose from, RigidPose to, float share) => new(
        Vector3.Lerp((Vector3)from.Position, (Vector3)to.Position, share),
        Quaternion.Slerp((Quaternion)from.Orientation, (Quaternion)to.Orientation, share));

    // About how far a point at 1 m from the origin moves between two poses.
    private static float GetDistance(RigidPose a, RigidPose b)
    {
        var (p, q) = ((Quaternion)a.Orientation, (Quaternion)b.Orientation);
        return Vector3.Distance((Vector3)a.Position, (Vector3)b.Position) + (2 * Math.Min((p - q).Length(), (p + q).Length()));
    }
}
