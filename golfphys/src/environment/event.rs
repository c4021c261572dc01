//! What happened to a ball, and when.

use crate::base::math::{Vec3, ZERO};
use crate::base::slots::{BallId, CupId, ObstacleId, ZoneId};
use crate::base::surface_id::Surface;

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// The ball struck a surface. Sustained contact raises none.
    Impact,
    /// The ball struck another. Each of the two gets an event.
    BallImpact,
    /// The ball came to rest.
    Rest,
    /// The ball is in a cup for good.
    Holed,
    /// The ball came to rest out of bounds, or fell off the course.
    OutOfBounds,
    /// The ball touched water.
    Water,
    /// A moving obstacle squeezed the ball, and now passes through it.
    Crushed,
    /// The ball began to overlap a zone.
    ZoneEnter,
    /// The ball no longer overlaps a zone.
    ZoneLeave,
    /// The ball entered a pipe. The velocity and spin after are those at its exit.
    Portal,
}

impl EventKind {
    /// The name that the command prints, such as `"ball-impact"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Impact => "impact",
            Self::BallImpact => "ball-impact",
            Self::Rest => "rest",
            Self::Holed => "holed",
            Self::OutOfBounds => "out-of-bounds",
            Self::Water => "water",
            Self::Crushed => "crushed",
            Self::ZoneEnter => "zone-enter",
            Self::ZoneLeave => "zone-leave",
            Self::Portal => "portal",
        }
    }
}

/// The piece of the course, or the obstacle, that a ball or a ray met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Touched {
    /// Its surface.
    pub surface: Surface,
    /// The triangle's number within its mesh. The ground plane, cups and solids have none.
    pub triangle: Option<u32>,
    /// The game's own number for the mesh, the piece of a compound shape, or else the obstacle.
    pub tag: u64,
    /// The obstacle, if it is one.
    pub obstacle: Option<ObstacleId>,
}

/// Something that happened to a ball, at its own time within a tick.
///
/// ```
/// use golfphys::{Course, EventKind, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::PATH).build()?);
/// world.add_ball([0.0, 1.0, 0.0])?;
/// world.advance(0.5)?;
/// let bounce = world.drain_events().next().expect("the ball has landed");
/// assert_eq!(bounce.kind, EventKind::Impact);
/// assert_eq!(bounce.touched.map(|touched| touched.surface), Some(Surface::PATH));
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// To which ball.
    pub ball: BallId,
    /// The world's time, in s.
    pub time: f64,
    /// The ball's centre, in m.
    pub position: Vec3,
    /// From what was touched towards the ball's centre; zero if nothing was.
    pub normal: Vec3,
    /// How fast the two closed along the normal, in m/s: the loudness of a sound.
    pub approach_speed: f64,
    /// In m/s.
    pub velocity_before: Vec3,
    /// In m/s.
    pub velocity_after: Vec3,
    /// In rad/s.
    pub spin_after: Vec3,
    /// What the ball struck, lies on, or was crushed by.
    pub touched: Option<Touched>,
    /// The other ball of a ball impact.
    pub other_ball: Option<BallId>,
    /// The cup that holds the ball.
    pub cup: Option<CupId>,
    /// The zone that was entered or left.
    pub zone: Option<ZoneId>,
    /// The game's own number for that zone; otherwise 0.
    pub zone_tag: u64,
    /// What an impact gave the ball, in N·s. What it struck took the opposite.
    pub impulse: Vec3,
}

impl Event {
    /// An event that touches nothing and changes no velocity.
    pub(crate) fn plain(kind: EventKind, ball: BallId, time: f64, motion: [Vec3; 3]) -> Self {
        let [position, velocity, spin] = motion;
        Self {
            kind,
            ball,
            time,
            position,
            normal: ZERO,
            approach_speed: 0.0,
            velocity_before: velocity,
            velocity_after: velocity,
            spin_after: spin,
            touched: None,
            other_ball: None,
            cup: None,
            zone: None,
            zone_tag: 0,
            impulse: ZERO,
        }
    }
}
