using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>A component that is in play in the <see cref="GolfWorld"/> on or above it while it is enabled.</summary>
    public abstract class GolfPart : MonoBehaviour
    {
        private GolfWorld golf;
        private HostedObject hosted;

        /// <summary>Of its transform, in the library's types.</summary>
        public RigidPose Pose
        {
            get => transform.ToGolf();
            set => transform.SetPositionAndRotation(value.Position.ToUnity(), value.Orientation.ToUnity());
        }

        internal GolfWorld Golf => golf is null ? golf = GolfWorld.Above(this) : golf;

        internal HostedObject Hosted
        {
            get
            {
                // An obstacle enters play with the pieces that it has by then.
                if (hosted != null)
                {
                    Golf.ReadPieces();
                }
                return hosted;
            }
        }

        private protected ulong RawId => Hosted?.Id ?? 0;

        private protected World World => Golf.World;

        /// <summary>Puts it into play anew, as it is now.</summary>
        public virtual void Rebuild() => RebuildObject();

        /// <summary>After it has entered play.</summary>
        public virtual void OnAdded() => GolfAnimation.OnEntered(this);

        protected virtual void OnEnable()
        {
            golf = GolfWorld.Above(this);
            hosted = this is IHostObject host ? Golf.Hosted.Add(host, GetPath(transform)) : null;
        }

        protected virtual void OnDisable()
        {
            if (hosted != null)
            {
                Golf.Hosted.Remove(hosted);
            }
            hosted = null;
        }

        private protected void RebuildObject()
        {
            if (hosted != null)
            {
                Golf.Hosted.Rebuild(hosted);
            }
        }

        private string GetPath(Transform it) => it == Golf.transform ? "" : $"{GetPath(it.parent)}/{it.name}";
    }
}
