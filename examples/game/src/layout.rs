//! Where the controls are on screen, for both the mouse and the drawing.

use macroquad::math::{Rect, Vec2, vec2};

use crate::game::Command;

/// The least room for the controls, in their own units, which are pixels in a window of this size.
pub const LEAST: Vec2 = vec2(1280.0, 720.0);
/// The height of the controls, at the bottom.
pub const BAR: f32 = 112.0;

/// Pixels for each unit.
pub fn scale(window: Vec2) -> f32 {
    (window / LEAST).min_element().max(0.1)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Widget {
    Button(Command),
    Power,
    Spin,
}

/// The bottom row, with each button's width.
const TOOLS: [(Command, f32); 11] = [
    (Command::Undo, 82.0),
    (Command::Restart, 96.0),
    (Command::NextHole, 112.0),
    (Command::Pause, 88.0),
    (Command::Step, 78.0),
    (Command::Fast, 78.0),
    (Command::View, 112.0),
    (Command::Card, 98.0),
    (Command::Overlay, 100.0),
    (Command::Model, 140.0),
    (Command::Integrator, 204.0),
];

/// The controls on a screen of this size, in units.
pub fn widgets(screen: Vec2) -> Vec<(Widget, Rect)> {
    let (left, top) = ((screen.x - LEAST.x) / 2.0 + 16.0, screen.y - BAR);
    let stroke = [
        (Widget::Button(Command::Club(-1)), 0.0, 32.0),
        (Widget::Button(Command::Club(1)), 188.0, 32.0),
        (Widget::Button(Command::Aim(-0.5)), 244.0, 32.0),
        (Widget::Button(Command::Aim(0.5)), 364.0, 32.0),
        (Widget::Power, 420.0, 330.0),
        (Widget::Spin, 774.0, 170.0),
        (Widget::Button(Command::Hint), 968.0, 94.0),
        (Widget::Button(Command::Strike), 1068.0, 180.0),
    ];
    let mut all: Vec<_> =
        stroke.map(|(it, x, width)| (it, Rect::new(left + x, top + 30.0, width, 34.0))).into();
    let mut x = left;
    for (command, width) in TOOLS {
        all.push((Widget::Button(command), Rect::new(x, top + 75.0, width, 28.0)));
        x += width + 6.0;
    }
    all
}
