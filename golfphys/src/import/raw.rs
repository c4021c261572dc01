//! RAW height maps: a square of 16-bit levels, with no header to give the byte order.

use crate::base::error::{Error, Result, check_count};
use crate::limits::MAX_FIELD_SAMPLES;

/// A file is taken to be big-endian if it is this many times smoother so. Swapped bytes make terrain
/// about a hundred times rougher, and leave noise as it is.
const SMOOTHNESS_RATIO: u64 = 4;
/// A smaller square could be smoother by chance.
const SMALLEST_JUDGED_SIDE: usize = 8;
/// About as many rows as this are enough to judge by.
const JUDGED_ROWS: usize = 256;

/// The order of the two bytes of each level in a RAW height map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "scene", serde(rename_all = "kebab-case"))]
pub enum ByteOrder {
    /// `little`: the low byte first, which Unity calls Windows.
    Little,
    /// `big`: the high byte first, which Unity calls Mac.
    Big,
}

impl ByteOrder {
    fn level(self, bytes: [u8; 2]) -> u16 {
        match self {
            Self::Little => u16::from_le_bytes(bytes),
            Self::Big => u16::from_be_bytes(bytes),
        }
    }
}

/// The side of the square, and its levels. With no `order` the file must be little-endian.
pub(super) fn levels(bytes: &[u8], order: Option<ByteOrder>) -> Result<(usize, Vec<u16>)> {
    if bytes.starts_with(b"\x89PNG\r\n") {
        return Err(Error::malformed("it is a PNG, so its name must end in .png"));
    }
    let side = (bytes.len() / 2).isqrt();
    if side < 2 || 2 * side * side != bytes.len() {
        let cause = format!("its {} bytes are no square of 16-bit levels", bytes.len());
        return Err(Error::malformed(cause));
    }
    check_count("heights", side * side, MAX_FIELD_SAMPLES)?;
    let (pairs, _) = bytes.as_chunks();
    if order.is_none() && looks_big_endian(pairs, side) {
        return Err(Error::malformed(
            "its levels look big-endian; set byte_order to \"big\", or to \"little\" if they are not",
        ));
    }
    let order = order.unwrap_or(ByteOrder::Little);
    Ok((side, pairs.iter().map(|&pair| order.level(pair)).collect()))
}

fn looks_big_endian(pairs: &[[u8; 2]], side: usize) -> bool {
    // 8-bit levels that were padded to 16 bits are also smoother when swapped, being 256 times lower.
    let is_padded = [u8::MIN, u8::MAX].iter().any(|&pad| pairs.iter().all(|pair| pair[0] == pad));
    side >= SMALLEST_JUDGED_SIDE
        && !is_padded
        && roughness(pairs, side, ByteOrder::Little)
            > SMOOTHNESS_RATIO * roughness(pairs, side, ByteOrder::Big)
}

/// The sum of the absolute second differences along both axes, which is 0 on any plane.
fn roughness(pairs: &[[u8; 2]], side: usize, order: ByteOrder) -> u64 {
    let level = |index: usize| i64::from(order.level(pairs[index]));
    let bend =
        |at: usize, step: usize| (level(at - step) + level(at + step)).abs_diff(2 * level(at));
    let rows = (1..side - 1).step_by(side.div_ceil(JUDGED_ROWS));
    let inner = rows.flat_map(|row| row * side + 1..(row + 1) * side - 1);
    inner.map(|at| bend(at, 1) + bend(at, side)).sum()
}
