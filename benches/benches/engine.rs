//! The engine's parts, one at a time: `cargo bench`.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::{BatchSize, Criterion};
use golfphys::{
    Air, BallProperties, Batch, Course, Flight, Integrator, Model, PredictionSettings, Result,
    Shot, Stroke, Surface, SurfaceProperties, Vec3, World, WorldSettings,
};
use golfphys_benches::{
    DRIVE, Engine, Ground, Ours, Putts, RADIUS, Start, WORKLOADS, varied_shots,
};

/// The first second of each workload; divide by 120 for a tick.
fn workloads(criterion: &mut Criterion) {
    for (name, make) in WORKLOADS {
        // Built only if the benchmark is run, and then only once.
        let world = LazyCell::new(|| {
            let workload = make();
            let mut ours = Ours::new(&workload);
            ours.reset(&workload);
            ours.begin_frame(&workload, 0);
            ours.world().clone()
        });
        a_second(criterion, name, || World::clone(&world));
    }
}

fn a_second(criterion: &mut Criterion, name: &str, world: impl Fn() -> World) {
    criterion.bench_function(&format!("120 ticks/{name}"), |bencher| {
        bencher.iter_batched_ref(&world, |world| world.advance(1.0), BatchSize::PerIteration);
    });
}

fn integrators(criterion: &mut Criterion) -> Result<()> {
    for &integrator in Integrator::ALL {
        let mut settings = WorldSettings::default();
        settings.integrator = integrator;
        let mut world = World::with_settings(Course::builder().build()?, settings)?;
        let ball = world.add_ball([0.0; 3])?;
        world.strike(ball, DRIVE)?;
        a_second(criterion, integrator.name(), || world.clone());
    }
    Ok(())
}

fn queries(criterion: &mut Criterion, hills: &Ground) -> Result<()> {
    let (mut world, drive) = (World::new(hills.course()), Start::drive(hills));
    let (from, way) = (drive.position + Vec3::y(), Vec3::new(1.0, -0.2, 0.3));
    assert!(world.cast_sphere(from, way, 50.0, RADIUS)?.is_some());
    criterion.bench_function("the sweep", |bencher| {
        bencher.iter(|| world.cast_sphere(black_box(from), way, 50.0, RADIUS));
    });
    let (ball, stroke) = (world.add_ball(drive.position)?, Stroke::new(drive.velocity, drive.spin));
    criterion.bench_function("a prediction", |bencher| {
        bencher.iter(|| world.predict(ball, black_box(stroke), &PredictionSettings::default()));
    });
    Ok(())
}

fn flights(criterion: &mut Criterion) {
    let (air, ball, shots) = (Air::default(), BallProperties::default(), varied_shots(1_000));
    criterion.bench_function("a flight", |bencher| {
        bencher.iter(|| Flight::of(black_box(DRIVE), &air, &ball))
    });
    criterion.bench_function("1,000 flights", |bencher| {
        bencher.iter(|| Batch::default().fly(&shots, &air, &ball))
    });
    let fairway = SurfaceProperties::preset(Surface::FAIRWAY, Model::Realistic).expect("a preset");
    criterion.bench_function("a shot to rest", |bencher| {
        bencher.iter(|| Shot::of(black_box(DRIVE), &air, &ball, &fairway))
    });
}

fn main() -> Result<()> {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let (hills, putts) = (Ground::hills(), Putts::new(4)?);
    integrators(&mut criterion)?;
    workloads(&mut criterion);
    queries(&mut criterion, &hills)?;
    flights(&mut criterion);
    criterion.bench_function("the solver, for 4 putts", |bencher| bencher.iter(|| putts.solve()));
    criterion.bench_function("building a course", |bencher| bencher.iter(|| hills.course()));
    criterion.final_summary();
    Ok(())
}
