//! What a search is asked, and the playing of one trial stroke.

use super::approach::{Approach, Outcome};
use super::goal::{AimSettings, Goal};
use super::point::{Change, Point};
use super::residual::{self, CupFit, Residual};
use super::rounds::pause;
use super::trial::{Request, Trial};
use crate::base::error::{Result, check_components};
use crate::base::math::{UP, Vec3, across, degrees, min, radians};
use crate::base::platform::{OnceLock, Vec};
use crate::base::slots::{BallId, CupId};
use crate::dynamics::BallState;
use crate::limits::{MAX_COORDINATE, MAX_POWER, MAX_SPEED};
use crate::physics::ball::MotionState;
use crate::physics::launch::{Club, Stroke, Swing};
use crate::planning::ground::{Lie, along_heading, filter_of, heading_of, shortest_turn};
use crate::planning::player::{ErrorModel, clubs_for, even_deviates};
use crate::world::{CastFilter, Queue, World};

/// How many strike times are tried between now and `max_wait`.
const STRIKE_TIMES: usize = 24;
/// A speed is taken this far short of its limit, which rounding could otherwise pass.
const INSIDE: f64 = 1.0 - 1.0e-12;

/// The world at one of the ticks at which the ball may be struck.
pub(super) struct StrikeTime {
    pub world: World,
    /// Since the start of the search, in s.
    pub wait: f64,
    /// The ball's centre.
    pub start: Vec3,
    pub lie: Lie,
}

impl StrikeTime {
    fn new(world: World, ball: BallId, wait: f64) -> Result<Self> {
        let (start, lie) = (world.ball(ball)?.position, Lie::under(&world, ball)?);
        Ok(Self { world, wait, start, lie })
    }
}

fn has_moving_parts(world: &World) -> bool {
    world.environment.moves_after(world.time())
}

pub(super) struct Problem {
    pub ball: BallId,
    pub radius: f64,
    /// Passes through what the ball does.
    pub filter: CastFilter,
    pub goal: Goal,
    /// `None` is the putt that is given as a bare velocity.
    pub clubs: Vec<Option<Club>>,
    pub errors: ErrorModel,
    pub settings: AimSettings,
    /// Where the ball's centre would be on the target, or over the middle of the cup.
    pub target: Vec3,
    /// The cup's radius; 0 if the goal has no cup.
    pub rim: f64,
    carried_cup: Option<CupId>,
    now: StrikeTime,
    later: OnceLock<Vec<StrikeTime>>,
}

impl Problem {
    pub fn new(
        world: &World,
        ball: BallId,
        goal: Goal,
        (errors, clubs): (ErrorModel, &[Club]),
        settings: &AimSettings,
    ) -> Result<Self> {
        settings.check()?;
        let now = StrikeTime::new(world.with_queue(Queue::default()), ball, 0.0)?;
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
        let mut bag = errors.clubs(clubs, settings.max_power)?;
        if matches!(goal, Goal::FewestStrokes(_)) {
            bag = clubs_for(now.lie.surface, &bag);
        }
        let clubs = if bag.is_empty() { vec![None] } else { bag.into_iter().map(Some).collect() };
        let (settings, later) = (*settings, OnceLock::new());
        let filter = filter_of(world, ball)?;
        Ok(Self {
            ball,
            radius,
            filter,
            goal,
            clubs,
            errors,
            settings,
            target,
            rim,
            carried_cup,
            now,
            later,
        })
    }

    pub fn cup(&self) -> Option<CupId> {
        match self.goal {
            Goal::HoleOut(cup) | Goal::FewestStrokes(cup) => Some(cup),
            Goal::StopAt(_) => None,
        }
    }

    pub fn cup_fit(&self) -> CupFit {
        CupFit { ball_radius: self.radius, rim: self.rim }
    }

    /// The standard deviations of heading and strength with a club.
    pub fn deviations(&self, club: usize) -> Change {
        self.errors.deviations(self.clubs[club])
    }

    /// Where the target is at a time. A cup may ride on an obstacle.
    #[inline(always)]
    fn target_at(&self, time: f64) -> Vec3 {
        let environment = &self.now.world.environment;
        let carried = self.carried_cup.and_then(|cup| environment.cups.get(cup).ok());
        carried
            .map_or(self.target, |cup| environment.cup_pose(cup, time).position + UP * self.radius)
    }

    pub fn strike_time_count(&self) -> usize {
        1 + self.later.get().map_or(0, Vec::len)
    }

    pub fn strike_time(&self, index: usize) -> &StrikeTime {
        index.checked_sub(1).zip(self.later.get()).map_or(&self.now, |(index, all)| &all[index])
    }

    /// Lets the world run on for up to `max_wait`, and keeps it at strike times spread over that time.
    /// It ends when the fixtures have stopped moving, or once the ball is no longer at rest.
    pub async fn look_ahead_in_time(&self) {
        let (mut world, mut later) = (self.now.world.clone(), Vec::new());
        let (first, ticks) = (world.ticks(), self.settings.max_wait * world.settings().tick_hz);
        for number in 1..=STRIKE_TIMES {
            // The gaps grow, so that they cannot all be a multiple of a windmill's period.
            let share = number as f64 / STRIKE_TIMES as f64;
            let tick = first + (ticks * share * (1.0 + share) / 2.0) as u64;
            if tick == world.ticks() || !has_moving_parts(&world) {
                continue;
            }
            (world.ticks()..tick).for_each(|_| world.step());
            pause().await;
            if world.ball(self.ball).is_ok_and(|it| it.state == MotionState::Resting) {
                let wait = world.time() - self.now.world.time();
                later.extend(StrikeTime::new(world.with_queue(Queue::default()), self.ball, wait));
            }
        }
        self.later.get_or_init(|| later);
    }

    pub fn is_putter(&self, club: usize) -> bool {
        self.clubs[club].is_none_or(|club| club == Club::Putter)
    }

    pub fn only_putts(&self) -> bool {
        (0..self.clubs.len()).all(|club| self.is_putter(club))
    }

    /// A first guess at the stroke straight at the target.
    pub fn straight(&self, club: usize) -> Point {
        self.toward(club, self.target)
    }

    /// A first guess at the stroke that gets to a place.
    pub fn toward(&self, club: usize, place: Vec3) -> Point {
        let way = place - self.now.start;
        let share = if self.is_putter(club) {
            self.cup_fit().putt_speed(way, self.now.world.settings().gravity) / self.top_speed(club)
        } else {
            residual::swing_power(way) / self.settings.max_power
        };
        Point::new(club, heading_of(way), libm::log(share))
    }

    /// The ball's speed at the hardest stroke with a club from a clean lie, in m/s.
    pub fn top_speed(&self, club: usize) -> f64 {
        let speed = || {
            let ball = self.now.world.ball(self.ball)?.properties;
            let hardest = self.hardest_stroke(club);
            hardest.resolve(&ball, None, UP).map(|(velocity, _)| velocity.norm())
        };
        speed().unwrap_or(MAX_SPEED)
    }

    /// The hardest stroke with a club from a clean, level lie.
    pub fn hardest_stroke(&self, club: usize) -> Stroke {
        let world = &self.now.world;
        world.with_club_head(self.stroke(
            Point::new(club, 0.0, 0.0),
            None,
            &Lie::level(world, None),
        ))
    }

    /// The swing at a point, unless its stroke is a bare velocity.
    pub fn swing(&self, point: Point) -> Option<Swing> {
        let power = min(self.settings.max_power * libm::exp(point.strength), MAX_POWER);
        Some(self.clubs[point.club]?.swing(power).toward(degrees(shortest_turn(point.heading))))
    }

    /// The point of a swing to be played now, if its club is among the problem's.
    pub fn point_of(&self, swing: Swing) -> Option<Point> {
        let club = self.clubs.iter().position(|&club| club == Some(swing.club))?;
        let strength = libm::log(swing.power / self.settings.max_power);
        Some(Point::new(club, radians(swing.direction_deg), strength))
    }

    /// The stroke at a point, as it comes out with a numbered error or with none.
    fn stroke(&self, point: Point, error: Option<usize>, lie: &Lie) -> Stroke {
        let bare_velocity = || {
            let level = along_heading(point.heading);
            let along = (level - UP * (level.dot(&lie.normal) / lie.normal.y)).normalize();
            let speed = min(self.settings.max_speed * libm::exp(point.strength), MAX_SPEED);
            Stroke::from(along * (speed * INSIDE))
        };
        let error = error.map(|index| even_deviates(self.settings.scatter.seed, index));
        self.errors.play(
            self.swing(point).map_or_else(bare_velocity, Stroke::from),
            error.as_ref(),
            lie,
        )
    }

    /// Plays a trial, and gives it with its trail.
    pub fn play(&self, request: &Request) -> Result<(Trial, Vec<Vec3>)> {
        let point = request.point;
        let elsewhere;
        let mut strike_time = self.strike_time(point.strike_time);
        if let Some(from) = request.from {
            let mut world = strike_time.world.clone();
            world.place(self.ball, from)?;
            elsewhere = StrikeTime::new(world, self.ball, strike_time.wait)?;
            strike_time = &elsewhere;
        }
        let (world, stroke) =
            (&strike_time.world, self.stroke(point, request.error, &strike_time.lie));
        let trail_spacing = request.with_trail.then_some(2.0 * self.radius);
        let watcher = |ball: &BallState| {
            let (struck, target) =
                ((ball, stroke, world.time()), (|time| self.target_at(time), self.rim));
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
            Residual::of_pass(&pass, self.cup_fit())
        } else {
            Residual::of_finish(&finish, strike_time.start, target)
        };
        let deflected = pass.deflected || (finish.lost && pass.offset.norm() > self.rim);
        let trial =
            Trial { point, finish, ended, success, miss, deflected, residual, strokes_left: None };
        Ok((trial, trail))
    }
}
