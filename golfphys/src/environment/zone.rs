//! Trigger zones: space that a ball passes through, raising events and perhaps feeling drag.

use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, max, min};
use crate::base::pose::Pose;
use crate::geometry::{Bounds, Path, Probe, Solid, first_touch};

/// A ball is out again once it is this far clear, in m, so that grazing raises no stream of events.
const CLEAR: f64 = 1.0e-6;
/// Inside a zone, the way out is looked for at no more than this many places along one arc.
const EXIT_SAMPLES: f64 = 32.0;
/// Halvings that place an exit: far below a nanosecond in any tick.
const EXIT_HALVINGS: usize = 36;

/// A box or a sphere that raises an event when a ball first overlaps it, and when it no longer does.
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
}

impl Zone {
    /// A box that reaches `half_extents` to each side of `pose`, in m.
    pub fn cuboid(pose: Pose, half_extents: impl Into<Vec3>) -> Self {
        Self { solid: Solid::Cuboid { half_extents: half_extents.into() }, pose, drag: 0.0, tag: 0 }
    }

    /// A sphere.
    pub fn sphere(centre: impl Into<Vec3>, radius: f64) -> Self {
        let solid = Solid::Capsule { radius, half_length: 0.0 };
        Self { solid, pose: Pose::at(centre), drag: 0.0, tag: 0 }
    }

    pub(crate) fn checked(self) -> Result<Self> {
        check_range("drag", self.drag, 0.0..=100.0, "1/m")?;
        Ok(Self { solid: self.solid.checked()?, pose: self.pose.checked()?, ..self })
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of(self.solid.bounds().corners().map(|corner| self.pose.to_world(corner)))
    }

    fn probe(&self, point: Vec3) -> Probe {
        let local = self.solid.probe(self.pose.to_local(point));
        Probe { normal: self.pose.orientation * local.normal, ..local }
    }

    /// When a ball on `path` next enters the zone, or leaves it if it is `inside`.
    pub(crate) fn crossing(&self, path: &Path, radius: f64, inside: bool) -> Option<f64> {
        if inside {
            self.exit(path, radius)
        } else {
            first_touch(path, |p| self.probe(p), |_| radius)
        }
    }

    fn exit(&self, path: &Path, radius: f64) -> Option<f64> {
        let depth = |time| radius + CLEAR - self.probe(path.position_at(time)).distance;
        let speed = path.top_speed();
        let (mut inside, mut outside) = (0.0, 0.0);
        while let room @ 0.0.. = depth(outside) {
            if outside >= path.duration {
                return None;
            }
            inside = outside;
            let stride = max(path.duration / EXIT_SAMPLES, room / speed);
            outside = min(path.duration, outside + stride);
        }
        for _ in 0..EXIT_HALVINGS {
            let middle = 0.5 * (inside + outside);
            if depth(middle) < 0.0 { outside = middle } else { inside = middle }
        }
        Some(outside)
    }
}
