//! A whole shot on endless level ground, with no course: the flight, the hops and the roll.

use super::solve::Start;
use super::{Flight, start};
use crate::base::constants::SKID_STEP;
use crate::base::error::Result;
use crate::base::math::{UP, Vec3, ZERO, across, max, min};
use crate::limits::MAX_FLIGHT_STEPS;
use crate::physics::aero::Aero;
use crate::physics::air::Air;
use crate::physics::ball::{BallProperties, Model};
use crate::physics::launch::Stroke;
use crate::physics::response::{ContactLaw, PlaneStep, SupportForces, Twist, hop_is_low};
use crate::physics::surface::SurfaceProperties;

/// Time for a drive on ice to stop, in s. On ice a gale can keep it rolling for ever.
const LONGEST_SHOT: f64 = 600.0;
/// The longest step on the ground, in s. The midpoint rule then ends a roll within about 1 cm.
const GROUND_STEP: f64 = 0.2;
/// The most of a ball's airspeed that the air could take in one such step.
const MOST_DRAG: f64 = 0.015;

/// A stroke from the origin until the ball rests on level ground.
///
/// It follows the laws of a [`World`](crate::World) of the realistic model, from time 0 and a clean
/// lie, but in long steps. A golf ball's carry is within 2 cm of the world's, and its total within
/// 10 cm. The ground is never
/// a hazard.
///
/// ```
/// use golfphys::{Air, BallProperties, Club, Model, Shot, Surface, SurfaceProperties};
///
/// let fairway = SurfaceProperties::preset(Surface::FAIRWAY, Model::Realistic).unwrap();
/// let (air, ball) = (Air::default(), BallProperties::default());
/// let drive = Shot::of(Club::Driver.full_swing(), &air, &ball, &fairway)?;
/// println!("{:.0} m of carry and {:.0} m of run", drive.flight.carry, drive.run);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// Up to the first landing. A ball that would rise less than the ground's `hop_height` has none.
    pub flight: Flight,
    /// `total` less the carry, in m: negative if the ball spins back.
    pub run: f64,
    /// The straight distance to where the ball ends, in m.
    pub total: f64,
    /// Where it ends, from its start, in m. X is to the right of direction 0.
    pub position: Vec3,
    /// False if it still moves after 600 s.
    pub finished: bool,
}

impl Shot {
    /// Plays one stroke. A ball that never comes down is an error.
    pub fn of(
        stroke: impl Into<Stroke>,
        air: &Air,
        ball: &BallProperties,
        ground: &SurfaceProperties,
    ) -> Result<Self> {
        ball.check()?;
        air.check()?;
        ground.check()?;
        let mut play = Play::new(start(&stroke.into(), air, ball)?, air, ball, ground);
        // A ball that is struck downwards lands where it lies, unless it only brushes the ground.
        let rise = play.twist.velocity.y;
        if rise > 0.0 && play.hop_is_low(rise) {
            play.twist.velocity.y = 0.0;
        } else if rise < 0.0 && play.landing_is_slight() {
            play.bounce();
        }
        let flight = play.fly()?;
        let finished = play.run_out()?;
        let (position, total) = (play.position, play.position.norm());
        Ok(Self { flight, run: total - flight.carry, total, position, finished })
    }
}

/// A ball that touches the ground, and what acts on it.
struct Play<'a> {
    air: &'a Air,
    ground: &'a SurfaceProperties,
    aero: Aero,
    law: ContactLaw,
    /// All that a flight needs beside the ball's motion.
    forces: Start<f64>,
    time: f64,
    position: Vec3,
    twist: Twist,
}

impl<'a> Play<'a> {
    fn new(
        start: Start<f64>,
        air: &'a Air,
        ball: &BallProperties,
        ground: &'a SurfaceProperties,
    ) -> Self {
        Self {
            air,
            ground,
            aero: Aero::new(Model::Realistic, air, ball),
            law: ContactLaw::new(Model::Realistic, ball, 0.0),
            forces: start,
            time: 0.0,
            position: ZERO,
            twist: Twist { velocity: start.velocity.into(), spin: start.spin.into() },
        }
    }

    /// False if the time or the steps run out first.
    fn run_out(&mut self) -> Result<bool> {
        for _ in 0..MAX_FLIGHT_STEPS {
            if self.time > LONGEST_SHOT {
                break;
            }
            if self.twist.velocity.y < 0.0 {
                self.bounce();
            }
            let parting = self.twist.velocity.y;
            if parting > 0.0 && !self.hop_is_low(parting) {
                self.fly()?;
                continue;
            }
            self.twist.velocity.y = 0.0;
            if self.roll()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn fly(&mut self) -> Result<Flight> {
        let Twist { velocity, spin } = self.twist;
        let start = Start { velocity: velocity.into(), spin: spin.into(), ..self.forces };
        let flight = Flight::alone(&start, self.air, self.time)?;
        (self.time, self.position) =
            (self.time + flight.hang_time, self.position + flight.position);
        self.twist = Twist { velocity: flight.velocity, spin: flight.spin };
        Ok(flight)
    }

    fn landing_is_slight(&self) -> bool {
        self.stays_low(self.twist.velocity.y, max(-self.in_air().y, -self.forces.gravity.y))
    }

    fn bounce(&mut self) {
        let dead = self.landing_is_slight();
        self.twist = self.law.bounce(self.ground, self.twist, UP, dead);
        if !dead {
            self.twist.velocity.y += self.ground.bumper_speed;
        }
    }

    /// One step on the ground, or a flight if the air lifts the ball. True if it is at rest.
    fn roll(&mut self) -> Result<bool> {
        let start = self.twist;
        let airspeed = start.velocity.norm() + self.air.wind.norm();
        let mut step = min(GROUND_STEP, MOST_DRAG / (self.aero.drag_bound() * airspeed));
        if self.law.skid_drag(self.ground, start, UP, 1.0) != ZERO {
            step = min(step, SKID_STEP);
        }
        let Some(guess) = self.step_on_plane(start, 0.0, step) else {
            return self.fly().map(|_| false);
        };
        let midway = start.toward(guess.end, 0.5);
        let PlaneStep { duration, end, slipping, .. } =
            self.step_on_plane(midway, 0.5 * guess.duration, step).unwrap_or(guess);
        self.position += (start.velocity + end.velocity) * (0.5 * duration);
        (self.time, self.twist) = (self.time + duration, end);
        Ok(start.velocity == ZERO && end.velocity == ZERO && !slipping)
    }

    /// A step under the forces on a ball that has this `motion` after `delay`, unless they lift it.
    fn step_on_plane(&self, motion: Twist, delay: f64, step: f64) -> Option<PlaneStep> {
        let mut applied = Vec3::from(self.forces.gravity);
        // The air never moves a ball that has stopped.
        if motion.velocity != ZERO {
            applied +=
                self.aero.on_ground(self.air, self.time + delay, motion.velocity, motion.spin);
        }
        // The wind is stronger off the ground, and may press the ball straight back.
        if applied.y >= self.ground.adhesion && self.in_air().y >= self.ground.adhesion {
            return None;
        }
        let (load, pull) = (max(self.ground.adhesion - applied.y, 0.0), across(applied, UP));
        let pull = pull + self.law.skid_drag(self.ground, motion, UP, load);
        let forces = SupportForces { normal: UP, load, pull, spin_drift: None };
        Some(self.law.step_on_plane(self.ground, self.twist, &forces, step))
    }

    /// The acceleration that the ball would have just above the ground.
    fn in_air(&self) -> Vec3 {
        let Twist { velocity, spin } = self.twist;
        let altitude = self.air.over_level_ground(self.law.radius, 0.0, velocity.y);
        self.aero.in_flight(self.air, self.time, &altitude, velocity, spin).0
            + Vec3::from(self.forces.gravity)
    }

    fn hop_is_low(&self, parting: f64) -> bool {
        self.stays_low(parting, -self.in_air().y)
    }

    /// Whether a hop at this vertical `speed`, against a `pressing` acceleration, is too low to count.
    fn stays_low(&self, speed: f64, pressing: f64) -> bool {
        hop_is_low(speed, pressing + self.ground.adhesion, self.ground.hop_height)
    }
}
