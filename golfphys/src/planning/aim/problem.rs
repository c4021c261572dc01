//! What a search is asked, and the playing of one trial stroke.

use nalgebra::Vector2;

use super::approach::{Approach, Outcome};
use super::outlook::Outlook;
use super::point::{Point, heading_of, shortest_turn};
use super::residual::{self, Residual};
use super::{AimSettings, Finish, Goal, filter_of, ground_normal};
use crate::base::error::{Result, check_components};
use crate::base::math::{UP, Vec3, across, degrees, min};
use crate::base::platform::{OnceLock, Vec};
use crate::base::slots::{BallId, CupId};
use crate::dynamics::Mover;
use crate::environment::Derived;
use crate::limits::{MAX_COORDINATE, MAX_POWER, MAX_SPEED};
use crate::physics::ball::MotionState;
use crate::physics::launch::{Club, Stroke};
use crate::world::{CastFilter, Queue, World};

/// How many moments are tried between now and `max_wait`.
const MOMENTS: usize = 24;
/// A speed is taken this far short of its limit, which rounding could otherwise pass.
const INSIDE: f64 = 1.0 - 1.0e-12;

/// The world at one of the ticks at which the ball may be struck.
pub(super) struct Moment {
    pub world: World,
    /// Since the start of the search, in s.
    pub wait: f64,
    /// The ball's centre.
    pub start: Vec3,
    /// The normal of the ground under it.
    ground: Vec3,
}

impl Moment {
    fn new(world: World, ball: BallId, wait: f64) -> Result<Self> {
        let (start, ground) = (world.ball(ball)?.position, ground_normal(&world, ball)?);
        Ok(Self { world, wait, start, ground })
    }
}

fn has_moving_parts(world: &World) -> bool {
    let (environment, now) = (&world.environment, world.time());
    let Derived { driven, driven_zones, .. } = environment.derived();
    driven.iter().any(|&slot| environment.obstacles[slot].moves_after(now))
        || driven_zones.iter().any(|&slot| environment.zones[slot].trajectory.moves_after(now))
}

#[derive(Clone, Copy)]
pub(super) struct Request {
    pub point: Point,
    /// Whether to note the places that the ball passes.
    pub with_trail: bool,
    /// Where to put the ball first, to explore the course from there.
    pub from: Option<Vec3>,
}

impl Request {
    pub fn plain(point: Point) -> Self {
        Self { point, with_trail: false, from: None }
    }

    pub fn may_be_chosen(&self) -> bool {
        self.from.is_none() && self.point.strength <= 0.0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub point: Point,
    pub finish: Finish,
    /// Whether the ball stopped, dropped or was lost within `max_seconds`.
    pub ended: bool,
    /// Whether it is holed in the goal's cup, or stops within the tolerance of the goal's place.
    pub success: bool,
    /// From the finish to the goal, in m.
    pub miss: f64,
    /// Whether a wall, a ball, a zone or a hazard had a part in how it came to the target.
    pub deflected: bool,
    pub residual: Residual,
    /// The strokes that the problem's outlook expects after this one, once there is an outlook.
    pub strokes_left: Option<f64>,
}

impl Trial {
    pub fn ends_better_than(&self, other: &Self) -> bool {
        (!self.success, self.finish.lost, self.miss)
            < (!other.success, other.finish.lost, other.miss)
    }

    /// Whether it needs no improving.
    pub fn is_ideal(&self) -> bool {
        self.success && self.residual.is_small
    }

    pub fn error(&self) -> Vector2<f64> {
        self.residual.error
    }
}

pub(super) struct Problem {
    pub ball: BallId,
    pub radius: f64,
    /// Passes through what the ball does.
    pub filter: CastFilter,
    pub goal: Goal,
    /// `None` is the putt that is given as a bare velocity.
    pub clubs: Vec<Option<Club>>,
    pub settings: AimSettings,
    /// Where the ball's centre would be on the target, or over the middle of the cup.
    pub target: Vec3,
    /// The cup's radius; 0 if the goal has no cup.
    pub rim: f64,
    carried_cup: Option<CupId>,
    now: Moment,
    later: OnceLock<Vec<Moment>>,
    pub outlook: OnceLock<Outlook>,
}

impl Problem {
    pub fn new(
        world: &World,
        ball: BallId,
        goal: Goal,
        clubs: &[Club],
        settings: &AimSettings,
    ) -> Result<Self> {
        settings.check()?;
        let now = Moment::new(world.with_queue(Queue::default()), ball, 0.0)?;
        let radius = world.ball(ball)?.properties.radius;
        let mut carried_cup = None;
        let (target, rim) = match goal {
            Goal::StopAt(place) => {
                check_components("target", place, MAX_COORDINATE, "m")?;
                (Vec3::new(place.x, now.start.y, place.z), 0.0)
            }
            Goal::HoleOut(cup) | Goal::FewestStrokes(cup) => {
                let found = world.cup(cup)?;
                carried_cup = found.obstacle.map(|_| cup);
                (found.position + UP * radius, found.radius)
            }
        };
        let mut bag = Vec::new();
        for &club in clubs {
            if !bag.contains(&Some(club)) {
                bag.push(Some(club));
            }
        }
        let clubs = if bag.is_empty() { vec![None] } else { bag };
        let (settings, later, outlook) = (*settings, OnceLock::new(), OnceLock::new());
        let filter = filter_of(world, ball)?;
        Ok(Self {
            ball,
            radius,
            filter,
            goal,
            clubs,
            settings,
            target,
            rim,
            carried_cup,
            now,
            later,
            outlook,
        })
    }

    pub fn cup(&self) -> Option<CupId> {
        match self.goal {
            Goal::HoleOut(cup) | Goal::FewestStrokes(cup) => Some(cup),
            Goal::StopAt(_) => None,
        }
    }

    /// Where the target is at a time. A cup may ride on an obstacle.
    #[inline(always)]
    fn target_at(&self, time: f64) -> Vec3 {
        let environment = &self.now.world.environment;
        let carried = self.carried_cup.and_then(|cup| environment.cups.get(cup).ok());
        carried
            .map_or(self.target, |cup| environment.cup_pose(cup, time).position + UP * self.radius)
    }

    pub fn moments(&self) -> usize {
        1 + self.later.get().map_or(0, Vec::len)
    }

    pub fn moment(&self, index: usize) -> &Moment {
        index.checked_sub(1).zip(self.later.get()).map_or(&self.now, |(index, all)| &all[index])
    }

    /// Lets the world run on for up to `max_wait`, and keeps it at moments spread over that time.
    /// It ends when the fixtures have stopped moving, or once the ball is no longer at rest.
    pub async fn look_ahead_in_time(&self) {
        let (mut world, mut later) = (self.now.world.clone(), Vec::new());
        let (first, ticks) = (world.ticks(), self.settings.max_wait * world.settings().tick_hz);
        for number in 1..=MOMENTS {
            // The gaps grow, so that they cannot all be a multiple of a windmill's period.
            let share = number as f64 / MOMENTS as f64;
            let tick = first + (ticks * share * (1.0 + share) / 2.0) as u64;
            if tick == world.ticks() || !has_moving_parts(&world) {
                continue;
            }
            (world.ticks()..tick).for_each(|_| world.step());
            super::trials::pause().await;
            if world.ball(self.ball).is_ok_and(|it| it.state == MotionState::Resting) {
                let wait = world.time() - self.now.world.time();
                later.extend(Moment::new(world.with_queue(Queue::default()), self.ball, wait));
            }
        }
        self.later.get_or_init(|| later);
    }

    pub fn is_putter(&self, club: usize) -> bool {
        self.clubs[club].is_none_or(|club| club == Club::Putter)
    }

    /// A first guess at the stroke straight at the target.
    pub fn straight(&self, club: usize) -> Point {
        self.toward(club, self.target)
    }

    /// A first guess at the stroke that gets to a place.
    pub fn toward(&self, club: usize, place: Vec3) -> Point {
        let way = place - self.now.start;
        let share = if self.is_putter(club) {
            residual::putt_speed(way, self) / self.top_speed(club)
        } else {
            residual::swing_power(way) / self.settings.max_power
        };
        Point::new(club, heading_of(way), libm::log(share))
    }

    /// The ball's speed at the hardest stroke with a club from a clean lie, in m/s.
    pub fn top_speed(&self, club: usize) -> f64 {
        let speed = || {
            let ball = self.now.world.ball(self.ball)?.properties;
            let hardest = self.stroke(Point::new(club, 0.0, 0.0), UP);
            hardest.resolve(&ball, None, UP).map(|(velocity, _)| velocity.norm())
        };
        speed().unwrap_or(MAX_SPEED)
    }

    pub fn stroke(&self, point: Point, ground: Vec3) -> Stroke {
        let share = libm::exp(point.strength);
        if let Some(club) = self.clubs[point.club] {
            let power = min(self.settings.max_power * share, MAX_POWER);
            return club.swing(power).toward(degrees(shortest_turn(point.heading))).into();
        }
        let (sin, cos) = libm::sincos(point.heading);
        let level = Vec3::new(sin, 0.0, -cos);
        let along = (level - UP * (level.dot(&ground) / ground.y)).normalize();
        (along * (min(self.settings.max_speed * share, MAX_SPEED) * INSIDE)).into()
    }

    /// Plays a trial, and gives it with its trail.
    pub fn play(&self, request: &Request) -> Result<(Trial, Vec<Vec3>)> {
        let point = request.point;
        let elsewhere;
        let mut moment = self.moment(point.moment);
        if let Some(from) = request.from {
            let mut world = moment.world.clone();
            world.place(self.ball, from)?;
            elsewhere = Moment::new(world, self.ball, moment.wait)?;
            moment = &elsewhere;
        }
        let (world, stroke) = (&moment.world, self.stroke(point, moment.ground));
        let trail_spacing = request.with_trail.then_some(2.0 * self.radius);
        let watcher = |mover: &Mover| {
            let (struck, target) =
                ((mover, stroke, world.time()), (|time| self.target_at(time), self.rim));
            Approach::new(struck, target, self.settings.max_seconds, trail_spacing)
        };
        let Outcome { finish, ended, pass, trail, target } =
            world.play_ahead(self.ball, stroke, watcher)?;

        let left = target - finish.position;
        let (success, miss) = match self.cup() {
            Some(cup) if finish.cup == Some(cup) => (true, 0.0),
            Some(_) => (false, left.norm()),
            None => {
                let miss = across(left, UP).norm();
                (miss <= self.settings.tolerance && ended && !finish.lost, miss)
            }
        };
        let residual = if self.cup().is_some() && self.is_putter(point.club) {
            Residual::of_pass(&pass, self)
        } else {
            Residual::of_finish(&finish, moment.start, target)
        };
        let deflected = pass.deflected || (finish.lost && pass.offset.norm() > self.rim);
        let mut trial =
            Trial { point, finish, ended, success, miss, deflected, residual, strokes_left: None };
        trial.strokes_left = self.outlook.get().map(|outlook| outlook.after(&trial, self));
        Ok((trial, trail))
    }
}
