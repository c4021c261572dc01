//! Plays seeded random strokes on awkward courses, and counts the faults that must never happen.

mod checks;
mod cups;
mod fault;
mod gadgets;
mod layouts;
mod oracle;
mod pipes;
mod probes;
mod props;
mod random;
mod round;
mod shapes;
mod text;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use golfphys::{Surface, Vec3};
use rayon::prelude::*;

use checks::engine_step;
use fault::{Fault, Finding};
use layouts::{LAYOUTS, MeshFile};
use oracle::Oracle;
use probes::PROBES;
use random::Random;
use round::{Round, STROKES};

type Failure = Box<dyn Error + Send + Sync>;

/// Plays seeded random strokes on awkward courses, and counts the faults that must never happen.
#[derive(Parser)]
struct Arguments {
    /// A folder of OBJ, glTF and GLB files to play on as well
    meshes: Option<PathBuf>,
    /// How many strokes to play
    #[arg(long, default_value_t = 1_000_000)]
    strokes: usize,
    /// The first scene's seed; each further scene takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Play only these kinds of scene
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(kinds()))]
    only: Vec<String>,
    /// Write the scene that replays a fault into this folder, and not to standard output
    #[arg(long)]
    out: Option<PathBuf>,
    /// Check these scene files instead
    #[arg(long, num_args = 1.., conflicts_with_all = ["meshes", "strokes", "seed", "only", "out"])]
    replay: Vec<PathBuf>,
}

fn kinds() -> impl Iterator<Item = &'static str> {
    LAYOUTS.iter().map(|(name, ..)| *name).chain(PROBES.iter().map(|(name, _)| *name))
}

fn mesh_files(folder: &Path, found: &mut Vec<MeshFile>) -> Result<(), Failure> {
    let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths =
        entries.map(|entry| entry?.path().canonicalize()).collect::<Result<Vec<_>, _>>()?;
    paths.sort();
    for path in paths {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if path.is_dir() {
            mesh_files(&path, found)?;
        } else if ["obj", "gltf", "glb"].iter().any(|known| extension == *known) {
            let mesh = golfphys::import::MeshFile::open(&path)?.to_mesh(|_| Surface::FELT)?;
            let extreme = |pick: fn(&Vec3, &Vec3) -> Vec3| {
                mesh.vertices().iter().fold(mesh.vertices()[0], |a, b| pick(&a, b))
            };
            found.push(MeshFile { low: extreme(Vec3::inf), high: extreme(Vec3::sup), path });
        }
    }
    Ok(())
}

/// Each fault of a round, with the number of its trial.
fn play_round(round: &Round) -> Result<Vec<(usize, Finding)>, Failure> {
    let (oracle, mut findings) = (Oracle::new(&round.world), Vec::new());
    for (number, starts) in round.trials.iter().enumerate() {
        let finding = checks::play(&round.world, starts, round.forcing, &oracle, &engine_step)?;
        findings.extend(finding.map(|finding| (number, finding)));
    }
    Ok(findings)
}

fn replay(path: &Path) -> Result<Vec<(usize, Finding)>, Failure> {
    let play = || {
        let folder = path.parent().unwrap_or(Path::new("."));
        play_round(&Round::read(&std::fs::read_to_string(path)?, folder)?)
    };
    play().map_err(|error| format!("{}: {error}", path.display()).into())
}

/// What came of one kind of scene.
#[derive(Default)]
struct Tally {
    strokes: usize,
    faults: BTreeMap<Fault, usize>,
}

/// Plays a scene of a kind, and reports each fault with the scene that replays it.
fn play(kind: &str, seed: u64, files: &[MeshFile], out: Option<&Path>) -> Result<Tally, Failure> {
    let (mut random, mut tally) = (Random::new(seed), Tally::default());
    let mut report = |number: usize, finding: Finding, scene: String| {
        *tally.faults.entry(finding.fault).or_default() += 1;
        let title = format!("# {kind} {seed}, trial {number}: {finding}");
        let Some(folder) = out else {
            println!("{title}\n{scene}");
            return Ok(());
        };
        println!("{title}");
        std::fs::write(folder.join(format!("{kind}-{seed}-{number}.toml")), title + "\n" + &scene)
    };
    if let Some((.., make)) = LAYOUTS.iter().find(|(name, ..)| *name == kind) {
        let layout = make(&mut random, files);
        let round = Round::new(&mut random, &layout)?;
        for (number, finding) in play_round(&round)? {
            report(number, finding, round.with_balls(&round.trials[number]))?;
        }
        tally.strokes = round.trials.iter().map(Vec::len).sum();
    } else if let Some((_, probe)) = PROBES.iter().find(|(name, _)| *name == kind) {
        if let (scene, Some(finding)) = probe(&mut random, &engine_step)? {
            report(0, finding, scene)?;
        }
        tally.strokes = 1;
    }
    Ok(tally)
}

/// The kind and the seed of each scene. A seed gives the same scene whatever else is played.
fn schedule(arguments: &Arguments) -> Vec<(&'static str, u64)> {
    let layouts =
        LAYOUTS.iter().flat_map(|&(name, turns, _)| std::iter::repeat_n((name, STROKES), turns));
    let turns: Vec<_> = layouts.chain(PROBES.iter().map(|&(name, _)| (name, 1))).collect();
    let (mut scenes, mut strokes, mut seed) = (Vec::new(), 0, arguments.seed);
    while strokes < arguments.strokes {
        let (kind, count) = turns[(seed % turns.len() as u64) as usize];
        if arguments.only.is_empty() || arguments.only.iter().any(|it| it == kind) {
            scenes.push((kind, seed));
            strokes += count;
        }
        seed = seed.wrapping_add(1);
    }
    scenes
}

fn soak(arguments: &Arguments) -> Result<bool, Failure> {
    let mut files = Vec::new();
    arguments.meshes.iter().try_for_each(|folder| mesh_files(folder, &mut files))?;
    arguments.out.iter().try_for_each(std::fs::create_dir_all)?;
    let play = |(kind, seed)| {
        let tally = play(kind, seed, &files, arguments.out.as_deref());
        tally.map(|tally| (kind, tally)).map_err(|error| format!("{kind} {seed}: {error}"))
    };
    let scenes = schedule(arguments).into_par_iter().map(play).collect::<Result<Vec<_>, _>>()?;
    let mut totals = BTreeMap::<&str, Tally>::new();
    for (kind, tally) in scenes {
        let total = totals.entry(kind).or_default();
        total.strokes += tally.strokes;
        tally
            .faults
            .into_iter()
            .for_each(|(it, count)| *total.faults.entry(it).or_default() += count);
    }
    for (kind, Tally { strokes, faults }) in &totals {
        println!("# {kind}: {strokes} strokes");
        faults.iter().for_each(|(fault, count)| println!("#   {count} {}", fault.describe()));
    }
    let strokes: usize = totals.values().map(|it| it.strokes).sum();
    let faults: usize = totals.values().flat_map(|it| it.faults.values()).sum();
    println!("# {faults} faults in {strokes} strokes, with {} mesh files", files.len());
    Ok(faults == 0)
}

fn replay_all(paths: &[PathBuf]) -> Result<bool, Failure> {
    let mut clean = true;
    for path in paths {
        for (number, finding) in replay(path)? {
            println!("{}, trial {number}: {finding}", path.display());
            clean = false;
        }
    }
    Ok(clean)
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match if arguments.replay.is_empty() { soak(&arguments) } else { replay_all(&arguments.replay) }
    {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

#[cfg(test)]
mod tests;
