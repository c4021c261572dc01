//! A user's own integrator, and what lets a study put it into a world's loop.

use alloc::sync::Arc;
use core::panic::AssertUnwindSafe;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicUsize};

use super::kinematics::Kinematics;
use crate::base::math::Vec3;
use crate::limits::{MAX_COORDINATE, MAX_SPEED, MAX_SPIN};

/// A ball in flight, as an integrator sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlightState {
    /// Of the centre, in m.
    pub position: Vec3,
    /// In m/s.
    pub velocity: Vec3,
    /// In rad/s.
    pub spin: Vec3,
}

/// The rate at which each part of a [`FlightState`] changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlightDerivative {
    /// In m/s.
    pub velocity: Vec3,
    /// In m/s².
    pub acceleration: Vec3,
    /// In rad/s².
    pub angular_acceleration: Vec3,
}

impl FlightState {
    /// This state plus `seconds` times a derivative: the operation that Runge-Kutta methods are
    /// made of.
    #[must_use]
    pub fn advanced(&self, derivative: &FlightDerivative, seconds: f64) -> Self {
        Self {
            position: self.position + derivative.velocity * seconds,
            velocity: self.velocity + derivative.acceleration * seconds,
            spin: self.spin + derivative.angular_acceleration * seconds,
        }
    }

    pub(crate) fn motion(&self) -> Kinematics {
        Kinematics { position: self.position, velocity: self.velocity, spin: self.spin }
    }

    /// Its derivative under an acceleration, and a decay of spin in 1/s.
    pub(crate) fn derivative(&self, (acceleration, decay): (Vec3, f64)) -> FlightDerivative {
        let angular_acceleration = self.spin * -decay;
        FlightDerivative { velocity: self.velocity, acceleration, angular_acceleration }
    }

    /// False for NaN too.
    fn is_within_limits(&self) -> bool {
        self.position.norm() <= 2.0 * MAX_COORDINATE
            && self.velocity.norm() <= 2.0 * MAX_SPEED
            && self.spin.norm() <= 2.0 * MAX_SPIN
    }
}

/// A one-step integrator of your own, for
/// [`IntegratorStudy::benchmark`](crate::IntegratorStudy::benchmark), which has an example.
pub trait IntegrationMethod: Send + Sync {
    /// What reports call it.
    fn name(&self) -> &str;

    /// The state `dt` seconds after `start`. `derivative` is the force law: it takes the seconds
    /// since `start`, and a state. A step is one tick, or the part of one that follows an impact.
    fn step(
        &self,
        start: &FlightState,
        dt: f64,
        derivative: &dyn Fn(f64, &FlightState) -> FlightDerivative,
    ) -> FlightState;
}

/// What a study adds to a world. No snapshot holds it.
#[derive(Default)]
pub(crate) struct Instrumentation {
    /// Takes the place of the world's fixed-step integrator. It is only read, so a panic cannot
    /// leave the world with half of a change to it.
    method: AssertUnwindSafe<Option<Arc<dyn IntegrationMethod>>>,
    force_evaluations: AtomicUsize,
    has_diverged: AtomicBool,
}

impl Instrumentation {
    pub fn new(method: Option<Arc<dyn IntegrationMethod>>) -> Self {
        Self { method: AssertUnwindSafe(method), ..Self::default() }
    }

    /// One thread steps a world, so this needs no atomic addition.
    pub fn count_force_evaluation(&self) {
        self.force_evaluations.store(self.force_evaluations() + 1, Relaxed);
    }

    pub fn force_evaluations(&self) -> usize {
        self.force_evaluations.load(Relaxed)
    }

    /// Whether the user's method gave a state that the world could not take.
    pub fn has_diverged(&self) -> bool {
        self.has_diverged.load(Relaxed)
    }

    /// One step of the user's method. It is `None` if there is no such method or it has diverged,
    /// and the world's own integrator then finishes the tick.
    pub fn advance(
        &self,
        start: &Kinematics,
        dt: f64,
        force: &dyn Fn(f64, &Kinematics) -> (Vec3, f64),
    ) -> Option<Kinematics> {
        let derivative =
            |time: f64, state: &FlightState| state.derivative(force(time, &state.motion()));
        let Kinematics { position, velocity, spin } = *start;
        let end =
            self.method.as_ref()?.step(&FlightState { position, velocity, spin }, dt, &derivative);
        if !end.is_within_limits() {
            self.has_diverged.store(true, Relaxed);
            return None;
        }
        Some(end.motion())
    }
}

impl core::fmt::Debug for Instrumentation {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.debug_struct("Instrumentation").finish_non_exhaustive()
    }
}
