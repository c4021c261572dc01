//! `Batch`. Its calls are in `shots`, `aim`, `map` and `fit`.

use std::sync::Arc;

use pyo3::prelude::*;

use crate::error::Result;
use crate::threads::Threads;

/// Threads that share out independent strokes: one for each core, unless a number is given.
///
/// Results have the same bits for any number. Each call releases the interpreter's lock.
#[pyclass(module = "golfphys", frozen)]
pub struct Batch(Threads);

impl Batch {
    pub fn engine(&self) -> Result<Arc<golfphys::Batch>> {
        Ok(self.0.get()?)
    }

    /// With no batch, the caller's thread does the work.
    pub fn engine_of(batch: Option<&Self>) -> Result<Arc<golfphys::Batch>> {
        batch.map_or(Ok(Arc::default()), Self::engine)
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (threads = 0))]
    fn new(threads: usize) -> Result<Self> {
        Ok(Self(Threads::start(threads)?))
    }

    fn __getnewargs__(&self) -> (usize,) {
        (self.0.count,)
    }

    /// How many threads share the work.
    fn threads(&self) -> Result<usize> {
        Ok(self.engine()?.threads())
    }
}
