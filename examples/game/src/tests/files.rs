use golfphys::Surface;

use super::{GREEN, hole_out, open};
use crate::game::Game;
use crate::rules::Phase;

/// A change is loaded once it has stood for one look.
fn look_twice(game: &mut Game) {
    game.look_at_files();
    game.look_at_files();
}

#[test]
fn a_broken_file_keeps_the_last_good_course_until_it_is_mended() {
    let (mut game, path, _folder) = open("green.toml", GREEN);
    std::fs::write(&path, GREEN.replace("cups", "mugs_")).unwrap();
    look_twice(&mut game);
    assert!(game.error.as_ref().unwrap().contains("mugs_"));
    assert_eq!(game.play.to_cup(), Some(3.0));

    std::fs::write(&path, GREEN.replace("-3]", "-4.5]")).unwrap();
    look_twice(&mut game);
    assert_eq!((game.play.to_cup(), game.error), (Some(4.5), None));
}

const LANE: &str = "v -0.5 0 0\nv 0.5 0 0\nv 0.5 0 -4\nv -0.5 0 -4\nf 1 2 3 4\n";

#[test]
fn a_bare_mesh_gets_a_tee_at_one_end_and_a_cup_at_the_other() {
    let (mut game, ..) = open("lane.OBJ", LANE);
    assert_eq!(game.play.ball().lie, Some(Surface::FELT));
    assert!(game.play.ball().position.z > -0.5 && game.play.cup().unwrap().z < -3.5);
    // The lane ends just past the cup, so the hint lags the first putt.
    (0..2).for_each(|_| hole_out(&mut game));
    assert_eq!(game.play.phase, Phase::Holed);
}

#[test]
fn a_mesh_that_a_scene_names_is_watched_too() {
    let (mut game, path, folder) = open("lane.toml", GREEN);
    let mesh = folder.path().join("lane.obj");
    std::fs::write(&mesh, LANE).unwrap();
    std::fs::write(&path, "meshes = [{ file = 'lane.obj', surface = 'ice' }]").unwrap();
    look_twice(&mut game);
    assert_eq!(game.hole.extent.low.z, -4.0);
    std::fs::write(&mesh, LANE.replace("-4", "-12")).unwrap();
    look_twice(&mut game);
    assert_eq!(game.hole.extent.low.z, -12.0);
}
