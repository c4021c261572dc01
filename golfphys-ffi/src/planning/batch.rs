//! Many independent strokes at once, on several threads.

use golfphys::limits::MAX_TRIALS;
use golfphys::{BallId, Batch};

use crate::physics::stroke::gp_stroke;
use crate::planning::predict::{gp_prediction, gp_prediction_settings};
use crate::plumbing::frame::gp_vec3;
use crate::plumbing::guard::{destroy, guard};
use crate::plumbing::pointers::{
    Out, OutArray, each, each_settings, into_handle, optional_handle, settings_or_defaults,
};
use crate::plumbing::status::{check_count, gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::handle::{gp_world, reading};

/// Threads that share out independent strokes. Results have the same bits for any number of them.
/// Wherever a function takes a batch, null means the caller's thread alone.
pub struct gp_batch(Batch);

/// Runs `job` on the caller's batch, or on one without threads.
pub(crate) unsafe fn on_batch<T>(batch: *const gp_batch, job: impl FnOnce(&Batch) -> T) -> T {
    match unsafe { optional_handle(batch) } {
        Some(batch) => job(&batch.0),
        None => job(&Batch::default()),
    }
}

/// Starts this many threads; 0 means one for each core. Asked for one, it starts none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_create(
    threads: u32,
    batch: *mut *mut gp_batch,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || Out::new(batch, "batch")?.create(gp_batch(Batch::new(threads as usize)?)))
    }
}

/// Frees a batch, and waits for its threads to end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_destroy(batch: *mut gp_batch) {
    unsafe { destroy(batch) }
}

/// How many threads share the work.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_get_threads(batch: *const gp_batch) -> u32 {
    unsafe { on_batch(batch, Batch::threads) as u32 }
}

/// `gp_world_predict` for each of `count` strokes. If `positions` is not null, the ball is first
/// placed at the stroke's own. `settings` may be null; for many strokes, turn `record_path` off.
///
/// A stroke whose numbers are refused does not stop the others: its prediction is null, and the call
/// fails as the first such stroke did. So start with all of them null, and destroy each one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_predict(
    batch: *const gp_batch,
    world: *const gp_world,
    id: gp_ball_id,
    strokes: *const gp_stroke,
    positions: *const gp_vec3,
    count: usize,
    settings: *const gp_prediction_settings,
    predictions: *mut *mut gp_prediction,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, &frame| {
            check_count("count", count, MAX_TRIALS)?;
            let out = OutArray::new(predictions, count, "predictions")?;
            let (id, settings) =
                (BallId::from_bits(id), settings_or_defaults(settings)?.to_engine(&frame));
            world.ball(id)?;
            let strokes = each_settings(strokes, count, "strokes", |s| s.to_engine(&frame))?;
            let results = if positions.is_null() {
                on_batch(batch, |batch| batch.predict(world, id, &strokes, &settings))
            } else {
                let starts = each(positions, count, "positions", |at| Ok(frame.vector_in(at)))?;
                let strokes = Vec::from_iter(starts.into_iter().zip(strokes));
                on_batch(batch, |batch| batch.predict_from(world, id, &strokes, &settings))
            };
            out.fill_results(results, |result| match result {
                Ok(prediction) => into_handle(gp_prediction { prediction, frame }),
                Err(_) => std::ptr::null_mut(),
            })
        })
    }
}
