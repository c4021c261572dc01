//! The command line.

use std::path::PathBuf;

use lexopt::prelude::*;

use crate::hole::{ROUND, Source};

pub const USAGE: &str = "\
A golf game built on golfphys

Usage: golfphys-game [OPTIONS] [SCENE]

  SCENE                  A scene, or an OBJ, glTF or GLB mesh. It reloads when it changes
  --hole N               Play only this one of the ten built-in holes
  --seed N               Choose the wind
  --demo                 Play a round alone, print the card, and fail unless all was holed
  --screenshot FILE.png  Run the demo without waiting, and save a frame from its middle
  --overlap              Show the engine's overlap test on two circles
  -h, --help             Print this
";

#[derive(Default)]
pub struct Options {
    pub holes: Vec<Source>,
    pub seed: Option<u64>,
    pub demo: bool,
    pub screenshot: Option<PathBuf>,
    pub overlap: bool,
    pub help: bool,
}

impl Options {
    pub fn parse(mut parser: lexopt::Parser) -> Result<Self, lexopt::Error> {
        let mut options = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Value(path) => options.holes.push(Source::File(path.into())),
                Long("hole") => {
                    let number: usize = parser.value()?.parse()?;
                    let hole = ROUND.get(number.wrapping_sub(1)).cloned();
                    options.holes.push(hole.ok_or("--hole must be from 1 to 10")?);
                }
                Long("seed") => options.seed = Some(parser.value()?.parse()?),
                Long("demo") => options.demo = true,
                Long("screenshot") => options.screenshot = Some(parser.value()?.into()),
                Long("overlap") => options.overlap = true,
                Short('h') | Long("help") => options.help = true,
                _ => return Err(argument.unexpected()),
            }
        }
        let is_png =
            |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
        if !options.screenshot.as_ref().is_none_or(is_png) {
            return Err("the screenshot's name must end in .png".into());
        }
        if options.overlap && (options.demo || !options.holes.is_empty()) {
            return Err("--overlap takes no scene, no --hole and no --demo".into());
        }
        match options.holes.len() {
            0 => options.holes = ROUND.into(),
            1 => {}
            _ => return Err("give one scene or one --hole".into()),
        }
        options.demo |= options.screenshot.is_some() && !options.overlap;
        Ok(options)
    }
}
