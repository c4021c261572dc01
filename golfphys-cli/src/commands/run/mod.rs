//! `golfphys run`: plays a scene, or the built-in hole from tee to cup.

mod caddie;
mod json;
mod play;
mod story;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use golfphys::limits::{MAX_FRAME_SECONDS, MAX_TICK_HZ};
use golfphys::scene::Scene;

use crate::error::Result;
use crate::flags::{batch, spare_inputs, within};
use crate::limits::MAX_RUN_SECONDS;
use crate::output::{note, print_json, to_stdout, write_file};
use crate::svg::CoursePicture;
use caddie::Caddie;
use play::{Options, Run};

const DEFAULT_SECONDS: f64 = 600.0;

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A scene file. Without one, a caddie plays the built-in hole
    scene: Option<PathBuf>,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
    /// Draw the course and the paths, from above and from the side
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Stop at this simulated time, if anything still moves [default: 600]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true,
          value_parser = within(0.0..=MAX_RUN_SECONDS))]
    until: Option<f64>,
    /// Feed the world frames of 1/F s, as a game would. It changes no result
    #[arg(long, value_name = "F", allow_negative_numbers = true,
          value_parser = within(1.0 / MAX_FRAME_SECONDS..=MAX_TICK_HZ))]
    frame_hz: Option<f64>,
    /// Record each ball at 0, 1/N, 2/N … s
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          value_parser = within(1.0 / MAX_RUN_SECONDS..=MAX_TICK_HZ))]
    sample_hz: Option<f64>,
    /// Use at most this many threads. It changes no result
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let scene = arguments.scene.as_ref().map_or_else(|| Ok(Scene::built_in()), Scene::open)?;
    spare_inputs(arguments.svg.as_deref(), &scene.files)?;
    let start = arguments.svg.as_ref().map(|path| (path, scene.world.clone()));
    let caddie = || -> Result<_> {
        Ok(Caddie::new(batch(arguments.threads)?, &scene.world, scene.balls[0], scene.cups[0])?)
    };
    let options = Options {
        until: arguments.until.unwrap_or(DEFAULT_SECONDS),
        frame_hz: arguments.frame_hz,
        sample_hz: arguments.sample_hz,
        trace: start.is_some(),
        caddie: arguments.scene.is_none().then(caddie).transpose()?,
    };
    let run = Run::play(scene, &options)?;
    if let Some((path, world)) = start {
        let title = match &arguments.scene {
            Some(scene) => scene.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            None => format!("The built-in hole: {}", story::score(&run)),
        };
        let picture = CoursePicture { world: &world, trails: &run.trails, title: &title };
        write_file(path, picture.draw(arguments.threads)?.as_bytes())?;
    }
    if run.lost_events > 0 {
        note(&format!("warning: {} events were past the limit and are left out", run.lost_events));
    }
    if arguments.json {
        print_json(&json::report(&run))
    } else if options.caddie.is_some() {
        to_stdout(|out| story::tell_round(&run, out))
    } else {
        to_stdout(|out| story::tell_balls(&run, out))
    }
}
