//! `Player`.

use golfphys::scene::{Node, excerpt};
use golfphys::{BallId, Club, LaunchFigures, ShotPattern, Stroke};
use golfphys_tables::{MeasuredPlayer, PlayerBuilder};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::{Map, json};

use crate::arguments::{node, stroke};
use crate::error::{Result, refusal, warn};
use crate::records::{Object, Record};
use crate::shot_table::ShotTable;
use crate::world::{Value, World};

/// A golfer: a bag of clubs, each with its own dispersion.
///
/// It is made from the name "tour", or from a scene's `[player]` as a dictionary. It pickles.
#[pyclass(module = "golfphys", frozen, eq)]
#[derive(PartialEq)]
pub struct Player(pub golfphys::Player);

/// A `Player`, or what one is made from.
pub fn read(value: &Bound<PyAny>) -> Result<golfphys::Player> {
    match value.cast::<Player>() {
        Ok(player) => Ok(player.get().0.clone()),
        Err(_) => Ok(excerpt::player(&node(value, "player")?)?),
    }
}

#[pymethods]
impl Player {
    #[new]
    fn new(player: &Bound<PyAny>) -> Result<Self> {
        read(player).map(Self)
    }

    /// The player of a scene, or of the file that `golfphys player` prints.
    #[staticmethod]
    fn from_scene(scene: &Bound<PyAny>) -> Result<Self> {
        World::from_scene(scene, None)?.player().ok_or_else(|| refusal("the scene has no player"))
    }

    /// From full swings that were all aimed down the range. A warning names each club that is left out.
    #[staticmethod]
    fn from_table(py: Python, table: &ShotTable) -> Result<Self> {
        let mut builder = PlayerBuilder::default();
        let refuse = |cause| refusal(format!("{}: {cause}", table.name()));
        table.rows().iter().try_for_each(|row| builder.add(row)).map_err(refuse)?;
        warn(py, builder.row_notes("club= to ShotTable"))?;
        let MeasuredPlayer { player, notes, .. } = builder.build().map_err(refuse)?;
        warn(py, notes)?;
        Ok(Self(player))
    }

    /// From the longest to the putter.
    fn clubs(&self) -> Vec<&'static str> {
        self.0.clubs().into_iter().map(Club::name).collect()
    }

    /// As a scene's `[player]`, with every key.
    fn to_dict<'py>(&self, py: Python<'py>) -> Object<'py> {
        let figures = |it: LaunchFigures| {
            json!({
                "direction_deg": it.direction_deg, "speed": it.speed, "launch_deg": it.launch_deg,
                "back_spin_rpm": it.back_spin_rpm, "side_spin_rpm": it.side_spin_rpm,
            })
        };
        let club = |club: Club| {
            let ShotPattern { mean, deviation, correlation, .. } = self.0.pattern(club)?;
            let table = json!({
                "mean": figures(mean), "deviation": figures(deviation), "correlation": correlation,
            });
            Some((club.name().to_owned(), table))
        };
        let (clubs, (direction_deg, speed)) =
            (Map::from_iter(self.0.clubs().into_iter().filter_map(club)), self.0.putting());
        let putting = json!({ "direction_deg": direction_deg, "speed": speed });
        Node::of(&json!({ "putting": putting, "clubs": clubs })).record(py, None)
    }

    /// How a swing from a ball's lie comes out, with the error that `seed` chooses. It is how a
    /// computer player strikes: `world.strike(ball, **stroke)`.
    fn stroke<'py>(
        &self,
        world: PyRef<'py, World>,
        ball: u64,
        swing: &Bound<'py, PyAny>,
        seed: u64,
    ) -> Value<'py> {
        let keys = PyDict::new(swing.py());
        keys.set_item("swing", swing)?;
        let Stroke::Swing(given) = stroke(Some(&keys))? else {
            return Err(refusal("a player's stroke must be a swing"));
        };
        let (batch, ball) = (golfphys::Batch::default(), BallId::from_bits(ball));
        let played = batch.disperse_for(&world.inner, ball, &self.0, given, seed, 0..1)?;
        Ok(played.finishes[0].stroke.record(swing.py(), None)?)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>,)> {
        Ok((self.to_dict(py)?,))
    }

    fn __repr__(&self) -> String {
        format!("<golfphys.Player with {}>", self.clubs().join(", "))
    }
}
