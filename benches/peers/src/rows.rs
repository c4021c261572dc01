//! The rows of the comparison. Each gives our figure and the one that it is set against.

use std::hint::black_box;
use std::time::Instant;

use golfphys::{Batch, Launch, PredictionSettings, World};
use golfphys_benches::{
    Edit, EditedWorld, Engine, Ground, Ours, Putts, Start, Stopwatch, Workload, load_terrain,
    timed, varied_shots,
};

use crate::baseline::{self, BASELINE};
use crate::figures::{Figures, best};
use crate::jolt::Jolt;
use crate::rapier::{self, Rapier};
use crate::{HEAP, flights};

pub struct Row {
    pub name: &'static str,
    /// What ours is set against.
    pub peer: &'static str,
    /// The ratio that is aimed for.
    pub target: Option<f64>,
    /// It is given the row's name.
    pub measure: fn(&str) -> Figures,
}

const fn row(
    name: &'static str,
    peer: &'static str,
    target: Option<f64>,
    measure: fn(&str) -> Figures,
) -> Row {
    Row { name, peer, target, measure }
}

/// In the order in which they run. `terrain` reads the process's peak heap, so it is first.
pub const ROWS: &[Row] = &[
    row("terrain", "", None, |_| Figures::bytes(load_terrain(&HEAP).peak_bytes)),
    row("terrain_time", "", None, |_| Figures::alone(load_terrain(&HEAP).seconds)),
    row("drive_2m", "Jolt", Some(18.0), against_jolt),
    row("drive_25cm", "Jolt", Some(22.0), against_jolt),
    row("roll_25cm", "Jolt", Some(30.0), against_jolt),
    row("roll_5cm", "Jolt", Some(25.0), against_jolt),
    row("putt_25cm", "Jolt", Some(35.0), against_jolt),
    row("putt_5cm", "Jolt", Some(40.0), against_jolt),
    row("putt_1cm", "Jolt", Some(140.0), against_jolt),
    row("putt_lumpy", "Jolt", Some(20.0), against_jolt),
    row("putt_scan", "Jolt", Some(40.0), against_jolt),
    row("heap", "Jolt", Some(1.3), against_jolt),
    row("heap_2000", "Jolt", Some(1.0), against_jolt),
    row("whole_shot", "rapier", Some(60.0), against_rapier),
    row("rolling", "rapier", Some(70.0), against_rapier),
    row("many_balls", "rapier", Some(35.0), against_rapier),
    row("build", "rapier", Some(4.0), |_| build()),
    row("memory", "rapier", Some(2.5), |_| memory()),
    row("flight", "opengolfcoach", Some(60.0), |_| flights::flight()),
    row("flight_dimple", "dimple", None, |_| flights::flight_dimple()),
    row("flight_batch", "opengolfcoach", Some(200.0), |_| flights::flight_batch()),
    row("threads", "ours on one core", Some(1.8), |_| threads()),
    row("large_course", "our rolling", Some(0.8), |name| against_ours(name, "rolling")),
    row("resting", "our rolling", Some(0.8), |name| against_ours(name, "rolling")),
    row("far_obstacles", "our rolling", Some(0.8), |name| against_ours(name, "rolling")),
    row("putt_obstacle", "our putt_5cm", Some(0.8), |name| against_ours(name, "putt_5cm")),
    row("ignoring_group", "our ghosts", Some(1.0 / 3.0), |name| against_ours(name, "ghosts")),
    row("switch_obstacle", "ours among 100", Some(1.0 / 3.0), edit),
    row("add_obstacle", "ours among 100", Some(1.0 / 3.0), edit),
    row("add_zone", "ours among 100", Some(1.0 / 3.0), edit),
    row("add_cup", "ours among 100", Some(1.0 / 3.0), edit),
    row("aim_putts", "", None, |_| aim_putts()),
    row("whole_shots", BASELINE, Some(5.0), baseline::mean),
    row("holed_putts", BASELINE, Some(5.0), baseline::mean),
    row("mini_golf", BASELINE, Some(2.0), baseline::mean),
    row("caddie", BASELINE, Some(5.0), baseline::mean),
    row("shots_to_rest", BASELINE, Some(0.9), baseline::mean),
    row("drive_wind", BASELINE, Some(1.0 / 1.5), baseline::mean),
    row("putt_wind", BASELINE, Some(1.0 / 1.5), baseline::mean),
    row("drive_euler", BASELINE, Some(1.0 / 1.5), baseline::mean),
    row("drive_verlet", BASELINE, Some(1.0 / 1.5), baseline::mean),
    row("worst_tick", BASELINE, Some(1.0), |_| baseline::worst_tick("worst")),
    row("worst_first_tick", BASELINE, None, |_| baseline::worst_tick("first_play_worst")),
];

fn workload(name: &str) -> Workload {
    Workload::named(name).expect("the row is named for a workload")
}

/// Interleaves rounds for two seconds, and plays at least three.
fn race(workload: &Workload, mut peer: Stopwatch<impl Engine>) -> Figures {
    let mut ours = Stopwatch::new(Ours::new(workload), workload);
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < 3 || start.elapsed().as_secs() < 2 {
        ours.round();
        peer.round();
        rounds += 1;
    }
    let mut figures = Figures::alone(ours.cost()).against(peer.cost());
    figures.distances = Some([ours.distance, peer.distance]);
    figures
}

fn against_jolt(name: &str) -> Figures {
    let workload = workload(name);
    race(&workload, Stopwatch::new(Jolt::new(&workload), &workload))
}

fn against_rapier(name: &str) -> Figures {
    let workload = workload(name);
    race(&workload, Stopwatch::new(Rapier::new(&workload), &workload))
}

fn against_ours(name: &str, other_name: &str) -> Figures {
    let other = workload(other_name);
    let mut figures = race(&workload(name), Stopwatch::new(Ours::new(&other), &other));
    figures.distances = None;
    figures
}

fn edit(name: &str) -> Figures {
    let edit = Edit::named(name).expect("the row is named for an edit");
    let [mut large, mut small] = [10_000, 100].map(|count| EditedWorld::new(edit, count));
    best(5, || large.time_edit(), || small.time_edit())
}

fn threads() -> Figures {
    let hills = Ground::hills();
    let mut world = World::new(hills.course());
    let ball = world.add_ball(Start::drive(&hills).position).expect("the ball is on the course");
    let shots: Vec<Launch> =
        varied_shots(10_000).iter().map(|shot| shot.toward(shot.direction_deg + 90.0)).collect();
    let mut settings = PredictionSettings::default();
    // A ball can roll for minutes down a slope that only just fails to hold it.
    (settings.record_path, settings.max_seconds) = (false, 600.0);
    let [one, two] = [1, 2].map(|threads| Batch::new(threads).expect("so few threads are allowed"));
    let expected = two.predict(&world, ball, &shots, &settings);
    assert!(expected.iter().all(|result| result.as_ref().is_ok_and(|shot| shot.finished)));
    // By the wall's clock, since two cores save no processor time.
    let play = |batch: &Batch| {
        let start = Instant::now();
        let results = batch.predict(&world, ball, &shots, &settings);
        let seconds = start.elapsed().as_secs_f64();
        assert!(results == expected, "two threads give other results than one");
        seconds
    };
    best(3, || play(&two), || play(&one))
}

fn build() -> Figures {
    let hills = Ground::hills();
    best(10, || timed(|| hills.course()).0, || timed(|| rapier::collider(&hills)).0)
}

fn memory() -> Figures {
    fn held<T>(make: impl FnOnce() -> T) -> usize {
        let before = HEAP.allocated();
        let _kept = black_box(make());
        HEAP.allocated() - before
    }
    let hills = Ground::hills();
    Figures::bytes(held(|| hills.course())).against(held(|| rapier::collider(&hills)) as f64)
}

fn aim_putts() -> Figures {
    Figures::alone(Putts::new(20).and_then(|putts| putts.solve()).expect("the putts are valid"))
}
