//! `golfphys player`: makes a player from a launch monitor's export.

use std::io::{self, Write};
use std::path::PathBuf;

use golfphys::{Air, BallProperties, Club, Flight, Launch, LaunchFigures, Player};
use golfphys_tables::{MeasuredPlayer, PlayerBuilder};
use serde::Serialize;

use crate::error::{Failure, Result};
use crate::output::{fixed, print_json, to_stdout};
use crate::table::{Reading, Units, tell};

#[derive(clap::Args)]
pub struct Arguments {
    /// A table of full swings that were all aimed down the range, or - for standard input
    table: PathBuf,
    /// Print each club's carry and spread as JSON, in place of the player's file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

/// Flown in standard air from a clean lie, in m. Each spread is a standard deviation.
#[derive(Serialize)]
struct Summary {
    club: &'static str,
    shots: usize,
    carry_m: f64,
    carry_spread_m: f64,
    side_m: f64,
    side_spread_m: f64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let refuse = |cause| Failure::in_file(&arguments.table, cause);
    let mut reader = arguments.reading.open(&arguments.table, false)?;
    let mut builder = PlayerBuilder::default();
    while let Some(row) = reader.next().transpose()? {
        tell(&row.note);
        builder.add(&row).map_err(refuse)?;
    }
    tell(reader.finish()?);
    tell(builder.row_notes("--club NAME"));
    let MeasuredPlayer { player, shots, notes } = builder.build().map_err(refuse)?;
    tell(notes);
    let summaries = shots.iter().map(|(club, shots)| summarize(*club, shots));
    let summaries: Vec<_> = summaries.collect::<golfphys::Result<_>>()?;
    if arguments.json {
        return print_json(&serde_json::json!({ "clubs": summaries }));
    }
    to_stdout(|out| {
        write_summaries(&summaries, arguments.reading.units.unwrap_or(Units::Metric), out)?;
        write_player(&player, out)
    })
}

fn summarize(club: Club, shots: &[Launch]) -> golfphys::Result<Summary> {
    let fly = |&shot: &Launch| Flight::of(shot, &Air::default(), &BallProperties::default());
    let flights: Vec<_> = shots.iter().map(fly).collect::<golfphys::Result<_>>()?;
    let count = flights.len() as f64;
    let statistics = |figure: fn(&Flight) -> f64| {
        let mean = flights.iter().map(figure).sum::<f64>() / count;
        let squares: f64 = flights.iter().map(|it| (figure(it) - mean).powi(2)).sum();
        (mean, (squares / (count - 1.0)).sqrt())
    };
    let ((carry_m, carry_spread_m), (side_m, side_spread_m)) =
        (statistics(|it| it.carry), statistics(|it| it.side));
    Ok(Summary {
        club: club.name(),
        shots: shots.len(),
        carry_m,
        carry_spread_m,
        side_m,
        side_spread_m,
    })
}

/// As comments, so that the whole output is the player's file.
fn write_summaries(summaries: &[Summary], units: Units, out: &mut dyn Write) -> io::Result<()> {
    let (size, unit) = units.length();
    writeln!(
        out,
        "# Each club's carry and side in standard air, with their spread as a standard deviation.\n#"
    )?;
    writeln!(
        out,
        "# {:<15}{:>6}{:>16}{:>16}",
        "club",
        "shots",
        format!("carry, {unit}"),
        format!("right, {unit}")
    )?;
    for it in summaries {
        let [carry, side] = [(it.carry_m, it.carry_spread_m), (it.side_m, it.side_spread_m)].map(
            |(mean, spread)| format!("{} ± {}", fixed(mean / size, 1), fixed(spread / size, 1)),
        );
        writeln!(out, "# {:<15}{:>6}{carry:>16}{side:>16}", it.club, it.shots)?;
    }
    Ok(())
}

fn write_player(player: &Player, out: &mut dyn Write) -> io::Result<()> {
    let (direction_deg, speed) = player.putting();
    writeln!(
        out,
        "\n[player]\nputting = {{ direction_deg = {direction_deg:?}, speed = {speed:?} }} # a tour player's"
    )?;
    for (club, pattern) in
        player.clubs().into_iter().filter_map(|club| Some((club, player.pattern(club)?)))
    {
        writeln!(out, "\n[player.clubs.{}]", club.name())?;
        for (key, figures) in [("mean", pattern.mean), ("deviation", pattern.deviation)] {
            let LaunchFigures { direction_deg, speed, launch_deg, back_spin_rpm, side_spin_rpm } =
                figures;
            writeln!(
                out,
                "{key} = {{ direction_deg = {direction_deg:.2}, speed = {speed:.2}, launch_deg = {launch_deg:.2}, \
                 back_spin_rpm = {back_spin_rpm:.1}, side_spin_rpm = {side_spin_rpm:.1} }}"
            )?;
        }
        // Six decimals keep the matrix positive definite for any number of shots within the limit.
        let rows =
            pattern.correlation.map(|row| row.map(|it| format!("{:>9}", fixed(it, 6))).join(", "));
        writeln!(out, "correlation = [\n  [{}],\n]", rows.join("],\n  ["))?;
    }
    Ok(())
}
