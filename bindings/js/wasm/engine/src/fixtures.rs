//! A world's obstacles, zones and cups, and casts against them.

use golfphys::CastFilter;
use golfphys::scene::excerpt;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::nodes::from_js;
use crate::numbers::{Id, pose, vector, whole};
use crate::sources::Sources;
use crate::world::World;

/// Which of the engine's three moves to make.
#[wasm_bindgen]
pub enum Move {
    To,
    Through,
    Queued,
}

#[wasm_bindgen]
impl World {
    pub fn add_obstacle(&mut self, table: &JsValue, sources: &mut Sources) -> Result<f64> {
        let Sources { options, folder } = sources;
        Ok(excerpt::add_obstacle(&mut self.inner, &from_js(table)?, options, folder)?.to_number()
            as f64)
    }

    pub fn add_zone(&mut self, table: &JsValue) -> Result<f64> {
        Ok(excerpt::add_zone(&mut self.inner, &from_js(table)?)?.to_number() as f64)
    }

    pub fn add_cup(&mut self, table: &JsValue) -> Result<f64> {
        Ok(excerpt::add_cup(&mut self.inner, &from_js(table)?)?.to_number() as f64)
    }

    pub fn obstacles(&self) -> String {
        self.json(&Vec::from_iter(self.inner.obstacles()))
    }

    pub fn obstacle(&self, id: f64) -> Result<String> {
        let it = self.inner.obstacle(Id::of(id))?;
        let (solid, is_prop) = (it.shape.solid(), it.prop.is_some());
        Ok(self.json(&(it, (solid, is_prop))))
    }

    pub fn prop_state(&self, id: f64) -> Result<String> {
        Ok(self.json(&self.inner.prop_state(Id::of(id))?))
    }

    pub fn set_prop_state(&mut self, id: f64, travel: f64, rate: f64) -> Result<()> {
        Ok(self.inner.set_prop_state(Id::of(id), travel, rate)?)
    }

    pub fn sync_prop(
        &mut self,
        id: f64,
        position: &[f64],
        quaternion: &[f64],
        velocity: &[f64],
        angular_velocity: &[f64],
    ) -> Result<()> {
        let (velocity, turning) = (vector(velocity)?, vector(angular_velocity)?);
        Ok(self.inner.sync_prop(Id::of(id), pose(position, quaternion)?, velocity, turning)?)
    }

    pub fn take_prop_impulse(&mut self, id: f64) -> Result<String> {
        let impulse = self.inner.take_prop_impulse(Id::of(id))?;
        Ok(self.json(&impulse))
    }

    pub fn show_obstacle(&mut self, id: f64) -> Result<()> {
        self.show(self.inner.obstacle_pose(Id::of(id))?);
        Ok(())
    }

    pub fn remove_obstacle(&mut self, id: f64) -> Result<()> {
        Ok(self.inner.remove_obstacle(Id::of(id))?)
    }

    pub fn set_obstacle_enabled(&mut self, id: f64, enabled: bool) -> Result<()> {
        Ok(self.inner.set_obstacle_enabled(Id::of(id), enabled)?)
    }

    pub fn set_obstacle_group(&mut self, id: f64, group: f64) -> Result<()> {
        Ok(self.inner.set_obstacle_group(Id::of(id), whole("group", group)?)?)
    }

    pub fn set_obstacle_one_way(&mut self, id: f64, direction: Option<Vec<f64>>) -> Result<()> {
        let direction = direction.as_deref().map(vector).transpose()?;
        Ok(self.inner.set_obstacle_one_way(Id::of(id), direction)?)
    }

    pub fn set_obstacle_surface_velocity(&mut self, id: f64, velocity: &[f64]) -> Result<()> {
        Ok(self.inner.set_obstacle_surface_velocity(Id::of(id), vector(velocity)?)?)
    }

    pub fn set_obstacle_motion(&mut self, id: f64, table: &JsValue) -> Result<()> {
        Ok(self.inner.set_obstacle_motion(Id::of(id), &excerpt::motion(&from_js(table)?)?)?)
    }

    pub fn move_obstacle(
        &mut self,
        id: f64,
        how: Move,
        position: &[f64],
        quaternion: &[f64],
        delay: f64,
        seconds: f64,
    ) -> Result<()> {
        let (id, target) = (Id::of(id), pose(position, quaternion)?);
        Ok(match how {
            Move::To => self.inner.move_obstacle_to(id, target, seconds),
            Move::Through => self.inner.move_obstacle_through(id, target, seconds),
            Move::Queued => self.inner.queue_obstacle_move(id, target, delay, seconds),
        }?)
    }

    pub fn obstacle_target(&self, id: f64) -> Result<String> {
        Ok(self.json(&self.inner.obstacle_target(Id::of(id))?))
    }

    pub fn zones(&self) -> String {
        self.json(&Vec::from_iter(self.inner.zones().map(|(id, _)| id)))
    }

    pub fn zone(&self, id: f64) -> Result<String> {
        let it = self.inner.zone(Id::of(id))?;
        Ok(self.json(&(it, it.size())))
    }

    pub fn set_zone(&mut self, id: f64, table: &JsValue) -> Result<()> {
        Ok(excerpt::set_zone(&mut self.inner, Id::of(id), &from_js(table)?)?)
    }

    pub fn show_zone(&mut self, id: f64) -> Result<()> {
        self.show(self.inner.zone_pose(Id::of(id))?);
        Ok(())
    }

    pub fn remove_zone(&mut self, id: f64) -> Result<()> {
        Ok(self.inner.remove_zone(Id::of(id))?)
    }

    pub fn set_zone_motion(&mut self, id: f64, table: &JsValue) -> Result<()> {
        Ok(self.inner.set_zone_motion(Id::of(id), &excerpt::motion(&from_js(table)?)?)?)
    }

    pub fn move_zone(
        &mut self,
        id: f64,
        how: Move,
        position: &[f64],
        quaternion: &[f64],
        delay: f64,
        seconds: f64,
    ) -> Result<()> {
        let (id, target) = (Id::of(id), pose(position, quaternion)?);
        Ok(match how {
            Move::To => self.inner.move_zone_to(id, target, seconds),
            Move::Through => self.inner.move_zone_through(id, target, seconds),
            Move::Queued => self.inner.queue_zone_move(id, target, delay, seconds),
        }?)
    }

    pub fn zone_target(&self, id: f64) -> Result<String> {
        Ok(self.json(&self.inner.zone_target(Id::of(id))?))
    }

    pub fn cups(&self) -> String {
        self.json(&Vec::from_iter(self.inner.cups().map(|(id, _)| id)))
    }

    pub fn cup(&self, id: f64) -> Result<String> {
        Ok(self.json(&self.inner.cup(Id::of(id))?))
    }

    pub fn show_cup(&mut self, id: f64) -> Result<()> {
        self.show(self.inner.cup_pose(Id::of(id))?);
        Ok(())
    }

    pub fn remove_cup(&mut self, id: f64) -> Result<()> {
        Ok(self.inner.remove_cup(Id::of(id))?)
    }

    /// `ray` is the origin, the direction, the length and the radius.
    pub fn cast(
        &self,
        ray: &[f64],
        ignores: &[f64],
        balls: bool,
        except: Option<f64>,
    ) -> Result<String> {
        let [x, y, z, dx, dy, dz, length, radius] = *ray else {
            return Err(JsError::new("the origin and the direction have 3 numbers each"));
        };
        let mut filter = CastFilter::default();
        (filter.balls, filter.except) = (balls, except.map(Id::of));
        for &group in ignores {
            let bit = 1_u32.checked_shl(whole("group", group)?);
            filter.ignores |= bit.ok_or_else(|| JsError::new("a group is from 0 to 31"))?;
        }
        Ok(self.json(&self.inner.cast([x, y, z], [dx, dy, dz], length, radius, &filter)?))
    }
}
