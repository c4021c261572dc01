//! Things that a game adds to a course in play, and moves.

use std::sync::Arc;

use crate::base::error::{Result, check_length};
use crate::base::math::{Vec3, ZERO, across, direction_or, max, min};
use crate::base::pose::Pose;
use crate::base::surface_id::Surface;
use crate::geometry::mesh::Mesh;
use crate::geometry::triangle_set::TriangleSet;
use crate::geometry::{Bounds, Path, Solid, Track};
use crate::limits::{MAX_ANGULAR_VELOCITY, MAX_SPEED};

/// The form of an obstacle, about its own origin. A clone is cheap and shares the same mesh.
#[derive(Clone, Debug)]
pub struct Shape(pub(crate) Form);

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Mesh(Arc<TriangleSet>),
    Solid(Solid, Surface),
}

impl Shape {
    /// Any mesh, with the surfaces of its triangles.
    pub fn mesh(mesh: &Mesh) -> Result<Self> {
        Ok(Self(Form::Mesh(Arc::new(TriangleSet::new(std::slice::from_ref(mesh))?))))
    }

    /// A solid box that reaches `half_extents` to each side, in m.
    pub fn cuboid(half_extents: impl Into<Vec3>, surface: Surface) -> Result<Self> {
        let solid = Solid::Cuboid { half_extents: half_extents.into() };
        Ok(Self(Form::Solid(solid.checked()?, surface)))
    }

    /// A solid sphere.
    pub fn sphere(radius: f64, surface: Surface) -> Result<Self> {
        Self::capsule(radius, 0.0, surface)
    }

    /// Everything within `radius` of the Y axis from `-half_length` to `half_length`: a
    /// flagstick, a post or a trunk.
    pub fn capsule(radius: f64, half_length: f64, surface: Surface) -> Result<Self> {
        Ok(Self(Form::Solid(Solid::Capsule { radius, half_length }.checked()?, surface)))
    }

    /// A mesh's triangles with their surfaces, for drawing. A solid has none.
    pub fn triangles(&self) -> impl Iterator<Item = ([Vec3; 3], Surface)> {
        let set = match &self.0 {
            Form::Mesh(set) => Some(set),
            Form::Solid(..) => None,
        };
        set.into_iter().flat_map(|set| set.indices().map(|i| (set.corners(i), set.surface(i))))
    }

    pub(crate) fn bounds(&self) -> Bounds {
        match &self.0 {
            Form::Mesh(set) if set.indices().is_empty() => Bounds::at(ZERO),
            Form::Mesh(set) => set.bounds,
            Form::Solid(solid, _) => solid.bounds(),
        }
    }

    pub(crate) fn surfaces(&self) -> &[Surface] {
        match &self.0 {
            Form::Mesh(set) => set.surfaces(),
            Form::Solid(_, surface) => std::slice::from_ref(surface),
        }
    }
}

/// A shape that the game drives. It strikes and carries balls, and is not pushed back.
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
}

impl Obstacle {
    /// An obstacle that stands still. It takes the tag of its mesh, if it has one.
    pub fn new(shape: Shape, pose: Pose) -> Self {
        let tag = match &shape.0 {
            Form::Mesh(set) => set.origin(0).0,
            Form::Solid(..) => 0,
        };
        Self { shape, pose, velocity: ZERO, angular_velocity: ZERO, enabled: true, tag }
    }
}

pub(crate) fn check_velocities(velocity: Vec3, angular_velocity: Vec3) -> Result<()> {
    check_length("velocity", velocity, MAX_SPEED, "m/s")?;
    check_length("angular_velocity", angular_velocity, MAX_ANGULAR_VELOCITY, "rad/s")
}

/// An obstacle in a world. Its pose is a function of time, so a prediction need not move it.
#[derive(Clone, Debug)]
pub(crate) struct PlacedObstacle {
    /// As it was at `since`.
    pub obstacle: Obstacle,
    pub since: f64,
    /// When it stops; infinite for steady motion.
    pub until: f64,
    /// How it moved from a time before `since`, for drawing only.
    pub earlier: Option<(Frame, f64)>,
}

/// Times that differ by less than this are the same, in s.
const INSTANT: f64 = 1.0e-9;

impl PlacedObstacle {
    /// Whether it was given a motion, which may have ended since.
    pub fn is_driven(&self) -> bool {
        self.obstacle.velocity != ZERO || self.obstacle.angular_velocity != ZERO
    }

    pub fn moves_after(&self, time: f64) -> bool {
        self.is_driven() && time < self.until - INSTANT
    }

    /// Its pose at `time`, and its motion from then on.
    pub fn frame_at(&self, time: f64) -> Frame {
        let Obstacle { pose, velocity, angular_velocity: spin, .. } = self.obstacle;
        let elapsed = max(min(time, self.until) - self.since, 0.0);
        let frame = Frame { pose, velocity, spin };
        let pose = frame.pose_after(elapsed);
        if self.moves_after(time) { Frame { pose, ..frame } } else { Frame::fixed(pose) }
    }

    /// Its pose at a time that may be up to a tick ago.
    pub fn shown_at(&self, time: f64) -> Pose {
        match self.earlier {
            Some((frame, from)) if time < self.since => frame.pose_after(time - from),
            _ => self.frame_at(time).pose,
        }
    }

    /// A box that it stays in from `from` to `to`.
    pub fn reach(&self, from: f64, to: f64) -> Bounds {
        let Obstacle { pose, angular_velocity, ref shape, .. } = self.obstacle;
        let (origins, local) = (self.origins(from, to), shape.bounds());
        if angular_velocity != ZERO {
            return origins.widened(local.low.abs().sup(&local.high.abs()).norm());
        }
        let turned = Bounds::of(local.corners().map(|corner| pose.orientation * corner));
        Bounds { low: origins.low + turned.low, high: origins.high + turned.high }
    }

    /// Whether it could come into `bounds` from `from` to `to`: quicker and looser than `reach`.
    #[inline]
    pub fn may_enter(&self, bounds: &Bounds, from: f64, to: f64) -> bool {
        let local = self.obstacle.shape.bounds();
        self.origins(from, to)
            .widened(local.low.abs().sup(&local.high.abs()).sum())
            .overlaps(bounds)
    }

    fn origins(&self, from: f64, to: f64) -> Bounds {
        let Obstacle { pose, velocity, .. } = self.obstacle;
        let origin = |time| pose.position + velocity * (min(time, self.until) - self.since);
        Bounds::at(origin(from)).with(origin(to))
    }

    pub fn lowest_at(&self, time: f64) -> f64 {
        let pose = self.frame_at(time).pose;
        Bounds::of(self.obstacle.shape.bounds().corners().map(|corner| pose.to_world(corner))).low.y
    }
}

/// A pose in steady motion.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub pose: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl Frame {
    fn fixed(pose: Pose) -> Self {
        Self { pose, velocity: ZERO, spin: ZERO }
    }

    pub fn moves(&self) -> bool {
        self.velocity != ZERO || self.spin != ZERO
    }

    fn pose_after(&self, time: f64) -> Pose {
        let moved = Pose { position: self.pose.position + self.velocity * time, ..self.pose };
        if self.spin == ZERO { moved } else { moved.turned(self.spin * time) }
    }

    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.velocity + self.spin.cross(&(point - self.pose.position))
    }

    /// `path` as this frame sees it.
    pub fn watch(&self, path: &Path) -> LocalTrack {
        let relative = Path {
            start: path.start - self.pose.position,
            velocity: path.velocity - self.velocity,
            ..*path
        };
        let (turn_rate, speed) = (self.spin.norm(), relative.top_speed());
        let axis = direction_or(self.spin, ZERO);
        let swirl = turn_rate * (across(relative.start, axis).norm() + speed * path.duration);
        // The turn of the true acceleration, then the Coriolis and centrifugal terms.
        let slack = turn_rate * (path.acceleration.norm() * path.duration + 2.0 * speed + swirl);
        LocalTrack { frame: *self, relative, top_speed: speed + swirl, slack }
    }
}

/// A path in an obstacle's own coordinates.
pub(crate) struct LocalTrack {
    frame: Frame,
    relative: Path,
    top_speed: f64,
    slack: f64,
}

impl LocalTrack {
    pub fn bounds(&self) -> Bounds {
        let [start, velocity, acceleration] = self.at(0.0);
        let duration = self.relative.duration;
        let arc = Path { start, velocity, acceleration, duration }.bounds();
        arc.widened(0.5 * self.slack * duration * duration)
    }
}

impl Track for LocalTrack {
    fn duration(&self) -> f64 {
        self.relative.duration
    }

    fn at(&self, time: f64) -> [Vec3; 3] {
        let pose = if time == 0.0 { self.frame.pose } else { self.frame.pose_after(time) };
        let back = pose.orientation.inverse();
        let [position, velocity, acceleration] = self.relative.at(time);
        [position, velocity - self.frame.spin.cross(&position), acceleration].map(|v| back * v)
    }

    fn slack(&self) -> f64 {
        self.slack
    }

    fn top_speed(&self) -> f64 {
        self.top_speed
    }
}
