//! All that one ball carries from one tick to the next.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::Lean;
use crate::base::math::{Quat, Vec3, ZERO};
use crate::base::slots::{BallId, ObstacleId, ZoneId};
use crate::base::surface_id::Surface;
use crate::environment::settings::WorldSettings;
use crate::physics::ball::{BallProperties, MotionState};
use crate::physics::integrate::History;
use crate::physics::response::Twist;

#[derive(Clone, Debug)]
pub(crate) struct Body {
    pub id: BallId,
    pub properties: BallProperties,
    pub position: Vec3,
    pub twist: Twist,
    pub orientation: Quat,
    /// Never `Holed`: a holed ball still settles.
    pub state: MotionState,
    pub holed_at: Option<f64>,
    /// It is not stepped. A ball that rests on a moving obstacle is awake.
    pub asleep: bool,
    pub lie: Option<Surface>,
    /// Where it was last struck or placed.
    pub home: Vec3,
    /// It has raised a water or out-of-bounds event since then.
    pub penalised: bool,
    pub history: History,
    pub memory: Memory,
    pub lean: Option<Lean>,
    /// Those that it overlaps.
    pub zones: SmallVec<[ZoneId; 2]>,
    /// The obstacles that have crushed it, and still overlap it.
    pub ignored: SmallVec<[ObstacleId; 2]>,
}

/// What a ball keeps of its last contacts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    /// The normals of its supports.
    pub held: ArrayVec<Vec3, 3>,
    /// The last face that it met: the normal, and how far along that its centre then was.
    pub last_face: Option<(Vec3, f64)>,
    /// Over the last segment, in m/s².
    pub acceleration: Vec3,
    /// What is left of the last concave crease's impulse, in m/s. A curved surface would have
    /// spread it over the facet, so it holds the ball on there.
    pub hold: f64,
    /// The friction that the same impulse can still give, in m/s.
    pub grip: f64,
    /// The energy that seams have given it by lifting it, in J/kg.
    pub lifted: f64,
    /// It has been slow, between surfaces and near here for this many seconds.
    pub sleep_anchor: Vec3,
    pub sleep_time: f64,
}

impl Body {
    pub fn new(id: BallId, properties: BallProperties, position: Vec3) -> Self {
        Self {
            id,
            properties,
            position,
            twist: Twist::STILL,
            orientation: Quat::identity(),
            state: MotionState::Flying,
            holed_at: None,
            asleep: false,
            lie: None,
            home: position,
            penalised: false,
            history: History::default(),
            memory: Memory::default(),
            lean: None,
            zones: SmallVec::new(),
            ignored: SmallVec::new(),
        }
    }

    /// Changes the motion at a blow.
    #[inline]
    pub fn set_velocity(&mut self, twist: Twist) {
        self.twist = twist;
        self.history = History::default();
    }

    /// Starts a new motion, in which the past plays no part.
    pub fn restart(&mut self, twist: Twist) {
        self.set_velocity(twist);
        self.memory = Memory::default();
        (self.state, self.holed_at, self.lean) = (MotionState::Flying, None, None);
    }

    /// Stops the ball where it is, until something wakes it.
    pub fn freeze(&mut self) {
        self.set_velocity(Twist::STILL);
        self.memory.acceleration = ZERO;
        (self.state, self.asleep) = (MotionState::Resting, true);
    }

    /// Whether it and other balls strike each other.
    #[inline(always)]
    pub fn collides(&self, settings: &WorldSettings) -> bool {
        settings.ball_collisions && !self.properties.ghost && self.holed_at.is_none()
    }

    /// The radius, with the most that the seam tolerance can add.
    #[inline(always)]
    pub fn girth(&self) -> f64 {
        1.25 * self.properties.radius
    }

    #[inline(always)]
    pub fn shown_state(&self) -> MotionState {
        if self.holed_at.is_some() { MotionState::Holed } else { self.state }
    }
}
