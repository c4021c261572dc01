//! A run, for a program.

use golfphys::{Event, EventKind, World};
use serde::{Serialize, Serializer};

use super::play::{Record, Run, Sample};

#[derive(Serialize)]
pub struct Report<'a> {
    hash: String,
    time: f64,
    lost_events: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    strokes: Vec<StrokeReport>,
    balls: Vec<BallReport<'a>>,
    obstacles: Vec<ObstacleReport>,
}

#[derive(Serialize)]
struct ObstacleReport {
    position: [f64; 3],
    velocity: [f64; 3],
    angular_velocity: [f64; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    travel: Option<f64>,
}

#[derive(Serialize)]
struct StrokeReport {
    time: f64,
    club: &'static str,
    power: f64,
    direction_deg: f64,
}

#[derive(Serialize)]
struct BallReport<'a> {
    state: &'static str,
    position: [f64; 3],
    velocity: [f64; 3],
    spin: [f64; 3],
    lie: Option<&'a str>,
    events: Events<'a>,
    samples: &'a [Sample],
}

/// Turned into reports only as they are written, to save memory.
struct Events<'a>(&'a Run, &'a [Event]);

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|event| event_report(self.0, event)))
    }
}

#[derive(Serialize)]
struct EventReport<'a> {
    kind: &'static str,
    time: f64,
    position: [f64; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    surface: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    triangle: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_ball: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cup: Option<usize>,
    normal: [f64; 3],
    approach_speed: f64,
    velocity_before: [f64; 3],
    velocity_after: [f64; 3],
    spin_after: [f64; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    impulse: Option<[f64; 3]>,
}

pub fn report(run: &Run) -> Report<'_> {
    let strokes = run.strokes.iter().map(|(time, advice)| StrokeReport {
        time: *time,
        club: advice.swing.club.name(),
        power: advice.swing.power,
        direction_deg: advice.swing.direction_deg,
    });
    Report {
        hash: hash(&run.balls),
        time: run.time,
        lost_events: run.lost_events,
        strokes: strokes.collect(),
        balls: run.balls.iter().map(|record| ball_report(run, record)).collect(),
        obstacles: obstacle_reports(&run.scene.world),
    }
}

/// The solids come first, so that an index is that of an `[[obstacles]]` table.
fn obstacle_reports(world: &World) -> Vec<ObstacleReport> {
    let all = world.obstacles().filter_map(|id| Some((id, world.obstacle(id).ok()?)));
    let (solids, meshes): (Vec<_>, Vec<_>) = all.partition(|(_, it)| it.shape.solid().is_some());
    let reports = solids.into_iter().chain(meshes).map(|(id, it)| ObstacleReport {
        position: it.pose.position.into(),
        velocity: it.velocity.into(),
        angular_velocity: it.angular_velocity.into(),
        travel: world.prop_state(id).ok().map(|state| state.travel),
    });
    reports.collect()
}

fn ball_report<'a>(run: &'a Run, record: &'a Record) -> BallReport<'a> {
    BallReport {
        state: record.end.state.name(),
        position: record.end.position.into(),
        velocity: record.end.velocity.into(),
        spin: record.end.spin.into(),
        lie: record.end.lie.and_then(|lie| run.scene.world.course().surface_name(lie)),
        events: Events(run, &record.events),
        samples: &record.samples,
    }
}

fn event_report<'a>(run: &'a Run, event: &Event) -> EventReport<'a> {
    let is_impact = matches!(event.kind, EventKind::Impact | EventKind::BallImpact);
    let course = run.scene.world.course();
    EventReport {
        kind: event.kind.name(),
        time: event.time,
        position: event.position.into(),
        surface: event.touched.and_then(|touched| course.surface_name(touched.surface)),
        triangle: event.touched.and_then(|touched| touched.triangle),
        tag: event.zone.map(|_| event.zone_tag).or(event.touched.map(|touched| touched.tag)),
        other_ball: event.other_ball.map(|other| run.numbers[&other]),
        cup: event.cup.and_then(|cup| run.scene.cups.iter().position(|&known| known == cup)),
        normal: event.normal.into(),
        approach_speed: event.approach_speed,
        velocity_before: event.velocity_before.into(),
        velocity_after: event.velocity_after.into(),
        spin_after: event.spin_after.into(),
        impulse: is_impact.then(|| event.impulse.into()),
    }
}

/// The library's state hash, of the balls as they are printed: `--until` may fall inside a tick.
pub fn hash(balls: &[Record]) -> String {
    format!("{:016x}", World::state_hash_of(balls.iter().map(|record| record.end)))
}
