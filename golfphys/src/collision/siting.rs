//! How a cup sits in its ground, which is the course or an obstacle.

use core::f64::consts::TAU;

use super::cast::Ground;
use crate::base::math::{UP, Vec3, ZERO};
use crate::base::pose::Pose;
use crate::base::tolerance::EPSILON;
use crate::environment::Environment;
use crate::environment::cup::{Cup, PlacedCup};
use crate::geometry::{Bore, Bounds};

/// Where the ground is looked for beside an axis that runs down a crack, as shares of the radius.
const ASIDE: [f64; 2] = [0.01, 0.1];
/// The same where the mesh has the hole.
const BEYOND_THE_RIM: [f64; 2] = [1.1, 1.5];
/// In this many directions. An odd count keeps most off the axes, along which tiles meet.
const SOUNDINGS: u32 = 13;

/// Sets a cup in the obstacle that it names, as that stands at `time`. If it names none, its ground
/// is whatever lies nearest to its rim, and the course where that is as near.
pub(crate) fn settle(environment: &Environment, cup: Cup, time: f64) -> PlacedCup {
    let level = Bore::new(cup.position, cup.radius, cup.depth);
    let around = Bounds::at(cup.position).widened(2.0 * cup.radius);
    let obstacles = environment.obstacles.iter().filter(|&(id, placed)| match cup.obstacle {
        Some(named) => id == named,
        None => placed.obstacle.enabled && placed.may_enter(&around, time, time),
    });
    let course = cup.obstacle.is_none().then_some(Ground::Course(&environment.course));
    let grounds =
        course.into_iter().chain(obstacles.map(|(id, it)| Ground::Obstacle(id, it, time)));
    let miss = |&(_, (on_axis, _)): &(_, (Vec3, _))| (on_axis.y - cup.position.y).abs();
    let nearest =
        (grounds.filter_map(|ground| Some((ground, plane_at(ground, &cup)?)))).reduce(|a, b| {
            if miss(&b) + environment.settings.seam_tolerance < miss(&a) { b } else { a }
        });

    let bore =
        nearest.filter(|_| cup.cut).map_or(level, |(ground, plane)| sunk(level, ground, plane));
    let obstacle = match nearest {
        Some((Ground::Obstacle(id, ..), _)) => Some(id),
        _ => cup.obstacle,
    };
    let carrier = obstacle.and_then(|id| environment.obstacles.get(id).ok());
    let mount = carrier.map_or(Pose::at(ZERO), |placed| placed.frame_at(time).pose);
    PlacedCup { cup: Cup { position: bore.centre, obstacle, ..cup }, bore, mount }
}

/// Where the ground's plane crosses a cup's axis, and its normal, if it is within a radius.
fn plane_at(ground: Ground, cup: &Cup) -> Option<(Vec3, Vec3)> {
    let around = |share: f64| {
        (0..SOUNDINGS).map(move |place| {
            let (sin, cos) = libm::sincos(TAU * f64::from(place) / f64::from(SOUNDINGS));
            Vec3::new(cos, 0.0, sin) * (share * cup.radius)
        })
    };
    let rings = if cup.cut { ASIDE } else { BEYOND_THE_RIM }.into_iter().flat_map(around);
    cup.cut.then_some(ZERO).into_iter().chain(rings).find_map(|offset| {
        let (point, normal) = ground.near(cup.position + offset, cup.radius)?;
        Some((point - offset + UP * (normal.dot(&offset) / normal.y), normal))
    })
}

/// Moves a level `bore` on to the ground.
fn sunk(bore: Bore, ground: Ground, (on_axis, normal): (Vec3, Vec3)) -> Bore {
    let centre = if (on_axis.y - bore.centre.y).abs() < EPSILON {
        bore.centre
    } else {
        Vec3::new(bore.centre.x, on_axis.y, bore.centre.z)
    };
    let mut bore = Bore { centre, ground: normal, ..bore };
    let (middle, reach) = (UP * (0.5 * bore.depth), 0.5 * bore.depth + bore.radius);
    bore.follow_ground(|on_rim| Some(ground.near(on_rim - middle, reach)?.0.y));
    bore
}
