use golfphys::{Integrator, Model, Surface};

use super::{GREEN, hole_out, on_green, open, putt, run_out};
use crate::card::{Card, Line, Score};
use crate::game::Command;
use crate::rules::{LONGEST_STROKE, Phase};

#[test]
fn the_scenes_own_stroke_is_left_to_the_player() {
    let game = on_green();
    assert!(game.play.ball().position.xz().norm() < 1e-6);
    assert_eq!((game.play.phase, game.play.score.strokes()), (Phase::Aiming, 0));
}

#[test]
fn a_ball_stops_where_the_preview_said() {
    let mut game = on_green();
    game.update(&[Command::SetPower(0.2)], 0.0);
    let foreseen = game.preview.as_ref().unwrap().prediction.end.position;
    game.update(&[Command::Strike], 0.0);
    run_out(&mut game);
    assert!(foreseen.z < -0.5);
    assert_eq!(game.play.ball().position, foreseen);
    assert_eq!(game.play.score, Score { swings: 1, penalties: 0 });
}

#[test]
fn a_moving_ball_cannot_be_struck() {
    let mut game = on_green();
    game.update(&[Command::Strike], 0.1);
    game.update(&[Command::Strike], 0.1);
    assert_eq!((game.play.phase, game.play.score.swings), (Phase::Moving, 1));
}

#[test]
fn water_and_out_of_bounds_cost_stroke_and_distance() {
    for (direction_deg, words) in [(90.0, "water"), (-90.0, "Out of bounds")] {
        let mut game = on_green();
        putt(&mut game, direction_deg, 0.5);
        assert_eq!(game.play.score, Score { swings: 1, penalties: 1 });
        assert!(game.play.ball().position.xz().norm() < 1e-6);
        assert!(game.message.as_ref().unwrap().0.contains(words));
        hole_out(&mut game);
        assert_eq!(game.card.0[0].score.map(Score::strokes), Some(3));
    }
}

#[test]
fn a_ball_that_never_stops_is_unplayable() {
    let surface = "surfaces.green = { rolling_resistance = 0, rolling_drag = 0 }\nair.density = 0";
    let (mut game, ..) = open("glass.toml", &format!("{surface}{GREEN}"));
    putt(&mut game, 180.0, 0.2);
    assert_eq!(game.play.score, Score { swings: 1, penalties: 1 });
    assert!(game.play.world.time() > LONGEST_STROKE);
    assert!(game.play.ball().position.xz().norm() < 1e-6);
}

#[test]
fn the_wind_changes_after_a_stroke_and_undo_brings_all_back() {
    let mut game = on_green();
    let (ball, wind) = (game.play.ball(), game.play.world.air().wind);
    putt(&mut game, 90.0, 0.5);
    assert_ne!(game.play.world.air().wind, wind);
    putt(&mut game, 180.0, 0.2);
    game.update(&[Command::Undo], 0.0);
    assert_eq!(game.play.score, Score { swings: 1, penalties: 1 });
    game.update(&[Command::Undo], 0.0);
    assert_eq!((game.play.ball(), game.play.world.air().wind), (ball, wind));
    assert_eq!((game.play.score.strokes(), game.address.direction_deg), (0, 90.0));
}

#[test]
fn a_scene_keeps_its_own_wind() {
    let (mut game, ..) = open("windy.toml", &format!("air.wind = [2, 0, 0]{GREEN}"));
    putt(&mut game, 0.0, 0.2);
    assert_eq!(game.play.world.air().wind, golfphys::Vec3::new(2.0, 0.0, 0.0));
}

#[test]
fn undo_and_restart_take_a_hole_off_the_card() {
    for command in [Command::Undo, Command::Restart] {
        let mut game = on_green();
        hole_out(&mut game);
        assert!(game.card.is_full());
        game.update(&[command], 0.0);
        assert!(!game.card.is_full());
        assert_eq!((game.play.phase, game.play.to_cup()), (Phase::Aiming, Some(3.0)));
    }
}

#[test]
fn a_paused_world_moves_by_single_ticks() {
    let mut game = on_green();
    let start = game.play.world.ticks();
    game.update(&[Command::Pause, Command::Strike], 1.0);
    game.update(&[Command::Step], 1.0);
    assert_eq!(game.play.world.ticks(), start + 1);
    game.update(&[Command::Pause], 0.5);
    assert_eq!(game.play.world.ticks(), start + 61);
}

#[test]
fn the_model_and_the_integrator_outlast_undo_and_restart() {
    let (mut game, _, _folder) = open("green.toml", GREEN);
    game.update(&[Command::Model, Command::Strike, Command::Integrator], 0.1);
    for command in [Command::Undo, Command::Restart] {
        game.update(&[command], 0.1);
        let settings = game.play.world.settings();
        assert_eq!(
            (settings.model, settings.integrator),
            (Model::Classic, Integrator::ExplicitEuler)
        );
        assert_eq!(game.play.ball().lie, Some(Surface::GREEN));
    }
}

#[test]
fn the_card_adds_up_the_holes_that_were_holed() {
    let line = |name: &str, par, score| Line { name: name.to_owned(), par, score };
    let card = Card(vec![
        line("A", 5, Some(Score { swings: 6, penalties: 2 })),
        line("B\x1b", 4, None),
        line("C", 2, Some(Score { swings: 1, penalties: 0 })),
    ]);
    assert_eq!(card.rows()[2], ["B ", "4", "-", "-", "-"]);
    assert_eq!(card.rows()[4], ["Total", "7", "9", "2", "+2"]);
    assert!(!card.is_full());
}
