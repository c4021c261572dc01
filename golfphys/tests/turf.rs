//! Landings, rolls and cups on the presets. `docs/accuracy.md` has the sources in full.

use approx::assert_abs_diff_eq;
use golfphys::{
    BallProperties, Club, Course, Cup, EventKind, Launch, MotionState, Prediction,
    PredictionSettings, Stroke, Surface, World,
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
    for (offset, limit, margin) in [(0.0, 1.63, 0.1), (0.027, 1.22, 0.15)] {
        let drops = |speed| {
            let mut world = level(Surface::GREEN);
            world.add_cup(Cup::at([offset, 0.0, -0.06])).unwrap();
            play(world, rolling(speed)).end.state == MotionState::Holed
        };
        assert!(drops(0.5) && drops(limit - margin) && !drops(limit + margin), "at {offset} m");
    }
}
