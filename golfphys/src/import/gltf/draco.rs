//! Primitives that are compressed by KHR_draco_mesh_compression.

use draco_core::decode_limits::DecodeLimits;
use draco_core::{DecoderBuffer, Mesh, MeshDecoder};

use super::accessor::{Data, Unpacked};
use super::schema::{Draco, Primitive};
use crate::base::error::{Error, Result};
use crate::base::math::{Vec3, max};
use crate::limits::MAX_FILE_BYTES;

/// Decodes the `faces` triangles, and the attributes that give shape.
pub fn decode(
    data: &Data,
    primitive: &Primitive,
    packed: &Draco,
    faces: usize,
) -> Result<Unpacked> {
    // The accessors declare the size, which has been checked against the limits.
    let points = data.count(primitive.attributes["POSITION"])?.max(3 * faces);
    data.spend(points)?;
    let limits = DecodeLimits::default()
        .with_max_faces(faces as u64)
        .with_max_points(points as u64)
        .with_max_decoded_bytes(MAX_FILE_BYTES as u64);
    let bytes = data.view_bytes(packed.buffer_view)?;
    data.spend(bytes.len())?;
    let mut mesh = Mesh::new();
    MeshDecoder::new()
        .decode(&mut DecoderBuffer::new(bytes).with_limits(limits), &mut mesh)
        .map_err(|error| Error::malformed(format!("its Draco data is broken: {error}")))?;

    let triangles = mesh.faces().iter().map(|face| face.map(|corner| corner.0)).collect();
    let mut unpacked = Unpacked { triangles, attributes: Default::default(), quantization: 0.0 };
    for (name, &id) in &packed.attributes {
        let components = match name.split('_').next() {
            Some("POSITION") => 3,
            Some("JOINTS" | "WEIGHTS") => 4,
            _ => continue,
        };
        data.spend(mesh.num_points())?;
        let attribute = u32::try_from(id).ok().and_then(|id| mesh.attribute_by_unique_id(id));
        let values = attribute
            .filter(|attribute| usize::from(attribute.num_components()) == components)
            .ok_or_else(|| Error::malformed(format!("its Draco data has no {name}")))?
            .read_f32s(mesh.num_points(), components);
        if name == "POSITION" {
            unpacked.quantization = half_step(&values);
        }
        let bytes = values.into_iter().flat_map(f32::to_le_bytes).collect();
        unpacked.attributes.insert(name.clone(), bytes);
    }
    if !unpacked.attributes.contains_key("POSITION") {
        return Err(Error::malformed("its Draco data has no POSITION"));
    }
    Ok(unpacked)
}

/// Half a step of the grid that the positions were rounded to, or 0 if they show none.
///
/// Draco divides the longest side of the bounding box into 2ⁿ − 1 steps, and the decoder does not
/// report n. A shape that fits two grids in a row, such as a cube, lost nothing to either.
fn half_step(coordinates: &[f32]) -> f64 {
    let points =
        || coordinates.as_chunks().0.iter().map(|it: &[f32; 3]| Vec3::from(it.map(f64::from)));
    let Some(first) = points().next() else { return 0.0 };
    let (low, high) =
        points().fold((first, first), |(low, high), it| (low.inf(&it), high.sup(&it)));
    let side = (high - low).amax();
    // The decoder's product and sum are each rounded to `f32`, and so are the box's corners.
    let noise = 2.0 * f64::from(f32::EPSILON) * (side + max(low.amax(), high.amax()));
    let step = |bits: u32| side / f64::from((1_u32 << bits) - 1);
    let fits = |bits: u32| {
        let step = step(bits);
        let is_on_grid = |offset: &f64| (offset - libm::round(offset / step) * step).abs() <= noise;
        points().all(|point| (point - low).iter().all(is_on_grid))
    };
    // Exporters offer 8 bits and more. A step near the noise would fit any position.
    let mut candidates = (8..f32::MANTISSA_DIGITS).take_while(|&bits| step(bits) > 8.0 * noise);
    match candidates.find(|&bits| fits(bits)) {
        Some(bits) if !fits(bits + 1) => step(bits) / 2.0,
        _ => 0.0,
    }
}
