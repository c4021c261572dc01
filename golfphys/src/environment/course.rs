//! The fixed geometry that worlds share.

use alloc::sync::Arc;

use super::settings::WorldSettings;
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::math::Vec3;
use crate::base::platform::{String, ToOwned, Vec};
use crate::base::surface_id::Surface;
use crate::geometry::mesh::Mesh;
use crate::geometry::triangle_set::{Ingredient, PreparedMesh, TriangleSet};
use crate::limits::{MAX_COORDINATE, MAX_SURFACES};
use crate::physics::ball::Model;
use crate::physics::surface::SurfaceProperties;

/// Fixed geometry, with a surface for each triangle.
///
/// A course never changes. A clone is cheap and shares the same data, between threads too.
///
/// ```
/// use golfphys::{Course, Mesh, Surface, SurfaceProperties};
///
/// let mut builder = Course::builder().ground(Surface::ROUGH);
/// let carpet = builder.define_surface("carpet", SurfaceProperties::rigid(0.5, 0.4, 0.08))?;
/// let corners = [[0.0, 0.1, 0.0], [0.0, 0.1, 1.0], [1.0, 0.1, 0.0]];
/// let course = builder.mesh(Mesh::new(corners, [[0, 1, 2]], carpet)?).build()?;
/// assert_eq!(course.surface_name(carpet), Some("carpet"));
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Course(pub(crate) Arc<Fixed>);

#[derive(Debug)]
pub(crate) struct Fixed {
    pub triangles: TriangleSet,
    pub ground: Option<(Surface, f64)>,
    pub defined: Vec<(String, SurfaceProperties)>,
}

impl Course {
    /// Starts an empty course.
    pub fn builder() -> CourseBuilder {
        CourseBuilder::default()
    }

    /// A builder that holds all of this course, for a level editor. What it builds shares the
    /// meshes that were left alone, so a small change takes little time and memory.
    ///
    /// ```
    /// use golfphys::{Course, Mesh, Pose, Surface};
    ///
    /// let tile = Mesh::from_height_field(2, 2, &[0.0; 4], [1.0; 2], Surface::FELT)?;
    /// let at = |x: f64| tile.clone().transformed(1.0, Pose::at([x, 0.0, 0.0]));
    /// let course = Course::builder().mesh(at(0.0)?).mesh(at(1.0)?).build()?;
    /// let edited = course.to_builder().replace_mesh(1, at(-1.0)?)?.mesh(at(-2.0)?).build()?;
    /// assert_eq!(edited.mesh_count(), 3);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn to_builder(&self) -> CourseBuilder {
        let Fixed { triangles, ground, defined } = &*self.0;
        let meshes = triangles.ingredients().collect();
        CourseBuilder { meshes, ground: *ground, defined: defined.clone() }
    }

    /// How many meshes it is made of.
    pub fn mesh_count(&self) -> usize {
        self.0.triangles.mesh_count()
    }

    /// The preset or defined surface with this name, ignoring case.
    pub fn find_surface(&self, name: &str) -> Result<Surface> {
        find(name, &self.0.defined)
    }

    /// The name of a preset or defined surface.
    pub fn surface_name(&self, surface: Surface) -> Option<&str> {
        self.surfaces().find(|&(_, known)| known == surface).map(|(name, _)| name)
    }

    /// Every surface with its name: the presets, then those that were defined.
    pub fn surfaces(&self) -> impl Iterator<Item = (&str, Surface)> {
        named(&self.0.defined)
    }

    /// The corners and surface of each triangle that has an area, in no stated order.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = ([Vec3; 3], Surface)> {
        self.0.triangles.facets().map(|facet| (facet.corners, facet.surface))
    }

    /// The surface and height of the endless level plane, if there is one.
    pub fn ground(&self) -> Option<(Surface, f64)> {
        self.0.ground
    }

    /// Refuses a surface that is neither a preset nor defined here.
    pub(crate) fn check_surface(&self, surface: Surface) -> Result<()> {
        let defined = surface.0.checked_sub(Surface::FIRST_DEFINED);
        let known = match defined {
            Some(number) => usize::from(number) < self.0.defined.len(),
            None => usize::from(surface.0) < Surface::PRESETS.len(),
        };
        if known { Ok(()) } else { Err(Error::UnknownId { kind: "surface" }) }
    }
}

fn named(defined: &[(String, SurfaceProperties)]) -> impl Iterator<Item = (&str, Surface)> + Clone {
    let ids = (Surface::FIRST_DEFINED..).map(Surface);
    let defined = defined.iter().map(|(name, _)| name.as_str()).zip(ids);
    Surface::PRESETS.iter().copied().chain(defined)
}

/// A defined surface comes before a preset of the same name.
fn find(name: &str, defined: &[(String, SurfaceProperties)]) -> Result<Surface> {
    let presets = Surface::PRESETS.len();
    Error::look_up("surface", name, named(defined).skip(presets))
        .or_else(|_| Error::look_up("surface", name, named(defined)))
}

/// Collects what a [`Course`] is made of.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CourseBuilder {
    meshes: Vec<Ingredient>,
    ground: Option<(Surface, f64)>,
    defined: Vec<(String, SurfaceProperties)>,
}

impl CourseBuilder {
    /// Adds an endless level plane at height 0.
    pub fn ground(self, surface: Surface) -> Self {
        self.ground_at(surface, 0.0)
    }

    /// Adds an endless level plane at `height`, in m. A course has at most one.
    pub fn ground_at(self, surface: Surface, height: f64) -> Self {
        Self { ground: Some((surface, height)), ..self }
    }

    /// Adds a fixed mesh.
    pub fn mesh(mut self, mesh: Mesh) -> Self {
        self.meshes.push(Ingredient::Raw(mesh.into()));
        self
    }

    /// Adds a fixed mesh whose tree is already built.
    pub fn prepared_mesh(mut self, mesh: PreparedMesh) -> Self {
        self.meshes.push(mesh.into_ingredient());
        self
    }

    /// Adds the pieces of a level, sorted by their contents. So peers that hold equal pieces in
    /// different orders get the same course, and can exchange snapshots.
    pub fn pieces(mut self, pieces: impl IntoIterator<Item = PreparedMesh>) -> Self {
        self.meshes.extend(PreparedMesh::sorted(pieces));
        self
    }

    /// Puts `mesh` in the place of the one at `index`, counted in the order of adding.
    pub fn replace_mesh(mut self, index: usize, mesh: Mesh) -> Result<Self> {
        self.check_index(index)?;
        self.meshes[index] = Ingredient::Raw(mesh.into());
        Ok(self)
    }

    /// Takes out the mesh at `index`. Those after it move up by one.
    pub fn remove_mesh(mut self, index: usize) -> Result<Self> {
        self.check_index(index)?;
        self.meshes.remove(index);
        Ok(self)
    }

    fn check_index(&self, index: usize) -> Result<()> {
        let count = self.meshes.len();
        let cause = || format!("there is no mesh at index {index}: the course has {count}");
        if index < count { Ok(()) } else { Err(Error::malformed(cause())) }
    }

    /// Defines a surface of the game's own. Each world starts with these values for it.
    ///
    /// # Errors
    /// A value is out of range, or an earlier surface or a preset up to [`Surface::CUP`] has that
    /// name. The name of a later preset then stands for this surface.
    pub fn define_surface(&mut self, name: &str, properties: SurfaceProperties) -> Result<Surface> {
        properties.check()?;
        let id = usize::from(Surface::FIRST_DEFINED) + self.defined.len();
        check_count("surfaces", id + 1, MAX_SURFACES)?;
        let lower = name.to_lowercase();
        if named(&self.defined)
            .any(|(known, id)| !id.yields_its_name() && known.to_lowercase() == lower)
        {
            return Err(Error::malformed(format!("there is already a surface named {name:?}")));
        }
        self.defined.push((name.to_owned(), properties));
        Ok(Surface(id as u16))
    }

    /// The preset or defined surface with this name, ignoring case.
    pub fn find_surface(&self, name: &str) -> Result<Surface> {
        find(name, &self.defined)
    }

    /// Cleans the meshes and builds their tree.
    ///
    /// # Errors
    /// A surface was never defined, the ground's height is not finite, there are too many
    /// triangles, or meshes were given and none of their triangles has an area.
    pub fn build(self) -> Result<Course> {
        let course = self.build_even_if_empty()?;
        if course.mesh_count() > 0 && course.triangles().len() == 0 {
            return Err(Error::malformed("the course's meshes have no triangle with an area"));
        }
        Ok(course)
    }

    /// A stored scene must open even if its meshes have no area.
    pub(crate) fn build_even_if_empty(self) -> Result<Course> {
        let triangles = TriangleSet::from_ingredients(self.meshes)?;
        let course =
            Course(Arc::new(Fixed { triangles, ground: self.ground, defined: self.defined }));
        if let Some((surface, height)) = self.ground {
            check_range("the ground's height", height, -MAX_COORDINATE..=MAX_COORDINATE, "m")?;
            course.check_surface(surface)?;
        }
        for mesh in 0..course.mesh_count() {
            let used = course.0.triangles.surfaces_of(mesh);
            used.iter().try_for_each(|&surface| course.check_surface(surface))?;
        }
        fit_ahead(&course.0.triangles, &course.0.defined);
        Ok(course)
    }
}

/// Fits smooth ground for the default settings, and for the presets and these `defined` surfaces.
pub(super) fn fit_ahead(triangles: &TriangleSet, defined: &[(String, SurfaceProperties)]) {
    let relief = |surface: Surface| {
        let own = surface
            .0
            .checked_sub(Surface::FIRST_DEFINED)
            .and_then(|it| defined.get(usize::from(it)));
        own.map(|(_, it)| *it)
            .or_else(|| SurfaceProperties::preset(surface, Model::Realistic))
            .map_or(0.0, |it| it.relief)
    };
    triangles.fit_ahead(WorldSettings::default().seam_tolerance, relief);
}
