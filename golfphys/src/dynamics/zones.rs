//! A ball's way into and out of zones.

use super::{Body, Leg, Moment};
use crate::base::platform::Vec;
use crate::base::slots::ZoneId;
use crate::environment::Fixture;
use crate::environment::event::{Event, EventKind};
use crate::environment::zone::PlacedZone;
use crate::geometry::Path;

/// After this many crossings the segment ends, and the next one goes on with the rest.
const MOST_CROSSINGS: usize = 64;

/// The zones round one ball.
pub(super) struct Zones<'a> {
    pub moment: &'a Moment<'a>,
    pub fixtures: &'a [Fixture],
}

impl Zones<'_> {
    #[inline(always)]
    pub fn are_near(&self, body: &Body) -> bool {
        !body.zones.is_empty() || matches!(self.fixtures.last(), Some(Fixture::Zone(_)))
    }

    /// Whether a zone begins or ceases to act on a ball that follows `path`.
    #[inline(never)]
    pub fn cut(&self, body: &Body, path: &Path) -> bool {
        self.next_crossing(body, path, 0.0, PlacedZone::has_effect).is_some()
    }

    /// Raises the crossings in the first `duration` of a leg. Gives how long the leg holds, and the
    /// zone that is entered then. Only a zone with an effect cuts it short, so a mere trigger
    /// changes no bit of a stroke.
    #[inline(never)]
    pub fn cross(
        &self,
        body: &mut Body,
        leg: &Leg,
        duration: f64,
        events: &mut Vec<Event>,
    ) -> (f64, Option<ZoneId>) {
        let zones = &self.moment.view.environment.zones;
        body.zones.retain(|&mut id| zones.get(id).is_ok());
        let (path, mut time) = (Path { duration, ..leg.path }, 0.0);
        for _ in 0..MOST_CROSSINGS {
            let Some((wait, id)) = self.next_crossing(body, &path, time, |_| true) else {
                return (duration, None);
            };
            let Ok(placed) = zones.get(id) else { return (duration, None) };
            time += wait;
            let kind = toggle(body, id);
            let twist = if time > 0.0 { leg.twist_at(body.twist.spin, time) } else { body.twist };
            let motion = [path.position_at(time), twist.velocity, twist.spin];
            let event = Event::plain(kind, body.id, self.moment.now + time, motion);
            events.push(Event { zone: Some(id), zone_tag: placed.zone.tag, ..event });
            if placed.has_effect() {
                body.set_velocity(body.twist);
                return (time, Some(id).filter(|_| kind == EventKind::ZoneEnter));
            }
        }
        (time, None)
    }

    /// How long after `from` the ball next crosses the boundary of a `chosen` zone.
    fn next_crossing(
        &self,
        body: &Body,
        path: &Path,
        from: f64,
        chosen: impl Fn(&PlacedZone) -> bool,
    ) -> Option<(f64, ZoneId)> {
        let (view, inside) = (&self.moment.view, &body.zones);
        let (zones, now) = (&view.environment.zones, self.moment.now + from);
        let near = self.fixtures.iter().filter_map(|&fixture| match fixture {
            Fixture::Zone(slot) => Some(zones.id_at(slot)).filter(|id| !inside.contains(id)),
            _ => None,
        });
        let rest = path.between(from, path.duration);
        let crossing = |id: ZoneId| {
            let (placed, is_inside) =
                (zones.get(id).ok().filter(|it| chosen(it))?, inside.contains(&id));
            if !view.meets(placed.zone.group) {
                return is_inside.then_some((0.0, id));
            }
            Some((placed.crossing(now, &rest, view.radius, is_inside)?, id))
        };
        inside
            .iter()
            .copied()
            .chain(near)
            .filter_map(crossing)
            .reduce(|a, b| if b < a { b } else { a })
    }
}

/// Takes a ball into a zone or out of it, and says which.
pub(super) fn toggle(body: &mut Body, id: ZoneId) -> EventKind {
    if let Some(place) = body.zones.iter().position(|&inside| inside == id) {
        body.zones.remove(place);
        return EventKind::ZoneLeave;
    }
    body.zones.push(id);
    EventKind::ZoneEnter
}

/// Lets a zone deflect a ball that has just entered it, or take it into its pipe.
pub(super) fn enter(moment: &Moment, body: &mut Body, id: ZoneId, events: &mut Vec<Event>) {
    let (environment, before) = (moment.view.environment, body.twist);
    let Ok(placed) = environment.zones.get(id) else { return };
    let Some(entry) = placed.on_entry(moment.now, body.position, before, environment.settings.seed)
    else {
        return;
    };
    body.set_velocity(entry.twist);
    if let Some(exit) = entry.exit {
        body.restart(entry.twist);
        (body.pipe, body.lie) = (Some((moment.now + exit.delay, exit.pose.position)), None);
        let event = moment.event(body, EventKind::Portal);
        events.push(Event {
            zone: Some(id),
            zone_tag: placed.zone.tag,
            velocity_before: before.velocity,
            ..event
        });
    }
}
