//! A rigid motion at one instant.

use crate::base::math::{Vec3, ZERO, rotation_by};
use crate::base::pose::Pose;

/// A pose and its rates of change, all in world axes. The linear ones are those of its origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub pose: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
    pub acceleration: Vec3,
    pub spin_rate: Vec3,
}

impl Frame {
    pub fn fixed(pose: Pose) -> Self {
        Self { pose, velocity: ZERO, spin: ZERO, acceleration: ZERO, spin_rate: ZERO }
    }

    /// The velocity of the body's point that is now at `point`.
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.velocity + self.spin.cross(&(point - self.pose.position))
    }

    /// The acceleration of the body's point that is now at `arm` from its origin.
    pub fn acceleration_at(&self, arm: Vec3) -> Vec3 {
        self.acceleration + self.spin_rate.cross(&arm) + self.spin.cross(&self.spin.cross(&arm))
    }

    /// A position, a velocity and an acceleration as the body sees them, in its own coordinates.
    pub fn to_local(self, [position, velocity, acceleration]: [Vec3; 3]) -> [Vec3; 3] {
        let (arm, relative) =
            (position - self.pose.position, velocity - self.velocity_at(position));
        let apparent = acceleration - self.acceleration_at(arm) - self.spin.cross(&relative) * 2.0;
        [arm, relative, apparent].map(|it| self.pose.orientation.inverse() * it)
    }

    /// The inverse of [`to_local`](Self::to_local).
    pub fn to_world(self, local: [Vec3; 3]) -> [Vec3; 3] {
        let [arm, relative, apparent] = local.map(|it| self.pose.orientation * it);
        let position = self.pose.position + arm;
        let carried = self.acceleration_at(arm) + self.spin.cross(&relative) * 2.0;
        [position, relative + self.velocity_at(position), apparent + carried]
    }

    /// Moves it on by a share of `way`.
    #[inline]
    pub(super) fn advance(&mut self, way: &PoseChange, Progress { share, rate, gain }: Progress) {
        self.pose.position += way.shift * share;
        self.velocity += way.shift * rate;
        self.acceleration += way.shift * gain;
        for axis in way.turns.iter().filter(|&&turn| turn != ZERO) {
            let turn = rotation_by(axis * share);
            let (inner, outer) = (turn * self.spin, axis * rate);
            self.pose.orientation = turn * self.pose.orientation;
            self.spin_rate = axis * gain + turn * self.spin_rate + outer.cross(&inner);
            self.spin = outer + inner;
        }
    }
}

/// A change of pose: a shift, and rotation vectors about the origin that are applied in order. All
/// are in world axes. Three turns let roll, pitch and yaw each change at a rate of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PoseChange {
    pub shift: Vec3,
    pub turns: [Vec3; 3],
}

impl PoseChange {
    pub const NONE: Self = Self { shift: ZERO, turns: [ZERO; 3] };

    pub fn new(shift: Vec3, turn: Vec3) -> Self {
        Self { shift, turns: [turn, ZERO, ZERO] }
    }

    /// No less than the whole angle, in rad.
    pub fn angle(&self) -> f64 {
        self.turns.iter().map(Vec3::norm).sum()
    }

    pub fn turns_at_all(&self) -> bool {
        self.turns != [ZERO; 3]
    }
}

/// The share of a [`PoseChange`] that has been gone, and its first two derivatives in time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub share: f64,
    pub rate: f64,
    pub gain: f64,
}
