//! A host engine's colliders, as pieces of a course and of an obstacle.

use std::f64::consts::PI;

use golfphys::{
    Course, Joint, Mesh, Obstacle, Pose, PreparedMesh, Prop, Shape, Surface, Vec3, World,
};
use proptest::prelude::*;

use crate::kit::*;

fn volume(mesh: &Mesh) -> f64 {
    mesh.faces().map(|([a, b, c], _)| a.dot(&b.cross(&c)) / 6.0).sum()
}

fn is_closed(mesh: &Mesh) -> bool {
    let report = mesh.report();
    report.open_edges.is_empty() && report.winding_disagreements.is_empty()
}

fn block(origin: Vec3, tag: u64) -> PreparedMesh {
    let mesh = Mesh::cuboid([0.1; 3], WALL).unwrap().placed([X, Y, Z], origin).unwrap();
    mesh.with_tag(tag).prepared().unwrap()
}

#[test]
fn each_collider_is_closed_and_has_its_volume() {
    let octahedron = [X, -X, Y, -Y, Z, -Z, ZERO, X * 0.5];
    for (mesh, expected) in [
        (Mesh::cuboid([1.0, 2.0, 3.0], WALL), 48.0),
        (Mesh::sphere(2.0, WALL), 32.0 / 3.0 * PI),
        (Mesh::capsule(1.0, 2.0, WALL), 16.0 / 3.0 * PI),
        (Mesh::cylinder(1.0, 2.0, WALL), 4.0 * PI),
        (Mesh::convex_hull(octahedron, WALL), 4.0 / 3.0),
    ] {
        let mesh = mesh.unwrap();
        assert!(is_closed(&mesh));
        close(volume(&mesh) / expected, 1.0, 0.005);
        let mirrored = mesh.placed([-X * 2.0, Y + X, Z], X).unwrap();
        close(volume(&mirrored) / expected, 2.0, 0.01);
    }
}

#[test]
fn a_ball_rebounds_from_a_round_post_along_the_true_normal() {
    for radius in [0.02, 0.05, 0.2] {
        let exact = Obstacle::new(Shape::capsule(radius, 1.0, WALL).unwrap(), Pose::at(ZERO));
        let mut reference = space([]);
        reference.add_obstacle(exact).unwrap();
        for post in [Mesh::cylinder(radius, 1.0, WALL), Mesh::capsule(radius, 1.0, WALL)] {
            let faceted = space([post.unwrap()]);
            for share in (0..90).map(|it| f64::from(it) / 100.0) {
                let [(normal, leaving), (_, true_way)] = [&faceted, &reference].map(|world| {
                    let mut world = world.clone();
                    let ball = world.add_ball([share * (radius + R), 0.0, 1.0]).unwrap();
                    world.strike(ball, -Z * 2.0).unwrap();
                    world.advance(1.0).unwrap();
                    let normal = world.drain_events().next().unwrap().normal;
                    (normal, world.ball(ball).unwrap().velocity)
                });
                close(normal.x.asin(), share.asin(), 0.7_f64.to_radians());
                close(leaving.angle(&true_way), 0.0, 1.5_f64.to_radians());
            }
        }
    }
}

#[test]
fn points_in_one_plane_give_a_polygon_and_on_one_line_an_error() {
    let grid = (0..25).map(|it| [f64::from(it % 5), 1.0, f64::from(it / 5)]);
    close(Mesh::convex_hull(grid, WALL).unwrap().report().area, 16.0, 1e-12);
    for points in [vec![], vec![X; 4], vec![X, ZERO, X * 3.0]] {
        assert!(Mesh::convex_hull(points, WALL).unwrap_err().to_string().contains("one line"));
    }
    let speck = [X, Y, Z, X + Y + Z].map(|corner| corner * 5.0e-324);
    assert!(Mesh::convex_hull(speck, WALL).unwrap_err().to_string().contains("one line"));
    assert!(Mesh::convex_hull([X, Y, Z * f64::NAN], WALL).is_err());
    assert!(Mesh::convex_hull(std::iter::repeat(X), WALL).is_err());
}

proptest! {
    // A coarse grid has many repeated, collinear and coplanar points.
    #[test]
    fn a_hull_is_closed_and_holds_all_its_points(
        cells in prop::collection::vec([-3..4, -3..4, -3..4], 0..60),
        turn in [-3.0..3.0, -3.0..3.0, -3.0..3.0],
        is_turned: bool,
    ) {
        let turn = Pose::at(ZERO).turned(Vec3::from(turn) * f64::from(is_turned)).orientation;
        let points = cells.iter().map(|it| Vec3::from(it.map(f64::from))).chain([ZERO, X, Y, Z]);
        let points = Vec::from_iter(points.map(|it| turn * it));
        let hull = Mesh::convex_hull(points.clone(), WALL).unwrap();
        let edges = |[a, b, c]: [u32; 3]| [[a, b], [b, c], [c, a]];
        let all = Vec::from_iter(hull.triangles().iter().copied().flat_map(edges));
        prop_assert!(all.iter().all(|&[from, to]| all.contains(&[to, from])));
        prop_assert!(volume(&hull) > 0.16);
        for ([a, b, c], _) in hull.faces() {
            prop_assert!(points.iter().all(|it| (b - a).cross(&(c - a)).dot(&(it - a)) < 1e-8));
        }
    }
}

#[test]
fn steep_faces_take_their_own_surface() {
    let cube = Mesh::cuboid([1.0; 3], FLOOR).unwrap().with_steep(60.0, X * 2.0, WALL).unwrap();
    for ([a, b, c], surface) in cube.faces() {
        assert_eq!(surface == FLOOR, a.x == b.x && a.x == c.x);
    }
    assert!(cube.with_steep(60.0, ZERO, WALL).is_err());
}

#[test]
fn a_mirrored_and_sheared_height_field_is_where_its_matrix_puts_it() {
    let ramp = Mesh::from_height_field(2, 2, &[0.0, 1.0, 0.0, 1.0], [1.0; 2], FLOOR).unwrap();
    let world = space([ramp.placed([-X * 2.0, Y, Z + Y], X).unwrap()]);
    let hit = world.cast_ray([0.5, 5.0, 0.5], -Y, 10.0).unwrap().unwrap();
    close(hit.point.y, 0.25 + 0.5, 1e-9);
}

#[test]
fn peers_that_hold_their_pieces_in_other_orders_exchange_snapshots() {
    let [mut host, mut guest] = [[1, 2, 3], [3, 1, 2]].map(|order| {
        let pieces = order.map(|it| block(X * f64::from(it), it as u64));
        let mut world = World::new(Course::builder().pieces(pieces.clone()).build().unwrap());
        let shape = Shape::compound(pieces).unwrap();
        world.add_obstacle(Obstacle::new(shape, Pose::at(Z))).unwrap();
        world
    });
    host.add_ball([2.0, 1.0, 0.0]).unwrap();
    host.add_ball([3.0, 1.0, 1.0]).unwrap();
    guest.restore(&host.snapshot()).unwrap();
    for world in [&mut host, &mut guest] {
        world.advance(0.5).unwrap();
        let touched = world.drain_events().filter_map(|event| event.touched);
        let mut found = Vec::from_iter(touched.map(|it| (it.tag, it.obstacle.is_some())));
        found.sort_unstable();
        assert_eq!(found, [(2, false), (3, true)]);
    }
    assert_eq!(host.world_hash(), guest.world_hash());
}

#[test]
fn a_compound_has_the_mass_of_all_its_pieces_however_each_is_wound() {
    let cube = Mesh::cuboid([0.1; 3], WALL).unwrap();
    let inside_out = cube.triangles().iter().map(|&[a, b, c]| [a, c, b]);
    let other = Mesh::new(cube.vertices().iter().map(|it| it * 2.0 - X), inside_out, WALL).unwrap();
    // Eight times the volume at an eighth of the distance balances.
    let shape = Shape::compound([block(X * 8.0, 0), other.prepared().unwrap()]).unwrap();
    let mut see_saw = Obstacle::new(shape, Pose::at(Y * 20.0));
    see_saw.prop = Some(Prop::new(1.0, Joint::hinge(Z, ZERO)));
    let mut world = level([]);
    let id = world.add_obstacle(see_saw).unwrap();
    world.advance(1.0).unwrap();
    near(world.obstacle(id).unwrap().pose.orientation * X, X, 1e-6);
}

#[test]
fn meshes_with_no_area_are_refused() {
    let sliver = Mesh::new([ZERO, X, X * 2.0], [[0, 1, 2]], Surface::GREEN).unwrap();
    assert!(sliver.prepared().is_err());
    let error = Course::builder().mesh(sliver).build().unwrap_err();
    assert!(error.to_string().contains("no triangle with an area"));
    assert!(Shape::compound([]).is_err());
}
