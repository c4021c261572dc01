//! A stroke as a point in the space that a search explores.

use core::f64::consts::TAU;

use nalgebra::Vector2;

use crate::base::math::{Vec3, clamp};

/// A change of a stroke: X is in heading, and Y in strength.
pub(super) type Change = Vector2<f64>;
/// The axes of a [`Change`].
pub(super) const HEADING: usize = 0;
pub(super) const STRENGTH: usize = 1;

/// The strength of the weakest stroke, which is a thousandth of the hardest.
const WEAKEST: f64 = -6.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    /// An index into the problem's clubs.
    pub club: usize,
    /// An index into the moments at which the ball may be struck. 0 is now.
    pub moment: usize,
    /// In radians: 0 is −Z, and positive is to the right.
    pub heading: f64,
    /// The logarithm of the speed or power over the greatest allowed, so at most 0.
    pub strength: f64,
}

impl Point {
    /// A stroke to be played now, with its strength brought into range.
    pub fn new(club: usize, heading: f64, strength: f64) -> Self {
        Self { club, moment: 0, heading, strength }.moved(Change::zeros())
    }

    /// Another stroke that may be chosen.
    pub fn moved(self, by: Change) -> Self {
        let moved = self.with_error(by);
        Self { strength: clamp(moved.strength, WEAKEST, 0.0), ..moved }
    }

    /// The stroke as a player mishits it, which can be harder than any that may be chosen.
    pub fn with_error(self, error: Change) -> Self {
        Self { heading: self.heading + error.x, strength: self.strength + error.y, ..self }
    }

    /// Moved along [`HEADING`] or [`STRENGTH`] alone.
    pub fn along(self, axis: usize, by: f64) -> Self {
        self.moved(Change::ith(axis, by))
    }

    /// The change that leads from `origin` to this stroke.
    pub fn offset_from(self, origin: Self) -> Change {
        Change::new(shortest_turn(self.heading - origin.heading), self.strength - origin.strength)
    }

    /// Whether the two share a club and a moment, and differ by no more than `within`.
    pub fn is_near(self, other: Self, within: Change) -> bool {
        (self.club, self.moment) == (other.club, other.moment)
            && self.offset_from(other).abs() <= within
    }
}

pub(super) fn shortest_turn(angle: f64) -> f64 {
    libm::remainder(angle, TAU)
}

/// The heading of a vector's level part.
pub(super) fn heading_of(way: Vec3) -> f64 {
    libm::atan2(way.x, -way.z)
}

/// The `index`th point of the R2 sequence (Roberts 2018), which fills the unit square evenly
/// however many are taken. `shift` moves them all.
pub(super) fn even_sample(index: usize, shift: Vector2<f64>) -> Vector2<f64> {
    const STEP: Vector2<f64> = Vector2::new(0.754_877_666_246_692_7, 0.569_840_290_998_053_2);
    (shift + STEP * index as f64).map(|it| it % 1.0)
}
