//! Where a mirrored prop touches the course, and the obstacles that are not props.
//!
//! The game's engine moves the body, so these contacts only have to hold it until the next
//! synchronisation. A few sample points of its box do for that, whatever its shape.

use arrayvec::ArrayVec;

use super::View;
use super::cast::Search;
use super::collider::Collider;
use super::piece::{Geometry, Piece};
use crate::base::constants::{BODY_COVER, BODY_REST_GAP, BODY_SAME_SURFACE, BODY_SAMPLE_SCALES};
use crate::base::math::{Vec3, across};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::base::slots::ObstacleId;
use crate::environment::frame::Frame;
use crate::environment::{Environment, Part};
use crate::geometry::{Bounds, Line, Solid};

/// Where a mirrored prop touches something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BodyContact {
    pub point: Vec3,
    /// Towards the body.
    pub normal: Vec3,
    pub gap: f64,
    /// Of the surface.
    pub velocity: Vec3,
}

/// The point of one piece that is nearest to one sample.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    sample: usize,
    distance: f64,
    part: Part,
    contact: BodyContact,
}

/// The contacts of one mirrored prop, and memory to find them in.
#[derive(Clone, Debug, Default)]
pub(crate) struct BodyContacts {
    candidates: Vec<Candidate>,
    found: Vec<BodyContact>,
}

impl BodyContacts {
    pub fn found(&self) -> &[BodyContact] {
        &self.found
    }

    /// Finds the contacts that the prop in `slot` has at `time`, or would have within `margin` of there.
    pub fn gather(&mut self, environment: &Environment, slot: u32, time: f64, margin: f64) {
        let (id, placed) = (environment.obstacles.id_at(slot), &environment.obstacles[slot]);
        let (view, margin) = (View::new(environment, 0.0), margin + BODY_REST_GAP);
        let (pose, Bounds { low, high }) =
            (placed.frame_at(time).pose, placed.obstacle.shape.bounds());
        let (centre, half) = (pose.to_world((low + high) * 0.5), (high - low) * 0.5);
        let extent_along = |normal: Vec3| (pose.orientation.inverse() * normal).abs().dot(&half);
        let mut samples = ArrayVec::<_, { 1 + 8 * BODY_SAMPLE_SCALES.len() }>::from_iter([centre]);
        for scale in BODY_SAMPLE_SCALES {
            let scaled = Bounds { low: -half * scale, high: half * scale };
            samples.extend(scaled.corners().map(|it| centre + pose.orientation * it));
        }

        let Self { candidates, found } = self;
        candidates.clear();
        let mut add = |obstacle: Option<ObstacleId>, frame: Frame| {
            let (own_centre, range) = (frame.pose.to_local(centre), half.norm() + margin);
            Collider::uncut(&view, obstacle).each_piece_near(own_centre, range, |piece, _| {
                for (sample, &at) in samples.iter().enumerate() {
                    let own = frame.pose.to_local(at);
                    let Some((point, normal)) = nearest_on(piece, own, own_centre) else {
                        continue;
                    };
                    let (point, normal) =
                        (frame.pose.to_world(point), frame.pose.orientation * normal);
                    // The gap to its box, which is the least that the gap to the body can be.
                    let gap = (centre - point).dot(&normal) - extent_along(normal);
                    if gap <= margin {
                        let contact =
                            BodyContact { point, normal, gap, velocity: frame.velocity_at(point) };
                        let distance = (point - at).norm();
                        candidates.push(Candidate { sample, distance, part: piece.part, contact });
                    }
                }
            });
        };
        add(None, Frame::fixed(Pose::at(Vec3::zeros())));
        environment.index.each_obstacle_in(
            Bounds::at(centre).widened(half.norm() + margin),
            |slot| {
                let other = &environment.obstacles[slot];
                if other.prop.is_none() {
                    add(Some(environment.obstacles.id_at(slot)), other.frame_at(time));
                }
            },
        );

        let measured = |contact: BodyContact| {
            let BodyContact { point, normal, .. } = contact;
            // The game's engine lets bodies sink into things, so the ray starts behind the piece.
            let depth = 0.5 * extent_along(normal) + BODY_REST_GAP;
            let start = point + across(point - centre, normal) * BODY_COVER - normal * depth;
            let ray = Line { start, velocity: normal, duration: depth + margin };
            let hit = Search::new(&view, ray, time).uncut(Some(id))?;
            (hit.distance > 0.0).then_some(BodyContact { gap: hit.distance - depth, ..contact })
        };
        keep_nearest_of_each_surface(candidates);
        found.clear();
        found.extend(candidates.iter().filter_map(|it| measured(it.contact)));
    }
}

/// The point of `piece` that is nearest to `sample`, and its normal on the side of `centre`. The normal
/// is a face's, since one from an edge would catch the body on each seam of a floor.
fn nearest_on(piece: &Piece, sample: Vec3, centre: Vec3) -> Option<(Vec3, Vec3)> {
    let probe = piece.probe(sample).0;
    let point = sample - probe.normal * probe.distance;
    let normal = match (piece.plane(), piece.geometry) {
        (Some((_, normal)), _) => normal * 1.0_f64.copysign(normal.dot(&(centre - point))),
        (None, Geometry::Solid(Solid::Cuboid { .. })) if !probe.feature.is_face() => return None,
        (None, _) => probe.normal,
    };
    Some((point, normal))
}

/// In an order that does not depend on the one in which a tree gives its pieces.
fn keep_nearest_of_each_surface(candidates: &mut Vec<Candidate>) {
    candidates.sort_unstable_by(|a, b| {
        a.sample.cmp(&b.sample).then(a.distance.total_cmp(&b.distance)).then(a.part.cmp(&b.part))
    });
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        let mut nearer =
            candidates[..kept].iter().rev().take_while(|it| it.sample == candidate.sample);
        if nearer.all(|it| it.contact.normal.dot(&candidate.contact.normal) <= BODY_SAME_SURFACE) {
            (candidates[kept], kept) = (candidate, kept + 1);
        }
    }
    candidates.truncate(kept);
}
