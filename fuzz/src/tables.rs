//! What is done with a table of shots, in any format.

use golfphys::{Air, BallProperties, Flight, Model, ShotPattern};
use golfphys_tables::{Options, Reader, Units, Writer};

use crate::assert_finite;

/// Reads a table with the options that `choice` stands for, and writes it out again.
pub fn use_table(bytes: &[u8], choice: usize) {
    let units = [None, Some(Units::Metric), Some(Units::Us)][choice % 3];
    let deliveries = choice.is_multiple_of(4);
    let options = Options { units, deliveries, outcomes: true, ..Options::default() };
    let Ok(mut reader) = Reader::new("a.csv", bytes, &options) else { return };
    let columns = reader.columns().len();
    let mut writer = Writer::new(Vec::new(), reader.columns(), &["carry_m"]).unwrap();
    let (mut launches, mut last_shot) = (Vec::new(), None);
    for row in reader.by_ref().flatten() {
        assert_eq!(row.cells.len(), columns);
        assert_finite(&(row.shot, row.reference));
        launches.extend(row.measured_launch);
        last_shot = row.shot.or(last_shot);
        writer.write(&row.cells, ["0"]).unwrap();
    }
    reader.finish().ok();
    let written = String::from_utf8(writer.finish().unwrap()).unwrap();
    assert!(!written.contains(|c: char| c.is_control() && c != '\n'), "{written:?}");

    assert_finite(&ShotPattern::of_shots(&launches).ok());
    // A flight takes longer than reading the whole table.
    if let Some(shot) = last_shot {
        let ball = BallProperties::of(Model::Realistic);
        assert_finite(&Flight::of(shot.stroke, &shot.air(&Air::default()), &ball).ok());
    }
}
