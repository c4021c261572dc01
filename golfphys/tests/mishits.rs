//! Gales, topped drives, and balls that meet the rim, the flagstick or a trunk.

#![allow(clippy::disallowed_methods, reason = "expected values need no fixed bits")]

use approx::assert_abs_diff_eq;
use golfphys::{
    Air, BallProperties, Club, Course, Cup, Flight, Launch, Mesh, MotionState, Obstacle, Pose,
    Prediction, Shape, Shot, Stroke, Surface, Vec3, World,
};

const R: f64 = 0.021335;

fn level(surface: Surface, height: f64, change: impl FnOnce(&mut Air)) -> World {
    let mut world = World::new(Course::builder().ground_at(surface, height).build().unwrap());
    let mut air = Air::default();
    change(&mut air);
    world.set_air(air).unwrap();
    world
}

fn calm(surface: Surface) -> World {
    level(surface, 0.0, |_| ())
}

fn play(world: &World, from: [f64; 3], stroke: impl Into<Stroke>) -> Prediction {
    let mut world = world.clone();
    let ball = world.add_ball(from).unwrap();
    world.predict(ball, stroke, &Default::default()).unwrap()
}

#[test]
fn every_shot_stops_on_turf_in_the_strongest_random_wind() {
    for surface in
        [Surface::FAIRWAY, Surface::FIRM_FAIRWAY, Surface::TEE, Surface::GREEN, Surface::HARDPAN]
    {
        for roughness in [0.0, 1.0e-6, 0.03] {
            let world =
                level(surface, 0.0, |air| (air.wind.z, air.wind_roughness) = (-25.0, roughness));
            for club in [Club::Driver, Club::Iron7, Club::LobWedge] {
                for aim in [0.0, 90.0, 180.0] {
                    let shot = play(&world, [0.0, R, 0.0], club.full_swing().toward(aim));
                    assert!(shot.finished, "{club:?} at {aim}° on {surface:?}, with {roughness}");
                }
            }
        }
    }
}

/// In a frame that moves with the wind the air is still, and that flight is the same.
#[test]
fn a_full_shot_feels_the_whole_of_a_uniform_wind_and_a_low_hop_about_a_fifth() {
    let (windy, ball) =
        (level(Surface::FAIRWAY, 0.0, |air| air.wind.x = 8.0), BallProperties::default());
    let drift_of = |wind: f64, velocity: Vec3| {
        let still = Flight::of(velocity - Vec3::x() * wind, &Air::default(), &ball).unwrap();
        still.side + wind * still.hang_time
    };
    let drift = |velocity: Vec3| play(&windy, [0.0, R, 0.0], velocity).summary.side;
    let [high, low] = [15.0, 0.7].map(|rise| Vec3::new(0.0, rise, -30.0));
    assert_abs_diff_eq!(drift(high), drift_of(8.0, high), epsilon = 0.01);
    assert_abs_diff_eq!(drift(low) / drift_of(0.19 * 8.0, low), 1.0, epsilon = 0.02);
}

#[test]
fn a_ball_that_rolls_off_a_cliff_feels_the_wind_again() {
    let ledge = Mesh::new(
        [[-9.0, 60.0, -0.1], [9.0, 60.0, -0.1], [0.0, 60.0, 9.0]],
        [[0, 1, 2]],
        Surface::PATH,
    );
    let course = Course::builder().ground(Surface::FAIRWAY).mesh(ledge.unwrap()).build().unwrap();
    let (mut world, mut air) = (World::new(course), Air::default());
    air.wind.x = 10.0;
    world.set_air(air).unwrap();
    let landing = |from| {
        let events = play(&world, from, [0.0, 0.0, -3.0]).events;
        events.iter().find(|it| it.position.y < 1.0).unwrap().position.x
    };
    // It is sheltered for the first metre, a tenth of the fall's time, and drift goes as time squared.
    let share = landing([0.0, 60.0 + R, 0.0]) / landing([0.0, 60.0, -1.0]);
    assert!((0.8..1.0).contains(&share), "{share}");
}

#[test]
fn the_wind_s_profile_starts_at_the_ground_unless_a_floor_is_set() {
    let drift = |height: f64, floor| {
        let world = level(Surface::FAIRWAY, height, |air| {
            (air.wind.x, air.wind_roughness, air.wind_floor) = (6.7, 0.03, floor)
        });
        play(&world, [0.0, height + R, 0.0], Club::Iron7.full_swing()).summary.side
    };
    for height in [-20.0, 30.0] {
        assert_abs_diff_eq!(drift(height, None), drift(0.0, Some(0.0)), epsilon = 0.01);
    }
    assert!(drift(30.0, Some(0.0)) > drift(30.0, None) + 2.0);
}

/// The medians of 339 of TrackMan's totals, in yards.
#[test]
fn a_topped_drive_runs_as_trackman_says() {
    let world = calm(Surface::FAIRWAY);
    for (mph, launch, rpm, yards) in
        [(113.5, 0.5, 1_635.0, 73.0), (116.0, 1.5, 1_770.0, 103.0), (115.0, 2.5, 1_850.0, 121.0)]
    {
        let stroke = Launch::new(0.44704 * mph, launch, rpm);
        let total = play(&world, [0.0, R, 0.0], stroke).summary.total;
        assert_abs_diff_eq!(total / 0.9144, yards, epsilon = 8.0);
        let level = Shot::of(
            stroke,
            world.air(),
            &BallProperties::default(),
            world.surface(Surface::FAIRWAY).unwrap(),
        );
        assert_abs_diff_eq!(level.unwrap().total, total, epsilon = 0.1);
    }
}

#[test]
fn a_low_drive_runs_on_a_little_in_sand() {
    let run = play(&calm(Surface::BUNKER), [0.0, R + 0.01, 0.0], [0.0, -6.0, -45.0]).summary.run;
    assert!((1.0..15.0).contains(&run), "{run}");
}

#[test]
fn a_lob_wedge_into_the_wind_spins_back_but_stays_on_the_green() {
    let world = level(Surface::GREEN, 0.0, |air| air.wind.z = 10.0);
    let run = play(&world, [0.0, R, 0.0], Club::LobWedge.full_swing()).summary.run;
    assert!((-9.0..-1.0).contains(&run), "{run}");
}

#[test]
fn few_wedges_that_clip_the_rim_end_far_from_it() {
    let (mut world, mut random) = (calm(Surface::GREEN), fastrand::Rng::with_seed(1));
    world.add_cup(Cup::at([0.0; 3])).unwrap();
    let is_far = |_: &usize| {
        let (way, (sin, cos)) =
            (0.08 * random.f64().sqrt(), (std::f64::consts::TAU * random.f64()).sin_cos());
        let stroke = Stroke::new([14.14, -16.85, 0.0], [0.0, 0.0, 838.0]);
        play(&world, [way * cos - 0.0707, R + 0.08425, way * sin], stroke).end.position.norm()
            > 10.0
    };
    let far = (0..500).filter(is_far).count();
    assert!(far < 20, "{far} of 500");
}

#[test]
fn a_putt_dead_at_the_flagstick_drops_only_up_to_a_firm_pace() {
    let (mut world, mut cup) = (calm(Surface::GREEN), Cup::at([0.0; 3]));
    cup.flagstick = true;
    world.add_cup(cup).unwrap();
    for (speed, drops) in [(1.0, true), (2.0, true), (5.0, false), (10.0, false), (15.0, false)] {
        let end =
            play(&world, [-0.08, R, 0.0], Stroke::new([speed, 0.0, 0.0], [0.0, 0.0, -speed / R]))
                .end;
        assert_eq!(end.state == MotionState::Holed, drops, "at {speed} m/s");
    }
}

#[test]
fn a_trunk_sends_a_drive_only_a_little_way_back() {
    let (mut world, trunk) =
        (calm(Surface::FAIRWAY), Shape::capsule(0.3, 4.0, Surface::BARK).unwrap());
    world.add_obstacle(Obstacle::new(trunk, Pose::at([0.0, 2.0, -20.0]))).unwrap();
    let back = play(&world, [0.0, R, 0.0], Launch::new(70.0, 11.0, 2_600.0)).end.position.z + 20.0;
    assert!((5.0..50.0).contains(&back), "{back}");
}

#[test]
fn a_ball_on_a_steep_green_stays_or_gets_going() {
    let speed_on = |grade: f64| {
        let corners =
            [[-200.0, 200.0], [200.0, 200.0], [0.0, -200.0]].map(|[x, z]| [x, -grade * x, z]);
        let slope = Mesh::new(corners, [[0, 1, 2]], Surface::GREEN).unwrap();
        let mut world = World::new(Course::builder().mesh(slope).build().unwrap());
        let ball = world.add_ball([0.0, R * grade.hypot(1.0), 0.0]).unwrap();
        world.advance(10.0).unwrap();
        world.ball(ball).unwrap().velocity.norm()
    };
    let speeds = Vec::from_iter((0..40).map(|step| speed_on(0.0705 + 0.002 * f64::from(step))));
    let creeping = speeds.iter().filter(|&&speed| 0.0 < speed && speed < 0.2).count();
    assert!(speeds[0] == 0.0 && speeds[39] > 0.5 && creeping <= 1, "{speeds:?}");
}

#[test]
fn a_ball_within_half_its_radius_of_the_ground_has_that_lie() {
    let (world, shot) =
        (calm(Surface::DEEP_ROUGH), Launch::new(53.0, 16.3, 7_000.0).played_from_lie());
    let [on, near, clear] =
        [0.0, 0.45, 0.55].map(|gap| play(&world, [0.0, R + gap * R, 0.0], shot).summary.carry);
    assert!((near - on).abs() < 0.1 && clear > on + 20.0, "{on}, {near}, {clear}");
}
