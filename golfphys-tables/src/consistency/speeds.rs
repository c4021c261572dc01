//! Whether speeds are in the unit that the header or the user says.

use std::ops::RangeInclusive;

use golfphys::{BallProperties, Club, Launch, Stroke};

use super::{FEWEST_CONCLUSIVE_ROWS, Sample, fly};
use crate::field::{Field, Subject};
use crate::figures::Figures;
use crate::layout::PLAUSIBLE_RATIOS;
use crate::shot;
use crate::units::{KILOMETRE_PER_HOUR, MILE_PER_HOUR};

/// The implied speed as a share of the one written in another unit, if that unit is to be believed.
/// A judgement.
const CONVINCING_RATIOS: RangeInclusive<f64> = 0.8..=1.25;
/// A shorter carry, in m, may be a chip's in feet or a putt's run. A judgement.
const SHORTEST_TELLING_CARRY: f64 = 30.0;
/// Rounds of fixed-point iteration that find the speed for a carry to within a few per cent.
const CARRY_ITERATIONS: usize = 8;
/// The size in m/s and the symbol of each unit that monitors use.
const UNITS: [(f64, &str); 3] =
    [(1.0, "m/s"), (MILE_PER_HOUR, "mph"), (KILOMETRE_PER_HOUR, "km/h")];

/// What the rows say about the unit of a speed.
enum Verdict {
    Plausible,
    /// With this factor, the speed is in the unit of this symbol, and plausible.
    OtherUnit(f64, &'static str),
    /// The speed is too low in every unit.
    TooLow,
}

/// Refuses ball speeds that name no unit, if the carries show that the user's choice is wrong. They
/// are not corrected, since it may be the carries whose unit is wrong.
pub fn check_ball_speed(sample: &Sample) -> Result<(), String> {
    let ratio = |figures: &Figures, _| {
        figures.figure(Field::BallSpeed).filter(|speed| !speed.has_unit)?;
        let launch = shot::measured_launch(figures)?;
        ratio_by_carry(figures, |ratio| {
            let mut scaled = launch;
            scaled.speed *= ratio;
            scaled.into()
        })
    };
    let Verdict::OtherUnit(_, symbol) = judge(sample, Field::BallSpeed, ratio) else {
        return Ok(());
    };
    let (speed, carry) = (sample.name(&[Field::BallSpeed]), sample.name(&[Field::Carry]));
    Err(format!(
        "{carry} suggests that {speed} is in {symbol}; name the unit, as in \"Ball Speed ({symbol})\""
    ))
}

/// Takes the club's speed in the unit that the ball's speed, or else the carry, supports.
pub fn correct_club_speed(sample: &mut Sample) -> Result<(), String> {
    if sample.layout.header.source != Subject::Club {
        return Ok(());
    }
    let ratio = |figures: &Figures, club: Option<Club>| {
        let delivery = shot::delivery(figures, club?).ok()?.stroke;
        if let Some(speed) = figures.get(Field::BallSpeed) {
            return Some(speed / Launch::of(delivery, &BallProperties::default()).ok()?.speed);
        }
        ratio_by_carry(figures, |ratio| {
            let mut scaled = delivery;
            scaled.speed *= ratio;
            scaled.into()
        })
    };
    let speed = sample.name(&[Field::ClubSpeed]);
    let evidence = sample.name(&[Field::BallSpeed, Field::Carry]);
    match judge(sample, Field::ClubSpeed, ratio) {
        Verdict::Plausible => {}
        Verdict::OtherUnit(factor, symbol) => {
            sample.scale(Field::ClubSpeed, factor);
            sample.notes.push(format!("{speed} is read in {symbol}, as {evidence} shows"));
        }
        Verdict::TooLow => {
            return Err(format!("the club's speed in {speed} is too low for {evidence}"));
        }
    }
    Ok(())
}

/// The factor on the speed with which a stroke has the row's carry.
fn ratio_by_carry(figures: &Figures, scaled: impl Fn(f64) -> Stroke) -> Option<f64> {
    let carry = figures.get(Field::Carry).filter(|&carry| carry >= SHORTEST_TELLING_CARRY)?;
    // Carry grows no faster than the square of the speed, so the root never overshoots.
    let improve = |ratio: f64, _| Some(ratio * (carry / fly(scaled(ratio), figures)?.carry).sqrt());
    (0..CARRY_ITERATIONS).try_fold(1.0, improve)
}

/// `ratio` gives the speed that a row's other columns imply, over the written one.
fn judge(
    sample: &Sample,
    field: Field,
    ratio: impl Fn(&Figures, Option<Club>) -> Option<f64>,
) -> Verdict {
    let ratios = sample.rows.iter().filter_map(|(figures, club)| ratio(figures, *club));
    let mut ratios = Vec::from_iter(ratios.filter(|ratio| ratio.is_finite()));
    ratios.sort_by(f64::total_cmp);
    let written = sample.rows.iter().find_map(|(figures, _)| figures.figure(field));
    let (Some(&median), Some(written)) = (ratios.get(ratios.len() / 2), written) else {
        return Verdict::Plausible;
    };
    let is_too_low = median > *PLAUSIBLE_RATIOS.end();
    // A mishit makes a true speed look too high, but nothing makes one look too low.
    let is_too_high = median < *PLAUSIBLE_RATIOS.start() && ratios.len() >= FEWEST_CONCLUSIVE_ROWS;
    if !is_too_low && !is_too_high {
        return Verdict::Plausible;
    }
    let convinces = |&(factor, _): &(f64, _)| CONVINCING_RATIOS.contains(&(median / factor));
    match UNITS.map(|(size, symbol)| (size / written.unit, symbol)).into_iter().find(convinces) {
        Some((factor, symbol)) => Verdict::OtherUnit(factor, symbol),
        None if is_too_low => Verdict::TooLow,
        None => Verdict::Plausible,
    }
}
