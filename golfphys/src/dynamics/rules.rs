//! How a stroke ends: at rest, in a cup, in water or out of bounds. Each rule says whether the
//! ball must be put back.

use super::{Body, Moment};
use crate::base::math::{UP, Vec3, clamp, max};
use crate::base::platform::Vec;
use crate::base::slots::CupId;
use crate::base::tolerance::TOUCHING;
use crate::collision::{ContactPoint, View};
use crate::environment::anchor::Anchor;
use crate::environment::cup::PlacedCup;
use crate::environment::event::{Event, EventKind};
use crate::environment::{Fixture, WORLD};
use crate::limits::MAX_COORDINATE;
use crate::physics::ball::MotionState;
use crate::physics::response::Twist;
use crate::physics::surface::Hazard;

/// A ball that stops again within this share of its radius has stayed at rest.
pub(crate) const STAYING: f64 = 0.25;

/// A ball as a cup sees it.
struct Seen {
    /// In the coordinates of the cup's bore.
    centre: Vec3,
    /// Relative to the cup.
    twist: Twist,
    /// Its acceleration towards the cup's floor, in m/s².
    fall: f64,
}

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
        if matches!(self.fixtures.first(), Some(Fixture::Cup(_)))
            || !view.derived.carried_cups.is_empty()
        {
            self.check_cups();
        }
        view.derived.is_lost(view.environment, self.body.position, now) && self.fall_off()
    }

    #[inline(never)]
    fn check_cups(&mut self) {
        let (law, radius) = (&self.moment.forces.law, self.moment.view.radius);
        self.hole_out(|cup, seen| {
            seen.fall > 0.0 && cup.traps(seen.centre, radius, law.energy(seen.twist) / seen.fall)
        });
    }

    /// Holes the ball if a cup passes the `test`, and gives that cup.
    fn hole_out(&mut self, test: impl Fn(&PlacedCup, &Seen) -> bool) -> Option<CupId> {
        let View { environment, derived, .. } = self.moment.view;
        let fixed = self.fixtures.iter().filter_map(|&fixture| match fixture {
            Fixture::Cup(slot) => Some(slot),
            _ => None,
        });
        let passes = |&slot: &u32| {
            let cup = &environment.cups[slot];
            self.seen_from(cup).is_some_and(|seen| test(cup, &seen))
        };
        let slot = fixed.chain(derived.carried_cups.iter().copied()).find(passes);
        let cup = slot.map(|slot| environment.cups.id_at(slot));
        if cup.is_some() && self.body.holed_at.is_none() {
            self.body.holed_at = Some(self.moment.now);
            self.events.push(Event { cup, ..self.moment.event(self.body, EventKind::Holed) });
        }
        cup
    }

    /// `None` if the ball passes through the cup's obstacle.
    fn seen_from(&self, placed: &PlacedCup) -> Option<Seen> {
        let (Moment { view, now, weight, .. }, Body { position, twist, .. }) =
            (self.moment, &*self.body);
        let Some(id) = placed.cup.obstacle else {
            return Some(Seen { centre: *position, twist: *twist, fall: -weight.y });
        };
        let carrier =
            view.environment.obstacles.get(id).ok().filter(|it| view.meets(it.obstacle.group))?;
        let frame = carrier.frame_at(*now);
        let up = placed.carried_by(frame.pose).orientation * UP;
        Some(Seen {
            centre: placed.mount.to_world(frame.pose.to_local(*position)),
            twist: *twist - Twist { velocity: frame.velocity_at(*position), spin: frame.spin },
            fall: (frame.acceleration_at(position - frame.pose.position) - weight).dot(&up),
        })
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
        if !core::mem::replace(&mut self.body.penalised, true) {
            self.events.push(event);
        }
        self.moment.view.environment.settings.put_back
    }

    /// For a ball that rests on its `lie`.
    #[inline(never)]
    pub fn rest(&mut self, lie: Option<&ContactPoint>) -> bool {
        let (moment, memory) = (self.moment, &mut self.body.memory);
        let has_stayed =
            core::mem::replace(&mut memory.announced, STAYING * moment.view.radius) > 0.0;
        self.body.state = MotionState::Resting;
        let (environment, radius) = (moment.view.environment, moment.view.radius);
        let cup = self.hole_out(|cup, seen| cup.holds(seen.centre, radius));
        let carrier = cup.and_then(|cup| environment.cups.get(cup).ok()?.cup.obstacle);
        self.body.seat =
            carrier.and_then(|id| Anchor::new(environment, id, self.body.position, moment.now));
        let is_holed = self.body.holed_at.is_some();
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
