//! Shots through the air alone.

use golfphys::{Course, Integrator, Launch, PredictionSettings, Surface, World, WorldSettings};

/// A tour player's drive.
pub const DRIVE: Launch = Launch::new(70.0, 12.0, 2_500.0);

/// Seeded shots from all through the bag.
pub fn varied_shots(count: usize) -> Vec<Launch> {
    let mut random = fastrand::Rng::with_seed(2);
    let mut between = |low: f64, high: f64| low + (high - low) * random.f64();
    let mut shot = || {
        let loft = between(0.0, 1.0);
        let speed = (75.0 - 40.0 * loft) * between(0.85, 1.05);
        let spin = (2_300.0 + 7_000.0 * loft) * between(0.8, 1.2);
        let launch = Launch::new(speed, 9.0 + 18.0 * loft + between(0.0, 5.0), spin);
        launch.toward(between(-5.0, 5.0)).with_spin_axis(between(-15.0, 15.0))
    };
    (0..count).map(|_| shot()).collect()
}

/// A shot's carry in a world, by RK4 at 1,000 Hz.
pub fn converged_carry(shot: Launch) -> golfphys::Result<f64> {
    let mut settings = WorldSettings::default();
    (settings.integrator, settings.tick_hz) = (Integrator::Rk4, 1_000.0);
    let mut world =
        World::with_settings(Course::builder().ground(Surface::PATH).build()?, settings)?;
    let ball = world.add_ball([0.0, crate::RADIUS, 0.0])?;
    let mut until_landing = PredictionSettings::default();
    (until_landing.max_bounces, until_landing.record_path) = (Some(0), false);
    Ok(world.predict(ball, shot, &until_landing)?.summary.carry)
}
