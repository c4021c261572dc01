//! Strokes played ahead: previews, the solver, flights and the integrator study.

use golfphys::scene::{Node, excerpt};
use golfphys::{
    AimSearch, AimSettings, Batch, Club, Course, Flight, Goal, IntegratorStudy, IntegratorTrial,
    MapCell, MapSettings, Player, Prediction, PredictionSettings, Scatter, Shot, Stroke,
};
use golfphys_nodes::from_js;
use serde::Deserialize;
use serde::de::IgnoredAny;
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
    /// Read by `ScatterDef::player`, which names the place of a fault in it.
    player: Option<IgnoredAny>,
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

#[derive(Deserialize)]
struct MapDef {
    #[serde(default)]
    clubs: Vec<Club>,
    cell_size: Option<f64>,
    max_cells: Option<u32>,
    bounds: Option<[[f64; 2]; 2]>,
    samples: Option<u32>,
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

impl AimDef {
    fn settings(&self) -> AimSettings {
        let mut settings = AimSettings::default();
        settings.max_trials = self.max_trials.map_or(settings.max_trials, |it| it as usize);
        settings.max_seconds = self.max_seconds.unwrap_or(settings.max_seconds);
        settings.max_speed = self.max_speed.unwrap_or(settings.max_speed);
        settings.max_power = self.max_power.unwrap_or(settings.max_power);
        settings.tolerance = self.tolerance.unwrap_or(settings.tolerance);
        settings.max_wait = self.max_wait.unwrap_or(settings.max_wait);
        settings.scatter = self.scatter_keys.scatter();
        settings
    }
}

impl ScatterDef {
    /// `table` is the one that this was read from.
    fn player(&self, table: &Node) -> Result<Option<Player>> {
        let Some(player) = self.player.and(table.get("player")) else { return Ok(None) };
        if self.scatter_direction_deg.or(self.scatter_speed).is_some() {
            return Err(JsError::new("a player has errors of its own: give a player or a scatter"));
        }
        Ok(Some(excerpt::player(player)?))
    }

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
        Self::with(it, course, serde_json::json!({}))
    }

    /// `rest` is an object of further keys.
    fn with(it: &Prediction, course: &Course, mut rest: serde_json::Value) -> Self {
        let summary = object!(it.summary =>
            carry, side, apex, landing_angle_deg, hang_time, run, total, total_side, landing;
            surface: records::name(course, it.summary.surface),
        );
        let events = list(it.events.iter().map(|event| records::event(course, event)));
        let end = records::ball(course, &it.end);
        (rest["finished"], rest["summary"]) = (it.finished.into(), summary);
        (rest["events"], rest["end"]) = (events, end);
        Self {
            path: it.path.iter().flat_map(|point| point.position.data.0[0]).collect(),
            times: it.path.iter().map(|point| point.time).collect(),
            rest: rest.to_string(),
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
        let table = from_js(settings)?;
        let def: AimDef = table.read("settings")?;
        let (world, ball, settings) = (&self.inner, Id::of(ball), def.settings());
        let inner = match def.scatter_keys.player(&table)? {
            Some(player) => {
                AimSearch::for_player(world, ball, goal, &player, &def.clubs, &settings)
            }
            None => AimSearch::new(world, ball, goal, &def.clubs, &settings),
        }?;
        Ok(Search { inner, course: world.course().clone() })
    }

    pub fn search_with_map(
        &self,
        ball: f64,
        map: &StrokeMap,
        settings: &JsValue,
    ) -> Result<Search> {
        let def: AimDef = from_js(settings)?.read("settings")?;
        let ScatterDef { scatter_direction_deg, scatter_speed, player, .. } = def.scatter_keys;
        if !def.clubs.is_empty()
            || scatter_direction_deg.or(scatter_speed).is_some()
            || player.is_some()
        {
            return Err(JsError::new(
                "the clubs and the errors are the map's: give them to mapStrokes",
            ));
        }
        let inner = AimSearch::with_map(&self.inner, Id::of(ball), &map.inner, &def.settings())?;
        Ok(Search { inner, course: self.inner.course().clone() })
    }

    pub fn map_strokes(&self, ball: f64, cup: f64, settings: &JsValue) -> Result<StrokeMap> {
        let table = from_js(settings)?;
        let (def, mut to) = (table.read::<MapDef>("settings")?, MapSettings::default());
        (to.player, to.scatter) = (def.scatter_keys.player(&table)?, def.scatter_keys.scatter());
        (to.clubs, to.cell_size, to.bounds) = (def.clubs, def.cell_size, def.bounds);
        to.max_cells = def.max_cells.map_or(to.max_cells, |it| it as usize);
        to.samples = def.samples.map_or(to.samples, |it| it as usize);
        let inner =
            Batch::new(1)?.map_strokes(&self.inner, Id::of(ball), Id::of(cup), &to, |_| {})?;
        Ok(StrokeMap { inner, course: self.inner.course().clone() })
    }

    pub fn predict_aimed(
        &self,
        ball: f64,
        stroke: &JsValue,
        aim_deg: f64,
        settings: &JsValue,
    ) -> Result<Preview> {
        let (stroke, settings) =
            (excerpt::stroke(&from_js(stroke)?)?, prediction_settings(settings)?);
        let (it, course) = (
            self.inner.predict_aimed(Id::of(ball), stroke, aim_deg, &settings)?,
            self.inner.course(),
        );
        let launch =
            object!(it.launch => speed, launch_deg, direction_deg, spin_rpm, spin_axis_deg);
        let more = object!(it => offline, total_offline, level_carry; launch: launch, finish: records::finish(course, &it.finish));
        Ok(Preview::with(&it.prediction, course, more))
    }

    pub fn disperse(
        &self,
        ball: f64,
        stroke: &JsValue,
        trials: f64,
        scatter: &JsValue,
    ) -> Result<String> {
        let table = from_js(scatter)?;
        let def: ScatterDef = table.read("scatter")?;
        let (batch, world, ball, scatter) =
            (Batch::new(1)?, &self.inner, Id::of(ball), def.scatter());
        let trials = 0..whole("trials", trials)?;
        let stroke = excerpt::stroke(&from_js(stroke)?)?;
        let it = match (def.player(&table)?, stroke) {
            (Some(player), Stroke::Swing(swing)) => {
                batch.disperse_for(world, ball, &player, swing, scatter.seed, trials)
            }
            (Some(_), _) => return Err(JsError::new("a player's stroke must be a swing")),
            (None, _) => batch.disperse(world, ball, stroke, &scatter, trials),
        }?;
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
            stroke: records::stroke(it.stroke),
            swing: it.swing.map(records::swing),
            finish: records::finish(&self.course, &it.finish),
        )
        .to_string())
    }
}

#[wasm_bindgen]
pub struct StrokeMap {
    inner: golfphys::StrokeMap,
    course: Course,
}

#[wasm_bindgen]
impl StrokeMap {
    pub fn expected_strokes(&self, place: &[f64], lie: Option<String>) -> Result<Option<f64>> {
        let lie = lie.map(|name| self.course.find_surface(&name)).transpose()?;
        Ok(self.inner.expected_strokes(vector(place)?, lie))
    }

    pub fn cell_at(&self, place: &[f64]) -> Result<String> {
        Ok(self.record(self.inner.cell_at(vector(place)?)).to_string())
    }

    pub fn grid(&self) -> String {
        let cells = list(self.inner.cells().map(|cell| self.record(cell)));
        serde_json::json!({ "size": self.inner.size(), "cell_size": self.inner.cell_size(), "cells": cells }).to_string()
    }

    fn record(&self, cell: MapCell) -> serde_json::Value {
        object!(cell => position, expected_strokes, target;
            surface: records::name(&self.course, cell.surface), swing: cell.swing.map(records::swing),
        )
    }
}
