//! A world's balls.

use golfphys::BallId;
use golfphys::scene::{Node, excerpt};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::{Value, World};
use crate::arguments::{Keywords, stroke, table};
use crate::error::Result;

#[pymethods]
impl World {
    /// Their ids. A scene's are in the file's order.
    fn balls(&self) -> Vec<u64> {
        self.inner.balls().map(BallId::to_bits).collect()
    }

    /// Adds a ball with its centre at `position`, and gives its id.
    #[pyo3(signature = (position, **properties))]
    fn add_ball(&mut self, position: &Bound<PyAny>, properties: Option<&Keywords>) -> Result<u64> {
        let keys = properties.map_or(Ok(PyDict::new(position.py())), |it| it.copy())?;
        keys.set_item("position", position)?;
        Ok(excerpt::add_ball(&mut self.inner, &table(Some(&keys))?)?.to_bits())
    }

    /// Takes a ball out of play.
    fn remove_ball(&mut self, ball: u64) -> Result<()> {
        Ok(self.inner.remove_ball(BallId::from_bits(ball))?)
    }

    /// A ball as it is now.
    fn ball<'py>(&self, py: Python<'py>, ball: u64) -> Value<'py> {
        self.give(py, self.inner.ball(BallId::from_bits(ball))?)
    }

    /// A ball at a time within the last tick.
    fn ball_at<'py>(&self, py: Python<'py>, ball: u64, time: f64) -> Value<'py> {
        self.give(py, self.inner.ball_at(BallId::from_bits(ball), time)?)
    }

    /// Where to draw a ball: between ticks, as far as `advance` has come.
    fn pose<'py>(&self, py: Python<'py>, ball: u64) -> Value<'py> {
        self.give(py, self.inner.pose(BallId::from_bits(ball))?)
    }

    /// Its radius, mass and so on, by the keys of `[[balls]]`.
    fn ball_properties<'py>(&self, py: Python<'py>, ball: u64) -> Value<'py> {
        self.give(py, Node::of(&self.inner.ball(BallId::from_bits(ball))?.properties))
    }

    /// Changes these of its properties.
    #[pyo3(signature = (ball, **properties))]
    fn set_ball_properties(&mut self, ball: u64, properties: Option<&Keywords>) -> Result<()> {
        Ok(excerpt::set_ball(&mut self.inner, BallId::from_bits(ball), &table(properties)?)?)
    }

    /// Strikes a ball with a `shot`, a `swing`, a `delivery`, or a `velocity` and a `spin`.
    #[pyo3(signature = (ball, **keys))]
    fn strike(&mut self, ball: u64, keys: Option<&Keywords>) -> Result<()> {
        Ok(self.inner.strike(BallId::from_bits(ball), stroke(keys)?)?)
    }

    /// Puts a ball down, without speed or spin.
    fn place(&mut self, ball: u64, position: [f64; 3]) -> Result<()> {
        Ok(self.inner.place(BallId::from_bits(ball), position)?)
    }

    /// Moves a ball in the middle of a stroke.
    fn teleport(&mut self, ball: u64, position: [f64; 3], velocity: [f64; 3]) -> Result<()> {
        Ok(self.inner.teleport(BallId::from_bits(ball), position, velocity)?)
    }

    /// In N·s, through the centre.
    fn apply_impulse(&mut self, ball: u64, impulse: [f64; 3]) -> Result<()> {
        Ok(self.inner.apply_impulse(BallId::from_bits(ball), impulse)?)
    }

    /// In m/s.
    fn set_ball_velocity(&mut self, ball: u64, velocity: [f64; 3]) -> Result<()> {
        Ok(self.inner.set_ball_velocity(BallId::from_bits(ball), velocity)?)
    }

    /// In rad/s.
    fn set_ball_spin(&mut self, ball: u64, spin: [f64; 3]) -> Result<()> {
        Ok(self.inner.set_ball_spin(BallId::from_bits(ball), spin)?)
    }

    /// Where a ball goes back to if it is lost.
    fn put_back_place<'py>(&self, py: Python<'py>, ball: u64) -> Value<'py> {
        self.give(py, self.inner.put_back_place(BallId::from_bits(ball))?)
    }

    /// Changes that place until the next stroke.
    fn set_put_back_place(&mut self, ball: u64, position: [f64; 3]) -> Result<()> {
        Ok(self.inner.set_put_back_place(BallId::from_bits(ball), position)?)
    }
}
