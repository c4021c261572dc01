//! The triangles of one mesh under a tree.

use super::box_tree::{BoxTree, PackedBounds};
use super::mesh::Lists;
use super::ray::Ray;
use super::{Bounds, Facet, Triangle};
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;

#[derive(Clone, Copy, Debug)]
struct Entry {
    corners: [u32; 3],
    /// Its place in the mesh.
    number: u32,
    surface: Surface,
}

/// It holds only the triangles that have an area.
#[derive(Debug)]
pub(super) struct TriangleList {
    vertices: Vec<Vec3>,
    /// In the tree's order.
    entries: Vec<Entry>,
    tree: BoxTree,
    pub bounds: Bounds,
}

impl TriangleList {
    pub fn new(Lists { vertices, triangles, surfaces }: &Lists) -> Self {
        let mut kept = Vec::with_capacity(triangles.len());
        let (mut boxes, mut bounds) = (Vec::with_capacity(triangles.len()), Bounds::EMPTY);
        for (number, indices) in triangles.iter().enumerate() {
            let [a, b, c] = indices.map(|index| vertices[index as usize]);
            if Triangle::has_area([a, b, c]) {
                let own = Bounds::at(a).with(b).with(c);
                bounds = bounds.union(own);
                boxes.push(PackedBounds::of(own));
                kept.push(number as u32);
            }
        }
        let (tree, order) = BoxTree::new(&boxes);
        drop(boxes);
        let entry = |&place: &u32| {
            let number = kept[place as usize];
            Entry {
                corners: triangles[number as usize],
                number,
                surface: surfaces[number as usize],
            }
        };
        Self {
            vertices: vertices.clone(),
            entries: order.iter().map(entry).collect(),
            tree,
            bounds,
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// How many triangles are smaller than `width` along both X and Z.
    pub fn count_narrower_than(&self, width: f64) -> usize {
        let is_narrow = |&place: &usize| {
            let Bounds { low, high } = Bounds::of(self.facet(place, 0).corners);
            high.x - low.x < width && high.z - low.z < width
        };
        (0..self.len()).filter(is_narrow).count()
    }

    /// `first` is the source of the mesh's first triangle.
    #[inline(always)]
    pub fn facet(&self, place: usize, first: u32) -> Facet {
        let Entry { corners: [a, b, c], number, surface } = self.entries[place];
        let corner = |index: u32| self.vertices[index as usize];
        Facet { corners: [corner(a), corner(b), corner(c)], source: first + number, surface }
    }

    #[inline(always)]
    pub fn overlapping(
        &self,
        bounds: Bounds,
        first: u32,
        goes_on: &mut impl FnMut(Facet) -> bool,
    ) -> bool {
        self.tree.overlapping(bounds, |place| goes_on(self.facet(place, first)))
    }

    pub fn along_ray(&self, ray: &Ray, first: u32, visit: &mut impl FnMut(Facet)) {
        let offer = |place| ray.offer(self.facet(place, first), visit);
        self.tree.each_wanted(|bounds| ray.meets(bounds), offer);
    }
}
