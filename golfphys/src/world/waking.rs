//! Which sleeping balls a change or a motion wakes.

use super::World;
use crate::base::math::max;
use crate::base::platform::Vec;
use crate::base::slots::ObstacleId;
use crate::collision::{View, comes_near};
use crate::dynamics::Interval;
use crate::geometry::{Bounds, Path};

/// The obstacles that may wake a ball are listed for this long at a time, in s.
const WATCH_TIME: f64 = 0.5;

/// The driven obstacles that may come near a sleeping ball. It is a cache.
#[derive(Clone, Debug, Default)]
pub(super) struct Disturbers {
    slots: Vec<u32>,
    /// The time at which the list lapses. It does so at once when a ball falls asleep.
    pub until: f64,
    /// The sum of the environment's revision and that of its motions.
    revision: u64,
}

impl World {
    pub(super) fn wake_near(&mut self, bounds: Bounds) {
        self.ball_set.wake_in(bounds, |_| true);
    }

    /// Wakes the balls that a moving obstacle or zone is about to act on.
    #[inline(never)]
    pub(super) fn wake_the_disturbed(&mut self, Interval { start, length, .. }: Interval) {
        let (environment, ball_set) = (&*self.environment, &mut self.ball_set);
        if ball_set.awake.len() == ball_set.balls.len() {
            return;
        }
        let mut near = core::mem::take(&mut ball_set.disturbers);
        let revision = environment.revision + environment.motion_revision;
        if near.revision != revision || start + length > near.until {
            (near.revision, near.until) = (revision, start + length + WATCH_TIME);
            let is_near = |&slot: &u32| {
                ball_set.may_hold(environment.obstacles[slot].reach(start, near.until))
            };
            near.slots.clear();
            near.slots.extend(environment.derived().driven.iter().copied().filter(is_near));
        }
        for &slot in &near.slots {
            let placed = &environment.obstacles[slot];
            if placed.moves_after(start) {
                ball_set.wake_in(placed.reach(start, start + length), |body| {
                    let view = View::of(environment, &body.properties);
                    let here = Path::still(body.position, length);
                    view.meets(placed.obstacle.group) && comes_near(&view, slot, &here, start)
                });
            }
        }
        ball_set.disturbers = near;
        for &slot in &environment.derived().driven_zones {
            let (id, placed) = (environment.zones.id_at(slot), &environment.zones[slot]);
            if placed.trajectory.moves_after(start) {
                // From a tick ago, for a ball that a loop of keyframes has just jumped away from.
                let reach = placed.reach(max(start - length, 0.0), start + length);
                ball_set.wake_in(reach, |body| {
                    let (view, inside) =
                        (View::of(environment, &body.properties), body.zones.contains(&id));
                    let here = Path::still(body.position, length);
                    let crosses = || placed.crossing(start, &here, view.radius, inside).is_some();
                    view.meets(placed.zone.group) && ((inside && placed.accelerates()) || crosses())
                });
            }
        }
    }

    /// A ball that is holed in an obstacle sleeps only while that stands still.
    pub(super) fn wake_the_holed_in(&mut self, obstacle: ObstacleId) {
        if self.environment.obstacles.get(obstacle).is_ok_and(|placed| !placed.cups.is_empty()) {
            for slot in self.ball_set.balls.filled() {
                if self.ball_set.balls[slot]
                    .mover
                    .body
                    .seat
                    .is_some_and(|it| it.obstacle == obstacle)
                {
                    self.ball_set.wake(slot);
                }
            }
        }
    }
}
