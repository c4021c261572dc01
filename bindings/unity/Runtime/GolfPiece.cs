using System;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>
    /// Courses and obstacles put this on each object of theirs. Unity tells only an object's own components when
    /// it is activated, destroyed or given a child.
    /// </summary>
    [AddComponentMenu("")]
    internal sealed class GolfPiece : MonoBehaviour
    {
        private GolfWorld golf;
        private GolfBody body;
        private bool isStale;

        /// <summary>Has the world read this object and all those below it again.</summary>
        public static void OutdateFrom(Component root)
        {
            Array.ForEach(root.GetComponentsInChildren<GolfPiece>(), it => it.Outdate());
            if (!root.TryGetComponent(out GolfPiece _))
            {
                root.gameObject.AddComponent<GolfPiece>();
            }
        }

        /// <summary>The world calls this at its next use, when the object has all its components and its place.</summary>
        public void Read()
        {
            // It may have been destroyed since.
            var isActive = this != null && gameObject.activeInHierarchy;
            if (isStale)
            {
                isStale = false;
                var owner = isActive ? GolfBody.FindOwner(transform) : null;
                body?.Release(this);
                body = owner != null && owner.Golf == golf && owner.Take(this) ? owner : null;
            }
            for (var i = 0; isActive && i < transform.childCount; i++)
            {
                var child = transform.GetChild(i);
                if (!child.TryGetComponent(out GolfPiece _) && GolfBody.FindOwner(child) != null)
                {
                    child.gameObject.AddComponent<GolfPiece>();
                }
            }
        }

        private void Outdate()
        {
            var above = GetComponentInParent<GolfWorld>();
            if (above != null && above != golf)
            {
                body?.Release(this);
                (golf, body) = (above, null);
            }
            isStale = true;
            OnTransformChildrenChanged();
        }

        private void OnEnable() => Outdate();

        private void OnDisable() => Outdate();

        private void OnTransformParentChanged() => Outdate();

        private void OnTransformChildrenChanged()
        {
            if (golf != null)
            {
                golf.Enqueue(this);
            }
        }
    }
}
