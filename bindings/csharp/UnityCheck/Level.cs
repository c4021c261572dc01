using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using static GolfPhys.Check.Assert;

namespace GolfPhys.Unity.Check
{
    /// <summary>A scene with a world, a course and a green, which is inactive until it is loaded.</summary>
    internal sealed class Level : IDisposable
    {
        public const float Radius = 0.021335f;
        public readonly List<BallEvent> Events = new();
        public readonly GolfWorld Golf;
        public readonly GolfCourse Course;
        public readonly MeshFilter Floor;

        public Level()
        {
            var root = new GameObject("golf");
            root.SetActive(false);
            Golf = root.AddComponent<GolfWorld>();
            Golf.Happened += Events.Add;
            Course = Add<GolfCourse>(Golf, "course");
            Floor = Add<MeshFilter>(Course, "floor");
            Floor.sharedMesh = Square(4);
        }

        public static Mesh Square(float half, MeshTopology topology = MeshTopology.Triangles) => new()
        {
            Points = new Vector3[] { new(-half, 0, -half), new(half, 0, -half), new(half, 0, half), new(-half, 0, half) },
            Submeshes = new[] { (topology, new[] { 0, 1, 2, 0, 2, 3 }) },
        };

        public static T Add<T>(Component parent, string name, float x = 0, float y = 0, float z = 0) where T : Component
        {
            var it = new GameObject(name);
            it.transform.localPosition = new Vector3(x, y, z);
            it.transform.SetParent(parent.transform, false);
            return it.transform as T ?? it.AddComponent<T>();
        }

        public static T Also<T>(Component it) where T : Component => it.gameObject.AddComponent<T>();

        public static bool Near(double value, double expected, double tolerance = 1e-5) => Math.Abs(value - expected) < tolerance;

        public static void Play(double seconds, int rate = 60, Action update = null, Action fixedUpdate = null)
        {
            for (var i = 0; i < Math.Round(seconds * rate); i++)
            {
                PlayerLoop.Frame(1.0 / rate, update, fixedUpdate);
            }
        }

        public static void ExpectErrors(params string[] words)
        {
            var errors = Debug.Errors.ToArray();
            Debug.Errors.Clear();
            if (errors.Length != words.Length || !words.All(word => errors.Any(it => it.Contains(word, StringComparison.Ordinal))))
            {
                throw new InvalidOperationException($"The console has [{string.Join("; ", errors)}].");
            }
        }

        public GolfBall AddBall(string name = "ball", float x = 0, float y = Radius, float z = 0) => Add<GolfBall>(Golf, name, x, y, z);

        public T AddBox<T>(string name, Vector3 at, Vector3 size, Component parent = null) where T : Component
        {
            var it = Add<T>(parent ?? Golf, name, at.x, at.y, at.z);
            Also<BoxCollider>(it).size = size;
            return it;
        }

        public void Load() => Golf.gameObject.SetActive(true);

        public Hit Probe(double x, double z) => Golf.World.CastRay(new Vec3(x, 9, z), new Vec3(0, -1, 0), 10);

        public BallEvent FirstImpact(GolfObstacle obstacle)
        {
            That(obstacle.Id != default);
            return Events.First(it => it.Kind == EventKind.Impact && Golf.Find(it.Touched.Obstacle) == obstacle);
        }

        public void Dispose()
        {
            UnityEngine.Object.DestroyImmediate(Golf.gameObject);
            PlayerLoop.EnablesInReverse = false;
            Debug.Errors.ForEach(Console.Error.WriteLine);
            Environment.ExitCode |= Debug.Errors.Count > 0 ? 1 : 0;
            Debug.Errors.Clear();
        }
    }
}
