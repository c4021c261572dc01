//! The strategy for a stroke that stops on a target.

use super::explore::{Explorer, straight};
use super::newton::refine;
use super::rounds::join_all;
use super::trial::Trial;
use super::trials::Trials;
use super::window::Window;
use crate::base::math::{UP, across};
use crate::base::platform::Vec;

/// The most steps of Newton's method for one shot.
const STEPS: usize = 16;
/// The most shots that are judged, and how many strokes with errors judge each.
const MOST_JUDGED: usize = 32;
const SAMPLES: usize = 8;

pub(super) async fn search(trials: &Trials, first: Trial) {
    let mut shots: Vec<_> =
        straight(trials, first, STEPS).await.iter().map(|it| it.trial).collect();
    let mut explorer = Explorer::new(&trials.problem);
    explorer.remember(&shots, true);
    shots.retain(|it| it.success);
    while shots.is_empty() {
        let found = explorer.round(trials).await.into_iter().filter(|it| it.success);
        let refined = join_all(found.map(|it| refine(trials, it, STEPS))).await;
        shots.extend(refined.iter().map(|it| it.trial));
    }
    shots.sort_by(|a, b| a.miss.total_cmp(&b.miss));
    shots.truncate(MOST_JUDGED);
    let mut safest = 0;
    if shots.len() > 1 {
        let risks = join_all(shots.iter().map(|shot| risk(trials, shot))).await;
        safest = (0..risks.len()).min_by(|&a, &b| risks[a].total_cmp(&risks[b])).unwrap_or(0);
    }
    trials.choose(shots[safest]);
    trials.choose(Window::measure(trials, shots[safest]).await);
}

/// The sum of a shot's misses under the player's errors. A lost ball has the whole way to go
/// again, twice over with its penalty.
async fn risk(trials: &Trials, shot: &Trial) -> f64 {
    let problem = &trials.problem;
    let way = across(problem.target - problem.strike_time(0).start, UP).norm();
    let played = trials.play_with_errors(shot.point, 0..SAMPLES).await;
    played.iter().map(|it| if it.finish.lost { 2.0 * way } else { it.miss }).sum()
}
