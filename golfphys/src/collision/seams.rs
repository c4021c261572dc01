//! Which of a ball's contacts it feels. *Seams* are the edges between faces, repeated faces and steps
//! below the seam tolerance. They are hidden by the face that the ball lies on.

use arrayvec::ArrayVec;

use super::contact::PieceKind;
use super::{ContactPoint, View};
use crate::base::constants::{EPSILON, MIN_IMPACT_SPEED};
use crate::base::math::{max, min};
use crate::geometry::{Feature, MAX_HALF_SPACES};

/// The most contacts that may hide others, which bounds the work on a very fine mesh.
const MOST_COMPARED: usize = 256;

/// Moves the active contacts to the front, and counts them.
#[inline(never)]
pub(super) fn sort_active_first(all: &mut [ContactPoint], view: &View) -> usize {
    let (mut active, mut undecided) = (0, all.len());
    while active < undecided && active < MOST_COMPARED {
        let pick = |best: usize, next| if precedes(&all[next], &all[best]) { next } else { best };
        let best = (active + 1..undecided).fold(active, pick);
        if best != active {
            all.swap(active, best);
        }
        for other in (active + 1..undecided).rev() {
            if hides(&all[active], &all[other], view) {
                undecided -= 1;
                if other != undecided {
                    all.swap(other, undecided);
                }
            }
        }
        active += 1;
    }
    if active > MAX_HALF_SPACES {
        spread_out(&mut all[..active], view);
    }
    active.min(MAX_HALF_SPACES)
}

/// Of more contacts than can be solved, as at the bottom of a funnel, puts first the deepest, and then
/// each time the one that the ball could sink into by the shortest move, if it felt only those before it.
fn spread_out(active: &mut [ContactPoint], view: &View) {
    // A move along a chosen contact closes on another by at most the difference of their normals, which is
    // at most 2.
    let mut differences = ArrayVec::<f64, MOST_COMPARED>::from_iter(active.iter().map(|_| 2.0));
    for place in 0..MAX_HALF_SPACES {
        let way =
            |index: usize| (max(active[index].gap, 0.0) + view.tolerance) / differences[index];
        let rank = |index: usize| (way(index), active[index].gap);
        let sooner = |best: usize, next: usize| if rank(next) < rank(best) { next } else { best };
        let best = (place + 1..active.len()).fold(place, sooner);
        active.swap(place, best);
        differences.swap(place, best);
        for (other, difference) in active.iter().zip(&mut differences).skip(place + 1) {
            *difference = min(*difference, (other.normal - active[place].normal).norm());
        }
    }
}

/// The lower comes first. Faces and skirts tie, and triangles under smooth ground come after both.
fn rank(contact: &ContactPoint) -> Feature {
    contact.feature.max(if is_noise(contact) { Feature::Rim } else { Feature::Skirt })
}

/// Whether it is one of the triangles that smooth ground stands for, whose slope means nothing.
fn is_noise(contact: &ContactPoint) -> bool {
    contact.fit_error > 0.0 && matches!(contact.local.piece, PieceKind::Triangle(_))
}

/// Faces come before edges, and then the nearer first. Of the faces that share an edge, the one
/// that the ball meets most squarely lends its surface.
fn precedes(a: &ContactPoint, b: &ContactPoint) -> bool {
    let squareness = |contact: &ContactPoint| contact.normal.dot(&contact.face_normal);
    if rank(a) != rank(b) {
        rank(a) < rank(b)
    } else if (a.gap - b.gap).abs() > EPSILON {
        a.gap < b.gap
    } else if (squareness(a) - squareness(b)).abs() > EPSILON {
        squareness(a) > squareness(b)
    } else {
        a.part < b.part
    }
}

fn hides(front: &ContactPoint, other: &ContactPoint, view: &View) -> bool {
    let (near, far) = (front.gap + view.radius, other.gap + view.radius);
    if near <= 0.0 || far <= 0.0 {
        // The centre is inside a solid, and there is no nearest point to compare.
        return false;
    }
    if front.gap < -view.tolerance && front.moves() && !other.moves() {
        // A pinch may press the ball through a moving part, but never through what is fixed behind it.
        return false;
    }
    let emerging = (other.motion.velocity - front.motion.velocity).dot(&front.normal);
    if other.gap > view.tolerance && emerging > MIN_IMPACT_SPEED {
        // A speculative contact that is behind the front one now may come out of it within the step.
        return false;
    }
    let height = other.height_above(front, view.radius);
    if other.feature == Feature::Face && !is_noise(other) {
        return height <= 2.0 * EPSILON;
    }
    // Two edges side by side are rails, and both bear the ball.
    let same_spot = || (front.normal * near - other.normal * far).norm() <= view.tolerance;
    height <= view.tolerance
        && (front.feature <= Feature::Rim || front.feature < other.feature || same_spot())
}
