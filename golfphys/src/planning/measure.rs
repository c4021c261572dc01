//! A prediction in the figures that a simulator shows, which are taken from the line of aim.

use super::ground::{along_heading, level_ground};
use crate::base::error::{Result, check_range};
use crate::base::math::{UP, radians};
use crate::base::slots::BallId;
use crate::base::surface_id::Surface;
use crate::limits::MAX_HEADING_DEG;
use crate::physics::ball::{Ball, MotionState};
use crate::physics::launch::{Launch, Stroke};
use crate::planning::dispersion::Finish;
use crate::planning::predict::{Prediction, PredictionSettings};
use crate::world::World;

/// What [`World::predict_aimed`] gives. Distances are level ones, in m.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AimedPrediction {
    /// The stroke on the course.
    pub prediction: Prediction,
    /// How it ends. For a ball that is lost, this is where.
    pub finish: Finish,
    /// The ball as it leaves its lie, with its direction from the line of aim.
    pub launch: Launch,
    /// How far the landing is to the right of the line of aim.
    pub offline: f64,
    /// The same for the finish.
    pub total_offline: f64,
    /// The carry to level ground at the ball's own height, in this air and with nothing in the
    /// way: what a launch monitor calls the carry. It is `None` if the ball is still up after a minute.
    pub level_carry: Option<f64>,
}

impl World {
    /// As [`predict`](Self::predict), with the side from a line of aim and the carry to level
    /// ground. The stroke's own direction is still the world's, so add the aim to a monitor's.
    ///
    /// ```
    /// use golfphys::{Course, Launch, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
    /// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
    /// let (aim, push) = (90.0, 2.0_f64);
    /// let shot = Launch::new(55.0, 16.0, 7_000.0).toward(aim + push);
    /// let seen = world.predict_aimed(ball, shot, aim, &Default::default())?;
    /// assert!((seen.offline / seen.prediction.summary.carry - push.to_radians().sin()).abs() < 1e-6);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn predict_aimed(
        &self,
        ball: BallId,
        stroke: impl Into<Stroke>,
        aim_deg: f64,
        settings: &PredictionSettings,
    ) -> Result<AimedPrediction> {
        check_range("aim_deg", aim_deg, -MAX_HEADING_DEG..=MAX_HEADING_DEG, "degrees")?;
        let stroke = stroke.into();
        let prediction = self.predict(ball, stroke, settings)?;
        let at_once = PredictionSettings { max_seconds: 0.0, ..Default::default() };
        let struck = self.predict(ball, stroke, &at_once)?.end;
        let launch = Launch::measure(struck.velocity, struck.spin);
        let (finish, right) =
            (Finish::of(stroke, &prediction), along_heading(radians(aim_deg)).cross(&UP));
        Ok(AimedPrediction {
            launch: launch.toward(libm::remainder(launch.direction_deg - aim_deg, 360.0)),
            offline: (prediction.summary.landing - struck.position).dot(&right),
            total_offline: (finish.position - struck.position).dot(&right),
            level_carry: self.level_carry(&struck),
            finish,
            prediction,
        })
    }

    /// It is played in a world, since `Flight` knows neither this one's gravity nor the time of its gusts.
    fn level_carry(&self, struck: &Ball) -> Option<f64> {
        let conditions = (*self.surface(Surface::FAIRWAY).ok()?, *self.air());
        let (level, ball) =
            level_ground(self, conditions, struck.properties, struck.position.y).ok()?;
        let settings =
            PredictionSettings { max_bounces: Some(0), record_path: false, ..Default::default() };
        let flown =
            level.predict(ball, Stroke::new(struck.velocity, struck.spin), &settings).ok()?;
        let is_still_up = flown.events.is_empty() && flown.end.state == MotionState::Flying;
        (!is_still_up).then_some(flown.summary.carry)
    }
}
