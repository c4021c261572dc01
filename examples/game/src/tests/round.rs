use golfphys::Model;

use super::{GREEN, open};
use crate::demo::Demo;
use crate::game::{Command, Game};
use crate::hole::ROUND;

fn let_the_demo_play(game: &mut Game) {
    let mut demo = Demo::default();
    while !demo.is_over(game) {
        demo.play_frame(game);
    }
}

#[test]
fn the_demo_holes_every_hole() {
    let mut game = Game::new(ROUND.into(), 0).unwrap();
    let_the_demo_play(&mut game);
    assert!(game.card.is_full(), "{}", game.card);
    assert_eq!(
        game.card.0.iter().map(|line| line.par).collect::<Vec<_>>(),
        [5, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    );
}

#[test]
fn the_demo_gives_up_where_there_is_no_cup() {
    let (mut game, ..) = open("range.toml", &GREEN.replace("cups =", "# cups ="));
    let_the_demo_play(&mut game);
    assert!(!game.card.is_full());
}

#[test]
fn the_model_lasts_from_hole_to_hole_and_into_a_new_round() {
    let mut game = Game::new(ROUND[1..3].into(), 0).unwrap();
    game.update(&[Command::Model, Command::NextHole, Command::NextHole], 0.0);
    assert!(game.finished && game.number == 1);
    game.update(&[Command::Strike], 0.0);
    assert!(!game.finished && game.number == 0);
    assert_eq!(game.play.world.settings().model, Model::Classic);
}
