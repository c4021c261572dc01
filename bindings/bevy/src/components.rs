//! What an entity can be. It is in play until its component goes, and a change to the component
//! puts it into play afresh. A ball or a zone only takes its new properties.

use bevy_asset::Handle;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_mesh::Mesh;
use bevy_transform::components::Transform;
use golfphys::{BallProperties, Cup, Keyframe, Motion, Pose, Prop, Repeat, Shape, Surface, Zone};

use crate::world::pose_of;

/// Fixed ground: each visible `Mesh3d` and each [`GolfCollider`] on and below the entity, but for
/// those of other golf components. With the feature `avian` or `rapier`, that engine's colliders count
/// in place of the meshes that they stand for.
///
/// The world waits while a course has no piece, or a mesh that has not loaded.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform)]
pub struct GolfCourse;

/// The surface of the meshes on and below an entity. Without one, a course is a green and an
/// obstacle is a wall.
#[derive(Component, Clone, Copy, Debug)]
pub struct GolfSurface(pub Surface);

/// Gives another surface to the steep faces on and below an entity, for kits whose walls and floors
/// are one mesh.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct GolfSteep {
    /// Faces that slope by more than this take the surface. In an obstacle, its own +Y is up.
    pub over_deg: f64,
    /// Usually [`Surface::WALL`].
    pub surface: Surface,
}

/// What collides in place of the entity's `Mesh3d`, whether or not the entity is visible. A mesh of
/// Bevy's `Cuboid`, `Sphere`, `Capsule3d` or `Cylinder` makes one of that shape.
#[derive(Component, Clone, Debug)]
#[require(Transform)]
#[non_exhaustive]
pub enum GolfCollider {
    /// Its triangles.
    Mesh(Handle<Mesh>),
    /// The convex hull of its vertices.
    ConvexHull(Handle<Mesh>),
}

/// Leaves the meshes on and below an entity out of a course or an obstacle.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct GolfIgnore;

/// A ball, which moves the entity. Setting its translation places it there, not moving.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform)]
pub struct GolfBall(pub BallProperties);

/// On a ball, its velocities after each frame. Change it to set them. On a mirrored [`GolfProp`], keep
/// it equal to the velocities of the body's centre of mass.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct GolfVelocity {
    /// In m/s.
    pub linear: Vec3,
    /// In rad/s.
    pub angular: Vec3,
}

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
    /// The meshes and colliders on and below the entity that would count in a course, once they have loaded.
    #[default]
    Meshes,
    /// This one, whatever the entity's scale.
    Shape(Shape),
}

/// Makes an obstacle a gate, a flap, a see-saw or a plunger, which balls and gravity move and which
/// moves the entity. Where the entity stands as it enters play is a travel of 0.
///
/// [`Prop::mirrored`] stands for a body of the game's own physics engine, which runs in the fixed step
/// and moves the entity. That needs a [`GolfVelocity`] too, and the prop its `centre_of_mass` unless that
/// is the entity's origin.
#[derive(Component, Clone, Copy, Debug)]
#[require(GolfObstacle, GolfImpulse)]
pub struct GolfProp(pub Prop);

/// What balls give a mirrored [`GolfProp`] in this fixed step. Apply it to the body in `FixedUpdate`.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct GolfImpulse {
    /// Through its centre of mass, in N·s.
    pub linear: Vec3,
    /// About its centre of mass, in N·m·s.
    pub angular: Vec3,
}

/// A motion of an obstacle or a zone that previews see, and that is the same at any frame rate. It
/// starts when it is inserted or changed, and moves the entity until it is removed.
#[derive(Component, Clone, Debug)]
pub struct GolfMotion(pub Motion);

impl GolfMotion {
    /// Through global transforms at times in s. Their scales are not used.
    pub fn keyframed(poses: impl IntoIterator<Item = (f64, Transform)>, repeat: Repeat) -> Self {
        let keyframe = |(time, at): (f64, Transform)| Keyframe::new(time, pose_of(at.into()));
        Self(Motion::keyframed(Vec::from_iter(poses.into_iter().map(keyframe)), repeat))
    }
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
    pub fn cuboid(half_extents: Vec3) -> Self {
        Self(Zone::cuboid(Pose::at([0.0; 3]), crate::from_bevy(half_extents)))
    }
}
