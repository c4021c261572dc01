//! Many whole shots on a course, into a plain array.

use golfphys::{BallId, Batch, Finish, Prediction};

use crate::physics::stroke::gp_stroke;
use crate::planning::batch::{gp_batch, on_batch};
use crate::planning::dispersion::gp_finish;
use crate::planning::predict::{gp_prediction_settings, gp_shot_summary};
use crate::plumbing::frame::gp_vec3;
use crate::plumbing::pointers::{OutArray, each, each_settings, settings_or_defaults};
use crate::plumbing::status::{Failure, GP_ERROR_MALFORMED, gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::handle::{gp_world, reading};

/// The strokes that a thread takes at a time. They share one copy of the world if they are placed.
const STROKES_IN_A_SHARE: usize = 8;

/// How one stroke of `gp_batch_play` came out.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_played_shot {
    /// `GP_OK`, or why this stroke was not played. The numbers are then 0.
    pub status: gp_status,
    /// Padding.
    pub reserved: u32,
    /// In a golfer's figures.
    pub summary: gp_shot_summary,
    /// Where it ends, and whether it is holed or lost.
    pub finish: gp_finish,
}

/// Plays each stroke ahead on the course, and lists the results as plain structs, with no handle or
/// path for any. `positions` is empty, or has the place from which each is played. `settings` may be
/// null. Asked only for the count, it plays nothing.
///
/// A stroke whose numbers are refused does not stop the others: its shot gets the status, and the
/// call fails as the first such stroke did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_play(
    batch: *const gp_batch,
    world: *const gp_world,
    id: gp_ball_id,
    strokes: *const gp_stroke,
    stroke_count: usize,
    positions: *const gp_vec3,
    position_count: usize,
    settings: *const gp_prediction_settings,
    shots: *mut gp_played_shot,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let out = OutArray::sized(shots, capacity, size, "shots")?;
            let (id, mut settings) =
                (BallId::from_bits(id), settings_or_defaults(settings)?.to_engine(frame));
            settings.record_path = false;
            world.ball(id)?;
            if position_count != 0 && position_count != stroke_count {
                let message = format_args!(
                    "position_count is {position_count}, but must be 0 or {stroke_count}"
                );
                return Err(Failure::new(GP_ERROR_MALFORMED, message));
            }
            if !out.has_room(count, stroke_count)? {
                return Ok(());
            }
            let strokes = each_settings(strokes, stroke_count, "strokes", |s| s.to_engine(frame))?;
            let starts =
                each(positions, position_count, "positions", |at| Ok(frame.vector_in(at)))?;
            // A prediction holds its events, so only one share of them is kept at a time.
            let play_share = |share: usize| {
                let first = share * STROKES_IN_A_SHARE;
                let (alone, strokes) = (Batch::default(), &strokes[first..]);
                let strokes = &strokes[..strokes.len().min(STROKES_IN_A_SHARE)];
                let predictions = if starts.is_empty() {
                    alone.predict(world, id, strokes, &settings)
                } else {
                    let placed = starts[first..].iter().copied().zip(strokes.iter().copied());
                    alone.predict_from(world, id, &Vec::from_iter(placed), &settings)
                };
                let convert = |(found, &stroke): (golfphys::Result<Prediction>, _)| {
                    found.map(|found| gp_played_shot {
                        summary: gp_shot_summary::new(&found.summary, found.finished, frame),
                        finish: gp_finish::new(&Finish::of(stroke, &found), frame),
                        ..gp_played_shot::default()
                    })
                };
                Vec::from_iter(predictions.into_iter().zip(strokes).map(convert))
            };
            let shares = 0..stroke_count.div_ceil(STROKES_IN_A_SHARE);
            let results = on_batch(batch, |batch| batch.map(shares, play_share)).concat();
            out.fill_results(results, |result| {
                result.unwrap_or_else(|status| gp_played_shot { status, ..Default::default() })
            })
        })
    }
}
