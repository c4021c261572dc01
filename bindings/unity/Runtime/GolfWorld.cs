using System;
using System.Collections;
using System.Collections.Generic;
using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>Plays the balls below it, on the courses below it, after animations have moved things.</summary>
    [DefaultExecutionOrder(10000)]
    public sealed class GolfWorld : MonoBehaviour
    {
        [Tooltip("If off, the game calls Advance itself.")]
        public bool autoAdvance = true;
        [Tooltip("Downwards, in m/s².")]
        public double gravity = 9.80665;
        [Tooltip("In Hz.")]
        public double tickRate = 120;
        [Tooltip("Whether a lost ball returns to where it was struck.")]
        public bool putBack = true;
        [Tooltip("In m/s.")]
        public Vector3 wind;

        private readonly Watched<WorldSettings> settingsFields = new Watched<WorldSettings>();
        private readonly Watched<Vec3> windField = new Watched<Vec3>();
        private readonly List<GolfPiece> stalePieces = new List<GolfPiece>();
        private readonly HashSet<GolfPiece> queuedPieces = new HashSet<GolfPiece>();
        private readonly BallEvent[] drained = new BallEvent[1];
        private HostedWorld hosted;
        private bool isReading;
        private bool hasRead;
        private bool isDestroyed;
        private double frameTime;

        /// <summary>An impact, a rest, a holed ball, a zone or a hazard.</summary>
        public event Action<BallEvent> Happened;

        /// <summary>The library's world, for previews, the solver and snapshots.</summary>
        public World World => Prepare().World;

        internal HostedWorld Hosted => hosted ??= new HostedWorld(
            Conversions.Frame, (it, cause) => Debug.LogError($"golfphys: {((GolfPart)it).name}: {cause}", (GolfPart)it));

        /// <summary>
        /// Plays this many seconds, and then raises their events. With mirrored Rigidbodies, call it once before each
        /// step of Unity's physics.
        /// </summary>
        public void Advance(double seconds)
        {
            Prepare().AdvanceByStep(seconds);
            RaiseEvents();
        }

        /// <summary>
        /// Restores <c>World.GetSnapshot()</c>, also from a peer. Each component finds its object by the names
        /// above it, and takes its pose and its fields from that.
        /// </summary>
        public void Restore(ReadOnlySpan<byte> snapshot)
        {
            var world = World;
            if (!Format2.Restore(this, snapshot))
            {
                Hosted.Restore(snapshot);
            }
            var settings = world.GetSettings();
            (gravity, tickRate, putBack, wind) = (settings.Gravity, settings.TickHz, settings.PutBack, world.GetAir().WindMps.ToUnity());
            settingsFields.Differs(Define(default));
            windField.Differs(wind.ToGolf());
        }

        /// <summary>The component with an id of an event or a hit, or null.</summary>
        public GolfBall Find(BallId id) => (GolfBall)Hosted.Find(ObjectKind.Ball, id.Value);

        public GolfCup Find(CupId id) => (GolfCup)Hosted.Find(ObjectKind.Cup, id.Value);

        public GolfObstacle Find(ObstacleId id) => (GolfObstacle)Hosted.Find(ObjectKind.Obstacle, id.Value);

        public GolfZone Find(ZoneId id) => (GolfZone)Hosted.Find(ObjectKind.Zone, id.Value);

        /// <summary>The object whose collider, mesh or terrain an event or a hit touched, or null.</summary>
        public Transform FindPiece(Touched touched) => touched.Obstacle != default
            ? Find(touched.Obstacle)?.FindPiece(touched.Tag)
            : Hosted.Course.Find(touched.Tag) is GolfPiece piece && piece != null ? piece.transform : null;

        internal static GolfWorld Above(Component it) =>
            it.TryGetComponent(out GolfWorld found) ? found
            : it.transform.parent != null ? Above(it.transform.parent)
            : throw new InvalidOperationException($"There is no GolfWorld on or above {it.name}.");

        internal void Enqueue(GolfPiece piece)
        {
            if (queuedPieces.Add(piece))
            {
                stalePieces.Add(piece);
            }
        }

        /// <summary>Takes up the objects that have come, gone or changed since its last use.</summary>
        internal void ReadPieces()
        {
            if (isReading || isDestroyed)
            {
                return;
            }
            if (!hasRead)
            {
                // A script may use the world as the scene loads, before Unity has enabled the courses.
                Array.ForEach(GetComponentsInChildren<GolfCourse>(), GolfPiece.OutdateFrom);
            }
            (isReading, hasRead) = (true, true);
            var done = 0;
            try
            {
                // Reading one may queue its children.
                while (done < stalePieces.Count)
                {
                    queuedPieces.Remove(stalePieces[done]);
                    stalePieces[done++].Read();
                }
            }
            finally
            {
                stalePieces.RemoveRange(0, done);
                isReading = false;
            }
        }

        private HostedWorld Prepare()
        {
            ReadPieces();
            if (!isDestroyed)
            {
                WriteSettings(Hosted.World);
            }
            return Hosted;
        }

        private void RaiseEvents()
        {
            while (!isDestroyed && World.DrainEvents(drained) > 0)
            {
                Happened?.Invoke(drained[0]);
            }
        }

        private WorldSettings Define(WorldSettings it)
        {
            (it.Gravity, it.TickHz, it.PutBack) = (gravity, tickRate, putBack);
            return it;
        }

        private void WriteSettings(World world)
        {
            if (settingsFields.Differs(Define(default)))
            {
                world.SetSettings(Define(world.GetSettings()));
            }
            if (windField.Differs(wind.ToGolf()))
            {
                var air = world.GetAir();
                air.WindMps = wind.ToGolf();
                world.SetAir(air);
            }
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
                // A game that advances the world itself gives it the poses as it does so.
                if (autoAdvance)
                {
                    Prepare().AfterStep(Time.fixedTimeAsDouble - frameTime, Time.fixedDeltaTime);
                }
            }
        }

        private void FixedUpdate()
        {
            if (autoAdvance)
            {
                Prepare().BeforeStep(Time.fixedTimeAsDouble - frameTime);
            }
        }

        private void LateUpdate()
        {
            frameTime = Time.timeAsDouble;
            if (autoAdvance)
            {
                Prepare().Advance(Time.deltaTime);
                RaiseEvents();
            }
        }

        private void OnDestroy()
        {
            isDestroyed = true;
            Hosted.Dispose();
        }
    }
}
