//! Things that a game adds to a course in play, and moves.

use super::frame::Frame;
use super::prop::Prop;
use super::prop_body::{PropBody, PropKind};
use super::shape::{Form, Shape};
use super::trajectory::{SteadyMotion, Trajectory};
use crate::base::constants::BROAD_PHASE_LOOK_AHEAD;
use crate::base::error::{Error, Result, check_length, check_range};
use crate::base::math::{Vec3, ZERO, direction_or};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::geometry::Bounds;
use crate::geometry::mesh::MeshTraits;
use crate::limits::{MAX_COORDINATE, MAX_GROUP, MAX_SPEED};

/// A shape that the game drives. It strikes and carries balls, and is pushed back only if it is a
/// [`Prop`].
///
/// ```
/// use golfphys::{Course, Obstacle, Pose, Shape, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::FELT).build()?);
/// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
/// let block = Shape::cuboid([0.1, 0.1, 0.1], Surface::WALL)?;
/// let mut pusher = Obstacle::new(block, Pose::at([-0.5, 0.1, 0.0]));
/// pusher.velocity.x = 1.0;
/// world.add_obstacle(pusher)?;
/// world.advance(1.0)?;
/// assert!(world.ball(ball)?.position.x > 0.6);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Obstacle {
    /// Its form.
    pub shape: Shape,
    /// Where it is.
    pub pose: Pose,
    /// In m/s.
    pub velocity: Vec3,
    /// About its origin, in rad/s.
    pub angular_velocity: Vec3,
    /// If not, balls pass through it. It moves all the same.
    pub enabled: bool,
    /// The game's own number for it, which events and ray hits hand back.
    pub tag: u64,
    /// Its collision group, from 0 to 31. A ball that ignores the group passes through it.
    pub group: u8,
    /// A direction in its own axes in which balls pass through it freely: a gate or a valve.
    pub one_way: Option<Vec3>,
    /// How its faces slide, as a conveyor's do, in m/s and its own axes. Only the part along a
    /// face acts.
    pub surface_velocity: Vec3,
    /// Gives it a mass, so that balls push it. The game then does not drive it.
    pub prop: Option<Prop>,
}

impl Obstacle {
    /// An obstacle that stands still. It takes the tag, the group and the surface velocity of its
    /// mesh, if it has exactly one.
    pub fn new(shape: Shape, pose: Pose) -> Self {
        let (tag, MeshTraits { group, surface_velocity }) = match &shape.0 {
            Form::Mesh(set) if set.mesh_count() == 1 => (set.origin(0).0, set.mesh_traits(0)),
            _ => Default::default(),
        };
        Self {
            shape,
            pose,
            velocity: ZERO,
            angular_velocity: ZERO,
            enabled: true,
            tag,
            group,
            one_way: None,
            surface_velocity,
            prop: None,
        }
    }

    /// Steady motion at its velocities, from its pose at `start`.
    pub(crate) fn steady_motion(&self, start: f64) -> SteadyMotion {
        SteadyMotion {
            start,
            pose: self.pose,
            velocity: self.velocity,
            spin: self.angular_velocity,
        }
    }

    /// The same, if it is valid, with a `one_way` of unit length.
    pub(crate) fn normalised(self) -> Result<Self> {
        self.check()?;
        Ok(Self { one_way: self.one_way.map(|direction| direction_or(direction, ZERO)), ..self })
    }

    /// Checks all but its pose and its surfaces.
    pub(crate) fn check(&self) -> Result<()> {
        self.steady_motion(0.0).check()?;
        check_range("group", self.group.into(), 0.0..=MAX_GROUP.into(), "")?;
        check_length("surface_velocity", self.surface_velocity, MAX_SPEED, "m/s")?;
        self.prop.iter().try_for_each(Prop::check)?;
        let Some(direction) = self.one_way else { return Ok(()) };
        check_length("one_way", direction, MAX_COORDINATE, "")?;
        let has_length = direction.norm_squared() > f64::MIN_POSITIVE;
        if has_length { Ok(()) } else { Err(Error::malformed("one_way has no direction")) }
    }
}

/// An obstacle in a world.
#[derive(Clone, Debug)]
pub(crate) struct PlacedObstacle {
    /// Its `one_way` is a unit vector. Its pose and velocities are blank, so that the world's hash
    /// does not depend on how the trajectory came about.
    pub obstacle: Obstacle,
    pub trajectory: Trajectory,
    /// The slots of the cups in it, in order.
    pub cups: Vec<u32>,
    /// A box round its shape and those cups, in its own coordinates.
    pub bounds: Bounds,
    /// A prop's state. Its trajectory then only records where that has taken it.
    pub prop: Option<PropBody>,
}

impl PlacedObstacle {
    pub fn new(obstacle: Obstacle, trajectory: Trajectory) -> Self {
        let (pose, velocity, angular_velocity) = (Pose::at(ZERO), ZERO, ZERO);
        let obstacle = Obstacle { pose, velocity, angular_velocity, ..obstacle };
        Self { bounds: obstacle.shape.bounds(), obstacle, trajectory, cups: Vec::new(), prop: None }
    }

    /// An obstacle that has been checked, as it is added at `time`.
    pub fn added(obstacle: Obstacle, time: f64) -> Result<Self> {
        let mut trajectory = Trajectory::steady(obstacle.steady_motion(time));
        let Some(prop) = obstacle.prop else { return Ok(Self::new(obstacle, trajectory)) };
        let body = PropBody::new(&prop, &obstacle.shape, trajectory.frame_at(time), time)?;
        trajectory.record(time, body.frame(), time);
        Ok(Self { prop: Some(body), ..Self::new(obstacle, trajectory) })
    }

    pub fn is_awake_prop(&self) -> bool {
        self.prop.as_ref().is_some_and(|prop| !prop.asleep)
    }

    /// Whether it was given a motion, which may have ended since.
    pub fn is_driven(&self) -> bool {
        self.prop.is_none() && self.trajectory.is_driven()
    }

    /// Whether it moves at `time` or later.
    pub fn moves_after(&self, time: f64) -> bool {
        self.is_awake_prop() || self.trajectory.moves_after(time)
    }

    /// Its pose at `time`, and its motion from then on.
    pub fn frame_at(&self, time: f64) -> Frame {
        self.trajectory.frame_at(time)
    }

    /// A box that holds it until it is edited. That of a mirrored prop must be renewed as it moves.
    pub fn range(&self) -> Bounds {
        match &self.prop {
            Some(PropBody { kind: PropKind::Jointed(it), .. }) => it.range(self.bounds),
            Some(prop) if prop.asleep => self.swept_bounds(prop.time, prop.time),
            Some(prop) => {
                let drawn = self.swept_bounds(self.trajectory.since, prop.time);
                drawn.union(self.reach_within(prop, BROAD_PHASE_LOOK_AHEAD).widened(self.size()))
            }
            None => self.trajectory.range(self.bounds),
        }
    }

    /// A box that holds it, as a `prop` that no ball touches, until a step after a further `duration`.
    pub fn reach_within(&self, prop: &PropBody, duration: f64) -> Bounds {
        match &prop.kind {
            PropKind::Jointed(it) => it.range(self.bounds),
            PropKind::Mirrored(it) => {
                let (centre, radius) = (it.centre(), self.size() + prop.speculative_distance());
                let way = Bounds::at(centre).with(centre + it.velocity * duration);
                way.widened(radius + (it.pose.position - centre).norm())
            }
        }
    }

    /// A box that it stays in from `from` to `to`.
    pub fn swept_bounds(&self, from: f64, to: f64) -> Bounds {
        self.trajectory.swept_bounds(self.bounds, from, to)
    }

    /// Whether it could come into `bounds` from `from` to `to`: quicker and looser than `swept_bounds`.
    #[inline]
    pub fn may_enter(&self, bounds: &Bounds, from: f64, to: f64) -> bool {
        self.trajectory.origins(from, to).widened(self.size()).overlaps(bounds)
    }

    /// No part of it is further from its origin.
    #[inline]
    pub fn size(&self) -> f64 {
        self.bounds.low.abs().sup(&self.bounds.high.abs()).norm()
    }

    /// The lowest Y at which it counts as holding a ball.
    pub fn lowest_at(&self, time: f64) -> f64 {
        if let Some(PropBody { kind: PropKind::Mirrored(it), .. }) = &self.prop {
            return it.first_height - self.size();
        }
        let pose = self.frame_at(time).pose;
        Bounds::of(self.bounds.corners().map(|corner| pose.to_world(corner))).low.y
    }
}
