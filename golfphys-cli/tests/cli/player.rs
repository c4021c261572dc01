//! `golfphys player` and `golfphys map`, and `golfphys aim` with what they make.

use std::fs;

use crate::kit::*;

const BALL: &str = "[[balls]]\nposition = [0, 0.021335, 0]\n";
const GREEN: &str = "ground.surface = 'green'\ncups = [{ position = [0, 0, -2.4] }]\n";

/// Six 7-irons that start 4° to the right, and two drives.
fn export() -> String {
    let irons = [43, 44, 45, 45, 46, 47].map(|speed| format!("7 Iron,{speed},19,4,6000\n"));
    format!(
        "Club,ball_speed_mps,launch_angle_deg,launch_direction_deg,spin_rpm\n{}Driver,60,12,0,3000\nDriver,62,13,0,2800\n",
        irons.concat()
    )
}

#[test]
fn an_export_gives_a_player_that_is_aimed_by_its_own_shots() {
    let output = golfphys("player range.csv", &[("range.csv", &export())]);
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("driver is left out: too few shots: 2")
    );
    let (player, scene) = (text(output), format!("ground.surface = 'fairway'\n{BALL}"));
    let files = [("me.toml", &*player), ("a.toml", &*scene)];
    let line = "aim a.toml --player me.toml --target 0,-110";
    let aim = parsed(golfphys(&format!("{line} --dispersion 20 --json"), &files));
    assert!(aim["club"] == "7-iron" && (number(&aim["direction_deg"]) + 4.0).abs() < 0.05, "{aim}");
    let pasted = text(golfphys(line, &files)).lines().last().unwrap().to_owned();
    let ball = parsed(on_scene(&format!("{scene}{pasted}"), "run --json"))["balls"][0].take();
    assert!((number(&ball["position"][2]) + 110.0).abs() < 0.1, "{ball}");
    assert_refused(&golfphys(&format!("{line} --club driver"), &files), 1, "7-iron, putter");
}

#[test]
fn each_club_s_carry_and_spread_are_those_of_its_shots() {
    let summary =
        parsed(golfphys("player range.csv --json", &[("range.csv", &export())]))["clubs"][0].take();
    let carry = |speed| {
        number(
            &parsed(golfphys(&format!("shot --json --speed {speed} --launch 19 --spin 6000"), &[]))
                ["carry_m"],
        )
    };
    assert!(
        summary["shots"] == 6 && (number(&summary["carry_m"]) - carry(45)).abs() < 0.2,
        "{summary}"
    );
    // The speeds have a deviation of √2 m/s.
    let spread = (carry(46) - carry(44)) / 2.0 * 2.0_f64.sqrt();
    assert!((number(&summary["carry_spread_m"]) - spread).abs() < 0.1, "{summary}");
}

#[test]
fn a_table_that_gives_no_player_is_refused_with_its_cause() {
    let (few, unnamed) =
        (export().replace("7 Iron,45", "Spoon,45"), export().replace("Club,", "Who,"));
    assert_refused(&golfphys("player a.csv", &[("a.csv", &few)]), 1, "too few shots: 4");
    assert_refused(&golfphys("player a.csv", &[("a.csv", &unnamed)]), 1, "--club");
    assert!(
        text(golfphys("player a.csv --club 8-iron", &[("a.csv", &unnamed)]))
            .contains("clubs.8-iron")
    );
}

#[test]
fn a_bad_player_is_refused_with_its_place() {
    for (player, cause) in [
        ("player = 'amateur'", "tour"),
        ("player.clubs.spoon = {}", "player.clubs.spoon"),
        ("player.clubs.putter = {}", "putting"),
        ("player.clubs.driver.mean.speed = 170", "speed"),
        ("player.putting.speed = 4", "player.putting"),
        ("ground = {}", "no [player]"),
    ] {
        let files = [("a.toml", &*format!("{GREEN}{BALL}")), ("me.toml", player)];
        assert_refused(&golfphys("aim a.toml --player me.toml", &files), 1, cause);
    }
    assert_refused(&on_scene(GREEN, "aim --player tour --scatter-speed 0.1"), 2, "--player");
}

#[test]
fn a_map_is_printed_tabled_and_drawn() {
    let folder = folder(&[("&a&.toml", &format!("{GREEN}{BALL}"))]);
    let line =
        "map &a&.toml --club putter --cell 1 --bounds 2,1,-2,-4 --csv map.txt --svg map.svg --json";
    let report = parsed(command(line, &folder).output().unwrap());
    // On the PGA Tour, half of the putts from 8 ft drop.
    assert!((number(&report["expected_strokes"]) - 1.5).abs() < 0.12, "{report}");
    assert_eq!(report["line_of_play"][0]["club"], "putter");
    let [table, picture] =
        ["map.txt", "map.svg"].map(|it| fs::read_to_string(folder.path().join(it)).unwrap());
    assert_eq!(table.lines().count(), 1 + 4 * 5);
    assert!(table.lines().nth(1).unwrap().starts_with("green,-1.500,0.021,-3.500,1."), "{table}");
    assert!(picture.contains("&amp;a&amp;.toml") && picture.ends_with("</svg>\n"));
}

#[test]
fn a_map_that_cannot_be_made_is_refused_with_its_cause() {
    let whole = format!("{GREEN}{BALL}");
    for (scene, line, status, cause) in [
        (BALL, "map", 1, "no cup"),
        (GREEN, "map", 1, "no ball"),
        (&whole, "map --csv scene.toml", 1, "would replace"),
        (&whole, "map --cell 0.001", 1, "too many cells"),
        (&whole, "map --bounds 1,2", 2, "X,Z,X,Z"),
        (&whole, "map --player nobody", 1, "tour"),
    ] {
        assert_refused(&on_scene(scene, line), status, cause);
    }
}
