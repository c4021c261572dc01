//! Balls that come to rest on each other, as in a bowl or at the foot of a slope.

use super::ball_set::BallSet;
use crate::collision::Contacts;
use crate::dynamics::{Interval, STAYING};
use crate::environment::Environment;
use crate::environment::settings::WorldSettings;
use crate::geometry::Bounds;

impl BallSet {
    /// Puts to sleep the balls that have pressed on others for a while and got nowhere.
    pub(super) fn rest_the_leaning(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: Interval,
    ) {
        for place in 0..self.busy.len() {
            let slot = self.busy[place];
            let body = &self.balls[slot].mover.body;
            if body.asleep || !body.has_got_nowhere(interval.start) {
                continue;
            }
            let neighbours = self.neighbours(slot, &environment.settings);
            if neighbours > 0 {
                let mover = &mut self.balls[slot].mover;
                mover.rest(environment, contacts, &Interval { from: interval.length, ..interval });
                if let Some(lean) = &mut mover.body.lean {
                    lean.neighbours = neighbours;
                    self.leaning.push(slot);
                }
            }
        }
    }

    /// Wakes the balls that slept on others, if one of those has gone.
    #[inline(never)]
    pub(super) fn wake_the_unsupported(&mut self, settings: &WorldSettings) {
        for place in (0..self.leaning.len()).rev() {
            let slot = self.leaning[place];
            let before = self.balls[slot].mover.body.lean.map_or(0, |lean| lean.neighbours);
            if before > 0 && self.neighbours(slot, settings) >= before {
                continue;
            }
            self.leaning.swap_remove(place);
            if before > 0 {
                self.balls[slot].mover.body.lean = None;
                self.wake(slot);
            }
        }
    }

    /// How many balls touch this one, or nearly.
    fn neighbours(&self, slot: u32, settings: &WorldSettings) -> u32 {
        let body = &self.balls[slot].mover.body;
        let touches = |&other: &u32| {
            let (entry, radius) = (&self.balls[other], body.properties.radius);
            let reach = (radius + entry.mover.body.properties.radius) * (1.0 + STAYING);
            other != slot
                && entry.collides(settings)
                && (entry.mover.body.position - body.position).norm() <= reach
        };
        self.tree
            .overlapping(Bounds::at(body.position).widened(body.girth()))
            .filter(touches)
            .count() as u32
    }
}
