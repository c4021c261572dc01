//! How a scene writes a field where that differs from its Rust type.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::math::Vec3;

/// A vector as `[x, y, z]`, for `#[serde(with)]`.
pub(crate) mod vector {
    use super::*;

    pub fn serialize<S: Serializer>(vector: &Vec3, to: S) -> Result<S::Ok, S::Error> {
        [vector.x, vector.y, vector.z].serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec3, D::Error> {
        <[f64; 3]>::deserialize(from).map(Vec3::from)
    }
}

/// A mask of collision groups as a list of their numbers, for `#[serde(with)]`.
pub(crate) mod groups {
    use super::*;

    pub fn serialize<S: Serializer>(mask: &u32, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq((0..u32::BITS).filter(|group| mask >> group & 1 == 1))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
        Ok(Vec::<u8>::deserialize(from)?.into_iter().fold(0, |mask, group| mask | 1 << group))
    }
}
