//! A stroke played ahead.

use golfphys::{BallId, Prediction, PredictionSettings, ShotSummary};

use crate::physics::stroke::gp_stroke;
use crate::physics::surface::{gp_surface, surface_out};
use crate::plumbing::frame::{Frame, GP_DEFAULT, gp_vec3};
use crate::plumbing::guard::{destroy, guard, init};
use crate::plumbing::pointers::{self, Out, OutArray, Settings, handle, settings_or_defaults};
use crate::plumbing::status::{gp_bool, gp_error, gp_status};
use crate::world::ball::{gp_ball, gp_ball_id};
use crate::world::event::gp_event;
use crate::world::handle::{gp_world, reading};

/// For `max_bounces`, `max_wall_bounces` and `gp_aim_search_run`: any number.
pub const GP_UNLIMITED: u32 = 0xFFFF_FFFF;

/// What a stroke will do if the game changes nothing meanwhile. It does not need its world.
pub struct gp_prediction {
    pub(crate) prediction: Prediction,
    pub(crate) frame: Frame,
}

/// How far a prediction looks, and what it keeps.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_prediction_settings {
    /// Set by `gp_prediction_settings_init`.
    pub struct_size: u32,
    /// It ends at the impact after this many, so with 0 at the first. `GP_UNLIMITED` by default.
    pub max_bounces: u32,
    /// Whether it keeps the path, as it does by default.
    pub record_path: gp_bool,
    /// As `max_bounces`, off walls and other balls. A wall is a face steeper than 60 degrees, so a
    /// hop on the ground does not count.
    pub max_wall_bounces: u32,
    /// It ends with the tick in which this many seconds have passed; 60 by default.
    pub max_seconds: f64,
    /// It ends where the ball has come this far along its path. `GP_DEFAULT` is no limit.
    pub max_distance: f64,
}

unsafe impl Settings for gp_prediction_settings {
    fn initial() -> Self {
        let PredictionSettings { max_seconds, record_path, .. } = PredictionSettings::default();
        Self {
            struct_size: Self::SIZE,
            max_bounces: GP_UNLIMITED,
            record_path: record_path.into(),
            max_wall_bounces: GP_UNLIMITED,
            max_seconds,
            max_distance: GP_DEFAULT,
        }
    }
}

impl gp_prediction_settings {
    pub(crate) fn to_engine(self, frame: &Frame) -> PredictionSettings {
        let mut to = PredictionSettings::default();
        to.max_bounces = (self.max_bounces != GP_UNLIMITED).then_some(self.max_bounces);
        (to.record_path, to.max_seconds) = (self.record_path != 0, self.max_seconds);
        to.max_distance =
            (self.max_distance != GP_DEFAULT).then(|| frame.length_in(self.max_distance));
        to.max_wall_bounces =
            (self.max_wall_bounces != GP_UNLIMITED).then_some(self.max_wall_bounces);
        to
    }
}

/// A place on a ball's way.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_path_point {
    /// The world's time, in s.
    pub time: f64,
    /// The ball's centre.
    pub position: gp_vec3,
}

/// A stroke in a golfer's figures. Distances are level ones from where it was struck. The landing is
/// the ball's first touch of anything, so a putt has no carry.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_shot_summary {
    /// To the landing.
    pub carry: f64,
    /// How far the landing is to the right of the frame's forward.
    pub side: f64,
    /// The greatest height above the start before the landing.
    pub apex: f64,
    /// Below the level.
    pub landing_angle_deg: f64,
    /// Until the landing, in s.
    pub hang_time: f64,
    /// `total` less `carry`: negative if the ball spins back.
    pub run: f64,
    /// To where the ball ends, or is lost.
    pub total: f64,
    /// As `side`, for that place.
    pub total_side: f64,
    /// The ball's centre as it lands.
    pub landing: gp_vec3,
    /// What the ball ends on or is lost on, or `GP_SURFACE_NONE`.
    pub surface: gp_surface,
    /// Whether the stroke is over, and was not cut short by the settings.
    pub finished: gp_bool,
}

impl gp_shot_summary {
    pub(crate) fn new(summary: &ShotSummary, finished: bool, frame: &Frame) -> Self {
        Self {
            carry: frame.length_out(summary.carry),
            side: frame.length_out(summary.side),
            apex: frame.length_out(summary.apex),
            landing_angle_deg: summary.landing_angle_deg,
            hang_time: summary.hang_time,
            run: frame.length_out(summary.run),
            total: frame.length_out(summary.total),
            total_side: frame.length_out(summary.total_side),
            landing: frame.vector_out(summary.landing),
            surface: surface_out(summary.surface),
            finished: finished.into(),
        }
    }
}

/// Fills in a look of 60 s ahead that keeps the path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_prediction_settings_init(
    settings: *mut gp_prediction_settings,
    size: usize,
) -> gp_status {
    unsafe { init(settings, size) }
}

/// Plays a stroke ahead, without changing the world. Striking the ball now gives the same bits,
/// gusts, moving obstacles and other balls included. `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_predict(
    world: *const gp_world,
    id: gp_ball_id,
    stroke: *const gp_stroke,
    settings: *const gp_prediction_settings,
    prediction: *mut *mut gp_prediction,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, &frame| {
            let out = Out::new(prediction, "prediction")?;
            let stroke = pointers::settings(stroke)?.to_engine(&frame)?;
            let settings = settings_or_defaults(settings)?.to_engine(&frame);
            let prediction = world.predict(BallId::from_bits(id), stroke, &settings)?;
            out.create(gp_prediction { prediction, frame })
        })
    }
}

/// A stroke in the figures that a simulator shows, which are taken from the line of aim.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_aimed_summary {
    /// The stroke on the course.
    pub summary: gp_shot_summary,
    /// How far the landing is to the right of the line of aim.
    pub offline: f64,
    /// The same for where the ball ends, or is lost.
    pub total_offline: f64,
    /// The carry to level ground at the ball's own height, with nothing in the way. It is 0 if that
    /// flight would never end.
    pub level_carry: f64,
}

/// Plays a stroke ahead, and measures it from a line of aim. The stroke's own direction is still the
/// world's, so add the aim to a monitor's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_predict_aimed(
    world: *const gp_world,
    id: gp_ball_id,
    stroke: *const gp_stroke,
    aim_deg: f64,
    summary: *mut gp_aimed_summary,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let out = Out::sized(summary, size, "summary")?;
            let stroke = pointers::settings(stroke)?.to_engine(frame)?;
            let mut settings = PredictionSettings::default();
            settings.record_path = false;
            let it = world.predict_aimed(BallId::from_bits(id), stroke, aim_deg, &settings)?;
            out.give(gp_aimed_summary {
                summary: gp_shot_summary::new(
                    &it.prediction.summary,
                    it.prediction.finished,
                    frame,
                ),
                offline: frame.length_out(it.offline),
                total_offline: frame.length_out(it.total_offline),
                level_carry: frame.length_out(it.level_carry.unwrap_or(0.0)),
            })
        })
    }
}

/// Frees a prediction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_prediction_destroy(prediction: *mut gp_prediction) {
    unsafe { destroy(prediction) }
}

/// Lists a point for each tick and each change of contact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_prediction_get_path(
    prediction: *const gp_prediction,
    points: *mut gp_path_point,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_prediction { prediction, frame } = handle(prediction, "prediction")?;
            let all = prediction.path.iter().map(|point| gp_path_point {
                time: point.time,
                position: frame.vector_out(point.position),
            });
            OutArray::sized(points, capacity, size, "points")?.list(count, all)
        })
    }
}

/// Lists the ball's own events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_prediction_get_events(
    prediction: *const gp_prediction,
    events: *mut gp_event,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_prediction { prediction, frame } = handle(prediction, "prediction")?;
            let all = prediction.events.iter().map(|event| gp_event::new(event, frame));
            OutArray::sized(events, capacity, size, "events")?.list(count, all)
        })
    }
}

/// Reads the ball at the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_prediction_get_end(
    prediction: *const gp_prediction,
    ball: *mut gp_ball,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_prediction { prediction, frame } = handle(prediction, "prediction")?;
            Out::sized(ball, size, "ball")?.give(gp_ball::new(&prediction.end, frame))
        })
    }
}

/// Reads the stroke's figures.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_prediction_get_summary(
    prediction: *const gp_prediction,
    summary: *mut gp_shot_summary,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_prediction { prediction, frame } = handle(prediction, "prediction")?;
            let found = gp_shot_summary::new(&prediction.summary, prediction.finished, frame);
            Out::sized(summary, size, "summary")?.give(found)
        })
    }
}
