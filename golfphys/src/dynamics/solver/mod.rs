//! The one contact solver: rigid projected Gauss-Seidel on velocities, and then on positions.
//!
//! It moves an *island*: balls and props that may touch each other within one step. The step is
//! played in substeps, each of which has these stages.
//!
//! 1. Gather each ball's speculative contacts (`contacts`).
//! 2. Resolve the impacts and creases that are due, and end the substep at the next (`impacts`).
//! 3. Build constraints, warm-start them and solve for the velocities (`contacts`, `constraint`, `joints`).
//! 4. Solve for the displacements. Overlap is mended in those alone, so it adds no speed, and
//!    the height that it adds is paid for from the balls' motion.
//! 5. If driven parts pinch a ball, crush it and start the substep again (`crush`).
//! 6. Move the balls (`island`) and the props (`props`, `mirrored`).
//!
//! After the last substep the island may fall asleep (`sleep`).

mod constraint;
mod contacts;
mod crush;
mod impacts;
mod island;
mod joints;
mod mirrored;
mod props;
mod simultaneous;
mod sleep;

pub(crate) use island::{Island, Member, Workspace};
pub(super) use simultaneous::impact_on_several;
