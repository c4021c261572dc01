//! `World`: its making, its clock, its conditions and its snapshots.

mod balls;
mod fixtures;
mod origin;
mod queries;

use std::path::{Path, PathBuf};

use golfphys::Object;
use golfphys::limits::MAX_SCENE_BYTES;
use golfphys::scene::{Node, excerpt};
use golfphys::{BallId, Club, CupId, ObstacleId, ZoneId};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMapping, PyTuple};

use self::origin::{Origin, Pickled};
use crate::arguments::{Keywords, node, table, to_python};
use crate::error::{Error, Result, refusal};
use crate::player::Player;
use crate::records::Record;
use crate::source::read_file;

pub type Value<'py> = Result<Bound<'py, PyAny>>;

/// A course and all that is in play on it. A call that raises has changed nothing.
///
/// Keyword arguments are the keys of a scene's tables. It pickles with its course.
#[pyclass(module = "golfphys")]
#[derive(Clone)]
pub struct World {
    pub inner: golfphys::World,
    origin: Origin,
}

impl World {
    /// A copy to work on without the interpreter's lock, while other threads may change the world.
    pub fn engine(world: &Bound<Self>) -> Result<golfphys::World> {
        Ok(world.try_borrow().map_err(PyErr::from)?.inner.clone())
    }

    fn give<'py>(&self, py: Python<'py>, value: impl Record) -> Value<'py> {
        Ok(value.record(py, Some(self.inner.course()))?)
    }

    fn load(tables: Option<&Bound<PyAny>>, folder: &Path, model: Option<&str>) -> Result<Self> {
        let (inner, origin) = Origin::load(tables, folder, model.map(str::parse).transpose()?)?;
        Ok(Self { inner, origin })
    }
}

#[pymethods]
impl World {
    /// From a scene file, or from the same tables as a dictionary. `model` stands in for the scene's.
    #[staticmethod]
    #[pyo3(signature = (scene, *, model = None))]
    pub fn from_scene(scene: &Bound<PyAny>, model: Option<&str>) -> Result<Self> {
        if scene.cast::<PyMapping>().is_ok() {
            return Self::load(Some(scene), Path::new(""), model);
        }
        let (py, path) = (scene.py(), scene.extract::<PathBuf>()?);
        let text = PyBytes::new(py, &read_file(&path, MAX_SCENE_BYTES)?);
        Self::load(Some(&text), path.parent().unwrap_or(&path), model).map_err(|failure| {
            match PyErr::from(failure) {
                error if error.is_instance_of::<Error>(py) => {
                    refusal(format!("{}: {}", path.display(), error.value(py)))
                }
                other => other.into(),
            }
        })
    }

    /// From a scene's text. The files that it names are looked for from `folder`.
    #[staticmethod]
    #[pyo3(signature = (text, *, folder = None, model = None))]
    fn from_text(
        py: Python,
        text: &str,
        folder: Option<PathBuf>,
        model: Option<&str>,
    ) -> Result<Self> {
        Self::load(Some(&PyBytes::new(py, text.as_bytes())), &folder.unwrap_or_default(), model)
    }

    /// A par 5 of 500 m along −Z, with one ball and one cup.
    #[staticmethod]
    #[pyo3(signature = (*, model = None))]
    fn built_in(model: Option<&str>) -> Result<Self> {
        Self::load(None, Path::new(""), model)
    }

    /// A world of its own that shares the course, so it is cheap.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let state = (self.origin.pickled(py)?, self.snapshot());
        (py.get_type::<Self>().getattr("_unpickle")?, state).into_pyobject(py)
    }

    #[staticmethod]
    fn _unpickle(py: Python, origin: Pickled, snapshot: &[u8]) -> Result<Self> {
        let (mut inner, origin) = Origin::unpickle(py, origin)?;
        inner.restore(snapshot)?;
        Ok(Self { inner, origin })
    }

    fn __repr__(&self) -> String {
        let (time, balls) = (self.inner.time(), self.inner.balls().count());
        format!("<golfphys.World time={time:.3} balls={balls}>")
    }

    /// Plays one tick.
    fn step(&mut self) {
        self.inner.step();
    }

    /// Plays one tick of this length. Results then depend on those lengths.
    fn step_by(&mut self, seconds: f64) -> Result<()> {
        Ok(self.inner.step_by(seconds)?)
    }

    /// Plays the ticks that up to 60 more seconds make due, and counts them.
    fn advance(&mut self, seconds: f64) -> Result<u64> {
        Ok(self.inner.advance(seconds)?)
    }

    /// In s.
    fn time(&self) -> f64 {
        self.inner.time()
    }

    /// How many have been played.
    fn ticks(&self) -> u64 {
        self.inner.ticks()
    }

    /// Whether every ball is at rest or holed, and no obstacle or zone moves.
    fn is_settled(&self) -> bool {
        self.inner.is_settled()
    }

    /// What happened since the last call, in order of time.
    fn drain_events<'py>(&mut self, py: Python<'py>) -> Value<'py> {
        let events = Vec::from_iter(self.inner.drain_events());
        self.give(py, events)
    }

    /// How many events were dropped because too many were waiting.
    fn lost_events(&self) -> u64 {
        self.inner.lost_events()
    }

    /// A hash of the balls, as the 16 digits that `golfphys run --json` prints.
    fn state_hash(&self) -> String {
        format!("{:016x}", self.inner.state_hash())
    }

    /// A hash of all that decides what happens next.
    fn world_hash(&self) -> String {
        format!("{:016x}", self.inner.world_hash())
    }

    /// All that can change in play. It names the course, where a pickle holds it.
    fn snapshot(&self) -> Vec<u8> {
        self.inner.snapshot()
    }

    /// Becomes the world that `snapshot` saved on the same course.
    fn restore(&mut self, snapshot: &[u8]) -> Result<()> {
        Ok(self.inner.restore(snapshot)?)
    }

    /// The keys of `[world]`.
    fn settings<'py>(&self, py: Python<'py>) -> Value<'py> {
        self.give(py, Node::of(self.inner.settings()))
    }

    /// Changes these keys of `[world]`.
    #[pyo3(signature = (**keys))]
    fn set_settings(&mut self, keys: Option<&Keywords>) -> Result<()> {
        Ok(excerpt::set_settings(&mut self.inner, &table(keys)?)?)
    }

    /// The keys of `[air]`.
    fn air<'py>(&self, py: Python<'py>) -> Value<'py> {
        self.give(py, Node::of(self.inner.air()))
    }

    /// Changes these keys of `[air]`.
    #[pyo3(signature = (**keys))]
    fn set_air(&mut self, keys: Option<&Keywords>) -> Result<()> {
        Ok(excerpt::set_air(&mut self.inner, &table(keys)?)?)
    }

    /// The presets, and then the scene's own.
    fn surface_names(&self) -> Vec<&str> {
        self.inner.course().surfaces().map(|(name, _)| name).collect()
    }

    /// The keys of `[surfaces.NAME]`.
    fn surface<'py>(&self, py: Python<'py>, name: &str) -> Value<'py> {
        self.give(py, Node::of(self.inner.surface(self.inner.course().find_surface(name)?)?))
    }

    /// Changes these keys of `[surfaces.NAME]`.
    #[pyo3(signature = (name, **keys))]
    fn set_surface(&mut self, name: &str, keys: Option<&Keywords>) -> Result<()> {
        Ok(excerpt::set_surface(&mut self.inner, name, &table(keys)?)?)
    }

    /// The keys of `[clubs.NAME]`.
    fn club_head<'py>(&self, py: Python<'py>, club: &str) -> Value<'py> {
        self.give(py, Node::of(&self.inner.club_head(club.parse::<Club>()?)))
    }

    /// Changes these keys of `[clubs.NAME]`.
    #[pyo3(signature = (club, **keys))]
    fn set_club_head(&mut self, py: Python, club: &str, keys: Option<&Keywords>) -> Result<()> {
        let club: Club = club.parse()?;
        let head = to_python(py, &Node::of(&self.inner.club_head(club)))?;
        head.call_method1("update", (to_python(py, &table(keys)?)?,))?;
        Ok(self.inner.set_club_head(club, node(&head, "head")?.read("head")?)?)
    }

    /// Takes the air law, heads and turf of a fit, or of the text that `golfphys fit` prints.
    fn apply_fit(&mut self, fit: &Bound<PyAny>) -> Result<()> {
        Ok(excerpt::apply_fit(&mut self.inner, &fit.str()?.to_cow()?)?)
    }

    /// The scene's player, if it names one.
    pub fn player(&self) -> Option<Player> {
        self.origin.player().cloned().map(Player)
    }

    /// Gives an object a key of your own, which snapshots hold. `kind` says what `id` is.
    fn set_key(&mut self, kind: &str, id: u64, key: u64) -> Result<()> {
        let object = match kind {
            "ball" => Object::Ball(BallId::from_bits(id)),
            "cup" => Object::Cup(CupId::from_bits(id)),
            "obstacle" => Object::Obstacle(ObstacleId::from_bits(id)),
            "zone" => Object::Zone(ZoneId::from_bits(id)),
            _ => {
                let valid = "ball, cup, obstacle, zone";
                return Err(refusal(format!("unknown kind {kind:?}; the valid ones are {valid}")));
            }
        };
        Ok(self.inner.set_key(object, key)?)
    }

    /// The kind and the id of the object with this key.
    fn find_key(&self, key: u64) -> Option<(&'static str, u64)> {
        Some(match self.inner.find_key(key)? {
            Object::Ball(id) => ("ball", id.to_bits()),
            Object::Cup(id) => ("cup", id.to_bits()),
            Object::Obstacle(id) => ("obstacle", id.to_bits()),
            Object::Zone(id) => ("zone", id.to_bits()),
            _ => return None,
        })
    }
}
