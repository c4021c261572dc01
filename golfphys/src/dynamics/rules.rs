//! How a stroke ends: at rest, in a cup, in water or out of bounds.

use super::{INSTANT, Plan, Stepper};
use crate::base::math::{Vec3, max};
use crate::collision::{ContactPoint, TOUCHING};
use crate::environment::cup::PlacedCup;
use crate::environment::event::{Event, EventKind};
use crate::environment::{Fixture, WORLD};
use crate::limits::MAX_COORDINATE;
use crate::physics::ball::MotionState;
use crate::physics::response::Twist;
use crate::physics::surface::Hazard;

/// A holed ball may rattle for this long, and is then stopped, in s.
const RATTLE: f64 = 2.0;

impl Stepper<'_> {
    pub(super) fn apply_rules(&mut self) {
        if !self.nearby.fixtures.is_empty() || self.body.holed_at.is_some() {
            self.check_cups();
        }
        if self.view.derived.is_lost(self.view.environment, self.body.position, self.now()) {
            self.fall_off();
        }
    }

    #[inline(never)]
    fn check_cups(&mut self) {
        if let Some(since) = self.body.holed_at {
            if self.now() > since + RATTLE {
                self.body.freeze();
            }
        } else if self.forces.weight.y < 0.0 {
            let climb = self.forces.law.energy(self.body.twist) / -self.forces.weight.y;
            self.hole_out(|cup, centre, radius| cup.traps(centre, radius, climb));
        }
    }

    /// Holes the ball if a cup passes the `test`, and says whether it is holed.
    fn hole_out(&mut self, test: impl Fn(&PlacedCup, Vec3, f64) -> bool) -> bool {
        let cups = &self.view.environment.cups;
        let cup = self.nearby.fixtures.iter().find_map(|&fixture| match fixture {
            Fixture::Cup(slot) if test(&cups[slot], self.body.position, self.view.radius) => {
                Some(cups.id_at(slot))
            }
            _ => None,
        });
        if cup.is_some() && self.body.holed_at.is_none() {
            self.body.holed_at = Some(self.now());
            self.trace.events.push(Event { cup, ..self.event(EventKind::Holed) });
        }
        self.body.holed_at.is_some()
    }

    #[inline(never)]
    fn fall_off(&mut self) {
        if !self.penalise(self.event(EventKind::OutOfBounds)) && !WORLD.holds(&self.body.position) {
            self.body.position =
                self.body.position.map(|x| x.clamp(-MAX_COORDINATE, MAX_COORDINATE));
            self.body.freeze();
        }
    }

    #[inline(always)]
    pub(super) fn is_water(&self, touch: &ContactPoint) -> bool {
        self.view.environment.surface(touch.surface).hazard == Hazard::Water
    }

    /// Whether the ball touches water and has been put back for it.
    pub(super) fn touch_water(&mut self) -> bool {
        let water = self
            .contacts
            .active()
            .iter()
            .find(|touch| touch.gap <= TOUCHING && self.is_water(touch));
        water.copied().is_some_and(|touch| {
            let approach_speed = max(-touch.normal_velocity(self.body.twist.velocity), 0.0);
            self.penalise(Event { approach_speed, ..self.event_at(EventKind::Water, &touch) })
        })
    }

    /// Raises a hazard's event, once a stroke, and says whether the ball has been put back.
    fn penalise(&mut self, event: Event) -> bool {
        if !std::mem::replace(&mut self.body.penalised, true) {
            self.trace.events.push(event);
        }
        if !self.view.environment.settings.put_back {
            return false;
        }
        (self.body.position, self.body.penalised) = (self.body.home, false);
        self.body.restart(Twist::STILL);
        self.body.freeze();
        self.stand_still();
        self.body.lie = self.contacts.lie().map(|touch| touch.surface);
        true
    }

    /// Follows a plan in which the ball does not move on its supports.
    #[inline(never)]
    pub(super) fn rest_on(&mut self, main: usize, plan: Plan) {
        let riding = self.contacts.supporting().any(ContactPoint::moves);
        if !riding {
            self.body.twist = plan.end;
        }
        if self.announce_rest(Some(self.contacts.all[main])) {
            self.follow(&plan);
            self.body.asleep |= !riding && self.left() <= INSTANT;
        }
    }

    /// Stops a ball that cannot get anywhere.
    pub(super) fn rest_here(&mut self) {
        self.body.set_velocity(Twist::STILL);
        self.gather();
        let lie = self.contacts.lie().copied();
        self.body.lie = lie.map(|touch| touch.surface);
        if self.announce_rest(lie) {
            self.body.freeze();
            self.stand_still();
        }
    }

    /// Raises the event for a ball that has come to rest, and says whether it is still there.
    fn announce_rest(&mut self, lie: Option<ContactPoint>) -> bool {
        let was_resting =
            std::mem::replace(&mut self.body.state, MotionState::Resting) == MotionState::Resting;
        self.body.memory.sleep_time = 0.0;
        let only_jostled = self.body.rests_again();
        if self.hole_out(PlacedCup::holds) || was_resting || only_jostled {
            return true;
        }
        let event = |kind| lie.map_or(self.event(kind), |touch| self.event_at(kind, &touch));
        let hazard = lie.map(|touch| self.view.environment.surface(touch.surface).hazard);
        if hazard == Some(Hazard::OutOfBounds) && !self.body.penalised {
            return !self.penalise(event(EventKind::OutOfBounds));
        }
        self.trace.events.push(event(EventKind::Rest));
        true
    }

    /// Ends a tick whose work has run out. The ball loses the rest of it, and stops for good if
    /// it got nowhere from `start`.
    #[inline(never)]
    pub(super) fn stall(&mut self, start: Vec3) {
        self.gather();
        let passed = self.trace.segments.iter().map(|segment| segment.path.start);
        let nowhere = passed
            .chain([self.body.position])
            .all(|place| (place - start).norm() <= self.view.tolerance);
        if !self.give_way() && nowhere {
            self.rest_here();
        } else {
            self.stand_still();
        }
    }
}
