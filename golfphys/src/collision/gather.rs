//! Finds what is near a ball.

use super::piece::{Piece, obstacle_pieces};
use super::{ContactPoint, Contacts, Nearby, View, seams};
use crate::base::math::{Vec3, ZERO, max};
use crate::base::slots::ObstacleId;
use crate::environment::Part;
use crate::geometry::{Bounds, Curvature, Feature, Path, Probe};
use crate::physics::response::Twist;

/// How far from a ball its contacts are looked for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Range {
    /// Within the seam tolerance.
    Touching,
    /// Within each surface's hop height.
    Hop,
    /// All that it could meet if it went `distance` while obstacles moved for `duration`.
    Step { distance: f64, duration: f64 },
}

impl Contacts {
    /// Finds the contacts at `time` of a ball at the start of `heading`, whose velocity only guides
    /// the cache. The ball passes through the `ignored` obstacles.
    pub fn gather(
        &mut self,
        view: &View,
        nearby: &mut Nearby,
        ignored: &[ObstacleId],
        (heading, time): (&Path, f64),
        range: Range,
    ) {
        let (margin, duration) = match range {
            Range::Touching => (0.0, 0.0),
            Range::Hop => (view.derived.highest_hop, 0.0),
            Range::Step { distance, duration } => (distance, duration),
        };
        let (position, around) = (heading.start, Bounds::at(heading.start).widened(margin));
        self.all.clear();
        nearby.cover(view, heading, &around, [time, time + duration]);
        nearby.each_fixed_near(position, view.skin() + margin, |piece| {
            self.add(view, piece, position, margin);
        });
        let course = &view.environment.course.0.triangles;
        if course.any_mesh_traits() {
            for contact in &mut self.all {
                if let Part::Triangle(source) = contact.part {
                    contact.belt = course.mesh_traits(source).surface_velocity;
                }
            }
        }

        for (id, placed) in nearby.obstacles(view, ignored, around, [time, time + duration]) {
            let (frame, first) = (placed.frame_at(time), self.all.len());
            let (local, arm) = (frame.pose.to_local(position), position - frame.pose.position);
            let motion = Twist { velocity: frame.velocity_at(position), spin: frame.spin };
            let margin = margin + motion.velocity.norm() * duration;
            let bounds = Bounds::at(local).widened(view.skin() + margin);
            obstacle_pieces(view, id, placed, bounds, |piece| self.add(view, piece, local, margin));
            for contact in &mut self.all[first..] {
                (contact.obstacle, contact.motion) = (Some(id), motion);
                contact.acceleration = frame.acceleration_at(arm);
                contact.belt = placed.obstacle.surface_velocity;
                let ContactPoint { normal, face_normal, curvature, belt, .. } = contact;
                for vector in [normal, face_normal, &mut curvature.axis, belt] {
                    *vector = frame.pose.orientation * *vector;
                }
            }
        }

        if matches!(range, Range::Hop) {
            let hop = |it: &ContactPoint| view.environment.surface(it.surface).hop_height;
            self.all.retain(|contact| contact.gap <= max(hop(contact), view.tolerance));
        }
        self.active = self.all.len();
        if self.active > 1 {
            // No result may depend on the order in which a tree or a cache gives its pieces.
            self.all.sort_unstable_by_key(|contact| contact.part);
            self.active = seams::bring_active_forward(&mut self.all, view);
        }
    }

    #[inline(always)]
    fn add(&mut self, view: &View, piece: &Piece, point: Vec3, margin: f64) {
        let (mut probe, surface) = piece.probe(point);
        if probe.distance > view.radius + view.tolerance + margin
            || probe.feature == Feature::Hollow
        {
            return;
        }
        let mut face_normal = probe.normal;
        if let (false, Some((on_plane, normal))) = (probe.feature == Feature::Face, piece.plane()) {
            let plane = Probe::plane(normal.dot(&(point - on_plane)), normal);
            face_normal = plane.normal;
            let beside_squared = probe.distance * probe.distance - plane.distance * plane.distance;
            if probe.feature > Feature::Rim && beside_squared <= view.tolerance * view.tolerance {
                probe = Probe { feature: Feature::Skirt, curvature: Curvature::FLAT, ..plane };
            }
        }
        let Probe { distance, normal, feature, curvature, .. } = probe;
        self.all.push(ContactPoint {
            part: piece.part,
            obstacle: None,
            surface,
            gap: distance - view.radius,
            normal,
            feature,
            curvature,
            face_normal,
            motion: Twist::STILL,
            acceleration: ZERO,
            belt: ZERO,
        });
    }
}
