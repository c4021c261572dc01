//! How far each club goes from one lie, and how widely it scatters, on level ground in calm air.

use nalgebra::Vector2;

use crate::base::error::Result;
use crate::base::math::{UP, Vec3, ZERO, across, clamp, degrees, max, min, sqrt};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::environment::course::Course;
use crate::physics::air::Air;
use crate::physics::ball::BallProperties;
use crate::physics::launch::{Club, Stroke, Swing};
use crate::planning::ground::{Lie, heading_of, shortest_turn};
use crate::planning::player::{Deviates, ErrorModel};
use crate::planning::predict::PredictionSettings;
use crate::world::World;

/// The powers at which each club is measured.
const POWERS: [f64; 6] = [0.1, 0.25, 0.45, 0.7, 0.85, 1.0];
/// The whole shots that measure one club: at each power, one without error and one for each error.
pub(super) const SHOTS_PER_CLUB: usize = POWERS.len() * 6;
/// The softest swing that is planned.
const LEAST_POWER: f64 = 0.005;
/// Each power is taken to go at least this far, in m, and this many times as far as the one before,
/// so that the table can be inverted.
const LEAST_LENGTH: f64 = 0.001;
const LEAST_GROWTH: f64 = 1.01;

#[derive(Clone, Copy, Debug)]
struct Row {
    power: f64,
    /// To where the ball stops, in m.
    length: f64,
    /// How far that is to the right of the aim, in radians.
    bias: f64,
    /// The standard deviations of that place across and along the line, as shares of the length.
    spread: Vector2<f64>,
}

#[derive(Debug)]
pub(super) struct ClubYardage {
    pub club: Club,
    rows: Vec<Row>,
}

impl ClubYardage {
    /// A lofted shot is measured on fairway, and a putt on its own lie.
    pub fn measure(
        club: Club,
        lie: Surface,
        world: &World,
        ball: BallProperties,
        errors: &ErrorModel,
    ) -> Result<Self> {
        let mut range = World::with_settings(
            Course::builder().ground(Surface::FAIRWAY).build()?,
            *world.settings(),
        )?;
        range.set_air(Air { wind: ZERO, gust_speed: 0.0, ..*world.air() })?;
        let ground = if club == Club::Putter { lie } else { Surface::FAIRWAY };
        range.set_surface(Surface::FAIRWAY, *world.surface(ground)?)?;
        let id = range.add_ball_with(UP * ball.radius, ball)?;
        let (properties, lie) = (world.surface(lie)?, Lie::level(world, Some(lie)));
        let settings = PredictionSettings { record_path: false, ..Default::default() };
        let finish = |power: f64, error: Option<&Deviates>| -> Result<Vec3> {
            let stroke = errors.play(world.with_club_head(club.swing(power)), error, &lie);
            let (velocity, spin) = stroke.resolve(&ball, Some(properties), UP)?;
            Ok(across(range.predict(id, Stroke::new(velocity, spin), &settings)?.end.position, UP))
        };
        let mut rows: Vec<Row> = Vec::new();
        for power in POWERS {
            let (centre, mut variance) = (finish(power, None)?, Vector2::zeros());
            // The errors are independent, so their variances add.
            for axis in 0..Deviates::zeros().len() {
                let shift = finish(power, Some(&Deviates::ith(axis, -1.0)))? - centre;
                variance += Vector2::new(shift.x * shift.x, shift.z * shift.z);
            }
            let length = max(
                centre.norm(),
                rows.last().map_or(LEAST_LENGTH, |row| LEAST_GROWTH * row.length),
            );
            let bias = if centre.z < 0.0 { heading_of(centre) } else { 0.0 };
            rows.push(Row { power, length, bias, spread: variance.map(sqrt) / length });
        }
        Ok(Self { club, rows })
    }

    /// The length of its full swing, in m.
    pub fn reach(&self) -> f64 {
        self.rows[self.rows.len() - 1].length
    }

    /// The two rows between which a length lies, or the nearest two.
    fn bracket(&self, length: f64) -> (&Row, &Row) {
        let above =
            self.rows.partition_point(|row| row.length < length).clamp(1, self.rows.len() - 1);
        (&self.rows[above - 1], &self.rows[above])
    }

    /// The swing that goes this far on this heading, or else the full one. Between two rows the
    /// length follows a power law.
    pub fn swing(&self, length: f64, heading: f64) -> Swing {
        let (low, high) = self.bracket(length);
        let share = libm::log(length / low.length) / libm::log(high.length / low.length);
        let power = clamp(low.power * libm::pow(high.power / low.power, share), LEAST_POWER, 1.0);
        self.club.swing(power).toward(degrees(shortest_turn(heading - high.bias)))
    }

    /// The standard deviations of such a swing's finish across and along its line, in m.
    pub fn spread(&self, length: f64) -> Vector2<f64> {
        let (low, high) = self.bracket(length);
        let share = clamp((length - low.length) / (high.length - low.length), 0.0, 1.0);
        low.spread.lerp(&high.spread, share) * min(length, high.length)
    }
}

/// The clubs that can be used from one lie. There is at least one.
#[derive(Debug)]
pub(super) struct Yardage {
    /// The lofted clubs from the shortest to the longest, or the putter if there are none.
    ladder: Vec<ClubYardage>,
    /// The putter, if it is not the ladder.
    putter: Option<ClubYardage>,
}

impl Yardage {
    pub fn new(clubs: Vec<ClubYardage>) -> Self {
        let (mut putters, mut ladder): (Vec<_>, Vec<_>) =
            clubs.into_iter().partition(|it| it.club == Club::Putter);
        if ladder.is_empty() {
            ladder.append(&mut putters);
        }
        ladder.sort_by(|a, b| a.reach().total_cmp(&b.reach()));
        Self { ladder, putter: putters.pop() }
    }

    pub fn putter(&self) -> Option<&ClubYardage> {
        self.putter.as_ref().or(self.ladder.first().filter(|it| it.club == Club::Putter))
    }

    pub fn longest(&self) -> &ClubYardage {
        &self.ladder[self.ladder.len() - 1]
    }

    /// A golfer's club for a length: the shortest that gets there, or else the longest.
    pub fn club_for(&self, length: f64) -> &ClubYardage {
        self.ladder
            .get(self.ladder.partition_point(|it| it.reach() < length))
            .unwrap_or(self.longest())
    }
}
