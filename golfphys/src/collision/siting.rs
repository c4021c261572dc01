//! How a cup sits in its ground, which is the course or an obstacle.

use core::f64::consts::{PI, TAU};

use super::View;
use super::cast::Search;
use crate::base::constants::EPSILON;
use crate::base::math::{Quat, UP, Vec3, ZERO, direction_or, rotation_by};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::base::slots::{Id, ObstacleId};
use crate::environment::Environment;
use crate::environment::cup::{Cup, PlacedCup};
use crate::geometry::{Bore, Bounds, GroundHit, Line};

/// Where the ground is looked for beside an axis that runs down a crack, as shares of the radius.
const ASIDE: [f64; 2] = [0.01, 0.1];

/// The same where the mesh has the hole.
const BEYOND_THE_RIM: [f64; 2] = [1.1, 1.5];

/// In this many directions. An odd count keeps most off the axes, along which tiles meet.
const DIRECTIONS: u32 = 13;

/// The most surfaces of meshes that a ray is followed through. A solid is convex, so it has one top.
const MOST_HITS: usize = 8;

/// The course or an obstacle, turned about a cup's position so that the cup is upright.
#[derive(Clone, Copy)]
struct Ground<'a> {
    environment: &'a Environment,
    obstacle: Option<ObstacleId>,
    time: f64,
    /// From the world to those turned coordinates.
    upright: Pose,
}

/// Sets a cup in the obstacle that it names, as that stands at `time`. If it names none, its ground
/// is whatever lies nearest to its rim, and the course where that is as near.
pub(crate) fn site_cup(environment: &Environment, cup: Cup, time: f64) -> PlacedCup {
    let turn = turn_to_upright(cup.up);
    let about = |centre: Vec3| Pose { position: centre - turn * centre, orientation: turn };
    let mut candidates = Vec::from([cup.obstacle]);
    if cup.obstacle.is_none() {
        let around = Bounds::at(cup.position).widened(2.0 * cup.radius);
        environment.index.each_obstacle_in(around, |slot| {
            if environment.obstacles[slot].prop.is_none() {
                candidates.push(Some(environment.obstacles.id_at(slot)));
            }
        });
        candidates.sort_unstable_by_key(|it| it.map(Id::index));
    }
    let grounds = candidates.into_iter().map(|obstacle| Ground {
        environment,
        obstacle,
        time,
        upright: about(cup.position),
    });
    let miss = |&(_, (on_axis, _)): &(_, (Vec3, _))| (on_axis.y - cup.position.y).abs();
    let nearest =
        (grounds.filter_map(|ground| Some((ground, ground.plane_at(&cup)?)))).reduce(|a, b| {
            if miss(&b) + environment.settings.seam_tolerance < miss(&a) { b } else { a }
        });

    let mut bore = Bore::new(cup.position, cup.radius, cup.depth);
    if let Some((ground, (on_axis, normal))) = nearest.filter(|_| cup.cut) {
        if (on_axis.y - cup.position.y).abs() >= EPSILON {
            bore.centre =
                ground.upright.to_local(Vec3::new(cup.position.x, on_axis.y, cup.position.z));
        }
        bore.ground = normal;
        let ground = Ground { upright: about(bore.centre), ..ground };
        bore.follow_ground(|top, distance| ground.hits_below(top, distance));
    }
    let obstacle = nearest.map_or(cup.obstacle, |(ground, _)| ground.obstacle);
    let carrier =
        obstacle.map_or(Pose::at(ZERO), |id| environment.obstacles[id.index()].frame_at(time).pose);
    let mount = Pose {
        position: about(bore.centre).to_world(carrier.position),
        orientation: turn * carrier.orientation,
    };
    PlacedCup { cup: Cup { position: bore.centre, obstacle, ..cup }, bore, mount }
}

/// The shortest turn that takes `up` to +Y.
fn turn_to_upright(up: Vec3) -> Quat {
    let axis = up.cross(&UP);
    if axis == ZERO && up.y < 0.0 {
        return rotation_by(Vec3::x() * PI);
    }
    rotation_by(direction_or(axis, ZERO) * libm::atan2(axis.norm(), up.y))
}

impl Ground<'_> {
    /// Where its plane crosses a cup's axis, and its normal, if it is within a radius.
    fn plane_at(&self, cup: &Cup) -> Option<(Vec3, Vec3)> {
        let around = |share: f64| {
            (0..DIRECTIONS).map(move |place| {
                let (sin, cos) = libm::sincos(TAU * f64::from(place) / f64::from(DIRECTIONS));
                Vec3::new(cos, 0.0, sin) * (share * cup.radius)
            })
        };
        let rings = if cup.cut { ASIDE } else { BEYOND_THE_RIM }.into_iter().flat_map(around);
        cup.cut.then_some(ZERO).into_iter().chain(rings).find_map(|offset| {
            let (point, normal) = self
                .hits_below(cup.position + offset + UP * cup.radius, 2.0 * cup.radius)
                .next()?;
            let normal = normal?;
            Some((point - offset + UP * (normal.dot(&offset) / normal.y), normal))
        })
    }

    /// What a ray meets within a `distance` below `top`, in order. A wall or a crack has no normal.
    fn hits_below(self, top: Vec3, distance: f64) -> impl Iterator<Item = GroundHit> {
        let (turn, mut from) = (self.upright.orientation, 0.0);
        let is_solid = self.obstacle.is_some_and(|id| {
            self.environment.obstacles[id.index()].obstacle.shape.as_solid().is_some()
        });
        let next = move || {
            let start = top - UP * from;
            let (velocity, duration) = (turn.inverse() * -UP, distance - from);
            let ray = Line { start: self.upright.to_local(start), velocity, duration };
            let view = View::new(self.environment, 0.0);
            let found = (duration > 0.0)
                .then(|| Search::new(&view, ray, self.time).uncut(self.obstacle))??;
            from += found.distance + self.environment.derived.seam_tolerance;
            // A ray that starts inside a solid has not found its top.
            let is_top = if is_solid { found.distance > 0.0 } else { found.on_face };
            let normal = turn * found.normal;
            let is_ground = is_top && Bore::is_ground_like(normal);
            Some((start - UP * found.distance, is_ground.then_some(normal)))
        };
        core::iter::from_fn(next).take(if is_solid { 1 } else { MOST_HITS })
    }
}
