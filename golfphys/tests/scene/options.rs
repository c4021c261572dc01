use std::io::ErrorKind;
use std::path::Path;

use golfphys::scene::SceneOptions;
use golfphys::{Model, Surface};

use super::assert_refused;

fn in_model(model: Model) -> SceneOptions {
    let mut options = SceneOptions::default();
    options.model = Some(model);
    options
}

#[test]
fn a_chosen_model_brings_its_own_ball_and_presets() {
    let text = "world.model = 'realistic'\nballs = [{ position = [0, 1, 0] }]";
    let from_file = in_model(Model::Classic).open_with("a.toml", |_| Ok(text.into())).unwrap();
    for scene in [from_file, in_model(Model::Classic).built_in()] {
        assert_eq!(scene.world.ball(scene.balls[0]).unwrap().properties.mass, 0.015);
        assert_eq!(scene.world.surface(Surface::WALL).unwrap().restitution, 0.98);
    }
}

#[test]
fn a_game_can_hand_over_the_scene_and_its_meshes() {
    let read = |path: &Path| match path.file_name().and_then(|name| name.to_str()) {
        _ if !path.starts_with("pack") => Err(ErrorKind::NotFound.into()),
        Some("good.toml") => Ok("meshes = [{ file = 'lane.obj', surface = 'felt' }]".into()),
        Some("bad.toml") => Ok("meshes = [{ file = 'lost.obj', surface = 'felt' }]".into()),
        Some("lane.obj") => Ok("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3".into()),
        _ => Err(ErrorKind::NotFound.into()),
    };
    let scene = SceneOptions::default().open_with("pack/good.toml", read).unwrap();
    assert_eq!(scene.world.course().triangles().len(), 1);
    assert_eq!(scene.files, ["pack/good.toml", "pack/lane.obj"].map(Path::new));
    assert_refused(SceneOptions::default().open_with("pack/bad.toml", read), "lost.obj");
}
