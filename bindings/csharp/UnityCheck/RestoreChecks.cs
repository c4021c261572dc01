using System;
using System.IO;
using UnityEngine;
using static GolfPhys.Check.Assert;
using static GolfPhys.Unity.Check.Level;

namespace GolfPhys.Unity.Check
{
    internal static class RestoreChecks
    {
        public static void PeersThatLoadInAnotherOrderAgreeAndOneThatJoinsLateFindsItsObjects()
        {
            (GolfBall Near, GolfBall Far, GolfObstacle Door) Build(Level level, bool inReverse)
            {
                PlayerLoop.EnablesInReverse = inReverse;
                foreach (var x in inReverse ? new[] { 2, -2 } : new[] { -2, 2 })
                {
                    level.AddBox<Transform>("kerb", new(x, 0, 0), Vector3.one, level.Course);
                }
                var parts = (level.AddBall(), level.AddBall("ball", 0.5f), MotionChecks.AddDoor(level, time => MathF.Cos(time * MathF.PI)));
                level.Load();
                return parts;
            }
            byte[] saved;
            ulong atStart, atEnd;
            using (var host = new Level())
            {
                var (near, far, _) = Build(host, false);
                atStart = host.Golf.World.GetWorldHash();
                far.enabled = false;
                far.enabled = true;
                (far.mass, host.Golf.wind) = (0.06, new Vector3(1, 0, 0));
                near.Strike(new Vector3(0, 0, 2.8f));
                Play(0.25, 120);
                saved = host.Golf.World.GetSnapshot();
                Play(2, 30);
                atEnd = host.Golf.World.GetWorldHash();
            }
            using var guest = new Level();
            var (mine, other, door) = Build(guest, true);
            That(guest.Golf.World.GetWorldHash() == atStart);
            var before = other.Id;
            guest.Golf.Restore(saved);
            That(other.Id != before && other.mass == 0.06 && guest.Golf.wind.x == 1 && Near(other.transform.position.x, 0.5, 0.01));
            That(mine.transform.position.z > 0.5 && Near(door.transform.position.x, 0.72, 0.02));
            Play(2, 120);
            That(guest.Golf.World.GetWorldHash() == atEnd && guest.Golf.World.CountBalls() == 2);
            Throws<GolfException>(() => guest.Golf.Restore(saved.AsSpan(0, 40)), "damaged");
        }

        public static void AnUndoPutsAMovedObstacleBackAndKeepsALaterBall()
        {
            using var level = new Level();
            var paddle = level.AddBox<GolfObstacle>("paddle", new(-3, 0, 0), Vector3.one);
            level.Load();
            void Slide() => paddle.transform.localPosition += new Vector3(Time.deltaTime, 0, 0);
            Play(0.5, 60, Slide);
            var saved = level.Golf.World.GetSnapshot();
            var ball = level.AddBall("late", 0, Radius, 3);
            Play(1, 60, Slide);
            level.Golf.Restore(saved);
            That(Near(paddle.transform.position.x, -2.5) && Near(level.Golf.World.GetBall(ball.Id).Position.Z, 3));
            Play(2.0 / 60, 60, Slide);
            That(Near(level.Golf.World.GetObstacle(paddle.Id).Velocity.X, 1, 0.001));
        }

        // Release 0.1's components saved this scene, half a second after the second ball was struck along +Z.
        public static void ASnapshotOfFormat2Opens()
        {
            using var level = new Level();
            var ramp = Add<MeshFilter>(level.Course, "ramp", 3, 0.3f);
            (ramp.sharedMesh, ramp.transform.localRotation) = (Square(0.7f), Quaternion.AngleAxis(20, new Vector3(1, 0, 0)));
            var data = new TerrainData { Heights = new float[3, 3], Holes = new[,] { { true, true }, { true, true } }, size = Vector3.one };
            Add<Terrain>(level.Course, "terrain", 10).terrainData = data;
            var (red, blue) = (level.AddBall("red", -1), level.AddBall("blue", 1));
            var lid = Add<GolfObstacle>(level.Golf, "lid", -3, 1);
            (lid.surface, lid.transform.localRotation) = (Surface.Wall, Quaternion.AngleAxis(30, Vector3.up));
            Add<MeshFilter>(lid, "plate", 0.1f).sharedMesh = Square(0.3f);
            level.Load();
            lid.transform.localPosition = new Vector3(-3, 2, 0);
            Play(0.1);
            level.Golf.Restore(File.ReadAllBytes("unity-format-2.snapshot"));
            That(Near(red.transform.position.x, -1) && Near(blue.transform.position.x, 1) && blue.Velocity.z > 0.5);
            That(Near(lid.transform.position.y, 1) && level.Golf.World.CountObstacles() == 1 && level.Golf.World.CountBalls() == 2);
            That(level.Golf.FindPiece(level.Probe(3, 0).Touched) == ramp.transform);
        }
    }
}
