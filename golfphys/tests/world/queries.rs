//! Rays, swept spheres, contacts and height fields.

use golfphys::{Cup, Mesh, Shape, Surface, Zone};

use crate::kit::*;
use crate::shapes::*;

const FAR: f64 = f64::INFINITY;

#[test]
fn a_ray_meets_a_slope_from_either_side_within_its_length() {
    let (mesh, normal, _) = slope(0.4);
    let (world, point) = (space([mesh.with_tag(9)]), v(2.0, 2.0 * 0.4_f64.tan(), 0.5));
    for side in [1.0, -1.0] {
        let (origin, direction) = (point + Y * (3.0 * side), Y * (-7.0 * side));
        let hit = world.cast_ray(origin, direction, FAR).unwrap().unwrap();
        close(hit.distance, 3.0, 1e-6);
        near(hit.point, point, 1e-6);
        near(hit.normal, normal * side, 1e-9);
        assert_eq!((hit.touched.surface, hit.touched.tag), (FLOOR, 9));
        assert_eq!(world.cast_ray(origin, direction, 2.99), Ok(None));
        assert_eq!(world.cast_ray(origin, -direction, FAR), Ok(None));
    }
}

#[test]
fn no_ray_slips_between_the_triangles_of_a_mesh() {
    let world = space([terrain(8, 8.0, |x, z| 0.1 * x + 0.2 * z)]);
    for n in 0..169 {
        let (x, z) = (f64::from(n % 13) * 0.5 - 3.0, f64::from(n / 13) * 0.5 - 3.0);
        let hit = world.cast_ray([x, 9.0, z], -Y, FAR).unwrap().unwrap();
        close(hit.point.y, 0.1 * x + 0.2 * z, 1e-6);
        near(hit.normal, v(-0.1, 1.0, -0.2).normalize(), 1e-6);
    }
}

#[test]
fn a_swept_sphere_meets_an_edge_that_a_ray_misses() {
    let world = space([floor(-1.0, 0.0, 0.0)]);
    assert_eq!(world.cast_ray([0.3, 2.0, 0.0], -Y, FAR), Ok(None));
    let hit = world.cast_sphere([0.3, 2.0, 0.0], -Y, FAR, 0.5).unwrap().unwrap();
    close(hit.distance, 1.6, 1e-6);
    near(hit.point, ZERO, 1e-6);
    near(hit.normal, v(0.6, 0.8, 0.0), 1e-6);
}

#[test]
fn a_ray_sees_cups_and_obstacles_as_they_stand_but_no_balls_or_zones() {
    let mut world = level([]);
    world.add_cup(Cup::at(ZERO)).unwrap();
    world.add_zone(Zone::sphere(Y, 0.5)).unwrap();
    let block = world.stand(Shape::cuboid([0.2, 0.2, 0.2], WALL), v(-1.0, 1.0, 0.0));
    world.set_obstacle_velocity(block, X, ZERO).unwrap();
    let down = |world: &golfphys::World| world.cast_ray(Y * 3.0, -Y, FAR).unwrap().unwrap();
    close(down(&world).point.y, -0.1016, 1e-6);
    assert_eq!(down(&world).touched.surface, Surface::CUP);
    world.play(1.0);
    world.add_ball(Y * 2.0).unwrap();
    close(down(&world).point.y, 1.2, 1e-6);
    assert_eq!(down(&world).touched.obstacle, Some(block));
    world.set_obstacle_enabled(block, false).unwrap();
    close(down(&world).point.y, -0.1016, 1e-6);
}

#[test]
fn a_ball_in_a_corner_lists_each_face_once() {
    let mut world = vacuum(course([terrain(4, 4.0, |_, _| 0.0), wall(R)]));
    let ball = world.roll(ZERO, ZERO);
    world.step();
    let mut contacts = world.contacts(ball).unwrap();
    contacts.sort_by_key(|contact| contact.touched.surface);
    assert_eq!((contacts.len(), world.now(ball).lie), (2, Some(FLOOR)));
    for (contact, (point, normal)) in contacts.iter().zip([(ZERO, Y), (v(R, R, 0.0), -X)]) {
        near(contact.point, point, 1e-9);
        near(contact.normal, normal, 1e-9);
    }
}

#[test]
fn a_height_field_numbers_its_cells_row_after_row() {
    let heights = [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 4.0];
    let surfaces = [Surface::TEE, Surface::GREEN, Surface::ROUGH, Surface::ICE];
    let field = Mesh::from_height_field(3, 3, &heights, [2.0, 5.0], FLOOR).unwrap();
    let world = space([field.with_cell_surfaces(surfaces).unwrap()]);
    let probes = [(0.5, 4.0, 0, 0.25), (3.5, 1.0, 3, 0.0), (0.5, 9.5, 4, 0.0), (3.0, 9.0, 6, 2.2)];
    for (x, z, triangle, height) in probes {
        let hit = world.cast_ray([x, 9.0, z], -Y, FAR).unwrap().unwrap();
        assert_eq!(hit.touched.triangle, Some(triangle));
        assert_eq!(hit.touched.surface, surfaces[triangle as usize / 2]);
        close(hit.point.y, height, 1e-6);
    }
}

#[test]
fn a_ball_swings_in_a_height_field_valley_with_a_pendulums_period() {
    let curvature = 0.5;
    let valley = terrain(100, 1.0, |x, _| 0.5 * curvature * x * x);
    let mut world = vacuum(course([valley])).coated(FLOOR, 0.5, 0.8, 0.0);
    let rate = (ROLLING * G / (1.0 / curvature - R)).sqrt();
    let ball = world.roll(ZERO, X * (0.2 * rate));
    for (tick, state) in (1..).zip(world.watch(ball, 4.0)) {
        close(state.position.x, 0.2 * (rate * f64::from(tick) / 120.0).sin(), 0.004);
    }
    assert_eq!(impacts(&world.play(0.0)), []);
}
