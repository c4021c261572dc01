using System;
using System.Globalization;
using System.Linq;
using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>
    /// A shape that follows its transform, and strikes and carries balls. They push its Rigidbody, unless that is kinematic.
    /// </summary>
    public class GolfObstacle : GolfBody, IHostObject, IHostProperties
    {
        private Transform[] pieces = Array.Empty<Transform>();
        private bool hadShape;
        private Rigidbody body;
        private float mirroredMass;

        // Unity calls Reset only in the editor, so that would miss a component that a script adds.
        public GolfObstacle() => surface = Surface.Wall;

        public ObstacleId Id => new ObstacleId(RawId);

        ObjectKind IHostObject.Kind => ObjectKind.Obstacle;

        /// <summary>Where it was enabled, which its mesh in a snapshot of format 2 depends on.</summary>
        internal (Vector3 Position, Quaternion Rotation) FirstLocalPose { get; private set; }

        private float MassToMirror => body != null && !body.isKinematic && body.transform == transform ? body.mass : 0;

        /// <summary>Call it after putting the transform somewhere else, so that it does not sweep the way there.</summary>
        public void Jump() => Hosted?.Jump();

        ulong IHostObject.Add(World world)
        {
            var def = Define();
            var scale = Matrix4x4.Scale(GetSteadyScale());
            pieces = GetPieces();
            var meshes = pieces.SelectMany((it, i) => CreateMeshes(it, scale * GetLocalMatrix(it), (ulong)i + 1)).ToArray();
            try
            {
                hadShape |= meshes.Length > 0;
                return meshes.Length > 0 ? world.AddCompoundObstacle(def, meshes).Value
                    : hadShape ? 0UL
                    : throw new ArgumentException("it has no collider or mesh that counts");
            }
            finally
            {
                Array.ForEach(meshes, it => it.Dispose());
            }
        }

        void IHostProperties.Write(World world, ulong id)
        {
            if (MassToMirror != mirroredMass)
            {
                RebuildObject();
            }
        }

        void IHostProperties.Read(World world, ulong id)
        {
        }

        internal Transform FindPiece(ulong tag) => pieces.ElementAtOrDefault((int)tag - 1);

        internal override bool Take(GolfPiece piece)
        {
            // A child without a shape, such as a sound or a light, must not start it anew.
            var hasShape = GetSources(piece.transform).Any();
            if (hasShape)
            {
                RebuildObject();
            }
            return hasShape;
        }

        internal override void Release(GolfPiece piece) => RebuildObject();

        protected override void OnEnable()
        {
            FirstLocalPose = (transform.localPosition, transform.localRotation);
            base.OnEnable();
        }

        private protected virtual ObstacleDef Define()
        {
            body = GetComponentInParent<Rigidbody>();
            mirroredMass = MassToMirror;
            var mirror = mirroredMass > 0 ? new MirroredBody(body) : null;
            Hosted.Body = mirror;
            Hosted.IsInterpolated = body != null && body.interpolation != RigidbodyInterpolation.None;
            return new ObstacleDef { Pose = Pose, Prop = mirror?.Define() ?? default };
        }

        private Transform[] GetPieces() =>
            Array.FindAll(GetComponentsInChildren<Transform>(), it => FindOwner(it) == this && GetSources(it).Any());

        // The product of local matrices is the same wherever a moving body is.
        private Matrix4x4 GetLocalMatrix(Transform it) => it == transform
            ? Matrix4x4.identity
            : GetLocalMatrix(it.parent) * Matrix4x4.TRS(it.localPosition, it.localRotation, it.localScale);

        // A turn leaves noise in the last bits of lossyScale, which would give each peer another mesh.
        private Vector3 GetSteadyScale()
        {
            static float Rounded(float it) =>
                float.Parse(it.ToString("G5", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);
            var scale = transform.lossyScale;
            return new Vector3(Rounded(scale.x), Rounded(scale.y), Rounded(scale.z));
        }
    }
}
