//! A ball on a moving obstacle. It is played in that obstacle's frame, by the same laws as on fixed
//! ground and with the frame's inertial forces. The frame's axes are the world's at the start.

use super::{Leg, Moment};
use crate::base::math::{Quat, Vec3};
use crate::base::slots::ObstacleId;
use crate::collision::ContactPoint;
use crate::environment::frame::Frame;
use crate::environment::span::Span;
use crate::geometry::Path;
use crate::physics::response::Twist;

#[derive(Clone, Copy)]
pub(super) struct Ride {
    obstacle: ObstacleId,
    span: Span,
    now: f64,
    start: Frame,
}

impl Ride {
    /// `None` if `support` stands still.
    pub fn on(moment: &Moment, support: &ContactPoint) -> Option<Self> {
        let obstacle = support.obstacle.filter(|_| support.moves())?;
        let span =
            moment.view.environment.obstacles.get(obstacle).ok()?.trajectory.span_at(moment.now);
        Some(Self { obstacle, span, now: moment.now, start: span.frame_at(moment.now) })
    }

    /// The frame after `time`, and how it has turned by then.
    fn after(&self, time: f64) -> (Frame, Quat) {
        let frame = self.span.frame_at(self.now + time);
        (frame, frame.pose.orientation * self.start.pose.orientation.inverse())
    }

    /// How a free ball seems to accelerate halfway along `leg`, and how its spin seems to change.
    pub fn apparent(&self, applied: Vec3, leg: &Leg, spin: Vec3) -> (Vec3, Vec3) {
        let half = 0.5 * leg.path.duration;
        let ((frame, turn), midway) = (self.after(half), leg.twist_at(spin, half));
        let arm = turn * (leg.path.position_at(half) - self.start.pose.position);
        let coriolis = frame.spin.cross(&(turn * midway.velocity)) * 2.0;
        let drift = -frame.spin_rate - frame.spin.cross(&(turn * midway.spin));
        let back = turn.inverse();
        (back * (applied - frame.acceleration_at(arm) - coriolis), back * drift)
    }

    /// A `leg` as the world sees it, and how the frame turns meanwhile.
    pub fn in_world(&self, leg: &Leg) -> (Leg, Quat) {
        let (frame, turn) = self.after(leg.path.duration);
        let end_position =
            frame.pose.position + turn * (leg.end_position - self.start.pose.position);
        let end = Twist {
            velocity: frame.velocity_at(end_position) + turn * leg.end.velocity,
            spin: frame.spin + turn * leg.end.spin,
        };
        let velocity = leg.path.velocity + self.start.velocity_at(leg.path.start);
        let acceleration = (end.velocity - velocity) / leg.path.duration;
        (Leg { path: Path { velocity, acceleration, ..leg.path }, end_position, end, ..*leg }, turn)
    }

    /// The obstacle, and `path` in its own coordinates.
    pub fn track(&self, path: &Path) -> (ObstacleId, Path) {
        let (pose, back) = (self.start.pose, self.start.pose.orientation.inverse());
        let (velocity, acceleration) = (back * path.velocity, back * path.acceleration);
        (self.obstacle, Path { start: pose.to_local(path.start), velocity, acceleration, ..*path })
    }
}
