//! The course or one obstacle, as the pieces that a ball can touch.

use smallvec::SmallVec;

use super::View;
use super::cut::Cut;
use super::piece::{Geometry, Piece};
use crate::base::constants::TOUCHING;
use crate::base::math::{UP, Vec3, across};
use crate::base::slots::{Id, ObstacleId};
use crate::base::surface_id::Surface;
use crate::environment::Part;
use crate::environment::obstacle::PlacedObstacle;
use crate::environment::shape::Form;
use crate::geometry::smooth::{Patch, TriangleSource, is_ground};
use crate::geometry::triangle_set::{MeshInSet, TriangleSet};
use crate::geometry::{Bounds, Facet, Triangle};

/// All its methods work in its own coordinates.
pub(super) struct Collider<'a> {
    pub view: &'a View<'a>,
    /// `None` for the course.
    pub obstacle: Option<(ObstacleId, &'a PlacedObstacle)>,
    /// The cups that may change something where the ball is.
    pub cuts: SmallVec<[Cut<'a>; 1]>,
}

impl<'a> Collider<'a> {
    /// With no cups in it.
    #[inline(always)]
    pub fn uncut(view: &'a View<'a>, obstacle: Option<ObstacleId>) -> Self {
        let obstacle = obstacle.map(|id| (id, &view.environment.obstacles[id.index()]));
        Self { view, obstacle, cuts: SmallVec::new() }
    }

    /// For a ball whose centre stays in `centres`.
    #[inline(always)]
    pub fn new(view: &'a View<'a>, obstacle: Option<ObstacleId>, centres: &Bounds) -> Self {
        let mut collider = Self::uncut(view, obstacle);
        let tree = &view.environment.index.cups;
        match collider.obstacle {
            Some((_, placed)) => collider.cut(&mut placed.cups.iter().copied(), centres),
            None if tree.is_empty() => {}
            None => {
                collider.cut(&mut tree.overlapping(centres.widened(view.hop_distance())), centres)
            }
        }
        collider
    }

    #[inline(never)]
    fn cut(&mut self, cups: &mut dyn Iterator<Item = u32>, centres: &Bounds) {
        let mut cups = SmallVec::<[u32; 4]>::from_iter(cups);
        cups.sort_unstable();
        let cuts = cups.into_iter().filter_map(|slot| Cut::of(self.view, slot));
        self.cuts.extend(cuts.filter(|cut| cut.region.overlaps(centres)));
    }

    #[inline(always)]
    pub fn id(&self) -> Option<ObstacleId> {
        self.obstacle.map(|(id, _)| id)
    }

    #[inline(always)]
    pub fn triangles(&self) -> Option<&'a TriangleSet> {
        match self.obstacle.map(|(_, placed)| &placed.obstacle.shape.0) {
            None => Some(&self.view.environment.course.0.triangles),
            Some(Form::Mesh(set)) => Some(set),
            Some(Form::Solid(..)) => None,
        }
    }

    #[inline(always)]
    pub fn part(&self, source: u32) -> Part {
        self.id().map_or(Part::Triangle(source), |id| Part::Obstacle(id, source))
    }

    /// The velocity of the conveyor that a part belongs to, if any.
    #[inline(always)]
    pub fn belt(&self, part: Part) -> Vec3 {
        match (self.obstacle, part) {
            (Some((_, placed)), _) => placed.obstacle.surface_velocity,
            (None, Part::Triangle(source)) => {
                self.view.environment.course.0.triangles.mesh_traits(source).surface_velocity
            }
            _ => Vec3::zeros(),
        }
    }

    /// Whether the ball meets one of its meshes. An obstacle has a group of its own.
    #[inline(always)]
    pub fn meets(&self, mesh: MeshInSet) -> bool {
        self.obstacle.is_some() || self.view.meets(mesh.traits().group)
    }

    /// Visits the meshes that the ball meets, and whose ground may reach into `bounds`.
    #[inline(always)]
    pub fn each_mesh(&self, bounds: Bounds, mut visit: impl FnMut(MeshInSet<'a>)) {
        let Some(set) = self.triangles() else { return };
        set.each_mesh_in(bounds.widened(self.view.relief()), |mesh| {
            if self.meets(mesh) {
                visit(mesh);
            }
        });
    }

    /// Visits the pieces that belong to no mesh, and that may overlap `bounds`.
    #[inline(always)]
    pub fn each_other_piece(&self, bounds: &Bounds, mut visit: impl FnMut(&Piece)) {
        let cuts = &self.cuts[..];
        for cut in cuts {
            for (lining, part, surface) in cut.lining() {
                visit(&Piece { part, surface, geometry: Geometry::Lining(cut, lining), cuts: &[] });
            }
        }
        match (self.obstacle, self.view.environment.course.0.ground) {
            (None, Some((surface, height))) if (bounds.low.y..=bounds.high.y).contains(&height) => {
                visit(&Piece {
                    part: Part::Ground,
                    surface,
                    geometry: Geometry::Ground(height),
                    cuts,
                });
            }
            (Some((_, placed)), _) => {
                if let Form::Solid(solid, surface) = &placed.obstacle.shape.0
                    && solid.bounds().overlaps(bounds)
                {
                    visit(&Piece {
                        part: self.part(0),
                        surface: *surface,
                        geometry: Geometry::Solid(solid),
                        cuts,
                    });
                }
            }
            _ => {}
        }
    }

    #[inline(always)]
    pub fn triangle_piece<'b>(&'b self, facet: &Facet, triangle: &'b Triangle) -> Piece<'b> {
        let (part, geometry) = (self.part(facet.source), Geometry::Triangle(triangle));
        Piece { part, surface: facet.surface, geometry, cuts: &self.cuts }
    }

    /// A patch counts as the first triangle of its mesh, since finding the one under the ball would
    /// cost more than all the rest of an arc.
    #[inline(always)]
    pub fn patch_piece<'b>(&'b self, mesh: MeshInSet, patch: &'b Patch, centre: Vec3) -> Piece<'b> {
        let surface = surface_under(mesh, patch, centre);
        Piece {
            part: self.part(mesh.first),
            surface,
            geometry: Geometry::Patch(patch),
            cuts: &self.cuts,
        }
    }

    /// Visits the pieces that may be within `distance` of a ball's `centre`, each with its
    /// [`fit_error`](super::ContactPoint::fit_error).
    #[inline(always)]
    pub fn each_piece_near(&self, centre: Vec3, distance: f64, mut visit: impl FnMut(&Piece, f64)) {
        let bounds = Bounds::at(centre).widened(distance);
        self.each_other_piece(&bounds, |piece| visit(piece, 0.0));
        self.each_mesh(bounds, |mesh| {
            // From beside a mesh, the ball meets the triangles at its edge even where they are smooth.
            let Bounds { low, high } = mesh.bounds();
            let nearest = centre.sup(&low).inf(&high);
            let smooth = self.view.tile_at(mesh, nearest).and_then(|tile| tile.patch);
            let patch = smooth.filter(|_| nearest.xz() == centre.xz());
            if let Some(patch) = patch {
                visit(&self.patch_piece(mesh, patch, centre), patch.error);
            }
            if patch.is_none_or(|patch| patch.has_walls) {
                mesh.overlapping(bounds, |facet| {
                    let fitted = smooth.filter(|_| is_ground(&facet.corners));
                    if fitted.and(patch).is_none()
                        && may_be_within(&facet.corners, centre, distance)
                    {
                        let triangle = Triangle::new(facet.corners);
                        visit(
                            &self.triangle_piece(&facet, &triangle),
                            fitted.map_or(0.0, |it| it.error),
                        );
                    }
                    true
                });
            }
        });
    }
}

/// A test that takes no square root, by the triangle's box and its plane.
#[inline(always)]
fn may_be_within(&[a, b, c]: &[Vec3; 3], point: Vec3, distance: f64) -> bool {
    let Bounds { low, high } = Bounds::at(a).with(b).with(c);
    let beside = (low - point).sup(&(point - high)).sup(&Vec3::zeros());
    let normal = (b - a).cross(&(c - a));
    let height = normal.dot(&(point - a));
    beside.norm_squared() <= distance * distance
        && height * height <= distance * distance * normal.norm_squared()
}

fn surface_under(mesh: MeshInSet, patch: &Patch, point: Vec3) -> Surface {
    match patch.surfaces[..] {
        [only] => only,
        _ => ground_under(mesh, point).map_or(patch.surfaces[0], |facet| facet.surface),
    }
}

/// A ground triangle as seen from above.
pub(super) fn flattened(facet: &Facet) -> Triangle {
    Triangle::new(facet.corners.map(|corner| across(corner, UP)))
}

/// The ground triangle of a smooth tile that is straight under or over `point`.
pub(super) fn ground_under(mesh: MeshInSet, point: Vec3) -> Option<Facet> {
    let (mut column, mut best) = (Bounds::at(point).widened(TOUCHING), None::<(f64, Facet)>);
    (column.low.y, column.high.y) = (mesh.bounds().low.y, mesh.bounds().high.y);
    mesh.overlapping(column, |facet| {
        if is_ground(&facet.corners) {
            let outside = flattened(&facet).probe_prism(point).distance;
            if best.is_none_or(|(least, other)| (outside, facet.source) < (least, other.source)) {
                best = Some((outside, facet));
            }
        }
        true
    });
    best.map(|(_, facet)| facet)
}
