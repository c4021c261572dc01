//! The keys of a box, a sphere, a capsule, a cylinder or a convex hull.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use crate::{Mesh, Result, Shape, Surface};

pub(super) const SOLIDS: &[&str] = &["shape", "half_extents", "radius", "half_length", "points"];

#[derive(Deserialize, JsonSchema)]
pub(super) struct SolidKeys {
    shape: Option<SolidShape>,
    /// Of a box, in m.
    half_extents: Option<[f64; 3]>,
    /// Of a sphere, a capsule or a cylinder, in m.
    radius: Option<f64>,
    /// Of a capsule without its caps, or of a cylinder, along Y, in m.
    half_length: Option<f64>,
    /// Those that a hull is wrapped round, in m.
    points: Option<Vec<[f64; 3]>>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum SolidShape {
    Box,
    Sphere,
    Capsule,
    Cylinder,
    Hull,
}

impl SolidKeys {
    /// As triangles.
    pub fn mesh(&self, at: &Cursor, surface: Surface) -> Result<Mesh> {
        let (shape, half_extents, radius, half_length) = self.dimensions(at)?;
        at.blame(match shape {
            SolidShape::Box => Mesh::cuboid(half_extents, surface),
            SolidShape::Sphere => Mesh::sphere(radius, surface),
            SolidShape::Capsule => Mesh::capsule(radius, half_length, surface),
            SolidShape::Cylinder => Mesh::cylinder(radius, half_length, surface),
            SolidShape::Hull => Mesh::convex_hull(self.points.iter().flatten().copied(), surface),
        })
    }

    /// Exactly, where the engine has such a solid.
    pub fn shape(&self, at: &Cursor, surface: Surface) -> Result<Shape> {
        let (shape, half_extents, radius, half_length) = self.dimensions(at)?;
        at.blame(match shape {
            SolidShape::Box => Shape::cuboid(half_extents, surface),
            SolidShape::Sphere => Shape::sphere(radius, surface),
            SolidShape::Capsule => Shape::capsule(radius, half_length, surface),
            SolidShape::Cylinder | SolidShape::Hull => Shape::mesh(&self.mesh(at, surface)?),
        })
    }

    /// Sees that the table has its shape's keys and no others. What the shape lacks is given as 0.
    fn dimensions(&self, at: &Cursor) -> Result<(SolidShape, [f64; 3], f64, f64)> {
        let shape = at.require("shape", self.shape)?;
        let (name, needed): (_, &[_]) = match shape {
            SolidShape::Box => ("a box", &["half_extents"]),
            SolidShape::Sphere => ("a sphere", &["radius"]),
            SolidShape::Capsule => ("a capsule", &["radius", "half_length"]),
            SolidShape::Cylinder => ("a cylinder", &["radius", "half_length"]),
            SolidShape::Hull => ("a hull", &["points"]),
        };
        let others = SOLIDS[1..].iter().filter(|key| !needed.contains(key));
        at.forbid(&Vec::from_iter(others.copied()), name)?;
        needed.iter().try_for_each(|key| at.require(key, at.get(key)).map(drop))?;
        let [radius, half_length] = [self.radius, self.half_length].map(Option::unwrap_or_default);
        Ok((shape, self.half_extents.unwrap_or_default(), radius, half_length))
    }
}
