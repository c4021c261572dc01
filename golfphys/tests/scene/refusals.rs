//! Bad scenes are refused with the line, the key and the cause.

use golfphys::limits::MAX_SCENE_BYTES;
use golfphys::scene::Scene;

use crate::{TRIANGLE, assert_refused};

const BALL: &str = "[[balls]]\nposition = [0, 1, 0]\n";

#[track_caller]
fn refuses(text: &str, words: &str) {
    assert_refused(Scene::from_text(text, "."), words);
}

#[test]
fn unknown_keys_and_names_list_the_valid_ones() {
    refuses(
        "[[balls]]\npositon = 1",
        "line 2: balls.positon: unknown key; the valid ones are position,",
    );
    refuses("\n[wrld]", "line 2: wrld: unknown key; the valid ones are format, world,");
    refuses("world.integrator = 'verlett'", "velocity-verlet");
    refuses("ground.surface = 'gren'\n[surfaces.mine]", "ice, mine, out-of-bounds");
    refuses("surfaces.a = {}\nsurfaces.b.like = 'a'", "line 2: surfaces.b.like: unknown preset");
    refuses(&format!("{BALL}swing.club = 'mashie'"), "driver, 3-wood");
    refuses("air.law.nonsense = 1", "air.law.nonsense: unknown key");
    refuses("zones = [{ shape = 'capsule' }]", "the valid ones are box, sphere");
}

#[test]
fn a_value_out_of_range_is_placed_at_its_own_line() {
    refuses(&format!("{BALL}{BALL}mass = 1\nradius = 0"), "line 6: balls.radius: radius is 0");
    refuses(&format!("{BALL}velocity = [1e200, 0, 0]"), "line 3: balls.velocity:");
    refuses(
        &format!("{BALL}[balls.shot]\nspeed = 1\nlaunch_deg = 91"),
        "line 5: balls.shot.launch_deg:",
    );
    refuses("[air]\nhumidity = 0\npressure_pa = 1013", "line 3: air.pressure_pa:");
    refuses("[world]\n\ntick_hz = 0", "line 3: world.tick_hz:");
    refuses("[surfaces.green]\nfriction = -1", "line 2: surfaces.green.friction:");
    refuses("[ground]\nheight = 1e9", "line 2: ground.height:");
    refuses("[[zones]]\nshape = 'sphere'\nyaw_deg = 1e300", "line 3: zones.yaw_deg:");
}

#[test]
fn a_value_of_the_wrong_type_says_what_was_expected() {
    refuses("air.wind = [1, 2, 3, 4]", "expected a list of 3 numbers, but found a list of 4");
    refuses(
        "air.wind = [1,\n nan, 3]",
        "line 2: air.wind: expected a finite number, but found nan",
    );
    refuses("air.density = 1e999", "expected a finite number");
    refuses("air.density = '1.2'", "but found \"1.2\"");
    refuses("air.gust_seed = -1", "expected a whole number");
    refuses("world.put_back = 1", "expected true or false");
    refuses("[balls]\nposition = [0, 0, 0]", "each headed [[balls]]");
    refuses("[[ground]]", "ground: expected a table");
    refuses("\n[[cups]]\nradius = 1", "line 2: cups: the key position is missing");
}

#[test]
fn conflicting_keys_are_never_ignored() {
    for text in [
        "air = { density = 1, altitude = 9 }",
        "air = { pressure_pa = 1e5, altitude = 9 }",
        "air = { wind = [0, 0, 0], random_wind = 9 }",
        "surfaces.a = { stimp_ft = 9, rolling_resistance = 0.1 }",
        "meshes = [{ file = 'a.obj', vertices = [] }]",
        "obstacles = [{ shape = 'sphere', radius = 1, velocity = [0, 0, 0], move_to.seconds = 1 }]",
        &format!("[[meshes]]\n{TRIANGLE}surface = 'ice'\nsurfaces = ['ice']"),
        &format!("{BALL}spin = [0, 0, 0]\nshot.speed = 1"),
        &format!("{BALL}swing.club = 'putter'\nshot.speed = 1"),
        &format!("{BALL}shot = {{ speed = 1, spin_rpm = 1, side_spin_rpm = 1 }}"),
    ] {
        refuses(text, "conflicts with");
    }
    refuses("obstacles = [{ shape = 'box', radius = 1 }]", "does not apply to a box");
    refuses("cups = [{ position = [0, 0, 0], cut = false, surface = 'ice' }]", "does not apply");
    refuses(
        "[surfaces.green]\n[surfaces.Green]",
        "line 2: surfaces.Green: this surface is given twice",
    );
}

#[test]
fn lists_that_do_not_fit_together_are_refused() {
    let field = "[[height_fields]]\ncell_size = [1, 1]\nheights = [[0, 0],\n";
    refuses(
        &format!("{field}[0]]\nsurface = 'ice'"),
        "line 4: height_fields.heights: this row has 1",
    );
    refuses(&format!("{field}[0, 0]]\nsurfaces = [['ice', 'ice']]"), "need 1 rows of 1");
    refuses(&format!("[[meshes]]\n{TRIANGLE}surfaces = []"), "line 4: meshes.surfaces:");
    refuses(
        "meshes = [{ vertices = [], triangles = [[0, 1, 2]], surface = 'ice' }]",
        "the index 0",
    );
}

#[test]
fn a_newer_format_is_named_before_its_unknown_keys() {
    refuses("novelty = 1\nformat = 2", "format 2, and this golfphys reads up to 1");
    refuses("format = 0", "the first format is 1");
}

#[test]
fn broken_huge_or_deep_text_is_refused() {
    refuses("[world]\ngravity = 9,81", "line 2: not valid TOML");
    refuses("# nothing\n", "the scene is empty");
    refuses("format =\u{a0}1", "format =\\u{a0}1");
    refuses("a = 1\na = 2", "line 2: not valid TOML: duplicate key");
    refuses(&format!("a = {}", "[".repeat(100_000)), "not valid TOML");
    refuses(&format!("{}a = 1", "a.".repeat(100_000)), "not valid TOML");
    refuses(&" ".repeat(MAX_SCENE_BYTES + 1), "too many bytes");
}
