//! What is within a hop of a ball.

use super::piece::{Piece, obstacle_pieces};
use super::{ContactPoint, Contacts, Ignored, Nearby, View, seams};
use crate::base::math::{Vec3, max};
use crate::geometry::{Bounds, Curvature, Feature, Path, Probe};
use crate::physics::response::Twist;

impl Contacts {
    /// Finds the contacts at `time` of a ball at the start of `heading`, which only guides the cache.
    #[inline(always)]
    pub fn gather(
        &mut self,
        view: &View,
        nearby: &mut Nearby,
        ignored: &Ignored,
        heading: &Path,
        time: f64,
    ) {
        let position = heading.start;
        self.all.clear();
        self.supports.clear();
        nearby.cover(view, heading, &Bounds::at(position));
        if !nearby.is_empty() {
            nearby.see(position);
            nearby.each_fixed(view, 0.0, |piece| self.add(view, piece, position));
        }
        if nearby.has_obstacles(view) {
            self.add_obstacles(view, nearby, ignored, position, time);
        }
        self.active = self.all.len();
        if self.active > 1 {
            self.active = seams::bring_active_forward(&mut self.all, view);
        }
    }

    /// Takes the footing as the one contact and support, or none in the air, if the ball is known
    /// to feel nothing else. Says whether it is.
    pub fn gather_alone(&mut self, view: &View, nearby: &mut Nearby, position: Vec3) -> bool {
        let alone = nearby.is_alone_at(view, position);
        if alone {
            nearby.see(position);
            self.all.clear();
            self.supports.clear();
            if let Some(touch) = nearby.footing(view, position) {
                self.all.push(touch);
                self.supports.push(0);
            }
            self.active = self.all.len();
        }
        alone
    }

    #[inline(never)]
    fn add_obstacles(
        &mut self,
        view: &View,
        nearby: &Nearby,
        ignored: &Ignored,
        position: Vec3,
        time: f64,
    ) {
        for (id, placed) in nearby.obstacles(view, ignored, Bounds::at(position), [time; 2]) {
            let (frame, first) = (placed.frame_at(time), self.all.len());
            let local = frame.pose.to_local(position);
            let bounds = Bounds::at(local).widened(view.reach());
            obstacle_pieces(id, placed, bounds, |piece| self.add(view, piece, local));
            // No result may depend on the shape of the tree.
            self.all[first..].sort_unstable_by_key(|touch| touch.part);
            for touch in &mut self.all[first..] {
                for vector in [&mut touch.normal, &mut touch.face_normal, &mut touch.curvature.axis]
                {
                    *vector = frame.pose.orientation * *vector;
                }
                touch.surface_motion =
                    Twist { velocity: frame.velocity_at(position), spin: frame.spin };
                touch.drift = frame.velocity;
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, view: &View, piece: &Piece, point: Vec3) {
        let (mut probe, surface) = piece.probe(point);
        let hop = max(view.tolerance, view.environment.surface(surface).hop_height);
        if probe.distance - view.radius > hop || probe.feature == Feature::Hollow {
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
        self.all.push(ContactPoint::fixed(piece.part, surface, &probe, face_normal, view.radius));
    }
}
