//! The zones of a world.

use super::World;
use crate::base::error::Result;
use crate::base::pose::Pose;
use crate::base::slots::{Id, ZoneId};
use crate::environment::trajectory::{Leg, Trajectory};
use crate::environment::zone::{PlacedZone, Zone};
use crate::limits::MAX_FIXTURES;

impl World {
    /// Adds a zone. A ball that is already in it enters at the next tick.
    pub fn add_zone(&mut self, zone: Zone) -> Result<ZoneId> {
        let zone = zone.checked()?;
        let trajectory = Trajectory::steady(Leg::still(self.time(), zone.pose));
        let placed = PlacedZone { zone, trajectory };
        let id = self.change_environment().zones.insert(MAX_FIXTURES, |_| placed)?;
        self.wake_near_zone(id).map(|()| id)
    }

    /// Changes a zone's size and effects, as when a fan is switched on. The balls in it stay in it.
    /// It keeps its pose and its motion, which [`move_zone_to`](Self::move_zone_to) changes.
    pub fn set_zone(&mut self, id: ZoneId, zone: Zone) -> Result<()> {
        let old = self.environment.zones.get(id)?.zone;
        let zone = Zone { pose: old.pose, ..Zone { pose: old.pose, ..zone }.checked()? };
        if zone == old {
            return Ok(());
        }
        self.wake_near_zone(id)?;
        self.change_environment().zones[id.index()].zone = zone;
        self.wake_near_zone(id)
    }

    /// Removes a zone. The balls in it raise no event.
    pub fn remove_zone(&mut self, zone: ZoneId) -> Result<()> {
        if self.environment.zones.get(zone)?.accelerates() {
            self.wake_near_zone(zone)?;
        }
        self.change_environment().zones.remove(zone).map(drop)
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

    pub(super) fn wake_near_zone(&mut self, zone: ZoneId) -> Result<()> {
        let bounds = self.environment.zones.get(zone)?.reach(self.time(), self.time());
        self.wake_near(bounds);
        Ok(())
    }
}
