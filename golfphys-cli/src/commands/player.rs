//! `golfphys player`: makes a player from a launch monitor's export.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use golfphys::limits::{MAX_FIT_SHOTS, MIN_PATTERN_SHOTS};
use golfphys::{Air, BallProperties, Club, Flight, Launch, LaunchFigures, Player, ShotPattern};
use golfphys_tables::club_named;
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

/// A club, and the number in its name. That keeps a 7-wood apart from the 5-wood that stands for it.
type Label = (Club, String);

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut groups = read_groups(arguments)?;
    // Where two names stand for one club, the one with more shots comes first and is kept.
    groups.sort_by_key(|((club, _), shots)| (*club as usize, Reverse(shots.len())));
    let (mut player, mut summaries, mut left_out) = (Player::putter_only(), Vec::new(), Vec::new());
    for ((club, number), shots) in groups {
        let added = if club == Club::Putter {
            Err("a putt has no full swing, so putting stays a tour player's".to_owned())
        } else if player.pattern(club).is_some() {
            Err(format!(
                "the bag holds only one, and this is a further one with the number {number:?}"
            ))
        } else {
            ShotPattern::of_shots(&shots)
                .and_then(|pattern| Ok((pattern, summarize(club, &shots)?)))
                .and_then(|(pattern, summary)| player.set_pattern(club, pattern).map(|()| summary))
                .map_err(|error| error.to_string())
        };
        match added {
            Ok(summary) => summaries.push(summary),
            Err(cause) => left_out.push(format!("the {} is left out: {cause}", club.name())),
        }
    }
    if summaries.is_empty() {
        let cause = format!(
            "no club has the {MIN_PATTERN_SHOTS} shots that it needs. {}",
            left_out.join(". ")
        );
        return Err(Failure::in_file(&arguments.table, cause));
    }
    tell(left_out);
    if arguments.json {
        return print_json(&serde_json::json!({ "clubs": summaries }));
    }
    to_stdout(|out| {
        write_summaries(&summaries, arguments.reading.units.unwrap_or(Units::Metric), out)?;
        write_player(&player, out)
    })
}

/// The measured launches of each club. An estimate has no dispersion of its own, and does not count.
fn read_groups(arguments: &Arguments) -> Result<Vec<(Label, Vec<Launch>)>> {
    let mut reader = arguments.reading.open(&arguments.table, false)?;
    let (mut groups, mut rows, mut unnamed, mut unmeasured) =
        (HashMap::<_, Vec<_>>::new(), 0, 0, 0);
    while let Some(row) = reader.next().transpose()? {
        tell(&row.note);
        rows += 1;
        if rows > MAX_FIT_SHOTS {
            return Err(Failure::in_file(
                &arguments.table,
                format!("too many shots: the limit is {MAX_FIT_SHOTS}"),
            ));
        }
        let (Some(club), Some(launch)) = (row.club, row.measured_launch) else {
            *if row.club.is_none() { &mut unnamed } else { &mut unmeasured } += 1;
            continue;
        };
        let name = row.cells.iter().find(|cell| club_named(cell) == Some(club));
        let number: String =
            name.iter().flat_map(|name| name.chars()).filter(char::is_ascii_digit).collect();
        groups.entry((club, number)).or_default().push(launch);
    }
    tell(reader.finish()?);
    let causes = [
        (unnamed, "name no known club; name it as in \"7 Iron\" or \"PW\", or pass --club NAME"),
        (unmeasured, "lack a measured ball speed, launch angle or spin"),
    ];
    let causes = causes.iter().filter(|(count, _)| *count > 0);
    tell(
        causes.map(|(count, cause)| {
            format!("{count} of {rows} rows are left out, since they {cause}")
        }),
    );
    let mut groups = Vec::from_iter(groups);
    groups.sort_by(|((_, a), _), ((_, b), _)| a.cmp(b));
    Ok(groups)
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
