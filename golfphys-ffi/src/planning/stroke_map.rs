//! The expected strokes from every place on a hole.

use golfphys::{BallId, CupId, MapCell, MapSettings, StrokeMap, Vec3};

use crate::physics::stroke::{CLUBS, check_finite, gp_club};
use crate::physics::surface::{GP_SURFACE_NONE, gp_surface, surface_in, surface_out};
use crate::planning::aim::bag;
use crate::planning::batch::{gp_batch, on_batch};
use crate::planning::dispersion::gp_scatter;
use crate::planning::player::gp_player;
use crate::plumbing::frame::{Frame, GP_DEFAULT, gp_vec3};
use crate::plumbing::guard::{destroy, guard, init};
use crate::plumbing::pointers::{
    Out, OutArray, Settings, handle, optional_handle, settings_or_defaults,
};
use crate::plumbing::status::{Result, gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::cup::gp_cup_id;
use crate::world::handle::{gp_world, reading};

/// The expected strokes from every place on a hole, with the best club and aim. It never changes, does
/// not need its world, and threads may share it.
pub struct gp_stroke_map {
    pub(crate) map: StrokeMap,
    pub(crate) frame: Frame,
}

/// How finely a hole is mapped.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_map_settings {
    /// Set by `gp_map_settings_init`.
    pub struct_size: u32,
    /// The most cells if no width is given; 20,000 by default. With 0 samples, 800 guide a search.
    pub max_cells: u32,
    /// The strokes with errors from each cell; 8 by default.
    pub samples: u32,
    /// Padding.
    pub reserved: u32,
    /// The width of a cell. `GP_DEFAULT` is the least round one that keeps to `max_cells`.
    pub cell_size: f64,
    /// A corner of what is mapped. Its height is free.
    pub corner: gp_vec3,
    /// The opposite one. If the two are the same, the map covers the meshes, the ball and the cup.
    pub opposite_corner: gp_vec3,
}

unsafe impl Settings for gp_map_settings {
    fn initial() -> Self {
        let MapSettings { max_cells, samples, .. } = MapSettings::default();
        Self {
            max_cells: max_cells as u32,
            samples: samples as u32,
            cell_size: GP_DEFAULT,
            ..Self::default()
        }
    }
}

impl gp_map_settings {
    fn to_engine(self, frame: &Frame) -> MapSettings {
        let mut to = MapSettings::default();
        (to.max_cells, to.samples) = (self.max_cells as usize, self.samples as usize);
        to.cell_size = (self.cell_size != GP_DEFAULT).then(|| frame.length_in(self.cell_size));
        let [one, other] = [self.corner, self.opposite_corner].map(|it| frame.vector_in(it));
        // A swap keeps a NaN for the engine to refuse, which a minimum would drop.
        let [x, z] = [0, 2].map(|axis| {
            if one[axis] > other[axis] {
                [other[axis], one[axis]]
            } else {
                [one[axis], other[axis]]
            }
        });
        to.bounds = (one != other).then_some([[x[0], z[0]], [x[1], z[1]]]);
        to
    }
}

/// The engine's settings, from the arguments that every call for a map has.
pub(crate) unsafe fn engine_settings(
    clubs: *const gp_club,
    club_count: usize,
    player: *const gp_player,
    settings: *const gp_map_settings,
    scatter: *const gp_scatter,
    frame: &Frame,
) -> Result<MapSettings> {
    unsafe {
        let mut settings = settings_or_defaults(settings)?.to_engine(frame);
        settings.player = optional_handle(player).map(|it| it.player.clone());
        settings.scatter = settings_or_defaults(scatter)?.to_engine();
        settings.clubs = bag(clubs, club_count)?;
        Ok(settings)
    }
}

/// One cell of a map.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_map_cell {
    /// The centre of a ball that lies in its middle.
    pub position: gp_vec3,
    /// The ground there, or `GP_SURFACE_NONE`.
    pub surface: gp_surface,
    /// The best club, if `power` is not 0.
    pub club: gp_club,
    /// The strokes that the hole takes from there. It is 0 for a hazard, a wall, or a place with no way
    /// to the cup.
    pub expected_strokes: f64,
    /// The best power, or 0 if there is no stroke.
    pub power: f64,
    /// The best aim.
    pub direction_deg: f64,
    /// Where that swing stops without error.
    pub target: gp_vec3,
}

impl gp_map_cell {
    fn new(cell: MapCell, frame: &Frame) -> Self {
        Self {
            position: frame.vector_out(cell.position),
            surface: surface_out(cell.surface),
            club: cell.swing.map_or(0, |it| CLUBS.number(it.club)),
            expected_strokes: cell.expected_strokes.unwrap_or(0.0),
            power: cell.swing.map_or(0.0, |it| it.power),
            direction_deg: cell.swing.map_or(0.0, |it| it.direction_deg),
            target: frame.vector_out(cell.target.unwrap_or(cell.position)),
        }
    }
}

/// Fills in a map that is fine enough to draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_map_settings_init(
    settings: *mut gp_map_settings,
    size: usize,
) -> gp_status {
    unsafe { init(settings, size) }
}

/// Maps the expected strokes to a cup for a ball such as this one, which takes seconds. With a
/// `club_count` of 0 it uses the whole bag. `player`, `settings` and `scatter` may be null. The scatter
/// gives the seed, and the errors if there is no player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_map_strokes(
    batch: *const gp_batch,
    world: *const gp_world,
    id: gp_ball_id,
    cup: gp_cup_id,
    clubs: *const gp_club,
    club_count: usize,
    player: *const gp_player,
    settings: *const gp_map_settings,
    scatter: *const gp_scatter,
    map: *mut *mut gp_stroke_map,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, &frame| {
            let out = Out::new(map, "map")?;
            let settings = engine_settings(clubs, club_count, player, settings, scatter, &frame)?;
            let (ball, cup) = (BallId::from_bits(id), CupId::from_bits(cup));
            let map =
                on_batch(batch, |batch| batch.map_strokes(world, ball, cup, &settings, |_| {}))?;
            out.create(gp_stroke_map { map, frame })
        })
    }
}

/// Frees a map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_stroke_map_destroy(map: *mut gp_stroke_map) {
    unsafe { destroy(map) }
}

/// Interpolates the strokes that the hole takes from a place, or gives 0 if none are known there. Cells
/// of other surfaces than `lie` do not count, unless that is `GP_SURFACE_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_stroke_map_get_expected_strokes(
    map: *const gp_stroke_map,
    place: gp_vec3,
    lie: gp_surface,
    strokes: *mut f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_stroke_map { map, frame } = handle(map, "map")?;
            let lie = (lie != GP_SURFACE_NONE).then(|| surface_in(lie)).transpose()?;
            let found = map.expected_strokes(finite(frame.vector_in(place))?, lie);
            Out::new(strokes, "strokes")?.give(found.unwrap_or(0.0))
        })
    }
}

/// Reads the cell that is nearest to a place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_stroke_map_get_cell_at(
    map: *const gp_stroke_map,
    place: gp_vec3,
    cell: *mut gp_map_cell,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_stroke_map { map, frame } = handle(map, "map")?;
            let found = map.cell_at(finite(frame.vector_in(place))?);
            Out::sized(cell, size, "cell")?.give(gp_map_cell::new(found, frame))
        })
    }
}

/// Lists every cell, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_stroke_map_get_cells(
    map: *const gp_stroke_map,
    cells: *mut gp_map_cell,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_stroke_map { map, frame } = handle(map, "map")?;
            let all = map.cells().map(|cell| gp_map_cell::new(cell, frame));
            OutArray::sized(cells, capacity, size, "cells")?.list(count, all)
        })
    }
}

fn finite(place: Vec3) -> Result<Vec3> {
    check_finite("place", place.iter().copied()).map(|()| place)
}
