//! The engine's world as a resource, and the messages to and from it.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::{Entity, Message, MessageWriter, Resource};
use bevy_math::{Quat, Vec3};
use bevy_transform::components::GlobalTransform;
use golfphys::nalgebra::Quaternion;
use golfphys::{BallId, Course, CupId, ObstacleId, Pose, Stroke, World, ZoneId};

use crate::follow::MovedBy;

/// The engine's [`World`], which it dereferences to, and the ids of the entities in it.
#[derive(Resource)]
pub struct GolfWorld {
    pub(crate) world: World,
    /// What the entities' meshes are added to.
    pub(crate) base: Course,
    pub(crate) is_loading: bool,
    pub(crate) balls: Roster<BallId>,
    pub(crate) cups: Roster<CupId>,
    pub(crate) obstacles: Roster<ObstacleId>,
    pub(crate) zones: Roster<ZoneId>,
}

impl GolfWorld {
    /// Starts from a world of your own, with its settings, its surfaces and any ground.
    pub fn new(world: World) -> Self {
        let (balls, cups, obstacles, zones) = Default::default();
        Self {
            base: world.course().clone(),
            world,
            is_loading: false,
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

/// The entities of one kind that are in play.
pub(crate) struct Roster<Id> {
    pub members: BTreeMap<Entity, Member<Id>>,
    pub entities: BTreeMap<Id, Entity>,
}

pub(crate) struct Member<Id> {
    pub id: Id,
    /// Where the engine last saw an obstacle or a zone, and what was moving it then.
    pub pose: Pose,
    pub moved_by: Option<MovedBy>,
    /// Where it stood as the last fixed step began.
    pub before_step: Pose,
    /// The translation that a ball was last given.
    pub shown: Option<Vec3>,
}

impl<Id> Default for Roster<Id> {
    fn default() -> Self {
        Self { members: BTreeMap::new(), entities: BTreeMap::new() }
    }
}

impl<Id: Copy + Ord> Roster<Id> {
    pub fn id(&self, entity: Entity) -> Option<Id> {
        self.members.get(&entity).map(|member| member.id)
    }

    pub fn entity(&self, id: Option<Id>) -> Option<Entity> {
        self.entities.get(&id?).copied()
    }
}

/// Asks for a stroke at the start of this frame's play.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Strike {
    /// An entity with a [`GolfBall`](crate::GolfBall).
    pub ball: Entity,
    /// A velocity, a launch, a swing or a delivery.
    pub stroke: Stroke,
}

impl Strike {
    /// A velocity may be given as `[x, y, z]`.
    pub fn new(ball: Entity, stroke: impl Into<Stroke>) -> Self {
        Self { ball, stroke: stroke.into() }
    }
}

/// Something that happened to a ball in this frame.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GolfEvent {
    /// The ball, unless it was added to the world by hand.
    pub ball: Option<Entity>,
    /// The other ball, the cup, the zone or the obstacle, if there is one.
    pub other: Option<Entity>,
    /// Its kind, time, place and speeds.
    pub event: golfphys::Event,
}

/// The engine refused something, which has changed nothing. It is logged as an error too.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct GolfError {
    /// Whose component, transform or stroke it was.
    pub entity: Option<Entity>,
    /// The cause.
    pub message: String,
}

pub(crate) fn report<T>(
    errors: &mut MessageWriter<GolfError>,
    entity: Option<Entity>,
    result: Result<T, impl ToString>,
) -> Option<T> {
    let report = |error: String| {
        log::error!("golfphys: {}{error}", entity.map(|it| format!("{it}: ")).unwrap_or_default());
        errors.write(GolfError { entity, message: error });
    };
    result.map_err(|error| error.to_string()).map_err(report).ok()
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

pub(crate) fn rotation_of(pose: Pose) -> Quat {
    Quat::from_array(pose.orientation.coords.cast::<f32>().into())
}
