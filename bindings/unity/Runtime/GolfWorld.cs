using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Plays the balls below it, on the courses below it, after animations have moved things.</summary>
    [DefaultExecutionOrder(10000)]
    public sealed class GolfWorld : MonoBehaviour
    {
        internal readonly List<GolfObstacle> Obstacles = new List<GolfObstacle>();
        internal readonly List<GolfBall> Balls = new List<GolfBall>();
        internal readonly HashSet<ulong> Keys = new HashSet<ulong>();
        private readonly BallEvent[] drained = new BallEvent[1];
        private World world;
        private CollisionMesh[] meshes;
        private bool courseIsStale = true;
        private double frameTime;

        /// <summary>An impact, a rest, a holed ball or a hazard.</summary>
        public event Action<BallEvent> Happened;

        /// <summary>The library's world, for previews, the solver and snapshots. Its first use builds the course.</summary>
        public World World
        {
            get
            {
                if (courseIsStale && (world == null || IsOpen))
                {
                    UpdateCourse();
                }
                return world;
            }
        }

        // For what is being disabled, which must not rebuild the course for each piece that goes.
        internal World OpenWorld => world;

        // Unity may destroy the world before it disables what is in it.
        internal bool IsOpen => world != null && !world.IsClosed;

        internal static GolfWorld Above(Component it) =>
            it.TryGetComponent(out GolfWorld found) ? found
            : it.transform.parent != null ? Above(it.transform.parent)
            : throw new InvalidOperationException($"There is no GolfWorld on or above {it.name}.");

        /// <summary>
        /// Restores <c>World.GetSnapshot()</c>, also from a peer. Each component finds its object by the names
        /// above it, and takes its pose. Put the game's own animations back too.
        /// </summary>
        public void Restore(ReadOnlySpan<byte> snapshot)
        {
            World.Restore(snapshot);
            Obstacles.ForEach(it => it.AfterRestore());
            Array.ForEach(GetComponentsInChildren<GolfCup>(), it => it.Enter());
            Balls.ForEach(it => it.Show());
        }

        internal void OutdateCourse() => courseIsStale = true;

        private void UpdateCourse()
        {
            courseIsStale = false;
            var courses = GetComponentsInChildren<GolfCourse>().Where(it => it.enabled);
            var present = courses.SelectMany(it => it.Meshes).ToArray();
            if (world != null && present.SequenceEqual(meshes))
            {
                return;
            }
            using var course = Course.Create(present, frame: Conversions.Frame);
            world?.SetCourse(course);
            (world, meshes) = (world ?? World.Create(course), present);
        }

        private void OnEnable() => StartCoroutine(FollowSteps());

        private void OnDisable() => StopAllCoroutines();

        // This resumes after all FixedUpdate calls and Unity's own physics.
        private IEnumerator FollowSteps()
        {
            var step = new WaitForFixedUpdate();
            frameTime = Time.timeAsDouble;
            while (true)
            {
                yield return step;
                foreach (var obstacle in Obstacles)
                {
                    obstacle.AfterStep(Time.fixedTimeAsDouble - frameTime, Time.fixedDeltaTime);
                }
            }
        }

        private void LateUpdate()
        {
            frameTime = Time.timeAsDouble;
            foreach (var obstacle in Obstacles)
            {
                obstacle.BeforeAdvance(Time.deltaTime);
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
