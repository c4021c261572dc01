//! Which sleeping balls a change or a motion wakes.

use super::World;
use crate::base::math::max;
use crate::base::slots::ObstacleId;
use crate::collision::{View, comes_near};
use crate::dynamics::Interval;
use crate::geometry::{Bounds, Path};

impl World {
    pub(super) fn wake_near(&mut self, bounds: Bounds) {
        self.ball_set.wake_in(bounds, |_| true);
    }

    /// Wakes the balls that a moving obstacle or zone is about to act on.
    #[inline(never)]
    pub(super) fn wake_the_disturbed(&mut self, Interval { start, length, .. }: Interval) {
        let (environment, ball_set) = (&*self.environment, &mut self.ball_set);
        for &slot in &environment.derived().driven {
            let placed = &environment.obstacles[slot];
            if ball_set.awake.len() < ball_set.balls.len() && placed.moves_after(start) {
                ball_set.wake_in(placed.reach(start, start + length), |body| {
                    let view = View::of(environment, &body.properties);
                    let here = Path::still(body.position, length);
                    view.meets(placed.obstacle.group) && comes_near(&view, slot, &here, start)
                });
            }
        }
        for &slot in &environment.derived().driven_zones {
            let (id, placed) = (environment.zones.id_at(slot), &environment.zones[slot]);
            if ball_set.awake.len() < ball_set.balls.len() && placed.trajectory.moves_after(start) {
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
