//! Faces, edges and vertices, alone and together.

use golfphys::{EventKind, Mesh, MotionState, Pose, Vec3, World};

use crate::kit::*;
use crate::shapes::*;

const RATES: [f64; 5] = [1.0, 7.0, 30.0, 120.0, 2_000.0];

#[test]
fn a_thin_wall_stops_the_fastest_ball_from_either_side_at_any_rate() {
    for (tick_hz, side) in RATES.into_iter().flat_map(|hz| [(hz, 1.0), (hz, -1.0)]) {
        let mut world = space([wall(0.0)]).coated(WALL, 0.01, 0.0, 0.0).at_hz(tick_hz);
        let ball = world.throw(X * (side * (3.0 + R)), X * (side * -1_000.0));
        close(world.play(1.0)[0].time, 0.003, 1e-9);
        near(world.now(ball).position, X * (side * (R + 10.0 * 0.997)), 1e-6);
    }
}

#[test]
fn bounces_come_at_their_own_times_whatever_the_rate() {
    for tick_hz in RATES {
        let mut world = level([]).coated(FLOOR, 0.7, 0.3, 0.1).at_hz(tick_hz);
        world.throw(Y * (2.0 + R), ZERO);
        let mut speed = (2.0 * G * 2.0).sqrt();
        let mut time = speed / G;
        for impact in &impacts(&world.play(5.0))[..8] {
            close(impact.time, time, 1e-6);
            speed *= 0.7;
            near(impact.velocity_after, Y * speed, 1e-6);
            time += 2.0 * speed / G;
        }
    }
}

#[test]
fn the_top_of_an_arc_meets_a_ceiling_between_two_ticks() {
    // The ball is back where it began after the one tick, and rises G / 8 on the way.
    for (room, hits) in [(G / 8.0 - 0.002, 1), (G / 8.0 + 0.002, 0)] {
        let mut world = vacuum(course([floor(-1.0, 1.0, room + R)])).at_hz(1.0);
        world.throw(ZERO, Y * (G / 2.0));
        let events = world.play(1.0);
        assert_eq!(events.len(), hits);
        events.iter().for_each(|hit| close(hit.time, 0.5 - (2.0 * 0.002 / G).sqrt(), 1e-6));
    }
}

/// Throws a ball along +X, `aside` of a feature at the origin, and checks the mirror bounce.
fn glance_off(mesh: Mesh, aside: Vec3) {
    let mut world = space([mesh]).coated(WALL, 1.0, 0.0, 0.0);
    world.throw(aside - X, X * 5.0);
    let events = world.play(0.5);
    if aside.norm() > R {
        return assert_eq!(events, []);
    }
    let normal = (aside - X * (R * R - aside.norm_squared()).sqrt()) / R;
    assert_eq!(kinds(&events), [EventKind::Impact]);
    near(events[0].normal, normal, 1e-5);
    near(events[0].velocity_after, (X - normal * (2.0 * normal.x)) * 5.0, 1e-4);
}

#[test]
fn at_an_edge_the_normal_points_to_the_centre() {
    for share in [0.0, 0.3, -0.8, 0.99, 1.001] {
        glance_off(profile(&[(0.0, 0.0), (1.0, 0.0)], WALL), Y * (share * R));
    }
}

#[test]
fn at_a_vertex_the_normal_points_to_the_centre() {
    for share in [0.0, 0.3, -0.8, 0.9] {
        let spike = soup(&[[ZERO, v(1.0, 0.0, 0.01), v(1.0, 0.0, -0.01)]], WALL);
        glance_off(spike, v(0.0, 0.6, 0.8) * (share * R));
    }
}

#[test]
fn a_ball_that_starts_inside_is_moved_out_and_gains_no_speed() {
    for depth in [0.01, 0.5, 0.95] {
        let (mesh, normal, _) = slope(0.5);
        let mut world = space([mesh]);
        let ball = world.add_ball(normal * (R * (1.0 - depth))).unwrap();
        assert_eq!(impacts(&world.play(0.1)), []);
        near(world.now(ball).position, normal * R, 1e-6);
        assert_eq!(world.now(ball).velocity, ZERO);

        let mut world = level([wall(0.0), side_wall(0.0)]);
        let ball = world.add_ball(v(1.0, 1.0, -1.0) * (R * (1.0 - depth))).unwrap();
        assert_eq!(kinds(&world.play(0.1)), [EventKind::Rest]);
        near(world.now(ball).position, v(R, R, -R), 1e-6);
    }
}

#[test]
fn a_ball_straight_into_a_corner_comes_straight_back() {
    for friction in [0.0, 0.4] {
        let walls = [wall(0.0), side_wall(0.0), profile(&[(-1.0, 0.0), (1.0, 0.0)], WALL)];
        let mut world = space(walls).coated(WALL, 0.6, friction, 0.0);
        let way = v(1.0, 1.0, 1.0);
        let ball = world.throw(way * 0.5, way * -2.0);
        world.play(0.5);
        let after = world.now(ball);
        near(after.velocity.cross(&way), ZERO, 1e-3);
        near(after.spin * R, ZERO, 1e-3);
        if friction == 0.0 {
            close(after.velocity.x, 0.6 * 2.0, 1e-9);
        } else {
            assert!(0.0 < after.velocity.x && after.velocity.x < 0.6 * 2.0, "{after:?}");
        }
    }
}

/// Tips a channel that runs along Z, and checks how fast a ball rolls down it. `seat` is the
/// height of the centre, and `arm` that of the centre above the two points that bear it.
fn roll_down(channel: [Mesh; 2], seat: f64, arm: f64) {
    let (angle, pose) = (0.1, Pose::at(ZERO).turned(X * 0.1));
    let meshes = channel.map(|mesh| mesh.transformed(1.0, pose).unwrap());
    let mut world = vacuum(course(meshes)).coated(FLOOR, 0.5, 0.8, 0.0);
    let ball = world.throw(pose.orientation * (Y * seat), ZERO);
    assert_eq!(world.play(2.0), []);
    let speed = 2.0 * G * f64::sin(angle) / (1.0 + 0.4 * (R / arm).powi(2));
    near(world.now(ball).velocity, pose.orientation * Z * speed, 0.002 * speed);
    near(world.now(ball).spin, X * (speed / arm), 0.002 * speed / arm);
}

#[test]
fn a_ball_rolls_down_a_groove_on_both_its_sides() {
    for side in [0.4_f64, 0.8, 1.1] {
        let face = |x: f64| profile(&[(0.0, 0.0), (x * side.cos(), side.sin())], FLOOR);
        roll_down([face(1.0), face(-1.0)], R / side.cos(), R * side.cos());
    }
}

#[test]
fn a_ball_rolls_down_two_rails_on_a_smaller_radius() {
    for half_gap in [0.3 * R, 0.6 * R, 0.85 * R] {
        let rail = |x| profile(&[(x, 0.0), (x, -0.1)], FLOOR);
        let arm = (R * R - half_gap * half_gap).sqrt();
        roll_down([rail(half_gap), rail(-half_gap)], arm, arm);
    }
}

#[test]
fn a_ball_that_leans_on_a_smooth_wall_rolls_along_it() {
    // The floor falls towards the wall.
    let (mesh, normal, _) = slope(0.2);
    let world = vacuum(course([mesh, wall(normal.x * R - R)]));
    let mut world = world.coated(FLOOR, 0.5, 0.6, 0.0).coated(WALL, 0.5, 0.0, 0.0);
    let ball = world.roll_on(ZERO, normal, Z);
    assert_eq!(world.play(2.0), []);
    near(world.now(ball).position, normal * R + Z * 2.0, 1e-4);
    assert_eq!(world.contacts(ball).unwrap().len(), 2);
}

#[test]
fn the_order_of_triangles_changes_results_by_rounding_only() {
    let finish = |arrange: &dyn Fn(&mut Vec<[Vec3; 3]>), velocity| {
        let mut triangles: Vec<_> = yard().iter().flat_map(corners).collect();
        arrange(&mut triangles);
        let mut world = vacuum(course([soup(&triangles, FLOOR)]));
        let ball = world.throw(v(0.0, 0.2, 0.0), velocity);
        (kinds(&world.play(3.0)), world.now(ball).position)
    };
    for velocity in [v(3.0, 0.0, 0.0), v(4.0, -1.0, 4.0), v(-2.3, 1.0, 3.1)] {
        let (events, place) = finish(&|_| (), velocity);
        let reversed = finish(&|all| all.reverse(), velocity);
        let rewound = finish(&|all| all.iter_mut().step_by(3).for_each(|t| t.swap(0, 1)), velocity);
        for other in [reversed, rewound] {
            assert_eq!(other.0, events);
            near(other.1, place, 1e-6);
        }
    }
}

/// The impacts of a ball that falls `height`, until the next hop would be lower than `hop`.
fn bounces(height: f64, e: f64, hop: f64) -> usize {
    1 + ((hop / height).ln() / (2.0 * e.ln())) as usize
}

#[test]
fn bouncing_ends_when_the_next_hop_would_be_too_low() {
    for (e, hop, gravity) in [(0.5, 0.001, G), (0.8, 0.001, 1.62), (0.8, 0.02, G)] {
        let world = level([]).coated(FLOOR, e, 0.3, 0.1).tuned(|s| s.gravity = gravity);
        let mut world = world.changed(FLOOR, |floor| floor.hop_height = hop);
        let ball = world.throw(Y * (0.7 + R), ZERO);
        let events = impacts(&world.play(20.0));
        assert_eq!(events.len(), bounces(0.7, e, hop));
        assert_eq!(events[events.len() - 1].velocity_after, ZERO);
        assert_eq!(world.now(ball).state, MotionState::Resting);
    }
}

#[test]
fn a_hop_from_a_wall_is_judged_by_the_slope_that_brings_the_ball_back() {
    let (mesh, normal, uphill) = slope(0.05);
    let foot = profile(&[(0.0, 0.0), (normal.x, normal.y)], WALL);
    let world = vacuum(course([mesh, foot]));
    let mut world = world.coated(FLOOR, 0.5, 0.0, 0.0).coated(WALL, 0.6, 0.0, 0.0);
    let ball = world.throw(normal * R + uphill * (0.3 + R), ZERO);
    assert_eq!(impacts(&world.play(10.0)).len(), bounces(0.3, 0.6, 0.001));
    near(world.now(ball).position, (normal + uphill) * R, 1e-6);
    assert!(world.is_settled());
}

#[test]
fn a_slow_ball_rebounds_in_full_from_a_wall_on_level_ground() {
    let world = level([wall(R + 0.004)]);
    let mut world = world.coated(FLOOR, 0.5, 0.0, 0.0).coated(WALL, 0.8, 0.0, 0.0);
    let ball = world.throw(Y * R, X * 0.005);
    assert_eq!(kinds(&world.play(2.0)), [EventKind::Impact]);
    near(world.now(ball).velocity, X * -0.004, 1e-12);
}

#[test]
fn a_ball_within_a_hop_is_in_contact_with_no_force_on_it() {
    for (gap, touches) in [(0.0, 1), (0.0009, 1), (0.0011, 0)] {
        let mut world = space([floor(-1.0, 1.0, 0.0)]);
        let ball = world.throw(Y * (R + gap), X * 0.1);
        world.step();
        let contacts = world.contacts(ball).unwrap();
        assert_eq!(contacts.len(), touches);
        contacts.iter().for_each(|contact| close(contact.gap, gap, 1e-12));
    }
}

#[track_caller]
fn stays_between(mut world: World, velocity: Vec3, half_width: impl Fn(Vec3) -> f64) {
    let ball = world.throw(Y * 0.5, velocity);
    for state in world.watch(ball, 0.5) {
        assert!(state.position.x.abs() < half_width(state.position), "{state:?}");
        assert!(state.velocity.norm() <= velocity.norm() + 0.5 * G + 1e-6, "{state:?}");
    }
}

#[test]
fn a_trapped_ball_stays_finite_and_on_its_own_side() {
    for half in [0.5 * R, R, R + 1e-6, R + 1e-3] {
        let slot = level([wall(-half), wall(half)]).coated(WALL, 1.0, 0.0, 0.0);
        stays_between(slot, X * 900.0, |_| half);
    }
    let wedge = profile(&[(-0.06, 1.0), (0.0, 0.0), (0.06, 1.0)], WALL);
    let world = vacuum(course([wedge])).coated(WALL, 0.0, 0.0, 0.0);
    stays_between(world, v(3.0, -500.0, 0.0), |place| 0.06 * place.y);
}
