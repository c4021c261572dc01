//! A player: a bag of clubs, each with its own errors.

use golfphys::limits::MIN_PATTERN_SHOTS;
use golfphys::{BallId, Batch, Club, Launch, LaunchFigures, Player, ShotPattern, ShotStatistics};

use crate::physics::stroke::{CLUBS, gp_club, gp_stroke};
use crate::planning::batch::{gp_batch, on_batch};
use crate::planning::dispersion::gp_dispersion;
use crate::plumbing::guard::{destroy, guard};
use crate::plumbing::pointers::{Out, OutArray, handle, handle_mut};
use crate::plumbing::status::{Failure, GP_ERROR_INVALID_VALUE, Result, gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::handle::{gp_world, reading};
use crate::world::scene::gp_scene;

/// A golfer: the mean and the covariance of each club's launch, and a putter with errors of its own.
/// Errors grow with part swings and bad lies. Threads may share it while nothing changes it.
pub struct gp_player {
    pub(crate) player: Player,
    /// What `gp_player_add_shot` was given, by the club's number.
    shots: Vec<ShotStatistics>,
}

unsafe fn create(
    player: *mut *mut gp_player,
    error: *mut gp_error,
    make: impl FnOnce() -> Result<Player>,
) -> gp_status {
    unsafe {
        guard(error, || {
            let out = Out::new(player, "player")?;
            out.create(gp_player {
                player: make()?,
                shots: vec![Default::default(); Club::ALL.len()],
            })
        })
    }
}

/// Makes a player who putts as a tour player does, and has no other club yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_player_create(
    player: *mut *mut gp_player,
    error: *mut gp_error,
) -> gp_status {
    unsafe { create(player, error, || Ok(Player::putter_only())) }
}

/// Makes an average player on the PGA Tour, with every club.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_player_create_tour(
    player: *mut *mut gp_player,
    error: *mut gp_error,
) -> gp_status {
    unsafe { create(player, error, || Ok(Player::tour())) }
}

/// Makes the player of a scene. A player's file, as `golfphys player` prints it, is such a scene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_player_create_from_scene(
    scene: *const gp_scene,
    player: *mut *mut gp_player,
    error: *mut gp_error,
) -> gp_status {
    let lacking = || Failure::new(GP_ERROR_INVALID_VALUE, format_args!("the scene has no player"));
    unsafe { create(player, error, || handle(scene, "scene")?.player.clone().ok_or_else(lacking)) }
}

/// Frees a player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_player_destroy(player: *mut gp_player) {
    unsafe { destroy(player) }
}

/// Adds a full swing that a monitor measured, with positive to the right of the aim. From a club's
/// fifth shot on, it is in the bag with the pattern of those shots alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_player_add_shot(
    player: *mut gp_player,
    club: gp_club,
    speed_mps: f64,
    launch_deg: f64,
    direction_deg: f64,
    spin_rpm: f64,
    spin_axis_deg: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (gp_player { player, shots }, known) =
                (handle_mut(player, "player")?, CLUBS.value("club", club)?);
            let shot = Launch::new(speed_mps, launch_deg, spin_rpm)
                .toward(direction_deg)
                .with_spin_axis(spin_axis_deg);
            // A bad shot is refused now, or it would spoil every later one.
            Player::putter_only()
                .set_pattern(known, ShotPattern::new(shot.into(), LaunchFigures::default()))?;
            let mut all = shots[club as usize];
            all.add(shot)?;
            if all.count() >= MIN_PATTERN_SHOTS {
                player.set_pattern(known, all.pattern()?)?;
            }
            shots[club as usize] = all;
            Ok(())
        })
    }
}

/// Sets the standard deviations of a putt's direction, and of its speed as a share of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_player_set_putting(
    player: *mut gp_player,
    direction_deg: f64,
    speed: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            Ok(handle_mut(player, "player")?.player.set_putting(direction_deg, speed)?)
        })
    }
}

/// Lists the clubs in the bag, from the longest to the putter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_player_get_clubs(
    player: *const gp_player,
    clubs: *mut gp_club,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let bag = handle(player, "player")?.player.clubs();
            OutArray::new(clubs, capacity, "clubs")?
                .list(count, bag.into_iter().map(|club| CLUBS.number(club)))
        })
    }
}

/// Gives the stroke that comes out when a player swings from a ball's lie, with the error that `seed`
/// chooses. It is how a computer player strikes. The power is at most 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_player_stroke(
    world: *const gp_world,
    id: gp_ball_id,
    player: *const gp_player,
    club: gp_club,
    power: f64,
    direction_deg: f64,
    seed: u64,
    stroke: *mut gp_stroke,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let (out, player) =
                (Out::sized(stroke, size, "stroke")?, &handle(player, "player")?.player);
            let swing = CLUBS.value("club", club)?.swing(power).toward(direction_deg);
            let played = Batch::default().disperse_for(
                world,
                BallId::from_bits(id),
                player,
                swing,
                seed,
                0..1,
            )?;
            out.give(gp_stroke::new(played.finishes[0].stroke, frame))
        })
    }
}

/// Plays a player's swing `trials` times, with the errors that `seed` chooses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_disperse_for(
    batch: *const gp_batch,
    world: *const gp_world,
    id: gp_ball_id,
    player: *const gp_player,
    club: gp_club,
    power: f64,
    direction_deg: f64,
    seed: u64,
    trials: u32,
    dispersion: *mut gp_dispersion,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let (out, player) =
                (Out::sized(dispersion, size, "dispersion")?, &handle(player, "player")?.player);
            let (ball, swing) = (
                BallId::from_bits(id),
                CLUBS.value("club", club)?.swing(power).toward(direction_deg),
            );
            let found = on_batch(batch, |batch| {
                batch.disperse_for(world, ball, player, swing, seed, 0..trials as usize)
            })?;
            out.give(gp_dispersion::new(&found, frame))
        })
    }
}
