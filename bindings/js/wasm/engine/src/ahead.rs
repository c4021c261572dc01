//! Strokes played ahead: previews, the solver, flights and the integrator study.

use golfphys::scene::excerpt;
use golfphys::{
    AimSearch, AimSettings, Batch, Club, Course, Flight, Goal, IntegratorStudy, IntegratorTrial,
    Prediction, PredictionSettings, Scatter, Shot,
};
use golfphys_nodes::from_js;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::numbers::{Id, vector, whole};
use crate::records::{list, object};
use crate::world::World;
use crate::{Result, records};

#[derive(Deserialize)]
struct PredictionDef {
    max_seconds: Option<f64>,
    max_bounces: Option<u32>,
    max_wall_bounces: Option<u32>,
    max_distance: Option<f64>,
    record_path: Option<bool>,
}

#[derive(Deserialize)]
struct ScatterDef {
    scatter_direction_deg: Option<f64>,
    scatter_speed: Option<f64>,
    seed: Option<u64>,
}

#[derive(Deserialize)]
struct AimDef {
    #[serde(default)]
    clubs: Vec<Club>,
    max_trials: Option<u32>,
    max_seconds: Option<f64>,
    max_speed: Option<f64>,
    max_power: Option<f64>,
    tolerance: Option<f64>,
    max_wait: Option<f64>,
    scatter_keys: ScatterDef,
}

fn prediction_settings(table: &JsValue) -> Result<PredictionSettings> {
    let def: PredictionDef = from_js(table)?.read("settings")?;
    let mut to = PredictionSettings::default();
    to.max_seconds = def.max_seconds.unwrap_or(to.max_seconds);
    to.record_path = def.record_path.unwrap_or(to.record_path);
    (to.max_bounces, to.max_wall_bounces) = (def.max_bounces, def.max_wall_bounces);
    to.max_distance = def.max_distance;
    Ok(to)
}

impl ScatterDef {
    fn scatter(&self) -> Scatter {
        let mut to = Scatter::default();
        to.direction_deg = self.scatter_direction_deg.unwrap_or(to.direction_deg);
        to.speed = self.scatter_speed.unwrap_or(to.speed);
        to.seed = self.seed.unwrap_or(to.seed);
        to
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Preview {
    pub path: Vec<f64>,
    pub times: Vec<f64>,
    pub rest: String,
}

impl Preview {
    fn of(it: &Prediction, course: &Course) -> Self {
        let summary = object!(it.summary =>
            carry, side, apex, landing_angle_deg, hang_time, run, total, total_side, landing;
            surface: records::name(course, it.summary.surface),
        );
        let events = list(it.events.iter().map(|event| records::event(course, event)));
        let end = records::ball(course, &it.end);
        Self {
            path: it.path.iter().flat_map(|point| point.position.data.0[0]).collect(),
            times: it.path.iter().map(|point| point.time).collect(),
            rest: object!(it => finished; summary: summary, events: events, end: end).to_string(),
        }
    }
}

#[wasm_bindgen]
impl World {
    pub fn predict(&self, ball: f64, stroke: &JsValue, settings: &JsValue) -> Result<Preview> {
        let (stroke, settings) =
            (excerpt::stroke(&from_js(stroke)?)?, prediction_settings(settings)?);
        Ok(Preview::of(&self.inner.predict(Id::of(ball), stroke, &settings)?, self.inner.course()))
    }

    pub fn predict_from(
        &self,
        ball: f64,
        positions: &JsValue,
        strokes: Vec<JsValue>,
        settings: &JsValue,
    ) -> Result<Vec<Preview>> {
        let positions: Vec<[f64; 3]> = from_js(positions)?.read("position")?;
        let mut starts = Vec::new();
        for (position, stroke) in positions.into_iter().zip(&strokes) {
            starts.push((position, excerpt::stroke(&from_js(stroke)?)?));
        }
        let settings = prediction_settings(settings)?;
        let all = Batch::new(1)?.predict_from(&self.inner, Id::of(ball), &starts, &settings);
        all.into_iter().map(|it| Ok(Preview::of(&it?, self.inner.course()))).collect()
    }

    /// `target` is a cup's id, or for `stop_at` a place.
    pub fn search(
        &self,
        ball: f64,
        goal: &str,
        target: &[f64],
        settings: &JsValue,
    ) -> Result<Search> {
        let goal = match (goal, target) {
            ("hole_out", &[cup]) => Goal::HoleOut(Id::of(cup)),
            ("fewest_strokes", &[cup]) => Goal::FewestStrokes(Id::of(cup)),
            ("stop_at", place) => Goal::StopAt(vector(place)?),
            _ => return Err(JsError::new("a goal is one of hole_out, fewest_strokes and stop_at")),
        };
        let def: AimDef = from_js(settings)?.read("settings")?;
        let mut settings = AimSettings::default();
        settings.max_trials = def.max_trials.map_or(settings.max_trials, |it| it as usize);
        settings.max_seconds = def.max_seconds.unwrap_or(settings.max_seconds);
        settings.max_speed = def.max_speed.unwrap_or(settings.max_speed);
        settings.max_power = def.max_power.unwrap_or(settings.max_power);
        settings.tolerance = def.tolerance.unwrap_or(settings.tolerance);
        settings.max_wait = def.max_wait.unwrap_or(settings.max_wait);
        settings.scatter = def.scatter_keys.scatter();
        let inner = AimSearch::new(&self.inner, Id::of(ball), goal, &def.clubs, &settings)?;
        Ok(Search { inner, course: self.inner.course().clone() })
    }

    pub fn disperse(
        &self,
        ball: f64,
        stroke: &JsValue,
        trials: f64,
        scatter: &JsValue,
    ) -> Result<String> {
        let scatter = from_js(scatter)?.read::<ScatterDef>("scatter")?.scatter();
        let trials = 0..whole("trials", trials)?;
        let stroke = excerpt::stroke(&from_js(stroke)?)?;
        let it = Batch::new(1)?.disperse(&self.inner, Id::of(ball), stroke, &scatter, trials)?;
        let finishes = it.finishes.iter().map(|it| records::finish(self.inner.course(), it));
        Ok(object!(it => holed, lost, centre, spread; finishes: list(finishes)).to_string())
    }

    pub fn fly(&self, ball: f64, stroke: &JsValue) -> Result<String> {
        let ball = self.inner.ball(Id::of(ball))?.properties;
        let stroke = self.inner.with_club_head(excerpt::stroke(&from_js(stroke)?)?);
        let it = Flight::of(stroke, self.inner.air(), &ball)?;
        Ok(records::flight(&it).to_string())
    }

    pub fn play_level(&self, ball: f64, stroke: &JsValue, surface: &str) -> Result<String> {
        let ball = self.inner.ball(Id::of(ball))?.properties;
        let ground = self.inner.surface(self.inner.course().find_surface(surface)?)?;
        let stroke = self.inner.with_club_head(excerpt::stroke(&from_js(stroke)?)?);
        let it = Shot::of(stroke, self.inner.air(), &ball, ground)?;
        Ok(object!(it => run, total, position, finished; flight: records::flight(&it.flight))
            .to_string())
    }

    pub fn study_integrators(
        &self,
        ball: f64,
        stroke: &JsValue,
        tick_rates: &[f64],
    ) -> Result<String> {
        let ball = self.inner.ball(Id::of(ball))?.properties;
        let it = IntegratorStudy::of(
            excerpt::stroke(&from_js(stroke)?)?,
            self.inner.air(),
            &ball,
            tick_rates,
        )?;
        let trial = |it: &IntegratorTrial| {
            object!(it => tick_hz, landing_error, fall_error, order, energy_drift, steps;
                integrator: it.integrator.name(),
            )
        };
        let measurements = list(it.measurements.iter().map(records::measurement));
        let trials = list(it.trials.iter().map(trial));
        Ok(object!(it => carry; trials: trials, measurements: measurements).to_string())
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
        .to_string())
    }
}
