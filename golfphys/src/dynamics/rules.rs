//! How a stroke ends: at rest, in a cup, in water or out of bounds. A rule that gives true has put
//! the ball back or stopped it, and has given it its next arc.

use super::arc::SpinCurve;
use super::{BallStep, NextStep};
use crate::base::constants::{REST_EVENT_DISTANCE, SHORTEST_STEP, TOUCHING};
use crate::base::math::{UP, Vec3, ZERO, clamp, max, min};
use crate::base::pose::Pose;
use crate::base::slots::{CupId, Id};
use crate::collision::Range;
use crate::environment::WORLD;
use crate::environment::anchor::Anchor;
use crate::environment::cup::PlacedCup;
use crate::environment::event::{Event, EventKind};
use crate::environment::frame::Frame;
use crate::geometry::{Bounds, Curve};
use crate::limits::MAX_COORDINATE;
use crate::physics::ball::MotionState;
use crate::physics::response::Twist;
use crate::physics::surface::Hazard;

/// A ball as a cup sees it.
struct InCup {
    /// In the coordinates of the cup's bore.
    centre: Vec3,
    /// Relative to the cup.
    twist: Twist,
    /// Its acceleration towards the cup's floor, in m/s².
    fall: f64,
}

impl BallStep<'_> {
    /// The rules for a ball that has moved.
    #[inline(always)]
    pub(super) fn apply_rules(&mut self) -> bool {
        self.hole_if_trapped();
        let (environment, position) = (self.context.view.environment, &self.ball.position);
        !environment.derived.in_play.holds(position)
            && !environment.in_play_at(self.context.now).holds(position)
            && self.fall_off()
    }

    /// Holes a ball that is below a cup's rim without the energy to leave.
    #[inline(always)]
    pub(super) fn hole_if_trapped(&mut self) {
        let (law, radius) = (self.context.law(), self.context.view.radius);
        if self.ball.holed_at.is_none() && self.context.view.environment.cups.len() > 0 {
            self.hole_out(&|cup, ball| {
                ball.fall > 0.0
                    && cup.traps(ball.centre, radius, law.energy(ball.twist) / ball.fall)
            });
        }
    }

    /// Holes a ball that has stopped, if it lies in a cup, and gives that cup.
    pub(super) fn hole_if_held(&mut self) -> Option<CupId> {
        let radius = self.context.view.radius;
        self.hole_out(&|cup, ball| cup.holds(ball.centre, radius))
    }

    /// Holes the ball if a cup passes the `test`, and gives that cup.
    #[inline(never)]
    fn hole_out(&mut self, test: &dyn Fn(&PlacedCup, &InCup) -> bool) -> Option<CupId> {
        let (view, here) =
            (&self.context.view, Bounds::at(self.ball.position).widened(self.context.view.radius));
        let environment = view.environment;
        let passes =
            |slot: &u32| test(&environment.cups[*slot], &self.seen_from(&environment.cups[*slot]));
        let mut slot = environment.index.cups.overlapping(here).filter(passes).min();
        environment.index.each_obstacle_in(here, |obstacle| {
            let placed = &environment.obstacles[obstacle];
            if view.meets(placed.obstacle.group) {
                slot = slot.into_iter().chain(placed.cups.iter().copied().filter(passes)).min();
            }
        });
        let cup = slot.map(|slot| environment.cups.id_at(slot));
        if cup.is_some() && self.ball.holed_at.is_none() {
            self.ball.holed_at = Some(self.context.now);
            self.events.push(Event { cup, ..self.context.event(self.ball, EventKind::Holed) });
        }
        cup
    }

    fn seen_from(&self, placed: &PlacedCup) -> InCup {
        let (obstacles, position) = (&self.context.view.environment.obstacles, self.ball.position);
        let carried =
            placed.cup.obstacle.map(|id| obstacles[id.index()].frame_at(self.context.now));
        let frame = carried.unwrap_or(Frame::fixed(Pose::at(ZERO)));
        let up = placed.carried_by(frame.pose).orientation * UP;
        InCup {
            centre: placed.mount.to_world(frame.pose.to_local(position)),
            twist: self.ball.twist
                - Twist { velocity: frame.velocity_at(position), spin: frame.spin },
            fall: (frame.acceleration_at(position - frame.pose.position) - self.context.weight)
                .dot(&up),
        }
    }

    #[inline(never)]
    fn fall_off(&mut self) -> bool {
        if self.penalise(self.context.event(self.ball, EventKind::OutOfBounds)) {
            return true;
        }
        let has_left_the_world = !WORLD.holds(&self.ball.position);
        if has_left_the_world {
            self.ball.position =
                self.ball.position.map(|x| clamp(x, -MAX_COORDINATE, MAX_COORDINATE));
            self.ball.fall_asleep(self.context.tick.start);
        }
        has_left_the_world
    }

    /// The rule for water, for a ball whose contacts have been gathered.
    #[inline(always)]
    pub(super) fn touch_water(&mut self) -> bool {
        let (context, ball) = (&self.context, &*self.ball);
        let water =
            self.contacts.active().iter().find(|it| {
                it.gap <= TOUCHING && context.surface(it.surface).hazard == Hazard::Water
            });
        let Some(contact) = water else { return false };
        let approach_speed = max(-contact.normal_velocity(ball.twist.velocity), 0.0);
        self.penalise(Event { approach_speed, ..context.event_at(ball, EventKind::Water, contact) })
    }

    /// Raises a hazard's event, once a stroke, and puts the ball back if the world does that.
    fn penalise(&mut self, event: Event) -> bool {
        if !core::mem::replace(&mut self.ball.penalised, true) {
            self.events.push(event);
        }
        let puts_back = self.context.view.environment.settings.put_back;
        if puts_back {
            self.put_back();
        }
        puts_back
    }

    /// The rules for a ball that rests on the contact at `lie`, if on any.
    #[inline(never)]
    pub(super) fn rest(&mut self, lie: Option<usize>) -> bool {
        let (context, radius) = (self.context, self.context.view.radius);
        let has_stayed =
            core::mem::replace(&mut self.ball.rest_event_distance, REST_EVENT_DISTANCE * radius)
                > 0.0;
        self.ball.state = MotionState::Resting;
        let environment = context.view.environment;
        let cup = self.hole_if_held();
        let carrier = cup.and_then(|cup| environment.cups.get(cup).ok()?.cup.obstacle);
        self.ball.cup_anchor =
            carrier.and_then(|id| Anchor::new(environment, id, self.ball.position, context.now));
        if self.ball.holed_at.is_some() || has_stayed {
            return self.ride_in_cup();
        }
        let (lie, ball) = (lie.map(|index| &self.contacts.active()[index]), &*self.ball);
        let event =
            |kind| lie.map_or(context.event(ball, kind), |it| context.event_at(ball, kind, it));
        if lie.is_some_and(|it| context.surface(it.surface).hazard == Hazard::OutOfBounds)
            && !ball.penalised
        {
            return self.penalise(event(EventKind::OutOfBounds));
        }
        self.events.push(event(EventKind::Rest));
        false
    }

    #[inline(never)]
    fn put_back(&mut self) {
        let (environment, now) = (self.context.view.environment, self.context.now);
        self.ball.restart(Twist::STILL);
        (self.ball.penalised, self.ball.solid_since) = (false, None);
        (self.ball.state, self.ball.rest_event_distance) =
            (MotionState::Resting, REST_EVENT_DISTANCE * self.context.view.radius);
        self.appear_at(self.ball.home_at(environment, now));
        self.gather(Range::Hop);
        self.ball.lie = self.contacts.lie().map(|contact| contact.surface);
        let Some(anchor) = self.ball.home_anchor else {
            return self.ball.fall_asleep(self.context.tick.start);
        };
        // A lift that has dipped into the water costs one penalty, and not one a tick.
        self.ball.penalised = self
            .contacts
            .active()
            .iter()
            .any(|it| self.context.surface(it.surface).hazard == Hazard::Water);
        self.ride_with(anchor);
    }

    /// Carries a ball that rests in an obstacle's cup.
    #[inline(always)]
    pub(super) fn ride_in_cup(&mut self) -> bool {
        self.ball.cup_anchor.map(|seat| self.ride_with(seat)).is_some()
    }

    /// Spends the rest of the tick fixed to an obstacle, or sleeps if that has stopped for good.
    #[inline(never)]
    fn ride_with(&mut self, anchor: Anchor) {
        let (environment, now, tick) =
            (self.context.view.environment, self.context.now, self.context.tick);
        if let Some((position, _)) = anchor.at(environment, now) {
            self.ball.position = position;
        }
        let end = anchor.at(environment, tick.end).filter(|_| anchor.moves_after(environment, now));
        let Some((position, frame)) = end else { return self.ball.fall_asleep(tick.start) };
        let (duration, spin) =
            (tick.end - now, if self.context.law().spins { frame.spin } else { ZERO });
        let velocity = frame.velocity_at(position);
        // The parabola through both ends that has the carrier's velocity at the later one.
        let mean = if duration > SHORTEST_STEP {
            (position - self.ball.position) / duration
        } else {
            velocity
        };
        let gain = (velocity - mean) * (2.0 * min(1.0 / duration, 1.0 / SHORTEST_STEP));
        let path = Curve::parabola(self.ball.position, velocity - gain * duration, gain, duration);
        self.ball.set_twist(Twist { velocity, spin });
        (self.ball.position, self.ball.state, self.ball.next_step) =
            (position, MotionState::Resting, NextStep::Contacts);
        self.begin_arc(path, SpinCurve([spin, ZERO, ZERO, ZERO]), tick.end);
    }
}
