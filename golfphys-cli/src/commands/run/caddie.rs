//! Chooses strokes by trying them with `World::predict`.

use golfphys::{
    BallId, Club, EventKind, MotionState, Prediction, PredictionSettings, Result, Surface, Swing,
    Vec3, World,
};

/// After this many, the ball is picked up.
pub const MOST_STROKES: usize = 12;
/// The swings that a player has with each club. They are coarse, so full shots seldom drop.
const POWERS: [f64; 7] = [1.0, 0.9, 0.8, 0.65, 0.5, 0.35, 0.2];
const AIMS_DEG: [f64; 9] = [0.0, -1.0, 1.0, -2.5, 2.5, -5.0, 5.0, -8.0, 8.0];
/// How many of the best straight swings are tried with every aim.
const SHORT_LIST: usize = 4;
/// From this near, in m, a putt is tried.
const PUTTING_RANGE: f64 = 30.0;
/// A putt is meant to stop this far past the cup, in m.
const PAST_THE_CUP: f64 = 0.35;
const PUTT_CORRECTIONS: usize = 16;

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

struct Trial {
    swing: Swing,
    prediction: Prediction,
    /// The distance that is left, in m, and more for a poor lie.
    cost: f64,
}

struct Caddie<'a> {
    world: &'a World,
    ball: BallId,
    from: Vec3,
    cup: Vec3,
}

/// The best stroke that it finds towards the first cup, or `None` if the ball is holed.
pub fn advise(world: &World, ball: BallId) -> Result<Option<Advice>> {
    let now = world.ball(ball)?;
    let Some((_, cup)) = world.cups().next().filter(|_| now.state != MotionState::Holed) else {
        return Ok(None);
    };
    let caddie = Caddie { world, ball, from: now.position, cup: cup.position };
    let (aim_deg, to_go) = caddie.bearing(caddie.cup);
    let mut trials = if to_go < PUTTING_RANGE { caddie.putts()? } else { Vec::new() };
    if now.lie != Some(Surface::GREEN) || trials.is_empty() {
        trials.extend(caddie.full_shots(aim_deg)?);
    }
    Ok(trials.into_iter().min_by(|a, b| a.cost.total_cmp(&b.cost)).map(|best| Advice {
        swing: best.swing,
        from: now.position,
        lie: now.lie,
        to_go,
        apex: best.prediction.summary.apex,
    }))
}

impl Caddie<'_> {
    /// The direction in degrees and the level distance from the ball to `target`.
    fn bearing(&self, target: Vec3) -> (f64, f64) {
        let way = target - self.from;
        (libm::atan2(way.x, -way.z).to_degrees(), way.xz().norm())
    }

    fn attempt(&self, swing: Swing) -> Result<Trial> {
        let mut settings = PredictionSettings::default();
        settings.record_path = false;
        let prediction = self.world.predict(self.ball, swing, &settings)?;
        let left = (prediction.end.position - self.cup).xz().norm();
        let lost = prediction.events.iter().any(|event| event.kind == EventKind::OutOfBounds);
        let cost = match prediction.end.lie {
            _ if lost || !prediction.finished => f64::INFINITY,
            _ if prediction.end.state == MotionState::Holed => 0.0,
            Some(Surface::GREEN) => left,
            Some(Surface::FAIRWAY) => left + 5.0,
            _ => left + 25.0,
        };
        Ok(Trial { swing, prediction, cost })
    }

    fn full_shots(&self, aim_deg: f64) -> Result<Vec<Trial>> {
        let on_tee = self.world.ball(self.ball)?.lie == Some(Surface::TEE);
        let usable = |club: &&Club| **club != Club::Putter && (on_tee || **club != Club::Driver);
        let clubs = Club::ALL.iter().filter(usable);
        let swings = clubs.flat_map(|club| POWERS.map(|power| club.swing(power).toward(aim_deg)));
        let mut straight = swings.map(|swing| self.attempt(swing)).collect::<Result<Vec<_>>>()?;
        straight.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let best = straight.iter().take(SHORT_LIST);
        let aimed = best.flat_map(|trial| AIMS_DEG.map(|off| trial.swing.toward(aim_deg + off)));
        aimed.map(|swing| self.attempt(swing)).collect()
    }

    /// Corrects a putt's line and pace by its miss, again and again.
    fn putts(&self) -> Result<Vec<Trial>> {
        let (aim_deg, to_go) = self.bearing(self.cup);
        let (mut swing, mut trials) = (Club::Putter.swing(0.5).toward(aim_deg), Vec::new());
        for _ in 0..PUTT_CORRECTIONS {
            let trial = self.attempt(swing)?;
            let (went_deg, went) = self.bearing(trial.prediction.end.position);
            // A putt's length grows about as the square of its speed.
            let pace = ((to_go + PAST_THE_CUP) / went).sqrt().clamp(0.3, 1.5);
            let turn = (aim_deg - went_deg + 180.0).rem_euclid(360.0) - 180.0;
            let power = (swing.power * pace).min(golfphys::limits::MAX_POWER);
            swing = Club::Putter.swing(power).toward(swing.direction_deg + turn.clamp(-10.0, 10.0));
            let holed = trial.cost == 0.0;
            trials.push(trial);
            if holed {
                break;
            }
        }
        Ok(trials)
    }
}
