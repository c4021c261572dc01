//! Buffer views that are compressed by EXT_meshopt_compression or KHR_meshopt_compression.

use optimesh::{indexcodec, vertexcodec, vertexfilter};

use super::schema::Meshopt;
use crate::base::error::{Error, Result};

/// The `count` elements of `byte_stride` bytes that `packed` stands for.
pub fn decode(view: &Meshopt, packed: &[u8]) -> Result<Vec<u8>> {
    let Meshopt { byte_stride: stride, count, .. } = *view;
    let filter = view.filter.as_deref().unwrap_or("NONE");
    let broken = || Error::malformed("its meshopt data is broken");
    let unfit = || {
        let mode = &view.mode;
        Error::malformed(format!(
            "meshopt has no mode {mode:?} with the filter {filter:?} for {count} elements of \
             {stride} bytes"
        ))
    };
    let decode_indices = match (view.mode.as_str(), filter, stride) {
        ("TRIANGLES", "NONE", 2 | 4) if count.is_multiple_of(3) => indexcodec::decode_index_buffer,
        ("INDICES", "NONE", 2 | 4) => indexcodec::decode_index_sequence::<u32>,
        ("ATTRIBUTES", _, 4..=256) if stride.is_multiple_of(4) => {
            let mut bytes = vec![0; count * stride];
            vertexcodec::decode_vertex_buffer(&mut bytes, count, stride, packed)
                .map_err(|_| broken())?;
            return unfilter(bytes, filter, stride).ok_or_else(unfit);
        }
        _ => return Err(unfit()),
    };
    let mut indices = vec![0_u32; count];
    decode_indices(&mut indices, packed).map_err(|_| broken())?;
    Ok(indices.iter().flat_map(|index| index.to_le_bytes().into_iter().take(stride)).collect())
}

/// The filters for normals and colours are left out, since those give no shape.
fn unfilter(bytes: Vec<u8>, filter: &str, stride: usize) -> Option<Vec<u8>> {
    match (filter, stride) {
        ("NONE", _) => Some(bytes),
        ("EXPONENTIAL", _) => {
            let mut words =
                Vec::from_iter(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes));
            vertexfilter::decode_filter_exp(&mut words);
            Some(words.into_iter().flat_map(u32::to_le_bytes).collect())
        }
        ("QUATERNION", 8) => {
            let mut parts =
                Vec::from_iter(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes));
            vertexfilter::decode_filter_quat(&mut parts);
            Some(parts.into_iter().flat_map(i16::to_le_bytes).collect())
        }
        _ => None,
    }
}
