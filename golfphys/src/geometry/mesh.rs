//! Triangles as a game or a file hands them over.

use nalgebra::Matrix3;

use super::Triangle;
use super::height_field::PlacedField;
use super::transform::{Transform, check_vertices};
use crate::base::error::{Error, Result, check_components, check_count, check_length, check_range};
use crate::base::math::{Vec3, ZERO, direction_or, max, radians};
use crate::base::platform::{OnceLock, ToOwned, Vec};
use crate::base::pose::Pose;
use crate::base::surface_id::Surface;
use crate::limits::{MAX_COORDINATE, MAX_SPEED, MAX_TRIANGLES};

/// Checked triangles, each with a surface: a list of them, or a [`HeightField`](crate::HeightField).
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
    form: Form,
    /// How far a coordinate may be from what its author meant, in m.
    pub(crate) rounding: f64,
    pub(crate) tag: u64,
    pub(crate) traits: MeshTraits,
}

#[derive(Clone, Debug)]
enum Form {
    Listed(Lists),
    /// Its lists are made only if someone asks for them.
    Sampled(PlacedField, OnceLock<Lists>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lists {
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    pub surfaces: Vec<Surface>,
}

impl Form {
    fn lists(&self) -> &Lists {
        match self {
            Self::Listed(lists) => lists,
            Self::Sampled(field, lists) => lists.get_or_init(|| {
                let (triangles, surfaces) = field.triangles().unzip();
                Lists { vertices: field.vertices().collect(), triangles, surfaces }
            }),
        }
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sampled(one, _), Self::Sampled(other, _)) => one == other,
            _ => self.lists() == other.lists(),
        }
    }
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
        check_vertices(vertices.iter().copied())?;
        for (number, corners) in triangles.iter().enumerate() {
            if let Some(index) = corners.iter().find(|&&index| index as usize >= vertices.len()) {
                return Err(Error::malformed(format!(
                    "triangle {number} has the index {index}, but there are only {} vertices",
                    vertices.len()
                )));
            }
        }
        let surfaces = vec![surface; triangles.len()];
        Ok(Self::of(Form::Listed(Lists { vertices, triangles, surfaces })))
    }

    pub(super) fn of_field(field: PlacedField) -> Self {
        Self::of(Form::Sampled(field, OnceLock::new()))
    }

    fn of(form: Form) -> Self {
        Self { form, rounding: 0.0, tag: 0, traits: MeshTraits::default() }
    }

    /// As [`new`](Self::new), for `f32` vertices. The seam tolerance allows for their rounding.
    pub fn from_f32<V: Into<[f32; 3]>>(
        vertices: impl IntoIterator<Item = V>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
        surface: Surface,
    ) -> Result<Self> {
        let widened = vertices.into_iter().map(|vertex| vertex.into().map(f64::from));
        let mesh = Self::new(widened, triangles, surface)?;
        let largest = mesh.vertices().iter().fold(0.0, |largest, v| max(largest, v.amax()));
        mesh.with_rounding(largest * f64::from(f32::EPSILON) / 2.0)
    }

    /// Gives each triangle its own surface. A height field becomes a list of triangles by this.
    ///
    /// # Errors
    /// There is not exactly one surface for each triangle.
    pub fn with_surfaces(self, surfaces: impl IntoIterator<Item = Surface>) -> Result<Self> {
        let wanted = self.triangle_count();
        check_count("triangles", wanted, MAX_TRIANGLES)?;
        let surfaces: Vec<Surface> = surfaces.into_iter().take(wanted + 1).collect();
        if surfaces.len() != wanted {
            let cause = format!("the mesh needs one surface for each of its {wanted} triangles");
            return Err(Error::malformed(cause));
        }
        let lists = match self.form {
            Form::Listed(lists) => lists,
            sampled => sampled.lists().clone(),
        };
        Ok(Self { form: Form::Listed(Lists { surfaces, ..lists }), ..self })
    }

    /// Gives each cell of a height field its own surface, row after row.
    pub fn with_cell_surfaces(self, surfaces: impl IntoIterator<Item = Surface>) -> Result<Self> {
        let cells = self.field().map_or(self.triangle_count() / 2, PlacedField::cell_count);
        let surfaces = surfaces.into_iter();
        let painted = if let Form::Sampled(field, _) = self.form {
            let field = field.with_cell_surfaces(surfaces);
            field.map(|field| Self { form: Form::Sampled(field, OnceLock::new()), ..self })
        } else {
            self.with_surfaces(surfaces.flat_map(|surface| [surface; 2])).ok()
        };
        painted.ok_or_else(|| {
            Error::malformed(format!(
                "the height field needs one surface for each of its {cells} cells"
            ))
        })
    }

    /// Gives `surface` to each face that slopes more than `over_deg`, since a kit's walls and floors
    /// often share one material. `up` is in the axes of the vertices. A height field becomes a list
    /// of triangles by this.
    pub fn with_steep(self, over_deg: f64, up: impl Into<Vec3>, surface: Surface) -> Result<Self> {
        check_range("over_deg", over_deg, 0.0..=90.0, "degrees")?;
        check_count("triangles", self.triangle_count(), MAX_TRIANGLES)?;
        let up = up.into();
        check_range("the length of up", up.norm(), 1.0e-6..=MAX_COORDINATE, "")?;
        // The rounding of a turn must not make a level face steep.
        let least_rise = (libm::cos(radians(over_deg)) - 4.0 * f64::EPSILON) * up.norm();
        let surface_of = |([a, b, c], own): ([Vec3; 3], Surface)| {
            let normal = (b - a).cross(&(c - a));
            if normal.dot(&up).abs() < least_rise * normal.norm() { surface } else { own }
        };
        let surfaces = Vec::from_iter(self.faces().map(surface_of));
        self.with_surfaces(surfaces)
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
        self.traits.surface_velocity = pose.orientation * self.traits.surface_velocity;
        self.rounding *= scale;
        self.moved(Transform::Placed(scale, pose))
    }

    /// Scales the mesh along each axis by its own factor. A negative one mirrors it.
    pub fn scaled(mut self, scale: impl Into<Vec3>) -> Result<Self> {
        let scale = check_scale(scale.into())?;
        if scale.product() < 0.0 {
            self.reverse_winding();
        }
        self.remapped([(0, scale.x), (1, scale.y), (2, scale.z)], ZERO)
    }

    /// Applies a host engine's transform, given by the columns of its matrix. It may scale, shear
    /// and mirror. The seam tolerance allows for its being in single precision. A conveyor turns
    /// with the mesh, and keeps its speed.
    pub fn placed<V: Into<Vec3>>(mut self, axes: [V; 3], origin: impl Into<Vec3>) -> Result<Self> {
        let (axes, origin) = (axes.map(Into::into), origin.into());
        axes.iter().try_for_each(|&axis| check_components("an axis", axis, 1.0e6, ""))?;
        check_components("origin", origin, MAX_COORDINATE, "m")?;
        let (matrix, volume) =
            (Matrix3::from_columns(&axes), axes[0].cross(&axes[1]).dot(&axes[2]));
        if volume < 0.0 {
            self.reverse_winding();
        } else if volume == 0.0 && self.field().is_some() {
            return Err(Error::malformed("a height field cannot have a scale of 0"));
        }
        let velocity = self.traits.surface_velocity;
        self.traits.surface_velocity = direction_or(matrix * velocity, ZERO) * velocity.norm();
        let stretch = axes.iter().fold(0.0, |most, axis| max(most, axis.norm()));
        self.rounding = self.rounding * stretch + origin.amax() * f64::from(f32::EPSILON) / 2.0;
        self.moved(Transform::Affine(matrix, origin))
    }

    /// After a mirror, so that the outside stays outside for whoever draws it.
    fn reverse_winding(&mut self) {
        if let Form::Listed(lists) = &mut self.form {
            lists.triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
        }
    }

    /// Swaps and scales the axes with no rounding from a rotation, and adds `offset`. For each new
    /// coordinate, `axes` gives an old one (0 to 2) and its factor. Corners keep their order.
    pub fn remapped(mut self, axes: [(usize, f64); 3], offset: Vec3) -> Result<Self> {
        check_scale(axes.map(|(_, factor)| factor).into())?;
        if !(0..3).all(|old| axes.iter().any(|&(axis, _)| axis == old)) {
            return Err(Error::malformed("the axes must name each of 0, 1 and 2 once"));
        }
        let mirror = Transform::Remapped(axes.map(|(axis, by)| (axis, by.signum())), ZERO);
        self.traits.surface_velocity = mirror.point(self.traits.surface_velocity);
        self.rounding *= axes.iter().fold(0.0, |most, (_, by)| max(most, by.abs()));
        self.moved(Transform::Remapped(axes, offset))
    }

    fn moved(mut self, transform: Transform) -> Result<Self> {
        match &mut self.form {
            Form::Listed(Lists { vertices, .. }) => {
                vertices.iter_mut().for_each(|vertex| *vertex = transform.point(*vertex));
                check_vertices(vertices.iter().copied())?;
            }
            Form::Sampled(field, lists) => {
                field.transform(transform)?;
                *lists = OnceLock::new();
            }
        }
        Ok(self)
    }

    /// The vertices, in m.
    ///
    /// For a height field, this and the next two make its lists, which take 52 bytes a sample.
    pub fn vertices(&self) -> &[Vec3] {
        &self.lists().vertices
    }

    /// Three indices into [`vertices`](Self::vertices) for each triangle.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.lists().triangles
    }

    /// The surface of each triangle.
    pub fn surfaces(&self) -> &[Surface] {
        &self.lists().surfaces
    }

    /// The corners and surface of each of [`triangles`](Self::triangles), with no lists made.
    pub fn faces(&self) -> impl ExactSizeIterator<Item = ([Vec3; 3], Surface)> {
        (0..self.triangle_count()).map(|number| match &self.form {
            Form::Listed(Lists { vertices, triangles, surfaces }) => {
                (triangles[number].map(|index| vertices[index as usize]), surfaces[number])
            }
            Form::Sampled(field, _) => field.face(number as u32),
        })
    }

    /// Whether any triangle has an area. If none has, nothing collides with the mesh.
    pub fn has_area(&self) -> bool {
        self.faces().any(|(corners, _)| Triangle::has_area(corners))
    }

    pub(super) fn lists(&self) -> &Lists {
        self.form.lists()
    }

    pub(super) fn field(&self) -> Option<&PlacedField> {
        match &self.form {
            Form::Listed(_) => None,
            Form::Sampled(field, _) => Some(field),
        }
    }

    pub(super) fn vertex_count(&self) -> usize {
        self.field().map_or_else(|| self.vertices().len(), PlacedField::vertex_count)
    }

    pub(crate) fn triangle_count(&self) -> usize {
        self.field().map_or_else(|| self.triangles().len(), PlacedField::triangle_count)
    }

    /// The game's own number for this mesh; 0 unless set.
    pub fn tag(&self) -> u64 {
        self.tag
    }
}

/// Refuses a factor that is too large or too near to 0.
pub(crate) fn check_scale(scale: Vec3) -> Result<Vec3> {
    let wrong = scale.iter().find(|factor| !(1.0e-6..=1.0e6).contains(&factor.abs()));
    wrong.map_or(Ok(scale), |&value| {
        let expected = "from 0.000001 to 1000000, or the negative of that".to_owned();
        Err(Error::InvalidValue { name: "scale", value, expected })
    })
}
