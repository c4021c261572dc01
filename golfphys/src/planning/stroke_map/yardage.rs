//! How far each club goes from one lie, and how widely it scatters, on level ground in calm air.

use nalgebra::Vector2;

use crate::base::error::Result;
use crate::base::math::{UP, Vec3, ZERO, across, clamp, degrees, max, min, sqrt};
use crate::base::platform::Vec;
use crate::base::slots::BallId;
use crate::base::surface_id::Surface;
use crate::physics::air::Air;
use crate::physics::ball::BallProperties;
use crate::physics::launch::{Club, Stroke, Swing};
use crate::planning::ground::{Lie, heading_of, level_ground, shortest_turn};
use crate::planning::player::{Deviates, ErrorModel};
use crate::world::World;

/// The powers at which a club is measured, from the full swing down.
const POWERS: [f64; 6] = [1.0, 0.85, 0.7, 0.45, 0.25, 0.1];
/// The softest swing that is planned.
const LEAST_POWER: f64 = 0.005;
/// A full swing is taken to go at least this far, in m, and each power this many times as far as the
/// next lower one, so that the table can be inverted.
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

/// Level ground in calm air, on which clubs are measured from one lie.
struct PracticeGround<'a> {
    /// The world whose club heads and lie are used.
    world: &'a World,
    errors: &'a ErrorModel,
    lie: Surface,
    /// A lofted shot lands on fairway, and a putt stays on its own lie.
    for_shots: (World, BallId),
    for_putts: (World, BallId),
    shots: usize,
}

impl<'a> PracticeGround<'a> {
    fn new(
        lie: Surface,
        world: &'a World,
        ball: BallProperties,
        errors: &'a ErrorModel,
    ) -> Result<Self> {
        let calm = Air { wind: ZERO, gust_speed: 0.0, ..*world.air() };
        let level =
            |ground| level_ground(world, (*world.surface(ground)?, calm), ball, ball.radius);
        let (for_shots, for_putts) = (level(Surface::FAIRWAY)?, level(lie)?);
        Ok(Self { world, errors, lie, for_shots, for_putts, shots: 0 })
    }

    /// The level way to where a stroke of this club stops.
    fn play(&mut self, club: Club, stroke: Stroke) -> Result<Vec3> {
        let (level, ball) = if club == Club::Putter { &self.for_putts } else { &self.for_shots };
        let lie = Some(self.world.surface(self.lie)?);
        let (velocity, spin) = stroke.resolve(&level.ball(*ball)?.properties, lie, UP)?;
        self.shots += 1;
        let played = level.predict_finish(*ball, Stroke::new(velocity, spin))?;
        Ok(across(played.end.position, UP))
    }

    /// Measures a swing, which is taken to go no further than `longest`.
    fn row(&mut self, club: Club, power: f64, longest: f64) -> Result<Row> {
        let (errors, lie) = (self.errors, Lie::level(self.world, Some(self.lie)));
        let intended = self.world.with_club_head(club.swing(power));
        let usual = errors.play(intended, None, &lie);
        let (centre, mut variance) = (self.play(club, usual)?, Vector2::zeros());
        // The errors are independent, so their variances add. A putt or a plain scatter has only two.
        let erring = (0..Deviates::zeros().len())
            .map(|axis| errors.play(intended, Some(&Deviates::ith(axis, -1.0)), &lie));
        for stroke in erring.filter(|&stroke| stroke != usual) {
            let shift = self.play(club, stroke)? - centre;
            variance += Vector2::new(shift.x * shift.x, shift.z * shift.z);
        }
        let length = min(max(centre.norm(), LEAST_LENGTH), longest);
        let bias = if centre.z < 0.0 { heading_of(centre) } else { 0.0 };
        Ok(Row { power, length, bias, spread: variance.map(sqrt) / length })
    }

    /// Adds ever softer swings to a club's table, until one goes no further than `shortest`.
    fn add_part_swings(&mut self, table: &mut ClubYardage, shortest: f64) -> Result<()> {
        for &power in &POWERS[1..] {
            let row = self.row(table.club, power, table.rows[0].length / LEAST_GROWTH)?;
            table.rows.insert(0, row);
            if row.length <= shortest {
                break;
            }
        }
        Ok(())
    }
}

#[derive(Debug)]
pub(super) struct ClubYardage {
    pub club: Club,
    /// From the softest swing to the full one.
    rows: Vec<Row>,
}

impl ClubYardage {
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
    /// The whole shots that measured it.
    pub shots: usize,
}

impl Yardage {
    pub fn measure(
        clubs: &[Club],
        lie: Surface,
        world: &World,
        ball: BallProperties,
        errors: &ErrorModel,
    ) -> Result<Self> {
        let mut ground = PracticeGround::new(lie, world, ball, errors)?;
        let (mut putters, mut ladder) = (Vec::new(), Vec::new());
        for &club in clubs {
            let table =
                ClubYardage { club, rows: vec![ground.row(club, POWERS[0], f64::INFINITY)?] };
            if club == Club::Putter { &mut putters } else { &mut ladder }.push(table);
        }
        if ladder.is_empty() {
            ladder.append(&mut putters);
        }
        ladder.sort_by(|a, b| a.reach().total_cmp(&b.reach()));
        for place in 0..ladder.len() {
            // A club serves down to the next one's full swing. The longest also plays every punch.
            let is_between = place > 0 && place + 1 < ladder.len();
            let shortest = if is_between { ladder[place - 1].reach() } else { 0.0 };
            ground.add_part_swings(&mut ladder[place], shortest)?;
        }
        putters.iter_mut().try_for_each(|putter| ground.add_part_swings(putter, 0.0))?;
        Ok(Self { ladder, putter: putters.pop(), shots: ground.shots })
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
