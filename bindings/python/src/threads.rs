//! The engine's threads, in a process that may be forked.

use std::mem::{forget, replace, take};
use std::process;
use std::sync::{Arc, Mutex, PoisonError};

use golfphys::Batch;

/// A child of `fork`, as `multiprocessing` makes, inherits the pool and none of its threads. To use
/// or to drop it there would wait for ever, so the child leaks it and starts its own.
pub struct Threads {
    /// As it was asked for, where 0 is one for each core.
    pub count: usize,
    /// With the process that started it. Only a thread that has the interpreter's lock holds this one.
    pool: Mutex<(u32, Arc<Batch>)>,
}

impl Threads {
    pub fn start(count: usize) -> golfphys::Result<Self> {
        Ok(Self { count, pool: Mutex::new((process::id(), Arc::new(Batch::new(count)?))) })
    }

    pub fn get(&self) -> golfphys::Result<Arc<Batch>> {
        let mut pool = self.pool.lock().unwrap_or_else(PoisonError::into_inner);
        if pool.0 != process::id() {
            forget(replace(&mut *pool, (process::id(), Arc::new(Batch::new(self.count)?))));
        }
        Ok(pool.1.clone())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        let (owner, batch) = self.pool.get_mut().unwrap_or_else(PoisonError::into_inner);
        if *owner != process::id() {
            forget(take(batch));
        }
    }
}
