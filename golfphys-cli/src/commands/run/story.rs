//! A run, for a person.

use std::io::{self, Write};

use golfphys::{Event, EventKind, MotionState, Surface, Vec3};

use super::caddie::Advice;
use super::play::{Record, Run};
use crate::output::{harmless, point};

/// A person sees this many balls, and this many events of each. `--json` gives all.
const BALLS_SHOWN: usize = 20;
const EVENTS_SHOWN: usize = 16;

pub fn tell_balls(run: &Run, out: &mut dyn Write) -> io::Result<()> {
    for (record, number) in run.balls.iter().zip(1..).take(BALLS_SHOWN) {
        let lie = record.end.lie.filter(|_| record.end.state != MotionState::Holed);
        let lie = lie.map(|lie| format!(" on {}", name(run, lie))).unwrap_or_default();
        let (state, place) = (record.end.state.name(), point(record.end.position.into()));
        writeln!(out, "Ball {number}: {state}{lie} at {place}")?;
        tell_events(run, &record.events, out)?;
        tell_samples(record, out)?;
    }
    if run.balls.len() > BALLS_SHOWN {
        let holed = run.balls.iter().filter(|ball| ball.end.state == MotionState::Holed).count();
        writeln!(
            out,
            "… {} balls in all, {holed} of them holed; --json gives each",
            run.balls.len()
        )?;
    }
    let ending = match run.balls.len() {
        0 => "The scene has no balls. Stopped",
        _ if run.scene.world.is_settled() => "All is still",
        _ => "Stopped",
    };
    writeln!(out, "{ending} after {:.3} s. Hash {}", run.time, super::json::hash(&run.balls))
}

fn tell_events(run: &Run, events: &[Event], out: &mut dyn Write) -> io::Result<()> {
    let skipped = EVENTS_SHOWN / 2..events.len().saturating_sub(EVENTS_SHOWN / 2);
    for (index, event) in events.iter().enumerate() {
        if !skipped.contains(&index) {
            let (kind, place) = (event.kind.name(), point(event.position.into()));
            writeln!(out, "{:9.3} s  {kind:13} {place}{}", event.time, detail(run, event))?;
        } else if index == skipped.start {
            writeln!(out, "{:>11}  {} more", "…", skipped.len())?;
        }
    }
    Ok(())
}

fn detail(run: &Run, event: &Event) -> String {
    let speed = event.approach_speed;
    match (event.kind, event.touched, event.other_ball) {
        (_, _, Some(other)) => format!("  with ball {} at {speed:.2} m/s", run.numbers[&other] + 1),
        (EventKind::Impact, Some(on), _) => {
            format!("  {} at {speed:.2} m/s", name(run, on.surface))
        }
        _ if event.zone.is_some() => format!("  tag {}", event.zone_tag),
        (_, Some(on), _) => format!("  {}", name(run, on.surface)),
        _ => String::new(),
    }
}

fn tell_samples(record: &Record, out: &mut dyn Write) -> io::Result<()> {
    record.samples.iter().try_for_each(|sample| {
        let (place, speed) = (point(sample.position), Vec3::from(sample.velocity).norm());
        writeln!(out, "{:9.3} s  {:13} {place}  {speed:.2} m/s", sample.time, "sample")
    })
}

fn name(run: &Run, surface: Surface) -> String {
    harmless(run.scene.world.course().surface_name(surface).unwrap_or_default()).into_owned()
}

pub fn tell_round(run: &Run, out: &mut dyn Write) -> io::Result<()> {
    if let Some((_, first)) = run.strokes.first() {
        writeln!(
            out,
            "The built-in hole: {:.0} m from tee to cup, past a frozen lake.\n",
            first.to_go
        )?;
    }
    for ((time, advice), number) in run.strokes.iter().zip(1..) {
        let lie = advice.lie.map_or_else(|| "ground".to_owned(), |lie| name(run, lie));
        let (club, power) = (advice.swing.club.name(), 100.0 * advice.swing.power);
        writeln!(
            out,
            "{number}. From the {lie}, {} to go: {club} at {power:.0}%.",
            metres(advice.to_go)
        )?;
        let next = run.strokes.get(number).map_or(f64::INFINITY, |(time, _)| *time);
        let events = run.balls[0].events.iter().filter(|e| *time < e.time && e.time <= next);
        writeln!(out, "   {}", outcome(run, advice, &events.collect::<Vec<_>>()))?;
    }
    run.balls.iter().try_for_each(|record| tell_samples(record, out))?;
    writeln!(out, "\nThe ball is {}.", score(run))
}

fn outcome(run: &Run, advice: &Advice, events: &[&Event]) -> String {
    let gone = |event: &Event| metres((event.position - advice.from).xz().norm());
    let on = |event: &Event| event.touched.map(|on| name(run, on.surface)).unwrap_or_default();
    let landing = events.first().filter(|first| first.kind == EventKind::Impact && advice.lofted());
    let start = landing.map_or_else(
        || "It rolls".to_owned(),
        |at| {
            format!("It flies {}, {} high, lands on the {}", gone(at), metres(advice.apex), on(at))
        },
    );
    let ending = events.iter().rfind(|event| event.kind != EventKind::Impact);
    match ending.map(|last| (last.kind, last)) {
        Some((EventKind::Holed, last)) => format!("{start} and drops after {}.", gone(last)),
        Some((EventKind::Rest, last)) => {
            format!("{start} and stops on the {} after {}.", on(last), gone(last))
        }
        Some((EventKind::OutOfBounds, _)) => format!("{start} and ends out of bounds."),
        _ => "It is still moving.".to_owned(),
    }
}

fn metres(length: f64) -> String {
    format!("{length:.*} m", usize::from(length < 20.0))
}

pub fn score(run: &Run) -> String {
    let holed = run.balls[0].end.state == MotionState::Holed;
    let count = run.strokes.len();
    let strokes = if count == 1 { "stroke" } else { "strokes" };
    format!("{} {count} {strokes}", if holed { "holed in" } else { "not holed after" })
}
