//! What a world is asked without being changed: casts, contacts, predictions and the force law.

use golfphys::limits::MAX_GROUP;
use golfphys::{BallId, CastFilter, PredictionSettings, Stroke, Vec3};
use pyo3::prelude::*;

use super::{Value, World};
use crate::arguments::{Keys, Keywords, read_fields, stroke};
use crate::error::{Result, refusal};
use crate::integrators::with_state;
use crate::records::points;

fn triangles<'py>(py: Python<'py>, all: impl Iterator<Item = [Vec3; 3]>) -> Value<'py> {
    let corners = Vec::from_iter(all.flatten());
    Ok(points(py, corners.into_iter())?.call_method1("reshape", (-1, 3, 3))?)
}

fn stroke_and_settings<'py>(
    py: Python<'py>,
    keys: Option<&Keywords<'py>>,
) -> Result<(Stroke, PredictionSettings)> {
    let mut keys = Keys::new(py, keys)?;
    let (given, mut settings) = (keys.take_stroke()?, keys.prediction_settings()?);
    read_fields!(keys => settings: record_path);
    keys.finish()?;
    Ok((stroke(Some(&given))?, settings))
}

#[pymethods]
impl World {
    /// The first thing that a ray meets, or a sphere of this radius. `ignores` lists the groups that
    /// it passes through. With `balls` it meets those too, but for `except_ball`.
    #[pyo3(signature = (
        origin, direction, length, *, radius = 0.0, ignores = Vec::new(), balls = false, except_ball = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "most are keywords in Python")]
    fn cast<'py>(
        &self,
        py: Python<'py>,
        origin: [f64; 3],
        direction: [f64; 3],
        length: f64,
        radius: f64,
        ignores: Vec<i64>,
        balls: bool,
        except_ball: Option<u64>,
    ) -> Value<'py> {
        let mut filter = CastFilter::default();
        (filter.balls, filter.except) = (balls, except_ball.map(BallId::from_bits));
        for group in ignores {
            if !(0..=MAX_GROUP.into()).contains(&group) {
                return Err(refusal(format!(
                    "a group is {group}, but must be from 0 to {MAX_GROUP}"
                )));
            }
            filter.ignores |= 1 << group;
        }
        self.give(py, self.inner.cast(origin, direction, length, radius, &filter)?)
    }

    /// What a ball touches now.
    fn contacts<'py>(&self, py: Python<'py>, ball: u64) -> Value<'py> {
        self.give(py, self.inner.contacts(BallId::from_bits(ball))?)
    }

    /// The corners of the triangles near a ball, as an array of shape (n, 3, 3).
    fn nearby_triangles<'py>(&self, py: Python<'py>, ball: u64) -> Value<'py> {
        triangles(py, self.inner.nearby_triangles(BallId::from_bits(ball))?.into_iter())
    }

    /// The corners of all the course's triangles, likewise.
    fn course_triangles<'py>(&self, py: Python<'py>) -> Value<'py> {
        triangles(py, self.inner.course().triangles().map(|(corners, _)| corners))
    }

    /// Plays a stroke ahead, without changing the world. Striking the ball now gives the same bits.
    #[pyo3(signature = (ball, **keys))]
    fn predict<'py>(&self, py: Python<'py>, ball: u64, keys: Option<&Keywords<'py>>) -> Value<'py> {
        let (stroke, settings) = stroke_and_settings(py, keys)?;
        self.give(py, self.inner.predict(BallId::from_bits(ball), stroke, &settings)?)
    }

    /// As `predict`, with the figures that a simulator takes from the line of aim.
    #[pyo3(signature = (ball, aim_deg, **keys))]
    fn predict_aimed<'py>(
        &self,
        py: Python<'py>,
        ball: u64,
        aim_deg: f64,
        keys: Option<&Keywords<'py>>,
    ) -> Value<'py> {
        let (stroke, settings) = stroke_and_settings(py, keys)?;
        self.give(
            py,
            self.inner.predict_aimed(BallId::from_bits(ball), stroke, aim_deg, &settings)?,
        )
    }

    /// The force law in flight: the derivative of a ball's state at the world's `time`.
    ///
    /// A state has the rows position, velocity and spin, or is those nine numbers in one row. The
    /// result has the same shape.
    fn flight_derivative<'py>(
        &self,
        ball: u64,
        time: f64,
        state: &Bound<'py, PyAny>,
    ) -> Value<'py> {
        with_state(state, |state| {
            Ok(self.inner.flight_derivative(BallId::from_bits(ball), time, state)?)
        })
    }
}
