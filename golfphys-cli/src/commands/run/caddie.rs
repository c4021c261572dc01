//! The player of the built-in hole: the engine's opponent, with a player's errors.

use golfphys::{
    AimSearch, AimSettings, BallId, Batch, Club, Goal, MotionState, PredictionSettings, Result,
    Stroke, Surface, Swing, Vec3, World,
};

/// After this many, the ball is picked up.
pub const MOST_STROKES: usize = 12;
/// Enough to try every club, and to judge the best strokes.
const TRIALS: usize = 600;

/// A stroke, and where it is played from.
pub struct Advice {
    pub swing: Swing,
    pub from: Vec3,
    pub lie: Option<Surface>,
    /// The level distance to the cup, in m.
    pub to_go: f64,
    /// The height of the flight, in m.
    pub apex: f64,
}

impl Advice {
    pub fn lofted(&self) -> bool {
        self.swing.club != Club::Putter
    }
}

/// The stroke with this number towards the first cup, or `None` if the ball is holed.
pub fn advise(world: &World, ball: BallId, number: usize) -> Result<Option<Advice>> {
    let now = world.ball(ball)?;
    let Some((id, cup)) = world.cups().next().filter(|_| now.state != MotionState::Holed) else {
        return Ok(None);
    };
    let is_usable = |&club: &Club| match now.lie {
        Some(Surface::TEE) => true,
        Some(Surface::GREEN) => club == Club::Putter,
        _ => club != Club::Driver,
    };
    let clubs: Vec<_> = Club::ALL.iter().copied().filter(is_usable).collect();
    let (batch, mut settings) = (Batch::default(), AimSettings::default());
    (settings.max_trials, settings.max_wait) = (TRIALS, 0.0);
    let mut search = AimSearch::new(world, ball, Goal::FewestStrokes(id), &clubs, &settings)?;
    search.run(&batch, usize::MAX)?;

    let meant = search.best()?.stroke;
    let played = batch.disperse(world, ball, meant, &settings.scatter, number..number + 1)?;
    let Stroke::Swing(swing) = played.finishes[0].stroke else {
        unreachable!("a search with clubs gives a swing")
    };
    Ok(Some(Advice {
        swing,
        from: now.position,
        lie: now.lie,
        to_go: (cup.position - now.position).xz().norm(),
        apex: world.predict(ball, swing, &PredictionSettings::default())?.summary.apex,
    }))
}
