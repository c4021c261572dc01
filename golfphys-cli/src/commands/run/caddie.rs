//! The player of the built-in hole: the tour player, advised by a map of the hole.

use golfphys::{
    AimSearch, AimSettings, BallId, Batch, Club, CupId, MapSettings, MotionState, Player,
    PredictionSettings, Result, Stroke, StrokeMap, Surface, Swing, Vec3, World,
};

/// After this many, the ball is picked up.
pub const MOST_STROKES: usize = 12;
/// Enough to try every club, and to judge the best strokes.
const TRIALS: usize = 600;

/// A stroke, and where it is played from.
pub struct Advice {
    /// What the player means to do, and how it comes out.
    pub swing: Swing,
    pub stroke: Stroke,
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

pub struct Caddie {
    batch: Batch,
    player: Player,
    map: StrokeMap,
}

impl Caddie {
    pub fn new(batch: Batch, world: &World, ball: BallId, cup: CupId) -> Result<Self> {
        let (player, mut settings) = (Player::tour(), MapSettings::coarse());
        settings.player = Some(player.clone());
        let map = batch.map_strokes(world, ball, cup, &settings, |_| {})?;
        Ok(Self { batch, player, map })
    }

    /// The stroke with this number, or `None` if the ball is holed.
    pub fn advise(&self, world: &World, ball: BallId, number: usize) -> Result<Option<Advice>> {
        let (now, mut settings) = (world.ball(ball)?, AimSettings::default());
        if now.state == MotionState::Holed {
            return Ok(None);
        }
        (settings.max_trials, settings.max_wait) = (TRIALS, 0.0);
        let mut search = AimSearch::with_map(world, ball, &self.map, &settings)?;
        search.run(&self.batch, usize::MAX)?;
        let swing = search.best()?.swing.expect("a search with clubs gives a swing");
        let (seed, trial) = (settings.scatter.seed, number..number + 1);
        let stroke =
            self.batch.disperse_for(world, ball, &self.player, swing, seed, trial)?.finishes[0]
                .stroke;
        Ok(Some(Advice {
            swing,
            stroke,
            from: now.position,
            lie: now.lie,
            to_go: (world.cup(self.map.cup())?.position - now.position).xz().norm(),
            apex: world.predict(ball, stroke, &PredictionSettings::default())?.summary.apex,
        }))
    }
}
