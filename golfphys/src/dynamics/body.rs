//! All that one ball carries from one tick to the next.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::{SLEEP_REACH, SLEEP_SPEED, SLEEP_TIME};
use crate::base::math::{Quat, Vec3, ZERO};
use crate::base::slots::{BallId, ObstacleId, ZoneId};
use crate::base::surface_id::Surface;
use crate::environment::Environment;
use crate::environment::anchor::Anchor;
use crate::environment::settings::WorldSettings;
use crate::physics::ball::{BallProperties, MotionState};
use crate::physics::integrate::History;
use crate::physics::response::{Traction, Twist};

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
    /// Where it has come to rest in an obstacle's cup. It stays there however that moves.
    pub seat: Option<Anchor>,
    /// It is not stepped. A ball that rests on a moving obstacle is awake.
    pub asleep: bool,
    pub lie: Option<Surface>,
    /// Where it was last struck or placed.
    pub home: Vec3,
    /// The same place on the obstacle that it then lay on.
    pub home_anchor: Option<Anchor>,
    /// It has raised a water or out-of-bounds event since then.
    pub penalised: bool,
    pub history: History,
    pub memory: Memory,
    /// Those that it overlaps.
    pub zones: SmallVec<[ZoneId; 2]>,
    /// The obstacles that it passes through until they are apart: those that have crushed it, and
    /// one-way gates.
    pub ignored: SmallVec<[ObstacleId; 2]>,
    /// It is in a pipe until this time, and then comes out at this place.
    pub pipe: Option<(f64, Vec3)>,
    /// It has been put somewhere, and passes through other balls until it is clear of them.
    pub passing: bool,
}

/// What a ball keeps of its last contacts. Impulses are per unit mass, in m/s.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    pub supports: ArrayVec<Support, 3>,
    /// It lies on one face of the course, and may walk on from there.
    pub walking: bool,
    /// The last face that it turned on to or struck: the normal, and how far along that its centre
    /// then was.
    pub last_face: Option<(Vec3, f64)>,
    /// Over the last segment, in m/s².
    pub acceleration: Vec3,
    /// What is left of the last concave crease's impulse. A curved surface would have spread it
    /// over the facet, so it holds the ball on there.
    pub hold: f64,
    /// The friction that the same impulse can still give.
    pub grip: f64,
    /// The energy that seams have given it by lifting it, in J/kg.
    pub lifted: f64,
    pub pinch: Pinch,
    /// For how long it has stayed near `slow_place` between several things, in s.
    pub slow_time: f64,
    pub slow_place: Vec3,
    /// How far it must go over its support before a rest is a new one, in m.
    pub announced: f64,
    /// It lies against other balls, so it is played with them, and wakes with them.
    pub leaning: bool,
    /// With what force it pressed on those in later slots, in N. The next solve starts from there.
    pub loads: SmallVec<[(u32, f64); 2]>,
    /// The friction that held it among them, from which the next solve starts too.
    pub tractions: SmallVec<[Traction; 0]>,
}

impl Memory {
    /// Notes where the ball is after a further `duration`, and says whether it may sleep.
    pub(super) fn stays(&mut self, position: Vec3, speed: f64, duration: f64) -> bool {
        if speed < SLEEP_SPEED && (position - self.slow_place).norm() < SLEEP_REACH {
            self.slow_time += duration;
        } else {
            (self.slow_time, self.slow_place) = (0.0, position);
        }
        // The longer it has stayed, the less its speed tells: it may only rock on the spot.
        let spells = self.slow_time / SLEEP_TIME;
        spells > 1.0 && speed * SLEEP_TIME < SLEEP_REACH * spells
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Support {
    pub normal: Vec3,
    /// The impulse of the creases just crossed, which friction and resistance have yet to feel as
    /// load. It is negative after a convex one.
    pub pending: f64,
}

/// A run of blows from moving obstacles.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pinch {
    /// The speed that they have added, with the worth of the spin, in m/s.
    pub gain: f64,
    /// Of the fastest of them, in m/s.
    pub speed: f64,
    /// A blow after this time starts another run.
    pub until: f64,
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
            seat: None,
            asleep: false,
            lie: None,
            home: position,
            home_anchor: None,
            penalised: false,
            history: History::default(),
            memory: Memory::default(),
            zones: SmallVec::new(),
            ignored: SmallVec::new(),
            pipe: None,
            passing: true,
        }
    }

    /// Changes the motion at a blow.
    #[inline]
    pub fn set_velocity(&mut self, twist: Twist) {
        self.twist = twist;
        self.history = History::default();
        self.memory.walking = false;
    }

    /// Starts a new motion, in which the past plays no part.
    pub fn restart(&mut self, twist: Twist) {
        self.set_velocity(twist);
        self.memory = Memory::default();
        (self.state, self.holed_at, self.seat, self.pipe) = (MotionState::Flying, None, None, None);
    }

    /// Where it would be put back at `time`.
    pub fn home_at(&self, environment: &Environment, time: f64) -> Vec3 {
        let carried = self.home_anchor.and_then(|anchor| anchor.at(environment, time));
        carried.map_or(self.home, |(position, _)| position)
    }

    /// Stops the ball where it is, until something wakes it.
    pub fn freeze(&mut self) {
        self.set_velocity(Twist::STILL);
        (self.memory.acceleration, self.memory.slow_time) = (ZERO, 0.0);
        (self.state, self.asleep) = (MotionState::Resting, true);
    }

    /// Whether it and other balls strike each other.
    #[inline(always)]
    pub fn collides(&self, settings: &WorldSettings) -> bool {
        settings.ball_collisions
            && !self.properties.ghost
            && self.holed_at.is_none()
            && self.pipe.is_none()
    }

    /// Whether they do so now.
    #[inline(always)]
    pub fn is_solid(&self, settings: &WorldSettings) -> bool {
        self.collides(settings) && !self.passing
    }

    /// Whether neither of two balls ignores the other's group.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        let (own, other) = (&self.properties, &other.properties);
        (own.ignores >> other.group | other.ignores >> own.group) & 1 == 0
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
