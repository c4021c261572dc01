//! A player's bag, its errors, and the aim solver with them.

use approx::assert_abs_diff_eq;
use golfphys::{
    Aim, AimSearch, AimSettings, BallId, Batch, Club, Cup, Goal, Launch, LaunchFigures, Player,
    ShotPattern, Stroke, Surface, Swing, World,
};

use crate::worlds::{level, putting, quad};

fn launches(player: &Player, lie: Surface, swing: Swing, count: usize) -> Vec<Launch> {
    let (world, ball) = level(lie, []);
    let all = Batch::default().disperse_for(&world, ball, player, swing, 1, 0..count).unwrap();
    let launch =
        |stroke| if let Stroke::Launch(launch) = stroke { launch } else { panic!("{stroke:?}") };
    all.finishes.iter().map(|finish| launch(finish.stroke)).collect()
}

fn solved(search: golfphys::Result<AimSearch>) -> Aim {
    let mut search = search.unwrap();
    search.run(&Batch::default(), usize::MAX).unwrap();
    search.best().unwrap()
}

fn within(max_trials: usize) -> AimSettings {
    let mut settings = AimSettings::default();
    settings.max_trials = max_trials;
    settings
}

/// One who starts a 7-iron to the right, and slices it.
fn slicer() -> Player {
    let figures = |[direction_deg, speed, launch_deg, back_spin_rpm, side_spin_rpm]: [f64; 5]| {
        LaunchFigures { direction_deg, speed, launch_deg, back_spin_rpm, side_spin_rpm }
    };
    let mut pattern = ShotPattern::new(
        figures([3.0, 45.0, 19.0, 6_000.0, 1_500.0]),
        figures([2.0, 2.0, 3.0, 700.0, 500.0]),
    );
    (pattern.correlation[0][4], pattern.correlation[4][0]) = (0.6, 0.6);
    let mut player = Player::putter_only();
    player.set_pattern(Club::Iron7, pattern).unwrap();
    player
}

#[test]
fn a_pattern_has_the_mean_and_the_sample_deviation_of_its_shots() {
    let shots = [40.0, 42.0, 44.0, 46.0, 48.0]
        .map(|speed| Launch::new(speed, speed / 2.0, 5_000.0).toward(359.0));
    let pattern = ShotPattern::of_shots(&shots).unwrap();
    assert_eq!(
        (pattern.mean.speed, pattern.mean.direction_deg, pattern.deviation.back_spin_rpm),
        (44.0, -1.0, 0.0)
    );
    assert_abs_diff_eq!(pattern.deviation.speed, 10.0_f64.sqrt(), epsilon = 1e-12);
    // A perfect correlation in five shots is shrunk, so that the player can be used.
    assert_abs_diff_eq!(pattern.correlation[1][2], 5.0 / 7.0, epsilon = 1e-12);
    assert_eq!(Player::putter_only().set_pattern(Club::Iron7, pattern), Ok(()));
    assert!(
        ShotPattern::of_shots(&shots[..4]).unwrap_err().to_string().contains("too few shots: 4")
    );
}

#[test]
fn a_player_s_shots_have_the_player_s_pattern() {
    let (player, count) = (slicer(), 1_000);
    let seen = ShotPattern::of_shots(&launches(
        &player,
        Surface::FAIRWAY,
        Club::Iron7.full_swing(),
        count,
    ))
    .unwrap();
    // Each tolerance is three standard errors.
    assert_abs_diff_eq!(seen.mean.direction_deg, 3.0, epsilon = 0.19);
    assert_abs_diff_eq!(seen.mean.side_spin_rpm, 1_500.0, epsilon = 48.0);
    assert_abs_diff_eq!(seen.deviation.launch_deg, 3.0, epsilon = 0.2);
    assert_abs_diff_eq!(seen.correlation[0][4], 0.6, epsilon = 0.06);
    assert_abs_diff_eq!(seen.correlation[1][2], 0.0, epsilon = 0.1);
}

#[test]
fn errors_grow_with_part_swings_and_bad_lies_and_never_make_a_swing_superhuman() {
    let spread = |lie, power| {
        let shots = launches(&slicer(), lie, Club::Iron7.swing(power), 200);
        assert!(shots.iter().all(|shot| shot.speed <= 45.0 + 2.0 * 2.0));
        ShotPattern::of_shots(&shots).unwrap().deviation.direction_deg
    };
    let clean = spread(Surface::FAIRWAY, 1.0);
    assert!(
        spread(Surface::FAIRWAY, 0.5) > 1.3 * clean && spread(Surface::ROUGH, 1.0) > 1.3 * clean
    );
}

#[test]
fn a_deliberate_draw_shifts_a_player_s_spin() {
    let side = |swing| {
        LaunchFigures::from(launches(&slicer(), Surface::FAIRWAY, swing, 1)[0]).side_spin_rpm
    };
    assert!(side(Club::Iron7.full_swing().with_path(5.0)) < side(Club::Iron7.full_swing()) - 500.0);
}

#[test]
fn a_slicer_is_aimed_left_and_stops_on_the_target() {
    let ((mut world, ball), target) = (level(Surface::FAIRWAY, []), [0.0, 0.0, -110.0].into());
    let aim = solved(AimSearch::for_player(
        &world,
        ball,
        Goal::StopAt(target),
        &slicer(),
        &[],
        &within(300),
    ));
    assert!(aim.found && aim.swing.unwrap().direction_deg < -6.0, "{aim:?}");
    world.strike(ball, aim.stroke).unwrap();
    world.advance(30.0).unwrap();
    assert!((world.ball(ball).unwrap().position - target).norm() < 0.1);
}

/// Broadie's counts on the PGA Tour.
#[test]
fn the_tour_player_holes_putts_as_tour_players_do() {
    for (feet, share) in [(3.0, 0.96), (5.0, 0.77), (10.0, 0.40), (20.0, 0.15), (30.0, 0.07)] {
        let ((world, ball, cup), tour) = (putting(0.3048 * feet), Player::tour());
        let search = AimSearch::for_player(
            &world,
            ball,
            Goal::FewestStrokes(cup),
            &tour,
            &[Club::Putter],
            &within(600),
        );
        let swing = solved(search).swing.unwrap();
        let holed =
            Batch::default().disperse_for(&world, ball, &tour, swing, 1, 0..1_000).unwrap().holed;
        assert!((holed - share).abs() < 0.07, "{holed} from {feet} ft");
    }
}

#[test]
fn with_or_without_a_player_the_club_is_a_golfer_s() {
    let advice = |world: &World, ball: BallId, cup| {
        let (goal, settings) = (Goal::FewestStrokes(cup), within(900));
        [
            AimSearch::new(world, ball, goal, Club::ALL, &settings),
            AimSearch::for_player(world, ball, goal, &Player::tour(), &[], &settings),
        ]
        .map(|search| solved(search).swing.unwrap())
    };
    for length in [0.5, 3.0, 19.0] {
        let (world, ball, cup) = putting(length);
        assert_eq!(
            advice(&world, ball, cup).map(|it| it.club),
            [Club::Putter; 2],
            "from {length} m"
        );
    }
    for (length, lie) in [(96.0, Surface::FAIRWAY), (148.0, Surface::ROUGH)] {
        let corners = [[-14.0, 14.0], [14.0, 14.0], [14.0, -14.0], [-14.0, -14.0]];
        let (mut world, ball) =
            level(lie, [quad(corners.map(|[x, z]| [x, 0.001, z - length]), Surface::GREEN)]);
        let cup = world.add_cup(Cup::at([0.0, 0.001, -length])).unwrap();
        for swing in advice(&world, ball, cup) {
            assert!(swing.power > 0.78 && swing.club != Club::Driver, "{swing:?} from {length} m");
        }
    }
}

#[test]
fn what_a_player_cannot_do_is_refused_by_name() {
    let ((world, ball), mut player) = (level(Surface::FAIRWAY, []), slicer());
    for (swing, cause) in
        [(Club::Driver.full_swing(), "7-iron, putter"), (Club::Iron7.swing(1.1), "power")]
    {
        let refusal =
            Batch::default().disperse_for(&world, ball, &player, swing, 0, 0..1).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    type Spoiler = fn(&mut ShotPattern);
    let spoilers: [(Spoiler, &str); 4] = [
        (|it| it.mean.speed = f64::NAN, "speed"),
        (|it| it.deviation.launch_deg = -1.0, "launch_deg"),
        (|it| it.correlation[0][1] = 0.5, "symmetric"),
        (|it| it.correlation = [[1.0; 5]; 5], "positive definite"),
    ];
    for (spoil, cause) in spoilers {
        let mut pattern = ShotPattern::tour(Club::Iron7);
        spoil(&mut pattern);
        assert!(player.set_pattern(Club::Iron7, pattern).unwrap_err().to_string().contains(cause));
    }
    assert!(player.set_putting(1.0, f64::INFINITY).is_err());
    assert_eq!(player, slicer());
}

/// In a vacuum a ball carries v²·sin 2θ / g to its own height.
#[test]
fn an_aimed_prediction_gives_the_side_from_the_aim_and_the_carry_to_level_ground() {
    let ledge = [[-1.0, 1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]].map(|[x, z]| [x, 10.0, z]);
    let (mut world, ball) = level(Surface::FAIRWAY, [quad(ledge, Surface::TEE)]);
    let mut air = *world.air();
    air.density = 0.0;
    world.set_air(air).unwrap();
    world.place(ball, [0.0, 10.021335, 0.0]).unwrap();
    let shot = Launch::new(30.0, 45.0, 0.0).toward(140.0);
    let seen = world.predict_aimed(ball, shot, 170.0, &Default::default()).unwrap();
    let summary = seen.prediction.summary;
    assert_abs_diff_eq!(seen.level_carry.unwrap(), 900.0 / 9.80665, epsilon = 0.01);
    assert!(summary.carry > 100.0);
    assert_abs_diff_eq!(seen.launch.direction_deg, -30.0, epsilon = 1e-9);
    assert_abs_diff_eq!(seen.offline, -0.5 * summary.carry, epsilon = 1e-6);
    assert_abs_diff_eq!(seen.total_offline, -0.5 * summary.total, epsilon = 1e-3);
}

#[test]
fn on_level_ground_the_level_carry_is_the_carry_in_any_gust_and_gravity() {
    let (mut world, ball) = level(Surface::FAIRWAY, []);
    let (mut air, mut settings) = (*world.air(), *world.settings());
    (air.wind.z, air.gust_speed, air.wind_roughness, settings.gravity) = (4.0, 8.0, 0.03, 7.0);
    world.set_air(air).unwrap();
    world.set_settings(settings).unwrap();
    let seen = |world: &World, stroke: Stroke| {
        world.predict_aimed(ball, stroke, 0.0, &Default::default()).unwrap()
    };
    for _ in 0..4 {
        world.advance(3.7).unwrap();
        let seen = seen(&world, Club::Iron7.full_swing().into());
        assert_abs_diff_eq!(
            seen.level_carry.unwrap(),
            seen.prediction.summary.carry,
            epsilon = 0.01
        );
    }
    assert_eq!(seen(&world, [0.0, 0.0, -2.0].into()).level_carry, Some(0.0));
    settings.gravity = 0.0;
    world.set_settings(settings).unwrap();
    assert_eq!(seen(&world, [0.0, 20.0, 0.0].into()).level_carry, None);
}

/// A range whose 7-iron has a dead face, and so is some 20% short.
fn with_a_dead_iron() -> (World, BallId) {
    let (mut world, ball) = level(Surface::FAIRWAY, []);
    let mut head = Club::Iron7.head();
    head.restitution = 0.5;
    world.set_club_head(Club::Iron7, head).unwrap();
    (world, ball)
}

#[test]
fn the_tour_player_swings_the_worlds_club_heads_and_a_measured_player_does_not() {
    let ((world, ball), swing) = (with_a_dead_iron(), Club::Iron7.full_swing());
    let mean_speed = |player: &Player| {
        let all = Batch::default().disperse_for(&world, ball, player, swing, 1, 0..200).unwrap();
        let speed = |stroke| if let Stroke::Launch(it) = stroke { it.speed } else { f64::NAN };
        all.finishes.iter().map(|finish| speed(finish.stroke)).sum::<f64>() / 200.0
    };
    let off_that_head = Launch::of(world.with_club_head(swing), &Default::default()).unwrap();
    assert_abs_diff_eq!(mean_speed(&Player::tour()), off_that_head.speed, epsilon = 0.4);
    assert_abs_diff_eq!(mean_speed(&slicer()), 45.0, epsilon = 0.6);
}

/// Far from the cup, each further length of the longest shot takes one more stroke.
#[test]
fn the_caddie_counts_strokes_by_the_worlds_club_heads() {
    let (world, ball) = with_a_dead_iron();
    let expected_strokes = |distance: f64| {
        let mut world = world.clone();
        let goal = Goal::FewestStrokes(world.add_cup(Cup::at([0.0, 0.0, -distance])).unwrap());
        let search = AimSearch::new(&world, ball, goal, &[Club::Iron7], &within(300));
        solved(search).expected_strokes.unwrap()
    };
    let carry =
        world.predict(ball, Club::Iron7.full_swing(), &Default::default()).unwrap().summary.carry;
    assert_abs_diff_eq!(
        expected_strokes(1_000.0 + 10.0 * carry) - expected_strokes(1_000.0),
        10.0,
        epsilon = 0.5
    );
}
