//! A leg through the air.

use super::{Plan, Stepper};
use crate::ball::MotionState;
use crate::geometry::Path;
use crate::integrate::{History, Motion};
use crate::limits::MAX_SPEED;
use crate::math::{Vec3, ZERO, capped};
use crate::response::Twist;

/// The most of a ball's airspeed that drag could take in one step. Past about 1, explicit
/// integrators swing ever wider.
const MOST_DRAG: f64 = 0.5;
/// The wind aloft is at most this many times that at 10 m, near enough for choosing a step.
const WIND_ALOFT: f64 = 3.0;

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
        let (air, now, aero, weight) = (&self.view.stage.air, self.now(), self.aero, self.weight);
        let (start, Twist { velocity, spin }) = (self.body.position, self.body.twist);

        let duration = self.stable_step(self.left(), foliage);
        // From the origin, so that the displacement keeps all its digits far out on the course.
        let from = Motion { position: ZERO, velocity, spin };
        let integrator = self.view.stage.settings.integrator;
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
            drain: Some([weight.abs().sum(), 0.0]),
        }
    }

    /// The acceleration that the ball would have in the air.
    #[inline(never)]
    pub(super) fn free_acceleration(&self) -> Vec3 {
        let (air, Twist { velocity, spin }) = (&self.view.stage.air, self.body.twist);
        let (by_air, _) =
            self.aero.in_flight(air, self.now(), self.body.position.y, velocity, spin);
        by_air + self.weight + drag(self.zone_drag(), velocity)
    }

    /// `wanted`, or a shorter step if drag would make that one unstable.
    #[inline(always)]
    pub(super) fn stable_step(&self, wanted: f64, foliage: f64) -> f64 {
        let (air, drag) = (&self.view.stage.air, self.aero.drag_bound() + foliage);
        let airspeed = self.body.twist.velocity.abs().sum()
            + (air.wind.abs().sum() + air.gust_speed) * WIND_ALOFT;
        let gain = self.weight.abs().sum();
        if drag * (airspeed + gain * wanted) * wanted <= MOST_DRAG {
            return wanted;
        }
        2.0 * MOST_DRAG
            / (drag * airspeed
                + (drag * (drag * airspeed * airspeed + 4.0 * gain * MOST_DRAG)).sqrt())
    }
}

/// The acceleration by foliage of a `density` in 1/m.
#[inline(always)]
pub(super) fn drag(density: f64, velocity: Vec3) -> Vec3 {
    velocity * (-density * velocity.norm())
}
