//! Each integrator's error against its cost.

use golfphys::{IntegratorStudy, IntegratorTrial, Model};

use crate::physics::air::gp_air;
use crate::physics::stroke::gp_stroke;
use crate::plumbing::frame::{Frame, gp_frame};
use crate::plumbing::guard::guard;
use crate::plumbing::pointers::{OutArray, each, settings, settings_or_defaults};
use crate::plumbing::status::{gp_bool, gp_error, gp_status};
use crate::world::ball::gp_ball_properties;
use crate::world::settings::{INTEGRATORS, gp_integrator};

/// One integrator at one tick rate.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_integrator_trial {
    /// The integrator.
    pub integrator: gp_integrator,
    /// False where the error is lost in rounding, so that it shows no `order`.
    pub has_order: gp_bool,
    /// Steps a second.
    pub tick_hz: f64,
    /// How far the shot lands from the converged landing.
    pub landing_error: f64,
    /// How far the classic ball is from the closed form after falling for 5 s from rest.
    pub fall_error: f64,
    /// The power of the step in the landing's error.
    pub order: f64,
    /// The energy that the shot gains on its way without air, in J/kg.
    pub energy_drift: f64,
    /// The steps to the landing.
    pub steps: u64,
    /// This machine's time for one, in s; 0 where there is no clock.
    pub step_seconds: f64,
}

/// Flies a stroke over level ground with every integrator at each tick rate, and lists the trials by
/// integrator and then by rate. `air` may be null. `ball` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_study_integrators(
    stroke: *const gp_stroke,
    tick_rates: *const f64,
    rate_count: usize,
    air: *const gp_air,
    ball: *const gp_ball_properties,
    frame: *const gp_frame,
    trials: *mut gp_integrator_trial,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, frame) =
                (OutArray::sized(trials, capacity, size, "trials")?, Frame::read(frame)?);
            let study = IntegratorStudy::of(
                settings(stroke)?.to_engine(&frame)?,
                &settings_or_defaults(air)?.to_engine(&frame)?,
                &settings_or_defaults(ball)?.to_engine(Model::Realistic, &frame)?,
                &each(tick_rates, rate_count, "tick_rates", Ok)?,
            )?;
            let convert = |trial: IntegratorTrial| gp_integrator_trial {
                integrator: INTEGRATORS.number(trial.integrator),
                has_order: trial.order.is_some().into(),
                tick_hz: trial.tick_hz,
                landing_error: frame.length_out(trial.landing_error),
                fall_error: frame.length_out(trial.fall_error),
                order: trial.order.unwrap_or(0.0),
                energy_drift: trial.energy_drift,
                steps: trial.steps,
                step_seconds: trial.step_seconds.unwrap_or(0.0),
            };
            out.list(count, study.trials.into_iter().map(convert))
        })
    }
}
