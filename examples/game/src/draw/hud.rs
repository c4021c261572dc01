//! What is written over the course: the state of play, the wind, messages and the score card.

use macroquad::prelude::*;

use super::pen::{ACCENT, DIM, PANEL, Pen, Style};
use super::{outcome_colour, reported_wind};
use crate::card::printable;
use crate::game::Game;
use crate::layout::BAR;
use crate::rules::{Outcome, Phase};
use crate::survey::heading_deg;

const HELP: &str = "Drag: aim and power  ·  Right-drag or W A S D: orbit  ·  \
                    Wheel or + −: zoom  ·  Shift: fine  ·  Esc: quit";

pub fn draw(pen: &Pen, game: &Game) {
    status(pen, game);
    wind(pen, game);
    pen.label(HELP, vec2(pen.screen.x / 2.0, pen.screen.y - BAR - 18.0), Style::Small, DIM);
    if game.finished || game.show_card {
        card(pen, game);
    } else {
        news(pen, game);
    }
    if let Some(error) = &game.error {
        broken_file(pen, error);
    }
}

pub fn metres(length: f64) -> String {
    format!("{length:.*} m", usize::from(length < 20.0))
}

fn status(pen: &Pen, game: &Game) {
    let (play, line) = (&game.play, &game.card.0[game.number]);
    let name = &pen.wrap(&printable(&line.name), 190.0, Style::Strong, 1)[0];
    let count = format!("{} of {}", game.number + 1, game.card.0.len());
    let stroke = play.score.strokes() + u32::from(play.phase == Phase::Aiming);
    let penalties = match play.score.penalties {
        0 => String::new(),
        1 => " (1 penalty)".to_owned(),
        more => format!(" ({more} penalties)"),
    };
    let lie = play.ball().lie.and_then(|lie| play.world.course().surface_name(lie));
    let place = match (play.phase, play.to_cup()) {
        (Phase::Holed, _) => "In the cup".to_owned(),
        (_, to_cup) => {
            let to_go = to_cup.map_or("No cup".to_owned(), |it| metres(it) + " to go");
            format!("{to_go}  ·  {}", printable(lie.unwrap_or("in the air")))
        }
    };
    let score = format!("Par {}  ·  Stroke {stroke}{penalties}", line.par);
    let place = &pen.wrap(&place, 400.0, Style::Body, 1)[0];
    let width = pen.width(&score, Style::Body).max(pen.width(place, Style::Body)).max(262.0);
    pen.panel(Rect::new(16.0, 16.0, width + 28.0, 100.0), PANEL);
    pen.text(name, vec2(30.0, 39.0), Style::Strong, ACCENT);
    pen.text(&count, vec2(30.0 + width - pen.width(&count, Style::Small), 39.0), Style::Small, DIM);
    pen.text(&score, vec2(30.0, 67.0), Style::Body, WHITE);
    pen.text(place, vec2(30.0, 94.0), Style::Body, WHITE);
}

/// The arrow points the way that the wind blows, as the camera sees it.
fn wind(pen: &Pen, game: &Game) {
    let (wind, centre) = (reported_wind(&game.play.world), vec2(pen.screen.x - 78.0, 56.0));
    pen.panel(Rect::new(centre.x - 62.0, 16.0, 124.0, 100.0), PANEL);
    pen.disc(centre, 31.0, WHITE.with_alpha(0.12));
    let turn =
        Vec2::from_angle((heading_deg(wind) - game.camera.view.heading_deg).to_radians() as f32);
    let size = 0.6 + 0.4 * (wind.norm() as f32 / 6.0).min(1.0);
    let outline = [(0, -27), (15, -4), (5, -6), (5, 25), (-5, 25), (-5, -6), (-15, -4)];
    let corner = |(x, y): (i8, i8)| centre + turn.rotate(vec2(x.into(), y.into())) * size;
    pen.polygon(&outline.map(corner), Color::from_hex(0x8fd8ff));
    let speed = format!("Wind {:.1} m/s", wind.norm());
    pen.centred(&speed, vec2(centre.x, 101.0), Style::Small, WHITE);
}

fn news(pen: &Pen, game: &Game) {
    let at = |y| vec2(pen.screen.x / 2.0, y);
    if game.play.phase == Phase::Holed {
        let name = game.play.score.name(game.card.0[game.number].par);
        pen.label(&name, at(150.0), Style::Title, outcome_colour(Outcome::Holed));
    }
    let thinking = game.is_thinking().then_some("Looking for a stroke…");
    if let Some(text) = thinking.or(game.message.as_ref().map(|(text, _)| text.as_str())) {
        pen.label(
            &pen.wrap(&printable(text), 600.0, Style::Body, 1)[0],
            at(34.0),
            Style::Body,
            WHITE,
        );
    }
    if game.paused {
        let text = format!("Paused at tick {}", game.play.world.ticks());
        pen.label(&text, at(72.0), Style::Strong, ACCENT);
    }
}

fn card(pen: &Pen, game: &Game) {
    let rows = game.card.rows();
    let height = 36.0 * rows.len() as f32 + 84.0;
    let place =
        Rect::new(pen.screen.x / 2.0 - 310.0, (pen.screen.y - BAR - height) / 2.0, 620.0, height);
    pen.panel(place, PANEL.with_alpha(0.93));
    let title = if game.finished { "The round is over" } else { "Score card" };
    pen.centred(title, vec2(place.center().x, place.y + 38.0), Style::Title, WHITE);
    for (index, [name, figures @ ..]) in rows.iter().enumerate() {
        let y = place.y + 88.0 + 36.0 * index as f32;
        let (style, colour) = match index {
            0 => (Style::Small, DIM),
            _ if index + 1 == rows.len() => (Style::Strong, WHITE),
            _ if index == game.number + 1 && !game.finished => (Style::Body, ACCENT),
            _ => (Style::Body, WHITE),
        };
        if index > 0 {
            let ends = [place.x + 24.0, place.right() - 24.0].map(|x| vec2(x, y - 18.0));
            pen.line(ends[0], ends[1], 1.0, WHITE.with_alpha(0.18));
        }
        pen.text(&pen.wrap(name, 190.0, style, 1)[0], vec2(place.x + 30.0, y), style, colour);
        for (figure, x) in figures.iter().zip([270.0, 360.0, 460.0, 555.0]) {
            pen.centred(figure, vec2(place.x + x, y), style, colour);
        }
    }
}

fn broken_file(pen: &Pen, error: &str) {
    let lines = pen.wrap(&printable(error), 730.0, Style::Small, 8);
    let place =
        Rect::new(pen.screen.x / 2.0 - 320.0, 16.0, 780.0, 52.0 + 20.0 * lines.len() as f32);
    pen.panel(place, Color::new(0.55, 0.09, 0.07, 0.96));
    let heading = "The file cannot be loaded. This is the last good course.";
    pen.text(heading, place.point() + vec2(16.0, 23.0), Style::Strong, WHITE);
    for (line, row) in lines.iter().zip(0u8..) {
        pen.text(
            line,
            place.point() + vec2(16.0, 51.0 + 20.0 * f32::from(row)),
            Style::Small,
            WHITE,
        );
    }
}
