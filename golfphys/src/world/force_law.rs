//! The world's force law and its loop, for those who study integrators.

use alloc::sync::Arc;

use super::World;
use crate::base::error::{Result, check_components, check_length, check_range};
use crate::base::slots::BallId;
use crate::collision::View;
use crate::dynamics::{BallState, Context, Forces, Tick};
use crate::geometry::{Bounds, Curve};
use crate::limits::{MAX_COORDINATE, MAX_MOTION_SECONDS, MAX_SPEED, MAX_SPIN};
use crate::physics::method::{FlightDerivative, FlightState, Instrumentation};

impl World {
    /// The force law in flight: how `ball` would move if it had this `state` at the world's `time`.
    /// Gravity, the air, the wind and the zones that it would overlap act on it, and no contact does.
    pub fn flight_derivative(
        &self,
        ball: BallId,
        time: f64,
        state: &FlightState,
    ) -> Result<FlightDerivative> {
        check_range("time", time, 0.0..=self.time() + MAX_MOTION_SECONDS, "s")?;
        check_components("position", state.position, MAX_COORDINATE, "m")?;
        check_length("velocity", state.velocity, MAX_SPEED, "m/s")?;
        check_length("spin", state.spin, MAX_SPIN, "rad/s")?;
        let environment = &*self.environment;
        let BallState { properties, touched_at, .. } = self.simulation.balls.get(ball)?.state;
        let (view, radius) = (View::of(environment, &properties), properties.radius);
        let here = Curve::still(state.position, 0.0);
        let overlaps = |&slot: &u32| {
            let placed = &environment.zones[slot];
            view.meets(placed.zone.group) && placed.crossing(time, &here, radius, false).is_some()
        };
        let near = environment.index.zones.overlapping(Bounds::at(state.position).widened(radius));
        let mut placed = BallState::new(ball, properties, state.position, time);
        placed.touched_at = touched_at;
        placed.zones.extend(near.filter(overlaps).map(|slot| environment.zones.id_at(slot)));
        // The order of a sum changes its last bits, and that of the index depends on past edits.
        placed.zones.sort();
        let forces = Forces::new(environment, &properties);
        let context = Context::new(environment, &forces, &placed, Tick { start: time, end: time });
        Ok(state.derivative(context.in_flight(&placed, 0.0, &state.motion())))
    }

    pub(crate) fn set_instrumentation(&mut self, instrumentation: Arc<Instrumentation>) {
        Arc::make_mut(&mut self.environment).instrumentation = Some(instrumentation);
    }
}
