//! `--threads`.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::{Failure, Result};

/// A thread for each core, or `cap` if that is fewer. This thread is one of them.
pub fn pool(cap: Option<NonZeroUsize>) -> Result<ThreadPool> {
    let cores = available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = cap.map_or(cores, |cap| cap.min(cores)).get();
    let pool = ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build();
    pool.map_err(|error| Failure::Input(format!("cannot start threads: {error}; try --threads 1")))
}
