//! A ball's way into and out of trigger zones.

use super::{Plan, Stepper};
use crate::base::slots::ZoneId;
use crate::environment::Fixture;
use crate::environment::event::{Event, EventKind};

/// After this many crossings the segment ends, and the next one goes on with the rest.
const MOST_CROSSINGS: usize = 64;

impl Stepper<'_> {
    /// The drag of the zones that the ball is in, in 1/m.
    #[inline(always)]
    pub(super) fn zone_drag(&self) -> f64 {
        let zones = &self.view.environment.zones;
        self.body
            .zones
            .iter()
            .fold(0.0, |sum, &id| sum + zones.get(id).map_or(0.0, |it| it.zone.drag))
    }

    /// Raises the crossings in the first `duration` of a plan, and gives how long the plan holds.
    /// Only a zone with drag cuts it short, so a mere trigger changes no bit of a stroke.
    #[inline(never)]
    pub(super) fn cross_zones(&mut self, plan: &Plan, duration: f64) -> f64 {
        let zones = &self.view.environment.zones;
        self.body.zones.retain(|&mut id| zones.get(id).is_ok());
        let mut time = 0.0;
        for _ in 0..MOST_CROSSINGS {
            let Some((wait, id)) = self.next_crossing(plan, time, duration) else {
                return duration;
            };
            let Ok(zone) = zones.get(id).map(|it| &it.zone) else { return duration };
            time += wait;
            let kind = if let Some(place) = self.body.zones.iter().position(|&inside| inside == id)
            {
                self.body.zones.remove(place);
                EventKind::ZoneLeave
            } else {
                self.body.zones.push(id);
                EventKind::ZoneEnter
            };
            let twist = if time > 0.0 {
                plan.twist_at(self.body.twist.spin, time)
            } else {
                self.body.twist
            };
            let motion = [plan.path.position_at(time), twist.velocity, twist.spin];
            let event = Event::plain(kind, self.body.id, self.now() + time, motion);
            self.trace.events.push(Event { zone: Some(id), zone_tag: zone.tag, ..event });
            if zone.drag > 0.0 && plan.path.velocity != crate::base::math::ZERO {
                self.body.set_velocity(self.body.twist);
                break;
            }
        }
        time
    }

    /// How long after `from` the ball next crosses a zone's boundary, if it does before `to`.
    fn next_crossing(&self, plan: &Plan, from: f64, to: f64) -> Option<(f64, ZoneId)> {
        let (zones, inside) = (&self.view.environment.zones, &self.body.zones);
        let near = self.nearby.fixtures.iter().filter_map(|&fixture| match fixture {
            Fixture::Zone(slot) => Some(zones.id_at(slot)).filter(|id| !inside.contains(id)),
            _ => None,
        });
        let rest = plan.path.between(from, to);
        (inside.iter().copied().chain(near))
            .filter_map(|id| {
                Some((
                    zones.get(id).ok()?.crossing(
                        self.now() + from,
                        &rest,
                        self.view.radius,
                        inside.contains(&id),
                    )?,
                    id,
                ))
            })
            .reduce(|a, b| if b < a { b } else { a })
    }
}
