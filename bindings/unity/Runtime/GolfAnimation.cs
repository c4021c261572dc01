using System;
using GolfPhys.Hosting;
using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>
    /// Plays a clip on the obstacles and zones on and below it, as keyframes in the library. So previews see the
    /// motion, and it is the same at any frame rate. Put it where the clip's Animator is.
    /// </summary>
    public sealed class GolfAnimation : MonoBehaviour
    {
        public AnimationClip clip;
        public Repeat repeat = Repeat.Loop;
        [Tooltip("Multiplies the clip's pace.")]
        public float speed = 1;
        [Tooltip("Whether the clip starts as they enter play.")]
        public bool playAutomatically = true;

        /// <summary>Starts the clip now.</summary>
        public void Play() => ForEachPart(Drive);

        /// <summary>Leaves them where they are, and lets the game move them again.</summary>
        public void Stop() => ForEachPart(it => it.Hosted.Play(default, repeat));

        internal static void OnEntered(GolfPart part)
        {
            var animation = part.GetComponentInParent<GolfAnimation>();
            if (IsAnimatable(part) && animation != null && animation.enabled && animation.playAutomatically)
            {
                animation.Drive(part);
            }
        }

        private static bool IsAnimatable(GolfPart it) => it is GolfZone || (it is GolfObstacle && !(it is GolfProp));

        private void ForEachPart(Action<GolfPart> action)
        {
            foreach (var part in GetComponentsInChildren<GolfPart>())
            {
                if (IsAnimatable(part) && part.GetComponentInParent<GolfAnimation>() == this && part.Hosted?.Id > 0)
                {
                    action(part);
                }
            }
        }

        private void Drive(GolfPart part)
        {
            if (clip == null || !(speed > 0))
            {
                throw new ArgumentException($"the GolfAnimation of {name} needs a clip, and a speed above 0");
            }
            // In a player, Unity samples such a clip only on an object with an Animator.
            if (!clip.legacy && !TryGetComponent(out Animator _))
            {
                gameObject.AddComponent<Animator>();
            }
            RigidPose Sample(double time)
            {
                // At its very end, a clip that wraps would give its first pose.
                clip.SampleAnimation(gameObject, (float)Math.Min(time * speed, clip.length * 0.999999));
                return part.Pose;
            }
            try
            {
                var keyframes = Keyframes.Sample(Sample, clip.length / speed);
                Sample(0);
                part.Hosted.Play(keyframes, repeat);
            }
            finally
            {
                Sample(0);
            }
        }
    }
}
