//! Obstacles and zones with their motions in a snapshot.

use alloc::sync::Arc;

use super::bytes::{Reader, Stored, check_all, choice, ensure, record, write_list, write_option};
use super::{FURTHEST, refusal};
use crate::base::error::Result;
use crate::base::math::ZERO;
use crate::base::platform::Vec;
use crate::environment::anchor::Anchor;
use crate::environment::clip::Clip;
use crate::environment::frame::Frame;
use crate::environment::motion::{Keyframe, Oscillation, Repeat};
use crate::environment::obstacle::{Obstacle, PlacedObstacle};
use crate::environment::prop::{Joint, JointKind, Prop, PropImpulse, PropState};
use crate::environment::prop_body::{PropBody, PropKind};
use crate::environment::trajectory::{SteadyMotion, Trajectory, just_after};
use crate::environment::zone::{Exit, PlacedZone, Zone};
use crate::limits::{MAX_ANGULAR_VELOCITY, MAX_KEYFRAMES, MAX_SPEED};

choice!(Repeat, "repeat" { Once = 0, Loop = 1, BackAndForth = 2 });

choice!(JointKind, "joint" { Hinge = 0, Slider = 1 });
record!(Joint { kind, axis, anchor, limits, start, spring, damping, friction });
record!(Prop { mass, inertia, centre_of_mass, joint });
record!(PropState { travel, rate });
record!(PropImpulse { linear, angular });
record!(Keyframe { time, pose, ease, turns });
record!(Oscillation { period, phase_deg, offset, turn, inner_turns });
// A piece that is kept to be drawn may hold the sum of a steady motion and an oscillation.
record!(SteadyMotion { pose, velocity, spin, start }, |piece| {
    check_all("an obstacle's velocity", &[piece.velocity], 2.0 * MAX_SPEED)?;
    check_all("an obstacle's angular velocity", &[piece.spin], 2.0 * MAX_ANGULAR_VELOCITY)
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
        let Self { pieces, since, clip, oscillation } = self;
        write_list(pieces, out);
        since.write(out);
        write_option(clip.as_deref(), out);
        oscillation.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        // Keyframes that are replaced leave a piece for each that lay within two ticks.
        let pieces: Vec<SteadyMotion> = input.list("parts of a motion", 2 * MAX_KEYFRAMES)?;
        let (since, clip) = (input.read()?, input.read::<Option<Clip>>()?.map(Arc::new));
        // A move's start, and then its end, each replace a piece that is only an instant earlier.
        let latest = just_after(just_after(since));
        let begun = pieces.first().is_some_and(|piece| (0.0..=latest).contains(&piece.start));
        ensure(begun && pieces.is_sorted_by_key(|piece| piece.start), "a motion is out of order")?;
        let trajectory = Self { pieces, since, clip, oscillation: input.read()? };
        trajectory.check().map(|()| trajectory)
    }
}

impl Stored for PlacedObstacle {
    fn write(&self, out: &mut Vec<u8>) {
        let Self { obstacle, trajectory, cups: _, bounds: _, prop } = self;
        obstacle.write(out);
        trajectory.write(out);
        let Some(PropBody { kind, time, asleep, sleep }) = *prop else { return };
        match kind {
            PropKind::Jointed(it) => (it.rest_pose, it.state).write(out),
            PropKind::Mirrored(it) => {
                ((it.pose, it.first_height), ((it.velocity, it.spin), (it.impulse, it.load)))
                    .write(out)
            }
        }
        ((time, asleep), sleep).write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let obstacle = input.read()?;
        let trajectory = match input.format {
            1 => read_steady_motion(input, &obstacle)?,
            _ => input.read()?,
        };
        let mut placed = Self::new(obstacle, trajectory);
        if let Some(prop) = &placed.obstacle.prop {
            let mut body =
                PropBody::new(prop, &placed.obstacle.shape, Frame::fixed(input.read()?), 0.0)?;
            match &mut body.kind {
                PropKind::Jointed(it) => {
                    it.state = input.read()?;
                    it.joint.check_state(it.state)?;
                }
                PropKind::Mirrored(it) => {
                    it.first_height = input.read()?;
                    ((it.velocity, it.spin), (it.impulse, it.load)) = input.read()?;
                    check_all("a prop's velocity", &[it.velocity], 2.0 * MAX_SPEED)?;
                    check_all("a prop's angular velocity", &[it.spin], 2.0 * MAX_ANGULAR_VELOCITY)?;
                }
            }
            ((body.time, body.asleep), body.sleep) = input.read()?;
            placed.prop = Some(body);
        }
        Ok(placed)
    }
}

/// Format 1 has one steady motion that may stop, and the one before it.
fn read_steady_motion(input: &mut Reader, obstacle: &Obstacle) -> Result<Trajectory> {
    let (since, until): (f64, Option<f64>) = input.read()?;
    let in_order = (0.0..=until.unwrap_or(since)).contains(&since);
    ensure(in_order, "an obstacle stops before it starts")?;
    let earlier =
        input.read::<Option<SteadyMotion>>()?.filter(|piece| (0.0..since).contains(&piece.start));
    let piece = obstacle.steady_motion(since);
    let stop = until.map(|until| SteadyMotion::still(until, piece.pose_at(until)));
    let pieces = earlier.into_iter().chain([piece]).chain(stop).collect();
    Ok(Trajectory { pieces, ..Trajectory::steady(piece) })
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
            1 => Trajectory::steady(SteadyMotion::still(0.0, zone.pose)),
            _ => input.read()?,
        };
        Ok(Self { zone, trajectory })
    }
}
