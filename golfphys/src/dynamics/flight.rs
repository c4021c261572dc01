//! A segment through the air.

use super::{Plan, Stepper};
use crate::base::math::{Vec3, ZERO, capped};
use crate::geometry::Path;
use crate::limits::MAX_SPEED;
use crate::physics::ball::MotionState;
use crate::physics::integrate::{History, Motion};
use crate::physics::response::Twist;

impl Stepper<'_> {
    #[inline(never)]
    pub(super) fn fly(&mut self) {
        let mut history = self.body.history;
        let plan = self.plan_flight(&mut history, self.zone_drag());
        (self.body.history, self.body.lie) = (history, None);
        self.contacts.supports.clear();
        self.follow(&plan);
    }

    #[inline(always)]
    pub(super) fn plan_flight(&self, history: &mut History, foliage: f64) -> Plan {
        let (air, now, aero, weight) =
            (&self.view.environment.air, self.now(), &self.forces.aero, self.forces.weight);
        let (start, Twist { velocity, spin }) = (self.body.position, self.body.twist);

        let duration = self.forces.stable_step(velocity, self.left(), foliage);
        // From the origin, so that the displacement keeps all its digits far out on the course.
        let from = Motion { position: ZERO, velocity, spin };
        let integrator = self.view.environment.settings.integrator;
        let to = integrator.advance(
            &from,
            history,
            duration,
            #[inline(always)]
            |time: f64, at: &Motion| {
                let height = start.y + at.position.y;
                let (by_air, decay) = aero.in_flight(air, now + time, height, at.velocity, at.spin);
                let applied = by_air + weight;
                (if foliage == 0.0 { applied } else { applied + drag(foliage, at.velocity) }, decay)
            },
        );

        let acceleration = (to.position - velocity * duration) * (2.0 / (duration * duration));
        Plan {
            path: Path { start, velocity, acceleration, duration },
            end_position: start + to.position,
            end: Twist { velocity: capped(to.velocity, 2.0 * MAX_SPEED), spin: to.spin },
            state: MotionState::Flying,
            rounding: None,
            drain: Some([self.forces.most_weight, 0.0]),
        }
    }

    /// The acceleration that the ball would have in the air.
    #[inline(never)]
    pub(super) fn free_acceleration(&self) -> Vec3 {
        let (air, Twist { velocity, spin }) = (&self.view.environment.air, self.body.twist);
        let (by_air, _) =
            self.forces.aero.in_flight(air, self.now(), self.body.position.y, velocity, spin);
        by_air + self.forces.weight + drag(self.zone_drag(), velocity)
    }
}

/// The acceleration by foliage of a `density` in 1/m.
#[inline(always)]
pub(super) fn drag(density: f64, velocity: Vec3) -> Vec3 {
    velocity * (-density * velocity.norm())
}
