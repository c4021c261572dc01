//! An aim, for a program and for a person.

use std::io::{self, Write};

use golfphys::{Aim, Dispersion, Finish, Launch, Stroke, Swing};
use serde::Serialize;

use super::Answer;
use crate::output::{harmless, point};

#[derive(Serialize)]
pub struct Report<'a> {
    found: bool,
    #[serde(flatten)]
    stroke: Option<StrokeReport<'a>>,
    /// Kept apart, so that no script takes a miss for an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<StrokeReport<'a>>,
    trials: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    dispersion: Option<DispersionReport<'a>>,
}

#[derive(Serialize)]
struct StrokeReport<'a> {
    velocity: [f64; 3],
    spin: [f64; 3],
    speed: f64,
    direction_deg: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    club: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    power: Option<f64>,
    direction_margin_deg: f64,
    speed_margin: f64,
    tick: u64,
    wait: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_strokes: Option<f64>,
    miss: f64,
    finish: FinishReport<'a>,
}

#[derive(Serialize)]
struct FinishReport<'a> {
    position: [f64; 3],
    surface: Option<&'a str>,
    holed: bool,
    lost: bool,
}

#[derive(Serialize)]
struct DispersionReport<'a> {
    holed: f64,
    lost: f64,
    centre: [f64; 3],
    spread: f64,
    finishes: Vec<FinishReport<'a>>,
}

pub fn json<'a>(answer: &Answer<'a>) -> Report<'a> {
    let Aim { found, trials, .. } = answer.aim;
    let dispersion = answer.dispersion.as_ref().map(|dispersion| DispersionReport {
        holed: dispersion.holed,
        lost: dispersion.lost,
        centre: dispersion.centre.into(),
        spread: dispersion.spread,
        finishes: dispersion.finishes.iter().map(|finish| finish_report(answer, finish)).collect(),
    });
    let report = |wanted: bool| wanted.then(|| stroke_report(answer));
    Report { found, stroke: report(found), nearest: report(!found), trials, dispersion }
}

fn stroke_report<'a>(answer: &Answer<'a>) -> StrokeReport<'a> {
    let (aim, launch) = (&answer.aim, Launch::measure(answer.aim.velocity, answer.aim.spin));
    let swing = aim.swing;
    StrokeReport {
        velocity: aim.velocity.into(),
        spin: aim.spin.into(),
        speed: launch.speed,
        direction_deg: swing.map_or(launch.direction_deg, |swing| swing.direction_deg),
        club: swing.map(|swing| swing.club.name()),
        power: swing.map(|swing| swing.power),
        direction_margin_deg: aim.direction_margin_deg,
        speed_margin: aim.speed_margin,
        tick: aim.tick,
        wait: aim.wait,
        expected_strokes: aim.expected_strokes,
        miss: aim.miss,
        finish: finish_report(answer, &aim.finish),
    }
}

fn finish_report<'a>(answer: &Answer<'a>, finish: &Finish) -> FinishReport<'a> {
    let course = answer.scene.world.course();
    FinishReport {
        position: finish.position.into(),
        surface: finish.surface.and_then(|surface| course.surface_name(surface)),
        holed: finish.cup.is_some(),
        lost: finish.lost,
    }
}

pub fn tell(answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
    let (Aim { found, trials, .. }, it) = (answer.aim, stroke_report(answer));
    let verdict = if found { "Found" } else { "No stroke was found" };
    let lead = if found { ":" } else { ". The nearest is" };
    let stroke = match answer.aim.swing {
        Some(swing) => format!("{} at {:.1}%", swing.club.name(), 100.0 * swing.power),
        None => format!("a putt of {:.3} m/s", it.speed),
    };
    writeln!(
        out,
        "{verdict} in {trials} trials{lead} {stroke}, aimed at {:.2}°.",
        it.direction_deg
    )?;
    if it.wait > 0.0 {
        writeln!(out, "It is struck after a wait of {:.2} s, at tick {}.", it.wait, it.tick)?;
    }
    writeln!(out, "{}", ending(&it))?;
    if let Some(strokes) = it.expected_strokes {
        writeln!(out, "With a player's errors, the hole should take about {strokes:.1} strokes.")?;
    }
    if found && answer.has_margins {
        let (direction, speed) = (it.direction_margin_deg, 100.0 * it.speed_margin);
        writeln!(out, "It forgives ±{direction:.2}° of direction, or ±{speed:.1}% of speed.")?;
    }
    if let Some(dispersion) = &answer.dispersion {
        tell_dispersion(dispersion, out)?;
    }
    let whom = if it.wait > 0.0 { "the ball at that tick" } else { "the scene's ball" };
    writeln!(out, "\nFor {whom}:\n{}", scene_line(&answer.aim))
}

/// The stroke as a scene gives it.
fn scene_line(aim: &Aim) -> String {
    match aim.stroke {
        Stroke::Swing(Swing { club, power, direction_deg, .. }) => format!(
            "swing = {{ club = {:?}, power = {power:?}, direction_deg = {direction_deg:?} }}",
            club.name()
        ),
        Stroke::Launch(Launch {
            speed,
            launch_deg,
            direction_deg,
            spin_rpm,
            spin_axis_deg,
            from_lie,
            ..
        }) => format!(
            "shot = {{ speed = {speed:?}, launch_deg = {launch_deg:?}, direction_deg = {direction_deg:?}, \
             spin_rpm = {spin_rpm:?}, spin_axis_deg = {spin_axis_deg:?}, from_lie = {from_lie} }}"
        ),
        _ => format!("velocity = {:?}", <[f64; 3]>::from(aim.velocity)),
    }
}

fn ending(StrokeReport { finish, miss, .. }: &StrokeReport) -> String {
    if finish.holed && *miss == 0.0 {
        return "The ball is holed.".to_owned();
    }
    let on = finish.surface.map(|name| format!(" on {}", harmless(name))).unwrap_or_default();
    let end = match (finish.holed, finish.lost) {
        (true, _) => "is holed".to_owned(),
        (_, true) => format!("is lost{on}"),
        _ => format!("ends{on}"),
    };
    format!("The ball {end} at {}, {miss:.2} m away.", point(finish.position))
}

fn tell_dispersion(dispersion: &Dispersion, out: &mut dyn Write) -> io::Result<()> {
    let (holed, lost) = (100.0 * dispersion.holed, 100.0 * dispersion.lost);
    let (count, centre) = (dispersion.finishes.len(), point(dispersion.centre.into()));
    writeln!(out, "Of {count} with a player's errors, {holed:.1}% are holed and {lost:.1}% lost.")?;
    writeln!(out, "They end round {centre}, with a spread of {:.2} m.", dispersion.spread)
}
