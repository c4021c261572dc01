//! The ground under a ball, and directions along it.

use core::f64::consts::TAU;

use crate::base::error::Result;
use crate::base::math::{STANDARD_GRAVITY, UP, Vec3, max};
use crate::base::slots::BallId;
use crate::base::surface_id::Surface;
use crate::environment::course::Course;
use crate::physics::air::Air;
use crate::physics::ball::BallProperties;
use crate::physics::surface::SurfaceProperties;
use crate::planning::predict::GROUND_NORMAL_Y;
use crate::world::{CastFilter, World};

/// The ground that a ball lies on or is about to drop on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lie {
    /// Straight up if there is no ground.
    pub normal: Vec3,
    pub surface: Option<Surface>,
    /// How much it hampers a stroke: 0 for a clean lie, and 1 if it takes all the speed or spin.
    pub difficulty: f64,
}

impl Lie {
    pub fn under(world: &World, ball: BallId) -> Result<Self> {
        let it = world.ball(ball)?;
        let touched = world.contacts(ball)?.into_iter().map(|it| (it.normal, Some(it.touched)));
        let (reach, filter) = (4.0 * it.properties.radius, filter_of(world, ball)?);
        let under = world.cast(it.position, -UP, reach, 0.0, &filter).ok().flatten();
        let mut candidates = touched.chain(under.map(|hit| (hit.normal, hit.touched)));
        let (normal, touched) =
            candidates.find(|(normal, _)| normal.y >= GROUND_NORMAL_Y).unwrap_or((UP, None));
        Ok(Self { normal, ..Self::level(world, touched.map(|it| it.surface)) })
    }

    pub fn level(world: &World, surface: Option<Surface>) -> Self {
        let properties = surface.and_then(|surface| world.surface(surface).ok());
        let difficulty = properties.map_or(0.0, |it| (1.0 - it.lie_speed * it.lie_spin).abs());
        Self { normal: UP, surface, difficulty }
    }
}

/// Endless level ground in this air, with a ball whose centre is at this `height`. The settings and
/// the time are those of `like`.
pub(crate) fn level_ground(
    like: &World,
    (ground, air): (SurfaceProperties, Air),
    ball: BallProperties,
    height: f64,
) -> Result<(World, BallId)> {
    let course = Course::builder().ground_at(Surface::FAIRWAY, height - ball.radius).build()?;
    let mut level = World::with_settings(course, *like.settings())?;
    level.set_air(air)?;
    level.set_surface(Surface::FAIRWAY, ground)?;
    level.clock = like.clock;
    level.add_ball_with(UP * height, BallProperties { ignores: 0, ..ball }).map(|id| (level, id))
}

/// For casts that pass through what a ball does.
pub(crate) fn filter_of(world: &World, ball: BallId) -> Result<CastFilter> {
    Ok(CastFilter { ignores: world.ball(ball)?.properties.ignores, ..CastFilter::default() })
}

/// The square of the speed of the fastest putt that falls freely into a cup of radius `rim`, in m²/s².
/// It falls by its own radius while it crosses the cup (Holmes 1991).
pub(crate) fn caught_speed_squared(rim: f64, ball_radius: f64) -> f64 {
    let crossing = max(2.0 * rim - ball_radius, rim);
    crossing * crossing * STANDARD_GRAVITY / (2.0 * ball_radius)
}

/// The heading of a vector's level part, in radians: 0 is −Z, and positive is to the right.
pub(crate) fn heading_of(way: Vec3) -> f64 {
    libm::atan2(way.x, -way.z)
}

/// The level unit vector with this heading.
pub(crate) fn along_heading(heading: f64) -> Vec3 {
    let (sin, cos) = libm::sincos(heading);
    Vec3::new(sin, 0.0, -cos)
}

/// The same angle, from −π to π.
pub(crate) fn shortest_turn(angle: f64) -> f64 {
    libm::remainder(angle, TAU)
}
