//! Surfaces: their ids, and the values behind them.

use golfphys::{Hazard, Surface, SurfaceProperties};

use crate::physics::model::{MODELS, gp_model};
use crate::plumbing::frame::{Frame, GP_DEFAULT, gp_frame};
use crate::plumbing::guard::{guard, init};
use crate::plumbing::numbering::{Numbering, not_one_of};
use crate::plumbing::pointers::{Settings, edit};
use crate::plumbing::status::{Failure, GP_ERROR_UNKNOWN_ID, Result, gp_error, gp_status};

/// One of `GP_SURFACE_*`, or a surface that a course defines.
pub type gp_surface = u32;
/// The teeing ground.
pub const GP_SURFACE_TEE: gp_surface = 0;
/// Mown turf.
pub const GP_SURFACE_FAIRWAY: gp_surface = 1;
/// A putting green with a Stimp reading of 10 ft.
pub const GP_SURFACE_GREEN: gp_surface = 2;
/// Long grass.
pub const GP_SURFACE_ROUGH: gp_surface = 3;
/// Sand.
pub const GP_SURFACE_BUNKER: gp_surface = 4;
/// A frozen lake.
pub const GP_SURFACE_ICE: gp_surface = 5;
/// Mini-golf carpet.
pub const GP_SURFACE_FELT: gp_surface = 6;
/// A mini-golf border.
pub const GP_SURFACE_WALL: gp_surface = 7;
/// A paved cart path.
pub const GP_SURFACE_PATH: gp_surface = 8;
/// A hazard as soon as a ball touches it.
pub const GP_SURFACE_WATER: gp_surface = 9;
/// A hazard if a ball comes to rest on it.
pub const GP_SURFACE_OUT_OF_BOUNDS: gp_surface = 10;
/// The nearly dead rim, wall and floor of a cup.
pub const GP_SURFACE_CUP: gp_surface = 11;
/// The pin in a cup, which takes the pace off a putt.
pub const GP_SURFACE_FLAGSTICK: gp_surface = 12;
/// A dry fairway, on which a flat landing runs far.
pub const GP_SURFACE_FIRM_FAIRWAY: gp_surface = 13;
/// The collar of a green.
pub const GP_SURFACE_FRINGE: gp_surface = 14;
/// The short rough beside a fairway.
pub const GP_SURFACE_FIRST_CUT: gp_surface = 15;
/// Grass that buries a ball.
pub const GP_SURFACE_DEEP_ROUGH: gp_surface = 16;
/// Bare, baked ground.
pub const GP_SURFACE_HARDPAN: gp_surface = 17;
/// A tree's trunk.
pub const GP_SURFACE_BARK: gp_surface = 18;
/// The first surface that a course defines. The others follow in order.
pub const GP_SURFACE_FIRST_DEFINED: gp_surface = 64;
/// No surface.
pub const GP_SURFACE_NONE: gp_surface = 0xFFFF_FFFF;

/// One of `GP_HAZARD_*`.
pub type gp_hazard = u32;
/// The surface is in play.
pub const GP_HAZARD_NONE: gp_hazard = 0;
/// Touching it raises `GP_EVENT_WATER`.
pub const GP_HAZARD_WATER: gp_hazard = 1;
/// Coming to rest on it raises `GP_EVENT_OUT_OF_BOUNDS`.
pub const GP_HAZARD_OUT_OF_BOUNDS: gp_hazard = 2;

const HAZARDS: Numbering<Hazard> = Numbering {
    prefix: "GP_HAZARD_*",
    values: &[
        (GP_HAZARD_NONE, Hazard::None, c"none"),
        (GP_HAZARD_WATER, Hazard::Water, c"water"),
        (GP_HAZARD_OUT_OF_BOUNDS, Hazard::OutOfBounds, c"out-of-bounds"),
    ],
};

/// The engine checks the id where it is used.
pub(crate) fn surface_in(surface: gp_surface) -> Result<Surface> {
    u16::try_from(surface).map(Surface::from_bits).map_err(|_| no_such_surface(surface))
}

pub(crate) fn no_such_surface(surface: gp_surface) -> Failure {
    Failure::new(GP_ERROR_UNKNOWN_ID, format_args!("there is no surface {surface}"))
}

pub(crate) fn surface_out(surface: impl Into<Option<Surface>>) -> gp_surface {
    surface.into().map_or(GP_SURFACE_NONE, |surface| surface.to_bits().into())
}

/// How a surface bounces, grips and slows a ball. The coefficients in s/m stay so in every frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_surface_properties {
    /// Set by `gp_surface_properties_init`.
    pub struct_size: u32,
    /// Whether it is water or out of bounds.
    pub hazard: gp_hazard,
    /// The share of the normal speed that a bounce gives back, from 0 to 1.
    pub restitution: f64,
    /// Coulomb's coefficient. Realistic model only.
    pub friction: f64,
    /// The force against a rolling ball over the normal force. Realistic model only.
    pub rolling_resistance: f64,
    /// What speed adds to `rolling_resistance`, in s/m.
    pub rolling_drag: f64,
    /// Jakobsen's friction, in 1/s. Classic model only.
    pub classic_friction: f64,
    /// Bouncing ends when the next hop would be lower than this length. `GP_DEFAULT` is 1 mm.
    pub hop_height: f64,
    /// A bumper: each impact adds this speed along the normal.
    pub bumper_speed: f64,
    /// How far a landing tilts the ground against the ball, in s/m. 0 on a rigid surface.
    pub crater: f64,
    /// How turf deadens a hard landing, in s/m. 0 on a rigid surface.
    pub damping: f64,
    /// Divides `crater` and `damping`: about 0.7 after rain, and 1.5 on a dry links.
    pub firmness: f64,
    /// The share of the ball's speed that a swing from this lie keeps.
    pub lie_speed: f64,
    /// The share of the ball's spin that a swing from this lie keeps.
    pub lie_spin: f64,
    /// An acceleration that holds a ball that touches it. Above gravity, a ball sticks to a ceiling.
    pub adhesion: f64,
    /// The share by which `rolling_resistance` grows as a ball slows from 0.5 m/s to rest.
    pub settling: f64,
    /// The angle of descent at which a landing gets half of the `crater`'s tilt.
    pub crater_descent_deg: f64,
    /// The height of the bumps in a fine mesh that are not felt. With 0 it is the seam tolerance.
    pub relief: f64,
    /// How grass or sand drags at a ball that skids through it or skims it, in s/m.
    pub grass_drag: f64,
}

unsafe impl Settings for gp_surface_properties {
    fn initial() -> Self {
        Self { hop_height: GP_DEFAULT, ..Self::new(&SurfaceProperties::default(), &Frame::ENGINE) }
    }
}

impl gp_surface_properties {
    pub(crate) fn new(from: &SurfaceProperties, frame: &Frame) -> Self {
        Self {
            struct_size: Self::SIZE,
            hazard: HAZARDS.number(from.hazard),
            restitution: from.restitution,
            friction: from.friction,
            rolling_resistance: from.rolling_resistance,
            rolling_drag: from.rolling_drag,
            grass_drag: from.grass_drag,
            classic_friction: from.classic_friction,
            hop_height: frame.length_out(from.hop_height),
            bumper_speed: frame.length_out(from.bumper_speed),
            crater: from.crater,
            damping: from.damping,
            firmness: from.firmness,
            settling: from.settling,
            crater_descent_deg: from.crater_descent_deg,
            lie_speed: from.lie_speed,
            lie_spin: from.lie_spin,
            adhesion: frame.length_out(from.adhesion),
            relief: frame.length_out(from.relief),
        }
    }

    pub(crate) fn to_engine(self, frame: &Frame) -> Result<SurfaceProperties> {
        let mut to =
            SurfaceProperties::rigid(self.restitution, self.friction, self.rolling_resistance);
        (to.settling, to.crater_descent_deg) = (self.settling, self.crater_descent_deg);
        to.hazard = HAZARDS.value("hazard", self.hazard)?;
        (to.rolling_drag, to.grass_drag) = (self.rolling_drag, self.grass_drag);
        to.classic_friction = self.classic_friction;
        to.hop_height = frame.length_or(self.hop_height, to.hop_height);
        to.adhesion = frame.length_in(self.adhesion);
        to.relief = frame.length_in(self.relief);
        to.bumper_speed = frame.length_in(self.bumper_speed);
        (to.crater, to.damping, to.firmness) = (self.crater, self.damping, self.firmness);
        (to.lie_speed, to.lie_spin) = (self.lie_speed, self.lie_spin);
        Ok(to)
    }
}

/// Fills in a plain rigid surface, like a carpet on boards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_surface_properties_init(
    properties: *mut gp_surface_properties,
    size: usize,
) -> gp_status {
    unsafe { init(properties, size) }
}

/// Makes initialised properties those of a preset, as a start for a surface of your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_surface_properties_set_preset(
    properties: *mut gp_surface_properties,
    preset: gp_surface,
    model: gp_model,
    frame: *const gp_frame,
    error: *mut gp_error,
) -> gp_status {
    let change = |properties: &mut gp_surface_properties| {
        let found = SurfaceProperties::preset(surface_in(preset)?, MODELS.value("model", model)?)
            .ok_or_else(|| not_one_of("preset", preset, "GP_SURFACE_*"))?;
        *properties = gp_surface_properties::new(&found, &unsafe { Frame::read(frame) }?);
        Ok(())
    };
    unsafe { guard(error, || edit(properties, change)) }
}

/// Sets `rolling_resistance` and `rolling_drag` so that a Stimpmeter reads `feet`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_surface_properties_set_stimp(
    properties: *mut gp_surface_properties,
    feet: f64,
    error: *mut gp_error,
) -> gp_status {
    let change = |own: &mut gp_surface_properties| {
        // The fields in the frame's unit play no part in a roll.
        let frameless = gp_surface_properties {
            hop_height: GP_DEFAULT,
            bumper_speed: 0.0,
            adhesion: 0.0,
            relief: 0.0,
            grass_drag: 0.0,
            ..*own
        };
        let tuned = frameless.to_engine(&Frame::ENGINE)?.with_stimp(feet)?;
        (own.rolling_resistance, own.rolling_drag) = (tuned.rolling_resistance, tuned.rolling_drag);
        Ok(())
    };
    unsafe { guard(error, || edit(properties, change)) }
}
