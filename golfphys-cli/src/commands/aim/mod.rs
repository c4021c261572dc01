//! `golfphys aim`: finds the stroke for a scene's first ball.

mod report;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use golfphys::limits::{MAX_COORDINATE, MAX_POWER, MAX_PREDICTION_SECONDS, MAX_SPEED, MAX_TRIALS};
use golfphys::scene::Scene;
use golfphys::{
    Aim, AimSearch, AimSettings, BallId, Batch, Club, Dispersion, Finish, Goal, PredictionSettings,
    Vec3, World,
};

use crate::error::{Failure, Result};
use crate::flags::{batch, spare_inputs, within};
use crate::output::{print_json, to_stdout, write_file};
use crate::svg::{CoursePicture, Trail};

/// A picture shows this many of a dispersion's trials.
const TRIALS_DRAWN: usize = 40;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("full_shot").multiple(true).args(["target", "club"]))]
pub struct Arguments {
    /// A scene file. Its first ball is putted into its first cup
    scene: PathBuf,
    /// What to play for at the cup: with a putt, or with the clubs of --club
    #[arg(long, conflicts_with_all = ["target", "tolerance"])]
    goal: Option<CupGoal>,
    /// How long fewest-strokes may wait for a moving part [default: 5]
    #[arg(long, value_name = "SECONDS", requires = "goal", allow_negative_numbers = true,
          value_parser = within(0.0..=MAX_PREDICTION_SECONDS))]
    max_wait: Option<f64>,
    /// Find a full shot that stops here instead, in m
    #[arg(long, value_name = "X,Z", allow_hyphen_values = true, value_parser = place)]
    target: Option<Vec3>,
    /// The clubs for a full shot, which goes to the cup if there is no target [default: all]
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', value_parser = clubs)]
    club: Vec<Clubs>,
    /// A full shot is found if it stops this near, in m [default: 1]
    #[arg(long, value_name = "M", requires = "full_shot", allow_negative_numbers = true,
          value_parser = within(0.0..=MAX_COORDINATE))]
    tolerance: Option<f64>,
    /// The hardest swing of a full shot [default: 1]
    #[arg(long, value_name = "POWER", requires = "full_shot", allow_negative_numbers = true,
          value_parser = within(0.01..=MAX_POWER))]
    max_power: Option<f64>,
    /// The hardest putt, in m/s [default: 10]
    #[arg(long, value_name = "SPEED", conflicts_with = "full_shot", allow_negative_numbers = true,
          value_parser = within(0.01..=MAX_SPEED))]
    max_speed: Option<f64>,
    /// The most trial strokes that the search may play [default: 4000]
    #[arg(long, value_name = "N", value_parser = trials())]
    max_trials: Option<usize>,
    /// Then play the stroke this many times with a player's errors
    #[arg(long, value_name = "N", value_parser = trials())]
    dispersion: Option<usize>,
    /// The standard deviation of the player's direction [default: 1]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true,
          value_parser = within(0.0..=180.0))]
    scatter_direction: Option<f64>,
    /// That of the player's speed or power, as a share of it [default: 0.04]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true,
          value_parser = within(0.0..=1.0))]
    scatter_speed: Option<f64>,
    /// Chooses the errors, and varies the search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
    /// Draw the course and the stroke, from above and from the side
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Use at most this many threads. It changes no result
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum CupGoal {
    /// Hole the ball with this stroke, at any risk
    HoleOut,
    /// The best expected score under the player's errors. It may lay up, or wait
    FewestStrokes,
}

type Clubs = Vec<Club>;

fn clubs(name: &str) -> golfphys::Result<Clubs> {
    if name == "all" { Ok(Club::ALL.into()) } else { name.parse().map(|club| vec![club]) }
}

fn trials() -> clap::builder::RangedU64ValueParser<usize> {
    (1..=MAX_TRIALS as u64).into()
}

/// Only the level place counts, so a height may be left out.
fn place(text: &str) -> Result<Vec3, String> {
    let coordinate = within(-MAX_COORDINATE..=MAX_COORDINATE);
    let numbers = text.split(',').map(|number| coordinate(number.trim()));
    match numbers.collect::<Result<Vec<_>, _>>()?[..] {
        [x, z] | [x, _, z] => Ok(Vec3::new(x, 0.0, z)),
        _ => Err("expected X,Z or X,Y,Z".to_owned()),
    }
}

impl Arguments {
    fn settings(&self) -> AimSettings {
        let mut settings = AimSettings::default();
        settings.max_trials = self.max_trials.unwrap_or(settings.max_trials);
        settings.scatter.seed = self.seed;
        for (setting, given) in [
            (&mut settings.tolerance, self.tolerance),
            (&mut settings.max_power, self.max_power),
            (&mut settings.max_speed, self.max_speed),
            (&mut settings.max_wait, self.max_wait),
            (&mut settings.scatter.direction_deg, self.scatter_direction),
            (&mut settings.scatter.speed, self.scatter_speed),
        ] {
            *setting = given.unwrap_or(*setting);
        }
        settings
    }

    fn solve(&self, batch: &Batch, world: &World, ball: BallId) -> Result<Aim> {
        let no_cup = || Failure::in_file(&self.scene, "there is no cup to aim at, and no --target");
        let (cup, mut clubs) = (world.cups().next().ok_or_else(no_cup), self.club.concat());
        let goal = match (self.goal, self.target) {
            (_, Some(target)) => Goal::StopAt(target),
            (Some(CupGoal::FewestStrokes), _) => Goal::FewestStrokes(cup?.0),
            (None, _) if !clubs.is_empty() => Goal::StopAt(cup?.1.position),
            _ => Goal::HoleOut(cup?.0),
        };
        if self.target.is_some() && clubs.is_empty() {
            clubs = Club::ALL.into();
        }
        let mut search = AimSearch::new(world, ball, goal, &clubs, &self.settings())?;
        search.run(batch, usize::MAX)?;
        Ok(search.best()?)
    }
}

/// All that the command has found.
struct Answer<'a> {
    scene: &'a Scene,
    /// The scene's world at the tick of the stroke.
    world: World,
    has_margins: bool,
    aim: Aim,
    dispersion: Option<Dispersion>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    if arguments.max_wait.is_some() && arguments.goal != Some(CupGoal::FewestStrokes) {
        let conflict = clap::error::ErrorKind::ArgumentConflict;
        clap::Error::raw(conflict, "--max-wait needs --goal fewest-strokes\n").exit();
    }
    let scene = Scene::open(&arguments.scene)?;
    spare_inputs(arguments.svg.as_deref(), &scene.files)?;
    let no_ball = || Failure::in_file(&arguments.scene, "there is no ball to aim");
    let (mut world, &ball) = (scene.world.clone(), scene.balls.first().ok_or_else(no_ball)?);
    let (batch, scatter) = (batch(arguments.threads)?, arguments.settings().scatter);
    let aim = arguments.solve(&batch, &world, ball)?;
    (world.ticks()..aim.tick).for_each(|_| world.step());
    let disperse = |trials| batch.disperse(&world, ball, aim.stroke, &scatter, 0..trials);
    let dispersion = arguments.dispersion.map(disperse).transpose()?;
    let has_margins = arguments.goal != Some(CupGoal::FewestStrokes);
    let answer = Answer { scene: &scene, world, has_margins, aim, dispersion };
    if let Some(path) = &arguments.svg {
        write_file(path, answer.draw(&arguments.scene, arguments.threads)?.as_bytes())?;
    }
    if arguments.json {
        print_json(&report::json(&answer))
    } else {
        to_stdout(|out| report::tell(&answer, out))
    }
}

impl Answer<'_> {
    fn draw(&self, scene: &Path, threads: Option<NonZeroUsize>) -> Result<String> {
        let name = if self.aim.found { "The stroke" } else { "The nearest stroke" };
        let mut trails = vec![self.trail(name.to_owned(), &self.aim.finish)?];
        let trials = self.dispersion.iter().flat_map(|it| it.finishes.iter().take(TRIALS_DRAWN));
        for (finish, number) in trials.zip(1..) {
            trails.push(self.trail(format!("Trial {number}"), finish)?);
        }
        let title = scene.file_name().unwrap_or_default().to_string_lossy();
        CoursePicture { world: &self.world, trails: &trails, title: &title }.draw(threads)
    }

    fn trail(&self, name: String, finish: &Finish) -> Result<Trail> {
        let (world, ball) = (&self.world, self.scene.balls[0]);
        let prediction = world.predict(ball, finish.stroke, &PredictionSettings::default())?;
        let mut trail = Trail::new(name, world.ball(ball)?.position);
        prediction.path.iter().for_each(|point| trail.pass(point.position));
        if finish.lost {
            trail.end_at(finish.position);
        }
        Ok(trail)
    }
}
