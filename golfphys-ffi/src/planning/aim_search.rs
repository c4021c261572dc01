//! A search for a stroke that runs a slice at a time.

use golfphys::{AimSearch, BallId, CupId, Goal};

use crate::physics::stroke::{gp_club, gp_stroke};
use crate::planning::aim::{bag, engine_settings, gp_aim, gp_aim_settings};
use crate::planning::batch::{gp_batch, on_batch};
use crate::planning::dispersion::gp_scatter;
use crate::planning::player::gp_player;
use crate::planning::stroke_map::gp_stroke_map;
use crate::plumbing::frame::{Frame, gp_vec3};
use crate::plumbing::guard::{destroy, guard, init};
use crate::plumbing::numbering::not_one_of;
use crate::plumbing::pointers::{self, Out, Settings, handle, handle_mut};
use crate::plumbing::status::{Result, gp_bool, gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::cup::gp_cup_id;
use crate::world::handle::{gp_world, reading};

/// One of `GP_GOAL_*`.
pub type gp_goal_kind = u32;
/// Hole the ball with this stroke, at any risk.
pub const GP_GOAL_HOLE_OUT: gp_goal_kind = 0;
/// Stop the ball on a place.
pub const GP_GOAL_STOP_AT: gp_goal_kind = 1;
/// The best expected score under the player's errors. It may lay up, and wait for a moving part.
pub const GP_GOAL_FEWEST_STROKES: gp_goal_kind = 2;

/// What a search looks for.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_goal {
    /// Set by `gp_goal_init`.
    pub struct_size: u32,
    /// `GP_GOAL_FEWEST_STROKES` by default.
    pub kind: gp_goal_kind,
    /// The cup to play for. `GP_GOAL_STOP_AT` has none.
    pub cup: gp_cup_id,
    /// The place of `GP_GOAL_STOP_AT`. Distances are level, so its height is free.
    pub target: gp_vec3,
}

unsafe impl Settings for gp_goal {
    fn initial() -> Self {
        Self { kind: GP_GOAL_FEWEST_STROKES, ..Self::default() }
    }
}

impl gp_goal {
    fn to_engine(self, frame: &Frame) -> Result<Goal> {
        match self.kind {
            GP_GOAL_HOLE_OUT => Ok(Goal::HoleOut(CupId::from_bits(self.cup))),
            GP_GOAL_STOP_AT => Ok(Goal::StopAt(frame.vector_in(self.target))),
            GP_GOAL_FEWEST_STROKES => Ok(Goal::FewestStrokes(CupId::from_bits(self.cup))),
            other => Err(not_one_of("kind", other, "GP_GOAL_*")),
        }
    }
}

/// A search for a stroke. It keeps its own copy of the world, which may go on or be destroyed. Its
/// answer is the same however the work is sliced, and on any number of threads.
pub struct gp_aim_search {
    search: AimSearch,
    frame: Frame,
}

/// Fills in the goal of the fewest strokes, which then needs its `cup`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_goal_init(goal: *mut gp_goal, size: usize) -> gp_status {
    unsafe { init(goal, size) }
}

/// Starts a search from the world as it is now, and plays its first trial. With a `club_count` of 0
/// the stroke is a putt given as a bare velocity; otherwise it is a square swing of one of `clubs`.
/// `settings` and `scatter` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_aim_search_create(
    world: *const gp_world,
    id: gp_ball_id,
    goal: *const gp_goal,
    clubs: *const gp_club,
    club_count: usize,
    settings: *const gp_aim_settings,
    scatter: *const gp_scatter,
    search: *mut *mut gp_aim_search,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, &frame| {
            let out = Out::new(search, "search")?;
            let goal = pointers::settings(goal)?.to_engine(&frame)?;
            let clubs = bag(clubs, club_count)?;
            let settings = engine_settings(settings, scatter, &frame)?;
            let search = AimSearch::new(world, BallId::from_bits(id), goal, &clubs, &settings)?;
            out.create(gp_aim_search { search, frame })
        })
    }
}

/// As `gp_aim_search_create`, with a player's own shots and errors. With a `club_count` of 0 it uses the
/// whole bag. `settings` and `scatter` may be null. Of the scatter only the seed counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_aim_search_create_for_player(
    world: *const gp_world,
    id: gp_ball_id,
    goal: *const gp_goal,
    player: *const gp_player,
    clubs: *const gp_club,
    club_count: usize,
    settings: *const gp_aim_settings,
    scatter: *const gp_scatter,
    search: *mut *mut gp_aim_search,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, &frame| {
            let (out, player) = (Out::new(search, "search")?, &handle(player, "player")?.player);
            let (goal, clubs) =
                (pointers::settings(goal)?.to_engine(&frame)?, bag(clubs, club_count)?);
            let (ball, settings) =
                (BallId::from_bits(id), engine_settings(settings, scatter, &frame)?);
            let search = AimSearch::for_player(world, ball, goal, player, &clubs, &settings)?;
            out.create(gp_aim_search { search, frame })
        })
    }
}

/// Starts a search for the fewest strokes that plans by a map, whose cup, clubs and errors it takes.
/// `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_aim_search_create_with_map(
    world: *const gp_world,
    id: gp_ball_id,
    map: *const gp_stroke_map,
    settings: *const gp_aim_settings,
    search: *mut *mut gp_aim_search,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, &frame| {
            let (out, map) = (Out::new(search, "search")?, &handle(map, "map")?.map);
            let settings = engine_settings(settings, std::ptr::null(), &frame)?;
            let search = AimSearch::with_map(world, BallId::from_bits(id), map, &settings)?;
            out.create(gp_aim_search { search, frame })
        })
    }
}

/// Frees a search, finished or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_aim_search_destroy(search: *mut gp_aim_search) {
    unsafe { destroy(search) }
}

/// Does the work of at most this many trial strokes, and says whether the search has finished.
/// `GP_UNLIMITED` finishes it. `batch` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_aim_search_run(
    search: *mut gp_aim_search,
    batch: *const gp_batch,
    trials: u32,
    finished: *mut gp_bool,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let search = &mut handle_mut(search, "search")?.search;
            let finished = Out::new(finished, "finished")?;
            on_batch(batch, |batch| search.run(batch, trials as usize))?;
            finished.give(search.is_finished().into())
        })
    }
}

/// Reads the best stroke so far. It plays that stroke to its end, which costs about one trial.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_aim_search_get_best(
    search: *const gp_aim_search,
    stroke: *mut gp_stroke,
    stroke_size: usize,
    aim: *mut gp_aim,
    aim_size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_aim_search { search, frame } = handle(search, "search")?;
            let stroke = Out::sized(stroke, stroke_size, "stroke")?;
            let (aim, best) = (Out::sized(aim, aim_size, "aim")?, search.best()?);
            stroke.put(gp_stroke::new(best.stroke, frame));
            aim.give(gp_aim::new(&best, frame))
        })
    }
}
