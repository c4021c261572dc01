//! Solids as meshes of the course, and obstacles of several pieces.

use approx::assert_abs_diff_eq;
use golfphys::scene::Scene;
use golfphys::{CastFilter, CastHit, Surface, World};

use crate::{TRIANGLE, assert_refused, scene};

fn below(world: &World, x: f64, z: f64) -> CastHit {
    world.cast([x, 9.0, z], [0.0, -1.0, 0.0], 20.0, 0.0, &CastFilter::default()).unwrap().unwrap()
}

#[test]
fn each_solid_has_its_size_in_the_course_and_as_an_obstacle() {
    for (keys, top) in [
        ("shape = 'box'\nhalf_extents = [1, 2, 3]", 2.0),
        ("shape = 'sphere'\nradius = 1.5", 1.5),
        ("shape = 'capsule'\nradius = 1\nhalf_length = 2", 3.0),
        ("shape = 'cylinder'\nradius = 1\nhalf_length = 2", 2.0),
        (
            "shape = 'hull'\npoints = [[-1, 0, -1], [1, 0, -1], [0, 0, 1], [0, 4, 0], [0, 1, 0]]",
            4.0,
        ),
    ] {
        for table in ["meshes", "obstacles"] {
            let text = format!("[[{table}]]\nsurface = 'ice'\nposition = [5, 1, 0]\n{keys}");
            let hit = below(&scene(&text).world, 5.0001, 0.0001);
            assert_abs_diff_eq!(hit.point.y, top + 1.0, epsilon = 2e-3);
            let touched = hit.touched.unwrap();
            assert_eq!(touched.surface, Surface::ICE);
            assert_eq!(touched.obstacle.is_some(), table == "obstacles");
        }
    }
}

#[test]
fn pieces_stand_in_their_obstacle_s_axes_and_keep_their_tags() {
    let text = format!(
        "[[obstacles]]\nposition = [0, 1, 0]\nyaw_deg = 90\n\
         [[obstacles.pieces]]\n{TRIANGLE}surface = 'felt'\ntag = 1\n\
         [[obstacles.pieces]]\nshape = 'box'\nhalf_extents = [1, 1, 1]\nscale = [1, 2, 1]\n\
         position = [0, 0, 5]\nsurface = 'wall'\ntag = 2"
    );
    let world = scene(&text).world;
    for ((x, z), height, tag) in [((0.2, -0.2), 1.0, 1), ((5.1, 0.3), 3.0, 2)] {
        let hit = below(&world, x, z);
        assert_abs_diff_eq!(hit.point.y, height, epsilon = 1e-6);
        assert_eq!(hit.touched.unwrap().tag, tag);
    }
}

#[test]
fn keys_that_do_not_go_together_are_refused() {
    let ball = "{ shape = 'sphere', radius = 1, surface = 'ice'";
    for (text, words) in [
        ("meshes = [{ shape = 'hull', radius = 1, surface = 'ice' }]".into(), "apply to a hull"),
        ("meshes = [{ radius = 1, surface = 'ice' }]".into(), "the key shape is missing"),
        (format!("meshes = [{ball}, file = 'a.obj' }}]"), "conflicts with file"),
        (format!("obstacles = [{{ pieces = [{ball}, mass = 1 }}] }}]"), "pieces.mass: it does not"),
        (format!("obstacles = [{{ radius = 1, pieces = [{ball} }}] }}]"), "conflicts with pieces"),
        ("obstacles = [{ pieces = [] }]".into(), "obstacles.pieces: "),
    ] {
        assert_refused(Scene::from_text(&text, "."), words);
    }
}
