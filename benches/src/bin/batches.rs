//! The Rust side of `bindings/python/benches/batches.py`, which starts it.
//!
//! Its arguments are a call of `Batch`, the threads, a file of launch figures and a scene. For each
//! line on standard input it plays the batch, and prints the processor time in s and the longest carry.

use std::error::Error;
use std::{env, fs, io};

use cpu_time::ProcessTime;
use golfphys::scene::Scene;
use golfphys::{Air, BallProperties, Batch, Launch, PredictionSettings, Surface};

/// Times `play` alone, and reads its results afterwards.
fn timed<T>(
    play: impl FnOnce() -> Vec<golfphys::Result<T>>,
    carry: fn(&T) -> f64,
) -> golfphys::Result<(f64, f64)> {
    let started = ProcessTime::now();
    let results = play();
    let seconds = started.elapsed().as_secs_f64();
    let longest =
        results.into_iter().try_fold(0.0, |most, it| it.map(|it| carry(&it).max(most)))?;
    Ok((seconds, longest))
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, call, threads, shots, scene] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: batches fly|play_level|predict THREADS SHOTS SCENE".into());
    };
    let numbers =
        Vec::from_iter(fs::read(shots)?.as_chunks().0.iter().map(|&it| f64::from_le_bytes(it)));
    let launch = |&[speed, launch_deg, spin_rpm, direction_deg, axis_deg]: &[f64; 5]| {
        Launch::new(speed, launch_deg, spin_rpm).toward(direction_deg).with_spin_axis(axis_deg)
    };
    let shots = Vec::from_iter(numbers.as_chunks().0.iter().map(launch));
    let (batch, Scene { world, balls, .. }) = (Batch::new(threads.parse()?)?, Scene::open(scene)?);
    let (air, ball) = (Air::default(), BallProperties::default());
    let ground = golfphys::SurfaceProperties::preset(Surface::FAIRWAY, Default::default());
    let (ground, in_air) =
        (ground.unwrap_or_default(), Vec::from_iter(shots.iter().map(|&it| (it, &air))));
    let mut settings = PredictionSettings::default();
    settings.record_path = false;
    for line in io::stdin().lines() {
        line?;
        let (seconds, longest) = match call.as_str() {
            "fly" => timed(|| batch.fly(&shots, &air, &ball), |it| it.carry),
            "play_level" => {
                timed(|| batch.play_level(&in_air, &ball, &ground), |it| it.flight.carry)
            }
            "predict" => {
                timed(|| batch.predict(&world, balls[0], &shots, &settings), |it| it.summary.carry)
            }
            _ => return Err(format!("unknown call {call:?}").into()),
        }?;
        println!("{seconds} {longest}");
    }
    Ok(())
}
