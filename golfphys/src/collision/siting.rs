//! How a cup sits in the ground that it is cut into.

use std::f64::consts::TAU;

use super::cast::ground_near;
use crate::base::math::{UP, Vec3, ZERO};
use crate::environment::course::Course;
use crate::geometry::{Bore, EPSILON};

/// Where a cup's axis runs down a crack, the ground is looked for on circles round it. These are
/// their radii, as shares of the cup's.
const CIRCLES: [f64; 2] = [0.01, 0.1];
/// The places on each circle. An odd count keeps most off the axes, along which tiles meet.
const SOUNDINGS: u32 = 13;

/// Moves a level `bore` on to the ground within its radius, if there is any.
pub(crate) fn site(course: &Course, bore: Bore) -> Bore {
    let around = |share: f64| {
        (0..SOUNDINGS).map(move |place| {
            let (sin, cos) = libm::sincos(TAU * f64::from(place) / f64::from(SOUNDINGS));
            Vec3::new(cos, 0.0, sin) * (share * bore.radius)
        })
    };
    let plane_beside = |offset: Vec3| {
        let (point, normal) = ground_near(course, bore.centre + offset, bore.radius)?;
        Some((point - offset + UP * (normal.dot(&offset) / normal.y), normal))
    };
    let mut offsets = [ZERO].into_iter().chain(CIRCLES.into_iter().flat_map(around));
    let Some((on_axis, ground)) = offsets.find_map(plane_beside) else { return bore };
    let centre = if (on_axis.y - bore.centre.y).abs() < EPSILON {
        bore.centre
    } else {
        Vec3::new(bore.centre.x, on_axis.y, bore.centre.z)
    };

    let mut bore = Bore { centre, ground, ..bore };
    let (middle, reach) = (UP * (0.5 * bore.depth), 0.5 * bore.depth + bore.radius);
    bore.follow_ground(|on_rim| Some(ground_near(course, on_rim - middle, reach)?.0.y));
    bore
}
