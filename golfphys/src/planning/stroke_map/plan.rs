//! Chooses the stroke from one site, and plays it with the player's errors.
//!
//! Targets are tried from the best bound down, until no other could do much better. On open ground
//! the first is enough. Behind a wood many are found blocked, at one shot each.
//!
//! A map that `estimates` plays no errors on open ground. It lays the club's spread round the finish
//! of the one stroke instead.

use core::ops::Range;

use nalgebra::Vector2;

use super::targets::{Fan, Target};
use super::values::{Outcome, Values};
use super::yardage::{ClubYardage, Yardage};
use crate::base::error::Result;
use crate::base::math::{UP, Vec3, across, clamp, direction_or, max, sqrt};
use crate::base::platform::Vec;
use crate::base::slots::{BallId, CupId};
use crate::physics::launch::Swing;
use crate::planning::dispersion::Finish;
use crate::planning::ground::{Lie, heading_of, shortest_turn};
use crate::planning::player::{Deviates, ErrorModel};
use crate::planning::predict::{PathPoint, Prediction, PredictionSettings, is_wall_bounce};
use crate::world::World;

/// Another target is tried only if its bound is better by this many strokes. It is about twice the
/// standard error of a cell's samples, so that luck seldom picks the stroke.
const WORTHWHILE: f64 = 0.25;
/// A stroke that leads away from the cup can gain only where the best found is this many strokes
/// worse than its bound, since it costs a stroke itself.
const HINDERED: f64 = 0.9;
/// The most strokes from one site that are played with errors.
const MOST_SAMPLED: usize = 3;
/// The most shots that correct an aim for the slope, the wind and the run, and the most putts.
const SHOT_CORRECTIONS: usize = 3;
const PUTT_CORRECTIONS: usize = 6;
/// A shot is corrected until it is within this many strokes of its bound, or this share of its
/// length from its target.
const NEAR_BOUND: f64 = 0.03;
const NEAR_TARGET: f64 = 0.01;
/// A shot is blocked if it meets a wall or a zone, and misses by this share of its length.
const BLOCKED_MISS: f64 = 0.15;
/// One correction changes a length by this factor at most.
const MOST_RESCALING: f64 = 1.7;
/// A putt at the cup should stop this far past it, in m. Pelz advises 17 inches.
const PAST_THE_CUP: f64 = 0.43;
/// It is corrected until it passes this near the middle, and stops this near that length, in m.
const PUTT_ASIDE: f64 = 0.005;
const PUTT_LENGTH: f64 = 0.08;
/// The far rim knocks in putts that are up to this many times too fast to fall in freely: 1.63 m/s
/// against 1.31 (Holmes 1991).
const RIM_GAIN: f64 = 1.24;
/// A putt at the cup gets this many times the samples, since whether it drops is all or nothing.
pub(super) const PUTT_SAMPLES: usize = 2;

/// The stroke from a site.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Plan {
    pub swing: Swing,
    /// Where it stops without error.
    #[cfg_attr(feature = "scene", serde(with = "crate::base::formats::vector"))]
    pub finish: Vec3,
    /// Where it ends with each error.
    pub outcomes: Vec<Outcome>,
}

/// What is the same for every site.
pub(super) struct Hole {
    /// It holds only the one ball.
    pub world: World,
    /// The same without cups, in which a putt shows where it would stop.
    pub cupless: World,
    pub ball: BallId,
    pub cup: CupId,
    pub cup_position: Vec3,
    pub rim: f64,
    pub caught_speed_squared: f64,
    /// Whether the outcomes of a stroke that meets nothing are estimated, and not played.
    pub estimates: bool,
    pub errors: ErrorModel,
    /// The errors that samples are played with.
    pub deviates: Vec<Deviates>,
    pub fan: Fan,
}

pub(super) struct Planner<'a> {
    hole: &'a Hole,
    values: &'a Values,
    yardage: &'a Yardage,
    /// With the ball on the site.
    world: World,
    from: Vec3,
    lie: Lie,
    /// Which of the hole's `deviates` this site uses.
    samples: Range<usize>,
    sampled: usize,
    /// Whether any of its shots met a wall or a zone, or was lost.
    met_obstacle: bool,
    /// The best plan so far, and its expected strokes: infinite while there is none.
    pub plan: Option<Plan>,
    pub strokes: f64,
    /// Whether it fell far short of its best target, so that a way round may yet turn up.
    pub is_hindered: bool,
    /// The whole shots that it has played.
    pub shots: usize,
}

/// A swing without error, and the strokes that its scatter would give round its finish.
#[derive(Clone, Copy)]
struct Aimed {
    swing: Swing,
    finish: Vec3,
    /// From its landing to its finish.
    run: Vec3,
    spread: Vector2<f64>,
    strokes: f64,
    is_blocked: bool,
}

/// A putt at the cup, as it goes if the cup is not there.
#[derive(Clone, Copy)]
struct Putt {
    swing: Swing,
    finish: Vec3,
    /// Its mean deceleration in m/s², if it rolls over the cup at the right pace and meets nothing.
    slowing: Option<f64>,
}

impl<'a> Planner<'a> {
    pub fn run(
        hole: &'a Hole,
        values: &'a Values,
        yardage: &'a Yardage,
        from: Vec3,
        samples: Range<usize>,
    ) -> Result<Self> {
        let mut world = hole.world.clone();
        world.place(hole.ball, from)?;
        let lie = Lie::under(&world, hole.ball)?;
        let mut planner = Self {
            hole,
            values,
            yardage,
            world,
            from,
            lie,
            samples,
            sampled: 0,
            met_obstacle: false,
            plan: None,
            strokes: f64::INFINITY,
            is_hindered: true,
            shots: 0,
        };
        planner.choose()?;
        Ok(planner)
    }

    fn choose(&mut self) -> Result<()> {
        let Self { hole, values, yardage, from, .. } = *self;
        let to_cup = self.way_to(hole.cup_position);
        if let Some(putter) = yardage.putter().filter(|it| it.reach() > to_cup.norm()) {
            let Putt { swing, finish, slowing } = self.aim_putt(putter, to_cup)?;
            let outcomes = match slowing.filter(|_| hole.estimates) {
                Some(slowing) => self.estimate_putt(putter, to_cup, slowing),
                None => self.sample(swing, PUTT_SAMPLES)?,
            };
            self.offer(Plan { swing, finish, outcomes });
        }
        let Some(best) = hole.fan.best(values, from, yardage) else {
            self.is_hindered = self.plan.is_none();
            return Ok(());
        };
        self.consider(best)?;
        // If nothing was in the way, a poor score is the luck of the samples.
        if self.could_gain_from(best) && (self.met_obstacle || self.plan.is_none()) {
            for target in hole.fan.alternatives(values, from, yardage) {
                self.consider(target)?;
            }
        }
        self.is_hindered = self.strokes > best.bound + HINDERED;
        Ok(())
    }

    fn could_gain_from(&self, target: Target) -> bool {
        target.bound < self.strokes - WORTHWHILE
    }

    fn consider(&mut self, target: Target) -> Result<()> {
        if !self.could_gain_from(target) || self.sampled == MOST_SAMPLED {
            return Ok(());
        }
        let yardage = self.yardage;
        let mut aimed = self.aim_shot(target, |length| yardage.club_for(length))?;
        // The longest club, swung softly, keeps the ball under branches.
        if aimed.is_blocked && aimed.swing.club != yardage.longest().club {
            aimed = self.aim_shot(target, |_| yardage.longest())?;
        }
        if !aimed.is_blocked && aimed.strokes < self.strokes - 0.5 * WORTHWHILE {
            let outcomes = match self.hole.estimates && !self.met_obstacle {
                true => self.estimate_shot(&aimed),
                false => self.sample(aimed.swing, 1)?,
            };
            self.offer(Plan { swing: aimed.swing, finish: aimed.finish, outcomes });
        }
        Ok(())
    }

    /// Corrects the length that a shot plays like, and its heading, by where it stops.
    fn aim_shot(
        &mut self,
        target: Target,
        club_for: impl Fn(f64) -> &'a ClubYardage,
    ) -> Result<Aimed> {
        let (wanted, line) = (target.way.norm(), heading_of(target.way));
        let (mut length, mut heading, mut best) = (wanted, line, None::<Aimed>);
        let mut step = 0;
        loop {
            step += 1;
            let club = club_for(length);
            let swing = club.swing(length, heading);
            let (finish, played) = self.play(swing, None)?;
            let (gone, spread) = (self.way_to(finish.position), club.spread(length));
            let miss = (gone - target.way).norm() / wanted;
            let is_blocked = is_deflected(&played) && miss > BLOCKED_MISS;
            let strokes = if finish.lost || is_blocked {
                f64::INFINITY
            } else {
                self.hole.fan.judge(self.values, self.from, gone, spread)
            };
            let run = finish.position - played.summary.landing;
            let aimed = Aimed { swing, finish: finish.position, run, spread, strokes, is_blocked };
            let kept = best.filter(|it| it.strokes <= strokes).unwrap_or(aimed);
            let turn = shortest_turn(line - heading_of(gone));
            let is_out_of_reach =
                swing.power == 1.0 && gone.norm() < wanted && turn.abs() < NEAR_TARGET;
            let is_near = strokes < target.bound + NEAR_BOUND || miss < NEAR_TARGET;
            if is_near || is_blocked || is_out_of_reach || step == SHOT_CORRECTIONS {
                return Ok(kept);
            }
            (length, heading, best) =
                (length * rescaling(wanted, gone.norm()), heading + turn, Some(kept));
        }
    }

    /// Reads the break and the pace of a putt at the cup.
    fn aim_putt(&mut self, putter: &ClubYardage, to_cup: Vec3) -> Result<Putt> {
        let Hole { ball, cup_position, rim, .. } = *self.hole;
        let mut world = self.hole.cupless.clone();
        world.place(ball, self.from)?;
        let (distance, wanted) = (max(to_cup.norm(), rim), to_cup.norm() + PAST_THE_CUP);
        let (mut length, mut heading) = (wanted, heading_of(to_cup));
        let mut best =
            Putt { swing: putter.swing(length, heading), finish: self.from, slowing: None };
        let mut least_error = f64::INFINITY;
        for _ in 0..PUTT_CORRECTIONS {
            let swing = putter.swing(length, heading);
            let prediction = world.predict(ball, swing, &PredictionSettings::default())?;
            self.shots += 1;
            let end = prediction.end.position;
            // The mesh may have a hole of its own, which stays when the cup is removed.
            if across(end - cup_position, UP).norm() < rim && end.y < cup_position.y {
                return Ok(Putt { swing, finish: end, slowing: None });
            }
            let (nearest, gone) =
                (self.way_to(nearest_on(&prediction.path, cup_position)), self.way_to(end).norm());
            let turn = shortest_turn(heading_of(to_cup) - heading_of(nearest));
            let error =
                max((turn * distance).abs() / PUTT_ASIDE, (gone - wanted).abs() / PUTT_LENGTH);
            if error < least_error {
                (least_error, best.swing, best.finish) = (error, swing, end);
            }
            if error < 1.0 {
                let seconds = prediction.path.last().map_or(0.0, |it| it.time - world.time());
                best.slowing =
                    (!is_deflected(&prediction)).then(|| 2.0 * gone / (seconds * seconds));
                break;
            }
            (length, heading) = (length * rescaling(wanted, gone), heading + turn);
        }
        Ok(best)
    }

    /// `times` as many errors as this site's own.
    fn errors(&self, times: usize) -> impl Iterator<Item = &'a Deviates> + use<'a> {
        self.hole.deviates[self.samples.start..].iter().take(self.samples.len() * times)
    }

    /// Plays a swing with `times` this site's errors.
    fn sample(&mut self, swing: Swing, times: usize) -> Result<Vec<Outcome>> {
        let errors = self.errors(times);
        let outcome = |error| {
            let (end, _) = self.play(swing, Some(error))?;
            Ok(match end.cup {
                Some(cup) if cup == self.hole.cup => Outcome::Holed,
                None if !end.lost => Outcome::Lies(end.position, end.surface),
                _ => Outcome::Lost,
            })
        };
        errors.map(outcome).collect()
    }

    /// Where a shot's errors would leave it on open ground. A ball is lost if it lands or ends in a hazard.
    fn estimate_shot(&self, aimed: &Aimed) -> Vec<Outcome> {
        let finishes = self.hole.fan.scatter(self.from, self.way_to(aimed.finish), aimed.spread);
        let outcome = |finish: Vec3| match self.values.outcome_at(finish - aimed.run) {
            Outcome::Lost => Outcome::Lost,
            _ => self.values.outcome_at(finish),
        };
        finishes.map(outcome).collect()
    }

    /// The same for a putt at the cup. It drops if its speed there is under 1 − (offset / rim)² of
    /// the fastest that is caught (Holmes 1991).
    fn estimate_putt(&self, putter: &ClubYardage, to_cup: Vec3, slowing: f64) -> Vec<Outcome> {
        let Hole { cup_position, rim, caught_speed_squared, .. } = *self.hole;
        let (length, ahead) = (to_cup.norm() + PAST_THE_CUP, direction_or(to_cup, -Vec3::z()));
        let outcome = |error: &Deviates| {
            let miss = error.xy().component_mul(&putter.spread(length));
            let (offset, overrun) = (miss.x * to_cup.norm() / length / rim, PAST_THE_CUP + miss.y);
            let pace = sqrt(2.0 * slowing * max(overrun, 0.0) / caught_speed_squared) / RIM_GAIN;
            if overrun > -rim && pace < 1.0 - offset * offset {
                return Outcome::Holed;
            }
            self.values.outcome_at(cup_position + ahead * overrun + ahead.cross(&UP) * miss.x)
        };
        self.errors(PUTT_SAMPLES).map(outcome).collect()
    }

    /// Keeps a plan if it is the best so far.
    fn offer(&mut self, plan: Plan) {
        self.sampled += 1;
        let strokes = self.values.expected(plan.outcomes.iter().copied());
        if strokes < self.strokes {
            (self.plan, self.strokes) = (Some(plan), strokes);
        }
    }

    fn play(&mut self, swing: Swing, error: Option<&Deviates>) -> Result<(Finish, Prediction)> {
        let stroke = self.hole.errors.play(swing.into(), error, &self.lie);
        let prediction = self.world.predict_finish(self.hole.ball, stroke)?;
        let finish = Finish::of(stroke, &prediction);
        self.met_obstacle |= is_deflected(&prediction) || finish.lost;
        self.shots += 1;
        Ok((finish, prediction))
    }

    fn way_to(&self, place: Vec3) -> Vec3 {
        across(place - self.from, UP)
    }
}

/// Whether the ball met a wall or a zone.
fn is_deflected(stroke: &Prediction) -> bool {
    stroke.events.iter().any(|it| it.zone.is_some() || is_wall_bounce(it))
}

fn rescaling(wanted: f64, gone: f64) -> f64 {
    clamp(wanted / max(gone, f64::MIN_POSITIVE), 1.0 / MOST_RESCALING, MOST_RESCALING)
}

/// The point of a path that is nearest to a place.
fn nearest_on(path: &[PathPoint], place: Vec3) -> Vec3 {
    let on_chord = |ends: &[PathPoint]| {
        let (start, chord) = (ends[0].position, ends[1].position - ends[0].position);
        let along = direction_or(chord, UP);
        start + along * clamp((place - start).dot(&along), 0.0, chord.norm())
    };
    let distance = |point: &Vec3| (point - place).norm_squared();
    path.windows(2)
        .map(on_chord)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(place)
}
