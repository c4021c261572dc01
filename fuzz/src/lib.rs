//! What the fuzz targets share. `fuzz/run` runs them.

mod c_calls;
mod checks;
mod dice;
mod files;
mod mutator;
mod tables;

pub use c_calls::{plan_from_c, play_from_c};
pub use checks::{assert_finite, play, use_mesh};
pub use dice::Dice;
pub use files::{SCENES, read_file};
pub use mutator::mutate_text;
pub use tables::use_table;
