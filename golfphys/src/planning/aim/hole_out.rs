//! The strategy for a stroke that holes the ball.

use core::f64::consts::SQRT_2;

use super::explore::{Explorer, straight};
use super::point::{Change, HEADING, STRENGTH};
use super::rounds::join_all;
use super::trial::Trial;
use super::trials::Trials;
use super::window::{FIRST_STEP, Window};
use crate::base::math::max;
use crate::base::platform::Vec;

/// The most steps of Newton's method for the putt straight at the cup.
const DIRECT_STEPS: usize = 16;
/// A putt at the ideal pace is expected to drop within this share of the cup's radius from its
/// middle, and a centred one within this share of the ideal run.
const CAUGHT_ASIDE: f64 = 0.65;
const CAUGHT_PACE: f64 = 0.8;
/// Once a way in is known, the search ends after this many rounds in a row that find none better.
const PATIENCE: usize = 4;
/// The most windows that are centred in a round.
const WINDOWS: usize = 3;
/// The strokes with a player's errors that judge a window, and as how many its margins count.
const SAMPLES: usize = 32;
const MARGINS_WEIGHT: f64 = 16.0;

pub(super) async fn search(trials: &Trials, first: Trial) {
    let problem = &trials.problem;
    let direct = straight(trials, first, DIRECT_STEPS).await;
    let is_plain_putt =
        |it: &Trial| it.success && !it.deflected && problem.is_putter(it.point.club);
    if let Some(found) = direct.iter().find(|it| is_plain_putt(&it.trial)) {
        trials.choose(found.trial);
        let allowed =
            Change::new(CAUGHT_ASIDE * problem.rim, CAUGHT_PACE * problem.cup_fit().ideal_run());
        let (window, deflected) = Window::confirm(trials, found, allowed).await;
        trials.choose(window);
        // Only the cup itself narrows this window, and it would narrow that of any other route.
        if !deflected {
            return;
        }
    }
    most_forgiving(trials, direct.iter().map(|it| it.trial).collect()).await;
}

/// Centres and judges the successes among `played`, and goes on to look for other ways in.
async fn most_forgiving(trials: &Trials, mut played: Vec<Trial>) {
    let mut explorer = Explorer::new(&trials.problem);
    explorer.remember(&played, true);
    let (mut known, mut best_chance, mut fruitless) = (Vec::<Window>::new(), -1.0, 0);
    loop {
        played.retain(|it| it.success && !known.iter().any(|window| window.holds(it.point)));
        // As a rule, the gentler a putt, the shorter its way and the wider its window.
        played.sort_by(|a, b| a.point.strength.total_cmp(&b.point.strength));
        played.truncate(WINDOWS);
        let judged = played.into_iter().map(async |success| {
            let window = Window::centre(trials, success).await;
            (window, chance(trials, &window).await)
        });
        for (window, chance) in join_all(judged).await {
            known.push(window);
            if chance > best_chance {
                (best_chance, fruitless) = (chance, 0);
                trials.choose(window);
            }
        }
        if fruitless == PATIENCE {
            return;
        }
        fruitless += usize::from(!known.is_empty());
        played = explorer.round(trials).await;
    }
}

/// How often a player holes this stroke. Margins alone would miss that a funnel or a rattle holes
/// many strokes that are not neighbours, and samples alone are coarse.
async fn chance(trials: &Trials, window: &Window) -> f64 {
    let point = window.centre.point;
    let played = trials.play_with_errors(point, 0..SAMPLES).await;
    let within_margin = |axis: usize| {
        // A player without errors is taken to make the smallest that tell windows apart.
        let deviation = max(trials.problem.deviations(point.club)[axis], FIRST_STEP[axis]);
        libm::erf(window.margins[axis] / (deviation * SQRT_2))
    };
    let holed = played.iter().filter(|it| it.success).count() as f64;
    (holed + MARGINS_WEIGHT * within_margin(HEADING) * within_margin(STRENGTH))
        / (SAMPLES as f64 + MARGINS_WEIGHT)
}
