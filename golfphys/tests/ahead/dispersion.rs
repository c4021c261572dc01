//! Scatter round a stroke.

use golfphys::{Batch, Club, Launch, Scatter, Stroke, Surface};

use crate::worlds::{level, putting, quad};

fn scatter(direction_deg: f64, speed: f64) -> Scatter {
    let mut scatter = Scatter::default();
    (scatter.direction_deg, scatter.speed) = (direction_deg, speed);
    scatter
}

#[test]
fn errors_of_direction_spread_the_ball_over_an_arc() {
    let (world, ball) = level(Surface::GREEN, []);
    let strokes: [Stroke; 3] = [
        [0.0, 0.0, -2.0].into(),
        Launch::new(2.0, 0.0, 0.0).into(),
        Club::Putter.swing(0.3).into(),
    ];
    for stroke in strokes {
        let pattern = Batch::default().disperse(&world, ball, stroke, &scatter(2.0, 0.0), 0..600);
        let pattern = pattern.unwrap();
        let expected = -pattern.centre.z * 2.0_f64.to_radians();
        // Three standard errors of a deviation from 600 samples.
        assert!((pattern.spread / expected - 1.0).abs() < 0.087, "{}", pattern.spread);
        assert_eq!((pattern.holed, pattern.lost), (0.0, 0.0));
    }
}

#[test]
fn a_pond_on_one_side_takes_half_of_the_balls() {
    let corners = [[0.0, 0.001, -1.0], [9.0, 0.001, -1.0], [9.0, 0.001, -9.0], [0.0, 0.001, -9.0]];
    let (world, ball) = level(Surface::GREEN, [quad(corners, Surface::WATER)]);
    let errors = scatter(20.0, 0.04);
    let pattern =
        Batch::default().disperse(&world, ball, [0.0, 0.0, -3.0], &errors, 0..600).unwrap();
    assert!((pattern.lost - 0.5).abs() < 0.07, "{}", pattern.lost);
    let mut lost = pattern.finishes.iter().filter(|finish| finish.lost);
    assert!(lost.all(|finish| finish.surface == Some(Surface::WATER) && finish.position.z < -0.9));
}

#[test]
fn the_share_holed_is_near_that_of_the_cups_angle() {
    let (world, ball, cup) = putting(2.0);
    let errors = scatter(libm::atan(0.054 / 2.0).to_degrees(), 0.0);
    let pattern =
        Batch::default().disperse(&world, ball, [0.0, 0.0, -2.15], &errors, 0..600).unwrap();
    // They arrive at 0.73 m/s, at which Holmes (1991) has a putt drop within 0.743 of the cup's
    // radius. That is 54% of them, and three standard errors are 6%.
    assert!((pattern.holed - 0.54).abs() < 0.06, "{}", pattern.holed);
    assert!(pattern.finishes.iter().all(|finish| finish.cup.is_none_or(|it| it == cup)));
}

#[test]
fn a_trial_depends_on_its_seed_and_number_alone() {
    let (world, ball, _) = putting(2.0);
    let finishes = |threads, seed, trials| {
        let mut errors = Scatter::default();
        errors.seed = seed;
        let batch = Batch::new(threads).unwrap();
        batch.disperse(&world, ball, [0.0, 0.0, -2.0], &errors, trials).unwrap().finishes
    };
    assert_eq!(finishes(1, 5, 0..30), [finishes(3, 5, 0..11), finishes(2, 5, 11..30)].concat());
    assert_ne!(finishes(1, 5, 0..30), finishes(1, 6, 0..30));
}

#[test]
fn bad_input_is_refused_and_errors_make_no_good_stroke_bad() {
    let (world, ball, _) = putting(2.0);
    let disperse = |power, errors, trials| {
        Batch::default().disperse(&world, ball, Club::Putter.swing(power), &errors, trials)
    };
    assert!(disperse(4.0, scatter(180.0, 1.0), 0..10).is_ok());
    assert!(disperse(4.1, scatter(1.0, 0.0), 0..10).is_err());
    assert!(disperse(1.0, scatter(f64::NAN, 0.0), 0..10).is_err());
    assert!(disperse(1.0, scatter(1.0, 0.0), 0..0).is_err());
    assert!(disperse(1.0, scatter(1.0, 0.0), 0..usize::MAX).is_err());
}
