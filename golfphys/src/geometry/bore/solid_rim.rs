//! The rim of a hole in a convex solid, whose surface may fall away under the rim's plane.

use super::{Bore, GROUND_LIKE, outward_in_plane};
use crate::base::math::{Vec3, across, direction_or, max};
use crate::geometry::{Curvature, Feature, Probe};

/// The place on the rim that lies in one direction from the axis.
pub(crate) struct RimPoint {
    position: Vec3,
    /// That direction, in the rim's plane.
    outward: Vec3,
    /// The solid's normal there.
    normal: Vec3,
}

impl RimPoint {
    /// How far a point on the solid is outside the rim, or less. It is negative inside.
    pub fn probe_opening(&self, on_solid: Vec3) -> Probe {
        Probe::face((on_solid - self.position).dot(&self.outward), self.outward)
    }
}

impl Bore {
    /// The rim in the direction of `point`. `nearest` gives the solid's nearest place to a point, and its normal.
    pub fn rim_on_solid(&self, point: Vec3, nearest: impl Fn(Vec3) -> (Vec3, Vec3)) -> RimPoint {
        let outward = outward_in_plane(point - self.centre, self.ground);
        let in_plane = self.centre + outward * self.radius;
        // Past the edge of a box there is no ground, and the rim stays in its plane over the wall.
        let (position, normal) = Some(nearest(in_plane))
            .filter(|(_, normal)| normal.dot(&self.ground) >= GROUND_LIKE)
            .unwrap_or((in_plane, self.ground));
        RimPoint { position, outward, normal }
    }

    /// `rim` is in the direction of `point`.
    pub fn probe_solid_rim(&self, point: Vec3, rim: &RimPoint) -> Probe {
        let RimPoint { mut position, outward, normal } = *rim;
        // In a slope the ground overhangs the upright wall, and a ball under that meets its underside.
        let along_ground = direction_or(across(outward, normal), outward);
        position += along_ground * max((point - position).dot(&along_ground), 0.0);
        // On the side of a capsule the rim rises and falls, so its nearest place is along its tangent.
        let axis = direction_or(across(normal, outward), self.ground);
        let offset = across(point - position, axis.cross(&outward));
        let ring = self.ring(offset, outward, axis, (point - self.centre).dot(&outward));
        let to_centre = outward * (self.centre - position).dot(&outward);
        Probe {
            feature: Feature::Rim,
            curvature: Curvature { to_centre, ..ring.curvature },
            ..ring
        }
    }
}
