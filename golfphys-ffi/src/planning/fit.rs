//! Fits the air law, club heads and turf to measured shots.

use std::collections::BTreeMap;
use std::ffi::c_char;

use golfphys::{Fit, FitErrors, FitPart, FitSettings, FittedPart, Launch, MeasuredShot, Stroke};

use crate::physics::air::gp_air;
use crate::physics::stroke::{CLUBS, gp_club, gp_stroke};
use crate::physics::surface::{gp_surface, surface_in, surface_out};
use crate::planning::batch::{gp_batch, on_batch};
use crate::planning::flight::airs_for;
use crate::plumbing::frame::{Frame, GP_DEFAULT};
use crate::plumbing::guard::{destroy, guard, init};
use crate::plumbing::pointers::{
    Out, OutArray, Settings, each_settings, handle, settings_or_defaults,
};
use crate::plumbing::status::{Failure, GP_ERROR_MALFORMED, Result, gp_bool, gp_error, gp_status};
use crate::plumbing::strings::Strings;
use crate::world::handle::{gp_world, reading};

/// The values that match some measured shots best, and their errors. It does not need its world.
pub struct gp_fit {
    text: Strings,
    scores: Vec<gp_fit_score>,
}

/// What was measured of one stroke on level ground. A figure that is `GP_DEFAULT` was not measured.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_measured_shot {
    /// Set by `gp_measured_shot_init`.
    pub struct_size: u32,
    /// Any number that is the same for the shots of one monitor and one kind of ball.
    pub table: u32,
    /// To the landing.
    pub carry: f64,
    /// How far that is to the right.
    pub side: f64,
    /// The greatest height.
    pub apex: f64,
    /// The angle of descent at the landing.
    pub landing_angle_deg: f64,
    /// In s.
    pub hang_time: f64,
    /// To where the ball stopped.
    pub total: f64,
    /// How far that is to the right. It serves where `side` is not known.
    pub total_side: f64,
    /// For a swing or a delivery, the ball's speed off the club. Give it together with `launch_deg`
    /// and `spin_rpm`, or none of the three.
    pub ball_speed_mps: f64,
    /// The ball's angle above the level.
    pub launch_deg: f64,
    /// The ball's whole spin.
    pub spin_rpm: f64,
    /// The direction of that launch; 0 by default.
    pub direction_deg: f64,
    /// The tilt of that spin; 0 by default.
    pub spin_axis_deg: f64,
}

unsafe impl Settings for gp_measured_shot {
    fn initial() -> Self {
        Self {
            struct_size: Self::SIZE,
            table: 0,
            carry: GP_DEFAULT,
            side: GP_DEFAULT,
            apex: GP_DEFAULT,
            landing_angle_deg: GP_DEFAULT,
            hang_time: GP_DEFAULT,
            total: GP_DEFAULT,
            total_side: GP_DEFAULT,
            ball_speed_mps: GP_DEFAULT,
            launch_deg: GP_DEFAULT,
            spin_rpm: GP_DEFAULT,
            direction_deg: 0.0,
            spin_axis_deg: 0.0,
        }
    }
}

impl gp_measured_shot {
    fn to_engine(self, stroke: Stroke, frame: &Frame) -> Result<MeasuredShot> {
        let known = |figure: f64| (figure != GP_DEFAULT).then_some(figure);
        let length = |figure: f64| known(figure).map(|it| frame.length_in(it));
        let mut to = MeasuredShot::new(stroke);
        [to.carry, to.side, to.apex, to.total, to.total_side] =
            [self.carry, self.side, self.apex, self.total, self.total_side].map(length);
        [to.landing_angle_deg, to.hang_time] = [self.landing_angle_deg, self.hang_time].map(known);
        to.launch = match (known(self.ball_speed_mps), known(self.launch_deg), known(self.spin_rpm))
        {
            (Some(speed), Some(launch_deg), Some(spin_rpm)) => {
                let launch = Launch::new(speed, launch_deg, spin_rpm);
                Some(launch.toward(self.direction_deg).with_spin_axis(self.spin_axis_deg))
            }
            (None, None, None) => None,
            _ => {
                let message = "give all of ball_speed_mps, launch_deg and spin_rpm, or none";
                return Err(Failure::new(GP_ERROR_MALFORMED, message));
            }
        };
        Ok(to)
    }
}

/// What a fit may change. By default that is all that the shots say something about.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_fit_settings {
    /// Set by `gp_fit_settings_init`.
    pub struct_size: u32,
    /// Whether to fit the air law to the flights.
    pub air: gp_bool,
    /// Whether to fit the head of each club that has swings or deliveries.
    pub clubs: gp_bool,
    /// Whether to fit `surface` to the totals.
    pub turf: gp_bool,
    /// What the shots landed on; the fairway by default.
    pub surface: gp_surface,
    /// Whether the air law and the turf start from round values. It needs shots with every club.
    pub fresh: gp_bool,
}

unsafe impl Settings for gp_fit_settings {
    fn initial() -> Self {
        let FitSettings { air, clubs, turf, surface, fresh, .. } = FitSettings::default();
        let [air, clubs, turf, fresh] = [air, clubs, turf, fresh].map(gp_bool::from);
        Self { struct_size: Self::SIZE, air, clubs, turf, surface: surface_out(surface), fresh }
    }
}

impl gp_fit_settings {
    fn to_engine(self) -> Result<FitSettings> {
        let mut to = FitSettings::default();
        [to.air, to.clubs, to.turf, to.fresh] =
            [self.air, self.clubs, self.turf, self.fresh].map(|it| it != 0);
        to.surface = surface_in(self.surface)?;
        Ok(to)
    }
}

/// A part of the model that a fit changes.
pub type gp_fit_part = u32;
/// The air law, which is judged by the carry.
pub const GP_PART_AIR: gp_fit_part = 0;
/// The head of one club, which is judged by the carry.
pub const GP_PART_CLUB: gp_fit_part = 1;
/// The surface that the shots landed on, which is judged by the total.
pub const GP_PART_TURF: gp_fit_part = 2;

/// How well one part matches one table: the mean absolute error of the length that judges the part.
/// An error is `GP_DEFAULT` if the table does not give that length.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_fit_score {
    /// What was fitted.
    pub part: gp_fit_part,
    /// For `GP_PART_CLUB`, whose head.
    pub club: gp_club,
    /// The `table` of the shots.
    pub table: u32,
    /// How many of them were used.
    pub shots: u32,
    /// With the world's values.
    pub before: f64,
    /// With the fitted values.
    pub fitted: f64,
    /// With a fit to the other tables alone: what to expect on a new source. It is `GP_DEFAULT` if
    /// there is no other table.
    pub left_out: f64,
}

/// `tables` has the caller's number for each of the engine's tables.
fn scores(fit: &Fit, tables: &[u32], frame: &Frame) -> Vec<gp_fit_score> {
    let mut all = Vec::new();
    for FittedPart { part, figures, tables: scores, .. } in &fit.parts {
        let (part, club) = match *part {
            FitPart::Air => (GP_PART_AIR, 0),
            FitPart::Club(club) => (GP_PART_CLUB, CLUBS.number(club)),
            _ => (GP_PART_TURF, 0),
        };
        let chief = |errors: &FitErrors| {
            let found = errors.iter().find(|(name, _)| *name == figures[0]);
            found.map_or(GP_DEFAULT, |&(_, error)| frame.length_out(error))
        };
        all.extend(scores.iter().map(|score| gp_fit_score {
            part,
            club,
            table: tables[score.table],
            shots: score.shots as u32,
            before: chief(&score.before),
            fitted: chief(&score.fitted),
            left_out: score.left_out.as_ref().map_or(GP_DEFAULT, chief),
        }));
    }
    all
}

/// Fills in a shot of which nothing was measured.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_measured_shot_init(
    shot: *mut gp_measured_shot,
    size: usize,
) -> gp_status {
    unsafe { init(shot, size) }
}

/// Fills in a fit of every part, on the fairway.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_fit_settings_init(
    settings: *mut gp_fit_settings,
    size: usize,
) -> gp_status {
    unsafe { init(settings, size) }
}

/// Finds the values with which a world would match some shots best. `measured` has what was measured
/// of each of `strokes`. `airs` is empty for the default air, or has one for all, or one for each.
/// `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_fit(
    batch: *const gp_batch,
    world: *const gp_world,
    strokes: *const gp_stroke,
    stroke_count: usize,
    measured: *const gp_measured_shot,
    measured_count: usize,
    airs: *const gp_air,
    air_count: usize,
    settings: *const gp_fit_settings,
    fit: *mut *mut gp_fit,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let (out, settings) = (Out::new(fit, "fit")?, settings_or_defaults(settings)?);
            if measured_count != stroke_count {
                let message =
                    format_args!("measured_count is {measured_count}, but must be {stroke_count}");
                return Err(Failure::new(GP_ERROR_MALFORMED, message));
            }
            let strokes = each_settings(strokes, stroke_count, "strokes", |s| s.to_engine(frame))?;
            let airs = airs_for(stroke_count, airs, air_count, frame)?;
            let measured = each_settings(measured, stroke_count, "measured", Ok)?;
            let mut tables = BTreeMap::<u32, Vec<MeasuredShot>>::new();
            for (index, (stroke, known)) in strokes.into_iter().zip(measured).enumerate() {
                let shot = known.to_engine(stroke, frame);
                let mut shot = shot.map_err(|failure| failure.in_element("measured", index))?;
                shot.air = airs[index % airs.len()];
                tables.entry(known.table).or_default().push(shot);
            }
            let ((numbers, tables), settings): ((Vec<_>, Vec<_>), _) =
                (tables.into_iter().unzip(), settings.to_engine()?);
            let found = on_batch(batch, |batch| batch.fit(world, &tables, &settings))?;
            let text = Strings::new([found.to_string()]);
            out.create(gp_fit { text, scores: scores(&found, &numbers, frame) })
        })
    }
}

/// Frees a fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_fit_destroy(fit: *mut gp_fit) {
    unsafe { destroy(fit) }
}

/// Gives the fitted values as a piece of a scene file, for `gp_world_apply_fit` or to save. The text
/// lasts as long as the fit, and is empty if the shots said nothing about any part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_fit_get_text(
    fit: *const gp_fit,
    text: *mut *const c_char,
    error: *mut gp_error,
) -> gp_status {
    unsafe { guard(error, || Out::new(text, "text")?.give(handle(fit, "fit")?.text.get(0))) }
}

/// Lists the errors of each fitted part on each table that says something about it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_fit_get_scores(
    fit: *const gp_fit,
    scores: *mut gp_fit_score,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let all = handle(fit, "fit")?.scores.iter().copied();
            OutArray::sized(scores, capacity, size, "scores")?.list(count, all)
        })
    }
}
