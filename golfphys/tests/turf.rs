//! Landings, rolls and cups on the presets. `docs/accuracy.md` has the sources in full.

#![allow(clippy::disallowed_methods, reason = "expected values need no fixed bits")]

use approx::assert_abs_diff_eq;
use golfphys::{
    Air, BallProperties, Club, Course, Cup, Event, EventKind, Launch, Mesh, Model, MotionState,
    Prediction, PredictionSettings, Stroke, Surface, SurfaceProperties, Vec3, World,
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
fn a_tour_drive_runs_about_21_yards_after_a_first_hop_of_a_metre_or_two() {
    let drive = play(level(Surface::FAIRWAY), DRIVE);
    assert_abs_diff_eq!(drive.summary.run / YARD, 21.0, epsilon = 3.0);
    let rebound =
        drive.events.iter().find(|it| it.kind == EventKind::Impact).unwrap().velocity_after.y;
    assert!((0.5..3.0).contains(&(rebound * rebound / (2.0 * 9.80665))), "{rebound} m/s");
}

/// A ball that comes down at `descent_deg` with backspin.
fn landing(speed: f64, descent_deg: f64, backspin_rpm: f64) -> Launch {
    Launch::new(speed, -descent_deg, backspin_rpm)
}

fn run_yd(surface: Surface, landing: Launch) -> f64 {
    -play(level(surface), landing).end.position.z / YARD
}

/// The vertical speed out over that in.
fn rebound(surface: Surface, landing: Launch) -> f64 {
    let Event { velocity_before, velocity_after, .. } = play(level(surface), landing).events[0];
    -velocity_after.y / velocity_before.y
}

/// USGA (2019): 88.3 yd, less 1.79 for each degree, as the mean of 75 and 90 ft/s.
#[test]
fn a_firm_fairway_runs_as_the_usga_measured() {
    for descent in [12.0, 16.0, 20.0, 24.0, 28.0, 32.0, 36.0] {
        let runs =
            [22.86, 27.43].map(|it| run_yd(Surface::FIRM_FAIRWAY, landing(it, descent, 1_800.0)));
        assert_abs_diff_eq!(0.5 * (runs[0] + runs[1]), 88.3 - 1.79 * descent, epsilon = 2.5);
    }
}

#[test]
fn a_fairway_rebounds_as_cross_measured() {
    for (descent, measured) in
        [(32.5, 0.448), (37.5, 0.404), (45.0, 0.339), (56.0, 0.251), (67.0, 0.206), (84.0, 0.136)]
    {
        assert_abs_diff_eq!(
            rebound(Surface::FAIRWAY, landing(12.5, descent, 830.0)),
            measured,
            epsilon = 0.045
        );
    }
}

#[test]
fn a_tee_rebounds_as_biber_and_others_measured() {
    for (descent, measured) in
        [(19.0, 0.575), (26.0, 0.525), (35.0, 0.42), (50.0, 0.281), (75.0, 0.188)]
    {
        assert_abs_diff_eq!(
            rebound(Surface::TEE, landing(22.0, descent, 3_000.0)),
            measured,
            epsilon = 0.015
        );
    }
}

/// R&A (2008), the range of six greens; and Cross (2025), a chip.
#[test]
fn a_green_holds_irons_and_wedges_as_measured() {
    let iron = run_yd(Surface::GREEN, landing(25.3, 44.0, 4_550.0));
    let wedge = run_yd(Surface::GREEN, landing(23.5, 51.0, 9_000.0));
    assert!((1.2..11.4).contains(&iron) && (-0.6..1.8).contains(&wedge), "{iron} and {wedge} yd");
    assert_abs_diff_eq!(
        rebound(Surface::GREEN, landing(10.12, 31.1, 3_300.0)),
        0.46,
        epsilon = 0.02
    );
}

const GRASS_AND_SAND: [Surface; 9] = [
    Surface::TEE,
    Surface::FAIRWAY,
    Surface::FIRM_FAIRWAY,
    Surface::FRINGE,
    Surface::FIRST_CUT,
    Surface::ROUGH,
    Surface::DEEP_ROUGH,
    Surface::HARDPAN,
    Surface::BUNKER,
];

/// The speed after 12 s of a ball that sets out down an endless slope.
fn speed_on_slope(surface: Surface, grade: f64, start_speed: f64) -> f64 {
    let corners =
        [[-900.0, 90.0 * grade, 90.0], [900.0, 90.0 * grade, 90.0], [0.0, -900.0 * grade, -900.0]];
    let slope = Mesh::new(corners, [[0, 1, 2]], surface).unwrap();
    let mut world = World::new(Course::builder().mesh(slope).build().unwrap());
    let (radius, secant) = (BallProperties::default().radius, grade.hypot(1.0));
    let ball = world.add_ball([0.0, radius * secant, 0.0]).unwrap();
    let downhill = Vec3::new(0.0, -grade, -1.0) / secant;
    world
        .strike(ball, Stroke::new(downhill * start_speed, [-start_speed / radius, 0.0, 0.0]))
        .unwrap();
    world.advance(12.0).unwrap();
    world.ball(ball).unwrap().velocity.norm()
}

#[test]
fn a_ball_at_rest_holds_on_ten_degrees_of_fairway_where_a_rolling_one_runs_on() {
    let grade = 10.0_f64.to_radians().tan();
    assert_eq!(speed_on_slope(Surface::FAIRWAY, grade, 0.0), 0.0);
    assert!(speed_on_slope(Surface::FAIRWAY, grade, 1.0) > 1.0);
    assert!(speed_on_slope(Surface::FAIRWAY, 10.5_f64.to_radians().tan(), 0.0) > 1.0);
}

#[test]
fn on_any_slope_a_ball_stops_or_gets_going_and_never_creeps() {
    for surface in GRASS_AND_SAND {
        let turf = SurfaceProperties::preset(surface, Model::Realistic).unwrap();
        for step in 0..24 {
            let grade = turf.rolling_resistance * (0.9 + 0.053 * f64::from(step));
            for start in [0.0, 0.2] {
                let speed = speed_on_slope(surface, grade, start);
                assert!(speed == 0.0 || speed > 0.3, "{speed} m/s on {grade} of {surface:?}");
            }
        }
    }
}

#[test]
fn no_landing_gains_energy() {
    let energy = |velocity: Vec3, spin: Vec3| {
        velocity.norm_squared() + 0.4 * (spin * BallProperties::default().radius).norm_squared()
    };
    let mut random = fastrand::Rng::with_seed(1);
    let mut within = |size: f64| size * (2.0 * random.f64() - 1.0);
    for surface in GRASS_AND_SAND.into_iter().chain([Surface::GREEN]).cycle().take(200) {
        let velocity = Vec3::new(within(50.0), -0.5 - within(5.0).powi(2), within(10.0));
        let spin = Vec3::new(within(900.0), within(900.0), within(900.0));
        let after = land(level(surface), velocity, spin)[0];
        assert!(
            energy(after.velocity_after, after.spin_after) < energy(velocity, spin),
            "{after:?}"
        );
    }
}

/// The events of a ball that meets level turf at this velocity and spin, without air.
fn land(mut world: World, velocity: Vec3, spin: Vec3) -> Vec<Event> {
    let mut vacuum = Air::default();
    vacuum.density = 0.0;
    world.set_air(vacuum).unwrap();
    play(world, Stroke::new(velocity, spin)).events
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
        // The green gives back 0.506·v / (1 + 0.16·v) of a straight landing at v.
        let rebound = f64::sqrt(2.0 * 9.80665 * hop);
        let landing = -Vec3::y() * (rebound / (0.506 - 0.16 * rebound));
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
fn the_longer_the_grass_the_shorter_a_drive_runs() {
    let surfaces = [
        Surface::HARDPAN,
        Surface::FIRM_FAIRWAY,
        Surface::FAIRWAY,
        Surface::FIRST_CUT,
        Surface::ROUGH,
        Surface::DEEP_ROUGH,
    ];
    let runs = surfaces.map(|surface| play(level(surface), DRIVE).summary.run);
    assert!(
        runs.is_sorted_by(|longer, shorter| *longer > shorter + 2.0) && runs[5] > 0.0,
        "{runs:?}"
    );
}

#[test]
fn a_surface_of_your_own_may_take_the_name_of_a_later_preset() {
    let mut builder = Course::builder();
    assert!(builder.define_surface("Green", SurfaceProperties::default()).is_err());
    let own = builder.define_surface("Fringe", SurfaceProperties::default()).unwrap();
    assert!(builder.define_surface("fringe", SurfaceProperties::default()).is_err());
    let course = builder.build().unwrap();
    assert_eq!((own.to_bits(), course.find_surface("fringe").unwrap()), (64, own));
    assert_eq!(course.find_surface("hardpan").unwrap(), Surface::HARDPAN);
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

/// The shares that GSPro takes, as a third party measured them.
#[test]
fn each_lie_takes_the_share_of_carry_that_a_simulator_does() {
    let [pitch, iron, drive] =
        [(17.0, 32.0, 4_000.0), (53.0, 16.3, 7_000.0), (70.0, 11.0, 2_600.0)]
            .map(|(speed, angle, rpm)| golfphys::Launch::new(speed, angle, rpm).played_from_lie());
    for (lie, shot, share) in [
        (Surface::ROUGH, pitch, 0.10),
        (Surface::ROUGH, iron, 0.04),
        (Surface::ROUGH, drive, 0.06),
        (Surface::DEEP_ROUGH, pitch, 0.29),
        (Surface::DEEP_ROUGH, iron, 0.23),
        (Surface::DEEP_ROUGH, drive, 0.36),
        (Surface::BUNKER, pitch, 0.39),
        (Surface::BUNKER, iron, 0.07),
    ] {
        let [from_lie, clean] =
            [lie, Surface::FAIRWAY].map(|it| play(level(it), shot).summary.carry);
        let lost = 1.0 - from_lie / clean;
        assert!((lost - share).abs() < 0.06, "{lost} from {lie:?} for {shot:?}");
    }
}

/// In one TrackMan test a 7-iron went 160 yd clean, 172 yd sitting up and 139 yd sitting down.
#[test]
fn a_ball_that_sits_up_in_rough_flies_and_one_that_sits_down_falls_short() {
    let carry = |lie, sitting| {
        let mut swing = Club::Iron7.swing(0.92);
        swing.sitting = sitting;
        play(level(lie), swing).summary.carry
    };
    let clean = carry(Surface::FAIRWAY, golfphys::Sitting::Normal);
    for (sitting, yards) in [(golfphys::Sitting::Up, 172.0), (golfphys::Sitting::Down, 139.0)] {
        let share = carry(Surface::ROUGH, sitting) / clean;
        assert!((share - yards / 160.0).abs() < 0.03, "{share} sitting {sitting:?}");
        assert_eq!(carry(Surface::FAIRWAY, sitting), clean);
    }
}

#[test]
fn a_green_rolls_its_stimp_reading() {
    let roll_ft = |world| play(world, rolling(1.83)).summary.total / 0.3048;
    assert_abs_diff_eq!(roll_ft(level(Surface::GREEN)), 10.0, epsilon = 0.02);
    for (surface, measured) in
        [(Surface::FAIRWAY, 5.7), (Surface::FIRM_FAIRWAY, 5.7), (Surface::TEE, 3.3)]
    {
        assert_abs_diff_eq!(roll_ft(level(surface)), measured, epsilon = 0.1);
    }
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
