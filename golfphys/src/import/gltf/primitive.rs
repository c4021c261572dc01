//! One primitive's triangles, with its morph targets and skin applied (glTF 2.0, section 3.7).

use std::collections::BTreeMap;

use super::accessor::{Component, Data, Elements, Unpacked};
use super::nodes::Transform;
use super::schema::{Primitive, item};
use crate::base::error::{Error, Result};
use crate::base::math::{Vec3, ZERO, max};

const TRIANGLES: usize = 4;
const STRIP: usize = 5;
const FAN: usize = 6;
/// Integer positions that reach this far were quantized. Smaller ones may be an exact grid.
const QUANTIZED_STEPS: f64 = 1_024.0;

pub struct Shape {
    /// Only those that the triangles use: primitives often share one long array.
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    /// Half a step of quantized positions, or zero.
    pub quantization: f64,
}

/// The vertex attributes of a primitive, from its accessors or decompressed.
struct VertexAttributes<'a, 'document> {
    data: &'a Data<'document>,
    primitive: &'a Primitive,
    unpacked: BTreeMap<String, Vec<u8>>,
}

impl VertexAttributes<'_, '_> {
    fn has(&self, name: &str) -> bool {
        self.primitive.attributes.contains_key(name)
    }

    fn get<const N: usize>(&self, name: &str) -> Result<Elements<'_, N>> {
        let missing = || Error::malformed(format!("the attribute {name} is missing"));
        let accessor = *self.primitive.attributes.get(name).ok_or_else(missing)?;
        match self.unpacked.get(name) {
            Some(bytes) => self.data.unpacked(accessor, bytes),
            None => self.data.elements(accessor),
        }
    }
}

pub fn apply(transform: &Transform, point: Vec3) -> Vec3 {
    (transform * point.push(1.0)).xyz()
}

/// The most by which a transform multiplies an error in the coordinates.
pub fn stretch(transform: &Transform) -> f64 {
    let [x, y, z] = [0, 1, 2].map(|axis| transform.column(axis).xyz().abs());
    (x + y + z).amax()
}

/// Known without reading any buffer. Points, lines and primitives without positions have none.
pub fn triangle_count(data: &Data, primitive: &Primitive) -> Result<usize> {
    let Some(&positions) = primitive.attributes.get("POSITION") else { return Ok(0) };
    let corners = data.count(primitive.indices.unwrap_or(positions))?;
    match primitive.mode.unwrap_or(TRIANGLES) {
        ..TRIANGLES => Ok(0),
        TRIANGLES if corners % 3 == 0 => Ok(corners / 3),
        TRIANGLES => Err(Error::malformed(format!("{corners} corners are not whole triangles"))),
        STRIP | FAN => Ok(corners.saturating_sub(2)),
        mode => Err(Error::malformed(format!("{mode} is not a primitive mode"))),
    }
}

/// Reads a primitive that has triangles. With `joints`, the result is in world space.
pub fn read(
    data: &Data,
    primitive: &Primitive,
    weights: &[f64],
    joints: Option<&[Transform]>,
) -> Result<Shape> {
    let Unpacked { mut triangles, attributes: unpacked, quantization: rounded_by } =
        unpack(data, primitive)?;
    let attributes = VertexAttributes { data, primitive, unpacked };
    let positions = attributes.get::<3>("POSITION")?;
    let mut used = triangles.as_flattened().to_vec();
    used.sort_unstable();
    used.dedup();
    for corner in triangles.as_flattened_mut() {
        *corner = used.partition_point(|index| index < corner) as u32;
    }
    let mut vertices = gather(data, &positions, &used)?;
    let quantization = max(rounded_by, quantization(&positions, &vertices));
    data.spend(primitive.targets.len())?;
    for (target, &weight) in primitive.targets.iter().zip(weights).filter(|(_, w)| **w != 0.0) {
        let Some(&offsets) = target.get("POSITION") else { continue };
        let offsets = gather(data, &data.elements(offsets)?, &used)?;
        vertices.iter_mut().zip(offsets).for_each(|(vertex, offset)| *vertex += offset * weight);
    }
    Ok(match joints {
        None => Shape { vertices, triangles, quantization },
        Some(joints) => {
            let vertices = skin(&attributes, joints, &used, &vertices)?;
            // The joints also carry the scale that turns quantized steps into metres.
            data.spend(joints.len())?;
            let quantization = quantization * joints.iter().map(stretch).fold(0.0, max);
            Shape { vertices, triangles, quantization }
        }
    })
}

fn unpack(data: &Data, primitive: &Primitive) -> Result<Unpacked> {
    let positions = item(&data.document.accessors, primitive.attributes["POSITION"], "accessor")?;
    // A file may hold an uncompressed copy beside the compressed one.
    match primitive.extensions.draco.as_ref().filter(|_| positions.buffer_view.is_none()) {
        #[cfg(feature = "draco")]
        Some(packed) => {
            super::draco::decode(data, primitive, packed, triangle_count(data, primitive)?)
        }
        #[cfg(not(feature = "draco"))]
        Some(_) => Err(super::unsupported("KHR_draco_mesh_compression")),
        None => {
            let triangles = read_triangles(data, primitive)?;
            Ok(Unpacked { triangles, attributes: BTreeMap::new(), quantization: 0.0 })
        }
    }
}

fn read_triangles(data: &Data, primitive: &Primitive) -> Result<Vec<[u32; 3]>> {
    let indices = primitive.indices.map(|accessor| data.elements::<1>(accessor)).transpose()?;
    if indices.as_ref().is_some_and(|it| !it.component.is_unsigned() || it.full_scale.is_some()) {
        return Err(Error::malformed("indices must be unsigned integers"));
    }
    let corner = |place: usize| match &indices {
        Some(indices) => indices.get(place).map(|[index]| index as u32),
        None => Ok(place as u32),
    };
    let triangle = |i: usize| {
        let [a, b, c] = match primitive.mode {
            Some(STRIP) => [i, i + 1 + i % 2, i + 2 - i % 2],
            Some(FAN) => [i + 1, i + 2, 0],
            _ => [3 * i, 3 * i + 1, 3 * i + 2],
        };
        Ok([corner(a)?, corner(b)?, corner(c)?])
    };
    (0..triangle_count(data, primitive)?).map(triangle).collect()
}

fn gather(data: &Data, vectors: &Elements<3>, used: &[u32]) -> Result<Vec<Vec3>> {
    data.spend(used.len())?;
    used.iter().map(|&index| vectors.get(index as usize).map(Vec3::from)).collect()
}

fn quantization(positions: &Elements<3>, vertices: &[Vec3]) -> f64 {
    let step = 1.0 / positions.full_scale.unwrap_or(1.0);
    let largest = vertices.iter().map(Vec3::amax).fold(0.0, max);
    let quantized = positions.component != Component::F32 && largest >= QUANTIZED_STEPS * step;
    if quantized { step / 2.0 } else { 0.0 }
}

fn skin(
    attributes: &VertexAttributes,
    joints: &[Transform],
    used: &[u32],
    vertices: &[Vec3],
) -> Result<Vec<Vec3>> {
    let mut skinned = vec![ZERO; vertices.len()];
    for set in 0_usize.. {
        let names = [format!("JOINTS_{set}"), format!("WEIGHTS_{set}")];
        let (indices, weights) = match names.each_ref().map(|name| attributes.has(name)) {
            [true, true] => (attributes.get::<4>(&names[0])?, attributes.get::<4>(&names[1])?),
            [false, false] if set > 0 => break,
            _ => {
                return Err(Error::malformed(format!(
                    "a skin needs JOINTS_{set} and WEIGHTS_{set}"
                )));
            }
        };
        attributes.data.spend(2 * used.len())?;
        for ((sum, &vertex), &index) in skinned.iter_mut().zip(vertices).zip(used) {
            let pulls = indices.get(index as usize)?.into_iter().zip(weights.get(index as usize)?);
            for (joint, weight) in pulls.filter(|&(_, weight)| weight != 0.0) {
                *sum += apply(item(joints, joint as usize, "joint")?, vertex) * weight;
            }
        }
    }
    Ok(skinned)
}
