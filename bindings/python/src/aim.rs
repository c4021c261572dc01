//! `AimSearch`, and a batch's call that runs one to its end.

use golfphys::{AimSettings, BallId, Club, Course, CupId, Goal};
use pyo3::prelude::*;

use crate::arguments::{Keys, Keywords, read_fields};
use crate::batch::Batch;
use crate::error::{Result, refusal};
use crate::map::StrokeMap;
use crate::records::Record;
use crate::world::{Value, World};

/// The trials between two looks for Ctrl-C.
const TRIALS_IN_A_SLICE: usize = 1_024;

/// A search for a stroke, which can be run a slice at a time. It keeps its own copy of the world.
///
/// Its goal is one of `hole_out=cup`, `stop_at=place`, `fewest_strokes=cup` and `map=stroke_map`.
#[pyclass(module = "golfphys")]
pub struct AimSearch {
    inner: golfphys::AimSearch,
    course: Course,
}

impl AimSearch {
    fn run_on(&mut self, py: Python, batch: &golfphys::Batch, mut trials: usize) -> Result<bool> {
        while trials > 0 && !self.inner.is_finished() {
            let slice = trials.min(TRIALS_IN_A_SLICE);
            py.detach(|| self.inner.run(batch, slice))?;
            py.check_signals()?;
            trials -= slice;
        }
        Ok(self.inner.is_finished())
    }
}

#[pymethods]
impl AimSearch {
    #[new]
    #[pyo3(signature = (world, ball, **keys))]
    fn new<'py>(world: PyRef<'py, World>, ball: u64, keys: Option<&Keywords<'py>>) -> Result<Self> {
        let (mut keys, mut settings) = (Keys::new(world.py(), keys)?, AimSettings::default());
        let (world, ball) = (&world.inner, BallId::from_bits(ball));
        let goals = [
            keys.read("hole_out")?.map(|cup| Goal::HoleOut(CupId::from_bits(cup))),
            keys.read("stop_at")?.map(|place: [f64; 3]| Goal::StopAt(place.into())),
            keys.read("fewest_strokes")?.map(|cup| Goal::FewestStrokes(CupId::from_bits(cup))),
        ];
        let map = keys
            .take("map")?
            .map(Bound::cast_into::<StrokeMap>)
            .transpose()
            .map_err(PyErr::from)?;
        read_fields!(keys => settings: max_trials, max_seconds, max_speed, max_power, tolerance, max_wait);
        let inner = match (&Vec::from_iter(goals.into_iter().flatten())[..], map) {
            // The clubs and the errors are the map's, so their keys are unknown here.
            ([], Some(map)) => {
                settings.scatter.seed = keys.read("seed")?.unwrap_or(settings.scatter.seed);
                keys.finish()?;
                golfphys::AimSearch::with_map(world, ball, &map.get().inner, &settings)?
            }
            (&[goal], None) => {
                let (clubs, player): (Vec<Club>, _);
                (clubs, (player, settings.scatter)) =
                    (keys.read("clubs")?.unwrap_or_default(), keys.errors()?);
                keys.finish()?;
                match player {
                    Some(it) => {
                        golfphys::AimSearch::for_player(world, ball, goal, &it, &clubs, &settings)?
                    }
                    None => golfphys::AimSearch::new(world, ball, goal, &clubs, &settings)?,
                }
            }
            _ => return Err(refusal("give one goal: hole_out, stop_at, fewest_strokes or map")),
        };
        Ok(Self { inner, course: world.course().clone() })
    }

    /// Does the work of at most this many trial strokes, or all of it. Says whether it has finished.
    #[pyo3(signature = (trials = None, *, batch = None))]
    fn run(&mut self, py: Python, trials: Option<usize>, batch: Option<&Batch>) -> Result<bool> {
        self.run_on(py, &*Batch::engine_of(batch)?, trials.unwrap_or(usize::MAX))
    }

    /// Whether it is content with its answer, or has spent its `max_trials`.
    fn is_finished(&self) -> bool {
        self.inner.is_finished()
    }

    /// The best stroke so far.
    fn best<'py>(&self, py: Python<'py>) -> Value<'py> {
        Ok(self.inner.best()?.record(py, Some(&self.course))?)
    }
}

#[pymethods]
impl Batch {
    /// The best stroke that an `AimSearch` with these arguments finds.
    #[pyo3(signature = (world, ball, **keys))]
    fn aim<'py>(
        &self,
        world: PyRef<'py, World>,
        ball: u64,
        keys: Option<&Keywords<'py>>,
    ) -> Value<'py> {
        let (py, mut search) = (world.py(), AimSearch::new(world, ball, keys)?);
        search.run_on(py, &*self.engine()?, usize::MAX)?;
        search.best(py)
    }
}
