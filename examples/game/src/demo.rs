//! A player that needs no hands. It looks at the game, asks for hints, and presses keys.

use macroquad::input::KeyCode;

use crate::game::Game;
use crate::input::{Controls, Input};
use crate::rules::Phase;

/// The demo's frames are all this long, in s, so that it plays the same round on any machine.
pub const FRAME: f64 = 1.0 / 60.0;
/// It picks the ball up after this many strokes.
const MOST_STROKES: u32 = 12;
/// Seconds after the ball has stopped: when it asks for a hint, when it is ready to strike, and
/// when it gives up waiting for the hint's moment.
const ASK: f64 = 0.6;
const READY: f64 = 1.5;
const PATIENCE: f64 = 6.0;
/// How long it looks at a holed ball, and at the card, in s.
const ADMIRE: f64 = 1.5;
/// It hurries a stroke on after this many seconds.
const HURRY: f64 = 2.5;
/// A picture is taken this far into a stroke, as a share of its time.
const PICTURE: f64 = 0.3;

#[derive(Default)]
pub struct Demo {
    controls: Controls,
    /// The hole, the phase and whether the round is over, as last seen.
    seen: Option<(usize, Phase, bool)>,
    /// Seconds since those changed.
    waited: f64,
    asked: bool,
    /// The world's time at which the latest stroke should end.
    stroke_ends: f64,
}

impl Demo {
    pub fn play_frame(&mut self, game: &mut Game) {
        let input = self.choose_key(game).map(Input::key).unwrap_or_default();
        game.update(&self.controls.commands(&input, FRAME), FRAME);
        if game.is_thinking() {
            game.wait_for_hint();
        }
        let seen = Some((game.number, game.play.phase, game.finished));
        self.waited += FRAME;
        if std::mem::replace(&mut self.seen, seen) != seen {
            (self.waited, self.asked) = (0.0, false);
        }
    }

    fn choose_key(&mut self, game: &Game) -> Option<KeyCode> {
        let hurry = game.play.phase == Phase::Moving && self.waited > HURRY;
        match game.play.phase {
            _ if game.finished => None,
            _ if game.fast != hurry => Some(KeyCode::F),
            Phase::Moving => None,
            Phase::Holed => (self.waited > ADMIRE).then_some(KeyCode::Space),
            Phase::Aiming => self.aim(game),
        }
    }

    fn aim(&mut self, game: &Game) -> Option<KeyCode> {
        let hopeless = game.play.score.strokes() >= MOST_STROKES || game.play.cup().is_none();
        if hopeless || self.waited > PATIENCE + READY {
            return (self.waited > READY).then_some(KeyCode::N);
        }
        if self.waited > ASK && !std::mem::replace(&mut self.asked, true) {
            return Some(KeyCode::H);
        }
        let preview = game.preview.as_ref()?;
        self.stroke_ends = preview.prediction.path.last().map_or(0.0, |point| point.time);
        (self.waited > if game.is_hint_due() { READY } else { PATIENCE }).then_some(KeyCode::Space)
    }

    pub fn is_over(&self, game: &Game) -> bool {
        game.finished && self.waited > ADMIRE
    }

    /// Whether the ball is well on its way on the middle hole, or that moment has been missed.
    pub fn is_half_way(&self, game: &Game) -> bool {
        let (middle, start) = (game.card.0.len() / 2, game.play.struck.0);
        let under_way = game.play.score.swings > 0
            && game.play.world.time() - start >= PICTURE * (self.stroke_ends - start);
        game.finished || game.number > middle || (game.number == middle && under_way)
    }
}
