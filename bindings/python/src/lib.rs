//! The module `golfphys._native`. `python/golfphys/_native.pyi` gives its types.
//!
//! Arguments are a scene's tables, so they have a scene's keys, checks and messages. Results are the
//! dataclasses of `golfphys.results`.

#![forbid(unsafe_code)]

mod aim;
mod arguments;
mod arrays;
mod batch;
mod columns;
mod error;
mod fit;
mod integrators;
mod limits;
mod map;
mod player;
mod records;
mod shot_table;
mod shots;
mod source;
mod strokes;
mod threads;
mod world;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("PHYSICS_VERSION", golfphys::PHYSICS_VERSION)?;
    let clubs = golfphys::Club::ALL.iter().map(|club| club.name());
    module.add("CLUBS", pyo3::types::PyTuple::new(py, clubs)?)?;
    module.add("Error", py.get_type::<error::Error>())?;
    module.add("TableWarning", py.get_type::<error::TableWarning>())?;
    module.add_class::<aim::AimSearch>()?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<integrators::IntegratorReport>()?;
    module.add_class::<map::MapSolver>()?;
    module.add_class::<map::StrokeMap>()?;
    module.add_class::<player::Player>()?;
    module.add_class::<shot_table::ShotTable>()?;
    module.add_class::<world::World>()?;
    module.add_function(wrap_pyfunction!(integrators::benchmark_integrators, module)?)
}
