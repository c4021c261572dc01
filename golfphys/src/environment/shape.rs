//! The form of an obstacle.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::course::fit_ahead;
use crate::base::error::{Error, Result};
use crate::base::math::{Vec3, ZERO};
use crate::base::surface_id::Surface;
use crate::geometry::mesh::Mesh;
use crate::geometry::triangle_set::{PreparedMesh, TriangleSet};
use crate::geometry::{Bounds, Solid};

/// The form of an obstacle, about its own origin. A clone is cheap and shares the same mesh.
#[derive(Clone, Debug)]
pub struct Shape(pub(crate) Form);

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Mesh(Arc<TriangleSet>),
    Solid(Solid, Surface),
}

impl Shape {
    /// Any mesh, with the surfaces of its triangles.
    pub fn mesh(mesh: &Mesh) -> Result<Self> {
        Ok(Self::of_triangles(TriangleSet::new(core::slice::from_ref(mesh))?))
    }

    /// Several meshes that move as one, such as a body's colliders. Their order does not matter.
    ///
    /// Events and hits give the tag of the piece that was touched, unless that is 0. A restore finds
    /// shapes by their geometry, so tag the pieces of equal shapes alike: 1, 2, 3 and so on.
    pub fn compound(pieces: impl IntoIterator<Item = PreparedMesh>) -> Result<Self> {
        let set = TriangleSet::from_ingredients(PreparedMesh::sorted(pieces))?;
        if set.mesh_count() == 0 {
            return Err(Error::malformed("a compound shape needs at least one mesh"));
        }
        Ok(Self::of_triangles(set))
    }

    fn of_triangles(set: TriangleSet) -> Self {
        fit_ahead(&set, &[]);
        Self(Form::Mesh(Arc::new(set)))
    }

    /// A solid box that reaches `half_extents` to each side, in m.
    pub fn cuboid(half_extents: impl Into<Vec3>, surface: Surface) -> Result<Self> {
        let solid = Solid::Cuboid { half_extents: half_extents.into() };
        Ok(Self(Form::Solid(solid.checked()?, surface)))
    }

    /// A solid sphere.
    pub fn sphere(radius: f64, surface: Surface) -> Result<Self> {
        Self::capsule(radius, 0.0, surface)
    }

    /// Everything within `radius` of the Y axis from `-half_length` to `half_length`: a
    /// flagstick, a post or a trunk.
    pub fn capsule(radius: f64, half_length: f64, surface: Surface) -> Result<Self> {
        Ok(Self(Form::Solid(Solid::Capsule { radius, half_length }.checked()?, surface)))
    }

    /// A mesh's triangles with their surfaces, for drawing. A solid has none.
    pub fn triangles(&self) -> impl Iterator<Item = ([Vec3; 3], Surface)> {
        let set = match &self.0 {
            Form::Mesh(set) => Some(set),
            Form::Solid(..) => None,
        };
        set.into_iter().flat_map(|set| set.facets().map(|it| (it.corners, it.surface)))
    }

    /// The tag of the piece that a source is in, or 0, and the triangle's number within that piece.
    pub(crate) fn origin(&self, source: u32) -> Option<(u64, u32)> {
        match &self.0 {
            // A lone mesh has given its tag to the obstacle, and the game may have changed that.
            Form::Mesh(set) if set.mesh_count() == 1 => Some((0, source)),
            Form::Mesh(set) => Some(set.origin(source)),
            Form::Solid(..) => None,
        }
    }

    pub(crate) fn as_solid(&self) -> Option<&Solid> {
        match &self.0 {
            Form::Mesh(_) => None,
            Form::Solid(solid, _) => Some(solid),
        }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        match &self.0 {
            Form::Mesh(set) if set.len() == 0 => Bounds::at(ZERO),
            Form::Mesh(set) => set.bounds,
            Form::Solid(solid, _) => solid.bounds(),
        }
    }

    pub(crate) fn surfaces(&self) -> Vec<Surface> {
        match &self.0 {
            Form::Mesh(set) => {
                (0..set.mesh_count()).flat_map(|mesh| set.surfaces_of(mesh)).copied().collect()
            }
            Form::Solid(_, surface) => vec![*surface],
        }
    }
}
