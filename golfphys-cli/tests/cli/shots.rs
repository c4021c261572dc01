//! `golfphys shot`, `shots`, `fit` and `integrators`.

use std::fmt::Write;

use golfphys::{Air, BallProperties, Flight, Launch};

use crate::kit::*;

const HEADER: &str = "ball_speed_mps,launch_angle_deg,spin_rpm";

#[track_caller]
fn printed(line: &str, files: &[(&str, &str)]) -> String {
    text(golfphys(line, files))
}

fn shot(flags: &str, key: &str) -> f64 {
    number(&parsed(golfphys(&format!("shot --json {flags}"), &[]))[key])
}

fn column(table: &str, name: &str) -> Vec<f64> {
    let mut rows = table.lines().map(|line| line.split(','));
    let index = rows.next().unwrap().position(|cell| cell == name).unwrap();
    rows.map(|mut row| row.nth(index).unwrap().parse().unwrap()).collect()
}

/// From drives to wedges.
fn launches(count: u32) -> impl Iterator<Item = Launch> {
    (0..count).map(move |index| {
        let along = f64::from(index) / f64::from(count);
        let spin = 2_000.0 + 6_000.0 * along + 500.0 * f64::from(index % 3);
        Launch::new(75.0 - 45.0 * along, 9.0 + 20.0 * along, spin)
    })
}

fn table(count: u32, more_columns: &str, more: impl Fn(Launch) -> String) -> String {
    launches(count).fold(format!("{HEADER}{more_columns}\n"), |mut text, shot| {
        writeln!(text, "{},{},{}{}", shot.speed, shot.launch_deg, shot.spin_rpm, more(shot))
            .unwrap();
        text
    })
}

#[test]
fn us_units_and_metric_ones_give_the_same_shot() {
    let us = "--units us --speed 150 --wind 10 --altitude 5000 --temperature 86";
    let metric = "--speed 67.056 --wind 4.4704 --altitude 1524 --temperature 30";
    let carry = |units| shot(&format!("{units} --launch 12 --spin 2500"), "carry_m");
    assert!((carry(us) - carry(metric)).abs() < 1e-6);
}

#[test]
fn wind_and_spin_push_the_ball_the_way_that_their_flags_say() {
    let with = |flags, key| shot(&format!("--club 7-iron {flags}"), key);
    assert!(with("--wind 5", "carry_m") + 20.0 < with("--wind 5 --wind-from 180", "carry_m"));
    assert!(with("--wind 5 --wind-from 90", "side_m") < -5.0);
    assert!(with("--direction -4", "side_m") < -5.0);
    assert!(with("--lie rough", "ball_speed_mps") < with("--surface rough", "ball_speed_mps"));
    assert!(shot("--speed 60 --launch 12 --back-spin 3000 --side-spin 600", "side_m") > 5.0);
}

#[test]
fn a_shot_that_makes_no_sense_is_refused_with_its_cause() {
    for (flags, status, cause) in [
        ("--club spoon", 2, "7-iron"),
        ("--club driver --surface lava", 1, "fairway"),
        ("--club driver --spin 3000", 2, "--spin"),
        ("--speed 70 --launch 12 --spin 2500 --power 2", 2, "--power"),
        ("--speed 70 --launch 12", 2, "--spin"),
        ("--speed NaN --launch 12 --spin 0", 1, "speed"),
        ("--club driver --humidity 120", 1, "humidity"),
    ] {
        assert_refused(&golfphys(&format!("shot {flags}"), &[]), status, cause);
    }
}

#[test]
fn a_table_in_a_vacuum_gets_the_figures_of_a_parabola_after_its_own_columns() {
    let header = format!("note,{HEADER},launch_direction_deg,air_density_kgm3");
    let flown = printed("shots a.csv", &[("a.csv", &format!("{header}\nmine,20,45,0,30,0\n"))]);
    let results = "carry_m,side_m,apex_m,landing_angle_deg,hang_time_s,total_m";
    assert!(
        flown.starts_with(&format!("{header},{results},estimated\nmine,20,45,0,30,0,")),
        "{flown}"
    );
    let carry = 400.0 / GRAVITY;
    let expected = [carry, carry / 2.0, carry / 4.0, 45.0, 800.0_f64.sqrt() / GRAVITY];
    for (name, expected) in results.split(',').zip(expected) {
        assert!((column(&flown, name)[0] - expected).abs() < 1e-4, "{name} in {flown}");
    }
    assert!(column(&flown, "total_m")[0] > carry + 1.0);
}

#[test]
fn a_row_s_tailwind_and_spin_axis_act_as_the_flags_of_one_shot_do() {
    let table = format!("{HEADER},spin_axis_deg,tailwind_mps\n60,14,3000,10,5\n");
    let flown = printed("shots a.csv", &[("a.csv", &table)]);
    let flags = "--speed 60 --launch 14 --spin 3000 --spin-axis 10 --wind 5 --wind-from 180";
    for key in ["carry_m", "side_m", "total_m"] {
        let allowed = if key == "total_m" { 0.1 } else { 0.02 };
        assert!((column(&flown, key)[0] - shot(flags, key)).abs() < allowed, "{key}");
    }
}

#[test]
fn a_long_table_keeps_its_order_and_its_bytes_on_any_number_of_threads() {
    let text = table(1_100, "", |_| String::new());
    let [one, two] =
        [1, 2].map(|n| printed(&format!("shots a.csv --threads {n}"), &[("a.csv", &text)]));
    assert_eq!(one, two);
    let carries = column(&one, "carry_m");
    assert_eq!(carries.len(), 1_100);
    for (launch, carry) in launches(1_100).zip(carries) {
        let alone = Flight::of(launch, &Air::default(), &BallProperties::default()).unwrap();
        assert!((carry - alone.carry).abs() < 0.01, "{launch:?}");
    }
}

#[test]
fn a_row_that_the_engine_refuses_costs_only_itself() {
    let header = format!("{HEADER},tailwind_mps");
    let table = format!("{header}\n70,12,2500,0\n70,12,2500,900\n70,12,2500,0\n");
    let output = golfphys("shots a.csv", &[("a.csv", &table)]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("a.csv: line 3: wind"), "{output:?}");
    let flown = text(output);
    let rows = Vec::from_iter(flown.lines());
    assert_eq!([rows[2], rows[3]], ["70,12,2500,900,,,,,,,", rows[1]]);
    let alone = golfphys("shots a.csv", &[("a.csv", &format!("{header}\n70,12,2500,900\n"))]);
    assert_refused(&alone, 1, "no row can be played: line 2: wind");
}

#[test]
fn a_table_that_is_refused_leaves_no_output() {
    let output = golfphys("shots a.csv", &[("a.csv", &format!("{HEADER}\n70,x,2500\n"))]);
    assert_refused(&output, 1, "line 2, column 2 (launch_angle_deg)");
    assert!(output.stdout.is_empty());
}

#[test]
fn a_piped_shot_is_printed_and_marked_before_the_input_closes() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let mut shots = command("shots - --club 7-iron", ".");
    let shots = shots.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = shots.spawn().unwrap();
    let mut monitor = child.stdin.take().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines().skip(1);
    writeln!(monitor, "{HEADER}").unwrap();
    for (row, mark) in [("50,17,6000", ""), ("50,17,", "spin")] {
        writeln!(monitor, "{row}").unwrap();
        let printed = rows.next().unwrap().unwrap();
        assert!(printed.starts_with(row) && printed.ends_with(&format!(",{mark}")), "{printed}");
    }
    drop(monitor);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_fit_learns_another_ball_and_the_engine_takes_what_it_prints() {
    let mut air = Air::default();
    (air.drag_scale, air.lift_scale) = (1.08, 0.95);
    let flight = |launch| Flight::of(launch, &air, &BallProperties::default()).unwrap();
    let known = table(30, ",Carry (yd),Apex (m)", |shot| {
        format!(",{},{}", flight(shot).carry / 0.9144, flight(shot).apex)
    });
    let law = printed("fit a.csv", &[("a.csv", &known)]);
    let unseen = table(7, "", |_| String::new());
    let flown = printed("shots b.csv --law law.toml", &[("b.csv", &unseen), ("law.toml", &law)]);
    for (launch, carry) in launches(7).zip(column(&flown, "carry_m")) {
        assert!((carry - flight(launch).carry).abs() < 0.5, "{launch:?} carries {carry}");
    }
}

#[test]
fn a_fit_learns_a_firmer_fairway_and_scores_each_table_left_out() {
    let firm = |count| {
        printed("shots a.csv --firmness 1.5", &[("a.csv", &table(count, "", |_| String::new()))])
    };
    let tables = [("a.csv", &*firm(12)), ("b.csv", &*firm(7))];
    let json = parsed(golfphys("fit a.csv b.csv --only turf --json", &tables));
    let error = |kind| json["surfaces.fairway"]["tables"][1][kind]["total_m"].as_f64().unwrap();
    assert!(error("before") > 2.0 && error("left_out") < 0.25 * error("before"), "{json}");
}

#[test]
fn a_fit_needs_something_to_fit_to() {
    let output = golfphys("fit a.csv", &[("a.csv", &table(3, "", |_| String::new()))]);
    assert_refused(&output, 1, "a.csv: there is nothing to fit to");
}

#[test]
fn the_study_ends_with_the_cheapest_setting() {
    let text = printed("integrators --tick-hz 2", &[]);
    let last = text.lines().last().unwrap();
    let named =
        ["rk4", "adaptive"].map(|it| format!("The cheapest drive within 1 cm is {it} at 2 Hz."));
    assert!(named.iter().any(|line| line == last), "{text}");
    for problem in ["drive", "fall", "orbit", "bounce"] {
        assert!(text.lines().any(|line| line.starts_with(problem)), "{text}");
    }
}

#[test]
fn a_column_of_another_name_is_reported_and_can_be_mapped() {
    let files = [("a.csv", &*format!("{HEADER},Start (deg)\n50,17,6000,30\n"))];
    let told = String::from_utf8(golfphys("shots a.csv", &files).stderr).unwrap();
    assert!(
        told.contains("assumed launch_direction 0") && told.contains("\"Start (deg)\""),
        "{told}"
    );
    let flown = printed("shots a.csv --column launch_direction=Start(deg)", &files);
    assert!((column(&flown, "side_m")[0] - 0.5 * column(&flown, "carry_m")[0]).abs() < 1e-3);
    assert_refused(&golfphys("shots a.csv --column spin=Turns", &files), 1, "\"Turns\"");
}

#[test]
fn a_shot_that_the_monitor_missed_keeps_its_row() {
    let table = format!("{HEADER}\n50,17,6000\n50,17,\n50,17,6000\n");
    let output = golfphys("shots a.csv", &[("a.csv", &table)]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 3: there is no spin"));
    let flown = text(output);
    let rows = Vec::from_iter(flown.lines());
    assert_eq!([rows[2], rows[3]], ["50,17,,,,,,,,", rows[1]]);
}

#[test]
fn a_row_s_delivery_acts_as_the_flags_of_one_shot_do() {
    let table = "Club,Club Speed (mph),Attack Angle,Dynamic Loft,Face Angle,Impact Offset (mm)\nDr,100,3,15,1,8\n";
    let flown = printed("shots a.csv", &[("a.csv", table)]);
    let flags =
        "--units us --club driver --club-speed 100 --attack 3 --loft 15 --face 1 --impact-toe 8";
    for key in ["carry_m", "side_m", "total_m"] {
        assert!((column(&flown, key)[0] - shot(flags, key)).abs() < 0.1, "{key}");
    }
    assert!(shot(flags, "side_m") + 10.0 < shot(&format!("{flags} --left-handed"), "side_m"));
    assert!(shot("--speed 50 --launch 16 --spin 6000 --lie rough", "spin_rpm") < 3_000.0);
}

#[test]
fn a_fit_s_errors_before_are_those_of_the_built_in_model() {
    let known = table(8, ",ref_carry_m,ref_total_m", |shot| {
        format!(",{},{}", 2.9 * shot.speed, 3.1 * shot.speed)
    });
    let flown = printed("shots a.csv", &[("a.csv", &known)]);
    let misses = column(&flown, "total_m").into_iter().zip(column(&flown, "ref_total_m"));
    let mean = misses.map(|(flown, known)| (flown - known).abs()).sum::<f64>() / 8.0;
    let json = parsed(golfphys("fit a.csv --json", &[("a.csv", &known)]));
    assert!(
        (number(&json["surfaces.fairway"]["tables"][0]["before"]["total_m"]) - mean).abs() < 1e-3
    );
}

#[test]
fn a_fit_takes_the_conditions_of_its_shots_and_reads_offline() {
    let conditions = "--units us --altitude 5000 --wind 10 --wind-from 60 --surface green";
    let launches = table(8, "", |_| String::new());
    let flown = printed(&format!("shots a.csv {conditions}"), &[("a.csv", &launches)]);
    let files = [("a.csv", &*flown.replace("side_m", "Offline (m)").replace("total_m", "other"))];
    let error = |flags: &str, key: &str| {
        let json = parsed(golfphys(&format!("fit a.csv --json {flags}"), &files));
        number(&json["air.law"]["tables"][0]["before"][key])
    };
    assert!(error(conditions, "carry_m") < 0.01 && error(conditions, "side_m") < 0.01);
    assert!(error("", "side_m") > 5.0);
    let turf = printed(&format!("fit a.csv --only turf {conditions}"), &[("a.csv", &flown)]);
    assert!(turf.starts_with("[surfaces.green]"), "{turf}");
}

#[test]
fn a_fitted_head_reaches_tables_and_single_shots_through_the_law() {
    let header = "Club,Club Speed,Attack Angle,Dynamic Loft,Ball Speed,Launch Angle,Spin Rate";
    let known = format!("{header}{}", "\n7 Iron,85,-3,21,121,16.2,4900".repeat(10));
    let law = printed("fit a.csv --units us --only clubs", &[("a.csv", &known)]);
    assert!(law.starts_with("[clubs.7-iron]") && !law.contains("air.law"), "{law}");
    let files = [("a.csv", &*known), ("law.toml", &*law)];
    let carry =
        |flags| column(&printed(&format!("shots a.csv --units us {flags}"), &files), "carry_m")[0];
    assert!(carry("--deliveries") + 10.0 < carry(""));
    assert!((carry("--deliveries --law law.toml") - carry("")).abs() < 1.0);
    let flags = "--units us --club 7-iron --club-speed 85 --attack -3 --loft 21 --law law.toml";
    let single = parsed(golfphys(&format!("shot --json {flags}"), &files));
    assert!((number(&single["carry_m"]) - carry("")).abs() < 1.0);
}
