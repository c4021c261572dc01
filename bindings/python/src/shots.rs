//! A batch's calls on arrays of strokes: flights, level shots, whole shots and dispersions.

use std::ops::Range;

use golfphys::scene::{Data, Node, excerpt};
use golfphys::{
    Air, BallId, BallProperties, Course, CupId, Finish, Flight, Shot, ShotSummary, Stroke, Surface,
    SurfaceProperties, Vec3,
};
use pyo3::prelude::*;
use pyo3::types::{PyRange, PyRangeMethods};

use crate::arguments::{Keys, Keywords, node, stroke};
use crate::arrays::{Arrays, Numbers};
use crate::batch::Batch;
use crate::columns::{Block, Job, Row, row};
use crate::error::{Result, refusal};
use crate::limits::MAX_STROKES;
use crate::shot_table::ShotTable;
use crate::strokes::{Airs, Strokes};
use crate::world::{Value, World};

/// The strokes that a thread takes at a time. Flights must fill the vector lanes, and whole shots
/// differ much in length.
const FLIGHTS_IN_A_SHARE: usize = 512;
const LEVEL_SHOTS_IN_A_SHARE: usize = 64;
const WHOLE_SHOTS_IN_A_SHARE: usize = 8;

row!(Flight as "Flights" |it| {
    carry: f64 = it.carry,
    side: f64 = it.side,
    apex: f64 = it.apex,
    landing_angle_deg: f64 = it.landing_angle_deg,
    hang_time: f64 = it.hang_time,
    position: Vec3 = it.position,
    velocity: Vec3 = it.velocity,
    spin: Vec3 = it.spin,
});
row!(Shot as "LevelShots" |it| {
    carry: f64 = it.flight.carry,
    side: f64 = it.flight.side,
    apex: f64 = it.flight.apex,
    landing_angle_deg: f64 = it.flight.landing_angle_deg,
    hang_time: f64 = it.flight.hang_time,
    run: f64 = it.run,
    total: f64 = it.total,
    landing: Vec3 = it.flight.position,
    position: Vec3 = it.position,
    finished: bool = it.finished,
});
row!((ShotSummary, Finish, bool) as "Shots" |(it, finish, finished)| {
    carry: f64 = it.carry,
    side: f64 = it.side,
    apex: f64 = it.apex,
    landing_angle_deg: f64 = it.landing_angle_deg,
    hang_time: f64 = it.hang_time,
    run: f64 = it.run,
    total: f64 = it.total,
    total_side: f64 = it.total_side,
    landing: Vec3 = it.landing,
    finished: bool = *finished,
    position: Vec3 = finish.position,
    surface: Option<Surface> = finish.surface,
    cup: Option<CupId> = finish.cup,
    lost: bool = finish.lost,
});
row!(Finish as "Finishes" |it| {
    position: Vec3 = it.position,
    surface: Option<Surface> = it.surface,
    cup: Option<CupId> = it.cup,
    lost: bool = it.lost,
});

/// The strokes and the conditions of a call that needs no course.
struct LevelRange<'a> {
    /// It lends its air, club heads and surfaces.
    world: golfphys::World,
    ball: BallProperties,
    strokes: Strokes,
    airs: Airs,
    table: Option<&'a ShotTable>,
}

impl<'a> LevelRange<'a> {
    fn read<'py>(
        table: Option<&'a ShotTable>,
        keys: &mut Keys<'py>,
        arrays: &mut Arrays<'py>,
    ) -> Result<Self> {
        let given = keys.take_stroke()?;
        let mut world = match keys.take("world")? {
            Some(world) => world.extract::<PyRef<World>>().map_err(PyErr::from)?.inner.clone(),
            None => golfphys::World::new(Course::builder().build()?),
        };
        let ball = match keys.take("ball")?.map(|it| node(&it, "ball")).transpose()? {
            Some(Node { data: Data::Whole(id), .. }) => {
                world.ball(BallId::from_bits(id))?.properties
            }
            Some(properties) => {
                let mut empty = golfphys::World::new(Course::builder().build()?);
                let id = empty.add_ball(Vec3::zeros())?;
                excerpt::set_ball(&mut empty, id, &properties)?;
                empty.ball(id)?.properties
            }
            None => BallProperties::default(),
        };
        let strokes = match table {
            Some(_) if !given.is_empty() => {
                return Err(refusal("give a table or a stroke, not both"));
            }
            Some(table) => {
                let all = table.shots().map(|shot| world.with_club_head(shot.stroke));
                Strokes::listed(given.py(), all.collect(), arrays)?
            }
            None => Strokes::read(&given, &world, arrays)?,
        };
        let airs = Airs::read(keys.take("air")?, &mut world, arrays)?;
        Ok(Self { world, ball, strokes, airs, table })
    }

    /// The ground that `surface` names or describes.
    fn ground(&mut self, keys: &mut Keys) -> Result<SurfaceProperties> {
        let surface = match keys.take("surface")?.map(|it| node(&it, "surface")).transpose()? {
            Some(Node { data: Data::Text(name), .. }) => self.world.course().find_surface(&name)?,
            changes => {
                changes
                    .map(|it| excerpt::set_surface(&mut self.world, "fairway", &it))
                    .transpose()?;
                Surface::FAIRWAY
            }
        };
        Ok(*self.world.surface(surface)?)
    }

    /// Calls `play` with the strokes that have these flat indices, each with its air.
    fn with_airs<T>(
        &self,
        range: Range<usize>,
        numbers: &Numbers,
        play: impl Fn(&[(Stroke, &Air)]) -> T,
    ) -> T {
        let strokes = self.strokes.get(range.clone(), numbers).into_iter();
        if self.has_one_air() {
            return play(&Vec::from_iter(strokes.map(|it| (it, &self.airs.template))));
        }
        let mut airs = self.airs.get(range.clone(), numbers);
        if let Some((table, rows)) = self.table.zip(self.strokes.choices(range, numbers)) {
            airs.iter_mut().zip(rows).for_each(|(air, row)| *air = table.air(row, air));
        }
        play(&Vec::from_iter(strokes.zip(&airs)))
    }

    fn has_one_air(&self) -> bool {
        self.airs.is_uniform() && self.table.is_none()
    }
}

impl Batch {
    /// Broadcasts the arrays, and shares out their rows. `play` gets a batch without threads, since
    /// it is already on one of this batch's.
    fn play_rows<'py, R: Row>(
        &self,
        py: Python<'py>,
        arrays: Arrays<'py>,
        job: Job,
        play: impl Fn(&golfphys::Batch, Range<usize>, &Numbers) -> Vec<golfphys::Result<R>> + Sync,
    ) -> Value<'py> {
        let (arrays, alone) = (arrays.broadcast(py)?, golfphys::Batch::default());
        let numbers = arrays.numbers()?;
        Block::play(py, &*self.engine()?, &arrays.shape, job, |range| play(&alone, range, &numbers))
    }
}

#[pymethods]
impl Batch {
    /// Flies strokes to their landings on level ground, with no course, in the realistic model.
    ///
    /// Give a shot table, or a stroke whose numbers are arrays. `world` lends its air and club heads,
    /// `air` changes that air, and `ball` is the id of one of its balls or a dictionary of properties.
    #[pyo3(signature = (table = None, /, *, skip_refused = false, **keys))]
    fn fly<'py>(
        &self,
        py: Python<'py>,
        table: Option<&ShotTable>,
        skip_refused: bool,
        keys: Option<&Keywords<'py>>,
    ) -> Value<'py> {
        let (mut keys, mut arrays) = (Keys::new(py, keys)?, Arrays::default());
        let given = LevelRange::read(table, &mut keys, &mut arrays)?;
        keys.finish()?;
        let job = Job { share: FLIGHTS_IN_A_SHARE, skip_refused, course: None };
        self.play_rows(py, arrays, job, |alone, range, numbers| match given.has_one_air() {
            true => {
                alone.fly(&given.strokes.get(range, numbers), &given.airs.template, &given.ball)
            }
            false => given.with_airs(range, numbers, |shots| alone.fly_each(shots, &given.ball)),
        })
    }

    /// As `fly`, but each ball bounces and rolls to rest on endless level ground.
    ///
    /// `surface` is a name, or a dictionary of changes to the fairway.
    #[pyo3(signature = (table = None, /, *, skip_refused = false, **keys))]
    fn play_level<'py>(
        &self,
        py: Python<'py>,
        table: Option<&ShotTable>,
        skip_refused: bool,
        keys: Option<&Keywords<'py>>,
    ) -> Value<'py> {
        let (mut keys, mut arrays) = (Keys::new(py, keys)?, Arrays::default());
        let mut given = LevelRange::read(table, &mut keys, &mut arrays)?;
        let ground = given.ground(&mut keys)?;
        keys.finish()?;
        let job = Job { share: LEVEL_SHOTS_IN_A_SHARE, skip_refused, course: None };
        self.play_rows(py, arrays, job, |alone, range, numbers| {
            given.with_airs(range, numbers, |shots| alone.play_level(shots, &given.ball, &ground))
        })
    }

    /// Plays whole shots on the world's course, each as `World.predict` does, but with no path.
    ///
    /// The stroke's numbers may be arrays. So may `position`, from which each is then played.
    #[pyo3(signature = (world, ball, *, skip_refused = false, **keys))]
    fn predict<'py>(
        &self,
        world: &Bound<'py, World>,
        ball: u64,
        skip_refused: bool,
        keys: Option<&Keywords<'py>>,
    ) -> Value<'py> {
        let (py, world, ball) = (world.py(), &World::engine(world)?, BallId::from_bits(ball));
        let (mut keys, mut arrays) = (Keys::new(py, keys)?, Arrays::default());
        let (given, mut settings) = (keys.take_stroke()?, keys.prediction_settings()?);
        settings.record_path = false;
        let starts = keys.take("position")?.map(|it| arrays.add("position", &it, 3)).transpose()?;
        keys.finish()?;
        world.ball(ball)?;
        let strokes = Strokes::read(&given, world, &mut arrays)?;
        let job = Job { share: WHOLE_SHOTS_IN_A_SHARE, skip_refused, course: Some(world.course()) };
        self.play_rows(py, arrays, job, |alone, range, numbers| {
            let (first, strokes) = (range.start, strokes.get(range, numbers));
            let predictions = match starts {
                Some(starts) => {
                    let starts = numbers.from(starts, first, 3).as_chunks::<3>().0.iter().copied();
                    let placed = Vec::from_iter(starts.zip(strokes.iter().copied()));
                    alone.predict_from(world, ball, &placed, &settings)
                }
                None => alone.predict(world, ball, &strokes, &settings),
            };
            let results = predictions.into_iter().zip(strokes).map(|(prediction, stroke)| {
                prediction.map(|it| (it.summary, Finish::of(stroke, &it), it.finished))
            });
            results.collect()
        })
    }

    /// Plays one stroke many times, with a `player`'s errors or with a plain scatter.
    ///
    /// `trials` is a count or a range. A trial's errors depend on its number and the `seed` alone.
    #[pyo3(signature = (world, ball, trials, **keys))]
    fn disperse<'py>(
        &self,
        world: &Bound<'py, World>,
        ball: u64,
        trials: &Bound<'py, PyAny>,
        keys: Option<&Keywords<'py>>,
    ) -> Value<'py> {
        let (py, world, ball) = (world.py(), &World::engine(world)?, BallId::from_bits(ball));
        let (mut keys, trials) = (Keys::new(py, keys)?, trial_numbers(trials)?);
        let (given, (player, scatter)) = (keys.take_stroke()?, keys.errors()?);
        keys.finish()?;
        let (stroke, alone) = (stroke(Some(&given))?, golfphys::Batch::default());
        let swing = match (&player, stroke) {
            (Some(player), Stroke::Swing(swing)) => Some((player, swing)),
            (Some(_), _) => return Err(refusal("a player's stroke must be a swing")),
            (None, _) => None,
        };
        let play = |Range { start, end }| {
            let trials = trials.start + start..trials.start + end;
            match swing {
                Some((player, swing)) => {
                    alone.disperse_for(world, ball, player, swing, scatter.seed, trials)
                }
                None => alone.disperse(world, ball, stroke, &scatter, trials),
            }
        };
        // A bad stroke is refused as such, and not as a trial.
        play(0..1)?;
        let course = Some(world.course());
        let job = Job { share: WHOLE_SHOTS_IN_A_SHARE, skip_refused: false, course };
        Block::play(py, &*self.engine()?, &[trials.len()], job, |range| match play(range) {
            Ok(dispersion) => dispersion.finishes.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }
}

fn trial_numbers(trials: &Bound<PyAny>) -> Result<Range<usize>> {
    let (start, stop, step) = match trials.cast::<PyRange>() {
        Ok(range) => (range.start()?, range.stop()?, range.step()?),
        Err(_) => (0, trials.extract()?, 1),
    };
    if start < 0 || stop < start || step != 1 {
        return Err(refusal("trials must be a count, or a range from 0 up with a step of 1"));
    }
    if stop.abs_diff(start) > MAX_STROKES {
        return Err(refusal(format!("too many trials: the limit is {MAX_STROKES}")));
    }
    Ok(start as usize..stop as usize)
}
