//! A stroke as a point in the space that a search explores.

use nalgebra::Vector2;

use crate::base::math::clamp;
use crate::planning::ground::shortest_turn;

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
    /// An index into the times at which the ball may be struck. 0 is now.
    pub strike_time: usize,
    /// In radians: 0 is −Z, and positive is to the right.
    pub heading: f64,
    /// The logarithm of the speed or power over the greatest allowed, so at most 0.
    pub strength: f64,
}

impl Point {
    /// A stroke to be played now, with its strength brought into range.
    pub fn new(club: usize, heading: f64, strength: f64) -> Self {
        Self { club, strike_time: 0, heading, strength }.moved(Change::zeros())
    }

    /// Another stroke, with its strength brought into range.
    pub fn moved(self, by: Change) -> Self {
        Self {
            heading: self.heading + by.x,
            strength: clamp(self.strength + by.y, WEAKEST, 0.0),
            ..self
        }
    }

    /// Moved along [`HEADING`] or [`STRENGTH`] alone.
    pub fn along(self, axis: usize, by: f64) -> Self {
        self.moved(Change::ith(axis, by))
    }

    /// The change that leads from `origin` to this stroke.
    pub fn offset_from(self, origin: Self) -> Change {
        Change::new(shortest_turn(self.heading - origin.heading), self.strength - origin.strength)
    }

    /// Whether the two share a club and a strike time, and differ by no more than `within`.
    pub fn is_near(self, other: Self, within: Change) -> bool {
        (self.club, self.strike_time) == (other.club, other.strike_time)
            && self.offset_from(other).abs() <= within
    }
}
