//! A ball's path, kept small enough to draw however long it runs.

use golfphys::Vec3;

/// A picture shows no more trails than this.
pub const MOST_TRAILS: usize = 100;
const MOST_POINTS: usize = 2_000;

/// Where a ball went, until it was lost.
pub struct Trail {
    pub(super) name: String,
    pub(super) points: Vec<Vec3>,
    /// Whether it ends in water or out of bounds.
    pub(super) lost: bool,
    /// One of this many positions is kept. The last point is always the latest.
    stride: usize,
    since_kept: usize,
}

impl Trail {
    /// A trail with its name in the legend.
    pub fn new(name: String, start: Vec3) -> Self {
        Self { name, points: vec![start], lost: false, stride: 1, since_kept: 0 }
    }

    /// Adds a position, which may be thinned out.
    pub fn pass(&mut self, position: Vec3) {
        if self.lost || self.points.last() == Some(&position) {
            return;
        }
        if self.since_kept > 0 {
            self.points.pop();
        } else if self.points.len() > MOST_POINTS {
            self.points = self.points.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
        self.points.push(position);
        self.since_kept = (self.since_kept + 1) % self.stride;
    }

    /// Adds a corner, such as a bounce.
    pub fn turn_at(&mut self, position: Vec3) {
        self.pass(position);
        self.since_kept = 0;
    }

    /// Ends the trail where the ball was lost.
    pub fn end_at(&mut self, position: Vec3) {
        self.pass(position);
        self.lost = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_trail_stays_small_and_even_and_keeps_its_ends() {
        let mut trail = Trail::new(String::new(), Vec3::zeros());
        (1..=1_000_001).for_each(|x| trail.pass(Vec3::x() * f64::from(x)));
        assert!(trail.points.len() <= MOST_POINTS + 1);
        assert_eq!((trail.points[0].x, trail.points.last().unwrap().x), (0.0, 1_000_001.0));
        assert!(trail.points.windows(2).all(|pair| pair[1].x - pair[0].x < 2_000.0));
    }
}
