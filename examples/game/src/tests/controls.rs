use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};

use crate::game::{Command, Game};
use crate::hole::Source;
use crate::input::{Controls, Input, KEYS};
use crate::layout::{self, LEAST, Widget};
use crate::options::Options;
use crate::overlap::touching;

fn mouse(pointer: Vec2, clicked: bool) -> Input {
    Input { screen: LEAST, pointer, clicked, left: true, ..Input::default() }
}

#[test]
fn every_key_has_a_button_that_does_the_same() {
    let widgets = layout::widgets(LEAST);
    for (key, name, command) in KEYS {
        let (_, place) = widgets.iter().find(|it| it.0 == Widget::Button(command)).expect(name);
        assert!(place.right() < LEAST.x && place.bottom() < LEAST.y);
        for input in [Input::key(key), mouse(place.center(), true)] {
            assert_eq!(Controls::default().commands(&input, 0.01), [command]);
        }
    }
}

#[test]
fn a_held_key_turns_the_aim_as_far_at_any_frame_rate() {
    let turned = |frames: u32| {
        let mut controls = Controls::default();
        let held = Input { held: vec![KeyCode::Right], ..Input::default() };
        let commands = (0..frames).flat_map(|_| controls.commands(&held, 1.0 / f64::from(frames)));
        commands.map(|it| if let Command::Aim(change) = it { change } else { 0.0 }).sum::<f64>()
    };
    assert!(turned(4) > 10.0 && (turned(4) - turned(144)).abs() < 1e-9);
}

#[test]
fn a_drag_up_and_to_the_right_adds_power_and_aims_right() {
    let mut controls = Controls::default();
    assert_eq!(controls.commands(&mouse(vec2(600.0, 300.0), true), 0.01), []);
    let commands = controls.commands(&mouse(vec2(650.0, 250.0), false), 0.01);
    assert!(matches!(commands[..], [Command::Aim(0.1..), Command::Power(0.01..)]));
}

#[test]
fn right_spin_curves_the_ball_to_the_right() {
    let mut game = Game::new(vec![Source::BuiltIn], 0).unwrap();
    let [left, straight, right] = [-1.0, 0.0, 1.0].map(|spin| {
        game.update(&[Command::SetSpin(spin)], 0.0);
        game.preview.as_ref().unwrap().prediction.summary.side
    });
    assert!(left < straight - 10.0 && straight + 10.0 < right);
}

#[test]
fn circles_that_just_meet_are_touching() {
    // The radii add up to 200.
    assert!(touching(Vec2::ZERO, vec2(120.0, 160.0)));
    assert!(!touching(Vec2::ZERO, vec2(120.0, 160.1)));
}

#[test]
fn options_that_conflict_are_refused() {
    let parse = |line: &str| Options::parse(lexopt::Parser::from_args(line.split(' ')));
    assert!(parse("--screenshot a.PNG").is_ok_and(|it| it.demo && it.holes.len() == 10));
    for line in
        ["--hole 0", "--hole 11", "--hole 1 a.toml", "--overlap --demo", "--screenshot a.toml"]
    {
        assert!(parse(line).is_err(), "{line}");
    }
}
