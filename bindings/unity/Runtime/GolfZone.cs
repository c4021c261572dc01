using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A trigger, foliage, a fan, a magnet or a pipe's mouth, which follows its transform.</summary>
    public sealed class GolfZone : GolfPart, IHostObject, IHostProperties
    {
        [Tooltip("Of a box, in m. The transform's scale does not count.")]
        public Vector3 size = new Vector3(1, 1, 1);
        [Tooltip("If it is not 0, the zone is a sphere of this radius.")]
        public float radius;
        [Tooltip("A ball keeps 1/e of its speed after 1 / drag metres inside.")]
        public float drag;
        [Tooltip("Deflects a ball by about a radian for a way of 1 / scatter metres inside.")]
        public float scatter;
        [Tooltip("In m/s² and the zone's own axes.")]
        public Vector3 acceleration;
        [Tooltip("Towards the centre, in m/s².")]
        public float attraction;
        public float gravityScale = 1;
        [Tooltip("Makes it a pipe: a ball comes out here, turned as the zone's axes turn into these.")]
        public Transform exit;
        [Tooltip("How long a ball is in the pipe, in s.")]
        public float exitDelay;

        private readonly Watched<ZoneDef> fields = new Watched<ZoneDef>();

        public ZoneId Id => new ZoneId(RawId);

        ObjectKind IHostObject.Kind => ObjectKind.Zone;

        /// <summary>Call it after putting the transform somewhere else, so that it does not sweep the way there.</summary>
        public void Jump() => Hosted?.Jump();

        ulong IHostObject.Add(World world) => world.AddZone(Define(Pose)).Value;

        void IHostProperties.Write(World world, ulong id)
        {
            var def = Define(new RigidPose(default));
            if (fields.Differs(def))
            {
                world.SetZone(new ZoneId(id), def);
            }
        }

        void IHostProperties.Read(World world, ulong id)
        {
            var it = world.GetZone(new ZoneId(id));
            (size, radius) = (it.Radius > 0 ? size : it.HalfExtents.ToUnity() * 2, (float)it.Radius);
            (drag, scatter, acceleration) = ((float)it.DragPerM, (float)it.ScatterPerM, it.Acceleration.ToUnity());
            (attraction, gravityScale) = ((float)it.Attraction, (float)it.GravityScale);
            exitDelay = it.HasExit ? (float)it.ExitDelay : exitDelay;
            fields.Differs(Define(new RigidPose(default)));
        }

        private ZoneDef Define(RigidPose pose) => new ZoneDef
        {
            Shape = radius == 0 ? Shape.Box : Shape.Sphere,
            HalfExtents = (size * 0.5f).ToGolf(),
            Radius = radius,
            Pose = pose,
            DragPerM = drag,
            ScatterPerM = scatter,
            Acceleration = acceleration.ToGolf(),
            Attraction = attraction,
            GravityScale = gravityScale,
            HasExit = exit != null,
            Exit = exit != null ? exit.ToGolf() : new RigidPose(default),
            ExitDelay = exitDelay,
        };
    }
}
