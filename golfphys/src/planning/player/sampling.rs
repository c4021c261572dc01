//! Standard normal numbers for a player's errors: at random, or spread evenly.

use core::f64::consts::{SQRT_2, TAU};
use core::ops::Range;

use nalgebra::{Matrix5, Vector2, Vector5};

use crate::base::math::{Random, sqrt};
use crate::base::platform::Vec;

/// One error in standard deviations. The first two are those of direction and of speed, and the
/// rest are in the order of [`LaunchFigures`](super::LaunchFigures).
pub(crate) type Deviates = Vector5<f64>;

/// The error of a numbered trial, which depends on that number and the seed alone.
pub(crate) fn random_deviates(seed: u64, trial: usize) -> Deviates {
    let mut random = Random(Random(Random(seed).bits() ^ trial as u64).bits());
    joined([(); 3].map(|()| normal_pair(&mut random)))
}

/// One of a sequence of errors that come in antithetic pairs and have low discrepancy, so that a
/// few stand for the player better than a few random ones would.
pub(crate) fn even_deviates(seed: u64, index: usize) -> Deviates {
    /// The steps of a Kronecker sequence, for the radius and the angle of each pair of numbers. The
    /// golden ratio is the most even in short runs, so it goes to the radius that matters most.
    /// The others are roots of primes.
    const STEPS: [[f64; 2]; 3] = [
        [0.618_033_988_749_895, SQRT_2],
        [1.732_050_807_568_877, 2.645_751_311_064_591],
        [3.316_624_790_355_4, 3.605_551_275_463_989],
    ];
    let (mut random, pair, half_turn) = (Random(seed), (index / 2) as f64, (index % 2) as f64);
    let mut shifts = [(); 3].map(|()| [random.uniform(), random.uniform()]);
    // The first error is a large one whatever the seed, so that the first few test a stroke.
    shifts[0][0] = 0.75;
    joined([0, 1, 2].map(|plane| {
        let [size, turns] = [0, 1].map(|it| (shifts[plane][it] + STEPS[plane][it] * pair) % 1.0);
        normal_from(size, 0.5 * (turns + half_turn))
    }))
}

/// A run of [`even_deviates`] whose covariance is made exactly the identity (moment matching). In a
/// short run most of the noise comes from its being too wide or too narrow.
pub(crate) fn matched_deviates(seed: u64, run: Range<usize>) -> Vec<Deviates> {
    let all = Vec::from_iter(run.map(|index| even_deviates(seed, index)));
    let covariance =
        all.iter().map(|it| it * it.transpose()).sum::<Matrix5<f64>>() / all.len() as f64;
    let Some(factor) = covariance.cholesky().map(|it| it.unpack()) else { return all };
    all.iter().map(|it| factor.solve_lower_triangular(it).unwrap_or(*it)).collect()
}

fn joined([first, second, third]: [Vector2<f64>; 3]) -> Deviates {
    Deviates::new(first.x, first.y, second.x, second.y, third.x)
}

/// The `index`th point of the R2 sequence (Roberts 2018), which fills the unit square evenly
/// however many are taken. `shift` moves them all.
pub(crate) fn even_sample(index: usize, shift: Vector2<f64>) -> Vector2<f64> {
    const STEP: Vector2<f64> = Vector2::new(0.754_877_666_246_692_7, 0.569_840_290_998_053_2);
    (shift + STEP * index as f64).map(|it| it % 1.0)
}

/// Two independent standard normal numbers.
pub(crate) fn normal_pair(random: &mut Random) -> Vector2<f64> {
    normal_from(random.uniform(), random.uniform())
}

/// Turns two numbers that are uniform in [0, 1) into two normal ones (Box and Muller 1958).
pub(crate) fn normal_from(size: f64, turns: f64) -> Vector2<f64> {
    let (sin, cos) = libm::sincos(TAU * turns);
    Vector2::new(cos, sin) * sqrt(-2.0 * libm::log(1.0 - size))
}
