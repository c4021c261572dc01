//! Open Connect messages, workbooks and live streams.

use std::io::Write;

use golfphys::Club;
use golfphys_tables::{Options, Reader};

use crate::{Table, assert_near, assert_refused, deliveries};

const SHOT: &str = r#"{"Units": "Yards", "ShotNumber": 7,
  "BallData": {"Speed": 150, "SpinAxis": -13.2, "TotalSpin": 3250, "HLA": 2.3, "VLA": 14.3},
  "ClubData": {"Speed": 100, "AngleOfAttack": 2, "Loft": 16, "Path": 0, "FaceToTarget": 1},
  "ShotDataOptions": {"ContainsBallData": true, "ContainsClubData": true}}"#;
const HEARTBEAT: &str =
    r#"{"BallData": {"Speed": 0}, "ShotDataOptions": {"ContainsBallData": false}}"#;
const REPLY: &str = r#"{"Code": 201, "Player": {"Handed": "RH", "Club": "DR"}}"#;

#[test]
fn open_connect_gives_its_shots_alone_as_a_stream_or_an_array() {
    let messages = [HEARTBEAT, REPLY, SHOT, HEARTBEAT, SHOT];
    let array = format!("\u{feff} [\r\n{}]", messages.join(",\r\n"));
    for text in [messages.concat(), messages.join("\n").to_lowercase(), array] {
        let table = Table::read(&text, &Options::default()).unwrap();
        assert_eq!(table.played(), [true; 2]);
        let it = table.launch(1);
        let found = [it.speed, it.launch_deg, it.direction_deg, it.spin_rpm, it.spin_axis_deg];
        assert_near(found, [67.056, 14.3, 2.3, 3_250.0, -13.2], 1e-9);
        assert_eq!((&*table.rows[0].cells[0], table.rows[0].club), ("7", Some(Club::Driver)));
        let it = Table::read(&text, &deliveries()).unwrap().delivery(0);
        assert_near(
            [it.speed, it.attack_deg, it.loft_deg, it.face_deg],
            [44.704, 2., 16., 1.],
            1e-9,
        );
    }
}

#[test]
fn broken_open_connect_is_refused_with_its_line() {
    for (text, words) in [
        (format!("{SHOT}\n{}", &SHOT[..40]), "line 5: the message is not valid JSON"),
        (format!("{SHOT}\n{}", SHOT.replace("Yards", "Meters")), "line 5: its Units differ"),
        (SHOT.replace("Yards", "Meters"), "--units"),
        (HEARTBEAT.to_owned(), "no Open Connect message with BallData"),
        (format!("{{\"a\": \"{}\"}}", "x".repeat(2 << 20)), "longer than"),
    ] {
        assert_refused(text, &Options::default(), words);
    }
}

/// Written by openpyxl: a sheet of text, two sheets of shots, and one with a cell in its far corner.
const WORKBOOK: &[u8] = include_bytes!("../fixtures/range.xlsx");

#[cfg(feature = "xlsx")]
#[test]
fn a_workbook_gives_the_shots_of_its_sheets() {
    let table = Table::us(WORKBOOK);
    assert_eq!(table.played(), [true, true, false]);
    assert_eq!(table.rows[0].cells, ["2026-01-02 09:30:00", "150", "12.125", "2500", "driver"]);
    assert_eq!((table.rows[0].club, table.rows[1].club), (Some(Club::Driver), None));
    assert_near([table.launch(0).launch_deg, table.launch(1).speed], [12.125, 35.7632], 1e-9);
    assert!(table.says("\"Wedge\" from line 5") && table.says("header: \"About\", \"Far\""));
    assert_refused(&WORKBOOK[..999], &Options::default(), "not a valid XLSX");
}

/// The fixture's parts, each as `edit` rewrites it.
#[cfg(feature = "xlsx")]
fn edited_workbook(edit: impl Fn(&str, String) -> String) -> Vec<u8> {
    use std::io::{Cursor, read_to_string};

    let mut source = zip::ZipArchive::new(Cursor::new(WORKBOOK)).unwrap();
    let mut edited = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let quickly = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    for index in 0..source.len() {
        let part = source.by_index(index).unwrap();
        let name = part.mangled_name().unwrap().display().to_string();
        edited.start_file(&name, quickly).unwrap();
        edited.write_all(edit(&name, read_to_string(part).unwrap()).as_bytes()).unwrap();
    }
    edited.finish().unwrap().into_inner()
}

#[cfg(feature = "xlsx")]
#[test]
fn a_workbook_that_unpacks_to_too_much_or_has_too_many_sheets_is_refused() {
    let padded = edited_workbook(|name, xml| match name.ends_with("workbook.xml") {
        true => xml + &" ".repeat(1 << 28),
        false => xml,
    });
    assert_refused(padded, &Options::default(), "may unpack to 268435456 bytes");
    let crowded = edited_workbook(|_, xml| match xml.split_once("<sheets>") {
        Some((above, rest)) => {
            let sheet = rest.split_inclusive("/>").next().unwrap();
            format!("{above}<sheets>{}{rest}", sheet.repeat(4_096))
        }
        None => xml,
    });
    assert_refused(crowded, &Options::default(), "may have 4096 sheets");
}

#[cfg(not(feature = "xlsx"))]
#[test]
fn a_workbook_is_named_as_that_without_its_feature() {
    assert_refused(WORKBOOK, &Options::default(), "it is a workbook");
}

#[test]
fn a_live_shot_is_read_while_its_stream_is_open() {
    let header = "Ball Speed (mph);Launch Angle;Spin Rate\r\n[mph];[deg];[rpm]\r\n";
    for (start, shot, filler) in
        [(header, "150;14,3;3250\r\n", "Driver\r\n"), ("", SHOT, HEARTBEAT)]
    {
        let (source, mut monitor) = std::io::pipe().unwrap();
        write!(monitor, "{start}{shot}{filler}").unwrap();
        let mut reader = Reader::live("pipe", source, &Options::default()).unwrap();
        for _ in 0..3 {
            let launch = reader.next().unwrap().unwrap().measured_launch.unwrap();
            assert_near([launch.speed, launch.launch_deg], [67.056, 14.3], 1e-9);
            assert!(!reader.is_ready());
            write!(monitor, "{shot}{filler}").unwrap();
        }
        drop(monitor);
        assert_eq!(reader.count(), 1);
    }
}

#[test]
fn a_live_stream_is_corrected_as_soon_as_a_shot_shows_the_need() {
    let (source, mut monitor) = std::io::pipe().unwrap();
    writeln!(monitor, "Ball Speed (mph),Launch,Spin,Spin Axis,Side (m)\n100,20,5000,0,0").unwrap();
    let mut reader = Reader::live("pipe", source, &Options::default()).unwrap();
    assert_eq!(reader.next().unwrap().unwrap().note, None);
    writeln!(monitor, "100,20,5000,20,-15").unwrap();
    let row = reader.next().unwrap().unwrap();
    assert_near([row.measured_launch.unwrap().spin_axis_deg], [-20.0], 1e-9);
    assert!(row.note.unwrap().contains("positive to the left"));
}

#[test]
fn a_large_table_of_something_else_has_no_header() {
    let rows = format!("\"A\",\"{}\"\n", "x".repeat(999)).repeat(1_100);
    assert_refused(format!("\"player\",\"text\"\n{rows}"), &Options::default(), "no header");
}
