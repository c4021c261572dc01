//! Meshes as artists make them: what a ball must not feel.

use golfphys::{EventKind, Mesh, Surface, World};

use crate::kit::*;
use crate::shapes::*;

/// A putt from the origin, askew to every seam, must run as on one plane.
#[track_caller]
fn is_not_felt(world: World, within: f64) {
    let mut world = world.coated(FLOOR, 0.5, 0.5, 0.08);
    let way = v(0.96, 0.0, 0.28);
    let ball = world.roll(ZERO, way * 2.0);
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Rest]);
    // The work of a step up is taken from the roll.
    let (end, step) = (world.now(ball).position, world.now(ball).position.y - R);
    assert!(step.abs() <= world.settings().seam_tolerance);
    near(end, way * (run_out(2.0, 0.08) - step / 0.08) + Y * (R + step), within);
}

fn tiles(gap: f64, step: f64) -> Vec<Mesh> {
    let tile = |n: i32| {
        let x = f64::from(n) * 0.5 - 0.25;
        floor(x, x + 0.5 - gap, step * f64::from(n % 2))
    };
    (0..9).map(tile).collect()
}

#[test]
fn gaps_and_steps_below_the_tolerance_are_not_felt() {
    for (gap, step) in [(1.9e-4, 0.0), (0.0, 1.9e-4), (0.0, -1.9e-4), (1e-4, 1e-4), (-0.05, 1e-4)] {
        is_not_felt(vacuum(course(tiles(gap, step))), 2e-3);
        let joined: Vec<_> = tiles(gap, step).iter().flat_map(corners).collect();
        is_not_felt(vacuum(course([soup(&joined, FLOOR)])), 2e-3);
    }
}

#[test]
fn a_higher_step_is_struck_unless_the_tolerance_is_raised() {
    let mut world = vacuum(course(tiles(0.0, 0.002)));
    world.roll(ZERO, X * 2.0);
    close(world.play(0.2)[0].normal.y, (R - 0.002) / R, 1e-5);
    let forgiving = vacuum(course(tiles(0.0, 0.002))).tuned(|s| s.seam_tolerance = 0.0025);
    is_not_felt(forgiving, 0.03);
}

#[test]
fn t_junctions_duplicates_mixed_winding_and_slivers_are_not_felt() {
    let mut triangles = corners(&floor(-1.0, 1.0, 0.0));
    for row in 0..20 {
        let (near, far) = (f64::from(row) * 0.1 - 0.5, f64::from(row) * 0.1 - 0.4);
        let rungs = [1.0, 1.7 + near, 5.0].map(|x| [v(x, 0.0, near), v(x, 0.0, far)]);
        triangles.extend(corners(&ribbon(rungs, FLOOR)));
    }
    triangles.extend_from_within(..40);
    triangles.iter_mut().step_by(3).for_each(|triangle| triangle.reverse());
    let on_the_line = v(0.96, 0.0, 0.28);
    triangles.extend([[on_the_line; 3], [on_the_line - Z, on_the_line, on_the_line + Z]]);
    is_not_felt(vacuum(course([soup(&triangles, FLOOR)])), 1e-9);
}

#[test]
fn a_fine_mesh_and_a_fan_play_as_a_plane() {
    is_not_felt(vacuum(course([terrain(200, 8.0, |_, _| 0.0)])), 1e-9);
    let fan = ring(90, [(0.0, 0.0), (6.0, 0.0)], FLOOR);
    let on_the_line = golfphys::Pose::at([0.96, 0.0, 0.28]);
    is_not_felt(vacuum(course([fan.transformed(1.0, on_the_line).unwrap()])), 1e-9);
}

#[test]
fn the_foot_of_a_wall_of_tiles_is_not_felt_by_a_ball_that_runs_along_it() {
    let panel = |n: i32| {
        let z = -R - 1e-4 * f64::from(n % 2);
        ribbon([n, n + 1].map(|x| [0.0, 0.1].map(|y| v(f64::from(x) * 0.3 - 0.1, y, z))), WALL)
    };
    let mut world = level((0..15).map(panel)).coated(FLOOR, 0.5, 0.5, 0.08);
    let ball = world.roll(ZERO, X * 2.0);
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Rest]);
    near(world.now(ball).position, v(run_out(2.0, 0.08), R, 0.0), 1e-3);
}

#[test]
fn tiles_in_f32_far_from_the_origin_are_not_felt() {
    // At 8 km an f32 moves in steps of 1 mm, and these tiles are one such step apart.
    let (far, step) = (8_200.0_f32, 1.0 / 1_024.0);
    let tile = |n: u8| {
        let (x, y) = (far + f32::from(n) * 0.5 - 0.25, far + step * f32::from(n % 2));
        let corners = [[x, y, -1.0], [x, y, 1.0], [x + 0.5, y, 1.0], [x + 0.5, y, -1.0]];
        Mesh::from_f32(corners, [[0, 1, 2], [0, 2, 3]], FLOOR).unwrap()
    };
    let mut world = vacuum(course((0..9).map(tile))).coated(FLOOR, 0.5, 0.5, 0.08);
    let start = v(far.into(), far.into(), 0.0);
    let ball = world.roll(start, X * 2.0);
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Rest]);
    near(world.now(ball).position - start, v(run_out(2.0, 0.08), R, 0.0), 0.02);
}

/// A putt over half a metre of ground that is four times as slow must end that much sooner.
/// The patch may seem longer or shorter by `within`.
#[track_caller]
fn crosses_a_patch(world: World, within: f64) {
    let mut world = world.coated(FLOOR, 0.5, 0.5, 0.05).coated(Surface::ROUGH, 0.5, 0.5, 0.2);
    let ball = world.roll(ZERO, X * 2.0);
    assert_eq!(kinds(&world.play(8.0)), [EventKind::Rest]);
    close(world.now(ball).position.x, run_out(2.0, 0.05) - 3.0 * 0.5, 3.0 * within);
}

fn patch(height: f64) -> Mesh {
    profile(&[(1.0, height), (1.5, height)], Surface::ROUGH)
}

#[test]
fn the_surface_changes_where_the_ball_crosses_on_to_a_patch() {
    for tick_hz in [5.0, 120.0] {
        let meshes = [floor(-1.0, 1.0, 0.0), patch(0.0), floor(1.5, 9.0, 0.0)];
        crosses_a_patch(vacuum(course(meshes)).at_hz(tick_hz), 3e-4);
    }
}

#[test]
fn a_patch_that_lies_in_the_ground_plane_is_what_the_ball_feels() {
    crosses_a_patch(level([patch(0.0)]), 3e-4);
}

#[test]
fn of_two_meshes_in_one_plane_the_first_is_what_the_ball_feels() {
    crosses_a_patch(vacuum(course([patch(0.0), floor(-1.0, 9.0, 0.0)])), 3e-4);
}

#[test]
fn a_patch_just_above_a_mesh_is_what_the_ball_feels() {
    // A ball touches a step of the seam tolerance from 3 mm away, so an edge is no sharper than that.
    for height in [1e-5, 1e-4] {
        crosses_a_patch(vacuum(course([floor(-1.0, 9.0, 0.0), patch(height)])), 0.006);
        crosses_a_patch(vacuum(course([patch(height), floor(-1.0, 9.0, 0.0)])), 0.006);
    }
}

#[test]
fn the_buried_sides_of_tiles_and_of_solid_blocks_are_not_felt() {
    let lefts = || (0..20).map(|n| f64::from(n) * 0.25 - 0.1);
    let tile = |x| profile(&[(x, -0.2), (x, 0.0), (x + 0.25, 0.0), (x + 0.25, -0.2)], FLOOR);
    is_not_felt(vacuum(course(lefts().map(tile))), 1e-9);
    let mut blocks = vacuum(course([]));
    for x in lefts() {
        blocks.stand(golfphys::Shape::cuboid([0.125, 0.1, 5.0], FLOOR), v(x + 0.125, -0.1, 0.0));
    }
    is_not_felt(blocks, 1e-9);
}

#[test]
fn a_ball_that_lands_on_a_seam_bounces_as_from_the_face() {
    for past in [-0.002, -0.0005, -0.00005, 0.0, 0.001] {
        let mut world = space(tiles(1e-4, 1.5e-4)).coated(FLOOR, 0.5, 0.0, 0.0);
        let ball = world.throw(v(0.15 + past, 0.1 + R, 0.0), v(3.0, -3.0, 0.0));
        assert_eq!(kinds(&world.play(0.1)), [EventKind::Impact]);
        near(world.now(ball).velocity, v(3.0, 1.5, 0.0), 1e-9);
    }
}
