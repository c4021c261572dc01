//! `golfphys map`: the expected strokes from every place on a hole.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use golfphys::limits::MAX_COORDINATE;
use golfphys::scene::Scene;
use golfphys::{BallId, Batch, CupId, MapCell, MapSettings, Player, StrokeMap, World};
use serde::Serialize;

use crate::error::{Failure, Result};
use crate::flags::{batch, spare_inputs, within};
use crate::output::{fixed, harmless, print_json, to_stdout, write_file};
use crate::player_flags::PlayerFlags;
use crate::progress::Progress;
use crate::svg::MapPicture;
use crate::table::Writer;

/// The line of play is followed for this many strokes at most.
const MOST_STROKES: usize = 12;
/// The columns of the table that follow the surface's name.
const COLUMNS: [&str; 9] =
    ["x", "y", "z", "expected_strokes", "club", "power", "direction_deg", "target_x", "target_z"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene file. Its first cup is mapped, for the tour player unless it or a flag names another
    scene: PathBuf,
    /// Draw the hole, the expected strokes and the best clubs
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write a row for each cell
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The width of a cell, in m [default: a round one that gives at most 20000 cells]
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = within(0.001..=1_000.0))]
    cell: Option<f64>,
    /// Map only the rectangle between these two corners, in m
    #[arg(long, value_name = "X,Z,X,Z", allow_hyphen_values = true, value_parser = rectangle)]
    bounds: Option<[[f64; 2]; 2]>,
    /// The strokes with errors from each cell. With 0, open ground is estimated [default: 8]
    #[arg(long, value_name = "N")]
    samples: Option<usize>,
    #[command(flatten)]
    who: PlayerFlags,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
    /// Use at most this many threads. It changes no result
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

fn rectangle(text: &str) -> Result<[[f64; 2]; 2], String> {
    let coordinate = within(-MAX_COORDINATE..=MAX_COORDINATE);
    match text.split(',').map(|number| coordinate(number.trim())).collect::<Result<Vec<_>, _>>()?[..]
    {
        [x, z, other_x, other_z] => {
            Ok([[x.min(other_x), z.min(other_z)], [x.max(other_x), z.max(other_z)]])
        }
        _ => Err("expected X,Z,X,Z".to_owned()),
    }
}

/// Makes a map, and shows its progress if that takes long.
pub fn make_map(
    batch: &Batch,
    world: &World,
    ball: BallId,
    cup: CupId,
    settings: &MapSettings,
) -> Result<StrokeMap> {
    let mut progress = Progress::new("% of the hole is mapped");
    Ok(batch
        .map_strokes(world, ball, cup, settings, |share| progress.reach((100.0 * share) as u64))?)
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { scene: path, svg, csv, who, .. } = arguments;
    let scene = Scene::open(path)?;
    for output in [svg, csv] {
        spare_inputs(
            output.as_deref(),
            scene.files.iter().map(PathBuf::as_path).chain(who.file()),
        )?;
    }
    if svg.is_some() && svg == csv {
        return Err(Failure::Input("--svg and --csv name the same file".to_owned()));
    }
    let lacks = |what| Failure::in_file(path, format!("there is no {what} to map the hole for"));
    let (world, &cup) = (&scene.world, scene.cups.first().ok_or_else(|| lacks("cup"))?);
    let &ball = scene.balls.first().ok_or_else(|| lacks("ball"))?;

    let mut settings = MapSettings::default();
    settings.player = who.player(&scene)?.or_else(|| (!who.has_scatter()).then(Player::tour));
    (settings.scatter, settings.clubs) = (who.scatter(), who.clubs(settings.player.as_ref()));
    (settings.cell_size, settings.bounds) = (arguments.cell, arguments.bounds);
    settings.samples = arguments.samples.unwrap_or(settings.samples);
    let batch = batch(arguments.threads)?;
    let map = make_map(&batch, world, ball, cup, &settings)?;
    let line = line_of_play(&map, world, ball)?;

    if let Some(file) = csv {
        write_file(
            file,
            &table(&map, world).map_err(|error| Failure::writing(file.display(), &error))?,
        )?;
    }
    if let Some(file) = svg {
        let title = path.file_name().unwrap_or_default().to_string_lossy();
        write_file(
            file,
            MapPicture { world, map: &map, line: &line, title: &title }.draw(&batch)?.as_bytes(),
        )?;
    }
    let report = Report {
        expected_strokes: line.first().and_then(|cell| cell.expected_strokes),
        cell_size: map.cell_size(),
        size: map.size(),
        shots: map.shots(),
        line_of_play: line.iter().filter_map(|cell| Step::of(cell, world)).collect(),
    };
    if arguments.json { print_json(&report) } else { to_stdout(|out| report.tell(out)) }
}

/// The strokes from the ball to the cup, if each stops on its target.
fn line_of_play(map: &StrokeMap, world: &World, ball: BallId) -> Result<Vec<MapCell>> {
    let (start, cup) = (world.ball(ball)?, world.cup(map.cup())?.position);
    let (mut place, mut lie, mut line) = (start.position, start.lie, Vec::new());
    while line.len() < MOST_STROKES {
        let mut cell = map.cell_at(place);
        let Some(target) = cell.target else { break };
        (cell.position, cell.surface) = (place, lie.or(cell.surface));
        cell.expected_strokes = map.expected_strokes(place, cell.surface);
        line.push(cell);
        // The stroke that gets to the cup is the last of interest: its errors decide the rest.
        if (target - cup).xz().norm() < 0.25 * (place - cup).xz().norm()
            && map.expected_strokes(target, None) < Some(2.0)
        {
            break;
        }
        (place, lie) = (target, None);
    }
    Ok(line)
}

fn surface_name<'a>(cell: &MapCell, world: &'a World) -> &'a str {
    cell.surface.and_then(|surface| world.course().surface_name(surface)).unwrap_or_default()
}

fn table(map: &StrokeMap, world: &World) -> io::Result<Vec<u8>> {
    let mut writer = Writer::new(Vec::new(), &["surface".to_owned()], &COLUMNS)?;
    for cell in map.cells() {
        let number = |value: Option<f64>| value.map(|it| fixed(it, 3)).unwrap_or_default();
        writer.write(
            &[surface_name(&cell, world).to_owned()],
            [
                number(Some(cell.position.x)),
                number(cell.surface.map(|_| cell.position.y)),
                number(Some(cell.position.z)),
                number(cell.expected_strokes),
                cell.swing.map(|it| it.club.name()).unwrap_or_default().to_owned(),
                number(cell.swing.map(|it| it.power)),
                number(cell.swing.map(|it| it.direction_deg)),
                number(cell.target.map(|it| it.x)),
                number(cell.target.map(|it| it.z)),
            ],
        )?;
    }
    writer.finish()
}

#[derive(Serialize)]
struct Report<'a> {
    expected_strokes: Option<f64>,
    cell_size: f64,
    size: [usize; 2],
    shots: usize,
    line_of_play: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Step<'a> {
    position: [f64; 3],
    surface: &'a str,
    expected_strokes: f64,
    club: &'static str,
    power: f64,
    direction_deg: f64,
    target: [f64; 3],
}

impl<'a> Step<'a> {
    fn of(cell: &MapCell, world: &'a World) -> Option<Self> {
        let swing = cell.swing?;
        Some(Self {
            position: cell.position.into(),
            surface: surface_name(cell, world),
            expected_strokes: cell.expected_strokes?,
            club: swing.club.name(),
            power: swing.power,
            direction_deg: swing.direction_deg,
            target: cell.target?.into(),
        })
    }
}

impl Report<'_> {
    fn tell(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { size: [columns, rows], cell_size, shots, .. } = self;
        writeln!(out, "Mapped {columns} × {rows} cells of {cell_size} m, in {shots} shots.")?;
        let Some(strokes) = self.expected_strokes else {
            return writeln!(out, "No way to the cup was found from the ball.");
        };
        writeln!(out, "From the ball, the hole should take {strokes:.2} strokes.\n")?;
        for (step, number) in self.line_of_play.iter().zip(1..) {
            let Step {
                position: [x, _, z], target: [to_x, _, to_z], club, expected_strokes, ..
            } = step;
            writeln!(
                out,
                "{number}. From the {} ({expected_strokes:.2} strokes): {club} at {:.0}%, aimed at {}°, to go {:.1} m.",
                harmless(step.surface),
                100.0 * step.power,
                fixed(step.direction_deg, 1),
                (to_x - x).hypot(to_z - z),
            )?;
        }
        Ok(())
    }
}
