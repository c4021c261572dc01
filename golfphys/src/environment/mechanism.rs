//! A prop that is held by a joint.

use super::frame::Frame;
use super::prop::{Joint, JointKind, Prop, PropState};
use super::shape::Shape;
use super::trajectory::EVERYWHERE;
use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, ZERO, across, direction_or, max, rotation_by};
use crate::base::pose::Pose;
use crate::geometry::Bounds;
use crate::limits::MIN_INERTIA;

/// A prop's joint in the world's axes, with its state and what follows from its mass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mechanism {
    pub joint: Joint,
    pub state: PropState,
    /// The obstacle's pose at a travel of 0.
    pub rest_pose: Pose,
    /// The joint's unit axis.
    pub axis: Vec3,
    /// A point on a hinge's axis.
    pub pivot: Vec3,
    /// The mass of a slider in kg, or the moment of inertia about a hinge in kg·m².
    pub inertia: f64,
    /// The speed of its fastest point at a rate of 1: 1 for a slider, and in m for a hinge.
    pub lever: f64,
    mass: f64,
    /// In its own axes.
    centre_of_mass: Vec3,
}

impl Mechanism {
    /// The prop must have been checked.
    pub fn new(prop: &Prop, joint: Joint, shape: &Shape, rest_pose: Pose) -> Result<Self> {
        let (mass, (centre_of_mass, tensor)) = (prop.mass, prop.mass_properties(shape));
        let axis = direction_or(joint.axis, ZERO);
        let arm = |point: Vec3| across(point - joint.anchor, axis).norm();
        let (inertia, lever) = match joint.kind {
            JointKind::Slider => (mass, 1.0),
            JointKind::Hinge => {
                let own = axis.dot(&(tensor * axis));
                let lever = shape.bounds().corners().map(arm).fold(0.0, max);
                (own + mass * arm(centre_of_mass) * arm(centre_of_mass), lever)
            }
        };
        check_range("the inertia about the joint", inertia, MIN_INERTIA..=f64::MAX, "kg·m²")?;
        let (axis, pivot) = (rest_pose.orientation * axis, rest_pose.to_world(joint.anchor));
        let state = PropState { travel: joint.start, rate: 0.0 };
        Ok(Self { joint, state, rest_pose, axis, pivot, inertia, lever, mass, centre_of_mass })
    }

    pub fn frame(&self) -> Frame {
        let pose = self.pose_at(self.state.travel);
        let (velocity, spin) = self.jacobian(pose.position);
        Frame {
            velocity: velocity * self.state.rate,
            spin: spin * self.state.rate,
            ..Frame::fixed(pose)
        }
    }

    /// The change of its rate from an impulse at `point` and an angular one, and that impulse's
    /// part along the joint. A joint at its limit does not give way.
    pub fn response(&self, point: Vec3, [linear, angular]: [Vec3; 2]) -> (f64, f64) {
        let (along, about) = self.jacobian(point);
        let on_joint = along.dot(&linear) + about.dot(&angular);
        let ([least, most], PropState { travel, rate }) = (self.joint.range(), self.state);
        // One that has just been struck away from its limit is still there, but is free.
        let is_at_limit = if on_joint < 0.0 {
            travel <= least && rate <= 0.0
        } else {
            travel >= most && rate >= 0.0
        };
        (if is_at_limit { 0.0 } else { on_joint / self.inertia }, on_joint)
    }

    fn pose_at(&self, travel: f64) -> Pose {
        let Pose { position, orientation } = self.rest_pose;
        match self.joint.kind {
            JointKind::Slider => Pose { position: position + self.axis * travel, orientation },
            JointKind::Hinge => {
                let turn = rotation_by(self.axis * travel);
                let position = self.pivot + turn * (position - self.pivot);
                Pose { position, orientation: turn * orientation }
            }
        }
    }

    /// The velocity of its point at `point` and its angular velocity, at a rate of 1.
    pub fn jacobian(&self, point: Vec3) -> (Vec3, Vec3) {
        match self.joint.kind {
            JointKind::Slider => (self.axis, ZERO),
            JointKind::Hinge => (self.axis.cross(&(point - self.pivot)), self.axis),
        }
    }

    /// A box that `local`, a box in its own coordinates, stays in at any travel.
    pub fn range(&self, local: Bounds) -> Bounds {
        match (self.joint.kind, self.joint.limits) {
            (JointKind::Hinge, _) => {
                let reach =
                    local.corners().map(|it| (it - self.joint.anchor).norm()).fold(0.0, max);
                Bounds::at(self.pivot).widened(reach)
            }
            (JointKind::Slider, Some(limits)) => {
                let ends = limits.map(|travel| self.pose_at(travel));
                Bounds::of(local.corners().flat_map(|it| ends.map(|end| end.to_world(it))))
            }
            (JointKind::Slider, None) => EVERYWHERE,
        }
    }

    /// The torque in N·m or the force in N with which `gravity` drives the joint.
    pub fn weight_along_joint(&self, travel: f64, gravity: Vec3) -> f64 {
        let centre = self.pose_at(travel).to_world(self.centre_of_mass);
        self.mass * self.jacobian(centre).0.dot(&gravity)
    }
}
