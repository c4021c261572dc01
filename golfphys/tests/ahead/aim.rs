//! The aim solver. Each stroke that it finds is then played.

use golfphys::{
    Aim, AimSettings, Air, Ball, BallId, Batch, Club, Cup, CupId, Mesh, MotionState, Obstacle,
    Pose, Shape, Stroke, Surface, Vec3, World,
};

use crate::worlds::{level, putting, quad, wall};

fn played(world: &World, ball: BallId, stroke: Stroke) -> Ball {
    let mut world = world.clone();
    world.strike(ball, stroke).unwrap();
    world.advance(60.0).unwrap();
    world.ball(ball).unwrap()
}

fn within(max_trials: usize) -> AimSettings {
    let mut settings = AimSettings::default();
    settings.max_trials = max_trials;
    settings
}

#[track_caller]
fn holed((world, ball, cup): &(World, BallId, CupId)) -> Aim {
    let aim = Batch::default().aim_putt(world, *ball, *cup, &AimSettings::default()).unwrap();
    assert!(aim.found && aim.miss == 0.0 && aim.velocity.y == 0.0, "{aim:?}");
    assert_eq!(played(world, *ball, aim.stroke).state, MotionState::Holed);
    aim
}

/// A cup 2 m along −Z, and these walls on the way.
fn room(walls: impl IntoIterator<Item = Mesh>) -> (World, BallId, CupId) {
    let (mut world, ball) = level(Surface::FELT, walls);
    let cup = world.add_cup(Cup::at([0.0, 0.0, -2.0])).unwrap();
    (world, ball, cup)
}

fn side_wall() -> Mesh {
    wall([0.6, 1.0], [0.6, -3.0])
}

#[test]
fn a_level_putt_is_aimed_at_the_middle_and_forgives_most_of_the_cups_angle() {
    let (hole, cups_angle) = (putting(3.0), libm::atan(0.054 / 3.0).to_degrees());
    let aim = holed(&hole);
    assert!((aim.velocity.x / aim.velocity.z).abs().to_degrees() < 0.15 * cups_angle);
    assert!((0.5..1.0).contains(&(aim.direction_margin_deg / cups_angle)), "{aim:?}");
    assert!(aim.speed_margin > 0.03 && aim.trials < 100, "{aim:?}");
    for share in [-0.99, 0.99] {
        let turn =
            Pose::at([0.0; 3]).turned(Vec3::y() * (share * aim.direction_margin_deg.to_radians()));
        for velocity in
            [turn.orientation * aim.velocity, aim.velocity * (1.0 + share * aim.speed_margin)]
        {
            assert_eq!(played(&hole.0, hole.1, velocity.into()).state, MotionState::Holed);
        }
    }
}

#[test]
fn a_blocked_putt_is_banked_off_a_wall() {
    let aim = holed(&room([wall([-3.0, -1.0], [0.2, -1.0]), side_wall()]));
    assert!(aim.velocity.x > 0.0);
}

#[test]
fn a_wide_bank_is_preferred_to_a_narrow_gap() {
    let gap = [wall([-3.0, -1.0], [-0.0225, -1.0]), wall([0.0225, -1.0], [0.2, -1.0])];
    let through = holed(&room([gap[0].clone(), wall([0.0225, -1.0], [3.0, -1.0])]));
    let banked = holed(&room(gap.into_iter().chain([side_wall()])));
    assert!(banked.velocity.x > -0.3 * banked.velocity.z, "{banked:?}");
    assert!(banked.direction_margin_deg > through.direction_margin_deg);
}

#[test]
fn a_putt_is_timed_to_pass_a_windmill() {
    let mut hole = room([wall([-3.0, -1.0], [-0.08, -1.0]), wall([0.08, -1.0], [3.0, -1.0])]);
    let sails = Shape::cuboid([0.12, 0.4, 0.01], Surface::WALL).unwrap();
    let mut windmill = Obstacle::new(sails, Pose::at([0.0, 0.3, -0.95]));
    windmill.angular_velocity.z = 5.0;
    let straight = holed(&hole).stroke;
    hole.0.add_obstacle(windmill).unwrap();
    let mut blocked = 0;
    for _ in 0..4 {
        holed(&hole);
        blocked += usize::from(played(&hole.0, hole.1, straight).state != MotionState::Holed);
        hole.0.advance(0.15).unwrap();
    }
    assert!(blocked > 0);
}

#[test]
fn with_no_way_in_it_says_so_within_its_budget_and_gives_the_nearest() {
    let (world, ball, cup) = room([wall([-900.0, -1.0], [900.0, -1.0])]);
    for budget in [1, 2, 37, 400] {
        let aim = Batch::default().aim_putt(&world, ball, cup, &within(budget)).unwrap();
        assert_eq!((aim.found, aim.trials), (false, budget));
        assert_eq!(played(&world, ball, aim.stroke).position, aim.finish.position);
        // The wall keeps it more than 1 m away.
        assert!(aim.miss > 1.0 && (budget < 400 || aim.miss < 1.15), "{aim:?}");
    }
}

#[test]
fn another_cup_does_not_count() {
    let (mut world, ball, cup) = putting(3.0);
    world.add_cup(Cup::at([0.0, 0.0, -2.7])).unwrap();
    let aim = Batch::default().aim_putt(&world, ball, cup, &within(500)).unwrap();
    assert!(!aim.found || aim.finish.cup == Some(cup), "{aim:?}");
    let straight = Batch::default().aim_putt(&world, ball, cup, &within(1)).unwrap();
    assert!(!straight.found && straight.finish.cup.is_some(), "{straight:?}");
}

#[test]
fn an_aim_is_the_same_on_any_number_of_threads() {
    let (world, ball, cup) = room([wall([-3.0, -1.0], [0.2, -1.0]), side_wall()]);
    let aims = |threads| {
        let (batch, settings) = (Batch::new(threads).unwrap(), within(700));
        let shot = batch.aim_shot(&world, ball, [-9.0, 0.0, 30.0], Club::ALL, &settings);
        (batch.aim_putt(&world, ball, cup, &settings).unwrap(), shot.unwrap())
    };
    assert_eq!(aims(1), aims(3));
}

#[test]
fn a_full_shot_is_aimed_into_the_wind_and_stops_on_its_target() {
    let (mut world, ball) = level(Surface::FAIRWAY, []);
    let mut air = Air::default();
    (air.wind.x, air.gust_speed) = (8.0, 2.0);
    world.set_air(air).unwrap();
    for length in [15.0, 90.0, 160.0, 230.0] {
        let target = Vec3::new(0.0, 0.0, -length);
        let aim =
            Batch::default().aim_shot(&world, ball, target, Club::ALL, &within(4_000)).unwrap();
        let miss = (played(&world, ball, aim.stroke).position - target).xz().norm();
        assert!(aim.found && miss < 0.1 && (miss - aim.miss).abs() < 1.0e-9, "{aim:?}");
        assert!(aim.velocity.x < 0.0 && aim.speed_margin > 0.0, "{aim:?}");
    }
}

#[test]
fn a_target_out_of_reach_gets_a_full_swing_of_the_longest_club() {
    let (world, ball) = level(Surface::FAIRWAY, []);
    let bag = [Club::Iron9, Club::Driver, Club::Iron5];
    let aim =
        Batch::default().aim_shot(&world, ball, [400.0, 0.0, 0.0], &bag, &within(300)).unwrap();
    let Stroke::Swing(swing) = aim.stroke else { panic!("{aim:?}") };
    assert_eq!((aim.found, swing.club, swing.power), (false, Club::Driver, 1.0));
    assert!((swing.direction_deg - 90.0).abs() < 0.1);
}

#[test]
fn of_two_clubs_it_takes_the_one_that_clears_the_water_with_room() {
    let (dry, ball) = level(Surface::FAIRWAY, []);
    let (target, settings) = ([0.0, 0.0, -100.0], AimSettings::default());
    let aim = |world, bag: &[Club]| Batch::default().aim_shot(world, ball, target, bag, &settings);
    let low = aim(&dry, &[Club::Iron3]).unwrap().stroke;
    let shore = 1.0 - dry.predict(ball, low, &Default::default()).unwrap().summary.carry;
    let pond = [[-50.0, -5.0], [50.0, -5.0], [50.0, shore], [-50.0, shore]];
    let (wet, _) =
        level(Surface::FAIRWAY, [quad(pond.map(|[x, z]| [x, 0.001, z]), Surface::WATER)]);
    assert!(aim(&wet, &[Club::Iron3]).unwrap().found);
    let chosen = aim(&wet, &[Club::Iron3, Club::PitchingWedge]).unwrap().stroke;
    assert!(matches!(chosen, Stroke::Swing(swing) if swing.club == Club::PitchingWedge));
}

#[test]
fn bad_input_is_refused() {
    let ((world, ball, cup), batch, good) = (putting(2.0), Batch::default(), within(10));
    let spoilers: [fn(&mut AimSettings); 4] = [
        |it| it.max_trials = 0,
        |it| it.max_seconds = -1.0,
        |it| it.max_speed = f64::NAN,
        |it| it.scatter.speed = f64::INFINITY,
    ];
    for spoil in spoilers {
        let mut settings = good;
        spoil(&mut settings);
        assert!(batch.aim_putt(&world, ball, cup, &settings).is_err());
    }
    assert!(batch.aim_putt(&world, ball, CupId::from_bits(9), &good).is_err());
    assert!(batch.aim_putt(&world, BallId::from_bits(9), cup, &good).is_err());
    assert!(batch.aim_shot(&world, ball, [0.0; 3], &[], &good).is_err());
    assert!(batch.aim_shot(&world, ball, [f64::NAN; 3], Club::ALL, &good).is_err());
    assert!(batch.aim_shot(&world, ball, [0.0; 3], Club::ALL, &good).unwrap().found);
}
