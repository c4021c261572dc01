//! A world's cups, obstacles and zones.

use golfphys::nalgebra::Quaternion;
use golfphys::scene::excerpt;
use golfphys::{CupId, ObstacleId, Pose, Quat, Vec3, ZoneId};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::{Value, World};
use crate::arguments::{Keywords, table};
use crate::error::Result;

/// A `golfphys.Pose`. The engine checks the length of its quaternion.
#[derive(FromPyObject)]
struct Target {
    position: [f64; 3],
    orientation: [f64; 4],
}

impl From<Target> for Pose {
    fn from(Target { position, orientation: [x, y, z, w] }: Target) -> Self {
        let orientation = Quat::new_unchecked(Quaternion::new(w, x, y, z));
        Self { position: position.into(), orientation }
    }
}

#[pymethods]
impl World {
    /// Their ids. A scene's are in the file's order.
    fn cups(&self) -> Vec<u64> {
        self.inner.cups().map(|(id, _)| id.to_bits()).collect()
    }

    /// Adds one of `[[cups]]`, and gives its id.
    #[pyo3(signature = (**keys))]
    fn add_cup(&mut self, keys: Option<&Keywords>) -> Result<u64> {
        Ok(excerpt::add_cup(&mut self.inner, &table(keys)?)?.to_bits())
    }

    /// Fills a cup in.
    fn remove_cup(&mut self, cup: u64) -> Result<()> {
        Ok(self.inner.remove_cup(CupId::from_bits(cup))?)
    }

    /// A cup as it is now.
    fn cup<'py>(&self, py: Python<'py>, cup: u64) -> Value<'py> {
        self.give(py, self.inner.cup(CupId::from_bits(cup))?)
    }

    /// Where to draw it.
    fn cup_pose<'py>(&self, py: Python<'py>, cup: u64) -> Value<'py> {
        self.give(py, self.inner.cup_pose(CupId::from_bits(cup))?)
    }

    /// Their ids. A scene's are its moving meshes and then its solids.
    fn obstacles(&self) -> Vec<u64> {
        self.inner.obstacles().map(ObstacleId::to_bits).collect()
    }

    /// Adds one of `[[obstacles]]`, or one of `[[meshes]]`, and gives its id.
    #[pyo3(signature = (**keys))]
    fn add_obstacle(&mut self, py: Python, keys: Option<&Keywords>) -> Result<u64> {
        Ok(self.origin.add_obstacle(&mut self.inner, keys.unwrap_or(&PyDict::new(py)))?.to_bits())
    }

    /// Takes an obstacle away, with any cups on it.
    fn remove_obstacle(&mut self, obstacle: u64) -> Result<()> {
        self.inner.remove_obstacle(ObstacleId::from_bits(obstacle))?;
        self.origin.note_removal(ObstacleId::from_bits(obstacle));
        Ok(())
    }

    /// An obstacle as it is now.
    fn obstacle<'py>(&self, py: Python<'py>, obstacle: u64) -> Value<'py> {
        self.give(py, self.inner.obstacle(ObstacleId::from_bits(obstacle))?)
    }

    /// Where to draw it.
    fn obstacle_pose<'py>(&self, py: Python<'py>, obstacle: u64) -> Value<'py> {
        self.give(py, self.inner.obstacle_pose(ObstacleId::from_bits(obstacle))?)
    }

    /// Balls pass through one that is not enabled.
    fn set_obstacle_enabled(&mut self, obstacle: u64, enabled: bool) -> Result<()> {
        Ok(self.inner.set_obstacle_enabled(ObstacleId::from_bits(obstacle), enabled)?)
    }

    /// Its collision group, from 0 to 31.
    fn set_obstacle_group(&mut self, obstacle: u64, group: u8) -> Result<()> {
        Ok(self.inner.set_obstacle_group(ObstacleId::from_bits(obstacle), group)?)
    }

    /// The direction in which balls pass through it, in its own axes, or `None` for none.
    fn set_obstacle_one_way(&mut self, obstacle: u64, direction: Option<[f64; 3]>) -> Result<()> {
        let direction = direction.map(Vec3::from);
        Ok(self.inner.set_obstacle_one_way(ObstacleId::from_bits(obstacle), direction)?)
    }

    /// Makes it a conveyor. In m/s, in its own axes.
    fn set_obstacle_surface_velocity(&mut self, obstacle: u64, velocity: [f64; 3]) -> Result<()> {
        Ok(self.inner.set_obstacle_surface_velocity(ObstacleId::from_bits(obstacle), velocity)?)
    }

    /// Moves it steadily from now on, in m/s and rad/s.
    fn set_obstacle_velocity(
        &mut self,
        obstacle: u64,
        velocity: [f64; 3],
        angular_velocity: [f64; 3],
    ) -> Result<()> {
        let id = ObstacleId::from_bits(obstacle);
        Ok(self.inner.set_obstacle_velocity(id, velocity, angular_velocity)?)
    }

    /// Gives it a motion, by the keys that a scene has for one.
    #[pyo3(signature = (obstacle, **keys))]
    fn set_obstacle_motion(&mut self, obstacle: u64, keys: Option<&Keywords>) -> Result<()> {
        let motion = excerpt::motion(&table(keys)?)?;
        Ok(self.inner.set_obstacle_motion(ObstacleId::from_bits(obstacle), &motion)?)
    }

    /// Moves it to a pose in so many seconds, and stops it there.
    fn move_obstacle_to(&mut self, obstacle: u64, target: Target, seconds: f64) -> Result<()> {
        Ok(self.inner.move_obstacle_to(ObstacleId::from_bits(obstacle), target.into(), seconds)?)
    }

    /// As `move_obstacle_to`, but it goes on past the pose.
    fn move_obstacle_through(&mut self, obstacle: u64, target: Target, seconds: f64) -> Result<()> {
        let id = ObstacleId::from_bits(obstacle);
        Ok(self.inner.move_obstacle_through(id, target.into(), seconds)?)
    }

    /// Adds a move that starts `delay` seconds from now to those that are under way.
    fn queue_obstacle_move(
        &mut self,
        obstacle: u64,
        target: Target,
        delay: f64,
        seconds: f64,
    ) -> Result<()> {
        let id = ObstacleId::from_bits(obstacle);
        Ok(self.inner.queue_obstacle_move(id, target.into(), delay, seconds)?)
    }

    /// The pose that its last move leads to, if it was given one.
    fn obstacle_target<'py>(&self, py: Python<'py>, obstacle: u64) -> Value<'py> {
        self.give(py, self.inner.obstacle_target(ObstacleId::from_bits(obstacle))?)
    }

    /// How far a prop has gone along its joint, and how fast it goes.
    fn prop_state<'py>(&self, py: Python<'py>, obstacle: u64) -> Value<'py> {
        self.give(py, self.inner.prop_state(ObstacleId::from_bits(obstacle))?)
    }

    /// Changes those, in rad or m, and per second.
    fn set_prop_state(&mut self, obstacle: u64, travel: f64, rate: f64) -> Result<()> {
        Ok(self.inner.set_prop_state(ObstacleId::from_bits(obstacle), travel, rate)?)
    }

    /// Gives a `mirrored` prop the state of its body in another physics engine, before `advance`.
    /// `velocity` is that of its centre of mass.
    fn sync_prop(
        &mut self,
        obstacle: u64,
        pose: Target,
        velocity: [f64; 3],
        angular_velocity: [f64; 3],
    ) -> Result<()> {
        let id = ObstacleId::from_bits(obstacle);
        Ok(self.inner.sync_prop(id, pose.into(), velocity, angular_velocity)?)
    }

    /// What balls have given a `mirrored` prop since the last call, to apply to its body.
    fn take_prop_impulse<'py>(&mut self, py: Python<'py>, obstacle: u64) -> Value<'py> {
        let impulse = self.inner.take_prop_impulse(ObstacleId::from_bits(obstacle))?;
        self.give(py, impulse)
    }

    /// Their ids. A scene's are in the file's order.
    fn zones(&self) -> Vec<u64> {
        self.inner.zones().map(|(id, _)| id.to_bits()).collect()
    }

    /// Adds one of `[[zones]]`, and gives its id.
    #[pyo3(signature = (**keys))]
    fn add_zone(&mut self, keys: Option<&Keywords>) -> Result<u64> {
        Ok(excerpt::add_zone(&mut self.inner, &table(keys)?)?.to_bits())
    }

    /// Takes a zone away.
    fn remove_zone(&mut self, zone: u64) -> Result<()> {
        Ok(self.inner.remove_zone(ZoneId::from_bits(zone))?)
    }

    /// A zone as it is now.
    fn zone<'py>(&self, py: Python<'py>, zone: u64) -> Value<'py> {
        self.give(py, self.inner.zone(ZoneId::from_bits(zone))?)
    }

    /// Changes these of its effects.
    #[pyo3(signature = (zone, **keys))]
    fn set_zone(&mut self, zone: u64, keys: Option<&Keywords>) -> Result<()> {
        Ok(excerpt::set_zone(&mut self.inner, ZoneId::from_bits(zone), &table(keys)?)?)
    }

    /// Where to draw it.
    fn zone_pose<'py>(&self, py: Python<'py>, zone: u64) -> Value<'py> {
        self.give(py, self.inner.zone_pose(ZoneId::from_bits(zone))?)
    }

    /// As `set_obstacle_motion`.
    #[pyo3(signature = (zone, **keys))]
    fn set_zone_motion(&mut self, zone: u64, keys: Option<&Keywords>) -> Result<()> {
        Ok(self.inner.set_zone_motion(ZoneId::from_bits(zone), &excerpt::motion(&table(keys)?)?)?)
    }

    /// As `move_obstacle_to`.
    fn move_zone_to(&mut self, zone: u64, target: Target, seconds: f64) -> Result<()> {
        Ok(self.inner.move_zone_to(ZoneId::from_bits(zone), target.into(), seconds)?)
    }

    /// As `move_obstacle_through`.
    fn move_zone_through(&mut self, zone: u64, target: Target, seconds: f64) -> Result<()> {
        Ok(self.inner.move_zone_through(ZoneId::from_bits(zone), target.into(), seconds)?)
    }

    /// As `queue_obstacle_move`.
    fn queue_zone_move(
        &mut self,
        zone: u64,
        target: Target,
        delay: f64,
        seconds: f64,
    ) -> Result<()> {
        Ok(self.inner.queue_zone_move(ZoneId::from_bits(zone), target.into(), delay, seconds)?)
    }

    /// As `obstacle_target`.
    fn zone_target<'py>(&self, py: Python<'py>, zone: u64) -> Value<'py> {
        self.give(py, self.inner.zone_target(ZoneId::from_bits(zone))?)
    }
}
