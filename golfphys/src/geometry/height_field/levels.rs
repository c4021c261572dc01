//! Recovers smooth ground from heights that were rounded to whole levels.
//!
//! Each pass moves a height towards the cubic through four of its neighbours in a row or a column,
//! but never out of its level. Planes and gentle curves are left as they are. The edge of a field
//! is smoothed only along itself, so fields that share an edge still meet.

use crate::base::platform::Vec;

/// How many samples apart the neighbours of each pass are. Each pass takes out the terraces of about
/// twice that length. The numbers share no factor, so what one pass cannot see the next does.
const SPACINGS: [usize; 7] = [1, 2, 3, 5, 8, 13, 21];
/// Neighbours further apart than this are not used, in m. This flattens the 15 m waves of a green by
/// under 1% of their height.
const WIDEST: f64 = 1.3;
/// Rounding alone asks for a move of half a level at most. One of this many levels is the shape of
/// the ground, such as a bunker's lip, and is not made at all.
const TRUE_SHAPE: f32 = 1.0;
/// The furthest that a height moves, in levels.
const LEEWAY: f32 = 0.49;
/// Columns are smoothed this many at a time, to keep to the processor's cache.
const STRIP: usize = 64;

pub(super) fn smoothed(levels: &[u16], columns: usize, cell_size: [f64; 2]) -> Vec<f32> {
    let rows = levels.len() / columns;
    let mut smoother =
        Smoother { levels, heights: levels.iter().map(|&it| it.into()).collect(), line: vec![] };
    let (up, down) = (SPACINGS.iter(), SPACINGS.iter().rev());
    for &spacing in up.chain(down).chain(&[1]) {
        // Terraces one cell long are the commonest, however large the cells.
        let fits =
            |count, cell| 2 * spacing < count && (spacing <= 2 || spacing as f64 * cell <= WIDEST);
        if fits(columns, cell_size[0]) {
            for first in (0..levels.len()).step_by(columns) {
                smoother.pass(core::iter::once(first), columns, 1, spacing);
            }
        }
        if fits(rows, cell_size[1]) {
            for first in (0..columns).step_by(STRIP) {
                let width = STRIP.min(columns - first);
                smoother.pass((first..levels.len()).step_by(columns), width, width, spacing);
            }
        }
    }
    smoother.heights
}

struct Smoother<'a> {
    levels: &'a [u16],
    heights: Vec<f32>,
    /// A copy of what a pass works on, carried on past both ends.
    line: Vec<f32>,
}

impl Smoother<'_> {
    /// Smooths the runs of `length` heights at `starts`. Joined, they are `lanes` interleaved lines.
    fn pass(
        &mut self,
        starts: impl Iterator<Item = usize> + Clone,
        length: usize,
        lanes: usize,
        spacing: usize,
    ) {
        let (line, apart) = (&mut self.line, spacing * lanes);
        line.clear();
        line.resize(2 * apart, 0.0);
        starts.clone().for_each(|start| line.extend_from_slice(&self.heights[start..][..length]));
        let (first, last) = (2 * apart, line.len() - lanes);
        line.resize(line.len() + 2 * apart, 0.0);
        for lane in 0..lanes {
            let (first, last) = (first + lane, last + lane);
            for beyond in (1..=2 * spacing).map(|steps| steps * lanes) {
                line[first - beyond] = 2.0 * line[first] - line[first + beyond];
                line[last + beyond] = 2.0 * line[last] - line[last - beyond];
            }
        }
        for (run, start) in starts.enumerate() {
            let tap = |k: usize| &line[run * length + k * apart..][..length];
            let (a, b, own, c, d) = (tap(0), tap(1), tap(2), tap(3), tap(4));
            let (heights, levels) =
                (&mut self.heights[start..][..length], &self.levels[start..][..length]);
            for k in 0..length {
                let rise = |to: &[f32]| to[k] - own[k];
                let wanted = (rise(b) + rise(c)) / 4.0 - (rise(a) + rise(d)) / 16.0;
                let trust = within(1.0 - wanted * wanted / (TRUE_SHAPE * TRUE_SHAPE), 0.0, 1.0);
                let level = f32::from(levels[k]);
                heights[k] =
                    within(own[k] + wanted * trust * trust, level - LEEWAY, level + LEEWAY);
            }
        }
    }
}

#[inline(always)]
fn within(value: f32, low: f32, high: f32) -> f32 {
    let raised = if value > low { value } else { low };
    if raised < high { raised } else { high }
}
