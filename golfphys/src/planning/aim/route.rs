//! A map of the ways to the cup, made from the trails of trial strokes.
//!
//! Its waypoints are places that a ball has passed. Neighbours are joined if a ball can roll from
//! one to the other, or if a trial did get from one to the other, as it does through a pipe, over a
//! jump or round a loop. Routes are found outwards from the cup, and cut straight across waypoints
//! wherever the next corner is in sight (Theta*, Nash, Daniel, Koenig and Felner 2007).

use alloc::collections::{BTreeMap, BinaryHeap};
use core::cmp::Reverse;
use core::f64::consts::FRAC_PI_2;

use super::problem::Problem;
use super::rounds::pause;
use super::sight::Sight;
use super::stroke_model::{LEAP, OUT_OF_SIGHT, RIGHT_ANGLE, Route, StrokeModel};
use crate::base::math::{UP, Vec3, across, max, min};
use crate::base::platform::Vec;
use crate::geometry::Bounds;
use crate::planning::ground::{heading_of, shortest_turn};

/// Waypoints are at least this many ball radii apart, and at most this many fit across the trails.
const LEAST_SPACING: f64 = 6.0;
const MOST_ACROSS: f64 = 32.0;
/// Waypoints up to this many spacings apart are neighbours.
const NEIGHBOURHOOD: f64 = 2.0;
/// A place is joined to the best of this many waypoints that it can roll to.
const JOINED: usize = 3;
/// The cup's own waypoint.
const CUP: usize = 0;

/// The first straight part of a route.
#[derive(Clone, Copy)]
struct RouteSegment {
    /// The waypoint at which it ends.
    to: usize,
    /// Its heading; `None` for a leap, which a ball has made but no straight roll does.
    heading: Option<f64>,
    route: Route,
}

struct Waypoint {
    position: Vec3,
    /// The waypoints from which a trail led straight here.
    reached_from: Vec<usize>,
    segment: Option<RouteSegment>,
}

pub(super) struct RouteMap {
    spacing: f64,
    waypoints: Vec<Waypoint>,
    /// The waypoints in each level square of one neighbourhood's width.
    cells: BTreeMap<(i64, i64), Vec<usize>>,
}

impl RouteMap {
    /// An empty map, at a scale that suits these trails.
    pub fn new(problem: &Problem, trails: &[Vec<Vec3>]) -> Self {
        let ends =
            trails.iter().flatten().fold(Bounds::at(problem.target), |all, &it| all.with(it));
        let spacing =
            max((ends.high - ends.low).amax() / MOST_ACROSS, LEAST_SPACING * problem.radius);
        let mut map = Self { spacing, waypoints: Vec::new(), cells: BTreeMap::new() };
        map.insert(problem.target);
        map
    }

    pub async fn add(&mut self, trails: &[Vec<Vec3>], sight: &Sight<'_>) {
        for trail in trails {
            let mut last: Option<usize> = None;
            for &place in trail {
                let is_near = |index: usize| self.distance(index, place) < self.spacing;
                if last.is_some_and(is_near) {
                    continue;
                }
                let mut near = self.around(place).into_iter().take_while(|&index| is_near(index));
                let known =
                    near.find(|&index| sight.can_roll(place, self.waypoints[index].position));
                let index = known.unwrap_or_else(|| self.insert(place));
                let reached_from = &mut self.waypoints[index].reached_from;
                reached_from
                    .extend(last.replace(index).filter(|last| !reached_from.contains(last)));
            }
            pause().await;
        }
    }

    /// Gives each waypoint its best route, by Dijkstra's method from the cup.
    pub async fn solve(&mut self, sight: &Sight<'_>, model: &StrokeModel) {
        self.waypoints.iter_mut().for_each(|waypoint| waypoint.segment = None);
        let mut settled = vec![false; self.waypoints.len()];
        // The bits of positive numbers are in the same order as the numbers.
        let mut open = BinaryHeap::from([(Reverse(0), CUP)]);
        while let Some((_, next)) = open.pop() {
            if core::mem::replace(&mut settled[next], true) {
                continue;
            }
            let Waypoint { position, reached_from, .. } = &self.waypoints[next];
            let mut neighbours = self.around(*position);
            neighbours.extend(
                reached_from.iter().filter(|it| !neighbours.contains(it)).collect::<Vec<_>>(),
            );
            for index in neighbours.into_iter().filter(|&index| !settled[index]) {
                let Waypoint { position: from, segment: known, .. } = self.waypoints[index];
                let known = known.map_or(f64::INFINITY, |segment| model.strokes(segment.route));
                let is_better = |segment: &RouteSegment| model.strokes(segment.route) < known;
                let leap = self.waypoints[next].reached_from.contains(&index);
                let segment = (self.roll(from, next, sight, is_better))
                    .or_else(|| leap.then(|| self.leap(from, next)).filter(is_better));
                if let Some(segment) = segment {
                    self.waypoints[index].segment = Some(segment);
                    open.push((Reverse(model.strokes(segment.route).to_bits()), index));
                }
            }
            pause().await;
        }
    }

    /// The best route from a ball's centre that is out of sight of the cup.
    pub fn route(&self, from: Vec3, sight: &Sight, model: &StrokeModel) -> Option<Route> {
        let near = self.around(from).into_iter().filter(|&it| self.waypoints[it].segment.is_some());
        let segments =
            near.filter_map(|index| self.roll(from, index, sight, |_| true)).take(JOINED);
        segments
            .map(|segment| segment.route)
            .min_by(|&a, &b| model.strokes(a).total_cmp(&model.strokes(b)))
    }

    /// The waypoint without a route that is furthest from all of these places.
    pub fn furthest_from(&self, places: &[Vec3]) -> Option<Vec3> {
        let gap = |from: &Vec3| places.iter().map(|it| (it - from).norm()).fold(f64::INFINITY, min);
        let open = self.waypoints[CUP + 1..].iter().filter(|it| it.segment.is_none());
        open.map(|it| it.position).max_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// The segment that rolls straight to the corner after the waypoint `via`, or else to `via` itself.
    fn roll(
        &self,
        from: Vec3,
        via: usize,
        sight: &Sight,
        wanted: impl Fn(&RouteSegment) -> bool,
    ) -> Option<RouteSegment> {
        let beyond = self.waypoints[via]
            .segment
            .filter(|segment| segment.heading.is_some())
            .map(|segment| segment.to);
        let mut segments = beyond.into_iter().chain([via]).map(|to| {
            let way = across(self.waypoints[to].position - from, UP);
            let (heading, mut route) = (heading_of(way), Route::straight(way.norm()));
            if let Some(rest) = self.waypoints[to].segment {
                let turn = rest.heading.map_or(0.0, |next| shortest_turn(next - heading).abs());
                route.length += rest.route.length;
                route.extra_strokes =
                    max(rest.route.extra_strokes, OUT_OF_SIGHT) + RIGHT_ANGLE * turn / FRAC_PI_2;
            }
            RouteSegment { to, heading: Some(heading), route }
        });
        segments.find(|segment| {
            wanted(segment) && sight.can_roll(from, self.waypoints[segment.to].position)
        })
    }

    /// Leaps that follow each other, as round a loop, count as one. A pipe's length does not count.
    fn leap(&self, from: Vec3, to: usize) -> RouteSegment {
        let rest = self.waypoints[to].segment;
        let mut route = rest.map_or(Route::straight(0.0), |segment| segment.route);
        route.length += min(self.distance(to, from), NEIGHBOURHOOD * self.spacing);
        if rest.is_none_or(|segment| segment.heading.is_some()) {
            route.extra_strokes += LEAP;
        }
        RouteSegment { to, heading: None, route }
    }

    fn insert(&mut self, position: Vec3) -> usize {
        let index = self.waypoints.len();
        self.cells.entry(self.cell(position)).or_default().push(index);
        self.waypoints.push(Waypoint { position, reached_from: Vec::new(), segment: None });
        index
    }

    /// The waypoints in the neighbourhood of a place, nearest first.
    fn around(&self, place: Vec3) -> Vec<usize> {
        let (x, z) = self.cell(place);
        let cells = (x - 1..=x + 1).flat_map(|x| self.cells.range((x, z - 1)..=(x, z + 1)));
        let mut near: Vec<_> = cells.flat_map(|(_, cell)| cell).copied().collect();
        near.retain(|&index| self.distance(index, place) <= NEIGHBOURHOOD * self.spacing);
        near.sort_by(|&a, &b| self.distance(a, place).total_cmp(&self.distance(b, place)));
        near
    }

    fn cell(&self, place: Vec3) -> (i64, i64) {
        let number =
            |coordinate: f64| libm::floor(coordinate / (NEIGHBOURHOOD * self.spacing)) as i64;
        (number(place.x), number(place.z))
    }

    fn distance(&self, index: usize, place: Vec3) -> f64 {
        (self.waypoints[index].position - place).norm()
    }
}
