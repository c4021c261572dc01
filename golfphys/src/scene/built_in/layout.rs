//! The plan of the hole, in m. Each area is a function that gives about the distance from its
//! edge, negative inside.

use libm::{cos, hypot, sin};

use crate::Surface;
use crate::base::math::{clamp, max, min};

/// To the right of the tee, and ahead of it.
pub(super) type Spot = [f64; 2];
pub(super) type Area = fn(Spot) -> f64;

pub(super) const TEE: Spot = [0.0, 0.0];
pub(super) const PIN: Spot = [-12.0, 500.0];
const GREEN: Spot = [-9.0, 496.0];
/// Opposite corners of a rectangle that holds all the land.
pub(super) const EXTENT: [Spot; 2] = [[-80.0, -40.0], [100.0, 560.0]];

/// Each is painted over those before it, on land that is out of bounds.
pub(super) const AREAS: [(Surface, Area); 6] = [
    (Surface::ROUGH, in_bounds),
    (Surface::FAIRWAY, fairway),
    (Surface::ICE, lake),
    (Surface::BUNKER, bunkers),
    (Surface::GREEN, green),
    (Surface::TEE, tee),
];

fn ellipse([x, y]: Spot, centre: Spot, [across, along]: [f64; 2]) -> f64 {
    (hypot((x - centre[0]) / across, (y - centre[1]) / along) - 1.0) * min(across, along)
}

/// The union of two areas, with its corners filled in over `width`.
fn merged(a: f64, b: f64, width: f64) -> f64 {
    let overlap = max(1.0 - (a - b).abs() / width, 0.0);
    min(a, b) - overlap * overlap * width / 4.0
}

/// How far right the line of play is.
fn line_of_play(ahead: f64) -> f64 {
    9.0 - 21.0 * cos(ahead / 70.0 - 0.95) * eased(ahead, -60.0, 140.0)
        - 9.0 * eased(ahead, 60.0, 0.0)
}

/// The distance from the stretch of the line of play between `from` and `to`.
fn from_line([x, y]: Spot, from: f64, to: f64) -> f64 {
    hypot(x - line_of_play(y), y - clamp(y, from, to))
}

fn in_bounds(spot @ [_, y]: Spot) -> f64 {
    let width = 30.0 + 20.0 * eased(y, 0.0, 190.0) - 6.0 * eased(y, 380.0, 480.0);
    merged(from_line(spot, 6.0, 492.0) - width, lake(spot) - 12.0, 25.0)
}

fn fairway(spot @ [_, y]: Spot) -> f64 {
    let width = 17.0 + 3.5 * sin(y / 31.0) + 1.5 * sin(y / 13.0);
    let mown = merged(from_line(spot, 95.0, 462.0) - width, green(spot) - 3.0, 12.0);
    -merged(-mown, lake(spot) - 3.5, 8.0)
}

fn lake(spot: Spot) -> f64 {
    merged(
        ellipse(spot, [-18.0, 272.0], [24.0, 40.0]),
        ellipse(spot, [0.0, 322.0], [17.0, 24.0]),
        14.0,
    )
}

fn bunkers(spot: Spot) -> f64 {
    let pair = |a, b, size| merged(ellipse(spot, a, size), ellipse(spot, b, size), 4.0);
    let beside_fairway = pair([50.0, 252.0], [47.0, 269.0], [6.0, 9.0]);
    let before_green = pair([13.0, 474.0], [16.0, 487.0], [5.0, 7.0]);
    min(min(beside_fairway, before_green), ellipse(spot, [-31.0, 484.0], [5.0, 9.0]))
}

fn green(spot: Spot) -> f64 {
    merged(ellipse(spot, GREEN, [13.0, 15.0]), ellipse(spot, [-4.0, 483.0], [8.0, 9.0]), 5.0)
}

fn tee([x, y]: Spot) -> f64 {
    hypot(max((x - TEE[0]).abs() - 3.0, 0.0), max((y - TEE[1]).abs() - 7.0, 0.0)) - 2.5
}

/// Goes smoothly from 0 at `from` to 1 at `to`.
fn eased(value: f64, from: f64, to: f64) -> f64 {
    let share = clamp((value - from) / (to - from), 0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The land's height. Some way out of bounds it goes below 0.
pub(super) fn height(spot @ [x, y]: Spot) -> f64 {
    let swell = 2.6 + 0.9 * sin(y / 47.0 + 1.0) + 0.4 * sin(x / 19.0 + y / 29.0);
    let mounds = 1.0 + sin(x / 7.0 + 2.0 * sin(y / 23.0)) * sin(y / 11.0);
    let land = swell + 0.45 * mounds * eased(fairway(spot), 0.0, 14.0);
    // Levelling starts more than a cell outside an area, so that all of it is level.
    let level = |land: f64, to: f64, distance: f64, bank: f64| {
        land + (to - land) * eased(distance, 3.0 + bank, 3.0)
    };
    let (right, ahead) = (x - GREEN[0], y - GREEN[1]);
    let putting = 3.2 + 0.012 * ahead - 0.008 * right + 0.04 * sin(right / 5.0) * cos(ahead / 6.0);
    let land = level(land, 1.2, lake(spot), 22.0);
    let land = level(land, 4.4, tee(spot), 16.0);
    let land = level(land, putting, green(spot), 20.0);
    let land = land - 0.6 * eased(bunkers(spot), 1.0, -4.0);
    level(-0.2, land, in_bounds(spot), 14.0)
}

/// The line of each wall: an arc behind the green, and one beside the tee shot.
pub(super) fn walls() -> [Vec<Spot>; 2] {
    let arc = |step: i32| {
        let angle = f64::from(step) * 0.08;
        [GREEN[0] + 27.0 * sin(angle), GREEN[1] + 27.0 * cos(angle)]
    };
    let beside = |step: i32| {
        let ahead = f64::from(step) * 3.0;
        [line_of_play(ahead) + 34.0, ahead]
    };
    [(-14..=14).map(arc).collect(), (36..=72).map(beside).collect()]
}
