//! One ball on its way through an interval, and what every kind of segment does with it.

use super::rules::Rules;
use super::segment::{play_segment, slide};
use super::walk::walk;
use super::zones::{self, Zones};
use super::{Body, Forces, Interval, Leg, Moment, SLEEP_SPEED, Segment, Trace};
use crate::base::math::{Vec3, max, min, spun};
use crate::base::slots::ZoneId;
use crate::base::tolerance::INSTANT;
use crate::collision::{Contacts, Nearby, Range, View, encloses};
use crate::environment::anchor::Anchor;
use crate::geometry::{Bounds, Path};
use crate::physics::ball::MotionState;
use crate::physics::response::Twist;

/// The most segments in an interval before the ball slides.
const SEGMENT_BUDGET: f64 = 12.0;
/// The further ones for each second of its length.
const SEGMENT_RATE: f64 = 4_800.0;
/// A walk counts as this share of a segment, which is about what it costs.
const WALK_COST: f64 = 0.125;

pub(super) struct Stepper<'a> {
    pub view: View<'a>,
    pub forces: &'a Forces,
    pub body: &'a mut Body,
    pub nearby: &'a mut Nearby,
    pub trace: &'a mut Trace,
    pub contacts: &'a mut Contacts,
    pub interval: &'a Interval,
    /// In seconds into the tick.
    pub elapsed: f64,
}

impl<'a> Stepper<'a> {
    #[inline(always)]
    pub fn play(&mut self) {
        let mut budget = SEGMENT_BUDGET + SEGMENT_RATE * self.left();
        while self.left() > INSTANT && !self.body.asleep {
            if budget > 0.0 && self.body.memory.walking && self.body.ignored.is_empty() {
                if walk(self).is_some() {
                    budget -= WALK_COST;
                    continue;
                }
            } else if budget > 0.0 && self.body.state == MotionState::Flying && self.fly_clear() {
                budget -= 1.0;
                continue;
            }
            self.play_any(budget > 0.0);
            budget -= 1.0;
        }
    }

    #[inline(never)]
    fn play_any(&mut self, exactly: bool) {
        self.body.memory.walking = false;
        if let Some((until, exit)) = self.body.pipe {
            return self.pass_pipe(until, exit);
        }
        if let Some(seat) = self.body.seat {
            return self.ride_with(seat);
        }
        if exactly {
            self.release();
            play_segment(self);
        } else {
            slide(self);
        }
    }

    /// Stops passing through the obstacles that the ball is clear of.
    pub fn release(&mut self) {
        let (view, position, now) = (self.view, self.body.position, self.now());
        self.body.ignored.retain(|&mut id| encloses(&view, id, position, now));
    }

    #[inline(always)]
    pub fn now(&self) -> f64 {
        self.interval.start + self.elapsed
    }

    /// The rest of the interval.
    #[inline(always)]
    pub fn left(&self) -> f64 {
        self.interval.length - self.elapsed
    }

    pub fn has_ended_tick(&self) -> bool {
        self.interval.is_last && self.left() <= INSTANT
    }

    #[inline(always)]
    pub fn moment(&self) -> Moment<'a> {
        if self.body.zones.is_empty() {
            return Moment::plain(self.view, self.forces, self.now());
        }
        Moment::new(self.view, self.forces, self.body, self.now())
    }

    /// Whether a clearing can show that a segment has nothing to attend to.
    #[inline(always)]
    pub fn takes_short_cuts(&self) -> bool {
        #[cfg(test)]
        if self.view.environment.exhaustive {
            return false;
        }
        self.body.zones.is_empty() && self.body.ignored.is_empty() && self.body.pipe.is_none()
    }

    /// A segment in open air. If it cannot show that nothing comes near, it has changed nothing.
    #[inline(never)]
    fn fly_clear(&mut self) -> bool {
        if !self.takes_short_cuts() {
            return false;
        }
        let (moment, mut history) =
            (Moment::plain(self.view, self.forces, self.now()), self.body.history);
        let leg = Leg::flight(&moment, self.body, &mut history, self.left());
        let is_clear =
            self.nearby.stays_in_air(&moment.view, &leg.path, leg.end_position, moment.now);
        if is_clear {
            self.body.history = history;
            self.arrive_in_air(&leg, &leg);
        }
        is_clear
    }

    /// Takes the ball along a `part` of a `flight`.
    #[inline(always)]
    pub fn arrive_in_air(&mut self, part: &Leg, flight: &Leg) {
        self.arrive(part, flight.path.velocity);
        let memory = &mut self.body.memory;
        // The path's own acceleration depends on the integrator.
        memory.acceleration =
            (flight.end.velocity - flight.path.velocity) * (1.0 / flight.path.duration);
        memory.supports.clear();
        self.body.lie = None;
    }

    pub fn gather(&mut self, range: Range) {
        let (velocity, acceleration) = (self.body.twist.velocity, self.body.memory.acceleration);
        let heading = Path { start: self.body.position, velocity, acceleration, duration: 0.0 };
        let now = self.now();
        self.contacts.gather(&self.view, self.nearby, &self.body.ignored, (&heading, now), range);
    }

    /// Takes the ball along `leg`. `relative` is its velocity over its support.
    #[inline(always)]
    pub fn arrive(&mut self, leg: &Leg, relative: Vec3) {
        let (body, Leg { path, end, state, .. }) = (&mut *self.body, *leg);
        let (Twist { velocity, spin }, orientation, duration) =
            (body.twist, body.orientation, path.duration);
        self.trace.segments.push(Segment {
            from: self.elapsed,
            path,
            velocity,
            spin,
            orientation,
            end,
            state,
        });
        body.orientation = spun(orientation, (spin + end.spin) * (0.5 * duration));
        (body.position, body.twist, body.state) = (leg.end_position, end, state);
        self.elapsed += duration;

        let memory = &mut body.memory;
        memory.acceleration = path.acceleration;
        if memory.hold + memory.announced + memory.slow_time > 0.0 {
            memory.hold = max(memory.hold - leg.drain[0] * duration, 0.0);
            memory.grip = if memory.hold > 0.0 {
                max(memory.grip - leg.drain[1] * duration, 0.0)
            } else {
                0.0
            };
            if memory.announced > 0.0 {
                // What slips away under a ball has not moved it.
                let speed = min(relative.norm(), path.velocity.norm());
                memory.announced = max(memory.announced - speed * duration, 0.0);
            }
            if self.forces.law.speed(end) >= SLEEP_SPEED {
                memory.slow_time = 0.0;
            }
        }
    }

    /// See [`Zones::cross`].
    #[inline(always)]
    pub fn cross_zones(
        &mut self,
        moment: &Moment,
        leg: &Leg,
        duration: f64,
    ) -> (f64, Option<ZoneId>) {
        let zones = Zones { moment, fixtures: &self.nearby.fixtures };
        if !zones.are_near(self.body) {
            return (duration, None);
        }
        let known = self.trace.events.len();
        let (duration, entered) = zones.cross(self.body, leg, duration, &mut self.trace.events);
        // Rounding must not put a crossing after what follows from it.
        let end = self.interval.start + (self.elapsed + duration);
        self.trace.events[known..].iter_mut().for_each(|event| event.time = min(event.time, end));
        (duration, entered)
    }

    /// Applies the rules, and what the zone that has been `entered` does at once.
    pub fn end_segment(&mut self, entered: Option<ZoneId>) {
        let moment = &self.moment();
        if let Some(id) = entered {
            zones::enter(moment, self.body, id, &mut self.trace.events);
            if self.body.pipe.is_some() {
                return self.trace.note_jump(self.elapsed);
            }
        }
        self.judge(moment, |rules| rules.after_move());
    }

    /// Follows a leg that needs no sweep over ground that moves at `carried`, and spends all of its
    /// time.
    pub fn drift(&mut self, moment: &Moment, leg: &Leg, carried: Vec3) {
        let (end, times) =
            (self.elapsed + leg.path.duration, [moment.now, moment.now + leg.path.duration]);
        self.nearby.cover(&self.view, &leg.path, &leg.path.bounds(), times);
        let (duration, entered) = self.cross_zones(moment, leg, leg.path.duration);
        if duration > 0.0 {
            self.arrive(
                &Leg { end: leg.end, ..leg.cut(self.body.twist.spin, duration) },
                leg.path.velocity - carried,
            );
        }
        self.end_segment(entered);
        self.wait(end - self.elapsed);
    }

    /// Applies a rule now, and says whether the ball has been put back by it.
    #[inline(always)]
    pub fn judge(&mut self, moment: &Moment, rule: impl FnOnce(&mut Rules) -> bool) -> bool {
        let (moment, fixtures) = (&Moment { now: self.now(), ..*moment }, &self.nearby.fixtures);
        let goes_back =
            rule(&mut Rules { moment, body: self.body, fixtures, events: &mut self.trace.events });
        if goes_back {
            self.put_back();
        }
        goes_back
    }

    pub fn touches_water(&mut self, moment: &Moment) -> bool {
        let contacts = core::mem::take(self.contacts);
        let goes_back = self.judge(moment, |rules| rules.touch_water(contacts.active()));
        *self.contacts = contacts;
        goes_back
    }

    #[inline(never)]
    fn put_back(&mut self) {
        self.trace.note_jump(self.elapsed);
        self.body.restart(Twist::STILL);
        self.body.freeze();
        self.body.penalised = false;
        self.body.memory.announced = super::STAYING * self.view.radius;
        self.appear_at(self.body.home_at(self.view.environment, self.now()));
        self.gather(Range::Hop);
        self.body.lie = self.contacts.lie().map(|contact| contact.surface);
        let Some(anchor) = self.body.home_anchor else { return self.wait(self.left()) };
        // A lift that has dipped into the water costs one penalty, and not one a tick.
        let moment = self.moment();
        self.body.penalised = self.contacts.active().iter().any(|it| moment.is_water(it.surface));
        self.ride_with(anchor);
    }

    /// Spends the rest of the interval fixed to an obstacle, and sleeps if that has stopped for good.
    fn ride_with(&mut self, anchor: Anchor) {
        let (environment, now, duration) = (self.view.environment, self.now(), self.left());
        let Some((end_position, frame)) = anchor.at(environment, now + duration) else {
            self.body.freeze();
            return self.wait(duration);
        };
        let end = Twist { velocity: frame.velocity_at(end_position), spin: frame.spin };
        let end = if self.forces.law.spins { end } else { Twist { spin: Vec3::zeros(), ..end } };
        self.body.set_velocity(end);
        if duration > INSTANT {
            let velocity = (end_position - self.body.position) / duration;
            let path = Path { velocity, ..Path::still(self.body.position, duration) };
            self.arrive(
                &Leg { end_position, ..Leg::along(path, end, MotionState::Resting) },
                Vec3::zeros(),
            );
        }
        self.body.asleep = !anchor.moves_after(environment, now);
    }

    /// Stops the ball where it is, at the end of a tick.
    pub fn fall_asleep(&mut self) {
        self.body.set_velocity(Twist::STILL);
        self.gather(Range::Hop);
        let lie = self.contacts.lie().copied();
        self.body.lie = lie.map(|contact| contact.surface);
        if !self.judge(&self.moment(), |rules| rules.rest(lie.as_ref())) && self.body.seat.is_none()
        {
            self.body.freeze();
        }
    }

    fn pass_pipe(&mut self, until: f64, exit: Vec3) {
        let delay = until - self.now();
        let is_due = delay <= self.left();
        self.wait(min(delay, self.left()));
        if is_due {
            self.body.pipe = None;
            self.trace.note_jump(self.elapsed);
            self.appear_at(exit);
        }
    }

    /// Moves the ball at once. It enters the zones that are there, but no pipe takes it again.
    fn appear_at(&mut self, position: Vec3) {
        (self.body.position, self.body.passing) = (position, true);
        let (moment, leg) =
            (&self.moment(), Leg::steady(position, Twist::STILL, self.body.state, 0.0));
        self.nearby.cover(&self.view, &leg.path, &Bounds::at(position), [moment.now; 2]);
        for _ in 0..self.body.zones.len() + self.nearby.fixtures.len() {
            let known = self.trace.events.len();
            self.cross_zones(moment, &leg, 0.0);
            if self.trace.events.len() == known {
                break;
            }
        }
    }

    /// Spends a `duration` where the ball is, and keeps its motion for later.
    fn wait(&mut self, duration: f64) {
        if duration > INSTANT {
            let twist = core::mem::take(&mut self.body.twist);
            self.arrive(
                &Leg::steady(self.body.position, Twist::STILL, self.body.state, duration),
                Vec3::zeros(),
            );
            self.body.twist = twist;
        }
    }
}
