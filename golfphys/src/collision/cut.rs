//! A cup as one ball meets it: what it takes out of the ground, and what it puts in.

use super::View;
use crate::base::constants::EPSILON;
use crate::base::math::{Vec3, max};
use crate::base::pose::Pose;
use crate::base::slots::Id;
use crate::base::surface_id::Surface;
use crate::environment::Part;
use crate::geometry::{Bore, Bounds, Probe, RimPoint, Solid, Triangle};

/// Its methods work in the coordinates of its ground: the world's, or an obstacle's own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut<'a> {
    slot: u32,
    bore: &'a Bore,
    /// From those coordinates to the ones in which `bore` is upright, if they differ.
    mount: Option<Pose>,
    /// Its ground, if that is a solid.
    solid: Option<&'a Solid>,
    /// If not, the ball does not fit or the mesh has the hole, and there is only a flagstick.
    pub is_bored: bool,
    flagstick: Option<(Vec3, Solid)>,
    pub surface: Surface,
    /// It changes nothing for a ball whose centre is outside this.
    pub region: Bounds,
}

/// What a cup is made of.
#[derive(Clone, Copy)]
pub(super) enum Lining {
    Floor,
    Wall,
    Flagstick,
}

/// What a cup needs to know of a flat piece that it may cut.
pub(super) struct Uncut<'a> {
    pub triangle: Option<&'a Triangle>,
    /// A point in its plane, and its normal.
    pub plane: (Vec3, Vec3),
    /// The most that a point of it has along [`Cut::ground_normal`], or more.
    pub top: f64,
}

impl<'a> Cut<'a> {
    pub fn of(view: &View<'a>, slot: u32) -> Option<Self> {
        let placed = &view.environment.cups[slot];
        let (is_bored, flagstick) = (placed.is_cut_for(view.radius), placed.flagstick());
        (is_bored || flagstick.is_some()).then(|| Self {
            slot,
            bore: &placed.bore,
            mount: placed.turned_mount(),
            solid: (placed.cup.obstacle)
                .and_then(|id| view.environment.obstacles[id.index()].obstacle.shape.as_solid()),
            is_bored,
            flagstick,
            surface: placed.cup.surface,
            region: placed.bounds().widened(view.hop_distance()),
        })
    }

    /// What it is made of, each with its part and its surface.
    pub fn lining(&self) -> impl Iterator<Item = (Lining, Part, Surface)> {
        let floor = (Lining::Floor, Part::CupFloor(self.slot), self.surface);
        let wall = (Lining::Wall, Part::CupWall(self.slot), self.surface);
        let stick = (Lining::Flagstick, Part::Flagstick(self.slot), Surface::FLAGSTICK);
        let all = [
            self.is_bored.then_some(floor),
            self.is_bored.then_some(wall),
            self.flagstick.map(|_| stick),
        ];
        all.into_iter().flatten()
    }

    /// The normal of its rim's plane.
    pub fn ground_normal(&self) -> Vec3 {
        self.back(self.bore.ground)
    }

    pub fn probe_lining(&self, lining: Lining, point: Vec3) -> Probe {
        let point = self.upright(point);
        self.turned_back(match (lining, self.flagstick) {
            (Lining::Flagstick, Some((middle, stick))) => stick.probe(point - middle),
            (Lining::Floor, _) => self.bore.probe_floor(point),
            _ => self.bore.probe_wall(point),
        })
    }

    /// See [`Bore::probe_cut`].
    pub fn probe_rest(&self, piece: &Uncut, point: Vec3, whole: &Probe) -> Option<Probe> {
        let (on_plane, normal) = (self.upright(piece.plane.0), self.turned(piece.plane.1));
        let shift = self.mount.map_or(0.0, |mount| mount.position.dot(&self.bore.ground));
        let top = self.bore.height_over_plane(piece.top + shift);
        if let (Some(triangle), true) = (piece.triangle, Bore::is_ground_like(normal)) {
            let middle = (self.bore.crossing(on_plane, normal))
                .filter(|&middle| self.bore.is_low_enough_to_cut(middle, normal, top))?;
            return self.bore.probe_cut_triangle(point, (triangle, whole), self.unmounted(middle));
        }
        let points = [point, point - whole.normal * whole.distance].map(|it| self.upright(it));
        let of_triangle =
            |it: &Triangle| self.bore.height_over_ground(it.corners.map(|it| self.upright(it)));
        let top = || piece.triangle.map_or(top, of_triangle);
        let rest = self.bore.probe_cut(points, (on_plane, normal), top)?;
        Some(self.turned_back(rest))
    }

    /// A point that is in the solid or below it has no nearest place on the ground, so the wall decides.
    pub fn probe_rest_of_solid(&self, point: Vec3, whole: &Probe) -> Option<Probe> {
        let is_above = whole.distance > 0.0 && whole.normal.dot(&self.ground_normal()) > EPSILON;
        if !is_above && !self.surrounds(point) {
            return None;
        }
        let rim = self.rim_on_solid(point)?;
        let nearest = self.upright(point - whole.normal * whole.distance);
        if is_above && rim.probe_opening(nearest).distance >= 0.0 {
            return None;
        }
        let rest = self.bore.probe_solid_rim(self.upright(point), &rim);
        // The rim's tangent leaves a round solid, but no part of a solid is nearer than the whole of it.
        Some(self.turned_back(Probe { distance: max(rest.distance, whole.distance), ..rest }))
    }

    fn rim_on_solid(&self, point: Vec3) -> Option<RimPoint> {
        let solid = self.solid?;
        Some(self.bore.rim_on_solid(self.upright(point), |upright| {
            let probe = solid.probe(self.unmounted(upright));
            let normal = self.turned(probe.normal);
            (upright - normal * probe.distance, normal)
        }))
    }

    /// See [`Bore::probe_opening`]. The ground is at `on_plane`, with this `normal`.
    pub fn probe_opening(&self, point: Vec3, on_plane: Vec3, normal: Vec3) -> Probe {
        let on_plane = self.upright(on_plane);
        self.turned_back(match self.rim_on_solid(point) {
            Some(rim) => rim.probe_opening(on_plane),
            None => self.bore.probe_opening(self.upright(point), on_plane, self.turned(normal)),
        })
    }

    pub fn surrounds(&self, point: Vec3) -> bool {
        self.bore.surrounds(self.upright(point))
    }

    fn turned(&self, direction: Vec3) -> Vec3 {
        self.mount.map_or(direction, |mount| mount.orientation * direction)
    }

    fn upright(&self, point: Vec3) -> Vec3 {
        self.mount.map_or(point, |mount| mount.to_world(point))
    }

    /// The inverse of [`upright`](Self::upright).
    fn unmounted(&self, point: Vec3) -> Vec3 {
        self.mount.map_or(point, |mount| mount.to_local(point))
    }

    fn back(&self, direction: Vec3) -> Vec3 {
        self.mount.map_or(direction, |mount| mount.orientation.inverse() * direction)
    }

    fn turned_back(&self, mut probe: Probe) -> Probe {
        for vector in [&mut probe.normal, &mut probe.curvature.axis, &mut probe.curvature.to_centre]
        {
            *vector = self.back(*vector);
        }
        probe
    }
}
