using System;
using System.Linq;
using UnityEngine;
using static GolfPhys.Check.Assert;
using static GolfPhys.Unity.Check.Level;

namespace GolfPhys.Unity.Check
{
    internal static class MotionChecks
    {
        private static readonly int[] Rates = { 30, 60, 144 };

        public static void APaddleStrikesAtItsTrueSpeedFromAStepOrAFrame()
        {
            var ways = new[] { true, false };
            foreach (var (rate, inStep, hasBody) in from rate in Rates from inStep in ways from hasBody in ways select (rate, inStep, hasBody))
            {
                using var level = new Level();
                Also<Rigidbody>(level.AddBox<GolfObstacle>("crate", new(0, 0, 3), Vector3.one)).isKinematic = !hasBody;
                level.AddBall();
                var paddle = level.AddBox<GolfObstacle>("paddle", new(-0.4f, 0, 0), new(0.1f, 1, 1));
                level.Load();
                Play(0.1, rate);
                void Slide() => paddle.transform.localPosition += new Vector3(paddle.transform.position.x < 0.1 ? Time.deltaTime : 0, 0, 0);
                Play(1, rate, inStep ? null : Slide, inStep ? Slide : null);
                var speed = 1 + level.Golf.World.GetSurface(Surface.Wall).Restitution;
                That(Near(level.FirstImpact(paddle).VelocityAfter.X / speed, 1, 0.02));
                That(level.Golf.World.GetObstacle(paddle.Id).Velocity.X == 0);
            }
        }

        public static void ABallOnALiftIsDrawnOnItsDeck()
        {
            foreach (var inStep in new[] { true, false })
            {
                using var level = new Level();
                var (lift, ball) = (level.AddBox<GolfObstacle>("lift", new(0, 0.5f, 0), Vector3.one), level.AddBall("ball", 0, 1 + Radius));
                level.Load();
                var speed = 0f;
                void Rise() => lift.transform.localPosition += Vector3.up * ((speed += Time.deltaTime) * Time.deltaTime);
                for (var i = 0; i < 144; i++)
                {
                    PlayerLoop.Frame(1.0 / 144, inStep ? null : Rise, inStep ? Rise : null);
                    That(Near(ball.transform.position.y - lift.transform.position.y, 0.5 + Radius, 0.0005));
                }
                That(ball.Velocity.y > 0.9);
            }
        }

        public static void AJumpStrikesNothingAndAChangedBallRollsOn()
        {
            using var level = new Level();
            var (ball, paddle) = (level.AddBall(), level.AddBox<GolfObstacle>("paddle", new(-1, 0, 0), new(0.1f, 1, 1)));
            level.Load();
            var (world, regulation) = (level.Golf.World, level.Golf.World.AddBall(new Vec3(3, 1, 3)));
            That(world.GetBallProperties(ball.Id).Equals(world.GetBallProperties(regulation)));
            ball.Velocity = new Vector3(0, 0, 1);
            Play(0.1);
            paddle.transform.localPosition = new Vector3(1, 0, 0);
            paddle.Jump();
            ball.mass = 0.1;
            Play(0.1);
            That(ball.Velocity is { x: 0, z: > 0.5f } && ball.Spin.x > 0);
            ball.AddImpulse(new Vector3(0.2f, 0, 0));
            That(Near(ball.Velocity.x, 2));
            ball.mass = -1;
            Play(0.1);
            ExpectErrors("ball: mass");
        }

        public static void TheWorldsFieldsApplyAndLeaveOtherSettingsAlone()
        {
            using var level = new Level();
            var ball = level.AddBall("ball", 0, 5);
            (level.Golf.gravity, level.Golf.autoAdvance) = (1.62, false);
            level.Load();
            level.Golf.World.SetAir(new Air { Density = 0 });
            level.Golf.wind = new Vector3(3, 0, 0);
            Play(0.5);
            level.Golf.Advance(1);
            That(Near(ball.Velocity.y, -1.62) && level.Golf.World.GetAir() is { Density: 0, WindMps: { X: 3 } });
        }

        public static void AClipIsSeenByPreviewsAndIsTheSameAtAnyFrameRate()
        {
            var ends = Rates.Select(rate =>
            {
                using var level = new Level();
                var (ball, door) = (level.AddBall(), AddDoor(level, time => MathF.Cos(time * MathF.PI)));
                level.Load();
                var putt = Stroke.FromVelocity(new Vec3(0, 0, 2.8));
                using var preview = level.Golf.World.Predict(ball.Id, putt);
                ball.Strike(putt);
                Play(6.5, rate);
                var end = level.Golf.World.GetBall(ball.Id).Position;
                That(level.FirstImpact(door).Time > 0.3 && end.Equals(preview.GetEnd().Position));
                That(Near(door.transform.position.x, Math.Cos((6.5 - (1.0 / 120)) * Math.PI), 0.001));
                door.GetComponentInParent<GolfAnimation>().Stop();
                Play(0.1, rate);
                That(level.Golf.World.GetObstacle(door.Id).Velocity.X == 0);
                return end;
            });
            That(ends.Distinct().Count() == 1);
        }

        public static void AClipMayTurnManyTimesButNotJump()
        {
            using var level = new Level();
            var sails = level.AddBox<GolfObstacle>("sails", new(0, 2, 0), Vector3.one);
            Also<GolfAnimation>(sails).clip = new AnimationClip
            {
                length = 2,
                Curves = (it, time) => it.transform.localRotation = Quaternion.AngleAxis(720 * time, Vector3.up),
            };
            AddDoor(level, time => time < 0.7f ? 0 : 1);
            level.Load();
            Play(2.3);
            That(Near(level.Golf.World.GetObstacle(sails.Id).AngularVelocity.Y, 4 * Math.PI, 0.01));
            ExpectErrors("door: the animation jumps at 0.700 s");
        }

        public static void ABallPushesAPropWhichMovesItsTransform()
        {
            using var level = new Level();
            var (ball, block) = (level.AddBall(), level.AddBox<GolfProp>("block", new(0, 0.06f, 0.3f), Vector3.one * 0.1f));
            (block.joint, block.axis, block.hasLimits, block.lowerLimit, block.upperLimit) = (JointKind.Slider, new(0, 0, 1), true, 0, 0.25f);
            level.Load();
            ball.Strike(new Vector3(0, 0, 3));
            Play(2);
            That(Near(block.State.Travel, 0.25) && Near(block.transform.position.z, 0.55));
            ball.Place(new Vector3(2, Radius, 0));
            block.Rebuild();
            Play(0.1);
            That(block.State.Travel == 0 && Near(block.transform.position.z, 0.3));
        }

        public static void AZoneFollowsItsTransformAndItsFields()
        {
            using var level = new Level();
            var (ball, zone) = (level.AddBall(), Add<GolfZone>(level.Golf, "pipe", -2));
            level.Load();
            Play(0.1);
            (zone.radius, zone.exit) = (0.2f, Add<Transform>(level.Golf, "exit", 3, Radius, 3));
            Play(2, 60, null, () => zone.transform.localPosition += new Vector3(Time.deltaTime, 0, 0));
            var entry = level.Events.First(it => it.Kind == EventKind.ZoneEnter);
            That(level.Golf.Find(entry.Zone) == zone && Near(entry.Time, 0.1 + 2 - 0.22, 0.04));
            That(Near(ball.transform.position.x, 3, 0.01));
        }

        public static void ABallGivesALightRigidbodyItsShareOfTheMomentum()
        {
            foreach (var (rate, isManual) in Rates.SelectMany(it => new[] { (it, true), (it, false) }))
            {
                using var level = new Level();
                var (ball, crate) = (level.AddBall("ball", 0, 1), level.AddBox<GolfObstacle>("crate", new(0.3f, 1, 0), Vector3.one * 0.1f));
                var body = Also<Rigidbody>(crate);
                (body.isKinematic, level.Golf.gravity, level.Golf.autoAdvance) = (true, 0, !isManual);
                level.Load();
                level.Golf.World.SetAir(new Air { Density = 0 });
                (body.isKinematic, body.mass) = (false, 0.01f);
                Play(0.1, rate);
                ball.Strike(new Vector3(1.7f, 0, 0));
                Play(0.5, rate, null, isManual ? () => level.Golf.Advance(Time.deltaTime) : null);
                var expected = (1 + level.Golf.World.GetSurface(Surface.Wall).Restitution) * 1.7 * ball.mass / (ball.mass + 0.01);
                That(Near(body.velocity.x, expected, 1e-4) && Near((ball.mass * ball.Velocity.x) + (0.01 * body.velocity.x), 1.7 * ball.mass));

                var (saved, x) = (level.Golf.World.GetSnapshot(), body.position.x);
                (body.velocity, body.position) = (default, default);
                level.Golf.Restore(saved);
                That(Near(body.velocity.x, expected, 1e-4) && Near(body.position.x, x, 0.02 * expected));
            }
        }

        public static void ARestingBallTipsARigidbody()
        {
            using var level = new Level();
            level.AddBall("ball", 0.1f, 1.005f + Radius);
            var plank = Also<Rigidbody>(level.AddBox<GolfObstacle>("see-saw", new(0, 1, 0), new(0.6f, 0.01f, 0.2f)));
            (plank.mass, plank.inertiaTensor) = (1000, new Vector3(0, 0, 0.05f));
            level.Load();
            Play(0.3, 144);
            That(Near(plank.angularVelocity.z / (-0.04593 * 9.80665 * 0.1 * 0.3 / 0.05), 1, 0.1));
        }

        internal static GolfObstacle AddDoor(Level level, Func<float, float> x)
        {
            var frame = Add<GolfAnimation>(level.Golf, "frame", 0, 0, 1);
            var door = level.AddBox<GolfObstacle>("door", default, new(1.2f, 0.4f, 0.05f), frame);
            frame.clip = new AnimationClip { length = 2, Curves = (_, time) => door.transform.localPosition = new Vector3(x(time), 0, 0) };
            return door;
        }
    }
}
