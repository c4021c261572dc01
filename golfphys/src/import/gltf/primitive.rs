//! One primitive's triangles, with its morph targets and skin applied (glTF 2.0, section 3.7).

use super::accessor::{Component, Data, Elements};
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
    let accessor = primitive.attributes["POSITION"];
    let stored = item(&data.document.accessors, accessor, "accessor")?;
    if primitive.extensions.draco.is_some() && stored.buffer_view.is_none() {
        return Err(super::unsupported("KHR_draco_mesh_compression"));
    }
    let positions = data.elements::<3>(accessor)?;
    let mut triangles = read_triangles(data, primitive)?;
    let mut used = triangles.as_flattened().to_vec();
    used.sort_unstable();
    used.dedup();
    for corner in triangles.as_flattened_mut() {
        *corner = used.partition_point(|index| index < corner) as u32;
    }
    let mut vertices = gather(data, &positions, &used)?;
    let quantization = quantization(&positions, &vertices);
    data.spend(primitive.targets.len())?;
    for (target, &weight) in primitive.targets.iter().zip(weights).filter(|(_, w)| **w != 0.0) {
        let Some(&offsets) = target.get("POSITION") else { continue };
        let offsets = gather(data, &data.elements(offsets)?, &used)?;
        vertices.iter_mut().zip(offsets).for_each(|(vertex, offset)| *vertex += offset * weight);
    }
    Ok(match joints {
        None => Shape { vertices, triangles, quantization },
        Some(joints) => {
            let vertices = skin(data, primitive, joints, &used, &vertices)?;
            // The joints also carry the scale that turns quantized steps into metres.
            data.spend(joints.len())?;
            let quantization = quantization * joints.iter().map(stretch).fold(0.0, max);
            Shape { vertices, triangles, quantization }
        }
    })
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
    data: &Data,
    primitive: &Primitive,
    joints: &[Transform],
    used: &[u32],
    vertices: &[Vec3],
) -> Result<Vec<Vec3>> {
    let mut skinned = vec![ZERO; vertices.len()];
    for set in 0_usize.. {
        let accessor = |name| primitive.attributes.get(&format!("{name}_{set}"));
        let (indices, weights) = match (accessor("JOINTS"), accessor("WEIGHTS")) {
            (Some(&i), Some(&w)) => (data.elements::<4>(i)?, data.elements::<4>(w)?),
            (None, None) if set > 0 => break,
            _ => {
                return Err(Error::malformed(format!(
                    "a skin needs JOINTS_{set} and WEIGHTS_{set}"
                )));
            }
        };
        data.spend(2 * used.len())?;
        for ((sum, &vertex), &index) in skinned.iter_mut().zip(vertices).zip(used) {
            let pulls = indices.get(index as usize)?.into_iter().zip(weights.get(index as usize)?);
            for (joint, weight) in pulls.filter(|&(_, weight)| weight != 0.0) {
                *sum += apply(item(joints, joint as usize, "joint")?, vertex) * weight;
            }
        }
    }
    Ok(skinned)
}
