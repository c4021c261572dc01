//! A ball's way into zones and out of them, and through pipes.

use super::arc::SpinCurve;
use super::{BallStep, NextStep};
use crate::base::math::{Vec3, max};
use crate::base::slots::ZoneId;
use crate::environment::event::{Event, EventKind};
use crate::geometry::Curve;
use crate::physics::response::Twist;

impl BallStep<'_> {
    /// Sets the ball's next crossing on its arc, from the world's time `from` on.
    #[inline(always)]
    pub fn find_zone_crossing(&mut self, from: f64) {
        let is_near_none =
            self.context.view.environment.index.zones.is_empty() && self.ball.zones.is_empty();
        self.ball.zone_crossing = None;
        if !(is_near_none || self.ball.is_asleep() || self.ball.pipe.is_some()) {
            self.ball.zone_crossing = self
                .first_zone_crossing(&self.ball.arc.path_between(from, self.ball.arc.end), from);
        }
    }

    /// When a ball that sets out on `path` at `time` first enters or leaves a zone.
    #[inline(never)]
    pub(super) fn first_zone_crossing(&mut self, path: &Curve, time: f64) -> Option<(f64, ZoneId)> {
        let (view, inside) = (&self.context.view, &mut self.ball.zones);
        let zones = &view.environment.zones;
        inside.retain(|&mut id| zones.get(id).is_ok());
        let near = view
            .environment
            .index
            .zones
            .overlapping(path.bounds().widened(view.contact_distance()));
        let outside = near.map(|slot| zones.id_at(slot)).filter(|id| !inside.contains(id));
        let crossing = |(id, is_inside): (ZoneId, bool)| {
            let placed = zones.get(id).ok()?;
            if !view.meets(placed.zone.group) {
                return is_inside.then_some((time, id));
            }
            Some((time + placed.crossing(time, path, view.radius, is_inside)?, id))
        };
        let all = inside.iter().map(|&id| (id, true)).chain(outside.map(|id| (id, false)));
        all.filter_map(crossing).reduce(|a, b| if b < a { b } else { a })
    }

    /// Plays the ball's next crossing. Only a zone with an effect ends the arc, so a mere trigger
    /// changes no bit of a stroke. The solver has the effect act at the end of its substep.
    pub fn cross_zone(&mut self) {
        let Some((time, id)) = self.ball.zone_crossing.take() else { return };
        let Ok(placed) = self.context.view.environment.zones.get(id) else {
            return self.find_zone_crossing(time);
        };
        let has_entered = self.toggle_zone(
            id,
            time,
            self.ball.arc.position_at(time),
            self.ball.arc.twist_at(time),
        );
        if placed.has_effect() && !self.ball.is_in_solver() {
            self.ball.end_arc_at(time);
        } else {
            self.find_zone_crossing(time);
        }
        let (ball, seed) = (&mut *self.ball, self.context.view.environment.settings.seed);
        let before = ball.twist;
        let Some(entry) = has_entered
            .then(|| placed.on_entry(ball.arc.end, ball.position, before, seed))
            .flatten()
        else {
            return;
        };
        ball.set_twist(entry.twist);
        if let Some(exit) = entry.exit {
            // Pipes that lead into each other must let time pass.
            let (until, budget_time) =
                (max(ball.arc.end + exit.delay, ball.time_of_next_arc()), ball.budget_time);
            ball.restart(entry.twist);
            ball.budget_time = budget_time;
            (ball.pipe, ball.lie, ball.zone_crossing) =
                (Some((until, exit.pose.position)), None, None);
            let event = Event::plain(
                EventKind::Portal,
                ball.id,
                ball.arc.end,
                [ball.position, ball.twist.velocity, ball.twist.spin],
            );
            self.events.push(Event {
                zone: Some(id),
                zone_tag: placed.zone.tag,
                velocity_before: before.velocity,
                ..event
            });
        }
    }

    /// Takes the ball into a zone or out of it, and says whether it is now inside.
    fn toggle_zone(&mut self, id: ZoneId, time: f64, position: Vec3, twist: Twist) -> bool {
        let place = self.ball.zones.iter().position(|&inside| inside == id);
        match place {
            Some(place) => _ = self.ball.zones.remove(place),
            None => self.ball.zones.push(id),
        }
        let kind = if place.is_some() { EventKind::ZoneLeave } else { EventKind::ZoneEnter };
        let zone_tag = self.context.view.environment.zones.get(id).map_or(0, |it| it.zone.tag);
        let event = Event::plain(kind, self.ball.id, time, [position, twist.velocity, twist.spin]);
        self.events.push(Event { zone: Some(id), zone_tag, ..event });
        place.is_none()
    }

    /// Keeps a ball in its pipe, or lets it out. Says whether it is still inside.
    #[inline(always)]
    pub(super) fn pass_pipe(&mut self) -> bool {
        let (Some((until, exit)), now) = (self.ball.pipe, self.context.now) else { return false };
        if now < until {
            self.ball.next_step = NextStep::Contacts;
            self.begin_arc(Curve::still(self.ball.position, until - now), SpinCurve::NONE, until);
            return true;
        }
        // It comes out solid, and pushes away any ball that lies there.
        (self.ball.pipe, self.ball.solid_since) = (None, Some(now));
        self.appear_at(exit);
        false
    }

    /// Moves the ball at once. It enters the zones that are there, but no pipe takes it again.
    #[inline(never)]
    pub(super) fn appear_at(&mut self, position: Vec3) {
        let (now, here) = (self.context.now, Curve::still(position, 0.0));
        self.ball.position = position;
        self.ball.begin_arc(here, SpinCurve::NONE, now, self.context.tick.start);
        for _ in 0..self.ball.zones.len() + self.context.view.environment.zones.len() {
            let Some((_, id)) = self.first_zone_crossing(&here, now) else { break };
            self.toggle_zone(id, now, position, self.ball.twist);
        }
        self.update_context();
    }
}
