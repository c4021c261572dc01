//! Explores a course with trial putts, to find the ways to a cup that is out of sight.

use super::explore::Explorer;
use super::outlook::Guide;
use super::point::Point;
use super::rounds::join_all;
use super::route::RouteMap;
use super::sight::Sight;
use super::stroke_model::StrokeModel;
use super::trial::{Request, Trial};
use super::trials::Trials;
use crate::base::platform::Vec;

/// The strokes that explore the course from the ball, and from each further place.
const FIRST_SURVEY: usize = 48;
const FURTHER_SURVEY: usize = 24;
/// The most further places, if no route to the cup turns up.
const MOST_SURVEYS: usize = 8;

/// Explores as far as is needed to find a way to the cup. Also gives those of its trials that start
/// from the ball.
pub(super) async fn survey(trials: &Trials, explorer: &mut Explorer) -> (Guide, Vec<Trial>) {
    let problem = &trials.problem;
    let (now, model, sight) =
        (problem.strike_time(0), StrokeModel::new(problem), Sight::new(problem));
    if !problem.only_putts() {
        return (Guide::Distance, Vec::new());
    }
    if sight.can_roll(now.start, problem.target) {
        return (Guide::Routes(None), Vec::new());
    }
    let play_from = async |points: Vec<Point>, from| -> (Vec<_>, Vec<_>) {
        let play =
            |point| trials.request(Request { with_trail: true, from, ..Request::plain(point) });
        join_all(points.into_iter().map(play)).await.into_iter().unzip()
    };
    let mut points = explorer.take_leads();
    points.extend(explorer.fan(problem, FIRST_SURVEY));
    let (played, mut trails) = play_from(points, None).await;
    let (mut map, mut origins) = (RouteMap::new(problem, &trails), vec![now.start]);
    loop {
        map.add(&trails, &sight).await;
        map.solve(&sight, &model).await;
        if map.route(now.start, &sight, &model).is_some() {
            return (Guide::Routes(Some(map)), played);
        }
        let Some(from) = map.furthest_from(&origins).filter(|_| origins.len() <= MOST_SURVEYS)
        else {
            return (Guide::Routes(None), played);
        };
        origins.push(from);
        (_, trails) = play_from(explorer.fan(problem, FURTHER_SURVEY), Some(from)).await;
    }
}
