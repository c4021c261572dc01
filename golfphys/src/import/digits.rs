//! How coarsely an OBJ file's coordinates were rounded, judged from their digits.
//!
//! `0.5` may be exact, or anything from 0.45 to 0.55. Rounded numbers give themselves away by
//! ending in all sorts of digits at the same decimal place. Each power of ten is judged apart,
//! because writers keep either so many decimals or so many significant digits.

use std::collections::BTreeMap;

use crate::base::math::max;

/// This many of the ten digits must appear in the last place. Halves and fifths give at most six.
const VARIED_DIGITS: u32 = 7;
/// Fewer decimals are taken as drawn on a grid, not as rounded.
const FEWEST_DECIMALS: i32 = 3;
/// What C's `%g` and C++ streams print, the shortest of the usual significant-digit formats.
const FEWEST_SIGNIFICANT: i32 = 6;

/// For each power of ten: the most decimals printed, and a bit for each digit seen in that place.
#[derive(Default)]
pub(super) struct Digits(BTreeMap<i32, (i32, u16)>);

impl Digits {
    /// Takes note of a coordinate that parses as a number.
    pub fn note(&mut self, number: &str) {
        let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
        let digits = mantissa.bytes().filter(u8::is_ascii_digit).skip_while(|&digit| digit == b'0');
        let (significant, last) =
            digits.fold((0, 0), |(count, _), digit| (count + 1, digit - b'0'));
        let (Ok(exponent), 1..) = (exponent.parse::<i8>(), significant) else { return };
        let printed = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
        let decimals = printed - i32::from(exponent);
        let (most, seen) = self.0.entry(significant - decimals).or_insert((decimals, 0));
        if decimals > *most {
            (*most, *seen) = (decimals, 0);
        }
        if decimals == *most {
            *seen |= 1 << last;
        }
    }

    /// Half a unit in the coarsest place that shows rounding, or zero if none does.
    pub fn rounding(&self) -> f64 {
        let finest = self.0.values().map(|&(decimals, _)| decimals).max();
        let rounded = self.0.iter().filter(|&(&whole_digits, &(decimals, seen))| {
            let fixed = Some(decimals) == finest && decimals >= FEWEST_DECIMALS;
            let floating = whole_digits + decimals >= FEWEST_SIGNIFICANT && decimals > 0;
            seen.count_ones() >= VARIED_DIGITS && (fixed || floating)
        });
        rounded.map(|(_, &(decimals, _))| 0.5 * libm::exp10(-f64::from(decimals))).fold(0.0, max)
    }
}
