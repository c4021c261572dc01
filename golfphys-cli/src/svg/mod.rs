//! Pictures of courses, and the charts that the commands draw.

mod backdrop;
mod course;
mod stroke_map;
mod trail;
mod view;

pub use course::CoursePicture;
pub use golfphys_report::axis::Axis;
pub use golfphys_report::chart::{Chart, Series, stack};
pub use stroke_map::MapPicture;
pub use trail::{MOST_TRAILS, Trail};
