//! The problems of the integrator benchmark: each one's world, and its exact solution.

use crate::base::error::Result;
use crate::base::math::{STANDARD_GRAVITY, UP, Vec3, ZERO, sqrt};
use crate::base::slots::BallId;
use crate::base::surface_id::Surface;
use crate::environment::course::Course;
use crate::environment::settings::WorldSettings;
use crate::environment::zone::Zone;
use crate::physics::aero::CLASSIC_DRAG;
use crate::physics::air::Air;
use crate::physics::ball::{BallProperties, Model};
use crate::physics::integrate::Integrator;
use crate::physics::launch::Stroke;
use crate::physics::surface::SurfaceProperties;
use crate::world::World;

/// In m. The ground is far enough below that no fall or orbit reaches it.
const HIGH_START: f64 = 500.0;
/// In m.
const BOUNCE_HEIGHT: f64 = 10.0;
/// In m.
const ORBIT_RADIUS: f64 = 10.0;
/// In rad/s.
const ORBIT_RATE: f64 = 1.0;
/// In m/s².
const ORBIT_ATTRACTION: f64 = ORBIT_RADIUS * ORBIT_RATE * ORBIT_RATE;
/// In m. At 1 Hz, explicit Euler spirals out to less than a tenth of this.
const ORBIT_ZONE_RADIUS: f64 = 10_000.0;
/// The least `hop_height` of a surface, in m, so that every landing raises an impact.
const LEAST_HOP_HEIGHT: f64 = 1.0e-5;

/// A motion with a known solution, on which integrators are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// A shot with drag, lift and spin decay, until it lands.
    Drive,
    /// The classic ball falls from rest for 5 s, as in Almeida (2010).
    Fall,
    /// A circle of 10 m at 1 rad/s round an attracting zone, for 20 s, without air or gravity.
    Orbit,
    /// The classic ball is dropped from 10 m on perfectly elastic ground, and bounces for 10 s.
    Bounce,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Drive, Self::Fall, Self::Orbit, Self::Bounce];

    /// The name that the command prints, such as `"orbit"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Drive => "drive",
            Self::Fall => "fall",
            Self::Orbit => "orbit",
            Self::Bounce => "bounce",
        }
    }

    /// How long it is played, in s. A drive ends at its landing instead.
    pub(super) fn seconds(self) -> Option<f64> {
        match self {
            Self::Drive => None,
            Self::Fall => Some(5.0),
            Self::Orbit => Some(20.0),
            Self::Bounce => Some(10.0),
        }
    }

    /// Of translation and position, in J/kg.
    pub(super) fn energy(self, Sample { offset, velocity }: Sample) -> f64 {
        let potential = match self {
            Self::Orbit => ORBIT_ATTRACTION * (offset + Vec3::x() * ORBIT_RADIUS).norm(),
            _ => STANDARD_GRAVITY * offset.y,
        };
        0.5 * velocity.norm_squared() + potential
    }
}

/// A ball at one instant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    /// From where it started, in m.
    pub offset: Vec3,
    pub velocity: Vec3,
}

/// The shot of [`Problem::Drive`].
#[derive(Clone, Copy)]
pub(super) struct Drive {
    pub stroke: Stroke,
    pub air: Air,
    pub ball: BallProperties,
}

/// A problem's world at time 0, and its ball.
pub(super) fn set_up(
    problem: Problem,
    drive: &Drive,
    integrator: Integrator,
    tick_hz: f64,
) -> Result<(World, BallId)> {
    let classic_ball = BallProperties::of(Model::Classic);
    let (model, air, ball, height, stroke) = match problem {
        Problem::Drive => (Model::Realistic, drive.air, drive.ball, 0.0, drive.stroke),
        Problem::Fall => (Model::Classic, Air::default(), classic_ball, HIGH_START, ZERO.into()),
        Problem::Bounce => {
            (Model::Classic, Air::default(), classic_ball, BOUNCE_HEIGHT, ZERO.into())
        }
        Problem::Orbit => {
            let vacuum = Air { density: 0.0, ..Air::default() };
            let stroke = exact_orbit(0.0).velocity.into();
            (Model::Realistic, vacuum, BallProperties::default(), HIGH_START, stroke)
        }
    };
    let gravity = if problem == Problem::Orbit { 0.0 } else { STANDARD_GRAVITY };
    let settings =
        WorldSettings { model, integrator, tick_hz, gravity, ..WorldSettings::default() };
    // The ground is where a wind that grows with height is zero.
    let course =
        Course::builder().ground_at(Surface::PATH, air.wind_floor.unwrap_or(0.0)).build()?;
    let mut world = World::with_settings(course, settings)?;
    let elastic = SurfaceProperties::rigid(1.0, 0.0, 0.0);
    world.set_surface(
        Surface::PATH,
        SurfaceProperties { hop_height: LEAST_HOP_HEIGHT, ..elastic },
    )?;
    world.set_air(air)?;
    let start = UP * (air.wind_floor.unwrap_or(0.0) + height + ball.radius);
    if problem == Problem::Orbit {
        let mut zone = Zone::sphere(start - Vec3::x() * ORBIT_RADIUS, ORBIT_ZONE_RADIUS);
        zone.attraction = ORBIT_ATTRACTION;
        world.add_zone(zone)?;
    }
    let id = world.add_ball_with(start, ball)?;
    world.strike(id, stroke)?;
    Ok((world, id))
}

pub(super) fn exact_orbit(time: f64) -> Sample {
    let (sin, cos) = libm::sincos(ORBIT_RATE * time);
    Sample {
        offset: Vec3::new(cos - 1.0, 0.0, sin) * ORBIT_RADIUS,
        velocity: Vec3::new(-sin, 0.0, cos) * (ORBIT_RADIUS * ORBIT_RATE),
    }
}

/// √(g·k) in 1/s, for the quadratic drag k. The terminal speed is g over this.
fn drag_rate() -> f64 {
    sqrt(STANDARD_GRAVITY * CLASSIC_DRAG)
}

/// A ball that is `time` past its apex, or before it if that is negative. The offset is from the apex.
pub(super) fn exact_fall(time: f64) -> Sample {
    let phase = time * drag_rate();
    let (stretch, speed_share) = match time < 0.0 {
        true => (-libm::log(libm::cos(phase)), libm::tan(phase)),
        false => (libm::log(libm::cosh(phase)), libm::tanh(phase)),
    };
    let terminal_speed = STANDARD_GRAVITY / drag_rate();
    Sample {
        offset: UP * (-stretch / CLASSIC_DRAG),
        velocity: UP * (-terminal_speed * speed_share),
    }
}

pub(super) fn exact_bounce(time: f64) -> Sample {
    let (mut apex_time, mut apex_height) = (0.0, BOUNCE_HEIGHT);
    loop {
        let fall_phase = libm::acosh(libm::exp(CLASSIC_DRAG * apex_height));
        let impact_time = apex_time + fall_phase / drag_rate();
        if time <= impact_time {
            let Sample { offset, velocity } = exact_fall(time - apex_time);
            return Sample { offset: offset + UP * (apex_height - BOUNCE_HEIGHT), velocity };
        }
        // It rises with the speed at which it landed.
        let rise_seconds = libm::atan(libm::tanh(fall_phase)) / drag_rate();
        (apex_time, apex_height) =
            (impact_time + rise_seconds, -exact_fall(-rise_seconds).offset.y);
    }
}
