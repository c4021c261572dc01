//! Rows with error codes, placeholder zeros and missing figures.

use golfphys::{BallProperties, Club, Launch};
use golfphys_tables::{Options, Reader, Units, Writer};

use crate::{Table, assert_near, assert_refused, deliveries, us};

const HEADER: &str = "Ball Speed,Launch Angle,Spin Rate";

#[test]
fn a_bad_row_costs_only_itself() {
    for (row, words) in [
        ("84,12.6,-21474836480", "line 3: there is no spin in \"Spin Rate\""),
        ("84,12.6,9999999", "there is no spin"),
        ("84,12.6,99999", "there is no spin"),
        ("16777215.000000,12.6,2500", "there is no ball_speed"),
        ("999,12,2500", "too fast"),
        ("84,twelve,2500", "line 3, column 2 (Launch Angle): \"twelve\" is not a number"),
        ("84,120,2500", "not between -90 and 90"),
        ("84,12,5,2500", "the row has 4 cells"),
    ] {
        let table = Table::us(format!("{HEADER}\n150,12,2500\n{row}\n140,13,2800"));
        assert_eq!(table.played(), [true, false, true], "{row}");
        assert!(table.says(words), "{table:?}");
        assert_eq!(table.rows[1].cells.join(","), row, "no cell is lost");
    }
}

#[test]
fn a_table_with_no_playable_row_is_refused_by_its_column() {
    assert_refused(format!("{HEADER}\n150,12,\n140,12,0"), &us(), "\"Spin Rate\"");
    assert_refused(HEADER, &us(), "no shot below the header");
    assert_refused("Ball Speed,Spin Rate\n150,2500", &us(), "--club NAME");
}

#[test]
fn a_bad_outcome_costs_only_that_figure() {
    let table = format!("{HEADER},Carry,Total\n150,12,2500,far,270\n150,12,2500,0,9999999");
    for outcomes in [false, true] {
        let table = Table::read(&table, &Options { outcomes, ..us() }).unwrap();
        assert_eq!(table.played(), [true; 2]);
        assert_eq!(table.says("\"far\" is not a number"), outcomes);
        let [first, second] = [0, 1].map(|index| table.rows[index].reference);
        assert_eq!((first.carry, second.carry, second.total), (None, None, None));
        assert_near([first.total.unwrap()], [246.888], 1e-9);
    }
}

#[test]
fn one_cause_on_many_rows_is_told_once_and_counted() {
    let rows = "150,12,2500,\n150,12,,3\n150,12,2500,3\n".repeat(500);
    let table = Table::us(format!("{HEADER},Spin Axis\n{rows}"));
    assert_eq!(table.rows.iter().filter(|row| row.note.is_some()).count(), 2);
    assert!(table.says("no spin_axis; 0 is assumed: 500 (line 2, 5, "), "{:?}", table.notes);
    assert!(table.says("the shot is not played: 500 (line 3, 6, "));
    assert_eq!(table.rows[1_497].estimated, ["spin_axis"]);
}

#[test]
fn a_maker_s_zero_spin_is_unmeasured_and_our_own_is_a_figure() {
    let maker = "Ball Speed,Launch Angle,Back Spin,Side Spin,Total Spin,Spin Axis\n\
                 110,17,0,0,0,0\n110,17,4000,3000,0,0\n110,17,0,0,5000,10\n110,17,0,0,5000,";
    let table = Table::us(maker);
    assert_eq!(table.played(), [false, true, true, true]);
    for (index, axis) in [(1, 36.87), (2, 10.0), (3, 0.0)] {
        let launch = table.launch(index);
        assert_near([launch.spin_rpm, launch.spin_axis_deg], [5_000.0, axis], 0.01);
    }
    let own = Table::us("Club,ball_speed_mps,launch_angle_deg,spin_rpm\n7i,50,17,0");
    assert_eq!(own.launch(0).spin_rpm, 0.0);
}

/// TrackMan's 2023 PGA Tour averages: a 7-iron leaves at 123 mph and 16.1° with 7,124 rpm.
#[test]
fn the_club_implies_a_missing_launch_angle_or_spin() {
    let table =
        Table::us(format!("Club,{HEADER},Spin Axis\n7i,123,,6000,5\n7i,61.5,20,0,5\n7i,123,0,0,"));
    let [first, second, third] = [0, 1, 2].map(|index| table.launch(index));
    assert_near([first.launch_deg, second.launch_deg, third.launch_deg], [16.1, 20.0, 16.1], 0.3);
    assert_near([first.spin_rpm, second.spin_rpm, third.spin_rpm], [6e3, 3_562.0, 7_124.0], 100.0);
    assert_near([second.spin_axis_deg], [5.0], 1e-9);
    let marks = Vec::from_iter(table.rows.iter().map(|row| row.estimated.join(" ")));
    assert_eq!(marks, ["launch_angle", "spin", "launch_angle spin spin_axis"]);
    assert!(table.rows.iter().all(|row| row.measured_launch.is_none()));

    let chosen = Options { club: Some(Club::Iron7), ..us() };
    let by_option = Table::read("Ball Speed\n123", &chosen).unwrap();
    let by_column = Table::us("Club,7 Iron,Ball,Premium\nClub Type,Ball Speed\n7 Iron,123");
    assert_eq!([by_option.launch(0), by_column.launch(0)], [third; 2]);
}

#[test]
fn a_putt_needs_only_its_speed() {
    let rows = "Putter,4.5,--,--\n,4.5,0,0\n,4.5,1.5,\n,15,30,";
    let table = Table::us(format!("Club,{HEADER}\n{rows}"));
    assert_eq!(table.played(), [true, true, true, false], "the last is a chip");
    for (index, angle) in [(0, 0.0), (1, 0.0), (2, 1.5)] {
        let putt = table.launch(index);
        assert_near([putt.speed, putt.launch_deg], [2.01168, angle], 1e-6);
        assert!(putt.spin_rpm < 50.0, "{putt:?}");
    }
}

#[test]
fn the_club_implies_a_missing_loft_or_attack_angle() {
    let usual = Club::Driver.full_swing().delivery();
    let table =
        "Club,Club Speed,Attack Angle,Dynamic Loft\nDr,100,3,\nDr,100,0,0\nDr,100,0,14\nDr,0,3,14";
    let table = Table::us(table);
    assert_eq!(table.played(), [true, true, true, false]);
    let angles = |index| [table.delivery(index).attack_deg, table.delivery(index).loft_deg];
    assert_near(angles(0), [3.0, 3.0 + usual.loft_deg - usual.attack_deg], 1e-9);
    assert_near(angles(1), [usual.attack_deg, usual.loft_deg], 1e-9);
    assert_near(angles(2), [0.0, 14.0], 1e-9);
    assert_eq!(table.rows[0].estimated, ["dynamic_loft"]);
    assert_eq!(Table::us("Club,Club Speed\nDr,100").delivery(0), table.delivery(1));
    let launched = Table::us("Club,Club Speed,Attack Angle,Launch Angle\n7i,80,-1,19").delivery(0);
    let launch = Launch::of(launched, &BallProperties::default()).unwrap();
    assert_near([launch.launch_deg], [19.0], 0.3);
}

#[test]
fn a_club_is_found_in_either_column_or_in_a_title() {
    let rows = "My Stick,Eisen 9,80\n,56°,80\n4H\n,,80\nAverage,,80\n,,80\n,Spoon,80\nNotes\n,,80";
    let table = format!("3 Wood\nClub Name,Club Type,Club Speed\n,,80\n{rows}");
    let table = Table::read(table, &deliveries()).unwrap();
    let known = [Club::Wood3, Club::Iron9, Club::SandWedge, Club::Hybrid, Club::Hybrid].map(Some);
    let clubs = Vec::from_iter(table.rows.iter().map(|row| row.club));
    assert_eq!(clubs, [&known[..], &[None; 2]].concat());
    assert!(table.says("unknown club \"Spoon\""));
}

#[test]
fn a_club_that_only_a_title_names_is_written_out_with_its_rows() {
    for [header, row] in
        [["Speed,Launch,Spin", "100,18,6000"], ["Speed,Launch,Spin,Club", "100,18,6000,"]]
    {
        let text = format!("7 Iron\n{header}\n{row}\nPW\n{row}\n");
        let options = Options { units: Some(Units::Us), ..Options::default() };
        let reader = Reader::new("titled", text.as_bytes(), &options).unwrap();
        let mut writer = Writer::new(Vec::new(), reader.columns(), &[]).unwrap();
        reader.for_each(|row| writer.write(&row.unwrap().cells, [""; 0]).unwrap());
        let clubs =
            Vec::from_iter(Table::us(writer.finish().unwrap()).rows.iter().map(|it| it.club));
        assert_eq!(clubs, [Some(Club::Iron7), Some(Club::PitchingWedge)]);
    }
}
