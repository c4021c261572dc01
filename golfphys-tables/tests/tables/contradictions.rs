//! Tables whose columns contradict their headers.

use golfphys::{Air, BallProperties, Flight, Launch};
use golfphys_tables::{Options, Units};

use crate::{Table, assert_near, assert_refused, deliveries, us};

/// The direction and the spin axis of each shot.
const SHOTS: [(f64, f64); 6] =
    [(2.0, -16.0), (-3.0, -9.0), (-4.0, 12.0), (1.0, -22.0), (5.0, 6.0), (-1.0, -13.0)];
const HEADER: &str = "Ball Speed (m/s),Launch Angle,Spin Rate,Launch Direction,Spin Axis,Side (m)";

/// Shots that curve 20% more than ours, with these signs on the direction, the axis and the side.
fn table(header: &str, shots: &[(f64, f64)], signs: [f64; 3], crosswind: f64) -> String {
    let mut air = Air::default();
    air.wind.x = crosswind;
    let row = |&(direction, axis): &(f64, f64)| {
        let launch = Launch::new(45.0, 20.0, 5_000.0).toward(direction).with_spin_axis(1.2 * axis);
        let side = Flight::of(launch, &air, &BallProperties::default()).unwrap().side;
        format!("\n45,20,5000,{},{},{:.1}", signs[0] * direction, signs[1] * axis, signs[2] * side)
    };
    shots.iter().map(row).fold(header.to_owned(), |text, row| text + &row)
}

#[track_caller]
fn assert_true_signs(table: &Table, shots: &[(f64, f64)]) {
    for (index, &(direction, axis)) in shots.iter().enumerate() {
        let launch = table.launch(index);
        assert_near([launch.direction_deg, launch.spin_axis_deg], [direction, axis], 1e-9);
    }
}

#[test]
fn the_one_column_that_is_mirrored_is_found() {
    let clean = Table::us(table(HEADER, &SHOTS, [1.0; 3], 0.0));
    assert!(!clean.says("positive to the left"));
    for (signs, name) in [
        ([-1.0, 1.0, 1.0], "Launch Direction"),
        ([1.0, -1.0, 1.0], "Spin Axis"),
        ([1.0, 1.0, -1.0], "Side (m)"),
    ] {
        let read = Table::us(table(HEADER, &SHOTS, signs, 0.0));
        assert_true_signs(&read, &SHOTS);
        assert_eq!(read.rows[0].reference, clean.rows[0].reference);
        assert!(read.says(&format!("{name:?} is read as positive to the left")), "{read:?}");
    }
}

#[test]
fn any_side_column_shows_a_mirrored_axis_even_with_no_unit() {
    for name in ["Offline (m)", "Carry Deviation Distance"] {
        let text = table(&HEADER.replace("Side (m)", name), &SHOTS, [1.0, -1.0, 1.0], 0.0);
        assert_true_signs(&Table::read(text, &Options::default()).unwrap(), &SHOTS);
    }
}

#[test]
fn a_crosswind_that_reverses_every_fade_mirrors_nothing() {
    let fades = [(0.0, 8.0), (0.0, 9.0), (0.0, 10.0), (0.0, 11.0), (0.0, 12.0)];
    for crosswind in 1..=8 {
        let read = Table::us(table(HEADER, &fades, [1.0; 3], -f64::from(crosswind)));
        assert_true_signs(&read, &fades);
        assert!(!read.says("positive to the left"), "{crosswind} m/s");
    }
}

#[test]
fn columns_that_state_their_signs_and_disagree_are_refused() {
    let header = HEADER.replace("Spin Axis", "spin_axis_deg");
    assert_refused(table(&header, &SHOTS, [1.0, -1.0, 1.0], 0.0), &us(), "\"spin_axis_deg\" and");
}

#[test]
fn garmin_s_side_spin_is_positive_to_the_left() {
    let header = "Ball Speed,Launch Angle,Backspin,Sidespin,Carry Deviation Angle";
    for (more_columns, more_cells) in
        [("", ""), (",Spin Axis", ",-36.87"), (",Spin Axis", ",36.87")]
    {
        let table = Table::us(format!("{header}{more_columns}\n100,20,4000,3000,-9{more_cells}"));
        assert_near([table.launch(0).spin_axis_deg], [-36.87], 0.01);
    }
    let other_maker = Table::us("Ball Speed,Launch Angle,Backspin,Sidespin\n100,20,4000,3000");
    assert_near([other_maker.launch(0).spin_axis_deg], [36.87], 0.01);
}

#[test]
fn a_club_speed_is_taken_in_the_unit_that_the_ball_supports() {
    let table = |evidence: &str, value: &str, speeds: &[&str]| {
        let rows = speeds.iter().map(|speed| format!("\n7 Iron,{value},{speed},-4,22"));
        format!("Club,{evidence},Club Speed(mph),AoA,Dynamic Loft{}", String::from_iter(rows))
    };
    for (evidence, value) in [("Ball Speed", "114"), ("Carry", "158")] {
        for (speed, unit) in [("38.8", "m/s"), ("86.79", "mph"), ("139.68", "km/h")] {
            let read = Table::read(table(evidence, value, &[speed; 3]), &deliveries()).unwrap();
            assert_near([read.delivery(0).speed], [38.8], 0.01);
            assert_eq!(read.says(&format!("is read in {unit}")), unit != "mph");
        }
    }
    assert_refused(table("Ball Speed", "114", &["9"]), &deliveries(), "\"Club Speed(mph)\"");
    let mixed = Table::read(table("Ball Speed", "114", &["87", "38.8", "87"]), &deliveries());
    assert_eq!(mixed.unwrap().played(), [true, false, true]);
    let mishit = Table::read(table("Ball Speed", "72", &["87"]), &deliveries()).unwrap();
    assert_near([mishit.delivery(0).speed], [38.89], 0.01);
}

#[test]
fn units_that_the_carries_contradict_are_refused() {
    let table = format!("Ball Speed,Launch Angle,Spin Rate,Carry{}", "\n128,23,4900,88".repeat(3));
    assert_refused(&table, &us(), "\"Ball Speed\" is in km/h");
    let metric = Options { units: Some(Units::Metric), ..us() };
    assert_refused(table.replace("128", "80"), &metric, "\"Ball Speed\" is in mph");
    assert_eq!(Table::us(table.replace("128", "80")).played(), [true; 3]);
}
