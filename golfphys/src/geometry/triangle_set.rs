//! Meshes made ready for collision. Each has a tree of its own, so sets can share it.

use alloc::sync::Arc;
use core::cell::Cell;

use super::box_tree::{BoxTree, PackedBounds};
use super::height_field::{PlacedField, Terrain};
use super::mesh::{Mesh, MeshTraits};
use super::ray::Ray;
use super::smooth::{Patch, Tile, Tiles, TriangleSource};
use super::triangle_list::TriangleList;
use super::{Bounds, Facet};
use crate::base::constants::{FEWEST_TILE_TRIANGLES, LARGEST_TILE, MOST_TRIANGLES_FITTED_AHEAD};
use crate::base::error::{Error, Result, check_count};
use crate::base::hash::Fingerprint;
use crate::base::math::{Vec3, max};
use crate::base::platform::{Box, OnceLock, Vec};
use crate::base::surface_id::Surface;
use crate::limits::{MAX_COURSE_TRIANGLES, MAX_TRIANGLES};

/// A mesh, before or after it is made ready.
#[derive(Clone, Debug)]
pub(crate) enum Ingredient {
    Raw(Box<Mesh>),
    Ready(Arc<ReadyMesh>),
}

/// A mesh whose tree is built, from [`Mesh::prepared`]. A clone is cheap and shares the same data.
///
/// A game keeps one for each piece of its level. When pieces come and go, it builds a new course
/// from those that it has, at a cost that does not depend on their triangles.
///
/// ```
/// use golfphys::{Course, Mesh, Pose, Surface, World};
///
/// let tile = Mesh::cuboid([0.5, 0.05, 0.5], Surface::FELT)?;
/// let at = |x: f64| tile.clone().transformed(1.0, Pose::at([x, 0.0, 0.0]))?.prepared();
/// let mut pieces = vec![at(0.0)?, at(1.0)?];
/// let mut world = World::new(Course::builder().pieces(pieces.clone()).build()?);
/// pieces.push(at(2.0)?);
/// world.set_course(Course::builder().pieces(pieces.clone()).build()?)?;
/// # assert_eq!(world.course().mesh_count(), 3);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PreparedMesh(Arc<ReadyMesh>);

impl PreparedMesh {
    /// Builds the tree of a mesh, even if none of its triangles has an area.
    pub fn new(mesh: &Mesh) -> Result<Self> {
        Mesh::check_together([mesh])?;
        Ok(Self(Arc::new(ReadyMesh::new(mesh))))
    }

    pub(crate) fn into_ingredient(self) -> Ingredient {
        Ingredient::Ready(self.0)
    }

    /// In an order that depends on their contents alone.
    pub(crate) fn sorted(meshes: impl IntoIterator<Item = Self>) -> Vec<Ingredient> {
        let print = |mesh: &Self| {
            let mut print = Fingerprint::default();
            mesh.0.add_to(&mut print);
            print.0
        };
        let mut meshes = Vec::from_iter(meshes);
        // The size comes first, so that a terrain's digest is seldom needed.
        meshes.sort_by(|a, b| {
            b.0.size.triangles.cmp(&a.0.size.triangles).then_with(|| print(a).cmp(&print(b)))
        });
        meshes.into_iter().map(Self::into_ingredient).collect()
    }
}

#[derive(Debug)]
pub(crate) struct ReadyMesh {
    faces: Faces,
    size: Size,
    bounds: Bounds,
    /// Each once.
    surfaces: Vec<Surface>,
    rounding: f64,
    tag: u64,
    traits: MeshTraits,
    /// `None` if its triangles are too large for any tile to be smooth.
    tiles: Option<Tiles>,
}

/// One mesh of a set.
#[derive(Clone, Copy)]
pub(crate) struct MeshInSet<'a> {
    /// The source of its first triangle.
    pub first: u32,
    mesh: &'a ReadyMesh,
}

impl<'a> MeshInSet<'a> {
    #[inline(always)]
    pub fn traits(&self) -> MeshTraits {
        self.mesh.traits
    }

    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        self.mesh.bounds
    }

    /// Whether a source is one of its triangles.
    #[inline(always)]
    pub fn holds(&self, source: u32) -> bool {
        (source.wrapping_sub(self.first) as usize) < self.mesh.size.triangles
    }

    /// Whether any of it may be smooth ground.
    #[inline(always)]
    pub fn has_tiles(&self) -> bool {
        self.mesh.tiles.is_some()
    }

    /// See [`Tiles::at`].
    #[inline]
    pub fn tile_at(&self, point: Vec3, accepted: impl Fn(&Patch) -> bool) -> Option<Tile<'a>> {
        Some(self.mesh.tiles.as_ref()?.at(point, self, accepted))
    }
}

impl TriangleSource for MeshInSet<'_> {
    #[inline(always)]
    fn overlapping(&self, bounds: Bounds, mut goes_on: impl FnMut(Facet) -> bool) -> bool {
        match &self.mesh.faces {
            Faces::Listed(list, _) => list.overlapping(bounds, self.first, &mut goes_on),
            Faces::Sampled(terrain, _) => terrain.overlapping(bounds, self.first, &mut goes_on),
        }
    }
}

#[derive(Debug)]
enum Faces {
    Listed(TriangleList, Digest),
    /// Its digest takes long, and only a snapshot needs it.
    Sampled(Terrain, OnceLock<Digest>),
}

/// Of the input, triangles with no area included.
#[derive(Clone, Copy, Debug)]
struct Size {
    vertices: usize,
    triangles: usize,
    is_listed: bool,
}

/// The sums that stand for a mesh's vertices and its triangles in a fingerprint.
type Digest = [u64; 2];

#[derive(Debug)]
pub(crate) struct TriangleSet {
    /// Each with the source of its first triangle.
    meshes: Vec<(u32, Arc<ReadyMesh>)>,
    tree: BoxTree,
    /// The mesh at each place in the tree.
    order: Vec<u32>,
    pub bounds: Bounds,
    pub rounding: f64,
    fingerprint: OnceLock<u64>,
}

impl TriangleSet {
    pub fn new(meshes: &[Mesh]) -> Result<Self> {
        Mesh::check_together(meshes)?;
        Ok(Self::of_ready(meshes.iter().map(|mesh| Arc::new(ReadyMesh::new(mesh)))))
    }

    pub fn from_ingredients(ingredients: Vec<Ingredient>) -> Result<Self> {
        check_sizes(ingredients.iter().map(|ingredient| match ingredient {
            Ingredient::Raw(mesh) => Size::of(mesh),
            Ingredient::Ready(mesh) => mesh.size,
        }))?;
        Ok(Self::of_ready(ingredients.into_iter().map(|ingredient| match ingredient {
            Ingredient::Raw(mesh) => Arc::new(ReadyMesh::new(&mesh)),
            Ingredient::Ready(mesh) => mesh,
        })))
    }

    fn of_ready(ready: impl ExactSizeIterator<Item = Arc<ReadyMesh>>) -> Self {
        let mut meshes = Vec::with_capacity(ready.len());
        let (mut boxes, mut solid) = (Vec::with_capacity(ready.len()), Vec::new());
        let (mut first, mut bounds, mut rounding) = (0, Bounds::EMPTY, 0.0);
        for (mesh, index) in ready.zip(0..) {
            if mesh.len() > 0 {
                boxes.push(PackedBounds::of(mesh.bounds));
                solid.push(index);
            }
            (bounds, rounding) = (bounds.union(mesh.bounds), max(rounding, mesh.rounding));
            let next = first + mesh.size.triangles as u32;
            meshes.push((core::mem::replace(&mut first, next), mesh));
        }
        let (tree, mut order) = BoxTree::new(&boxes);
        order.iter_mut().for_each(|place| *place = solid[*place as usize]);
        Self { meshes, tree, order, bounds, rounding, fingerprint: OnceLock::new() }
    }

    /// Fits the smooth ground that a world with this seam `tolerance` and each surface's `relief` plays
    /// on. Otherwise the first ball on each tile would stall its tick.
    pub fn fit_ahead(&self, tolerance: f64, relief: impl Fn(Surface) -> f64) {
        let tolerance = max(tolerance, 2.0 * self.rounding);
        for (first, mesh) in &self.meshes {
            if let Some(tiles) =
                mesh.tiles.as_ref().filter(|_| mesh.len() <= MOST_TRIANGLES_FITTED_AHEAD)
            {
                tiles.fit_ahead(&MeshInSet { first: *first, mesh }, |it| {
                    it.is_within(tolerance, &relief)
                });
            }
        }
    }

    /// Its meshes in their order, for another set to share.
    pub fn ingredients(&self) -> impl ExactSizeIterator<Item = Ingredient> {
        self.meshes.iter().map(|(_, mesh)| Ingredient::Ready(Arc::clone(mesh)))
    }

    /// How many triangles have an area.
    pub fn len(&self) -> usize {
        self.meshes.iter().map(|(_, mesh)| mesh.len()).sum()
    }

    /// Every triangle that has an area.
    pub fn facets(&self) -> impl ExactSizeIterator<Item = Facet> {
        let mut all = self.meshes.iter().flat_map(|(first, mesh)| {
            let places = if mesh.size.is_listed { mesh.len() } else { mesh.size.triangles };
            (0..places).filter_map(move |place| match &mesh.faces {
                Faces::Listed(list, _) => Some(list.facet(place, *first)),
                Faces::Sampled(terrain, _) => terrain.field.facet(place as u32, *first),
            })
        });
        (0..self.len()).map(move |_| all.next().expect("each mesh has counted its triangles"))
    }

    /// The corners of every triangle that has an area, with all closed meshes wound as the first is.
    /// Engines differ in their winding, and volumes of opposite signs would cancel.
    pub fn triangles_wound_alike(&self) -> impl Iterator<Item = [Vec3; 3]> {
        let index_of = |facet: &Facet| self.index_of(facet.source);
        let mut volumes = vec![0.0; self.meshes.len()];
        for facet in self.facets() {
            let index = index_of(&facet);
            let [a, b, c] = facet.corners.map(|it| it - self.meshes[index].1.bounds.low);
            volumes[index] += a.dot(&b.cross(&c));
        }
        self.facets().map(move |facet| {
            let [a, b, c] = facet.corners;
            if volumes[index_of(&facet)] * volumes[0] < 0.0 { [a, c, b] } else { [a, b, c] }
        })
    }

    /// The tag of the mesh that a source is in, and its number within that mesh.
    pub fn origin(&self, source: u32) -> (u64, u32) {
        let (first, mesh) = self.mesh_of(source);
        (mesh.tag, source - first)
    }

    /// The group and surface velocity of the mesh that a source is in.
    pub fn mesh_traits(&self, source: u32) -> MeshTraits {
        self.mesh_of(source).1.traits
    }

    fn mesh_of(&self, source: u32) -> &(u32, Arc<ReadyMesh>) {
        &self.meshes[self.index_of(source)]
    }

    #[inline]
    fn index_of(&self, source: u32) -> usize {
        self.meshes.partition_point(|&(first, _)| first <= source) - 1
    }

    /// The surfaces that one of the meshes uses, each once.
    pub fn surfaces_of(&self, mesh: usize) -> &[Surface] {
        &self.meshes[mesh].1.surfaces
    }

    pub fn mesh_count(&self) -> usize {
        self.meshes.len()
    }

    /// The mesh that a source is in.
    #[inline]
    pub fn mesh_with(&self, source: u32) -> MeshInSet<'_> {
        let (first, mesh) = self.mesh_of(source);
        MeshInSet { first: *first, mesh }
    }

    /// Visits the meshes whose boxes overlap `bounds`, in no stated order.
    #[inline(always)]
    pub fn each_mesh_in<'a>(&'a self, bounds: Bounds, mut visit: impl FnMut(MeshInSet<'a>)) {
        let mut offer = |(first, mesh): &'a (u32, Arc<ReadyMesh>)| {
            if mesh.bounds.overlaps(&bounds) {
                visit(MeshInSet { first: *first, mesh });
            }
            true
        };
        match &self.meshes[..] {
            [] => true,
            [only] => offer(only),
            all => self.tree.overlapping(bounds, |place| offer(&all[self.order[place] as usize])),
        };
    }

    /// Visits the triangles that may come within `margin` of a ray before `length`, which `visit`
    /// may shorten.
    pub fn along_ray(
        &self,
        origin: Vec3,
        direction: Vec3,
        margin: f64,
        length: &Cell<f64>,
        mut visit: impl FnMut(Facet),
    ) {
        let ray = Ray { origin, direction, margin: Vec3::repeat(margin), length };
        let search = |place: usize| {
            let (first, mesh) = &self.meshes[self.order[place] as usize];
            match &mesh.faces {
                Faces::Listed(list, _) => list.along_ray(&ray, *first, &mut visit),
                Faces::Sampled(terrain, _) => terrain.along_ray(&ray, *first, &mut visit),
            }
        };
        self.tree.each_wanted(|bounds| ray.meets(bounds), search);
    }

    /// Of the input. Snapshots store it, so the way it is made can never change.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| {
            let mut print = Fingerprint::default();
            self.meshes.iter().for_each(|(_, mesh)| mesh.add_to(&mut print));
            print.0
        })
    }
}

impl ReadyMesh {
    fn new(mesh: &Mesh) -> Self {
        let (faces, bounds, surfaces) = if let Some(field) = searchable_field(mesh) {
            let faces = Faces::Sampled(Terrain::new(field.clone()), OnceLock::new());
            (faces, field.bounds(), distinct(field.surfaces()))
        } else {
            let lists = mesh.lists();
            let triangles = lists.triangles.iter().copied().zip(lists.surfaces.iter().copied());
            let digest = digest(lists.vertices.iter().copied(), triangles);
            let list = TriangleList::new(lists);
            let bounds = list.bounds;
            (Faces::Listed(list, digest), bounds, distinct(lists.surfaces.iter().copied()))
        };
        let Mesh { rounding, tag, traits, .. } = *mesh;
        // The longest side of a cell in the largest tile that has enough triangles.
        let fine = LARGEST_TILE / ((FEWEST_TILE_TRIANGLES / 2).isqrt() as f64);
        let fine_triangles = match &faces {
            Faces::Listed(list, _) => list.count_narrower_than(fine),
            Faces::Sampled(terrain, _) => {
                usize::from(terrain.field.narrowest_cell() < fine) * terrain.len
            }
        };
        let tiles = (fine_triangles >= FEWEST_TILE_TRIANGLES).then(|| Tiles::new(bounds));
        Self { faces, size: Size::of(mesh), bounds, surfaces, rounding, tag, traits, tiles }
    }

    fn len(&self) -> usize {
        match &self.faces {
            Faces::Listed(list, _) => list.len(),
            Faces::Sampled(terrain, _) => terrain.len,
        }
    }

    fn add_to(&self, print: &mut Fingerprint) {
        print.word(self.size.vertices as u64);
        print.word(self.size.triangles as u64);
        print.number(self.rounding);
        let sums = match &self.faces {
            Faces::Listed(_, sums) => sums,
            Faces::Sampled(Terrain { field, .. }, sums) => {
                sums.get_or_init(|| digest(field.given_vertices(), field.triangles()))
            }
        };
        sums.iter().for_each(|&sum| print.word(sum));
        if self.traits != MeshTraits::default() {
            print.word(self.traits.group.into());
            print.vector(self.traits.surface_velocity);
        }
    }
}

/// A field whose cells are so small that some may have no area is cleaned like any other mesh.
fn searchable_field(mesh: &Mesh) -> Option<&PlacedField> {
    mesh.field().filter(|field| field.every_triangle_has_area())
}

impl Size {
    fn of(mesh: &Mesh) -> Self {
        let is_listed = searchable_field(mesh).is_none();
        Self { vertices: mesh.vertex_count(), triangles: mesh.triangle_count(), is_listed }
    }
}

impl Mesh {
    /// Builds its tree once, for any number of courses and obstacles.
    ///
    /// # Errors
    /// None of its triangles has an area.
    pub fn prepared(&self) -> Result<PreparedMesh> {
        if !self.has_area() {
            return Err(Error::malformed("the mesh has no triangle with an area"));
        }
        PreparedMesh::new(self)
    }

    /// Refuses meshes that together are more than a course can hold, before any is copied.
    pub fn check_together<'a>(meshes: impl IntoIterator<Item = &'a Self>) -> Result<()> {
        check_sizes(meshes.into_iter().map(Size::of))
    }
}

fn check_sizes(sizes: impl Iterator<Item = Size>) -> Result<()> {
    let (mut listed, mut vertices, mut all) = (0, 0, 0);
    for size in sizes {
        if size.is_listed {
            (listed, vertices) = (listed + size.triangles, vertices + size.vertices);
        }
        all += size.triangles;
        check_count("triangles", listed, MAX_TRIANGLES)?;
        check_count("vertices", vertices, 3 * MAX_TRIANGLES)?;
        check_count("triangles with those of height fields", all, MAX_COURSE_TRIANGLES)?;
    }
    Ok(())
}

fn distinct(surfaces: impl Iterator<Item = Surface>) -> Vec<Surface> {
    let (mut found, mut last) = (Vec::new(), None);
    surfaces.for_each(|surface| {
        if last.replace(surface) != Some(surface)
            && let Err(place) = found.binary_search(&surface)
        {
            found.insert(place, surface);
        }
    });
    found
}

fn digest(
    vertices: impl Iterator<Item = Vec3>,
    triangles: impl Iterator<Item = ([u32; 3], Surface)>,
) -> Digest {
    let words = |([a, b, c], surface): ([u32; 3], Surface)| {
        [u64::from(a) << 32 | u64::from(b), u64::from(c) << 32 | u64::from(surface.0)]
    };
    [
        Fingerprint::sum_of(vertices.map(|v| [v.x, v.y, v.z].map(f64::to_bits))),
        Fingerprint::sum_of(triangles.map(words)),
    ]
}

#[cfg(test)]
mod tests;
