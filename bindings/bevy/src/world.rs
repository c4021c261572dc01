//! The engine's world as a resource, and conversions of its types.

use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::{Entity, Resource};
use bevy_math::{Quat, Vec3};
use bevy_transform::components::{GlobalTransform, Transform};
use golfphys::nalgebra::Quaternion;
use golfphys::{BallId, Course, CupId, ObstacleId, Pose, Touched, World, ZoneId};

use crate::course::CoursePieces;
use crate::mirror::FrameSplit;
use crate::roster::Roster;

/// The engine's [`World`], which it dereferences to, and the ids of the entities in it.
#[derive(Resource)]
pub struct GolfWorld {
    pub(crate) world: World,
    /// What the entities' meshes are added to.
    pub(crate) base: Course,
    pub(crate) pieces: CoursePieces,
    pub(crate) is_loading: bool,
    pub(crate) split: FrameSplit,
    /// A snapshot that waits for [`open_format_2`](crate::restore::open_format_2).
    pub(crate) unopened: Option<Vec<u8>>,
    pub(crate) balls: Roster<BallId>,
    pub(crate) cups: Roster<CupId>,
    pub(crate) obstacles: Roster<ObstacleId>,
    pub(crate) zones: Roster<ZoneId>,
}

impl GolfWorld {
    /// Starts from a world of your own, with its settings, its surfaces and any ground.
    pub fn new(world: World) -> Self {
        let (pieces, balls, cups, obstacles, zones) = Default::default();
        Self {
            base: world.course().clone(),
            world,
            pieces,
            split: FrameSplit::default(),
            is_loading: false,
            unopened: None,
            balls,
            cups,
            obstacles,
            zones,
        }
    }

    /// The id of an entity's ball, from the end of the frame in which it was spawned.
    pub fn ball_id(&self, entity: Entity) -> Option<BallId> {
        self.balls.id(entity)
    }

    /// As [`ball_id`](Self::ball_id). A cup waits for its ground to load.
    pub fn cup_id(&self, entity: Entity) -> Option<CupId> {
        self.cups.id(entity)
    }

    /// As [`ball_id`](Self::ball_id). An obstacle waits for its meshes to load.
    pub fn obstacle_id(&self, entity: Entity) -> Option<ObstacleId> {
        self.obstacles.id(entity)
    }

    /// As [`ball_id`](Self::ball_id).
    pub fn zone_id(&self, entity: Entity) -> Option<ZoneId> {
        self.zones.id(entity)
    }

    /// The entity whose mesh or collider an event, a cast or a contact touched.
    pub fn piece(&self, touched: &Touched) -> Option<Entity> {
        let Some(obstacle) = self.obstacles.entity(touched.obstacle) else {
            return self.pieces.entity(touched.tag).filter(|_| touched.obstacle.is_none());
        };
        let index = usize::try_from(touched.tag).ok().and_then(|tag| tag.checked_sub(1));
        let pieces = &self.obstacles.members[&obstacle].pieces;
        Some(index.and_then(|index| pieces.get(index).copied()).unwrap_or(obstacle))
    }
}

impl Default for GolfWorld {
    fn default() -> Self {
        Self::new(World::new(Course::builder().build().expect("an empty course is valid")))
    }
}

impl Deref for GolfWorld {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for GolfWorld {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

/// Loses nothing.
pub fn from_bevy(vector: Vec3) -> golfphys::Vec3 {
    vector.as_dvec3().to_array().into()
}

/// Rounds to single precision.
pub fn to_bevy(vector: golfphys::Vec3) -> Vec3 {
    Vec3::from_array(vector.cast::<f32>().into())
}

/// Without its scale.
pub(crate) fn pose_of(transform: GlobalTransform) -> Pose {
    let (_, turn, position) = transform.to_scale_rotation_translation();
    let turn = Quaternion::from(turn.as_dquat().to_array());
    Pose { position: from_bevy(position), orientation: golfphys::Quat::new_unchecked(turn) }
}

pub(crate) fn transform_of(pose: Pose) -> Transform {
    let rotation = Quat::from_array(pose.orientation.coords.cast::<f32>().into());
    Transform::from_translation(to_bevy(pose.position)).with_rotation(rotation)
}
