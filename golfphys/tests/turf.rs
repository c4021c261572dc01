//! Landings, rolls and cups on the presets. `docs/accuracy.md` has the sources in full.

#![allow(clippy::disallowed_methods, reason = "expected values need no fixed bits")]

use approx::assert_abs_diff_eq;
use golfphys::{
    Air, BallProperties, Club, Course, Cup, Event, EventKind, Launch, MotionState, Prediction,
    PredictionSettings, Stroke, Surface, SurfaceProperties, Vec3, World,
};

const YARD: f64 = 0.9144;
/// TrackMan's 2023 PGA Tour average.
const DRIVE: Launch = Launch::new(76.4, 10.4, 2_545.0);

fn level(surface: Surface) -> World {
    World::new(Course::builder().ground(surface).build().unwrap())
}

fn play(mut world: World, stroke: impl Into<Stroke>) -> Prediction {
    let ball = world.add_ball([0.0, BallProperties::default().radius, 0.0]).unwrap();
    world.predict(ball, stroke, &PredictionSettings::default()).unwrap()
}

fn rolling(speed: f64) -> Stroke {
    Stroke::new([0.0, 0.0, -speed], [-speed / BallProperties::default().radius, 0.0, 0.0])
}

#[test]
fn a_tour_drive_runs_about_21_yards_after_a_few_bounces() {
    let drive = play(level(Surface::FAIRWAY), DRIVE);
    assert_abs_diff_eq!(drive.summary.run / YARD, 21.0, epsilon = 3.0);
    let bounces: Vec<_> = drive.events.iter().filter(|it| it.kind == EventKind::Impact).collect();
    let first_hop = bounces[0].velocity_after.y * bounces[0].velocity_after.y / (2.0 * 9.80665);
    assert!((3..=8).contains(&bounces.len()) && (0.5..3.0).contains(&first_hop), "{bounces:?}");
}

/// The rule of thumb is a run of 79.1 yd, less 1.6 for each degree of the landing. It is held here
/// from 33° to 38°; `docs/accuracy.md` says how the two part beyond that.
#[test]
fn a_drive_runs_less_the_more_steeply_it_lands() {
    for launch_deg in [8.0, 9.0, 10.4] {
        let drive = play(level(Surface::FAIRWAY), Launch::new(76.4, launch_deg, 2_545.0)).summary;
        assert_abs_diff_eq!(drive.run / YARD, 79.1 - 1.6 * drive.landing_angle_deg, epsilon = 3.0);
    }
}

/// The events of a ball that meets level turf at this velocity and spin, without air.
fn land(mut world: World, velocity: Vec3, spin: Vec3) -> Vec<Event> {
    let mut vacuum = Air::default();
    vacuum.density = 0.0;
    world.set_air(vacuum).unwrap();
    play(world, Stroke::new(velocity, spin)).events
}

/// Penner (2002): at 18.6 m/s and 44.4° from the normal, the green tilts by 15.4°.
#[test]
fn the_green_bounces_as_penner_s_at_his_reference_landing() {
    let (sin, cos) = libm::sincos(44.4_f64.to_radians());
    let (wall_sin, wall_cos) = libm::sincos(15.4_f64.to_radians());
    let (normal, along) = (Vec3::new(-wall_sin, wall_cos, 0.0), Vec3::new(wall_cos, wall_sin, 0.0));
    let velocity = Vec3::new(sin, -cos, 0.0) * 18.6;
    let approach = -velocity.dot(&normal);
    let e = 0.510 - 0.0375 * approach + 0.000903 * approach * approach;
    for backspin in [0.0, 500.0] {
        let after = land(level(Surface::GREEN), velocity, Vec3::z() * backspin)[0].velocity_after;
        let rim = BallProperties::default().radius * backspin;
        let gripped = (5.0 * velocity.dot(&along) - 2.0 * rim) / 7.0;
        assert_abs_diff_eq!(after.dot(&along), gripped, epsilon = 0.05);
        assert_abs_diff_eq!(after.dot(&normal) / approach, e, epsilon = 0.05);
    }
}

#[test]
fn a_crater_tilts_no_further_than_to_face_the_ball() {
    let velocity = Vec3::new(12.0, -30.0, 5.0);
    let (mut world, mut soft) = (level(Surface::GREEN), SurfaceProperties::rigid(0.5, 0.4, 0.1));
    soft.crater = 10.0;
    world.set_surface(Surface::GREEN, soft).unwrap();
    let after = land(world, velocity, Vec3::zeros())[0].velocity_after;
    assert_abs_diff_eq!(after, velocity * -0.5, epsilon = 1e-6);
}

#[test]
fn hops_under_five_millimetres_end_on_turf() {
    for (hop, bounces) in [(0.0048, false), (0.0052, true)] {
        // The green gives back 0.5·v / (1 + 0.13·v) of a straight landing at v.
        let rebound = f64::sqrt(2.0 * 9.80665 * hop);
        let landing = -Vec3::y() * (rebound / (0.5 - 0.13 * rebound));
        let after = land(level(Surface::GREEN), landing, Vec3::zeros())[0].velocity_after;
        assert_abs_diff_eq!(after.y, if bounces { rebound } else { 0.0 }, epsilon = 1e-6);
    }
}

#[test]
fn a_wedge_releases_checks_or_spins_back_by_its_spin() {
    let run = |rpm| play(level(Surface::GREEN), Launch::new(46.0, 24.0, rpm)).summary.run;
    let [low, tour, high] = [4_000.0, 9_300.0, 12_000.0].map(run);
    assert!(low > 5.0 && tour.abs() < 2.0 && high < -1.0, "{low}, {tour} and {high} m");
}

#[test]
fn rough_shortens_the_run_and_sand_plugs() {
    let [fairway, rough, sand] = [Surface::FAIRWAY, Surface::ROUGH, Surface::BUNKER]
        .map(|surface| play(level(surface), DRIVE).summary.run);
    assert!(rough < 0.5 * fairway && rough > 2.0 && sand.abs() < 0.3, "{fairway}, {rough}, {sand}");
}

#[test]
fn firmer_turf_runs_further() {
    let run = |firmness| {
        let mut world = level(Surface::FAIRWAY);
        let mut turf = *world.surface(Surface::FAIRWAY).unwrap();
        turf.firmness = firmness;
        world.set_surface(Surface::FAIRWAY, turf).unwrap();
        play(world, DRIVE).summary.run
    };
    let runs = [0.7, 1.0, 1.5].map(run);
    assert!(runs.is_sorted_by(|softer, firmer| softer + 3.0 < *firmer), "{runs:?}");
}

#[test]
fn a_swing_from_rough_or_sand_loses_carry() {
    let carries = [Surface::BUNKER, Surface::ROUGH, Surface::FAIRWAY]
        .map(|lie| play(level(lie), Club::Iron7.full_swing()).summary.carry);
    assert!(carries.is_sorted_by(|worse, better| worse + 5.0 < *better), "{carries:?}");
}

#[test]
fn a_green_rolls_its_stimp_reading() {
    let roll_ft = |world| play(world, rolling(1.83)).summary.total / 0.3048;
    assert_abs_diff_eq!(roll_ft(level(Surface::GREEN)), 10.0, epsilon = 0.02);
    for (surface, feet) in [(Surface::GREEN, 13.0), (Surface::FAIRWAY, 6.0)] {
        let mut world = level(surface);
        let turf = world.surface(surface).unwrap().with_stimp(feet).unwrap();
        world.set_surface(surface, turf).unwrap();
        assert_abs_diff_eq!(roll_ft(world), feet, epsilon = 0.02);
    }
}

/// Holmes (1991): a putt drops up to 1.63·(1 − (offset / radius)²) m/s.
#[test]
fn the_cup_captures_up_to_holmes_s_speeds() {
    for (offset, limit, margin) in [(0.0, 1.63, 0.1), (0.027, 1.22, 0.15), (0.0378, 0.83, 0.15)] {
        let drops = |speed| {
            let mut world = level(Surface::GREEN);
            world.add_cup(Cup::at([offset, 0.0, -0.06])).unwrap();
            play(world, rolling(speed)).end.state == MotionState::Holed
        };
        assert!(drops(0.5) && drops(limit - margin) && !drops(limit + margin), "at {offset} m");
    }
}
