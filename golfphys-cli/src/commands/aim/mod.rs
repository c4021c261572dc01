//! `golfphys aim`: finds the stroke for a scene's first ball.

mod report;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use golfphys::limits::{MAX_COORDINATE, MAX_POWER, MAX_PREDICTION_SECONDS, MAX_SPEED, MAX_TRIALS};
use golfphys::scene::Scene;
use golfphys::{
    Aim, AimSearch, AimSettings, BallId, Batch, Club, Dispersion, Finish, Goal, MapSettings,
    Player, PredictionSettings, Vec3, World,
};

use super::map::make_map;
use crate::error::{Failure, Result};
use crate::flags::{batch, spare_inputs, within};
use crate::output::{print_json, to_stdout, write_file};
use crate::player_flags::PlayerFlags;
use crate::svg::{CoursePicture, Trail};

/// A picture shows this many of a dispersion's trials.
const TRIALS_DRAWN: usize = 40;
/// From further than this, in m, the caddie maps the hole before a lofted stroke. From nearer, the
/// stroke itself gets to the cup, and the search sees what is in its way.
const MAPPED_FROM: f64 = 30.0;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("full_shot").multiple(true).args(["target", "club", "player"]))]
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
    #[command(flatten)]
    who: PlayerFlags,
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
        settings.scatter = self.who.scatter();
        for (setting, given) in [
            (&mut settings.tolerance, self.tolerance),
            (&mut settings.max_power, self.max_power),
            (&mut settings.max_speed, self.max_speed),
            (&mut settings.max_wait, self.max_wait),
        ] {
            *setting = given.unwrap_or(*setting);
        }
        settings
    }

    fn solve(
        &self,
        batch: &Batch,
        world: &World,
        ball: BallId,
        player: Option<&Player>,
    ) -> Result<Aim> {
        let no_cup = || Failure::in_file(&self.scene, "there is no cup to aim at, and no --target");
        let (cup, names_clubs) = (world.cups().next().ok_or_else(no_cup), self.who.names_clubs());
        let goal = match (self.goal, self.target) {
            (_, Some(target)) => Goal::StopAt(target),
            (Some(CupGoal::FewestStrokes), _) => Goal::FewestStrokes(cup?.0),
            (None, _) if names_clubs => Goal::StopAt(cup?.1.position),
            _ => Goal::HoleOut(cup?.0),
        };
        let clubs = match (goal, player) {
            _ if names_clubs => self.who.clubs(player),
            (Goal::StopAt(_), _) | (Goal::FewestStrokes(_), Some(_)) => self.who.clubs(player),
            (_, Some(_)) => vec![Club::Putter],
            (_, None) => Vec::new(),
        };
        let (settings, from) = (self.settings(), world.ball(ball)?.position);
        // A map is of full swings, and of a cup that stays put.
        let is_worth_a_map = |cup: golfphys::Cup| {
            clubs.iter().any(|&club| club != Club::Putter)
                && (cup.position - from).xz().norm() > MAPPED_FROM
                && cup.obstacle.is_none()
                && settings.max_power == 1.0
        };
        let mut search = match (goal, player) {
            (Goal::FewestStrokes(cup), _) if is_worth_a_map(world.cup(cup)?) => {
                let mut coarse = MapSettings::coarse();
                (coarse.player, coarse.scatter, coarse.clubs) =
                    (player.cloned(), settings.scatter, clubs);
                AimSearch::with_map(
                    world,
                    ball,
                    &make_map(batch, world, ball, cup, &coarse)?,
                    &settings,
                )?
            }
            (_, Some(player)) => {
                AimSearch::for_player(world, ball, goal, player, &clubs, &settings)?
            }
            (_, None) => AimSearch::new(world, ball, goal, &clubs, &settings)?,
        };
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
    spare_inputs(arguments.svg.as_deref(), arguments.who.file())?;
    // A hardest putt in m/s asks for a bare velocity, which no player has.
    let player = arguments.who.player(&scene)?.filter(|_| arguments.max_speed.is_none());
    let no_ball = || Failure::in_file(&arguments.scene, "there is no ball to aim");
    let (mut world, &ball) = (scene.world.clone(), scene.balls.first().ok_or_else(no_ball)?);
    let (batch, scatter) = (batch(arguments.threads)?, arguments.settings().scatter);
    let aim = arguments.solve(&batch, &world, ball, player.as_ref())?;
    (world.ticks()..aim.tick).for_each(|_| world.step());
    let disperse = |trials| match player.as_ref().zip(aim.swing) {
        Some((player, swing)) => {
            batch.disperse_for(&world, ball, player, swing, scatter.seed, 0..trials)
        }
        None => batch.disperse(&world, ball, aim.stroke, &scatter, 0..trials),
    };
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
