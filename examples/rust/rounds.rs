//! Lets the opponent play a scene's first ball into its first cup, with a player's errors, and
//! gives its mean score for each budget of trials.
//!
//! `cargo run --release -p golfphys-examples --bin rounds -- SCENE [ROUNDS [BUDGET…]]`

use std::error::Error;

use golfphys::scene::Scene;
use golfphys::{AimSearch, AimSettings, BallId, Batch, CupId, Goal, World};

/// After this many strokes, the ball is picked up.
const MOST_STROKES: u32 = 12;

/// The strokes of one round, with penalties.
fn play(
    mut world: World,
    ball: BallId,
    cup: CupId,
    mut settings: AimSettings,
) -> golfphys::Result<u32> {
    let (batch, player, mut strokes) = (Batch::default(), settings.scatter, 0);
    while strokes < MOST_STROKES {
        // The search must not know the error that the stroke will have.
        settings.scatter.seed = !(player.seed * u64::from(MOST_STROKES) + u64::from(strokes));
        let mut search = AimSearch::new(&world, ball, Goal::FewestStrokes(cup), &[], &settings)?;
        search.run(&batch, usize::MAX)?;
        let (aim, number) = (search.best()?, strokes as usize);
        (world.ticks()..aim.tick).for_each(|_| world.step());
        let played = batch.disperse(&world, ball, aim.stroke, &player, number..number + 1)?;
        let finish = played.finishes[0];
        strokes += 1 + u32::from(finish.lost);
        if finish.cup == Some(cup) {
            break;
        }
        world.strike(ball, finish.stroke)?;
        world.advance(settings.max_seconds)?;
    }
    Ok(strokes)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let scene = Scene::open(arguments.next().ok_or("usage: rounds SCENE [ROUNDS [BUDGET…]]")?)?;
    let numbers = arguments.map(|it| it.parse()).collect::<Result<Vec<usize>, _>>()?;
    let rounds = numbers.first().copied().unwrap_or(100).max(2);
    let budgets = if numbers.len() > 1 { &numbers[1..] } else { &[30, 100, 300, 1_000, 4_000] };
    let &ball = scene.balls.first().ok_or("the scene has no ball")?;
    let (cup, _) = scene.world.cups().next().ok_or("the scene has no cup")?;
    for &budget in budgets {
        let score = |round: usize| {
            let mut settings = AimSettings::default();
            (settings.max_trials, settings.scatter.seed) = (budget, round as u64);
            play(scene.world.clone(), ball, cup, settings).map(f64::from)
        };
        let scores = (0..rounds).map(score).collect::<Result<Vec<_>, _>>()?;
        let count = rounds as f64;
        let mean = scores.iter().sum::<f64>() / count;
        let variance =
            scores.iter().map(|it| (it - mean) * (it - mean)).sum::<f64>() / (count - 1.0);
        println!("{budget} trials: {mean:.2} ± {:.2} strokes", (variance / count).sqrt());
    }
    Ok(())
}
