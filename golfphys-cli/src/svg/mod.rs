//! Pictures: a canvas that keeps users' text as text, with charts and courses on it.

mod axis;
mod backdrop;
mod canvas;
mod chart;
mod course;
mod stroke_map;
mod trail;
mod view;

pub use axis::Axis;
pub use chart::{Chart, Series, stack};
pub use course::CoursePicture;
pub use stroke_map::MapPicture;
pub use trail::{MOST_TRAILS, Trail};

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const PALETTE: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"];

/// The colour of the line numbered `index`, from 0.
pub fn colour(index: usize) -> &'static str {
    PALETTE[index % PALETTE.len()]
}
