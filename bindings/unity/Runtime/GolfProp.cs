using UnityEngine;

namespace GolfPhys.Unity
{
    /// <summary>
    /// A gate, a flap, a see-saw or a plunger: balls and gravity move it, and it moves its transform. Its pose as
    /// it enters play is the one at a travel of 0. A travel is in rad for a hinge, and in m for a slider.
    /// </summary>
    public sealed class GolfProp : GolfObstacle
    {
        public JointKind joint = JointKind.Hinge;
        [Tooltip("In kg.")]
        public float mass = 0.05f;
        [Tooltip("In its own axes.")]
        public Vector3 axis = Vector3.up;
        [Tooltip("A point on a hinge's axis, in m and its own axes.")]
        public Vector3 anchor;
        public bool hasLimits;
        public float lowerLimit = -1;
        public float upperLimit = 1;
        [Tooltip("Pulls the travel towards 0, in N m/rad or N/m.")]
        public float spring;
        [Tooltip("Resists its rate, in N m s/rad or N s/m.")]
        public float damping;
        [Tooltip("Dry friction in the joint, in N m or N.")]
        public float friction;

        private (Vector3 Position, Quaternion Rotation)? atZeroTravel;

        /// <summary>Its travel and rate. Setting them strikes nothing on the way.</summary>
        public PropState State
        {
            get => World.GetPropState(Id);
            set => World.SetPropState(Id, value.Travel, value.Rate);
        }

        public override void OnAdded() => Hosted.IgnoresMoves = true;

        private protected override ObstacleDef Define()
        {
            // When it enters play again, balls may have moved it.
            atZeroTravel ??= (transform.localPosition, transform.localRotation);
            (transform.localPosition, transform.localRotation) = atZeroTravel.Value;
            var def = new ObstacleDef { Pose = Pose };
            def.Prop = new Prop
            {
                Joint = joint,
                Mass = mass,
                Axis = axis.ToGolf(),
                Anchor = anchor.ToGolf(),
                HasLimits = hasLimits,
                LowerLimit = lowerLimit,
                UpperLimit = upperLimit,
                Spring = spring,
                Damping = damping,
                Friction = friction,
            };
            return def;
        }
    }
}
