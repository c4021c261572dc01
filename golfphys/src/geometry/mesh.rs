//! Triangles as a game or a file hands them over.

use crate::base::error::{Error, Result, check_components, check_count, check_length, check_range};
use crate::base::math::{Vec3, max};
use crate::base::pose::Pose;
use crate::base::surface_id::Surface;
use crate::limits::{MAX_COORDINATE, MAX_SPEED, MAX_TRIANGLES};

/// A checked list of triangles, each with a surface.
///
/// Triangles are two-sided. They need not be welded or wound alike, and may repeat or be empty.
///
/// ```
/// use golfphys::{Course, Mesh, Pose, Surface};
///
/// let corners = [[0.0, 0.0, 0.0], [100.0, 0.0, 0.0], [100.0, 0.0, -400.0], [0.0, 0.0, -400.0]];
/// let lane = Mesh::from_f32(corners, [[0, 1, 2], [0, 2, 3]], Surface::FELT)?
///     .with_surfaces([Surface::FELT, Surface::ICE])?
///     .transformed(0.01, Pose::at([0.0, 1.0, 0.0]))?; // it was drawn in centimetres
/// assert_eq!(Course::builder().mesh(lane).build()?.triangles().len(), 2);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    pub(crate) vertices: Vec<Vec3>,
    pub(crate) triangles: Vec<[u32; 3]>,
    pub(crate) surfaces: Vec<Surface>,
    /// How far a coordinate may be from what its author meant, in m.
    pub(crate) rounding: f64,
    pub(crate) tag: u64,
    pub(crate) traits: MeshTraits,
}

/// What holds for a whole mesh, and changes how a ball meets it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MeshTraits {
    /// The collision group, from 0 to 31.
    pub group: u8,
    /// A conveyor's velocity, in the axes of the vertices, in m/s.
    pub surface_velocity: Vec3,
}

impl Mesh {
    /// A mesh of one surface, from vertices in m and three vertex indices for each triangle.
    ///
    /// # Errors
    /// No triangles, an index out of range, or a coordinate that is not finite or is too large.
    pub fn new<V: Into<Vec3>>(
        vertices: impl IntoIterator<Item = V>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
        surface: Surface,
    ) -> Result<Self> {
        let vertices: Vec<Vec3> =
            vertices.into_iter().take(3 * MAX_TRIANGLES + 1).map(Into::into).collect();
        let triangles: Vec<[u32; 3]> = triangles.into_iter().take(MAX_TRIANGLES + 1).collect();
        check_count("vertices", vertices.len(), 3 * MAX_TRIANGLES)?;
        check_count("triangles", triangles.len(), MAX_TRIANGLES)?;
        if triangles.is_empty() {
            return Err(Error::malformed("the mesh has no triangles"));
        }
        check_vertices(&vertices)?;
        for (number, corners) in triangles.iter().enumerate() {
            if let Some(index) = corners.iter().find(|&&index| index as usize >= vertices.len()) {
                return Err(Error::malformed(format!(
                    "triangle {number} has the index {index}, but there are only {} vertices",
                    vertices.len()
                )));
            }
        }
        let surfaces = vec![surface; triangles.len()];
        Ok(Self {
            vertices,
            triangles,
            surfaces,
            rounding: 0.0,
            tag: 0,
            traits: MeshTraits::default(),
        })
    }

    /// As [`new`](Self::new), for `f32` vertices. The seam tolerance allows for their rounding.
    pub fn from_f32<V: Into<[f32; 3]>>(
        vertices: impl IntoIterator<Item = V>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
        surface: Surface,
    ) -> Result<Self> {
        let widened = vertices.into_iter().map(|vertex| vertex.into().map(f64::from));
        let mesh = Self::new(widened, triangles, surface)?;
        let largest = mesh.vertices.iter().fold(0.0, |largest, v| max(largest, v.amax()));
        mesh.with_rounding(largest * f64::from(f32::EPSILON) / 2.0)
    }

    /// Gives each triangle its own surface.
    ///
    /// # Errors
    /// There is not exactly one surface for each triangle.
    pub fn with_surfaces(mut self, surfaces: impl IntoIterator<Item = Surface>) -> Result<Self> {
        let wanted = self.triangles.len();
        self.surfaces = surfaces.into_iter().take(wanted + 1).collect();
        if self.surfaces.len() != wanted {
            let cause = format!("the mesh needs one surface for each of its {wanted} triangles");
            return Err(Error::malformed(cause));
        }
        Ok(self)
    }

    /// Sets the game's own number for this mesh, which events and ray hits hand back.
    #[must_use]
    pub fn with_tag(self, tag: u64) -> Self {
        Self { tag, ..self }
    }

    /// Puts the mesh in a collision group, from 0 to 31. A ball passes through the groups that it
    /// ignores.
    pub fn with_group(mut self, group: u8) -> Result<Self> {
        check_range("group", group.into(), 0.0..=31.0, "")?;
        self.traits.group = group;
        Ok(self)
    }

    /// Makes the mesh a conveyor, whose surface moves at `velocity` in m/s. Only the part along
    /// each face acts. It turns with the mesh in [`transformed`](Self::transformed).
    pub fn with_surface_velocity(mut self, velocity: impl Into<Vec3>) -> Result<Self> {
        self.traits.surface_velocity = velocity.into();
        check_length("surface_velocity", self.traits.surface_velocity, MAX_SPEED, "m/s")?;
        Ok(self)
    }

    /// States how far a coordinate may be off through rounding, in m. The seam tolerance is never
    /// less than twice this.
    pub fn with_rounding(self, rounding: f64) -> Result<Self> {
        check_range("rounding", rounding, 0.0..=MAX_COORDINATE, "m")?;
        Ok(Self { rounding, ..self })
    }

    /// Scales the mesh about its origin, then turns and moves it to `pose`.
    pub fn transformed(mut self, scale: f64, pose: Pose) -> Result<Self> {
        check_range("scale", scale, 1.0e-6..=1.0e6, "")?;
        let pose = pose.checked()?;
        for vertex in &mut self.vertices {
            *vertex = pose.to_world(*vertex * scale);
        }
        check_vertices(&self.vertices)?;
        self.traits.surface_velocity = pose.orientation * self.traits.surface_velocity;
        Ok(Self { rounding: self.rounding * scale, ..self })
    }

    /// The vertices, in m.
    pub fn vertices(&self) -> &[Vec3] {
        &self.vertices
    }

    /// Three indices into [`vertices`](Self::vertices) for each triangle.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.triangles
    }

    /// The surface of each triangle.
    pub fn surfaces(&self) -> &[Surface] {
        &self.surfaces
    }

    /// The game's own number for this mesh; 0 unless set.
    pub fn tag(&self) -> u64 {
        self.tag
    }
}

fn check_vertices(vertices: &[Vec3]) -> Result<()> {
    vertices
        .iter()
        .try_for_each(|&v| check_components("a vertex coordinate", v, MAX_COORDINATE, "m"))
}
