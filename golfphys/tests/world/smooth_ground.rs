//! Fine meshes of gentle ground play as the surface that they stand for.

use golfphys::{EventKind, Surface, Vec3};

use crate::kit::*;
use crate::shapes::*;

fn green(x: f64, z: f64) -> f64 {
    0.01 * x + 0.03 * (0.6 * x).sin() * (0.5 * z).cos()
}

/// Where a putt ends on a mesh of `green` with this many cells a side and this much noise, in m.
fn putt(cells: u32, noise: f64, relief: f64) -> (Vec3, Vec<EventKind>) {
    let corner = |i: u32, j: u32| {
        let [x, z] = [i, j].map(|it| 6.0 * f64::from(it) / f64::from(cells) - 3.0);
        let random = fastrand::Rng::with_seed(u64::from(i * 1_009 + j)).f64();
        v(x, green(x, z) + noise * (2.0 * random - 1.0), z)
    };
    let cell = |(i, j)| [(i, j), (i, j + 1), (i + 1, j), (i + 1, j), (i, j + 1), (i + 1, j + 1)];
    let all = (0..cells).flat_map(|i| (0..cells).map(move |j| (i, j)));
    let corners: Vec<_> = all.flat_map(cell).map(|(i, j)| corner(i, j)).collect();
    let mesh = soup(corners.as_chunks().0, Surface::GREEN);
    let mut world = vacuum(course([mesh])).changed(Surface::GREEN, |it| it.relief = relief);
    let ball = world.roll(v(-2.0, green(-2.0, 0.3), 0.3), X * 2.0);
    let events = world.play(10.0);
    (world.now(ball).position, kinds(&events))
}

#[test]
fn the_size_of_the_triangles_and_noise_within_the_relief_do_not_move_a_putt() {
    let (fine, _) = putt(200, 0.0, 0.002);
    assert!(fine.x > 0.5);
    near(putt(60, 0.0, 0.002).0, fine, 0.002);
    let (scanned, events) = putt(200, 0.0005, 0.002);
    near(scanned, fine, 0.01);
    assert_eq!(events, [EventKind::Rest]);
}

#[test]
fn bumps_above_the_relief_are_felt() {
    assert!((putt(200, 0.002, 0.0).0 - putt(200, 0.0, 0.0).0).norm() > 0.05);
}

/// A scan's fit is the mean of its noise, so it stands above or below the scan's own edge.
#[test]
fn a_putt_feels_no_step_between_smooth_ground_and_the_mesh_beside_it() {
    for (edge, speed) in [(0.0012, 2.0), (-0.0012, 2.0), (0.0012, 0.9), (-0.0012, 0.9)] {
        let corner = |i: u32, j: u32| {
            let noise =
                0.0012 * (2.0 * fastrand::Rng::with_seed(u64::from(i * 1_009 + j)).f64() - 1.0);
            v(
                0.01 * f64::from(i) - 1.0,
                if i == 100 { edge } else { 0.5 * noise },
                0.01 * f64::from(j) - 0.5,
            )
        };
        let cell =
            |(i, j)| [(i, j), (i, j + 1), (i + 1, j), (i + 1, j), (i, j + 1), (i + 1, j + 1)];
        let all = (0..100).flat_map(|i| (0..100).map(move |j| (i, j)));
        let scan: Vec<_> = all.flat_map(cell).map(|(i, j)| corner(i, j)).collect();
        let [a, b, c, d] =
            [(0.0, -0.5), (0.0, 0.5), (1.0, -0.5), (1.0, 0.5)].map(|(x, z)| v(x, edge, z));
        let meshes = [soup(scan.as_chunks().0, FLOOR), soup(&[[a, b, c], [c, b, d]], FLOOR)];
        let world = vacuum(course(meshes));
        for (start, way) in [(v(-0.3, 0.0, 0.1), X), (v(0.3, edge, 0.1), -X)] {
            let mut world = world.clone();
            let ball = world.roll(start, way * speed);
            world.play(0.05);
            let (before, from) = (energy(&world.now(ball)), world.now(ball).position);
            let events = world.play(0.45 / speed);
            let after = world.now(ball);
            assert!(events.is_empty() && after.position.dot(&way) > 0.05, "{events:?}");
            let resisted = 0.08 * G * (after.position - from).norm();
            close(before - energy(&after), resisted, 0.02 * resisted);
        }
    }
}
