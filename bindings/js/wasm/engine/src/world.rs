//! A world's clock, conditions, balls and keys.

use golfphys::Object;
use golfphys::scene::{Node, excerpt};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::course::listed_surfaces;
use crate::json::{ToJson, json};
use crate::nodes::{from_js, to_js};
use crate::numbers::{Id, flat, object, vector};
use crate::predict::read_stroke;

#[wasm_bindgen]
pub struct World {
    pub(crate) inner: golfphys::World,
    /// The course without its pieces.
    pub(crate) scene_course: golfphys::Course,
    /// Seven numbers for each pose that was last asked for. JavaScript reads them in place.
    poses: Vec<f64>,
}

impl World {
    pub(crate) fn of(inner: golfphys::World) -> Self {
        Self { scene_course: inner.course().clone(), inner, poses: Vec::new() }
    }

    pub(crate) fn json(&self, value: &dyn ToJson) -> String {
        json(self.inner.course(), value)
    }

    pub(crate) fn show(&mut self, pose: golfphys::Pose) {
        self.poses.clear();
        self.poses.extend(flat(pose));
    }
}

#[wasm_bindgen]
impl World {
    pub fn copy(&self) -> Self {
        Self { scene_course: self.scene_course.clone(), ..Self::of(self.inner.clone()) }
    }

    pub fn step(&mut self) {
        self.inner.step();
    }

    pub fn step_by(&mut self, seconds: f64) -> Result<()> {
        Ok(self.inner.step_by(seconds)?)
    }

    pub fn advance(&mut self, seconds: f64) -> Result<f64> {
        Ok(self.inner.advance(seconds)? as f64)
    }

    pub fn time(&self) -> f64 {
        self.inner.time()
    }

    pub fn ticks(&self) -> f64 {
        self.inner.ticks() as f64
    }

    pub fn is_settled(&self) -> bool {
        self.inner.is_settled()
    }

    pub fn drain_events(&mut self) -> Option<String> {
        let events = Vec::from_iter(self.inner.drain_events());
        (!events.is_empty()).then(|| self.json(&events))
    }

    pub fn lost_events(&self) -> f64 {
        self.inner.lost_events() as f64
    }

    pub fn state_hash(&self) -> String {
        format!("{:016x}", self.inner.state_hash())
    }

    pub fn set_key(&mut self, kind: &str, id: f64, key: &JsValue) -> Result<()> {
        Ok(self.inner.set_key(object(kind, id)?, from_js(key)?.read("key")?)?)
    }

    pub fn find_key(&self, kind: &str, key: &JsValue) -> Result<Option<f64>> {
        let found = self.inner.find_key(from_js(key)?.read("key")?);
        let id = match (object(kind, 0.0)?, found) {
            (Object::Ball(_), Some(Object::Ball(id))) => id.to_number(),
            (Object::Cup(_), Some(Object::Cup(id))) => id.to_number(),
            (Object::Obstacle(_), Some(Object::Obstacle(id))) => id.to_number(),
            (Object::Zone(_), Some(Object::Zone(id))) => id.to_number(),
            _ => return Ok(None),
        };
        Ok(Some(id as f64))
    }

    pub fn settings(&self) -> JsValue {
        to_js(&Node::of(self.inner.settings()))
    }

    pub fn set_settings(&mut self, table: &JsValue) -> Result<()> {
        Ok(excerpt::set_settings(&mut self.inner, &from_js(table)?)?)
    }

    pub fn air(&self) -> JsValue {
        to_js(&Node::of(self.inner.air()))
    }

    pub fn set_air(&mut self, table: &JsValue) -> Result<()> {
        Ok(excerpt::set_air(&mut self.inner, &from_js(table)?)?)
    }

    pub fn surface_names(&self) -> String {
        self.json(&Vec::from_iter(listed_surfaces(self.inner.course()).into_iter().map(|it| it.0)))
    }

    pub fn surface(&self, name: &str) -> Result<JsValue> {
        Ok(to_js(&Node::of(self.inner.surface(self.inner.course().find_surface(name)?)?)))
    }

    pub fn set_surface(&mut self, name: &str, table: &JsValue) -> Result<()> {
        Ok(excerpt::set_surface(&mut self.inner, name, &from_js(table)?)?)
    }

    pub fn balls(&self) -> String {
        self.json(&Vec::from_iter(self.inner.balls()))
    }

    pub fn add_ball(&mut self, table: &JsValue) -> Result<f64> {
        Ok(excerpt::add_ball(&mut self.inner, &from_js(table)?)?.to_number() as f64)
    }

    pub fn remove_ball(&mut self, ball: f64) -> Result<()> {
        Ok(self.inner.remove_ball(Id::of(ball))?)
    }

    pub fn ball(&self, ball: f64) -> Result<String> {
        Ok(self.json(&self.inner.ball(Id::of(ball))?))
    }

    pub fn ball_at(&self, ball: f64, time: f64) -> Result<String> {
        Ok(self.json(&self.inner.ball_at(Id::of(ball), time)?))
    }

    pub fn contacts(&self, ball: f64) -> Result<String> {
        Ok(self.json(&self.inner.contacts(Id::of(ball))?))
    }

    pub fn nearby_triangles(&self, ball: f64) -> Result<Vec<f32>> {
        let corners = self.inner.nearby_triangles(Id::of(ball))?.into_iter().flatten();
        Ok(corners.flat_map(|it| [it.x, it.y, it.z]).map(|it| it as f32).collect())
    }

    pub fn set_ball(&mut self, ball: f64, table: &JsValue) -> Result<()> {
        Ok(excerpt::set_ball(&mut self.inner, Id::of(ball), &from_js(table)?)?)
    }

    pub fn strike(&mut self, ball: f64, table: &JsValue) -> Result<()> {
        Ok(self.inner.strike(Id::of(ball), read_stroke(table)?)?)
    }

    pub fn place(&mut self, ball: f64, position: &[f64]) -> Result<()> {
        Ok(self.inner.place(Id::of(ball), vector(position)?)?)
    }

    pub fn teleport(&mut self, ball: f64, position: &[f64], velocity: &[f64]) -> Result<()> {
        Ok(self.inner.teleport(Id::of(ball), vector(position)?, vector(velocity)?)?)
    }

    pub fn apply_impulse(&mut self, ball: f64, impulse: &[f64]) -> Result<()> {
        Ok(self.inner.apply_impulse(Id::of(ball), vector(impulse)?)?)
    }

    pub fn set_ball_velocity(&mut self, ball: f64, velocity: &[f64]) -> Result<()> {
        Ok(self.inner.set_ball_velocity(Id::of(ball), vector(velocity)?)?)
    }

    pub fn set_ball_spin(&mut self, ball: f64, spin: &[f64]) -> Result<()> {
        Ok(self.inner.set_ball_spin(Id::of(ball), vector(spin)?)?)
    }

    pub fn put_back_place(&self, ball: f64) -> Result<String> {
        Ok(self.json(&self.inner.put_back_place(Id::of(ball))?))
    }

    pub fn set_put_back_place(&mut self, ball: f64, position: &[f64]) -> Result<()> {
        Ok(self.inner.set_put_back_place(Id::of(ball), vector(position)?)?)
    }

    pub fn show_ball(&mut self, ball: f64) -> Result<()> {
        self.show(self.inner.pose(Id::of(ball))?);
        Ok(())
    }

    /// Gives the number of balls.
    pub fn show_balls(&mut self) -> Result<usize> {
        self.poses.clear();
        for ball in self.inner.balls() {
            self.poses.extend(flat(self.inner.pose(ball)?));
        }
        Ok(self.poses.len() / 7)
    }

    pub fn shown(&self) -> *const f64 {
        self.poses.as_ptr()
    }
}
