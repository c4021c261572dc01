//! Obstacles and zones with their motions in a snapshot.

use alloc::sync::Arc;

use super::bytes::{Reader, Stored, check_all, choice, ensure, record, write_list, write_option};
use super::{FURTHEST, refusal};
use crate::base::error::Result;
use crate::base::math::ZERO;
use crate::base::platform::Vec;
use crate::environment::anchor::Anchor;
use crate::environment::clip::Clip;
use crate::environment::motion::{Keyframe, Oscillation, Repeat};
use crate::environment::obstacle::{Obstacle, PlacedObstacle};
use crate::environment::prop::{Joint, JointKind, Prop};
use crate::environment::trajectory::{Leg, Trajectory};
use crate::environment::zone::{Exit, PlacedZone, Zone};
use crate::limits::{MAX_ANGULAR_VELOCITY, MAX_KEYFRAMES, MAX_SPEED};

choice!(Repeat, "repeat" { Once = 0, Loop = 1, BackAndForth = 2 });

choice!(JointKind, "joint" { Hinge = 0, Slider = 1 });
record!(Joint { kind, axis, anchor, limits, start, spring, damping, friction });
record!(Prop { mass, inertia, centre_of_mass, joint });
record!(Keyframe { time, pose, ease, turns });
record!(Oscillation { period, phase_deg, offset, turn, inner_turns });
// A leg that is kept to be drawn may hold the sum of a steady motion and an oscillation.
record!(Leg { pose, velocity, spin, start }, |leg| {
    check_all("an obstacle's velocity", &[leg.velocity], 2.0 * MAX_SPEED)?;
    check_all("an obstacle's angular velocity", &[leg.spin], 2.0 * MAX_ANGULAR_VELOCITY)
});
record!(
    Obstacle {
        shape,
        pose,
        velocity,
        angular_velocity,
        enabled,
        tag,
        group [since 2, else 0],
        one_way [since 2, else None],
        surface_velocity [since 2, else ZERO],
        prop [since 3, else None],
    },
    Self::check
);
record!(Anchor { obstacle, point }, |it| check_all(
    "a place on an obstacle",
    &[it.point],
    FURTHEST
));
record!(Exit { pose, speed, delay });
record!(
    Zone {
        solid,
        pose,
        drag,
        tag,
        group [since 2, else 0],
        acceleration [since 2, else ZERO],
        attraction [since 2, else 0.0],
        gravity_scale [since 2, else 1.0],
        scatter [since 2, else 0.0],
        exit [since 2, else None],
    },
    |zone| zone.checked().map(drop)
);

impl Stored for Clip {
    fn write(&self, out: &mut Vec<u8>) {
        write_list(&self.keyframes, out);
        self.repeat.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        Self::new(input.list("keyframes", MAX_KEYFRAMES)?, input.read()?)
    }
}

impl Stored for Trajectory {
    fn write(&self, out: &mut Vec<u8>) {
        let Self { legs, since, clip, oscillation } = self;
        write_list(legs, out);
        since.write(out);
        write_option(clip.as_deref(), out);
        oscillation.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        // Keyframes that are replaced leave a leg for each that lay within two ticks.
        let legs: Vec<Leg> = input.list("parts of a motion", 2 * MAX_KEYFRAMES)?;
        let (since, clip) = (input.read()?, input.read::<Option<Clip>>()?.map(Arc::new));
        let begun = legs.first().is_some_and(|leg| (0.0..=since).contains(&leg.start));
        ensure(begun && legs.is_sorted_by_key(|leg| leg.start), "a motion is out of order")?;
        let trajectory = Self { legs, since, clip, oscillation: input.read()? };
        trajectory.check().map(|()| trajectory)
    }
}

impl Stored for PlacedObstacle {
    fn write(&self, out: &mut Vec<u8>) {
        let Self { obstacle, trajectory, cups: _, bounds: _ } = self;
        obstacle.write(out);
        trajectory.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let obstacle = input.read()?;
        let trajectory = match input.format {
            1 => read_steady_motion(input, &obstacle)?,
            _ => input.read()?,
        };
        Ok(Self::new(obstacle, trajectory))
    }
}

/// Format 1 has one steady motion that may stop, and the one before it.
fn read_steady_motion(input: &mut Reader, obstacle: &Obstacle) -> Result<Trajectory> {
    let (since, until): (f64, Option<f64>) = input.read()?;
    let in_order = (0.0..=until.unwrap_or(since)).contains(&since);
    ensure(in_order, "an obstacle stops before it starts")?;
    let earlier = input.read::<Option<Leg>>()?.filter(|leg| (0.0..since).contains(&leg.start));
    let leg = obstacle.leg(since);
    let stop = until.map(|until| Leg::still(until, leg.pose_at(until)));
    let legs = earlier.into_iter().chain([leg]).chain(stop).collect();
    Ok(Trajectory { legs, ..Trajectory::steady(leg) })
}

impl Stored for PlacedZone {
    fn write(&self, out: &mut Vec<u8>) {
        let Self { zone, trajectory } = self;
        zone.write(out);
        trajectory.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let zone: Zone = input.read()?;
        let trajectory = match input.format {
            1 => Trajectory::steady(Leg::still(0.0, zone.pose)),
            _ => input.read()?,
        };
        Ok(Self { zone, trajectory })
    }
}
