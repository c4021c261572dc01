//! Ticks, frames, poses and the integrators.

use golfphys::{Club, Course, Integrator, Quat, Surface, World};

use crate::classic::{DRAG, classic};
use crate::kit::*;
use crate::shapes::yard;

const TICK: f64 = 1.0 / 120.0;

#[test]
fn a_second_is_120_ticks_by_default() {
    let mut world = level([]);
    assert_eq!((world.advance(1.0), world.ticks(), world.time()), (Ok(120), 120, 1.0));
    world.step();
    assert_eq!(world.ticks(), 121);
}

#[test]
fn an_hour_of_frames_loses_no_tick() {
    for frame_hz in [24, 60, 90, 144] {
        let mut world = level([]);
        let frames = (0..3_600 * frame_hz).map(|_| world.advance(1.0 / f64::from(frame_hz)));
        assert_eq!(frames.sum::<Result<u64, _>>(), Ok(432_000), "at {frame_hz} frames a second");
        assert_eq!(world.time(), 3_600.0);
    }
}

#[test]
fn any_slicing_of_time_gives_the_same_bits() {
    let round = |integrator, play_two_seconds: &dyn Fn(&mut World)| {
        let mut world = World::new(course(yard()).build().unwrap())
            .tuned(|settings| settings.integrator = integrator);
        let first = world.toss(v(-1.0, 0.4, 0.3), v(6.0, 1.0, -2.0), v(40.0, 90.0, 10.0));
        let second = world.throw(v(-0.4, 0.45, 0.1), ZERO);
        play_two_seconds(&mut world);
        world.strike(second, [2.0, 0.5, 3.0]).unwrap();
        (0..4).for_each(|_| play_two_seconds(&mut world));
        let events: Vec<_> = world.drain_events().collect();
        (world.ticks(), world.state_hash(), [first, second].map(|ball| world.now(ball)), events)
    };
    let uneven = [0.0, 0.001, 0.33, 0.0004, 1.2, 0.0686, 0.4];
    let slicings = [vec![2.0], vec![1.0 / 144.0; 288], vec![0.001; 2_000], uneven.to_vec()];
    for &integrator in Integrator::ALL {
        let by_ticks = round(integrator, &|world| (0..240).for_each(|_| world.step()));
        assert!(impacts(&by_ticks.3).len() > 5);
        for frames in &slicings {
            let by_frames = round(integrator, &|world| {
                frames.iter().for_each(|&frame| _ = world.advance(frame).unwrap());
            });
            assert_eq!(by_frames, by_ticks, "{integrator:?}, {} frames", frames.len());
        }
    }
}

#[test]
fn a_stroke_takes_effect_at_the_next_tick() {
    let mut world = space([]);
    let ball = world.throw(ZERO, ZERO);
    world.advance(10.7 * TICK).unwrap();
    world.strike(ball, X).unwrap();
    world.advance(0.2 * TICK).unwrap();
    assert_eq!(world.now(ball).position, ZERO);
    world.advance(0.2 * TICK).unwrap();
    near(world.now(ball).position, X * TICK, 1e-15);
}

#[test]
fn the_pose_follows_the_true_path_one_tick_behind_through_a_bounce() {
    let (fall, e) = ((2.0 / G).sqrt(), 0.6);
    let height = |t: f64| match t - fall {
        ..0.0 => 1.0 - 0.5 * G * t * t,
        since => e * G * fall * since - 0.5 * G * since * since,
    };
    for (tick_hz, frame) in [(120.0, 1.0 / 144.0), (10.0, 0.003), (1_000.0, 1.0 / 30.0)] {
        let mut world = level([]).coated(FLOOR, e, 0.0, 0.0).at_hz(tick_hz);
        let ball = world.throw(Y * (1.0 + R), X * 2.0);
        for count in 1..(0.9 / frame) as u32 {
            world.advance(frame).unwrap();
            let t = (f64::from(count) * frame - 1.0 / tick_hz).max(0.0);
            near(world.pose(ball).unwrap().position, v(2.0 * t, R + height(t), 0.0), 1e-6);
        }
    }
}

#[test]
fn the_pose_turns_with_the_spin_even_past_a_whole_turn_a_tick() {
    for rate in [3.0, 100.0, 1_100.0] {
        let (mut world, spin) = (space([]), v(2.0, -1.0, 2.0) * (rate / 3.0));
        let ball = world.toss(ZERO, X, spin);
        for count in 1..200 {
            world.advance(0.003).unwrap();
            let t = (f64::from(count) * 0.003 - TICK).max(0.0);
            let turned = world.pose(ball).unwrap().orientation;
            close(turned.angle_to(&Quat::from_scaled_axis(spin * t)), 0.0, 1e-4);
        }
    }
}

#[test]
fn a_rolling_ball_turns_by_its_way_over_its_radius() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.5, 0.1);
    let ball = world.roll(ZERO, X * 1.5);
    world.play(5.0);
    let expected = Quat::from_scaled_axis(-Z * run_out(1.5, 0.1) / R);
    close(world.pose(ball).unwrap().orientation.angle_to(&expected), 0.0, 1e-4);
}

#[test]
fn a_placed_ball_is_not_drawn_on_its_way_there() {
    let mut world = level([]);
    let ball = world.roll(ZERO, X);
    world.advance(10.5 * TICK).unwrap();
    world.place(ball, [9.0, R, 9.0]).unwrap();
    for _ in 0..8 {
        near(world.pose(ball).unwrap().position, v(9.0, R, 9.0), 1e-12);
        world.advance(0.3 * TICK).unwrap();
    }
}

#[test]
fn steps_of_any_length_follow_a_parabola_through_a_bounce_and_a_stroke() {
    let exact = Integrator::ALL
        .iter()
        .filter(|&&it| !matches!(it, Integrator::SemiImplicitEuler | Integrator::ExplicitEuler));
    for &integrator in exact {
        let mut world = level([]).coated(FLOOR, 1.0, 0.0, 0.0).tuned(|s| s.integrator = integrator);
        // It lands after half a second, and is at its highest again after one.
        let top = Y * (R + G / 8.0);
        let ball = world.throw(top, X);
        for length in [0.1, 0.1, 0.013, 0.25, 0.25, 0.007, 0.14, 0.14] {
            world.step_by(length).unwrap();
        }
        assert_eq!(world.ticks(), 8);
        close(world.time(), 1.0, 1e-12);
        near(world.now(ball).position, top + X, 1e-6);
        world.strike(ball, Z).unwrap();
        (0..2).for_each(|_| world.step_by(0.14).unwrap());
        near(world.now(ball).position, top + X + Z * 0.28 - Y * (0.5 * G * 0.28 * 0.28), 1e-6);
    }
}

#[test]
fn a_new_tick_rate_goes_on_from_the_same_time_and_path() {
    let mut world = vacuum(course([])).tuned(|settings| settings.integrator = Integrator::Verlet);
    let ball = world.throw(ZERO, Y * G);
    world.play(0.5);
    let mut world = world.at_hz(10.0);
    world.play(0.5);
    assert_eq!((world.ticks(), world.time()), (65, 1.0));
    near(world.now(ball).position, Y * (0.5 * G), 1e-9);
}

/// The depth that a classic ball has fallen to after 4 s, over ground that is far away.
fn fall(integrator: Integrator, tick_hz: f64) -> f64 {
    let world = classic(Course::builder().ground_at(FLOOR, -500.0));
    let mut world = world.at_hz(tick_hz).tuned(|settings| settings.integrator = integrator);
    let ball = world.throw(ZERO, ZERO);
    world.play(4.0);
    -world.now(ball).position.y
}

#[test]
fn both_euler_forms_follow_their_rules() {
    let (mut plain, mut semi_implicit, mut speed) = (0.0, 0.0, 0.0);
    for _ in 0..480 {
        let acceleration = G - DRAG * speed * speed;
        plain += speed * TICK + 0.5 * acceleration * TICK * TICK;
        speed += acceleration * TICK;
        semi_implicit += speed * TICK;
    }
    close(fall(Integrator::Euler, 120.0), plain, 1e-6);
    close(fall(Integrator::SemiImplicitEuler, 120.0), semi_implicit, 1e-6);
}

#[test]
fn each_integrator_keeps_its_order_under_drag() {
    use Integrator::*;
    let exact = ((G * DRAG).sqrt() * 4.0).cosh().ln() / DRAG;
    let orders =
        [(Euler, 1.0), (SemiImplicitEuler, 1.0), (Verlet, 2.0), (VelocityVerlet, 2.0), (Rk4, 4.0)];
    for (integrator, order) in orders {
        let hz = if integrator == Rk4 { 16.0 } else { 60.0 };
        let [coarse, fine] = [hz, 2.0 * hz].map(|hz| fall(integrator, hz) - exact);
        close((coarse / fine).log2(), order, 0.2);
    }
}

#[test]
fn the_defaults_land_a_drive_within_a_centimetre_of_the_converged_place() {
    let landing = |mut world: World| {
        let ball = world.add_ball([0.0, 0.05, 0.0]).unwrap();
        world.strike(ball, Club::Driver.full_swing()).unwrap();
        impacts(&world.play(9.0))[0].position
    };
    let world = World::new(Course::builder().ground(Surface::FAIRWAY).build().unwrap());
    let converged = world.clone().at_hz(2_000.0).tuned(|s| s.integrator = Integrator::Rk4);
    near(landing(world), landing(converged), 0.01);
}
