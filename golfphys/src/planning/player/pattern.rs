//! The distribution of one club's launch figures.

use nalgebra::{Matrix5, Vector5};

use crate::base::error::{Error, Result, check_range};
use crate::base::math::{UP, clamp, max, radians, sqrt};
use crate::limits::{MAX_PATTERN_SPEED, MAX_PATTERN_SPIN_RPM, MIN_PATTERN_SHOTS};
use crate::physics::ball::BallProperties;
use crate::physics::launch::{Club, Launch, Stroke, Swing};

/// The standard deviations of a tour player's full swing, which include misjudging the shot. Their
/// ratios are a judgement, and their size is fitted to Broadie's expected scores on the PGA Tour.
/// They are the same for every club, so a driver curves more than a wedge and is surer in length.
const TOUR_DEVIATION: LaunchFigures = LaunchFigures {
    direction_deg: 2.0,
    speed: 1.3,
    launch_deg: 1.3,
    back_spin_rpm: 450.0,
    side_spin_rpm: 380.0,
};
/// A judgement: an open face starts the ball right and curves it right, and a thin shot is slow,
/// low and spins more.
const TOUR_CORRELATION: [[f64; 5]; 5] = [
    [1.0, 0.0, 0.0, 0.0, 0.3],
    [0.0, 1.0, 0.3, -0.2, 0.0],
    [0.0, 0.3, 1.0, -0.3, 0.0],
    [0.0, -0.2, -0.3, 1.0, 0.0],
    [0.3, 0.0, 0.0, 0.0, 1.0],
];
/// Measured correlations are shrunk as if this many further shots showed none. A handful of shots
/// shows strong ones by chance, and five cannot give a matrix of full rank.
const SHRINKAGE_SHOTS: f64 = 2.0;

/// What a launch monitor measures, in a form that can be averaged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LaunchFigures {
    /// To the right of the aim.
    pub direction_deg: f64,
    /// The ball's speed, in m/s.
    pub speed: f64,
    /// Above the ground.
    pub launch_deg: f64,
    /// Negative is topspin.
    pub back_spin_rpm: f64,
    /// Positive curves right.
    pub side_spin_rpm: f64,
}

impl LaunchFigures {
    /// Those of a swing from a clean, level lie, about its own aim. A bad swing gives zeros.
    pub(super) fn of_swing(swing: Swing) -> Self {
        let motion = Stroke::from(swing.toward(0.0)).resolve(&BallProperties::default(), None, UP);
        motion.map(|(velocity, spin)| Launch::measure(velocity, spin).into()).unwrap_or_default()
    }

    pub(super) fn to_vector(self) -> Vector5<f64> {
        let Self { direction_deg, speed, launch_deg, back_spin_rpm, side_spin_rpm } = self;
        Vector5::new(direction_deg, speed, launch_deg, back_spin_rpm, side_spin_rpm)
    }

    pub(super) fn from_vector(vector: Vector5<f64>) -> Self {
        let [direction_deg, speed, launch_deg, back_spin_rpm, side_spin_rpm] = vector.into();
        Self { direction_deg, speed, launch_deg, back_spin_rpm, side_spin_rpm }
    }

    /// `lowest` is 0 for deviations, and −1 for figures that have a sign.
    fn check(&self, lowest: f64) -> Result<()> {
        let (angles, spins) =
            (90.0 * lowest..=90.0, lowest * MAX_PATTERN_SPIN_RPM..=MAX_PATTERN_SPIN_RPM);
        check_range("direction_deg", self.direction_deg, angles.clone(), "degrees")?;
        check_range("speed", self.speed, 0.0..=MAX_PATTERN_SPEED, "m/s")?;
        check_range("launch_deg", self.launch_deg, angles, "degrees")?;
        check_range("back_spin_rpm", self.back_spin_rpm, spins.clone(), "rpm")?;
        check_range("side_spin_rpm", self.side_spin_rpm, spins, "rpm")
    }
}

impl From<Launch> for LaunchFigures {
    fn from(launch: Launch) -> Self {
        let (sin, cos) = libm::sincos(radians(launch.spin_axis_deg));
        Self {
            direction_deg: libm::remainder(launch.direction_deg, 360.0),
            speed: launch.speed,
            launch_deg: launch.launch_deg,
            back_spin_rpm: launch.spin_rpm * cos,
            side_spin_rpm: launch.spin_rpm * sin,
        }
    }
}

impl From<LaunchFigures> for Launch {
    fn from(it: LaunchFigures) -> Self {
        Self::from_back_and_side_spin(it.speed, it.launch_deg, it.back_spin_rpm, it.side_spin_rpm)
            .toward(it.direction_deg)
    }
}

/// How a player launches full swings of one club from a clean lie: a multivariate normal
/// distribution.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShotPattern {
    /// The usual shot. A direction or a side spin here is a bias, which the aim solver allows for.
    pub mean: LaunchFigures,
    /// The standard deviation of each figure.
    pub deviation: LaunchFigures,
    /// Between the figures, in the order of their fields. It is symmetric and positive definite.
    pub correlation: [[f64; 5]; 5],
}

impl ShotPattern {
    /// One whose figures vary independently.
    pub fn new(mean: LaunchFigures, deviation: LaunchFigures) -> Self {
        Self { mean, deviation, correlation: Matrix5::identity().into() }
    }

    /// A tour player's. Its mean is the club's [`full_swing`](Club::full_swing).
    pub fn tour(club: Club) -> Self {
        let mean = LaunchFigures::of_swing(club.full_swing());
        Self { mean, deviation: TOUR_DEVIATION, correlation: TOUR_CORRELATION }
    }

    /// The pattern of measured full swings that were all aimed in direction 0.
    ///
    /// # Errors
    /// There are fewer than [`MIN_PATTERN_SHOTS`], or a figure is out of range.
    pub fn of_shots(shots: &[Launch]) -> Result<Self> {
        let mut statistics = ShotStatistics::default();
        shots.iter().try_for_each(|&shot| statistics.add(shot))?;
        statistics.pattern()
    }

    /// Checks it, and gives the Cholesky factor of its covariance.
    pub(super) fn factor(&self) -> Result<Matrix5<f64>> {
        self.mean.check(-1.0)?;
        self.deviation.check(0.0)?;
        check_range("the mean speed", self.mean.speed, 1.0..=MAX_PATTERN_SPEED, "m/s")?;
        let correlation = Matrix5::from(self.correlation);
        correlation.iter().try_for_each(|&it| check_range("correlation", it, -1.0..=1.0, ""))?;
        let is_proper = correlation == correlation.transpose() && correlation.trace() == 5.0;
        let cholesky = correlation.cholesky().filter(|_| is_proper).ok_or_else(|| {
            Error::malformed(
                "correlation must be symmetric and positive definite, with a diagonal of 1",
            )
        })?;
        Ok(Matrix5::from_diagonal(&self.deviation.to_vector()) * cholesky.unpack())
    }
}

/// The running mean and covariance of one club's shots (Welford 1962), for a monitor that gives them
/// one at a time. It takes the same time and memory however many there have been.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShotStatistics {
    count: usize,
    mean: Vector5<f64>,
    /// The sum of the outer products of the shots' differences from the mean.
    products: Matrix5<f64>,
}

impl ShotStatistics {
    /// Takes a full swing that was aimed in direction 0. One with a figure out of range is refused.
    pub fn add(&mut self, shot: Launch) -> Result<()> {
        let figures = LaunchFigures::from(shot);
        figures.check(-1.0)?;
        self.count += 1;
        let (difference, count) = (figures.to_vector() - self.mean, self.count as f64);
        self.mean += difference / count;
        self.products += difference * difference.transpose() * ((count - 1.0) / count);
        Ok(())
    }

    /// How many shots it has taken.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Their pattern. It needs [`MIN_PATTERN_SHOTS`].
    pub fn pattern(&self) -> Result<ShotPattern> {
        if self.count < MIN_PATTERN_SHOTS {
            let count = self.count;
            return Err(Error::malformed(format!(
                "too few shots: {count}, where at least {MIN_PATTERN_SHOTS} are needed"
            )));
        }
        let count = self.count as f64;
        let covariance = self.products / (count - 1.0);
        let deviation = covariance.diagonal().map(sqrt);
        let correlation = Matrix5::from_fn(|row, column| {
            let scale = max(deviation[row] * deviation[column], f64::MIN_POSITIVE);
            let measured = clamp(covariance[(row, column)] / scale, -1.0, 1.0);
            if row == column { 1.0 } else { measured * count / (count + SHRINKAGE_SHOTS) }
        });
        let [mean, deviation] = [self.mean, deviation].map(LaunchFigures::from_vector);
        Ok(ShotPattern { mean, deviation, correlation: correlation.into() })
    }
}
