//! The search for a stroke.

use golfphys::limits::MAX_TRIALS;
use golfphys::{Aim, AimSettings, BallId, Batch, Club, CupId, World};

use crate::physics::stroke::{CLUBS, gp_club, gp_stroke};
use crate::physics::surface::gp_surface;
use crate::planning::batch::{gp_batch, on_batch};
use crate::planning::dispersion::{gp_finish, gp_scatter};
use crate::plumbing::frame::{Frame, GP_DEFAULT, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::pointers::{Out, Settings, each, settings_or_defaults};
use crate::plumbing::status::{Result, check_count, gp_bool, gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::cup::gp_cup_id;
use crate::world::handle::{gp_world, reading};

/// What a search for an aim may do.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_aim_settings {
    /// Set by `gp_aim_settings_init`.
    pub struct_size: u32,
    /// The most trial strokes; 4,000 by default. An open putt takes about 10.
    pub max_trials: u32,
    /// How long each is followed, in s; 60 by default.
    pub max_seconds: f64,
    /// The speed of the hardest putt. `GP_DEFAULT` is 10 m/s.
    pub max_speed: f64,
    /// The hardest swing of a full shot; 1 by default.
    pub max_power: f64,
    /// A full shot is found if it stops this near its target. `GP_DEFAULT` is 1 m.
    pub tolerance: f64,
    /// How long `GP_GOAL_FEWEST_STROKES` may wait for a moving part, in s; 5 by default.
    pub max_wait: f64,
}

unsafe impl Settings for gp_aim_settings {
    fn initial() -> Self {
        let AimSettings { max_trials, max_seconds, max_power, max_wait, .. } =
            AimSettings::default();
        let (max_trials, max_speed, tolerance) = (max_trials as u32, GP_DEFAULT, GP_DEFAULT);
        Self {
            struct_size: Self::SIZE,
            max_trials,
            max_seconds,
            max_speed,
            max_power,
            tolerance,
            max_wait,
        }
    }
}

impl gp_aim_settings {
    fn to_engine(self, scatter: gp_scatter, frame: &Frame) -> AimSettings {
        let mut to = AimSettings::default();
        (to.max_trials, to.max_seconds) = (self.max_trials as usize, self.max_seconds);
        to.max_speed = frame.length_or(self.max_speed, to.max_speed);
        to.tolerance = frame.length_or(self.tolerance, to.tolerance);
        (to.max_power, to.max_wait, to.scatter) =
            (self.max_power, self.max_wait, scatter.to_engine());
        to
    }
}

/// What a search says of the stroke that it chose.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_aim {
    /// Whether it holes the putt, or stops the full shot within the tolerance. If not, it is the
    /// trial that ended nearest. For `GP_GOAL_FEWEST_STROKES` it is whether the ball stays in play.
    pub found: gp_bool,
    /// How many trial strokes were played.
    pub trials: u32,
    /// What the stroke gives the ball.
    pub velocity: gp_vec3,
    /// Likewise, in rad/s.
    pub spin: gp_vec3,
    /// From where it ends to the cup or the target; 0 for a putt that is holed.
    pub miss: f64,
    /// By how much the direction alone can be off to either side and still succeed.
    pub direction_margin_deg: f64,
    /// The same for the speed or the power, as a share of it.
    pub speed_margin: f64,
    /// The ball's centre where it stops or is lost.
    pub position: gp_vec3,
    /// What it stops or is lost on, or `GP_SURFACE_NONE`.
    pub surface: gp_surface,
    /// Whether it goes into water or out of bounds.
    pub lost: gp_bool,
    /// The cup that it is holed in, or 0.
    pub cup: gp_cup_id,
    /// The world's count of ticks at which to strike: that of the search, unless the stroke waits.
    pub tick: u64,
    /// How long that wait is, in s.
    pub wait: f64,
    /// For `GP_GOAL_FEWEST_STROKES`, an estimate of the strokes that the hole will take from here,
    /// this one included. It is 0 until a stroke has been fully judged, and then only falls.
    pub expected_strokes: f64,
    /// The club, if `power` is not 0. For a player, the stroke is how this swing comes out on average.
    pub club: gp_club,
    /// Padding.
    pub reserved: u32,
    /// The swing's power, or 0 if the stroke is a bare velocity.
    pub power: f64,
    /// The swing's aim.
    pub direction_deg: f64,
}

impl gp_aim {
    pub(crate) fn new(aim: &Aim, frame: &Frame) -> Self {
        let gp_finish { position, surface, lost, cup } = gp_finish::new(&aim.finish, frame);
        Self {
            found: aim.found.into(),
            trials: aim.trials as u32,
            velocity: frame.vector_out(aim.velocity),
            spin: frame.spin_out(aim.spin),
            miss: frame.length_out(aim.miss),
            direction_margin_deg: aim.direction_margin_deg,
            speed_margin: aim.speed_margin,
            position,
            surface,
            lost,
            cup,
            tick: aim.tick,
            wait: aim.wait,
            expected_strokes: aim.expected_strokes.unwrap_or(0.0),
            club: aim.swing.map_or(0, |it| CLUBS.number(it.club)),
            reserved: 0,
            power: aim.swing.map_or(0.0, |it| it.power),
            direction_deg: aim.swing.map_or(0.0, |it| it.direction_deg),
        }
    }
}

pub(crate) unsafe fn engine_settings(
    settings: *const gp_aim_settings,
    scatter: *const gp_scatter,
    frame: &Frame,
) -> Result<AimSettings> {
    unsafe { Ok(settings_or_defaults(settings)?.to_engine(settings_or_defaults(scatter)?, frame)) }
}

pub(crate) unsafe fn bag(clubs: *const gp_club, count: usize) -> Result<Vec<Club>> {
    check_count("club_count", count, MAX_TRIALS)?;
    unsafe { each(clubs, count, "clubs", |club| CLUBS.value("club", club)) }
}

/// What the two searches share.
unsafe fn search(
    (batch, world): (*const gp_batch, *const gp_world),
    (settings, scatter): (*const gp_aim_settings, *const gp_scatter),
    (stroke, stroke_size): (*mut gp_stroke, usize),
    (aim, aim_size): (*mut gp_aim, usize),
    error: *mut gp_error,
    look: impl FnOnce(&Batch, &World, &Frame, &AimSettings) -> Result<Aim>,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let stroke = Out::sized(stroke, stroke_size, "stroke")?;
            let aim = Out::sized(aim, aim_size, "aim")?;
            let settings = engine_settings(settings, scatter, frame)?;
            let found = on_batch(batch, |batch| look(batch, world, frame, &settings))?;
            stroke.put(gp_stroke::new(found.stroke, frame));
            aim.give(gp_aim::new(&found, frame))
        })
    }
}

/// Fills in the default budget.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_aim_settings_init(
    settings: *mut gp_aim_settings,
    size: usize,
) -> gp_status {
    unsafe { init(settings, size) }
}

/// Looks for the putt that holes a ball if it is struck now, by way of breaks, walls and moving parts,
/// and that best forgives `scatter`. `settings` and `scatter` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_aim_putt(
    batch: *const gp_batch,
    world: *const gp_world,
    id: gp_ball_id,
    cup: gp_cup_id,
    settings: *const gp_aim_settings,
    scatter: *const gp_scatter,
    stroke: *mut gp_stroke,
    stroke_size: usize,
    aim: *mut gp_aim,
    aim_size: usize,
    error: *mut gp_error,
) -> gp_status {
    let look = |batch: &Batch, world: &World, _: &Frame, settings: &AimSettings| {
        Ok(batch.aim_putt(world, BallId::from_bits(id), CupId::from_bits(cup), settings)?)
    };
    let (stroke, aim) = ((stroke, stroke_size), (aim, aim_size));
    unsafe { search((batch, world), (settings, scatter), stroke, aim, error, look) }
}

/// Looks for the club, power and direction that stop a ball nearest `target`, in this wind and from
/// this lie. With a `club_count` of 0 it tries every club. `settings` and `scatter` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_aim_shot(
    batch: *const gp_batch,
    world: *const gp_world,
    id: gp_ball_id,
    target: gp_vec3,
    clubs: *const gp_club,
    club_count: usize,
    settings: *const gp_aim_settings,
    scatter: *const gp_scatter,
    stroke: *mut gp_stroke,
    stroke_size: usize,
    aim: *mut gp_aim,
    aim_size: usize,
    error: *mut gp_error,
) -> gp_status {
    let look = |batch: &Batch, world: &World, frame: &Frame, settings: &AimSettings| {
        let bag = unsafe { bag(clubs, club_count) }?;
        let bag = if bag.is_empty() { Club::ALL } else { &bag };
        Ok(batch.aim_shot(world, BallId::from_bits(id), frame.vector_in(target), bag, settings)?)
    };
    let (stroke, aim) = ((stroke, stroke_size), (aim, aim_size));
    unsafe { search((batch, world), (settings, scatter), stroke, aim, error, look) }
}
