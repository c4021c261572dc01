//! The narrow phase: finds what is near a ball at one instant.

use super::collider::Collider;
use super::contact::{LocalContact, PieceKind};
use super::piece::{Geometry, Piece};
use super::{ContactPoint, Contacts, View, seams};
use crate::base::math::{Vec3, ZERO, across, max};
use crate::base::slots::ObstacleId;
use crate::geometry::{Bounds, Feature, Probe};
use crate::physics::response::Twist;

/// How far from a ball its contacts are looked for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Range {
    /// Within the seam tolerance.
    Touching,
    /// Within each surface's hop height.
    Hop,
    /// All that it could meet if it went `distance` while obstacles moved for `duration`: its
    /// speculative contacts.
    Step { distance: f64, duration: f64 },
}

/// A ball whose contacts are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub centre: Vec3,
    pub time: f64,
    /// The obstacles that it passes through for now.
    pub ignored: &'a [ObstacleId],
    /// The normal of the surface that it runs along, and its velocity.
    pub running: Option<(Vec3, Vec3)>,
}

impl Contacts {
    pub fn gather(&mut self, view: &View, query: &Query, range: Range) {
        let Query { centre, time, ignored, running } = *query;
        let environment = view.environment;
        let (margin, duration) = match range {
            Range::Touching => (0.0, 0.0),
            Range::Hop => (environment.derived.highest_hop, 0.0),
            Range::Step { distance, duration } => (distance, duration),
        };
        self.all.clear();
        self.add_collider(view, None, centre, margin, running);

        let around = Bounds::at(centre).widened(view.contact_distance() + margin);
        environment.index.each_obstacle_in(around, |slot| {
            let (id, placed) = (environment.obstacles.id_at(slot), &environment.obstacles[slot]);
            let is_met = view.meets(placed.obstacle.group) && !ignored.contains(&id);
            if !(is_met && placed.may_enter(&around, time, time + duration)) {
                return;
            }
            let (frame, first) = (placed.frame_at(time), self.all.len());
            let motion = Twist { velocity: frame.velocity_at(centre), spin: frame.spin };
            let (turn, margin) =
                (frame.pose.orientation, margin + motion.velocity.norm() * duration);
            let running = running.map(|(normal, velocity)| {
                (turn.inverse() * normal, turn.inverse() * (velocity - motion.velocity))
            });
            self.add_collider(view, Some(id), frame.pose.to_local(centre), margin, running);
            for contact in &mut self.all[first..] {
                contact.motion = motion;
                contact.acceleration = frame.acceleration_at(centre - frame.pose.position);
                let ContactPoint { normal, face_normal, curvature, belt, .. } = contact;
                for vector in [normal, face_normal, &mut curvature.axis, belt] {
                    *vector = turn * *vector;
                }
            }
        });

        if matches!(range, Range::Hop) {
            let hop = |it: &ContactPoint| environment.surface(it.surface).hop_height;
            self.all.retain(|contact| contact.gap <= max(hop(contact), view.tolerance));
        }
        self.active = self.all.len();
        if self.active > 1 {
            let fit_error = self.fit_error();
            // No result may depend on the order in which a tree gives its pieces.
            self.all.sort_unstable_by_key(|contact| contact.part);
            self.active =
                seams::sort_active_first(&mut self.all, &view.on_smooth_ground(fit_error));
        }
        // Past a convex crease a face's plane stands above the real surface, and must lift no ball.
        for skirt in self.all.iter_mut().filter(|it| it.feature == Feature::Skirt) {
            if (-view.tolerance..0.0).contains(&skirt.gap) {
                skirt.gap = 0.0;
            }
        }
    }

    /// All vectors are in the collider's own coordinates.
    #[inline(never)]
    fn add_collider(
        &mut self,
        view: &View,
        obstacle: Option<ObstacleId>,
        centre: Vec3,
        margin: f64,
        running: Option<(Vec3, Vec3)>,
    ) {
        let collider = Collider::new(view, obstacle, &Bounds::at(centre).widened(margin));
        collider.each_piece_near(centre, view.contact_distance() + margin, |piece, fit_error| {
            let (mut probe, surface) = piece.probe(centre);
            if probe.distance > view.radius + max(view.tolerance, fit_error) + margin
                || probe.feature == Feature::Hollow
            {
                return;
            }
            let mut face_normal = probe.normal;
            if let (false, Some((on_plane, normal))) =
                (probe.feature == Feature::Face, piece.plane())
            {
                let plane = Probe::plane(normal.dot(&(centre - on_plane)), normal);
                face_normal = plane.normal;
                if probe.feature > Feature::Rim && counts_as_face(view, &probe, &plane, running) {
                    probe = Probe { feature: Feature::Skirt, ..plane };
                }
            }
            self.all.push(ContactPoint {
                part: piece.part,
                obstacle,
                surface,
                gap: probe.distance - view.radius,
                normal: probe.normal,
                feature: probe.feature,
                curvature: probe.curvature,
                face_normal,
                motion: Twist::STILL,
                acceleration: ZERO,
                belt: collider.belt(piece.part),
                fit_error,
                local: LocalContact { centre, probe, piece: kind_of(piece) },
            });
        });
    }
}

/// Whether a ball that is beside a face meets its `plane`, and not its `edge`. That is so within the
/// seam tolerance. It is also so for a ball that runs on to the face over a very shallow convex
/// crease, which spares it an arc on the edge.
#[inline]
fn counts_as_face(view: &View, edge: &Probe, plane: &Probe, running: Option<(Vec3, Vec3)>) -> bool {
    let beside_squared = edge.distance * edge.distance - plane.distance * plane.distance;
    let runs_on = |(normal, velocity): (Vec3, Vec3)| {
        edge.distance - plane.distance <= view.allowed_penetration()
            && across(edge.normal, plane.normal).dot(&velocity) < 0.0
            && normal.dot(&plane.normal) >= view.environment.derived.smooth_cosine
    };
    beside_squared <= view.tolerance * view.tolerance || running.is_some_and(runs_on)
}

fn kind_of(piece: &Piece) -> PieceKind {
    match piece.geometry {
        Geometry::Triangle(triangle) => PieceKind::Triangle(triangle.corners),
        Geometry::Patch(_) => PieceKind::Patch,
        _ => PieceKind::Other,
    }
}
