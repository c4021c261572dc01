//! Where a mirrored prop touches the course, and the obstacles that are not props.
//!
//! The game's engine moves the body, so these contacts only have to hold it until the next
//! synchronisation. A few sample points of its box do for that, whatever its shape.

use super::View;
use super::cast::Search;
use super::collider::Collider;
use super::piece::{Geometry, Piece};
use crate::base::math::{Vec3, across};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::base::slots::ObstacleId;
use crate::environment::frame::Frame;
use crate::environment::mirror::{BodyContact, REST_GAP};
use crate::environment::prop_body::{PropBody, PropKind};
use crate::environment::{Environment, Part};
use crate::geometry::{Bounds, Line, Solid};

/// The samples are the centre of the body's box, and its corners at these scales. The first set lies
/// within a box, and the second within a cylinder.
const CORNER_SCALES: [f64; 2] = [0.9, 0.63];

/// A contact counts only if the body also covers the point that is this much further from its centre.
/// That leaves out the buried sides of a floor's tiles, where the body has sunk a little.
const COVER: f64 = 1.1;

/// Pieces whose normals have more than this cosine are one surface to a sample, and the nearest stands for it.
const SAME_SURFACE: f64 = 0.9;

/// The point of one piece that is nearest to one sample.
struct Candidate {
    sample: usize,
    distance: f64,
    part: Part,
    contact: BodyContact,
}

/// The contacts that the obstacle in `slot` has at `time`, or would have within `margin` of there. It has
/// none unless it is a mirrored prop.
pub(crate) fn body_contacts(
    environment: &Environment,
    slot: u32,
    time: f64,
    margin: f64,
) -> Vec<BodyContact> {
    let (id, placed) = (environment.obstacles.id_at(slot), &environment.obstacles[slot]);
    if !matches!(placed.prop, Some(PropBody { kind: PropKind::Mirrored(_), .. })) {
        return Vec::new();
    }
    let (view, margin) = (View::new(environment, 0.0), margin + REST_GAP);
    let (pose, Bounds { low, high }) = (placed.frame_at(time).pose, placed.obstacle.shape.bounds());
    let (centre, half) = (pose.to_world((low + high) * 0.5), (high - low) * 0.5);
    let extent_along = |normal: Vec3| (pose.orientation.inverse() * normal).abs().dot(&half);
    let mut samples = Vec::from([centre]);
    for scale in CORNER_SCALES {
        let scaled = Bounds { low: -half * scale, high: half * scale };
        samples.extend(scaled.corners().map(|it| centre + pose.orientation * it));
    }

    let mut candidates = Vec::new();
    let mut add = |obstacle: Option<ObstacleId>, frame: Frame| {
        let (own_centre, range) = (frame.pose.to_local(centre), half.norm() + margin);
        Collider::uncut(&view, obstacle).each_piece_near(own_centre, range, |piece, _| {
            for (sample, &at) in samples.iter().enumerate() {
                let own = frame.pose.to_local(at);
                let Some((point, normal)) = nearest_on(piece, own, own_centre) else { continue };
                let (point, normal) = (frame.pose.to_world(point), frame.pose.orientation * normal);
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
    environment.index.each_obstacle_in(Bounds::at(centre).widened(half.norm() + margin), |slot| {
        let other = &environment.obstacles[slot];
        if other.prop.is_none() {
            add(Some(environment.obstacles.id_at(slot)), other.frame_at(time));
        }
    });

    let measured = |contact: BodyContact| {
        let BodyContact { point, normal, .. } = contact;
        // The game's engine lets bodies sink into things, so the ray starts behind the piece.
        let depth = 0.5 * extent_along(normal) + REST_GAP;
        let start = point + across(point - centre, normal) * (COVER - 1.0) - normal * depth;
        let ray = Line { start, velocity: normal, duration: depth + margin };
        let hit = Search::new(&view, ray, time).uncut(Some(id))?;
        (hit.distance > 0.0).then_some(BodyContact { gap: hit.distance - depth, ..contact })
    };
    nearest_of_each_surface(candidates).filter_map(measured).collect()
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
fn nearest_of_each_surface(mut candidates: Vec<Candidate>) -> impl Iterator<Item = BodyContact> {
    candidates.sort_unstable_by(|a, b| {
        a.sample.cmp(&b.sample).then(a.distance.total_cmp(&b.distance)).then(a.part.cmp(&b.part))
    });
    let mut kept = Vec::<Candidate>::new();
    for candidate in candidates {
        let mut nearer = kept.iter().rev().take_while(|it| it.sample == candidate.sample);
        if nearer.all(|it| it.contact.normal.dot(&candidate.contact.normal) <= SAME_SURFACE) {
            kept.push(candidate);
        }
    }
    kept.into_iter().map(|it| it.contact)
}
