//! Terrain as game engines hold it: heights on a grid. A triangle is worked out when it is needed.

mod cells;
mod field;
mod levels;
mod placed;
mod terrain;
mod to_mesh;

pub use field::HeightField;
pub(super) use placed::PlacedField;
pub(super) use terrain::Terrain;
