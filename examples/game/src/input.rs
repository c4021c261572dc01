//! Turns keys and the mouse into commands.

use macroquad::input::{self, KeyCode, MouseButton};
use macroquad::math::{Rect, Vec2};

use crate::game::Command;
use crate::layout::{self, Widget};

/// Keys that act once, with their names on screen.
pub const KEYS: [(KeyCode, &str, Command); 16] = [
    (KeyCode::Space, "Space", Command::Strike),
    (KeyCode::Enter, "Enter", Command::Strike),
    (KeyCode::Z, "Z", Command::Club(-1)),
    (KeyCode::X, "X", Command::Club(1)),
    (KeyCode::H, "H", Command::Hint),
    (KeyCode::U, "U", Command::Undo),
    (KeyCode::R, "R", Command::Restart),
    (KeyCode::N, "N", Command::NextHole),
    (KeyCode::P, "P", Command::Pause),
    (KeyCode::T, "T", Command::Step),
    (KeyCode::F, "F", Command::Fast),
    (KeyCode::V, "V", Command::View),
    (KeyCode::Tab, "Tab", Command::Card),
    (KeyCode::O, "O", Command::Overlay),
    (KeyCode::M, "M", Command::Model),
    (KeyCode::I, "I", Command::Integrator),
];

/// Two keys that turn a value down and up, and the command for a number of steps.
type Dial = (KeyCode, KeyCode, fn(f64) -> Command);

const DIALS: [Dial; 7] = [
    (KeyCode::Left, KeyCode::Right, |steps| Command::Aim(0.5 * steps)),
    (KeyCode::Down, KeyCode::Up, |steps| Command::Power(0.01 * steps)),
    (KeyCode::Q, KeyCode::E, |steps| Command::Spin(0.05 * steps)),
    (KeyCode::D, KeyCode::A, |steps| Command::Orbit(2.5 * steps, 0.0)),
    (KeyCode::S, KeyCode::W, |steps| Command::Orbit(0.0, 1.5 * steps)),
    (KeyCode::Equal, KeyCode::Minus, |steps| Command::Zoom(0.06 * steps)),
    (KeyCode::PageUp, KeyCode::PageDown, |steps| Command::Zoom(0.06 * steps)),
];
/// A key that is held for longer than this, in s, makes so many steps a second.
const REPEAT: (f64, f64) = (0.2, 40.0);
/// Shift makes each change this much smaller.
const FINE: f64 = 0.1;
/// For each unit that the mouse is dragged.
const AIM_DEG: f64 = 0.1;
const POWER: f64 = 0.002;
const ORBIT_DEG: f64 = 0.3;
/// For each notch of the wheel.
const ZOOM: f64 = 0.15;

/// One frame of keys and mouse, from a player or from the demo.
#[derive(Clone, Default)]
pub struct Input {
    pub pressed: Vec<KeyCode>,
    pub held: Vec<KeyCode>,
    /// In the layout's units, as is the pointer.
    pub screen: Vec2,
    pub pointer: Vec2,
    pub clicked: bool,
    pub left: bool,
    pub right: bool,
    pub wheel: f32,
}

impl Input {
    pub fn read(window: Vec2) -> Self {
        let scale = layout::scale(window);
        Self {
            pressed: input::get_keys_pressed().into_iter().collect(),
            held: input::get_keys_down().into_iter().collect(),
            screen: window / scale,
            pointer: Vec2::from(input::mouse_position()) / scale,
            clicked: input::is_mouse_button_pressed(MouseButton::Left),
            left: input::is_mouse_button_down(MouseButton::Left),
            right: input::is_mouse_button_down(MouseButton::Right),
            // Systems count a notch as anything from 1 to 120.
            wheel: input::mouse_wheel().1.clamp(-1.0, 1.0),
        }
    }

    pub fn key(key: KeyCode) -> Self {
        Self { pressed: vec![key], ..Self::default() }
    }
}

/// What the left button went down on.
#[derive(Clone, Copy)]
enum Grip {
    Course,
    Widget(Widget, Rect),
}

#[derive(Default)]
pub struct Controls {
    last: Input,
    grip: Option<Grip>,
    /// How long each dial has been held, in s.
    held_for: [f64; DIALS.len()],
}

impl Controls {
    pub fn commands(&mut self, input: &Input, seconds: f64) -> Vec<Command> {
        let down = |key| input.held.contains(&key) || input.pressed.contains(&key);
        let size = if down(KeyCode::LeftShift) || down(KeyCode::RightShift) { FINE } else { 1.0 };
        let mut commands = Vec::new();
        for ((less, more, command), held_for) in DIALS.iter().zip(&mut self.held_for) {
            let way =
                |keys: &[KeyCode]| f64::from(keys.contains(more)) - f64::from(keys.contains(less));
            let (tapped, held) = (way(&input.pressed), way(&input.held));
            *held_for = if held == 0.0 || tapped != 0.0 { 0.0 } else { *held_for + seconds };
            let steps = tapped + held * REPEAT.1 * (*held_for - REPEAT.0).clamp(0.0, seconds);
            commands.extend((steps != 0.0).then(|| command(steps * size)));
        }
        self.mouse(input, size, &mut commands);
        commands.extend(KEYS.iter().filter(|key| input.pressed.contains(&key.0)).map(|key| key.2));
        self.last = input.clone();
        commands
    }

    fn mouse(&mut self, input: &Input, size: f64, commands: &mut Vec<Command>) {
        let moved = (input.pointer - self.last.pointer).as_dvec2() * size;
        if input.clicked {
            let mut widgets = layout::widgets(input.screen).into_iter();
            self.grip = match widgets.find(|(_, place)| place.contains(input.pointer)) {
                Some((widget, place)) => Some(Grip::Widget(widget, place)),
                None => (input.pointer.y < input.screen.y - layout::BAR).then_some(Grip::Course),
            };
        }
        let share = |place: Rect| f64::from((input.pointer.x - place.x) / place.w);
        match self.grip {
            Some(Grip::Widget(Widget::Button(command), _)) if input.clicked => {
                commands.push(command)
            }
            Some(Grip::Widget(Widget::Power, place)) => {
                commands.push(Command::SetPower(share(place)))
            }
            Some(Grip::Widget(Widget::Spin, place)) => {
                // In tenths, so that the middle is easy to find again.
                commands.push(Command::SetSpin((20.0 * share(place) - 10.0).round() / 10.0));
            }
            Some(Grip::Course) if !input.clicked => {
                commands
                    .extend([Command::Aim(moved.x * AIM_DEG), Command::Power(-moved.y * POWER)]);
            }
            _ => {}
        }
        self.grip.take_if(|_| !input.left);
        if input.right && self.last.right {
            commands.push(Command::Orbit(moved.x * ORBIT_DEG, moved.y * ORBIT_DEG));
        }
        if input.wheel != 0.0 {
            commands.push(Command::Zoom(-f64::from(input.wheel) * ZOOM * size));
        }
    }
}
