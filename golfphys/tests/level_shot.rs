//! The quick shot on level ground, against the world.

use golfphys::{
    Air, BallProperties, Batch, Course, Launch, Model, PredictionSettings, Shot, Surface,
    SurfaceProperties, Vec3, World,
};

fn preset(surface: Surface) -> SurfaceProperties {
    SurfaceProperties::preset(surface, Model::Realistic).unwrap()
}

/// From putts and topped shots to long drives, in calm, wind, shear and gusts.
fn varied_shots(count: usize) -> Vec<(Launch, Air)> {
    let mut random = fastrand::Rng::with_seed(5);
    let mut within = |low: f64, high: f64| low + (high - low) * random.f64();
    let shot = |index: usize| {
        let (lowest, highest) = [(-3.0, 5.0), (5.0, 20.0), (10.0, 55.0)][index % 3];
        let launch = Launch::new(within(1.0, 85.0), within(lowest, highest), within(-1e3, 11e3))
            .toward(within(-20.0, 20.0))
            .with_spin_axis(within(-40.0, 40.0));
        let mut air = Air::default();
        air.density = within(0.9, 1.3);
        if index % 4 > 1 {
            air.wind = Vec3::new(within(-8.0, 8.0), 0.0, within(-8.0, 8.0));
        }
        match index % 20 {
            3 => air.wind_roughness = within(0.005, 0.3),
            7 => (air.gust_speed, air.gust_period) = (within(0.0, 5.0), within(1.0, 5.0)),
            _ => {}
        }
        (launch, air)
    };
    (0..count).map(shot).collect()
}

#[test]
fn it_ends_where_the_world_does() {
    use Surface as S;
    let surfaces =
        [S::FAIRWAY, S::GREEN, S::FIRM_FAIRWAY, S::ROUGH, S::BUNKER, S::HARDPAN, S::FELT];
    let (ball, mut settings) = (BallProperties::default(), PredictionSettings::default());
    (settings.record_path, settings.max_seconds) = (false, 600.0);
    let mut strays = Vec::new();
    for ((launch, air), surface) in
        varied_shots(2_100).into_iter().zip(surfaces.into_iter().cycle())
    {
        let mut world = World::new(Course::builder().ground(surface).build().unwrap());
        world.set_air(air).unwrap();
        let start = Vec3::y() * ball.radius;
        let id = world.add_ball(start).unwrap();
        let played = world.predict(id, launch, &settings).unwrap();
        let quick = Shot::of(launch, &air, &ball, &preset(surface)).unwrap();
        let misses = [
            (quick.flight.carry - played.summary.carry).abs(),
            (start + quick.position - played.end.position).norm(),
        ];
        if !quick.finished || misses[0] > 0.02 || misses[1] > 0.1 {
            strays.push(format!("{misses:.3?} on {surface:?}: {launch:.2?} in {air:.2?}"));
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

/// It slides at μ·g until it rolls at 5/7 of its speed, and then slows at 5/7 of ρ·g.
#[test]
fn a_putt_in_a_vacuum_skids_and_rolls_as_the_closed_form_says() {
    let mut air = Air::default();
    air.density = 0.0;
    let carpet = SurfaceProperties::rigid(0.5, 0.4, 0.08);
    let putt = Shot::of([0.0, 0.0, -3.0], &air, &BallProperties::default(), &carpet).unwrap();
    let expected = 9.0 / 9.80665 * (12.0 / (49.0 * 0.4) + 5.0 / (14.0 * 0.08));
    assert!((putt.total - expected).abs() < 1e-9 && putt.flight.carry == 0.0, "{putt:?}");
}

#[test]
fn a_ball_that_never_stops_is_unfinished_and_bad_ground_is_refused() {
    let (mut air, ball) = (Air::default(), BallProperties::default());
    air.density = 0.0;
    for ground in [SurfaceProperties::rigid(0.0, 0.0, 0.0), SurfaceProperties::rigid(1.0, 0.4, 0.1)]
    {
        assert!(!Shot::of([1.0, 1.0, 0.0], &air, &ball, &ground).unwrap().finished);
    }
    let bad = SurfaceProperties::rigid(2.0, 0.4, 0.1);
    assert!(Shot::of([1.0, 1.0, 0.0], &air, &ball, &bad).is_err());
}

#[test]
fn extreme_input_gives_finite_figures_or_an_error() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut pick = |values: &[f64]| values[random.usize(..values.len())];
    for _ in 0..200 {
        let launch = Launch::new(
            pick(&[0.0, 1e-9, 1.0, 1e3]),
            pick(&[-90.0, 0.0, 30.0]),
            pick(&[0.0, -4e5, 4e5]),
        );
        let (mut air, mut ball) = (Air::default(), BallProperties::default());
        (air.density, air.wind.z) = (pick(&[0.0, 1.2, 2e3]), pick(&[0.0, 200.0]));
        (ball.mass, ball.extra_acceleration.y) = (pick(&[1e-4, 0.05]), pick(&[0.0, 9.80665]));
        let mut ground = preset(Surface::FAIRWAY);
        (ground.friction, ground.bumper_speed) = (pick(&[0.0, 100.0]), pick(&[0.0, 100.0]));
        if let Ok(shot) = Shot::of(launch, &air, &ball, &ground) {
            assert!((shot.total + shot.run).is_finite(), "{launch:?} gives {shot:?}");
        }
    }
}

#[test]
fn a_batch_gives_the_bits_of_one_at_a_time() {
    let (shots, ball, ground) =
        (varied_shots(40), BallProperties::default(), preset(Surface::GREEN));
    let alone = shots.iter().map(|(launch, air)| Shot::of(*launch, air, &ball, &ground));
    assert_eq!(Batch::new(2).unwrap().play_level(&shots, &ball, &ground), Vec::from_iter(alone));
}
