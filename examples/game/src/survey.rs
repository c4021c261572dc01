//! Measures a course, and finds a tee and a cup on one that names none.

use golfphys::{Hazard, Hit, Mesh, Vec3, World};

/// The course is sampled on a grid of this many lines each way.
const GRID: u32 = 41;
/// A tee or a cup needs level ground this far round it, in m.
const ROOM: f64 = 0.12;
/// The steepest grade that counts as level.
const LEVEL: f64 = 0.06;

/// A box along the axes.
#[derive(Clone, Copy)]
pub struct Extent {
    pub low: Vec3,
    pub high: Vec3,
}

impl Extent {
    pub fn of(meshes: &[Mesh], more: impl IntoIterator<Item = Vec3>) -> Self {
        let mut points = meshes.iter().flat_map(|mesh| mesh.vertices()).copied().chain(more);
        let first = points.next().unwrap_or_default();
        let (low, high) = points.fold((first, first), |(l, h), p| (l.inf(&p), h.sup(&p)));
        Self { low, high }
    }

    pub fn centre(&self) -> Vec3 {
        (self.low + self.high) / 2.0
    }

    pub fn width(&self) -> f64 {
        (self.high - self.low).norm()
    }
}

pub fn level_distance(from: Vec3, to: Vec3) -> f64 {
    (to - from).xz().norm()
}

/// In degrees: 0 is −Z, and positive is to the right.
pub fn heading_deg(way: Vec3) -> f64 {
    way.x.atan2(-way.z).to_degrees()
}

/// What lies under a place, as seen from above the whole course.
pub fn ground_at(world: &World, extent: Extent, x: f64, z: f64) -> Option<Hit> {
    let top = extent.high.y.max(world.course().ground().map_or(f64::MIN, |(_, height)| height));
    world.cast_ray([x, top + 1.0, z], -Vec3::y(), f64::INFINITY).ok().flatten()
}

/// Two level places far apart: the tee as far as can be from `cup`, or else from the far (−Z) end.
/// They are the same if the course has no room for two.
pub fn tee_and_cup(world: &World, extent: Extent, cup: Option<Vec3>) -> [Vec3; 2] {
    let (size, centre) = (extent.high - extent.low, extent.centre());
    let along = |index: u32| (f64::from(index) + 0.5) / f64::from(GRID);
    let grid = (0..GRID * GRID).map(|i| (along(i % GRID) * size.x, along(i / GRID) * size.z));
    let places: Vec<Vec3> = grid
        .filter_map(|(x, z)| level_place(world, extent, extent.low.x + x, extent.low.z + z))
        .collect();

    // Of the places near an end, the one nearest the course's middle line is best.
    let axis = if size.x > size.z { Vec3::x() } else { Vec3::z() };
    let aside = |place: &Vec3| (place - centre).cross(&axis).y.abs();
    let best = |score: &dyn Fn(&Vec3) -> f64| {
        places
            .iter()
            .copied()
            .max_by(|a, b| (score(a) - aside(a)).total_cmp(&(score(b) - aside(b))))
    };
    let top = ground_at(world, extent, centre.x, centre.z).map_or(centre, |hit| hit.point);
    let cup = cup.or_else(|| best(&|place| -place.dot(&axis))).unwrap_or(top);
    let tee = best(&|&place| level_distance(place, cup)).unwrap_or(top);
    [tee, if level_distance(tee, cup) < 2.0 * ROOM { tee } else { cup }]
}

fn level_place(world: &World, extent: Extent, x: f64, z: f64) -> Option<Vec3> {
    let hit = ground_at(world, extent, x, z)?;
    let safe = world.surface(hit.touched.surface).ok()?.hazard == Hazard::None;
    let level = |[right, back]: [f64; 2]| {
        let beside = ground_at(world, extent, x + right, z + back);
        beside.is_some_and(|beside| (beside.point.y - hit.point.y).abs() <= LEVEL * ROOM)
    };
    let round = [[ROOM, 0.0], [-ROOM, 0.0], [0.0, ROOM], [0.0, -ROOM]];
    (safe && round.into_iter().all(level)).then_some(hit.point)
}
