//! Shot tables as people save them.

use golfphys::Stroke;
use golfphys_tables::{Options, Reader, Row, Units, Writer};

use crate::Table;

const HEADER: &str = "ball_speed_mps,launch_angle_deg,spin_rpm";

fn read(bytes: impl AsRef<[u8]>, units: Option<Units>) -> Result<Vec<Row>, String> {
    let options = Options { units, outcomes: true, ..Options::default() };
    Table::read(bytes, &options).map(|table| table.rows)
}

/// Speed, launch angle, direction, spin and axis, as a launch monitor shows them.
#[track_caller]
fn assert_shots(bytes: impl AsRef<[u8]>, units: Option<Units>, expected: &[[f64; 5]]) {
    let rows = read(bytes, units).unwrap();
    assert_eq!(rows.len(), expected.len());
    for (row, expected) in rows.iter().zip(expected) {
        let Stroke::Launch(it) = row.shot.unwrap().stroke else { panic!("{row:?}") };
        let found = [it.speed, it.launch_deg, it.direction_deg, it.spin_rpm, it.spin_axis_deg];
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3), "{found:?}");
    }
}

#[test]
fn every_dialect_gives_the_same_shot() {
    let clean = format!("{HEADER}\n67.056,12.5,2500\n");
    let german = clean.replace(',', ";").replace('.', ",");
    let texts = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.to_uppercase().replace('\n', "\r"),
        clean.replace(',', "\t"),
        clean.replace(',', ", "),
        clean.replace("12.5", "１２．５").replace("rpm\n", "rpm\n-,-,-\n"),
        format!("\u{feff}{HEADER}\n\u{feff}{clean}\u{1a}"),
        format!("sep=;\n{}", german.replace("2500", "2.500")),
        german.replace("2500", "2\u{a0}500"),
        clean.replace("2500", "\"2,500\""),
        format!("Range, Tuesday\n\n{clean}\n,,\n# the end"),
        "Ball Speed (mph),Launch Angle (°),Spin Rate\n150,12.5,2500".to_owned(),
        "Ball Speed,VLA,Total Spin\n[km/h],[deg],\n241.4016,12.5,2.5e3".to_owned(),
        "Ball Speed,Launch Angle,Backspin\n150 mph,12.5°,2500 rpm".to_owned(),
    ];
    let little = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in texts.map(String::into_bytes).into_iter().chain([little, big]) {
        assert_shots(bytes, None, &[[67.056, 12.5, 0.0, 2_500.0, 0.0]]);
    }
}

#[test]
fn blocks_with_summaries_give_only_their_shots() {
    let block = "Ball Speed,Club,Launch V,Launch H,Spin,Spin Axis,Note\n100,pw,20,2.1 L,8000,R5,average\n\
                 100,Average,20,-2.1,8000,5\n0,Std. Dev.,0,0,0,0\n\n";
    assert_shots(block.repeat(2), Some(Units::Us), &[[44.704, 20.0, -2.1, 8_000.0, 5.0]; 2]);
}

#[test]
fn back_and_side_spin_give_a_missing_axis_with_the_sign_that_other_rows_show() {
    let table = "ball_speed_mps,Launch Angle,Backspin,Sidespin,Spin Axis\n\
                 50,9,4000,3000,\n50,9,4000,3000,-36.87\n50,9,-900,,";
    let shot = |spin, axis| [50.0, 9.0, 0.0, spin, axis];
    assert_shots(table, None, &[shot(5_000.0, -36.87), shot(5_000.0, -36.87), shot(900.0, 180.0)]);
    assert_shots(
        table.replace("-36", "36"),
        None,
        &[shot(5_000.0, 36.87), shot(5_000.0, 36.87), shot(900.0, 180.0)],
    );
}

#[test]
fn air_and_references_come_in_si() {
    let table = format!(
        "{HEADER},Air Density (g/L),tailwind_mph,ref_carry_yd,ref_total_m\n\n70,12,2500,1.1,-10,100,"
    );
    let Row { line, shot, reference, .. } = read(table, None).unwrap().remove(0);
    let shot = shot.unwrap();
    assert_eq!((line, shot.air_density, reference.total), (3, Some(1.1), None));
    assert!((shot.tailwind + 4.4704).abs() + (reference.carry.unwrap() - 91.44).abs() < 1e-12);
}

#[test]
fn faults_are_named_by_line_and_column() {
    for (table, words) in [
        (
            format!("{HEADER}\n\n70,twelve,2500"),
            "t.csv: no row can be played: line 3, column 2 (launch_angle_deg)",
        ),
        (format!("{HEADER}\r\r\r70,T12,2500"), "line 4, column 2"),
        (format!("{HEADER}\n[mph],[deg],[rpm]\n70,12,2500"), "not the one above it"),
        (format!("\u{7f}ELF\0\0{HEADER}"), "not text"),
        (format!("{HEADER}\n\n-70"), "line 3, column 1"),
        (format!("{HEADER}\n70,120,2500"), "between -90 and 90"),
        (format!("{HEADER}\n70,12,5,2500"), "4 cells"),
        (format!("{HEADER}\n70,12,\"2,500\""), "could be 2500 or 2.500"),
        (format!("{HEADER},note\n70,12,2500,\"a\n70,12,2500,b\n"), "line 2: a quote is never"),
        (format!("{HEADER}\n{}", "7".repeat(3 << 20)), "longer than"),
        (format!("{HEADER},spin_rpm\n70,12,1,2"), "two columns"),
        (format!("{HEADER}\nlaunch,speed,spin"), "line 2: this header differs"),
        ("Ball Speed,Launch Angle,Spin Rate\n100,12,2500".to_owned(), "--units"),
        ("Ball Speed (knots),Launch Angle,Spin Rate\n100,12,2500".to_owned(), "unknown unit"),
        ("ball_speed_mps,spin_rpm\n70,2500".to_owned(), "lacks launch_angle_deg"),
        (String::new(), "no header"),
    ] {
        let message = read(table, None).unwrap_err();
        assert!(message.contains(words), "{message:?} lacks {words:?}");
    }
    let latin = [HEADER.as_bytes(), b",name\n70,12,2500,Jos\xe9"].concat();
    assert!(read(latin, None).unwrap_err().contains("line 2: it is not text in UTF-8"));
    let in_km_per_hour = "Ball Speed,Launch Angle,Spin Rate\n240,12,2500";
    assert!(read(in_km_per_hour, Some(Units::Metric)).unwrap_err().contains("km/h"));
}

#[test]
fn a_table_longer_than_any_buffer_keeps_its_line_numbers() {
    let row = format!("70,12,2500,\"a\r\n{}\"\r\n", "é".repeat(99));
    let table = format!("{HEADER},note\n{}", row.repeat(9_000));
    assert!(read(table, None).unwrap().iter().map(|row| row.line).eq((1..=9_000).map(|n| 2 * n)));
}

#[test]
fn output_is_inert_and_can_be_fed_back() {
    let pass = |table: &[u8]| {
        let reader = Reader::new("t.csv", table, &Options::default()).unwrap();
        let mut writer = Writer::new(Vec::new(), reader.columns(), &["carry_m"]).unwrap();
        reader.for_each(|row| writer.write(&row.unwrap().cells, ["1"]).unwrap());
        writer.finish().unwrap()
    };
    let table = format!("@a;b;{}\n=1+1;x\u{1b}[2J;70;-1,5;2.500", HEADER.replace(',', ";"));
    let expected = format!(
        "'@a,b,{HEADER},input_carry_m,input_carry_m_2,carry_m\n'=1+1,x\\u{{1b}}[2J,70,-1.5,2500,1,1,1\n"
    );
    assert_eq!(String::from_utf8(pass(&pass(&pass(table.as_bytes())))).unwrap(), expected);
}

#[test]
fn a_missed_shot_keeps_its_place_and_a_blank_direction_is_noted() {
    let table = format!("{HEADER},HLA\n70,,2500,1\n70,12\n--,--,--,--\n70,x,2500,1\n70,12,2500,");
    let rows = read(table, None).unwrap();
    let expected = [
        "2: there is no launch_angle",
        "3: there is no spin",
        "4: there is no ball_speed",
        "5, column 2",
        "6: there is no launch_direction; 0",
    ];
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.shot.is_some())),
        [false, false, false, false, true]
    );
    for (row, words) in rows.iter().zip(expected) {
        assert!(row.note.as_ref().unwrap().contains(words), "{row:?}");
    }
}

#[test]
fn topspin_curves_to_the_side_that_its_axis_names() {
    let table =
        "ball_speed_mps,Launch,Spin Rate,Spin Axis,Back Spin\n50,2,T700,L80,\n50,2,700,R80,-122";
    assert_shots(table, None, &[[50.0, 2.0, 0.0, 700.0, -100.0], [50.0, 2.0, 0.0, 700.0, 100.0]]);
}

#[test]
fn a_header_may_say_that_left_is_positive() {
    let table = format!("{HEADER},Push/Pull (deg L+/R-)\n50,9,2500,3\n50,9,2500,3 R\n50,9,2500,3-");
    assert_shots(
        table,
        None,
        &[-3.0, 3.0, 3.0].map(|direction| [50.0, 9.0, direction, 2_500.0, 0.0]),
    );
}

fn mapped(table: &'static str, columns: &[&str]) -> Result<Reader<'static>, String> {
    let columns = columns.iter().map(|it| it.parse()).collect::<Result<_, _>>()?;
    let options = Options { units: Some(Units::Us), columns, outcomes: true, ..Options::default() };
    Reader::new("t.csv", table.as_bytes(), &options).map_err(|it| it.to_string())
}

#[test]
fn any_column_can_be_mapped_and_its_own_unit_comes_first() {
    let table = "Tempo km/h;Abflug;Drall;Richtung;Direction;Apex\n180;12;2500;-3;7;100";
    let columns = [
        "ball_speed_mps=tempo km/h",
        "launch_angle=Abflug",
        "spin=Drall",
        "hla=Richtung",
        "apex_ft=Apex",
    ];
    let row = mapped(table, &columns).unwrap().next().unwrap().unwrap();
    let Stroke::Launch(launch) = row.shot.unwrap().stroke else { panic!("{row:?}") };
    let found = [launch.speed, launch.direction_deg, row.reference.apex.unwrap()];
    assert!(found.iter().zip([50.0, -3.0, 30.48]).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?}");

    let table = "Speed,Launch,Spin,Boat (knots)\n100,12,2500,80";
    for (columns, words) in [
        (&["carry=Weite"][..], "not in the header"),
        (&["loudness=Spin"], "ball_speed, launch_angle"),
        (&["ball_speed=Boat (knots)"], "unknown unit"),
        (&["spin=Spin", "spin=Boat (knots)"], "two columns for spin"),
        (&["spin"], "NAME=HEADER"),
    ] {
        let message = mapped(table, columns).err().unwrap();
        assert!(message.contains(words), "{message:?} lacks {words:?}");
    }
}

#[test]
fn the_notes_say_what_was_read_assumed_and_passed_over() {
    let table = "Speed,Launch,Spin,Startwinkel (deg),Spin Axis (Sim),Spin Axis,Apex,Smash\n100,12,2500,4,1,2,90,1.4";
    let notes = mapped(table, &[]).unwrap().notes().join("\n");
    for words in [
        r#"read ball_speed from "Speed" in mph, "#,
        r#"spin_axis from "Spin Axis" in deg"#,
        "assumed launch_direction 0, ",
        ": \"Startwinkel (deg)\", \"Spin Axis (Sim)\", \"Apex\"\n",
        "apex_ft=Apex",
    ] {
        assert!(notes.contains(words), "{notes} lacks {words}");
    }
}
