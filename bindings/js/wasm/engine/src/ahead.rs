//! Strokes played ahead: previews, the solver, flights and the integrator study.

use golfphys::scene::excerpt;
use golfphys::{
    AimSearch, AimSettings, Batch, Club, Course, Flight, Goal, IntegratorStudy, IntegratorTrial,
    PredictionSettings, Scatter,
};
use wasm_bindgen::prelude::*;

use crate::json::{list, object};
use crate::numbers::{Id, vector, whole};
use crate::world::World;
use crate::{Result, records};

/// Settings by name. Each is taken once, so that an unknown one is left over and refused.
#[wasm_bindgen]
pub struct Settings {
    given: Vec<(String, f64)>,
    known: Vec<&'static str>,
}

#[wasm_bindgen]
impl Settings {
    #[wasm_bindgen(constructor)]
    pub fn new(names: Vec<String>, values: Vec<f64>) -> Self {
        Self { given: names.into_iter().zip(values).collect(), known: Vec::new() }
    }
}

impl Settings {
    fn number(&mut self, name: &'static str) -> Option<f64> {
        self.known.push(name);
        let index = self.given.iter().position(|(given, _)| given == name)?;
        Some(self.given.remove(index).1)
    }

    fn whole<T: TryFrom<u64>>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.number(name).map(|number| whole(name, number)).transpose()
    }

    fn set(&mut self, name: &'static str, field: &mut f64) {
        *field = self.number(name).unwrap_or(*field);
    }

    fn scatter(&mut self) -> Result<Scatter> {
        let mut scatter = Scatter::default();
        self.set("scatter_direction_deg", &mut scatter.direction_deg);
        self.set("scatter_speed", &mut scatter.speed);
        scatter.seed = self.whole("seed")?.unwrap_or(scatter.seed);
        Ok(scatter)
    }

    fn finish(self) -> Result<()> {
        let Some((name, _)) = self.given.first() else { return Ok(()) };
        let valid = self.known.join(", ");
        Err(JsError::new(&format!("unknown setting {name:?}; the valid ones are {valid}")))
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Preview {
    pub path: Vec<f64>,
    pub times: Vec<f64>,
    pub rest: String,
}

#[wasm_bindgen]
impl World {
    pub fn predict(&self, ball: f64, stroke: &str, mut given: Settings) -> Result<Preview> {
        let mut settings = PredictionSettings::default();
        given.set("max_seconds", &mut settings.max_seconds);
        settings.max_bounces = given.whole("max_bounces")?;
        settings.max_wall_bounces = given.whole("max_wall_bounces")?;
        settings.max_distance = given.number("max_distance");
        settings.record_path = given.number("record_path") != Some(0.0);
        given.finish()?;
        let it = self.inner.predict(Id::of(ball), excerpt::stroke(stroke)?, &settings)?;
        let course = self.inner.course();
        let summary = object!(it.summary =>
            carry, side, apex, landing_angle_deg, hang_time, run, total, total_side, landing;
            surface: records::name(course, it.summary.surface),
        );
        let events = list(it.events.iter().map(|event| records::event(course, event)));
        let end = records::ball(course, &it.end);
        Ok(Preview {
            path: it.path.iter().flat_map(|point| point.position.data.0[0]).collect(),
            times: it.path.iter().map(|point| point.time).collect(),
            rest: object!(it => finished; summary: summary, events: events, end: end).0,
        })
    }

    /// `target` is a cup's id, or for `stop_at` a place.
    pub fn search(
        &self,
        ball: f64,
        goal: &str,
        target: &[f64],
        clubs: Vec<String>,
        mut given: Settings,
    ) -> Result<Search> {
        let goal = match (goal, target) {
            ("hole_out", &[cup]) => Goal::HoleOut(Id::of(cup)),
            ("fewest_strokes", &[cup]) => Goal::FewestStrokes(Id::of(cup)),
            ("stop_at", place) => Goal::StopAt(vector(place)?),
            _ => return Err(JsError::new("a goal is one of hole_out, fewest_strokes and stop_at")),
        };
        let clubs = clubs.iter().map(|name| name.parse());
        let clubs: Vec<Club> = clubs.collect::<golfphys::Result<_>>()?;
        let mut settings = AimSettings::default();
        settings.max_trials = given.whole("max_trials")?.unwrap_or(settings.max_trials);
        given.set("max_seconds", &mut settings.max_seconds);
        given.set("max_speed", &mut settings.max_speed);
        given.set("max_power", &mut settings.max_power);
        given.set("tolerance", &mut settings.tolerance);
        given.set("max_wait", &mut settings.max_wait);
        settings.scatter = given.scatter()?;
        given.finish()?;
        let inner = AimSearch::new(&self.inner, Id::of(ball), goal, &clubs, &settings)?;
        Ok(Search { inner, course: self.inner.course().clone() })
    }

    pub fn disperse(
        &self,
        ball: f64,
        stroke: &str,
        trials: f64,
        mut given: Settings,
    ) -> Result<String> {
        let (scatter, trials) = (given.scatter()?, 0..whole("trials", trials)?);
        given.finish()?;
        let stroke = excerpt::stroke(stroke)?;
        let it = Batch::new(1)?.disperse(&self.inner, Id::of(ball), stroke, &scatter, trials)?;
        let finishes = it.finishes.iter().map(|it| records::finish(self.inner.course(), it));
        Ok(object!(it => holed, lost, centre, spread; finishes: list(finishes)).0)
    }

    pub fn fly(&self, ball: f64, stroke: &str) -> Result<String> {
        let ball = self.inner.ball(Id::of(ball))?.properties;
        let it = Flight::of(excerpt::stroke(stroke)?, self.inner.air(), &ball)?;
        Ok(object!(it => carry, side, apex, landing_angle_deg, hang_time, position, velocity, spin)
            .0)
    }

    pub fn study_integrators(&self, ball: f64, stroke: &str, tick_rates: &[f64]) -> Result<String> {
        let ball = self.inner.ball(Id::of(ball))?.properties;
        let it =
            IntegratorStudy::of(excerpt::stroke(stroke)?, self.inner.air(), &ball, tick_rates)?;
        let trial = |it: &IntegratorTrial| {
            object!(it => tick_hz, landing_error, fall_error, order, energy_drift, steps;
                integrator: it.integrator.name(),
            )
        };
        Ok(object!(it => carry; trials: list(it.trials.iter().map(trial))).0)
    }
}

#[wasm_bindgen]
pub struct Search {
    inner: AimSearch,
    course: Course,
}

#[wasm_bindgen]
impl Search {
    pub fn run(&mut self, trials: f64) -> Result<bool> {
        let trials = if trials == f64::INFINITY { usize::MAX } else { whole("trials", trials)? };
        self.inner.run(&Batch::new(1)?, trials)?;
        Ok(self.inner.is_finished())
    }

    pub fn best(&self) -> Result<String> {
        let it = self.inner.best()?;
        Ok(object!(it =>
            found, miss, direction_margin_deg, speed_margin, trials, tick, wait, expected_strokes;
            stroke: records::stroke(it.stroke, it.velocity, it.spin),
            finish: records::finish(&self.course, &it.finish),
        )
        .0)
    }
}
