//! The built-in hole: a par 5 along −Z that bends round a frozen lake.

mod land;
mod layout;

use super::{Scene, SceneOptions};
use crate::{BallProperties, Course, Cup, Model, Result, Surface, Vec3, World, WorldSettings};

impl Scene {
    /// A par 5 of 500 m along −Z, with a ball at rest on the tee and one cup.
    ///
    /// It has fairway, rough, a frozen lake, bunkers, a green and walls, on an endless plane that
    /// is out of bounds. Its shape may change between releases.
    ///
    /// ```
    /// use golfphys::{Club, scene::Scene};
    ///
    /// let Scene { mut world, balls, .. } = Scene::built_in();
    /// world.strike(balls[0], Club::Driver.full_swing())?;
    /// world.advance(30.0)?;
    /// assert!(world.ball(balls[0])?.position.z < -200.0);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn built_in() -> Self {
        SceneOptions::default().built_in()
    }
}

impl SceneOptions {
    /// As [`Scene::built_in`].
    pub fn built_in(&self) -> Scene {
        build(self.model.unwrap_or_default()).expect("the built-in hole is within every limit")
    }
}

fn build(model: Model) -> Result<Scene> {
    let meshes = vec![land::terrain()?, land::walls()?];
    let builder = Course::builder().ground(Surface::OUT_OF_BOUNDS);
    let course = meshes.iter().fold(builder, |builder, mesh| builder.mesh(mesh.clone())).build()?;
    let mut world = World::with_settings(course, WorldSettings { model, ..Default::default() })?;
    let cups = vec![world.add_cup(Cup::at(land::on_ground(layout::PIN)))?];
    let centre = land::on_ground(layout::TEE) + Vec3::y() * BallProperties::of(model).radius;
    let balls = vec![world.add_ball(centre)?];
    Ok(Scene { world, balls, cups, meshes, files: Vec::new(), player: None })
}
