//! `MapSolver` and `StrokeMap`.

use std::sync::Arc;

use golfphys::{BallId, Club, CupId, MapCell, MapSettings, MapTask, MapTaskResult, Surface, Vec3};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyTuple};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::arguments::{Keys, Keywords, deep_copy, read_fields};
use crate::batch::Batch;
use crate::columns::{Block, row};
use crate::error::{Result, refusal};
use crate::records::Record;
use crate::world::{Value, World};

row!(MapCell as "MapCells" |it| {
    position: Vec3 = it.position,
    surface: Option<Surface> = it.surface,
    expected_strokes: Option<f64> = it.expected_strokes,
    club: Option<Club> = it.swing.map(|swing| swing.club),
    power: Option<f64> = it.swing.map(|swing| swing.power),
    direction_deg: Option<f64> = it.swing.map(|swing| swing.direction_deg),
    target: Option<Vec3> = it.target,
});

/// A solver's input, and the results of its rounds. A pickle holds these, and plays no stroke again.
#[derive(Clone)]
struct History {
    world: World,
    ball: u64,
    cup: u64,
    keys: Arc<Py<PyAny>>,
    /// The encoded results of each.
    rounds: Vec<Arc<[u8]>>,
}

impl History {
    /// For `__reduce__` of the class `T`.
    fn reduce<'py, T: pyo3::PyTypeInfo>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let rounds = Vec::from_iter(self.rounds.iter().map(|round| &round[..]));
        let state = (self.world.clone(), self.ball, self.cup, &*self.keys, rounds);
        (py.get_type::<T>().getattr("_unpickle")?, state).into_pyobject(py)
    }
}

fn encode(value: &impl Serialize) -> Result<Vec<u8>> {
    postcard::to_stdvec(value).map_err(refusal)
}

fn decode<T: DeserializeOwned>(bytes: &[u8], what: &str) -> Result<T> {
    postcard::from_bytes(bytes).map_err(|_| refusal(format!("the bytes are not {what} of a map")))
}

/// Makes a map of strokes a round at a time, on this machine or on several. It pickles.
///
/// The map is the same however the work is shared.
#[pyclass(module = "golfphys")]
pub struct MapSolver {
    inner: golfphys::MapSolver,
    history: History,
}

impl MapSolver {
    fn end_round(&mut self, results: Vec<MapTaskResult>) -> Result<()> {
        let encoded = encode(&results)?;
        self.inner.accept(results)?;
        self.history.rounds.push(encoded.into());
        Ok(())
    }
}

#[pymethods]
impl MapSolver {
    #[new]
    #[pyo3(signature = (world, ball, cup, *, batch = None, **keys))]
    fn new<'py>(
        world: &Bound<'py, World>,
        ball: u64,
        cup: u64,
        batch: Option<&Batch>,
        keys: Option<&Keywords<'py>>,
    ) -> Result<Self> {
        let (py, batch) = (world.py(), Batch::engine_of(batch)?);
        let (mut rest, mut settings) = (Keys::new(py, keys)?, MapSettings::default());
        (settings.player, settings.scatter) = rest.errors()?;
        read_fields!(rest => settings: clubs, cell_size, max_cells, bounds, samples);
        rest.finish()?;
        let keys = Arc::new(deep_copy(keys.unwrap_or(&PyDict::new(py)))?.unbind());
        let world = world.try_borrow().map_err(PyErr::from)?.clone();
        let (ball_id, cup_id) = (BallId::from_bits(ball), CupId::from_bits(cup));
        let inner = py.detach(|| {
            golfphys::MapSolver::new(&batch, &world.inner, ball_id, cup_id, &settings)
        })?;
        Ok(Self { inner, history: History { world, ball, cup, keys, rounds: Vec::new() } })
    }

    /// Plans the next round of up to 512 cells.
    #[pyo3(signature = (*, batch = None))]
    fn run(&mut self, py: Python, batch: Option<&Batch>) -> Result<()> {
        let batch = Batch::engine_of(batch)?;
        py.detach(|| {
            let Some(task) = self.inner.tasks(1)?.pop() else { return Ok(()) };
            self.end_round(vec![self.inner.run_task(&batch, &task)?])
        })
    }

    /// The share of the work that is done, from 0 to 1.
    fn progress(&self) -> f64 {
        self.inner.progress()
    }

    /// Whether no round is left.
    fn is_finished(&self) -> bool {
        self.inner.is_finished()
    }

    /// The map, once the solver has finished.
    fn map(&self) -> Result<StrokeMap> {
        Ok(StrokeMap { inner: self.inner.map()?, history: self.history.clone() })
    }

    /// Splits the next round into at most `count` tasks, for `run_task` of this solver or of a copy.
    fn tasks(&self, count: usize) -> Result<Vec<Vec<u8>>> {
        self.inner.tasks(count)?.iter().map(encode).collect()
    }

    /// Does a task, and gives its result. It changes nothing, so several threads may call it at once.
    #[pyo3(signature = (task, *, batch = None))]
    fn run_task(&self, py: Python, task: &[u8], batch: Option<&Batch>) -> Result<Vec<u8>> {
        let batch = Batch::engine_of(batch)?;
        py.detach(|| encode(&self.inner.run_task(&batch, &decode::<MapTask>(task, "a task")?)?))
    }

    /// Ends the round with the results of all its tasks, in any order.
    fn accept(&mut self, results: Vec<PyBackedBytes>) -> Result<()> {
        self.end_round(results.iter().map(|it| decode(it, "a result")).collect::<Result<_>>()?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.history.reduce::<Self>(py)
    }

    #[staticmethod]
    fn _unpickle<'py>(
        world: &Bound<'py, World>,
        ball: u64,
        cup: u64,
        keys: &Bound<'py, PyDict>,
        rounds: Vec<PyBackedBytes>,
    ) -> Result<Self> {
        let mut solver = Self::new(world, ball, cup, None, Some(keys))?;
        rounds.iter().try_for_each(|round| solver.end_round(decode(round, "a round")?))?;
        Ok(solver)
    }
}

/// The expected strokes from every place on a hole, with the best club and aim. It pickles.
#[pyclass(module = "golfphys", frozen)]
pub struct StrokeMap {
    pub inner: golfphys::StrokeMap,
    history: History,
}

fn finite(place: [f64; 3]) -> Result<[f64; 3]> {
    match place.iter().all(|it| it.is_finite()) {
        true => Ok(place),
        false => Err(refusal(format!("the place is {place:?}, but must be finite"))),
    }
}

#[pymethods]
impl StrokeMap {
    /// The strokes that the hole takes from a place, interpolated between the cells round it. Give
    /// the ball's `lie` if it is known, so that cells of other surfaces do not count.
    #[pyo3(signature = (place, lie = None))]
    fn expected_strokes(&self, place: [f64; 3], lie: Option<&str>) -> Result<Option<f64>> {
        let lie = lie.map(|name| self.history.world.inner.course().find_surface(name));
        Ok(self.inner.expected_strokes(finite(place)?, lie.transpose()?))
    }

    /// The cell that is nearest to a place. Near the cup that may be a finer one than `cells` gives.
    fn cell_at<'py>(&self, py: Python<'py>, place: [f64; 3]) -> Value<'py> {
        Ok(self
            .inner
            .cell_at(finite(place)?)
            .record(py, Some(self.history.world.inner.course()))?)
    }

    /// Every cell, in arrays whose first axis is Z and whose second is X.
    fn cells<'py>(&self, py: Python<'py>) -> Value<'py> {
        let ([along_x, along_z], course) = (self.inner.size(), self.history.world.inner.course());
        Block::of(py, &[along_z, along_x], self.inner.cells(), Some(course))
    }

    /// The width of a cell, in m.
    fn cell_size(&self) -> f64 {
        self.inner.cell_size()
    }

    /// How many whole shots were played to make it.
    fn shots(&self) -> usize {
        self.inner.shots()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.history.reduce::<Self>(py)
    }

    #[staticmethod]
    fn _unpickle<'py>(
        world: &Bound<'py, World>,
        ball: u64,
        cup: u64,
        keys: &Bound<'py, PyDict>,
        rounds: Vec<PyBackedBytes>,
    ) -> Result<Self> {
        MapSolver::_unpickle(world, ball, cup, keys, rounds)?.map()
    }
}

#[pymethods]
impl Batch {
    /// Maps the expected strokes to a cup for a ball such as this one. `progress` is called after
    /// each round with the share that is done.
    #[pyo3(signature = (world, ball, cup, *, progress = None, **keys))]
    fn map_strokes<'py>(
        &self,
        world: &Bound<'py, World>,
        ball: u64,
        cup: u64,
        progress: Option<&Bound<PyAny>>,
        keys: Option<&Keywords<'py>>,
    ) -> Result<StrokeMap> {
        let (py, mut solver) = (world.py(), MapSolver::new(world, ball, cup, Some(self), keys)?);
        while !solver.is_finished() {
            solver.run(py, Some(self))?;
            py.check_signals()?;
            progress.map(|report| report.call1((solver.progress(),))).transpose()?;
        }
        solver.map()
    }
}
