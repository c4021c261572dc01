//! Meshes made ready for collision: cleaned, sorted by place, and under a tree.

use std::cell::Cell;
use std::ops::Range;

use crate::base::error::{Result, check_count};
use crate::base::hash::Fingerprint;
use crate::base::math::{Vec3, max};
use crate::base::surface_id::Surface;
use crate::geometry::mesh::{Mesh, MeshTraits};
use crate::geometry::{Bounds, Tree, Triangle};
use crate::limits::MAX_TRIANGLES;

/// The most triangles in a leaf. A leaf costs the tree 150 bytes, so they share one.
const LEAF_SIZE: usize = 8;

#[derive(Clone, Copy, Debug)]
struct Entry {
    corners: [u32; 3],
    /// Its place among all the triangles that were handed in.
    source: u32,
}

#[derive(Debug)]
pub(crate) struct TriangleSet {
    vertices: Vec<Vec3>,
    entries: Vec<Entry>,
    /// By source.
    surfaces: Vec<Surface>,
    /// Where each leaf starts in `entries`, and where the last ends.
    leaves: Vec<u32>,
    tree: Tree,
    /// Each mesh's first source, its tag and its traits.
    meshes: Vec<(u32, u64, MeshTraits)>,
    any_mesh_traits: bool,
    pub bounds: Bounds,
    pub rounding: f64,
    /// Of the input. Snapshots store it, so the way it is made can never change.
    pub fingerprint: u64,
}

impl TriangleSet {
    pub fn new(meshes: &[Mesh]) -> Result<Self> {
        let triangles = meshes.iter().map(|mesh| mesh.triangles.len()).sum();
        let vertices = meshes.iter().map(|mesh| mesh.vertices.len()).sum();
        check_count("triangles", triangles, MAX_TRIANGLES)?;
        check_count("vertices", vertices, 3 * MAX_TRIANGLES)?;
        let mut set = Self {
            vertices: Vec::with_capacity(vertices),
            entries: Vec::with_capacity(triangles),
            surfaces: Vec::with_capacity(triangles),
            leaves: Vec::new(),
            tree: Tree::default(),
            meshes: Vec::with_capacity(meshes.len()),
            any_mesh_traits: meshes.iter().any(|mesh| mesh.traits != MeshTraits::default()),
            bounds: Bounds::EMPTY,
            rounding: 0.0,
            fingerprint: fingerprint(meshes),
        };
        meshes.iter().for_each(|mesh| set.append(mesh));
        set.build_tree();
        Ok(set)
    }

    fn append(&mut self, mesh: &Mesh) {
        let (first_vertex, first_source) = (self.vertices.len() as u32, self.surfaces.len() as u32);
        self.meshes.push((first_source, mesh.tag, mesh.traits));
        self.vertices.extend_from_slice(&mesh.vertices);
        self.surfaces.extend_from_slice(&mesh.surfaces);
        self.rounding = max(self.rounding, mesh.rounding);
        for (indices, source) in mesh.triangles.iter().zip(first_source..) {
            let corners = indices.map(|index| mesh.vertices[index as usize]);
            if Triangle::has_area(corners) {
                self.bounds = self.bounds.union(Bounds::of(corners));
                self.entries.push(Entry { corners: indices.map(|i| i + first_vertex), source });
            }
        }
    }

    /// Sorts the triangles along a Z-order curve, and cuts that into leaves where it jumps most.
    fn build_tree(&mut self) {
        let scale = f64::from((1 << 21) - 1) / (self.bounds.high - self.bounds.low).amax();
        let mut keyed: Vec<(u64, Entry)> = (self.entries.iter().zip(0..))
            .map(|(&entry, index)| {
                let bounds = Bounds::of(self.corners(index));
                let cell = ((bounds.low + bounds.high) * 0.5 - self.bounds.low) * scale;
                (spread(cell.x) | spread(cell.z) << 1 | spread(cell.y) << 2, entry)
            })
            .collect();
        keyed.sort_unstable_by_key(|&(code, entry)| (code, entry.source));
        self.entries = keyed.iter().map(|&(_, entry)| entry).collect();
        let mut leaves = vec![0];
        cut_into_leaves(&keyed, 0, &mut leaves);
        leaves.shrink_to_fit();
        self.leaves = leaves;
        let corners = |leaf| self.leaf(leaf).flat_map(|index| self.corners(index));
        let boxes = (0..self.leaves.len() as u32 - 1).map(|leaf| Bounds::of(corners(leaf)));
        self.tree = Tree::new(&boxes.collect::<Vec<_>>());
    }

    fn leaf(&self, leaf: u32) -> Range<u32> {
        self.leaves[leaf as usize]..self.leaves[leaf as usize + 1]
    }

    /// Every triangle that has an area.
    pub fn indices(&self) -> Range<u32> {
        0..self.entries.len() as u32
    }

    #[inline]
    pub fn corners(&self, index: u32) -> [Vec3; 3] {
        let [a, b, c] = self.entries[index as usize].corners;
        [self.vertices[a as usize], self.vertices[b as usize], self.vertices[c as usize]]
    }

    #[inline]
    pub fn surface(&self, index: u32) -> Surface {
        self.surfaces[self.source(index) as usize]
    }

    /// The triangle's place among all that were handed in.
    #[inline]
    pub fn source(&self, index: u32) -> u32 {
        self.entries[index as usize].source
    }

    /// The tag of the mesh that a source is in, and its number within that mesh.
    pub fn origin(&self, source: u32) -> (u64, u32) {
        let &(first, tag, _) = self.mesh_of(source);
        (tag, source - first)
    }

    /// The group and surface velocity of the mesh that a source is in.
    #[allow(dead_code)]
    pub fn mesh_traits(&self, source: u32) -> MeshTraits {
        self.mesh_of(source).2
    }

    /// Whether any mesh has a group other than 0, or a surface velocity.
    #[allow(dead_code)]
    pub fn any_mesh_traits(&self) -> bool {
        self.any_mesh_traits
    }

    fn mesh_of(&self, source: u32) -> &(u32, u64, MeshTraits) {
        &self.meshes[self.meshes.partition_point(|&(first, ..)| first <= source) - 1]
    }

    pub fn surfaces(&self) -> &[Surface] {
        &self.surfaces
    }

    /// Visits the triangles whose boxes overlap `bounds`, in no stated order, until told to stop.
    #[inline(always)]
    pub fn overlapping(&self, bounds: Bounds, mut goes_on: impl FnMut(u32) -> bool) {
        for leaf in self.tree.overlapping(bounds) {
            // All are tested before any is visited, so that their corners are fetched together.
            let (leaf, mut hits) = (self.leaf(leaf), 0_u32);
            for index in leaf.clone() {
                let [a, b, c] = self.corners(index);
                let hit = Bounds::at(a).with(b).with(c).overlaps(&bounds);
                hits |= u32::from(hit) << (index - leaf.start);
            }
            while hits != 0 {
                if !goes_on(leaf.start + hits.trailing_zeros()) {
                    return;
                }
                hits &= hits - 1;
            }
        }
    }

    /// See [`Tree::along_ray`].
    pub fn along_ray<'a>(
        &'a self,
        origin: Vec3,
        direction: Vec3,
        margin: f64,
        length: &'a Cell<f64>,
    ) -> impl Iterator<Item = u32> + 'a {
        self.tree.along_ray(origin, direction, margin, length).flat_map(|leaf| self.leaf(leaf))
    }
}

/// Puts two zero bits between each of a coordinate's 21 bits.
fn spread(coordinate: f64) -> u64 {
    let steps = [
        (32, 0x001f_0000_0000_ffff),
        (16, 0x001f_0000_ff00_00ff),
        (8, 0x100f_00f0_0f00_f00f),
        (4, 0x10c3_0c30_c30c_30c3),
        (2, 0x1249_2492_4924_9249),
    ];
    steps.iter().fold(coordinate as u64, |bits, &(shift, mask)| (bits | bits << shift) & mask)
}

fn cut_into_leaves(sorted: &[(u64, Entry)], offset: usize, ends: &mut Vec<u32>) {
    let (Some(first), Some(last)) = (sorted.first(), sorted.last()) else { return };
    if sorted.len() <= LEAF_SIZE {
        return ends.push((offset + sorted.len()) as u32);
    }
    let middle = match (first.0 ^ last.0).checked_ilog2() {
        Some(bit) => sorted.partition_point(|&(code, _)| code >> bit & 1 == 0),
        None => sorted.len() / 2,
    };
    cut_into_leaves(&sorted[..middle], offset, ends);
    cut_into_leaves(&sorted[middle..], offset + middle, ends);
}

fn fingerprint(meshes: &[Mesh]) -> u64 {
    let mut print = Fingerprint::default();
    for mesh in meshes {
        print.word(mesh.vertices.len() as u64);
        print.word(mesh.triangles.len() as u64);
        print.number(mesh.rounding);
        print.items(mesh.vertices.iter().map(|v| [v.x, v.y, v.z].map(f64::to_bits)));
        print.items(mesh.triangles.iter().zip(&mesh.surfaces).map(|(&[a, b, c], surface)| {
            [u64::from(a) << 32 | u64::from(b), u64::from(c) << 32 | u64::from(surface.0)]
        }));
        if mesh.traits != MeshTraits::default() {
            print.word(mesh.traits.group.into());
            print.vector(mesh.traits.surface_velocity);
        }
    }
    print.0
}
