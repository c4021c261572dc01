//! Searches against a look at every triangle.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::geometry::Triangle;
use crate::{HeightField, Pose};

fn vector(random: &mut Rng, size: f64) -> Vec3 {
    Vec3::from_fn(|_, _| size * (2.0 * random.f64() - 1.0))
}

fn field(random: &mut Rng) -> Mesh {
    let (columns, rows, relief) = (random.usize(2..30), random.usize(2..30), random.usize(..3));
    let heights = (0..columns * rows).map(|_| random.f64() * relief as f64 / 4.0).collect();
    let mut field = HeightField::new(columns, rows, heights, [0.2, 0.3], Surface::ROUGH).unwrap();
    if random.bool() {
        field = field.with_other_diagonal();
    }
    if random.bool() {
        let kinds = [Some(Surface::GREEN), None, Some(Surface::BUNKER)];
        let (across, down) = (random.usize(1..90), random.usize(1..90));
        field = field.with_surface_map(across, down, |x, y| kinds[(x / 7 + y / 11) % 3]).unwrap();
    }
    if random.bool() {
        field = field.with_hole(0..columns / 2, rows / 3..rows - 1).unwrap();
    }
    field.into_mesh().unwrap()
}

/// Fields as samples and as lists, some of them turned, stretched and mirrored.
fn meshes(random: &mut Rng, centre: Vec3) -> Vec<Mesh> {
    let count = [1, 2, 12][random.usize(..3)];
    let mesh = |_| {
        let mut mesh = field(random);
        if random.bool() {
            mesh = mesh.transformed(0.7, Pose::at([0.0; 3]).turned(vector(random, 2.0))).unwrap();
            mesh = mesh.scaled([-1.5, 1.0, 0.5]).unwrap();
        }
        if random.bool() {
            let surfaces = mesh.surfaces().to_vec();
            mesh = mesh.with_surfaces(surfaces).unwrap();
        }
        mesh.transformed(1.0, Pose::at(centre + vector(random, 2.0))).unwrap()
    };
    (0..count).map(mesh).collect()
}

#[test]
fn a_set_holds_each_triangle_of_its_meshes_that_has_an_area() {
    for seed in 0..30 {
        let meshes = meshes(&mut Rng::with_seed(seed), Vec3::zeros());
        let listed = meshes.iter().flat_map(|mesh| {
            let corners = |it: &[u32; 3]| it.map(|index| mesh.vertices()[index as usize]);
            mesh.triangles().iter().map(corners).zip(mesh.surfaces())
        });
        let mut facets = Vec::from_iter(TriangleSet::new(&meshes).unwrap().facets());
        facets.sort_by_key(|facet| facet.source);
        let wanted = Vec::from_iter(listed.zip(0..).filter(|((it, _), _)| Triangle::has_area(*it)));
        assert_eq!(facets.len(), wanted.len());
        for (facet, ((corners, &surface), source)) in facets.into_iter().zip(wanted) {
            assert_eq!((facet.source, facet.surface), (source, surface));
            assert!((0..3).all(|k| (facet.corners[k] - corners[k]).norm() < 1.0e-12));
        }
    }
}

#[test]
fn searches_miss_no_triangle_and_give_none_twice() {
    let mut needed = 0;
    for seed in 0..40 {
        let random = &mut Rng::with_seed(seed);
        let centre = vector(random, [0.0, 9.0e4][seed as usize % 2]);
        let set = TriangleSet::new(&meshes(random, centre)).unwrap();
        let mut all = Vec::from_iter(set.facets());
        all.sort_by_key(|facet| facet.source);
        for _ in 0..all.len().min(20) {
            let reach = [0.0, 0.02, 0.3, 3.0][random.usize(..4)];
            let point = all[random.usize(..all.len())].corners[0] + vector(random, reach);
            let direction = [-Vec3::y(), vector(random, 1.0).normalize()][random.usize(..2)];
            let [mut in_box, mut on_ray] = [BTreeSet::new(), BTreeSet::new()];
            let note = |found: &mut BTreeSet<u32>, facet: Facet| {
                let place = all.binary_search_by_key(&facet.source, |it| it.source).unwrap();
                assert!(all[place] == facet && found.insert(facet.source));
                true
            };
            let (origin, length) = (point - direction * 2.0, Cell::new(4.0));
            let bounds = Bounds::at(point).widened(reach);
            set.each_mesh_in(bounds, |mesh| {
                _ = mesh.overlapping(bounds, |facet| note(&mut in_box, facet))
            });
            set.along_ray(origin, direction, reach + 1.0e-7, &length, |it| {
                _ = note(&mut on_ray, it)
            });
            for facet in &all {
                let triangle = Triangle::new(facet.corners);
                let is_near = |point| triangle.probe(point).distance <= reach;
                if is_near(point) {
                    assert!(in_box.contains(&facet.source), "seed {seed}");
                    needed += 1;
                }
                let is_passed = (1..8).any(|k| is_near(origin + direction * (0.5 * f64::from(k))));
                assert!(!is_passed || on_ray.contains(&facet.source), "seed {seed}");
            }
        }
    }
    assert!(needed > 10_000);
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    for seed in 0..20 {
        let set = TriangleSet::new(&meshes(&mut Rng::with_seed(seed), Vec3::zeros())).unwrap();
        let mut visits = 0;
        let mesh = set.mesh_with(0);
        mesh.overlapping(set.bounds, |_| {
            visits += 1;
            visits < 5
        });
        assert_eq!(visits, set.facets().filter(|it| mesh.holds(it.source)).count().min(5));
    }
}
