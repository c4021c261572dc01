//! A world's course, obstacles, zones and cups, and casts against them.

use golfphys::scene::excerpt;
use golfphys::{CastFilter, Course, RoundedBox, Surface, Vec3};
use golfphys_nodes::from_js;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::files::Sources;
use crate::numbers::{Id, pose, vector, whole};
use crate::records::{list, object};
use crate::world::World;
use crate::{Result, records};

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Triangles {
    pub positions: Vec<f32>,
    pub surfaces: Vec<u16>,
}

/// In the order of their numbers, among which there are gaps.
pub fn listed_surfaces(course: &Course) -> Vec<(&str, Surface)> {
    let mut surfaces = Vec::from_iter(course.surfaces());
    surfaces.sort_unstable_by_key(|&(_, surface)| surface);
    surfaces
}

fn triangles(course: &Course, faces: &mut dyn Iterator<Item = ([Vec3; 3], Surface)>) -> Triangles {
    let (mut all, listed) = (Triangles::default(), listed_surfaces(course));
    for (corners, surface) in faces {
        all.positions.extend(corners.iter().flatten().map(|&number| number as f32));
        all.surfaces.push(listed.partition_point(|&(_, it)| it < surface) as u16);
    }
    all
}

fn solid(course: &Course, (size, surface): (RoundedBox, Surface)) -> Value {
    object!(size => half_extents, radius; surface: course.surface_name(surface))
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

    pub fn take_course(&mut self, from: &World) -> Result<()> {
        Ok(self.inner.set_course(from.inner.course().clone())?)
    }

    pub fn course_triangles(&self) -> Triangles {
        triangles(self.inner.course(), &mut self.inner.course().triangles())
    }

    pub fn ground(&self) -> String {
        let course = self.inner.course();
        let record = |(it, height): (_, f64)| json!({ "surface": course.surface_name(it), "height": height });
        Value::from(course.ground().map(record)).to_string()
    }

    pub fn obstacles(&self) -> String {
        list(self.inner.obstacles().map(Id::to_number)).to_string()
    }

    pub fn obstacle(&self, id: f64) -> Result<String> {
        let it = self.inner.obstacle(Id::of(id))?;
        Ok(object!(it => velocity, angular_velocity, enabled, tag, group, one_way, surface_velocity;
            is_prop: it.prop.is_some(),
            solid: it.shape.solid().map(|found| solid(self.inner.course(), found)),
        ).to_string())
    }

    pub fn prop_state(&self, id: f64) -> Result<String> {
        let it = self.inner.prop_state(Id::of(id))?;
        Ok(object!(it => travel, rate).to_string())
    }

    pub fn set_prop_state(&mut self, id: f64, travel: f64, rate: f64) -> Result<()> {
        Ok(self.inner.set_prop_state(Id::of(id), travel, rate)?)
    }

    pub fn obstacle_triangles(&self, id: f64) -> Result<Triangles> {
        Ok(triangles(self.inner.course(), &mut self.inner.obstacle(Id::of(id))?.shape.triangles()))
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
        position: &[f64],
        quaternion: &[f64],
        seconds: f64,
        through: bool,
    ) -> Result<()> {
        let drive = match through {
            true => golfphys::World::move_obstacle_through,
            false => golfphys::World::move_obstacle_to,
        };
        Ok(drive(&mut self.inner, Id::of(id), pose(position, quaternion)?, seconds)?)
    }

    pub fn zones(&self) -> String {
        list(self.inner.zones().map(|(id, _)| id.to_number())).to_string()
    }

    pub fn zone(&self, id: f64) -> Result<String> {
        let it = self.inner.zone(Id::of(id))?;
        let exit = it.exit.map(|exit| {
            object!(exit => speed, delay; position: exit.pose.position, quaternion: exit.pose.orientation)
        });
        Ok(object!(it => drag, tag, group, acceleration, attraction, gravity_scale, scatter;
            half_extents: it.size().half_extents, radius: it.size().radius, exit: exit,
        )
        .to_string())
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
        position: &[f64],
        quaternion: &[f64],
        seconds: f64,
        through: bool,
    ) -> Result<()> {
        let drive = match through {
            true => golfphys::World::move_zone_through,
            false => golfphys::World::move_zone_to,
        };
        Ok(drive(&mut self.inner, Id::of(id), pose(position, quaternion)?, seconds)?)
    }

    pub fn cups(&self) -> String {
        list(self.inner.cups().map(|(id, _)| id.to_number())).to_string()
    }

    pub fn cup(&self, id: f64) -> Result<String> {
        let it = self.inner.cup(Id::of(id))?;
        Ok(object!(it => position, radius, depth, cut, flagstick, up; obstacle: it.obstacle.map(Id::to_number)).to_string())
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
        let hit = self.inner.cast([x, y, z], [dx, dy, dz], length, radius, &filter)?;
        let record = |hit: golfphys::CastHit| {
            object!(hit => distance, point, normal;
                ball: hit.ball.map(Id::to_number),
                touched: records::touched(self.inner.course(), hit.touched),
            )
        };
        Ok(Value::from(hit.map(record)).to_string())
    }
}
