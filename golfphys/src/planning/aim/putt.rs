//! The putt that holes the ball.

use nalgebra::Vector2;

use super::search::Search;
use super::trials::{Point, Problem, Trial};
use super::window::{CENTRING, SAMPLES, Window};
use super::{Aim, AimSettings, Finish, Scatter, ground_normal, heading_of};
use crate::base::error::Result;
use crate::base::math::{UP, Vec3, ZERO, across, clamp, direction_or, max, min};
use crate::base::slots::{BallId, CupId};
use crate::environment::cup::Cup;
use crate::planning::batch::Batch;
use crate::planning::predict::{PathPoint, PredictionSettings};
use crate::world::World;

// These guide the search, and change no outcome of a stroke.
/// How a ball slows on a green of Stimp 10, in m/s². It turns a speed into a length of run.
const SLOWING: f64 = 0.55;
/// The run that a putt should have left at the cup, in m.
const OVERRUN: f64 = 0.4;
/// A metre too much of that is as bad as missing by this many metres.
const PACE_WEIGHT: f64 = 0.03;
/// A ball that is struck without spin keeps this share of its speed once it rolls.
const AFTER_SKID: f64 = 5.0 / 7.0;
/// The trials for following up the putt straight at the cup.
const DIRECT_TRIALS: usize = 30;
/// A putt is open if its margin of direction is this share of the cup's own angle, and that of
/// its speed is this much. No other route is looked for then.
const OPEN: [f64; 2] = [0.5, 0.02];
/// Once a way is known that a player holes this often, only so many rounds look for a better one.
const FAIR_CHANCE: f64 = 0.25;
const FURTHER_ROUNDS: usize = 3;
/// The most windows that are centred in a round.
const WINDOWS: usize = 4;

struct Putt<'a> {
    world: &'a World,
    ball: BallId,
    cup: (CupId, Cup),
    /// Where the ball's centre would be over the middle of the cup.
    goal: Vec3,
    ground: Vec3,
    settings: &'a AimSettings,
}

impl Batch {
    /// Looks for the putt that holes `ball` in `cup` if it is struck now: along the ground and
    /// without spin, by way of breaks, walls, loops and moving parts. Of those that it finds, it
    /// takes the one that forgives the most error. Finding none does not prove that there is none.
    ///
    /// ```
    /// use golfphys::{AimSettings, Batch, Course, Cup, MotionState, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
    /// let cup = world.add_cup(Cup::at([1.0, 0.0, -4.0]))?;
    /// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
    /// let aim = Batch::default().aim_putt(&world, ball, cup, &AimSettings::default())?;
    /// assert!(aim.found);
    ///
    /// world.strike(ball, aim.stroke)?;
    /// world.advance(20.0)?;
    /// assert_eq!(world.ball(ball)?.state, MotionState::Holed);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn aim_putt(
        &self,
        world: &World,
        ball: BallId,
        cup: CupId,
        settings: &AimSettings,
    ) -> Result<Aim> {
        settings.check()?;
        let (start, hole) = (world.ball(ball)?, world.environment.cups.get(cup)?.cup);
        let (goal, ground) =
            (hole.position + UP * start.properties.radius, ground_normal(world, ball)?);
        let putt = Putt { world, ball, cup: (cup, hole), goal, ground, settings };
        let way = goal - start.position;
        let speed = (2.0 * SLOWING * (way.norm() + OVERRUN)).sqrt() / AFTER_SKID;
        let straight = Point::new(0, [heading_of(way), libm::log(speed / settings.max_speed)]);
        let mut search =
            Search::new(self, &putt, settings.max_trials, settings.scatter.seed, straight)?;

        let direct = search.refine(&[search.nearest()], DIRECT_TRIALS)?;
        let direct = search.run(&direct, CENTRING, |it, &success| it.centre(success))?;
        let open = [OPEN[0] * min(hole.radius / way.norm(), 1.0), OPEN[1]];
        let chosen = match direct[..] {
            [it] if it.margins[0] >= open[0] && it.margins[1] >= open[1] => Some(it),
            _ => most_forgiving(&mut search, direct, &settings.scatter)?,
        };
        search.conclude(world, ball, chosen)
    }
}

/// Looks for other ways into the cup than the `known` ones, and gives the best of all.
fn most_forgiving(
    search: &mut Search<Putt>,
    known: Vec<Window>,
    scatter: &Scatter,
) -> Result<Option<Window>> {
    let chances = search.run(&known, SAMPLES, |it, window| it.judge(window, scatter))?;
    let chances = chances.into_iter().chain(std::iter::repeat(0.0));
    let mut windows: Vec<_> = known.into_iter().zip(chances).collect();
    let mut further = 0;
    while search.left() > 0 && further < FURTHER_ROUNDS {
        further += usize::from(windows.iter().any(|&(_, chance)| chance >= FAIR_CHANCE));
        let mut fresh = search.explore(1)?;
        fresh.retain(|success| !windows.iter().any(|(window, _)| window.holds(success.point)));
        // The gentler a putt, the shorter its way and the wider its window, as a rule.
        fresh.sort_by(|a, b| a.point.at[1].total_cmp(&b.point.at[1]));
        fresh.truncate(WINDOWS);
        windows.extend(search.run(&fresh, CENTRING + SAMPLES, |it, &success| {
            let window = it.centre(success);
            (window, it.judge(&window, scatter))
        })?);
    }
    Ok(windows.into_iter().reduce(|a, b| if b.1 > a.1 { b } else { a }).map(|(window, _)| window))
}

impl Problem for Putt<'_> {
    fn play(&self, point: Point) -> Result<Trial> {
        let (sin, cos) = libm::sincos(point.at[0]);
        let level = Vec3::new(sin, 0.0, -cos);
        let along = (level - UP * (level.dot(&self.ground) / self.ground.y)).normalize();
        let speed = self.settings.max_speed * libm::exp(point.at[1]);
        // Short of the speed by more than rounding adds, which could pass the limit.
        let stroke = (along * (speed * (1.0 - 1.0e-12))).into();
        let settings =
            PredictionSettings { max_seconds: self.settings.max_seconds, ..Default::default() };
        let prediction = self.world.predict(self.ball, stroke, &settings)?;
        let finish = Finish::of(stroke, &prediction);
        let success = finish.cup == Some(self.cup.0);
        let (miss, (residual, cost)) = if success {
            (0.0, (Vector2::zeros(), 0.0))
        } else {
            ((finish.position - self.goal).norm(), self.approach(&prediction.path))
        };
        Ok(Trial { point, finish, miss, success, residual, cost })
    }
}

impl Putt<'_> {
    /// The residual and the cost of a miss: by how much it passes the cup, and at what pace. They
    /// are taken where it is nearest, or as it comes to the rim, before that turns it.
    fn approach(&self, path: &[PathPoint]) -> (Vector2<f64>, f64) {
        let (mut nearest, mut offset, mut velocity) = (f64::INFINITY, ZERO, ZERO);
        for (from, to) in path.iter().zip(&path[1..]) {
            let (way, to_goal) = (to.position - from.position, self.goal - from.position);
            if way == ZERO || to.time <= from.time {
                continue;
            }
            let left = to_goal - way * clamp(to_goal.dot(&way) / way.norm_squared(), 0.0, 1.0);
            if left.norm_squared() < nearest {
                (nearest, offset, velocity) =
                    (left.norm_squared(), left, way / (to.time - from.time));
                if nearest < self.cup.1.radius * self.cup.1.radius {
                    break;
                }
            }
        }
        let ahead = direction_or(across(velocity, UP), ZERO);
        let (aside, short) = (ahead.cross(&offset).y, ahead.dot(&offset));
        let run = velocity.norm_squared() / (2.0 * SLOWING);
        let pace = run - short - OVERRUN;
        let at_rim = nearest < self.cup.1.radius * self.cup.1.radius;
        let distance = if at_rim { aside.abs() } else { nearest.sqrt() };
        (Vector2::new(aside, pace), max(distance + PACE_WEIGHT * pace.abs(), f64::MIN_POSITIVE))
    }
}
