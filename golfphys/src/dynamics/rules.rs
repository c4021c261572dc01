//! How a stroke ends: at rest, in a cup, in water or out of bounds. Each rule says whether the
//! ball must be put back.

use super::{Body, Moment};
use crate::base::math::{Vec3, clamp, max};
use crate::base::tolerance::TOUCHING;
use crate::collision::ContactPoint;
use crate::environment::cup::PlacedCup;
use crate::environment::event::{Event, EventKind};
use crate::environment::{Fixture, WORLD};
use crate::limits::MAX_COORDINATE;
use crate::physics::ball::MotionState;
use crate::physics::surface::Hazard;

/// A ball that stops again within this share of its radius has stayed at rest.
pub(crate) const STAYING: f64 = 0.25;

pub(super) struct Rules<'a> {
    pub moment: &'a Moment<'a>,
    pub body: &'a mut Body,
    pub fixtures: &'a [Fixture],
    pub events: &'a mut Vec<Event>,
}

impl Rules<'_> {
    /// For a ball that has moved.
    #[inline(always)]
    pub fn after_move(&mut self) -> bool {
        let Moment { view, now, .. } = *self.moment;
        if matches!(self.fixtures.first(), Some(Fixture::Cup(_))) {
            self.check_cups();
        }
        view.derived.is_lost(view.environment, self.body.position, now) && self.fall_off()
    }

    #[inline(never)]
    fn check_cups(&mut self) {
        if self.moment.weight.y < 0.0 {
            let climb = self.moment.forces.law.energy(self.body.twist) / -self.moment.weight.y;
            self.hole_out(|cup, centre, radius| cup.traps(centre, radius, climb));
        }
    }

    /// Holes the ball if a cup passes the `test`, and says whether it is holed.
    fn hole_out(&mut self, test: impl Fn(&PlacedCup, Vec3, f64) -> bool) -> bool {
        let (cups, radius) = (&self.moment.view.environment.cups, self.moment.view.radius);
        let cup = self.fixtures.iter().find_map(|&fixture| match fixture {
            Fixture::Cup(slot) if test(&cups[slot], self.body.position, radius) => {
                Some(cups.id_at(slot))
            }
            _ => None,
        });
        if cup.is_some() && self.body.holed_at.is_none() {
            self.body.holed_at = Some(self.moment.now);
            self.events.push(Event { cup, ..self.moment.event(self.body, EventKind::Holed) });
        }
        self.body.holed_at.is_some()
    }

    #[inline(never)]
    fn fall_off(&mut self) -> bool {
        let goes_back = self.penalise(self.moment.event(self.body, EventKind::OutOfBounds));
        if !goes_back && !WORLD.holds(&self.body.position) {
            self.body.position =
                self.body.position.map(|x| clamp(x, -MAX_COORDINATE, MAX_COORDINATE));
            self.body.freeze();
        }
        goes_back
    }

    /// For a ball that has these `contacts`.
    pub fn touch_water(&mut self, contacts: &[ContactPoint]) -> bool {
        let water =
            contacts.iter().find(|it| it.gap <= TOUCHING && self.moment.is_water(it.surface));
        water.is_some_and(|contact| {
            let approach_speed = max(-contact.normal_velocity(self.body.twist.velocity), 0.0);
            let event = self.moment.event_at(self.body, EventKind::Water, contact);
            self.penalise(Event { approach_speed, ..event })
        })
    }

    /// Raises a hazard's event, once a stroke.
    fn penalise(&mut self, event: Event) -> bool {
        if !std::mem::replace(&mut self.body.penalised, true) {
            self.events.push(event);
        }
        self.moment.view.environment.settings.put_back
    }

    /// For a ball that rests on its `lie`.
    #[inline(never)]
    pub fn rest(&mut self, lie: Option<&ContactPoint>) -> bool {
        let (moment, memory) = (self.moment, &mut self.body.memory);
        let has_stayed =
            std::mem::replace(&mut memory.announced, STAYING * moment.view.radius) > 0.0;
        self.body.state = MotionState::Resting;
        let is_holed = self.hole_out(PlacedCup::holds);
        let event = |kind| {
            lie.map_or(moment.event(self.body, kind), |it| moment.event_at(self.body, kind, it))
        };
        let hazard = lie.map(|contact| moment.surface(contact.surface).hazard);
        if is_holed || has_stayed {
            return false;
        }
        if hazard == Some(Hazard::OutOfBounds) && !self.body.penalised {
            return self.penalise(event(EventKind::OutOfBounds));
        }
        self.events.push(event(EventKind::Rest));
        false
    }
}
