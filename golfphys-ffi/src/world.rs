//! A world and its settings.

use std::ffi::c_char;
use std::sync::atomic::AtomicBool;

use golfphys::{Integrator, Model, World, WorldSettings};

use crate::course::gp_course;
use crate::frame::{Frame, GP_DEFAULT};
use crate::guard::{changing, guard, reading};
use crate::numbering::Numbering;
use crate::pointers::{self, Out, destroy, handle, init, settings_or_defaults};
use crate::status::{Result, gp_bool, gp_error, gp_status};

/// One of `GP_MODEL_*`.
pub type gp_model = u32;
/// The default: a spinning regulation ball with drag and lift, which bounces, skids and rolls.
pub const GP_MODEL_REALISTIC: gp_model = 0;
/// A particle without spin, which bounces and slides.
pub const GP_MODEL_CLASSIC: gp_model = 1;

pub(crate) const MODELS: Numbering<Model> = Numbering {
    prefix: "GP_MODEL_*",
    values: &[
        (GP_MODEL_REALISTIC, Model::Realistic, c"realistic"),
        (GP_MODEL_CLASSIC, Model::Classic, c"classic"),
    ],
};

/// One of `GP_INTEGRATOR_*`.
pub type gp_integrator = u32;
/// First order.
pub const GP_INTEGRATOR_EULER: gp_integrator = 0;
/// First order, as in general engines.
pub const GP_INTEGRATOR_SEMI_IMPLICIT_EULER: gp_integrator = 1;
/// Stormer's form. Second order.
pub const GP_INTEGRATOR_VERLET: gp_integrator = 2;
/// The default. Second order.
pub const GP_INTEGRATOR_VELOCITY_VERLET: gp_integrator = 3;
/// Fourth order, at four times the cost.
pub const GP_INTEGRATOR_RK4: gp_integrator = 4;

pub(crate) const INTEGRATORS: Numbering<Integrator> = Numbering {
    prefix: "GP_INTEGRATOR_*",
    values: &[
        (GP_INTEGRATOR_EULER, Integrator::Euler, c"euler"),
        (GP_INTEGRATOR_SEMI_IMPLICIT_EULER, Integrator::SemiImplicitEuler, c"semi-implicit-euler"),
        (GP_INTEGRATOR_VERLET, Integrator::Verlet, c"verlet"),
        (GP_INTEGRATOR_VELOCITY_VERLET, Integrator::VelocityVerlet, c"velocity-verlet"),
        (GP_INTEGRATOR_RK4, Integrator::Rk4, c"rk4"),
    ],
};

/// All that can change in play on a course: balls, air, surface values, cups, obstacles and zones.
pub struct gp_world {
    pub(crate) world: World,
    pub(crate) frame: Frame,
    /// Whether a call on it has panicked.
    pub(crate) broken: AtomicBool,
}

impl gp_world {
    pub(crate) fn new(world: World, frame: Frame) -> Self {
        Self { world, frame, broken: AtomicBool::new(false) }
    }
}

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
    /// 0.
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
}

impl gp_world_settings {
    pub(crate) fn initial() -> Self {
        let defaults = Self::new(&WorldSettings::default(), &Frame::ENGINE);
        Self { gravity: GP_DEFAULT, seam_tolerance: GP_DEFAULT, ..defaults }
    }

    fn new(from: &WorldSettings, frame: &Frame) -> Self {
        Self {
            struct_size: 0,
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
        }
    }

    fn to_engine(self, frame: &Frame) -> Result<WorldSettings> {
        let mut to = WorldSettings::default();
        to.model = MODELS.value("model", self.model)?;
        to.integrator = INTEGRATORS.value("integrator", self.integrator)?;
        (to.ball_collisions, to.put_back) = (self.ball_collisions != 0, self.put_back != 0);
        to.tick_hz = self.tick_hz;
        to.gravity = frame.length_or(self.gravity, to.gravity);
        to.seam_tolerance = frame.length_or(self.seam_tolerance, to.seam_tolerance);
        to.smooth_angle_deg = self.smooth_angle_deg;
        to.classic_reference_step = self.classic_reference_step;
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

/// A model's name in scene files, or null past the last model.
#[unsafe(no_mangle)]
pub extern "C" fn gp_model_name(model: gp_model) -> *const c_char {
    MODELS.name(model)
}

/// An integrator's name in scene files, or null past the last integrator.
#[unsafe(no_mangle)]
pub extern "C" fn gp_integrator_name(integrator: gp_integrator) -> *const c_char {
    INTEGRATORS.name(integrator)
}

/// Makes an empty world in the course's frame, with the default air. `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_create(
    course: *const gp_course,
    settings: *const gp_world_settings,
    world: *mut *mut gp_world,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_course { course, frame, .. } = handle(course, "course")?;
            let settings = settings_or_defaults(settings)?.to_engine(frame)?;
            let made = World::with_settings(course.clone(), settings)?;
            Out::new(world, "world")?.create(gp_world::new(made, *frame))
        })
    }
}

/// Makes a world that plays on from here as `source` would, with the same ids.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_create_copy(
    source: *const gp_world,
    world: *mut *mut gp_world,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(source, error, |source, frame| {
            Out::new(world, "world")?.create(gp_world::new(source.clone(), *frame))
        })
    }
}

/// Frees a world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_destroy(world: *mut gp_world) {
    unsafe { destroy(world) }
}

/// Makes a new handle to a world's course. No geometry is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_create_from_world(
    world: *const gp_world,
    course: *mut *mut gp_course,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            Out::new(course, "course")?.create(gp_course::new(world.course().clone(), *frame))
        })
    }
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
