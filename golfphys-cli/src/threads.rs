//! `--threads`.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use golfphys::Batch;
use golfphys::limits::MAX_THREADS;

use crate::error::Result;

/// A thread for each core, or `cap` if that is fewer.
pub fn batch(cap: Option<NonZeroUsize>) -> Result<Batch> {
    let cores = available_parallelism().unwrap_or(NonZeroUsize::MIN);
    Ok(Batch::new(cap.map_or(cores, |cap| cap.min(cores)).get().min(MAX_THREADS))?)
}
