//! How a world is run.

use std::ffi::c_char;

use golfphys::{Integrator, WorldSettings};

use crate::physics::model::{MODELS, gp_model};
use crate::plumbing::frame::{Frame, GP_DEFAULT};
use crate::plumbing::guard::init;
use crate::plumbing::numbering::Numbering;
use crate::plumbing::pointers::{self, Out, Settings};
use crate::plumbing::status::{Result, gp_bool, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};

/// One of `GP_INTEGRATOR_*`.
pub type gp_integrator = u32;
/// Almeida's form of Euler's method, with half of the acceleration in the position. First order.
pub const GP_INTEGRATOR_EULER: gp_integrator = 0;
/// First order, as in general engines.
pub const GP_INTEGRATOR_SEMI_IMPLICIT_EULER: gp_integrator = 1;
/// Stormer's form. Second order.
pub const GP_INTEGRATOR_VERLET: gp_integrator = 2;
/// Second order.
pub const GP_INTEGRATOR_VELOCITY_VERLET: gp_integrator = 3;
/// Fourth order, at four times the cost.
pub const GP_INTEGRATOR_RK4: gp_integrator = 4;
/// The default: error-controlled steps that span many ticks, so the tick rate changes no path.
pub const GP_INTEGRATOR_ADAPTIVE: gp_integrator = 5;
/// The textbook's form of Euler's method. First order.
pub const GP_INTEGRATOR_EXPLICIT_EULER: gp_integrator = 6;

pub(crate) const INTEGRATORS: Numbering<Integrator> = Numbering {
    prefix: "GP_INTEGRATOR_*",
    values: &[
        (GP_INTEGRATOR_EULER, Integrator::Euler, c"euler"),
        (GP_INTEGRATOR_SEMI_IMPLICIT_EULER, Integrator::SemiImplicitEuler, c"semi-implicit-euler"),
        (GP_INTEGRATOR_VERLET, Integrator::Verlet, c"verlet"),
        (GP_INTEGRATOR_VELOCITY_VERLET, Integrator::VelocityVerlet, c"velocity-verlet"),
        (GP_INTEGRATOR_RK4, Integrator::Rk4, c"rk4"),
        (GP_INTEGRATOR_ADAPTIVE, Integrator::Adaptive, c"adaptive"),
        (GP_INTEGRATOR_EXPLICIT_EULER, Integrator::ExplicitEuler, c"explicit-euler"),
    ],
};

/// How a world is run.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_world_settings {
    /// Set by `gp_world_settings_init`.
    pub struct_size: u32,
    /// Fixed for the life of a world.
    pub model: gp_model,
    /// For flight.
    pub integrator: gp_integrator,
    /// On by default. If not, the balls are independent trials.
    pub ball_collisions: gp_bool,
    /// On by default: a ball in water or out of bounds goes back to where it was struck or placed.
    pub put_back: gp_bool,
    /// Padding.
    pub reserved: u32,
    /// Ticks a second; 120 by default.
    pub tick_hz: f64,
    /// The downward acceleration, which may be 0. `GP_DEFAULT` is 9.80665 m/s^2.
    pub gravity: f64,
    /// Gaps and steps below this length are not felt. `GP_DEFAULT` is 0.2 mm.
    pub seam_tolerance: f64,
    /// Faces whose normals differ by no more than this stand for a curved surface; 20 by default.
    pub smooth_angle_deg: f64,
    /// The step over which the classic model measures its friction, in s; 1/30 by default.
    pub classic_reference_step: f64,
    /// Decides how zones scatter a ball. The same seed and stroke give the same result.
    pub seed: u64,
}

unsafe impl Settings for gp_world_settings {
    fn initial() -> Self {
        let defaults = Self::new(&WorldSettings::default(), &Frame::ENGINE);
        Self { gravity: GP_DEFAULT, seam_tolerance: GP_DEFAULT, ..defaults }
    }
}

impl gp_world_settings {
    fn new(from: &WorldSettings, frame: &Frame) -> Self {
        Self {
            struct_size: Self::SIZE,
            model: MODELS.number(from.model),
            integrator: INTEGRATORS.number(from.integrator),
            ball_collisions: from.ball_collisions.into(),
            put_back: from.put_back.into(),
            reserved: 0,
            tick_hz: from.tick_hz,
            gravity: frame.length_out(from.gravity),
            seam_tolerance: frame.length_out(from.seam_tolerance),
            smooth_angle_deg: from.smooth_angle_deg,
            classic_reference_step: from.classic_reference_step,
            seed: from.seed,
        }
    }

    pub(crate) fn to_engine(self, frame: &Frame) -> Result<WorldSettings> {
        let mut to = WorldSettings::default();
        to.model = MODELS.value("model", self.model)?;
        to.integrator = INTEGRATORS.value("integrator", self.integrator)?;
        (to.ball_collisions, to.put_back) = (self.ball_collisions != 0, self.put_back != 0);
        to.tick_hz = self.tick_hz;
        to.gravity = frame.length_or(self.gravity, to.gravity);
        to.seam_tolerance = frame.length_or(self.seam_tolerance, to.seam_tolerance);
        to.smooth_angle_deg = self.smooth_angle_deg;
        to.classic_reference_step = self.classic_reference_step;
        to.seed = self.seed;
        Ok(to)
    }
}

/// Fills in the realistic model at 120 Hz.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_settings_init(
    settings: *mut gp_world_settings,
    size: usize,
) -> gp_status {
    unsafe { init(settings, size) }
}

/// An integrator's name in scene files, or null past the last integrator.
#[unsafe(no_mangle)]
pub extern "C" fn gp_integrator_name(integrator: gp_integrator) -> *const c_char {
    INTEGRATORS.name(integrator)
}

/// Reads the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_settings(
    world: *const gp_world,
    settings: *mut gp_world_settings,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = gp_world_settings::new(world.settings(), frame);
            Out::sized(settings, size, "settings")?.give(found)
        })
    }
}

/// Changes the settings, all but the model.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_settings(
    world: *mut gp_world,
    settings: *const gp_world_settings,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.set_settings(pointers::settings(settings)?.to_engine(frame)?)?)
        })
    }
}
