//! The game without a window.

mod controls;
mod files;
mod round;
mod rules;

use std::path::PathBuf;

use tempfile::TempDir;

use crate::demo::FRAME;
use crate::game::{Command, Game};
use crate::hole::Source;
use crate::rules::Phase;

/// A green with a cup 3 m ahead, a pond 1 m to the right, and out of bounds from 1 m to the left.
const GREEN: &str = r#"
ground = { surface = "green" }
cups = [{ position = [0, 0, -3] }]
balls = [{ position = [0, 0.021335, 0], velocity = [0, 0, 5] }]

[[meshes]]
vertices = [[1, 0.001, -50], [1, 0.001, 50], [60, 0.001, 0], [-1, 0.001, -50], [-1, 0.001, 50], [-60, 0.001, 0]]
triangles = [[0, 1, 2], [3, 4, 5]]
surfaces = ["water", "out-of-bounds"]
"#;

/// A game on a file, with the folder that keeps the file alive.
fn open(name: &str, text: &str) -> (Game, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    let mut game = Game::new(vec![Source::File(path.clone())], 7).unwrap();
    game.update(&[], 0.25);
    (game, path, folder)
}

fn on_green() -> Game {
    open("green.toml", GREEN).0
}

fn run_out(game: &mut Game) {
    while game.play.phase == Phase::Moving {
        game.update(&[], FRAME);
    }
}

fn putt(game: &mut Game, direction_deg: f64, power: f64) {
    let turn = Command::Aim(direction_deg - game.address.direction_deg);
    game.update(&[turn, Command::SetPower(power), Command::Strike], 0.0);
    run_out(game);
}

fn hole_out(game: &mut Game) {
    game.update(&[Command::Hint], 0.0);
    game.wait_for_hint();
    game.update(&[Command::Strike], 0.0);
    run_out(game);
}
