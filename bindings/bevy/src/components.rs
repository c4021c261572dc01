//! What an entity can be. It is in play until its component goes, and a change to the component
//! puts it into play afresh. A ball only takes its new properties.

use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use golfphys::{BallProperties, Cup, Pose, Shape, Surface, Zone};

/// Fixed ground: each `Mesh3d` on and below the entity, but for those of other golf components.
/// The world waits while a course has no mesh, or one that has not loaded.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform)]
pub struct GolfCourse;

/// The surface of the meshes on and below an entity. Without one, a course is a green and an
/// obstacle is a wall.
#[derive(Component, Clone, Copy, Debug)]
pub struct GolfSurface(pub Surface);

/// Leaves the meshes on and below an entity out of a course or an obstacle.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct GolfIgnore;

/// A ball, which moves the entity. Setting its translation places it there, not moving.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform)]
pub struct GolfBall(pub BallProperties);

/// A cup, where the entity stands when it gets this. The cup's own position is not used.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform)]
pub struct GolfCup(pub Cup);

impl Default for GolfCup {
    fn default() -> Self {
        Self(Cup::at([0.0; 3]))
    }
}

/// A shape that follows the entity, and strikes and carries balls. Previews and the solver take it
/// to keep its present speed and rate of turn.
#[derive(Component, Clone, Debug, Default)]
#[require(Transform)]
#[non_exhaustive]
pub enum GolfObstacle {
    /// Each `Mesh3d` on and below the entity, once they have loaded.
    #[default]
    Meshes,
    /// This one, whatever the entity's scale.
    Shape(Shape),
}

/// Insert it as you put an obstacle or a zone somewhere else, so that it does not sweep the way
/// there. The plugin removes it again.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct GolfJump;

/// A zone that follows the entity. The zone's own pose is not used.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform)]
pub struct GolfZone(pub Zone);

impl GolfZone {
    /// A box with no effect yet, which reaches so far to each side.
    pub fn cuboid(half_extents: bevy_math::Vec3) -> Self {
        Self(Zone::cuboid(Pose::at([0.0; 3]), crate::from_bevy(half_extents)))
    }
}
