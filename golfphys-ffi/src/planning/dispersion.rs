//! Seeded scatter round a stroke, and where it leaves the ball.

use golfphys::{BallId, CupId, Dispersion, Finish, Scatter};

use crate::physics::stroke::gp_stroke;
use crate::physics::surface::{gp_surface, surface_out};
use crate::planning::batch::{gp_batch, on_batch};
use crate::plumbing::frame::{Frame, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::pointers::{Out, OutArray, Settings, settings, settings_or_defaults};
use crate::plumbing::status::{check_count, gp_bool, gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::cup::gp_cup_id;
use crate::world::handle::{gp_world, reading};

/// A player's errors: independent, and normally distributed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_scatter {
    /// Set by `gp_scatter_init`.
    pub struct_size: u32,
    /// Padding.
    pub reserved: u32,
    /// The standard deviation of the direction; 1 by default.
    pub direction_deg: f64,
    /// That of the logarithm of the speed or the power; 0.04, or 4%, by default.
    pub speed: f64,
    /// Chooses the errors. Those of one trial depend on this and on its number alone.
    pub seed: u64,
}

unsafe impl Settings for gp_scatter {
    fn initial() -> Self {
        let Scatter { direction_deg, speed, seed, .. } = Scatter::default();
        Self { direction_deg, speed, seed, ..Self::default() }
    }
}

impl gp_scatter {
    pub(crate) fn to_engine(self) -> Scatter {
        let mut to = Scatter::default();
        (to.direction_deg, to.speed, to.seed) = (self.direction_deg, self.speed, self.seed);
        to
    }
}

/// How one stroke ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_finish {
    /// The ball's centre where it stops or is lost.
    pub position: gp_vec3,
    /// What it stops or is lost on, or `GP_SURFACE_NONE`.
    pub surface: gp_surface,
    /// Whether it goes into water or out of bounds.
    pub lost: gp_bool,
    /// The cup that it is holed in, or 0.
    pub cup: gp_cup_id,
}

impl gp_finish {
    pub(crate) fn new(finish: &Finish, frame: &Frame) -> Self {
        Self {
            position: frame.vector_out(finish.position),
            surface: surface_out(finish.surface),
            lost: finish.lost.into(),
            cup: finish.cup.map_or(0, CupId::to_bits),
        }
    }
}

/// What comes of a stroke that is played many times, with errors.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_dispersion {
    /// The share of the trials that are holed, in any cup.
    pub holed: f64,
    /// The share that go into water or out of bounds.
    pub lost: f64,
    /// The mean of the places where they end.
    pub centre: gp_vec3,
    /// The root mean square of their distances from there.
    pub spread: f64,
}

impl gp_dispersion {
    pub(crate) fn new(found: &Dispersion, frame: &Frame) -> Self {
        let (centre, spread) = (frame.vector_out(found.centre), frame.length_out(found.spread));
        Self { holed: found.holed, lost: found.lost, centre, spread }
    }
}

/// Fills in the errors of a good player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scatter_init(scatter: *mut gp_scatter, size: usize) -> gp_status {
    unsafe { init(scatter, size) }
}

/// Plays a stroke with a player's errors, for the `count` trial numbers from `first` on. `scatter`
/// may be null. `finishes` and `played` are null, or get each trial's end and its stroke.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_disperse(
    batch: *const gp_batch,
    world: *const gp_world,
    id: gp_ball_id,
    stroke: *const gp_stroke,
    scatter: *const gp_scatter,
    first: usize,
    count: usize,
    dispersion: *mut gp_dispersion,
    dispersion_size: usize,
    finishes: *mut gp_finish,
    finish_size: usize,
    played: *mut gp_stroke,
    played_size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            check_count("first", first, usize::MAX - count)?;
            let out = Out::sized(dispersion, dispersion_size, "dispersion")?;
            let finishes = OutArray::sized_if_wanted(finishes, count, finish_size, "finishes")?;
            let played = OutArray::sized_if_wanted(played, count, played_size, "played")?;
            let (id, stroke) = (BallId::from_bits(id), settings(stroke)?.to_engine(frame)?);
            let (scatter, trials) =
                (settings_or_defaults(scatter)?.to_engine(), first..first + count);
            let found =
                on_batch(batch, |batch| batch.disperse(world, id, stroke, &scatter, trials))?;
            finishes.fill(found.finishes.iter().map(|finish| gp_finish::new(finish, frame)));
            played.fill(found.finishes.iter().map(|finish| gp_stroke::new(finish.stroke, frame)));
            out.give(gp_dispersion::new(&found, frame))
        })
    }
}
