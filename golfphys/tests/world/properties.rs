//! What holds for any stroke on any mesh. The seed is fixed, so a failure repeats.

use golfphys::{Integrator, Vec3, World};
use parry3d_f64::math::Vector;
use parry3d_f64::query::PointQuery;
use parry3d_f64::shape::Triangle;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::kit::*;
use crate::shapes::soup;

fn vector(reach: f64) -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(-reach..reach).prop_map(Vec3::from)
}

/// By parry, which shares no code with the sweep.
fn distance(triangle: &[Vec3; 3], point: Vec3) -> f64 {
    let convert = |v: Vec3| Vector::new(v.x, v.y, v.z);
    let [a, b, c] = triangle.map(convert);
    Triangle::new(a, b, c).distance_to_local_point(convert(point), true)
}

fn clearance(triangles: &[[Vec3; 3]], point: Vec3) -> f64 {
    triangles.iter().map(|triangle| distance(triangle, point)).fold(f64::INFINITY, f64::min)
}

/// A closed, lopsided octahedron about the origin, with loose triangles that keep clear of its middle.
fn cage() -> impl Strategy<Value = Vec<[Vec3; 3]>> {
    let loose = prop::collection::vec(prop::array::uniform3(vector(0.6)), 0..12);
    (prop::array::uniform6(0.2..1.0), loose).prop_map(|(reach, mut loose)| {
        let face = |n: usize| {
            [0, 1, 2].map(|axis| {
                let side = n >> axis & 1;
                [X, Y, Z][axis] * ([1.0, -1.0][side] * reach[2 * axis + side])
            })
        };
        loose.retain(|triangle| distance(triangle, ZERO) > R + 0.002);
        (0..8).map(face).chain(loose).collect()
    })
}

fn is_inside(cage: &[[Vec3; 3]], point: Vec3) -> bool {
    cage[..8].iter().all(|&[a, b, c]| point.x / a.x + point.y / b.y + point.z / c.z < 1.0)
}

fn caged(cage: &[[Vec3; 3]], [e, friction, resistance]: [f64; 3], tick_hz: f64) -> World {
    vacuum(course([soup(cage, FLOOR)])).coated(FLOOR, e, friction, 0.2 * resistance).at_hz(tick_hz)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_ball_passes_or_sinks_into_a_triangle(
        cage in cage(),
        surface in prop::array::uniform3(0.0..1.0),
        tick_hz in prop::sample::select(&[10.0, 30.0, 120.0, 1_000.0]),
        integrator in prop::sample::select(Integrator::ALL),
        (way, power) in (vector(1.0), -1.0..2.7),
        spin in vector(1_000.0),
    ) {
        let mut world = caged(&cage, surface, tick_hz).tuned(|s| s.integrator = integrator);
        let ball = world.toss(ZERO, way * 10.0_f64.powf(power), spin);
        let states = world.watch(ball, 1.5);
        let events = world.play(0.0);
        for place in states.iter().map(|it| it.position).chain(events.iter().map(|it| it.position)) {
            prop_assert!(is_inside(&cage, place), "{place:?} is outside");
            prop_assert!(clearance(&cage, place) > R - 2.1e-4, "{place:?} has sunk in");
        }
    }

    #[test]
    fn energy_never_rises_by_more_than_the_height_of_a_seam(
        cage in cage(),
        surface in prop::array::uniform3(0.0..1.0),
        tick_hz in prop::sample::select(&[10.0, 30.0, 120.0, 1_000.0]),
        (way, power) in (vector(1.0), -1.0..2.0),
        spin in vector(300.0),
    ) {
        let mut world = caged(&cage, surface, tick_hz);
        let ball = world.toss(ZERO, way * 10.0_f64.powf(power), spin);
        let mut least = energy(&world.now(ball));
        for state in world.watch(ball, 3.0) {
            prop_assert!(energy(&state) <= least + G * 2.0e-4, "{} after {least}", energy(&state));
            least = least.min(energy(&state));
        }
    }

    #[test]
    fn the_first_impact_is_where_parry_first_finds_the_ball_touching(
        cage in cage(),
        velocity in vector(8.0),
    ) {
        let mut world = caged(&cage, [0.5; 3], 120.0);
        world.throw(ZERO, velocity);
        let place = |t: f64| velocity * t - Y * (0.5 * G * t * t);
        let (mut time, top_speed) = (0.0, velocity.norm() + 2.0 * G);
        while let gap @ 1e-10.. = clearance(&cage, place(time)) - R {
            time += gap / top_speed;
        }
        let impact = world.play(2.0)[0];
        prop_assert!((impact.position - place(time)).norm() < 1e-5, "{impact:?} is not at {time}");
    }

    #[test]
    fn friction_shrinks_slip_and_never_turns_it(
        (velocity, spin) in (vector(10.0), vector(500.0)),
        (e, friction) in (0.0..1.0, 0.0..2.0),
    ) {
        let mut world = level([]).coated(FLOOR, e, friction, 0.0);
        let ball = world.toss(Y * (R + 0.01), velocity, spin);
        let slip = |velocity: Vec3, spin: Vec3| (velocity - spin.cross(&Y) * R).xz();
        let (way, mut last) = (slip(velocity, spin).normalize(), slip(velocity, spin).norm());
        for state in world.watch(ball, 3.0) {
            let now = slip(state.velocity, state.spin);
            prop_assert!((now - way * now.norm()).norm() < 1e-6 && now.norm() <= last + 1e-9);
            last = now.norm();
        }
    }
}
