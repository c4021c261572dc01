//! What plays many strokes: the solver, maps, dispersions, fits and the integrator study. All of it
//! goes into `planners.wasm`.

use golfphys::scene::{Data, Node, excerpt};
use golfphys::{
    AimSearch, AimSettings, Batch, Club, Course, FitSettings, Goal, IntegratorStudy, MapSettings,
    Player, Scatter, Stroke,
};
use golfphys_deferred::deferred;
use serde::Deserialize;
use serde::de::IgnoredAny;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::json::{Object, json};
use crate::nodes::from_js;
use crate::numbers::{Id, vector, whole};
use crate::predict::read_stroke;
use crate::world::World;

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

#[derive(Deserialize)]
struct FitDef {
    air: Option<bool>,
    clubs: Option<bool>,
    turf: Option<bool>,
    surface: Option<String>,
    fresh: Option<bool>,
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

#[wasm_bindgen]
pub struct Search {
    inner: AimSearch,
    course: Course,
}

/// `target` is a cup's id, or for `stop_at` a place.
#[deferred(planners)]
#[wasm_bindgen]
pub fn search(
    world: &World,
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
    let (world, ball, settings) = (&world.inner, Id::of(ball), def.settings());
    let inner = match def.scatter_keys.player(&table)? {
        Some(player) => AimSearch::for_player(world, ball, goal, &player, &def.clubs, &settings),
        None => AimSearch::new(world, ball, goal, &def.clubs, &settings),
    }?;
    Ok(Search { inner, course: world.course().clone() })
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn search_with_map(
    world: &World,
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
    let inner = AimSearch::with_map(&world.inner, Id::of(ball), &map.inner, &def.settings())?;
    Ok(Search { inner, course: world.inner.course().clone() })
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn run_search(search: &mut Search, trials: f64) -> Result<bool> {
    let trials = if trials == f64::INFINITY { usize::MAX } else { whole("trials", trials)? };
    search.inner.run(&Batch::new(1)?, trials)?;
    Ok(search.inner.is_finished())
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn best_aim(search: &Search) -> Result<String> {
    Ok(json(&search.course, &search.inner.best()?))
}

#[wasm_bindgen]
pub struct StrokeMap {
    inner: golfphys::StrokeMap,
    course: Course,
}

#[wasm_bindgen]
extern "C" {
    /// It must not throw, since an exception would skip Rust's destructors.
    #[wasm_bindgen(typescript_type = "{ report(share: number): void }")]
    pub type Progress;
    #[wasm_bindgen(method)]
    fn report(this: &Progress, share: f64);
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn map_strokes(
    world: &World,
    ball: f64,
    cup: f64,
    settings: &JsValue,
    progress: &Progress,
) -> Result<StrokeMap> {
    let table = from_js(settings)?;
    let (def, mut to) = (table.read::<MapDef>("settings")?, MapSettings::default());
    (to.player, to.scatter) = (def.scatter_keys.player(&table)?, def.scatter_keys.scatter());
    (to.clubs, to.cell_size, to.bounds) = (def.clubs, def.cell_size, def.bounds);
    to.max_cells = def.max_cells.map_or(to.max_cells, |it| it as usize);
    to.samples = def.samples.map_or(to.samples, |it| it as usize);
    let (world, report) = (&world.inner, |share| progress.report(share));
    let inner = Batch::new(1)?.map_strokes(world, Id::of(ball), Id::of(cup), &to, report)?;
    Ok(StrokeMap { inner, course: world.course().clone() })
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn expected_strokes(
    map: &StrokeMap,
    place: &[f64],
    lie: Option<String>,
) -> Result<Option<f64>> {
    let lie = lie.map(|name| map.course.find_surface(&name)).transpose()?;
    Ok(map.inner.expected_strokes(vector(place)?, lie))
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn map_cell_at(map: &StrokeMap, place: &[f64]) -> Result<String> {
    Ok(json(&map.course, &map.inner.cell_at(vector(place)?)))
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn map_grid(map: &StrokeMap) -> Result<String> {
    let StrokeMap { inner, course } = map;
    let (size, cell_size, cells) = (inner.size(), inner.cell_size(), Vec::from_iter(inner.cells()));
    Ok(json(course, &Object(&[("size", &size), ("cell_size", &cell_size), ("cells", &cells)])))
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn disperse(
    world: &World,
    ball: f64,
    stroke: &JsValue,
    trials: f64,
    scatter: &JsValue,
) -> Result<String> {
    let table = from_js(scatter)?;
    let def: ScatterDef = table.read("scatter")?;
    let (batch, ball, scatter) = (Batch::new(1)?, Id::of(ball), def.scatter());
    let (trials, stroke) = (0..whole("trials", trials)?, read_stroke(stroke)?);
    let dispersion = match (def.player(&table)?, stroke) {
        (Some(player), Stroke::Swing(swing)) => {
            batch.disperse_for(&world.inner, ball, &player, swing, scatter.seed, trials)
        }
        (Some(_), _) => return Err(JsError::new("a player's stroke must be a swing")),
        (None, _) => batch.disperse(&world.inner, ball, stroke, &scatter, trials),
    }?;
    Ok(world.json(&dispersion))
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn fit(world: &World, tables: Vec<JsValue>, settings: &JsValue) -> Result<String> {
    let (def, mut to) = (from_js(settings)?.read::<FitDef>("settings")?, FitSettings::default());
    (to.air, to.clubs) = (def.air.unwrap_or(to.air), def.clubs.unwrap_or(to.clubs));
    (to.turf, to.fresh) = (def.turf.unwrap_or(to.turf), def.fresh.unwrap_or(to.fresh));
    if let Some(name) = def.surface {
        to.surface = world.inner.course().find_surface(&name)?;
    }
    let mut measured = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        let Data::List(shots) = from_js(table)?.data else {
            return Err(JsError::new(&format!("table {index} must be a list of shots")));
        };
        let read = |(place, shot): (usize, &Node)| {
            excerpt::measured_shot(shot, world.inner.air())
                .map_err(|cause| JsError::new(&format!("shot {place} of table {index}: {cause}")))
        };
        measured.push(shots.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?);
    }
    let fit = Batch::new(1)?.fit(&world.inner, &measured, &to)?;
    Ok(world.json(&Object(&[("text", &fit.to_string()), ("parts", &fit.parts)])))
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn study_integrators(
    world: &World,
    ball: f64,
    stroke: &JsValue,
    tick_rates: &[f64],
) -> Result<String> {
    let (air, ball) = (world.inner.air(), world.inner.ball(Id::of(ball))?.properties);
    Ok(world.json(&IntegratorStudy::of(read_stroke(stroke)?, air, &ball, tick_rates)?))
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn benchmark_integrators(tick_rates: &[f64]) -> Result<String> {
    let study = IntegratorStudy::benchmark(tick_rates, &[])?;
    Ok(json(&Course::builder().build()?, &study.measurements))
}
