//! The zones of a world.

use super::World;
use crate::base::constants::LONGEST_ARC;
use crate::base::error::Result;
use crate::base::math::max;
use crate::base::pose::Pose;
use crate::base::slots::{Id, ZoneId};
use crate::dynamics::BallState;
use crate::environment::Fixture;
use crate::environment::trajectory::{SteadyMotion, Trajectory};
use crate::environment::zone::{PlacedZone, Zone};
use crate::limits::MAX_FIXTURES;

impl World {
    /// Adds a zone. A ball that is already in it enters at the next tick.
    pub fn add_zone(&mut self, zone: Zone) -> Result<ZoneId> {
        let zone = zone.checked()?;
        let trajectory = Trajectory::steady(SteadyMotion::still(self.time(), zone.pose));
        let placed = PlacedZone { zone, trajectory };
        let id = self.change_environment().zones.insert(MAX_FIXTURES, |_| placed)?;
        self.change_zone(id, self.time(), |_| {}).map(|()| id)
    }

    /// Changes a zone's size and effects, as when a fan is switched on. The balls in it stay in it.
    /// It keeps its pose and its motion, which [`move_zone_to`](Self::move_zone_to) changes.
    pub fn set_zone(&mut self, id: ZoneId, zone: Zone) -> Result<()> {
        let old = self.environment.zones.get(id)?.zone;
        let zone = Zone { pose: old.pose, ..Zone { pose: old.pose, ..zone }.checked()? };
        if zone == old {
            return Ok(());
        }
        self.change_zone(id, self.time(), |placed| placed.zone = zone)
    }

    /// Removes a zone. The balls in it raise no event.
    pub fn remove_zone(&mut self, zone: ZoneId) -> Result<()> {
        let (placed, now) = (self.environment.zones.get(zone)?, self.time());
        if placed.has_effect() {
            let wakes = placed.accelerates();
            let is_affected =
                |ball: &BallState| ball.zones.contains(&zone) && (wakes || !ball.is_asleep());
            self.simulation.interrupt_in(
                placed.swept_bounds(now, now),
                &mut self.environment,
                now,
                is_affected,
            );
        }
        let environment = self.change_environment();
        environment.zones.remove(zone)?;
        environment.reindex(Fixture::Zone(zone.index()));
        Ok(())
    }

    /// Every zone, where it is now.
    pub fn zones(&self) -> impl Iterator<Item = (ZoneId, Zone)> {
        self.environment.zones.iter().map(|(id, placed)| (id, placed.at(self.time())))
    }

    /// One zone where it is now, at the end of the last tick.
    pub fn zone(&self, zone: ZoneId) -> Result<Zone> {
        Ok(self.environment.zones.get(zone)?.at(self.time()))
    }

    /// Where to draw a zone, at the same time as [`pose`](Self::pose) shows a ball.
    pub fn zone_pose(&self, zone: ZoneId) -> Result<Pose> {
        Ok(self.environment.zones.get(zone)?.at(self.clock.shown_time()).pose)
    }

    /// Changes a zone, and has the balls near it take that in. Only a zone with an effect ends arcs,
    /// so a mere trigger changes no bit of a stroke. Its motion stays the same until the time `from`.
    pub(super) fn change_zone(
        &mut self,
        id: ZoneId,
        from: f64,
        change: impl FnOnce(&mut PlacedZone),
    ) -> Result<()> {
        let now = self.time();
        let facts = |it: &PlacedZone| {
            (
                it.at(now),
                it.has_effect(),
                it.swept_bounds(now, now),
                it.swept_bounds(from, max(from, now + LONGEST_ARC)),
            )
        };
        let before = facts(self.environment.zones.get(id)?);
        let environment = self.change_environment();
        change(&mut environment.zones[id.index()]);
        environment.reindex(Fixture::Zone(id.index()));
        let after = facts(&environment.zones[id.index()]);
        // Sleeping balls find a zone that moves on smoothly at each tick.
        let is_new_here =
            before.0 != after.0 || !environment.index.driven_zones.contains(&id.index());
        for (_, has_effect, here, later) in [before, after] {
            let is_affected = |ball: &BallState| {
                if ball.is_asleep() { is_new_here } else { has_effect && ball.zones.contains(&id) }
            };
            self.simulation.interrupt_in(here, &mut self.environment, now, is_affected);
            self.simulation.find_zone_crossings_in(later, &self.environment, now);
        }
        Ok(())
    }
}
