//! The controls along the bottom of the window, each with its key.

use macroquad::prelude::*;

use super::pen::{ACCENT, DIM, PANEL, Pen, Style};
use crate::game::{Command, Game};
use crate::input::KEYS;
use crate::layout::{self, BAR, Widget};
use crate::rules::Phase;

const BUTTON: Color = Color::from_hex(0x2c3c48);
const LIT: Color = Color::from_hex(0x2c7a4c);
const LEVEL: Color = Color::from_hex(0xc8701e);

pub fn draw(pen: &Pen, game: &Game, pointer: Vec2) {
    pen.panel(
        Rect::new(-8.0, pen.screen.y - BAR, pen.screen.x + 16.0, BAR + 8.0),
        PANEL.with_alpha(0.88),
    );
    let (address, widgets) = (game.address, layout::widgets(pen.screen));
    let ink = if game.play.phase == Phase::Aiming { WHITE } else { DIM };
    let heading = |place: Rect, name: &str, keys: &str, value: &str| {
        named(pen, vec2(place.center().x, place.y - 14.0), name, keys, Style::Small, DIM);
        pen.centred(value, place.center(), Style::Strong, ink);
    };
    for (index, &(widget, place)) in widgets.iter().enumerate() {
        match widget {
            Widget::Power => {
                slider(pen, place, [0.0, address.power as f32]);
                heading(place, "Power", "↓ ↑", &format!("{:.1}%", address.power * 100.0));
            }
            Widget::Spin => {
                slider(pen, place, [0.5, 0.5 + address.spin as f32 / 2.0]);
                let value = match (address.spin * 100.0).round() as i32 {
                    0 => "none".to_owned(),
                    left @ ..0 => format!("{}% left", -left),
                    right => format!("{right}% right"),
                };
                heading(place, "Side spin", "Q E", &value);
            }
            Widget::Button(command) => {
                button(pen, game, command, place, place.contains(pointer));
                let pair = || place.combine_with(widgets[index - 1].1);
                match command {
                    Command::Club(1) => heading(pair(), "Club", "Z X", address.club.name()),
                    Command::Aim(0.0..) => {
                        heading(pair(), "Aim", "← →", &format!("{:.1}°", address.direction_deg));
                    }
                    _ => {}
                }
            }
        }
    }
}

/// It is filled between two shares of its width.
fn slider(pen: &Pen, place: Rect, [from, to]: [f32; 2]) {
    pen.panel(place, BUTTON);
    let (x, w) = (place.x + place.w * from.min(to), place.w * (to - from).abs());
    pen.panel(Rect { x, w, ..place }, LEVEL);
}

fn button(pen: &Pen, game: &Game, command: Command, place: Rect, hovered: bool) {
    let (name, lit) = caption(game, command);
    pen.panel(place, if lit { LIT } else { BUTTON });
    if hovered {
        pen.panel(place, WHITE.with_alpha(0.14));
    }
    let key = KEYS.iter().find(|key| key.2 == command && !matches!(command, Command::Club(_)));
    let style = if matches!(command, Command::Strike | Command::Hint) {
        Style::Strong
    } else {
        Style::Small
    };
    named(pen, place.center(), &name, key.map_or("", |key| key.1), style, WHITE);
}

/// A button's name, and whether it is lit.
fn caption(game: &Game, command: Command) -> (String, bool) {
    let (settings, phase) = (game.play.world.settings(), game.play.phase);
    let (name, lit) = match command {
        Command::Integrator => return (format!("{} flight", settings.integrator.name()), false),
        Command::Model => return (format!("{} model", settings.model.name()), false),
        Command::Strike if game.finished => ("New round", true),
        Command::Strike if phase == Phase::Holed => ("Go on", true),
        Command::Strike => ("Strike", phase == Phase::Aiming),
        Command::Hint => ("Hint", game.is_thinking()),
        Command::Undo => ("Undo", false),
        Command::Restart => ("Restart", false),
        Command::NextHole => ("Next hole", false),
        Command::Pause => ("Pause", game.paused),
        Command::Step => ("Step", false),
        Command::Fast => ("Fast", game.fast),
        Command::View => ("Overview", game.camera.overview),
        Command::Card => ("Card", game.show_card),
        Command::Overlay => ("Overlay", game.overlay),
        Command::Club(..0) | Command::Aim(..0.0) => ("◀", false),
        _ => ("▶", false),
    };
    (name.to_owned(), lit)
}

/// A name and then its keys, centred together.
fn named(pen: &Pen, centre: Vec2, name: &str, keys: &str, style: Style, colour: Color) {
    let first = pen.width(name, style) + if keys.is_empty() { 0.0 } else { 8.0 };
    let left = centre - Vec2::X * (first + pen.width(keys, Style::Small)) / 2.0;
    pen.text(name, left, style, colour);
    pen.text(keys, left + Vec2::X * first, Style::Small, ACCENT);
}
