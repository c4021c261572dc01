//! Finds the overlapping pairs among the spheres of the solver's balls, by sort and sweep.
//!
//! The spheres are sorted into strips along Z, and by X within each. With one sorted axis alone, a
//! ball in a large heap would be tested against a whole slice of it.

use crate::base::math::{Vec3, max};
use crate::base::platform::Vec;
use crate::physics::ball::BallProperties;

#[derive(Clone, Copy, Debug)]
pub(super) struct SweepEntry {
    strip: i64,
    centre: Vec3,
    radius: f64,
    place: u32,
    /// Its own group and those that it ignores, with a bit for each.
    group: u32,
    ignores: u32,
}

impl SweepEntry {
    pub fn new(place: u32, centre: Vec3, radius: f64, ball: &BallProperties) -> Self {
        Self { strip: 0, centre, radius, place, group: 1 << ball.group, ignores: ball.ignores }
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        let furthest = self.radius + other.radius;
        ((self.centre - other.centre).norm_squared() <= furthest * furthest)
            & ((self.ignores & other.group | other.ignores & self.group) == 0)
    }
}

/// Adds each pair to `pairs` once, in no stated order, with the lower place first.
pub(super) fn find_pairs(entries: &mut [SweepEntry], pairs: &mut Vec<[u32; 2]>) {
    let largest = entries.iter().fold(0.0, |most, it| max(most, it.radius));
    // The allowance keeps two spheres that touch in neighbouring strips, whatever rounding does.
    let width = 2.001 * largest;
    entries.iter_mut().for_each(|it| it.strip = (it.centre.z / width) as i64);
    entries.sort_unstable_by(|a, b| a.strip.cmp(&b.strip).then(a.centre.x.total_cmp(&b.centre.x)));
    let mut beside = 0;
    for (index, own) in entries.iter().enumerate() {
        let is_behind =
            |it: &SweepEntry| (it.strip, it.centre.x) < (own.strip + 1, own.centre.x - width);
        beside += entries[beside..].iter().take_while(|it| is_behind(it)).count();
        let furthest = own.centre.x + own.radius + 0.5 * width;
        for (from, strip) in [(index + 1, own.strip), (beside, own.strip + 1)] {
            let near = entries[from..]
                .iter()
                .take_while(|it| it.strip == strip && it.centre.x <= furthest);
            for other in near {
                // A branch on the test would be mispredicted for a third of a heap's candidates.
                let count = pairs.len() + usize::from(own.meets(other));
                pairs.push([own.place.min(other.place), own.place.max(other.place)]);
                pairs.truncate(count);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::Random;

    #[test]
    fn it_finds_the_pairs_that_a_test_of_all_finds() {
        let (mut random, ball) = (Random(2), BallProperties::default());
        let entry = |place| {
            let centre = Vec3::from_fn(|_, _| random.uniform() - 0.5);
            SweepEntry::new(place, centre, 0.02 + 0.05 * random.uniform(), &ball)
        };
        let all = Vec::from_iter((0..400).map(entry));
        let pairs =
            all.iter().flat_map(|a| all[a.place as usize + 1..].iter().map(move |b| (a, b)));
        let expected =
            Vec::from_iter(pairs.filter(|(a, b)| a.meets(b)).map(|(a, b)| [a.place, b.place]));
        let mut found = Vec::new();
        find_pairs(&mut all.clone(), &mut found);
        found.sort_unstable();
        assert!(expected.len() > 100 && found == expected);
    }
}
