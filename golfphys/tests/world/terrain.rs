//! Height fields, and courses that are edited.

use golfphys::{Course, HeightField, Mesh, MotionState, Pose, Surface, Vec3, World};

use crate::kit::*;

/// One of 65,535 levels over 600 m.
const LEVEL: f64 = 600.0 / 65_535.0;

fn sampled(side: usize, cell: f64, height: impl Fn(f64, f64) -> f64) -> Vec<f64> {
    (0..side * side)
        .map(|at| height((at % side) as f64 * cell, (at / side) as f64 * cell))
        .collect()
}

fn levels_of(heights: &[f64]) -> Vec<u16> {
    heights.iter().map(|height| ((height + 300.0) / LEVEL).round() as u16).collect()
}

fn smoothed(side: usize, cell: f64, levels: &[u16]) -> Mesh {
    let field = HeightField::from_levels(side, side, levels, [cell; 2], Surface::GREEN).unwrap();
    field.with_height_scale(LEVEL, -300.0).into_mesh().unwrap()
}

fn under(world: &World, x: f64, z: f64) -> Option<(f64, Surface)> {
    let hit = world.cast_ray([x, 50.0, z], -Y, 100.0).unwrap()?;
    Some((50.0 - hit.distance, hit.touched.surface))
}

fn as_list(mesh: &Mesh) -> Mesh {
    let list = Mesh::new(mesh.vertices().to_vec(), mesh.triangles().to_vec(), FLOOR).unwrap();
    list.with_surfaces(mesh.surfaces().to_vec()).unwrap()
}

#[test]
fn a_field_and_the_list_of_its_triangles_are_the_same_course() {
    let heights = sampled(9, 0.3, |x, z| -(x * z).sin());
    let field = Mesh::from_height_field(9, 9, &heights, [0.3; 2], FLOOR).unwrap();
    let field = field.with_cell_surfaces((0..64).map(|cell| [FLOOR, WALL][cell % 3 % 2])).unwrap();
    let moved = |mesh: Mesh| {
        let pose = Pose::at([1.0, -2.0, 3.0]).turned([0.1, 0.7, -0.2]);
        mesh.transformed(1.3, pose).unwrap().transformed(0.9, pose).unwrap()
    };
    let (list, field) = (moved(as_list(&field)), moved(field));
    assert_eq!(field, list);
    assert_eq!(field.report().open_edges.len(), list.report().open_edges.len());
    close(field.report().area, list.report().area, 1.0e-12);
    space([field]).restore(&space([list]).snapshot()).unwrap();
}

#[test]
fn the_diagonal_is_a_choice() {
    let field = HeightField::new(2, 2, vec![1.0, 0.0, 0.0, 1.0], [2.0; 2], FLOOR).unwrap();
    let middle =
        |field: HeightField| under(&space([field.into_mesh().unwrap()]), 1.0, 1.0).unwrap().0;
    close(middle(field.clone()), 1.0, 1.0e-6);
    close(middle(field.with_other_diagonal()), 0.0, 1.0e-6);
}

#[test]
fn a_map_finer_than_the_cells_keeps_its_detail_and_the_ground_its_shape() {
    let kinds = [Some(Surface::BUNKER), None, Some(Surface::GREEN)];
    let kind = |column: usize, row: usize| kinds[(column / 3 + row / 5) % 3];
    let plain = HeightField::new(3, 3, sampled(3, 4.0, |x, z| (x + z * z).sin()), [4.0; 2], FLOOR);
    for plain in [plain.clone().unwrap(), plain.unwrap().with_other_diagonal()] {
        let mapped = plain.clone().with_surface_map(16, 16, kind).unwrap();
        let [plain, mapped] = [plain, mapped].map(|field| space([field.into_mesh().unwrap()]));
        for (column, row) in (0..256).map(|pixel| (pixel % 16, pixel / 16)) {
            let (x, z) = (0.5 * column as f64 + 0.2, 0.5 * row as f64 + 0.35);
            let (height, surface) = under(&mapped, x, z).unzip();
            assert_eq!(surface, kind(column, row));
            height.inspect(|&height| close(height, under(&plain, x, z).unwrap().0, 1.0e-9));
        }
    }
}

#[test]
fn a_ball_rolls_from_a_coarse_field_over_a_finer_one_in_its_hole() {
    let coarse = HeightField::new(7, 7, vec![0.0; 49], [1.0; 2], FLOOR).unwrap();
    let coarse = coarse.with_hole(2..4, 2..4).unwrap().into_mesh().unwrap();
    assert_eq!((coarse.report().triangles, coarse.report().open_edges.len()), (64, 32));
    assert_eq!(under(&space([coarse.clone()]), 3.1, 2.9), None);
    let fine = Mesh::from_height_field(21, 21, &[0.0; 441], [0.1; 2], FLOOR).unwrap();
    let fine = fine.transformed(1.0, Pose::at([2.0, 0.0, 2.0])).unwrap();
    let mut world = vacuum(course([coarse, fine])).coated(FLOOR, 0.4, 0.4, 0.06);
    let ball = world.roll(v(0.5, 0.0, 2.73), X * 2.0);
    assert_eq!(impacts(&world.play(8.0)), []);
    near(world.now(ball).position, v(0.5 + run_out(2.0, 0.06), R, 2.73), 1.0e-6);
}

#[test]
fn a_putt_does_not_feel_the_steps_of_sixteen_bit_heights() {
    let shapes: [fn(f64, f64) -> f64; 3] = [
        |x, _| 0.01 * x,
        |x, z| 0.007 * z - 0.02 * x,
        |x, z| 0.06 * (x / 3.0).sin() * (z / 2.5).cos() + 0.01 * z,
    ];
    for (shape, cell) in shapes.into_iter().flat_map(|it| [0.1, 0.25, 0.5].map(|cell| (it, cell))) {
        let side = (24.0 / cell) as usize + 1;
        let putt = |mesh: Mesh| {
            let mut world = vacuum(course([mesh]));
            let hit = world.cast_ray([8.03, 9.0, 12.1], -Y, 20.0).unwrap().unwrap();
            let ball = world.roll_on(hit.point, hit.normal, hit.normal.cross(&Z) * 2.5);
            let states = world.watch(ball, 12.0);
            let flown = states.iter().filter(|it| it.state == MotionState::Flying).count();
            (flown, world.now(ball).position)
        };
        let plain = |heights: &[f64]| {
            Mesh::from_height_field(side, side, heights, [cell; 2], Surface::GREEN)
        };
        let heights = sampled(side, cell, shape);
        let levels = levels_of(&heights);
        let (flown, rest) = putt(smoothed(side, cell, &levels));
        assert_eq!(flown, 0, "it hops on cells of {cell} m");
        near(rest, putt(plain(&heights).unwrap()).1, 0.05);
    }
}

#[test]
fn smoothing_keeps_each_height_in_its_level_and_sharp_shapes_as_they_are() {
    let heights_of =
        |mesh: Mesh| Vec::from_iter(mesh.vertices().iter().map(|it| (it.y + 300.0) / LEVEL));
    let levels = levels_of(&sampled(70, 0.05, |x, z| 0.02 * (x * 3.0).sin() + z.floor() * 0.1));
    for (height, &level) in heights_of(smoothed(70, 0.05, &levels)).into_iter().zip(&levels) {
        close(height, level.into(), 0.495);
    }
    let spike = [0, 0, 0, 0, 900, 0, 0, 0, 65_535];
    for (height, level) in heights_of(smoothed(3, 1.0, &spike)).into_iter().zip(spike) {
        close(height, level.into(), 1.0e-6);
    }
}

#[test]
fn smoothed_tiles_that_share_an_edge_still_meet() {
    let tile = |left: f64| {
        let heights = sampled(33, 0.25, |x, z| 0.05 * ((x + left) / 2.0 + z / 3.0).sin());
        smoothed(33, 0.25, &levels_of(&heights))
    };
    let (west, east) = (tile(0.0), tile(8.0));
    for row in 0..33 {
        close(west.vertices()[33 * row + 32].y, east.vertices()[33 * row].y, 1.0e-9);
    }
}

#[test]
fn a_snapshot_knows_a_field_of_levels_by_the_levels_given() {
    let levels = levels_of(&sampled(20, 0.25, |x, z| 0.01 * x + 0.003 * z * z));
    let stepped = Vec::from_iter(levels.iter().map(|&level| f64::from(level) * LEVEL - 300.0));
    let stepped = Mesh::from_height_field(20, 20, &stepped, [0.25; 2], Surface::GREEN).unwrap();
    space([smoothed(20, 0.25, &levels)]).restore(&space([as_list(&stepped)]).snapshot()).unwrap();
}

#[test]
fn a_field_is_refused_by_its_fault() {
    let field = |heights| HeightField::new(2, 2, heights, [1.0; 2], FLOOR).unwrap();
    let flat = || field(vec![0.0; 4]);
    let refusals = [
        (field(vec![0.0, f64::NAN, 0.0, 0.0]).into_mesh().err(), "NaN"),
        (flat().with_height_scale(1.0, 2.0e5).into_mesh().err(), "200000"),
        (flat().with_hole(0..2, 0..1).err(), "columns run from 0 to 2"),
        (flat().with_hole(0..1, 1..1).err(), "rows run from 1 to 1"),
        (flat().with_surface_map(0, 4, |_, _| None).err(), "at least 1 column"),
        (flat().with_surface_map(9_000, 9_000, |_, _| None).err(), "too many pixels"),
        (HeightField::from_levels(8_194, 8_193, &[], [1.0; 2], FLOOR).err(), "too many heights"),
        (flat().into_mesh().unwrap().scaled([1.0, 0.0, 1.0]).err(), "scale is 0"),
        (flat().into_mesh().unwrap().transformed(2.0e5, Pose::at(ZERO)).err(), "200000"),
    ];
    for (error, cause) in refusals {
        assert!(
            error.as_ref().is_some_and(|it| it.to_string().contains(cause)),
            "{error:?}: {cause}"
        );
    }
    let unknown = flat().with_surface_map(1, 1, |_, _| Some(Surface::from_bits(u16::MAX)));
    assert!(course([unknown.unwrap().into_mesh().unwrap()]).build().is_err());
}

#[test]
fn an_edited_course_is_the_one_that_a_fresh_build_gives() {
    let tile = |x: u64| {
        let mesh = as_list(&Mesh::from_height_field(2, 2, &[0.0; 4], [1.0; 2], FLOOR).unwrap());
        mesh.transformed(1.0, Pose::at(X * x as f64)).unwrap().with_tag(x)
    };
    let before = course((0..20).map(tile)).ground_at(WALL, -1.0).build().unwrap();
    let edit = before.to_builder().replace_mesh(3, tile(30)).unwrap().remove_mesh(0).unwrap();
    let edited = World::new(edit.mesh(tile(40)).build().unwrap());
    let fresh = course([1, 2, 30].into_iter().chain(4..20).chain([40]).map(tile));
    World::new(fresh.ground_at(WALL, -1.0).build().unwrap()).restore(&edited.snapshot()).unwrap();
    let tag = |course: &Course, x: f64| {
        let hit = World::new(course.clone()).cast_ray(Vec3::new(x, 1.0, 0.5), -Y, 1.5).unwrap();
        hit.map(|hit| hit.touched.tag)
    };
    let tags = |course| [0.5, 3.5, 4.5, 30.5, 40.5].map(|x| tag(course, x));
    assert_eq!(tags(edited.course()), [None, None, Some(4), Some(30), Some(40)]);
    assert_eq!(tags(&before), [Some(0), Some(3), Some(4), None, None]);
    assert!(before.to_builder().remove_mesh(20).unwrap_err().to_string().contains("has 20"));
}
