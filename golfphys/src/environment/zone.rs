//! Zones: space that a ball passes through, which raises events and may act on it.

use super::trajectory::Trajectory;
use crate::base::error::{Result, check_length, check_range};
use crate::base::hash::Fingerprint;
use crate::base::math::{Random, Vec3, ZERO, across, direction_or, max, min, rotation_by, sqrt};
use crate::base::pose::Pose;
use crate::geometry::{Bounds, Curve, Line, Solid, Track, first_touch};
use crate::limits::{MAX_ACCELERATION, MAX_GROUP, MAX_PIPE_DELAY, MAX_SPEED};
use crate::physics::response::Twist;

/// A ball is out again once it is this far clear, in m, so that grazing raises no stream of events.
const CLEAR: f64 = 1.0e-6;
/// Inside a zone, the way out is looked for at no more than this many places along one arc.
const EXIT_SAMPLES: f64 = 32.0;
/// Halvings that place an exit: far below a nanosecond in any arc.
const EXIT_HALVINGS: usize = 36;

/// A box or a sphere that raises an event when a ball first overlaps it, and when it no longer does.
/// From the one to the other its effects act on the ball: foliage, a fan, a magnet or a pipe.
///
/// ```
/// use golfphys::{Course, EventKind, Surface, World, Zone};
///
/// let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
/// let gate = world.add_zone(Zone::sphere([0.0, 0.0, -1.0], 0.2))?;
/// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
/// world.strike(ball, [0.0, 0.0, -3.0])?;
/// world.advance(1.0)?;
/// let entry = world.drain_events().find(|event| event.kind == EventKind::ZoneEnter);
/// assert_eq!(entry.and_then(|event| event.zone), Some(gate));
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zone {
    pub(crate) solid: Solid,
    /// Where it is.
    pub pose: Pose,
    /// A ball inside slows at this times its speed squared, in 1/m: so it keeps 1/e of its speed
    /// after `1 / drag` metres of foliage.
    pub drag: f64,
    /// The game's own number for it, which its events hand back.
    pub tag: u64,
    /// Its collision group, from 0 to 31. A ball that ignores the group does not notice it.
    pub group: u8,
    /// Acts on a ball inside, in m/s² and the zone's own axes: a fan or a booster.
    pub acceleration: Vec3,
    /// Pulls a ball inside towards the centre, or pushes it away if negative, in m/s². It is the
    /// same at any distance, but fades to nothing within a ball's radius of the centre.
    pub attraction: f64,
    /// Multiplies the world's gravity inside.
    pub gravity_scale: f64,
    /// Deflects a ball as it enters, by the world's seed, in 1/m: a way of `1 / scatter` metres
    /// through the zone turns it by about a radian, and a quarter of that way by half as much.
    pub scatter: f64,
    /// Makes it the mouth of a pipe.
    pub exit: Option<Exit>,
}

/// Where a ball comes out of a pipe. Its velocity and spin turn as the axes of the [`Zone`] turn
/// into the exit's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exit {
    /// Of the ball's centre, in the world.
    pub pose: Pose,
    /// Takes the place of the ball's speed, in m/s. A ball that had none leaves along the exit's −Z.
    pub speed: Option<f64>,
    /// How long the ball is in the pipe, in s.
    pub delay: f64,
}

impl Exit {
    /// One that keeps the ball's speed, and takes no time.
    pub fn at(pose: Pose) -> Self {
        Self { pose, speed: None, delay: 0.0 }
    }

    pub(crate) fn checked(self) -> Result<Self> {
        check_range("the exit's speed", self.speed.unwrap_or(0.0), 0.0..=MAX_SPEED, "m/s")?;
        check_range("the exit's delay", self.delay, 0.0..=MAX_PIPE_DELAY, "s")?;
        Ok(Self { pose: self.pose.checked()?, ..self })
    }
}

impl Zone {
    /// A box that reaches `half_extents` to each side of `pose`, in m.
    pub fn cuboid(pose: Pose, half_extents: impl Into<Vec3>) -> Self {
        Self::of(Solid::Cuboid { half_extents: half_extents.into() }, pose)
    }

    /// A sphere.
    pub fn sphere(centre: impl Into<Vec3>, radius: f64) -> Self {
        Self::of(Solid::Capsule { radius, half_length: 0.0 }, Pose::at(centre))
    }

    fn of(solid: Solid, pose: Pose) -> Self {
        Self {
            solid,
            pose,
            drag: 0.0,
            tag: 0,
            group: 0,
            acceleration: ZERO,
            attraction: 0.0,
            gravity_scale: 1.0,
            scatter: 0.0,
            exit: None,
        }
    }

    pub(crate) fn checked(self) -> Result<Self> {
        check_range("drag", self.drag, 0.0..=100.0, "1/m")?;
        check_range("group", self.group.into(), 0.0..=MAX_GROUP.into(), "")?;
        check_length("acceleration", self.acceleration, MAX_ACCELERATION, "m/s²")?;
        check_range("attraction", self.attraction, -MAX_ACCELERATION..=MAX_ACCELERATION, "m/s²")?;
        check_range("gravity_scale", self.gravity_scale, -100.0..=100.0, "")?;
        check_range("scatter", self.scatter, 0.0..=100.0, "1/m")?;
        let exit = self.exit.map(Exit::checked).transpose()?;
        Ok(Self { solid: self.solid.checked()?, pose: self.pose.checked()?, exit, ..self })
    }
}

/// What a zone does to a ball at the instant that it enters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// The ball's velocity and spin from then on.
    pub twist: Twist,
    /// A pipe puts the ball at this exit's position, after its delay.
    pub exit: Option<Exit>,
}

/// A zone in a world.
#[derive(Clone, Debug)]
pub(crate) struct PlacedZone {
    /// Its pose is the one with which it was added.
    pub zone: Zone,
    pub trajectory: Trajectory,
}

impl PlacedZone {
    /// The zone where it is at `time`.
    pub fn at(&self, time: f64) -> Zone {
        Zone { pose: self.trajectory.frame_at(time).pose, ..self.zone }
    }

    /// A box that holds it until it is edited.
    pub fn range(&self) -> Bounds {
        self.trajectory.range(self.zone.solid.bounds())
    }

    /// A box that it stays in from `from` to `to`.
    pub fn swept_bounds(&self, from: f64, to: f64) -> Bounds {
        self.trajectory.swept_bounds(self.zone.solid.bounds(), from, to)
    }

    /// Whether it does more than raise events.
    pub fn has_effect(&self) -> bool {
        let zone = &self.zone;
        zone.drag > 0.0 || zone.scatter > 0.0 || zone.exit.is_some() || self.accelerates()
    }

    /// Whether it changes the acceleration of a ball that stands still.
    pub fn accelerates(&self) -> bool {
        let zone = &self.zone;
        zone.acceleration != ZERO || zone.attraction != 0.0 || zone.gravity_scale != 1.0
    }

    /// What its fan and its magnet add to the acceleration of a ball inside.
    pub fn acceleration(&self, time: f64, position: Vec3, radius: f64) -> Vec3 {
        let pose = self.trajectory.frame_at(time).pose;
        let inwards = pose.position - position;
        let pull = self.zone.attraction / max(inwards.norm(), radius);
        pose.orientation * self.zone.acceleration + inwards * pull
    }

    /// What happens to a ball that enters at `time`, if anything does.
    pub fn on_entry(&self, time: f64, position: Vec3, twist: Twist, seed: u64) -> Option<Entry> {
        let Zone { scatter, exit, .. } = self.zone;
        if scatter == 0.0 && exit.is_none() {
            return None;
        }
        let (pose, mut twist) = (self.trajectory.frame_at(time).pose, twist);
        if scatter > 0.0 {
            twist.velocity = self.deflect(pose, position, twist.velocity, seed);
        }
        if let Some(exit) = exit {
            let turn = exit.pose.orientation * pose.orientation.inverse();
            twist = Twist { velocity: turn * twist.velocity, spin: turn * twist.spin };
            if let Some(speed) = exit.speed {
                // A pipe that slows a ball slows its spin too, or it would speed up again.
                let before = twist.velocity.norm();
                let forward = exit.pose.orientation * -Vec3::z();
                twist.velocity = direction_or(twist.velocity, forward) * speed;
                twist.spin *= if speed < before { speed / before } else { 1.0 };
            }
        }
        Some(Entry { twist, exit })
    }

    /// Many small deflections turn a direction as a random walk does: the mean square of the angle grows
    /// with the way through the zone (Rayleigh's distribution).
    fn deflect(&self, pose: Pose, position: Vec3, velocity: Vec3, seed: u64) -> Vec3 {
        let heading = direction_or(velocity, ZERO);
        let (start, along) = (pose.to_local(position), pose.orientation.inverse() * heading);
        let length = start.norm() + self.zone.solid.bounds().high.norm();
        let depth_from = |start, velocity| {
            let ray = Line { start, velocity, duration: length };
            first_touch(&ray, |point| self.zone.solid.probe(point), |_| 0.0).unwrap_or(length)
        };
        let way = length - depth_from(start, along) - depth_from(start + along * length, -along);
        let mut print = Fingerprint::default();
        print.word(seed);
        print.vector(position + ZERO);
        let mut random = Random(print.0);
        let square = -self.zone.scatter * max(way, 0.0) * libm::log(1.0 - random.uniform());
        let mut least_aligned = ZERO;
        least_aligned[heading.iamin()] = 1.0;
        let side = direction_or(across(least_aligned, heading), ZERO);
        let axis = rotation_by(heading * (core::f64::consts::TAU * random.uniform())) * side;
        rotation_by(axis * sqrt(square)) * velocity
    }

    /// How long after `time` a ball that then starts on `path` enters the zone, or leaves it if it
    /// is `inside`.
    pub fn crossing(&self, time: f64, path: &Curve, radius: f64, inside: bool) -> Option<f64> {
        let reach =
            if inside { f64::INFINITY } else { self.zone.solid.bounds().high.norm() + radius };
        self.trajectory.intervals(time, path, reach).find_map(|(from, track)| {
            let track = track?;
            let wait = match inside {
                true => self.exit(&track, radius),
                false => first_touch(&track, |point| self.zone.solid.probe(point), |_| radius),
            };
            Some(from + wait?)
        })
    }

    fn exit(&self, track: &impl Track, radius: f64) -> Option<f64> {
        let depth = |time| radius + CLEAR - self.zone.solid.probe(track.at(time)[0]).distance;
        let (speed, duration) = (track.top_speed(), track.duration());
        let (mut inside, mut outside) = (0.0, 0.0);
        while let room @ 0.0.. = depth(outside) {
            if outside >= duration {
                return None;
            }
            inside = outside;
            let stride = max(duration / EXIT_SAMPLES, room / speed);
            outside = min(duration, outside + stride);
        }
        for _ in 0..EXIT_HALVINGS {
            let middle = 0.5 * (inside + outside);
            if depth(middle) < 0.0 { outside = middle } else { inside = middle }
        }
        Some(outside)
    }
}
