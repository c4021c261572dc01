//! Threads that have ended by the time their owner is dropped, so that a host may unload the library.

use std::thread::{Builder, JoinHandle, available_parallelism};

#[derive(Debug)]
pub(super) struct Pool {
    /// Dropped first, which tells the threads to end.
    pub threads: rayon::ThreadPool,
    _ending: Joined,
}

#[derive(Debug, Default)]
struct Joined(Vec<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        // A job's panic has already reached its caller.
        self.0.drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl Pool {
    /// `None` for one thread, or where the system has none to give.
    pub fn start(threads: usize) -> Option<Self> {
        let threads =
            if threads == 0 { available_parallelism().map_or(1, usize::from) } else { threads };
        if threads == 1 {
            return None;
        }
        let mut started = Joined::default();
        let builder =
            rayon::ThreadPoolBuilder::new().num_threads(threads).spawn_handler(|thread| {
                let name = format!("golfphys-{}", thread.index());
                started.0.push(Builder::new().name(name).spawn(|| thread.run())?);
                Ok(())
            });
        Some(Self { threads: builder.build().ok()?, _ending: started })
    }
}
