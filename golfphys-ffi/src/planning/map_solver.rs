//! A map of expected strokes, made a round at a time.

use golfphys::{BallId, CupId, MapSolver};

use crate::physics::stroke::gp_club;
use crate::planning::batch::{gp_batch, on_batch};
use crate::planning::dispersion::gp_scatter;
use crate::planning::player::gp_player;
use crate::planning::stroke_map::{engine_settings, gp_map_settings, gp_stroke_map};
use crate::plumbing::frame::Frame;
use crate::plumbing::guard::{destroy, guard};
use crate::plumbing::pointers::{Out, handle_mut};
use crate::plumbing::status::{gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::cup::gp_cup_id;
use crate::world::handle::{gp_world, reading};

/// Makes a map a round at a time, so that a game can show progress or give up. It keeps its own copy
/// of the world.
pub struct gp_map_solver {
    solver: MapSolver,
    frame: Frame,
}

/// Starts the map that `gp_batch_map_strokes` would make. `player`, `settings` and `scatter` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_start_map(
    batch: *const gp_batch,
    world: *const gp_world,
    id: gp_ball_id,
    cup: gp_cup_id,
    clubs: *const gp_club,
    club_count: usize,
    player: *const gp_player,
    settings: *const gp_map_settings,
    scatter: *const gp_scatter,
    solver: *mut *mut gp_map_solver,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, &frame| {
            let out = Out::new(solver, "solver")?;
            let settings = engine_settings(clubs, club_count, player, settings, scatter, &frame)?;
            let (ball, cup) = (BallId::from_bits(id), CupId::from_bits(cup));
            let solver = on_batch(batch, |it| MapSolver::new(it, world, ball, cup, &settings))?;
            out.create(gp_map_solver { solver, frame })
        })
    }
}

/// Frees a solver, finished or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_map_solver_destroy(solver: *mut gp_map_solver) {
    unsafe { destroy(solver) }
}

/// Plans one round of up to 512 cells, and gives the share of the work that is done. That is 1 only
/// when no round is left. `batch` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_map_solver_run(
    solver: *mut gp_map_solver,
    batch: *const gp_batch,
    progress: *mut f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let solver = &mut handle_mut(solver, "solver")?.solver;
            let out = Out::new(progress, "progress")?;
            on_batch(batch, |batch| solver.run(batch))?;
            out.give(solver.progress())
        })
    }
}

/// Plans any rounds that are left, and gives the map. `batch` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_map_solver_finish(
    solver: *mut gp_map_solver,
    batch: *const gp_batch,
    map: *mut *mut gp_stroke_map,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (gp_map_solver { solver, frame }, out) =
                (handle_mut(solver, "solver")?, Out::new(map, "map")?);
            while !solver.is_finished() {
                on_batch(batch, |batch| solver.run(batch))?;
            }
            out.create(gp_stroke_map { map: solver.map()?, frame: *frame })
        })
    }
}
