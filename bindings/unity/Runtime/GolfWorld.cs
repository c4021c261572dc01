using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Plays the balls below it, on the courses below it, after animations have moved things.</summary>
    public sealed class GolfWorld : MonoBehaviour
    {
        internal readonly List<GolfObstacle> Obstacles = new List<GolfObstacle>();
        internal readonly List<GolfBall> Balls = new List<GolfBall>();
        private readonly BallEvent[] drained = new BallEvent[1];
        private World world;

        /// <summary>An impact, a rest, a holed ball or a hazard.</summary>
        public event Action<BallEvent> Happened;

        /// <summary>The library's world, for previews, the solver and snapshots. Its first use builds the course.</summary>
        public World World => world ??= Create();

        // Unity may destroy the world before it disables what is in it.
        internal bool IsOpen => world != null && !world.IsClosed;

        internal static GolfWorld Above(Component it) =>
            it.TryGetComponent(out GolfWorld found) ? found
            : it.transform.parent != null ? Above(it.transform.parent)
            : throw new InvalidOperationException($"There is no GolfWorld on or above {it.name}.");

        private World Create()
        {
            var meshes = GetComponentsInChildren<GolfCourse>().SelectMany(it => it.CreateMeshes()).ToList();
            using var course = Course.Create(meshes.ToArray(), frame: Conversions.Frame);
            meshes.ForEach(mesh => mesh.Dispose());
            return World.Create(course);
        }

        private void LateUpdate()
        {
            foreach (var obstacle in Obstacles)
            {
                obstacle.Follow(Time.deltaTime);
            }
            World.Advance(Time.deltaTime);
            foreach (var ball in Balls)
            {
                ball.Show();
            }
            while (IsOpen && World.DrainEvents(drained) > 0)
            {
                Happened?.Invoke(drained[0]);
            }
        }

        private void OnDestroy() => world?.Dispose();
    }
}
