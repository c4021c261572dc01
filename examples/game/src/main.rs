//! A golf game built on golfphys. `docs/game.md` is its manual.

mod address;
mod caddie;
mod camera;
mod card;
mod demo;
mod draw;
mod game;
mod hole;
mod input;
mod layout;
mod options;
mod overlap;
mod rules;
mod survey;
#[cfg(test)]
mod tests;
mod watch;

use std::io::Write;
use std::path::Path;
use std::process::exit;
use std::time::SystemTime;

use macroquad::prelude::*;

use demo::Demo;
use draw::Painter;
use draw::pen::Pen;
use game::Game;
use input::{Controls, Input};
use options::Options;

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// A longer frame is a stall, and is not caught up with, in s.
const LONGEST_FRAME: f32 = 0.25;
/// The time between looks at a user's files, in s.
const WATCH_PERIOD: f64 = 0.2;

fn main() {
    finish(start());
}

fn finish(outcome: Outcome) -> ! {
    if let Err(error) = &outcome {
        eprintln!("golfphys-game: {}", card::printable(&error.to_string()));
    }
    exit(outcome.is_err().into())
}

fn start() -> Outcome {
    let Options { holes, seed, demo, screenshot, overlap, help } =
        Options::parse(lexopt::Parser::from_env())
            .map_err(|error| format!("{error}; see --help"))?;
    if help {
        return Ok(write!(std::io::stdout(), "{}", options::USAGE)?);
    }
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let seed = seed.unwrap_or(if demo { 0 } else { clock });
    let game = (!overlap).then(|| Game::new(holes, seed)).transpose()?;
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|it| it.is_empty()) {
        return Err("there is no X display: set DISPLAY, or use xvfb-run".into());
    }
    macroquad::Window::from_config(window(), async move {
        finish(match game {
            None => show_overlap(screenshot.as_deref()).await,
            Some(game) if demo => show_demo(game, screenshot.as_deref()).await,
            Some(game) => play(game).await,
        })
    });
    if demo { Err("the window was closed before the demo was over".into()) } else { Ok(()) }
}

fn window() -> macroquad::conf::Conf {
    let miniquad_conf = Conf {
        window_title: "golfphys".to_owned(),
        window_width: layout::LEAST.x as i32,
        window_height: layout::LEAST.y as i32,
        high_dpi: true,
        sample_count: 4,
        ..Default::default()
    };
    macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: draw::BATCH,
        draw_call_index_capacity: draw::BATCH,
        ..Default::default()
    }
}

fn read_input() -> Input {
    Input::read(vec2(screen_width(), screen_height()))
}

async fn play(mut game: Game) -> Outcome {
    let (mut painter, mut controls, mut next_look) = (Painter::new()?, Controls::default(), 0.0);
    while !is_key_pressed(KeyCode::Escape) {
        if get_time() >= next_look {
            game.look_at_files();
            next_look = get_time() + WATCH_PERIOD;
        }
        let (input, seconds) = (read_input(), get_frame_time().clamp(0.0, LONGEST_FRAME).into());
        game.update(&controls.commands(&input, seconds), seconds);
        painter.draw(&game, input.pointer)?;
        next_frame().await;
    }
    Ok(())
}

async fn show_demo(mut game: Game, screenshot: Option<&Path>) -> Outcome {
    let (mut painter, mut demo, mut due) = (Painter::new()?, Demo::default(), 0.0);
    if let Some(path) = screenshot {
        while !demo.is_half_way(&game) {
            demo.play_frame(&mut game);
        }
        // The first frame settles the window's size and the font's atlas.
        painter.draw(&game, Vec2::ZERO)?;
        next_frame().await;
        painter.draw(&game, Vec2::ZERO)?;
        save_screen(path)?;
        due = f64::INFINITY;
    }
    loop {
        while due >= demo::FRAME && !demo.is_over(&game) {
            demo.play_frame(&mut game);
            due -= demo::FRAME;
        }
        if demo.is_over(&game) || is_key_pressed(KeyCode::Escape) {
            break;
        }
        // Slow drawing is caught up with. The solver's time is not, or its stroke would be missed.
        let start = get_time();
        painter.draw(&game, Vec2::ZERO)?;
        next_frame().await;
        due += get_time() - start;
    }
    write!(std::io::stdout(), "{}", game.card)?;
    if game.card.is_full() { Ok(()) } else { Err("not every hole was holed".into()) }
}

async fn show_overlap(screenshot: Option<&Path>) -> Outcome {
    let (mut pen, mut settled) = (Pen::new()?, false);
    while !is_key_pressed(KeyCode::Escape) {
        pen.fit_window();
        overlap::draw(&pen, read_input().pointer);
        if let Some(path) = screenshot.filter(|_| settled) {
            return save_screen(path);
        }
        next_frame().await;
        settled = true;
    }
    Ok(())
}

fn save_screen(path: &Path) -> Outcome {
    let Image { bytes, width, height } = get_screen_data();
    let rows = bytes.chunks(4 * usize::from(width)).rev();
    let rgb: Vec<u8> =
        rows.flat_map(|row| row.chunks(4)).flat_map(|it| &it[..3]).copied().collect();
    image::save_buffer(path, &rgb, width.into(), height.into(), image::ColorType::Rgb8)
        .map_err(|error| format!("{}: {error}", path.display()).into())
}
