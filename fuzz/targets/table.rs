//! A shot table, which is flown and written out again.

#![no_main]

use golfphys::{Air, BallProperties, Flight, Model};
use golfphys_fuzz::{assert_finite, mutate_text};
use golfphys_tables::{Options, Reader, Units, Writer};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|bytes: &[u8]| {
    let units = [None, Some(Units::Metric), Some(Units::Us)][bytes.len() % 3];
    let options = Options { units, outcomes: true, ..Options::default() };
    let Ok(reader) = Reader::new("a.csv", bytes, &options) else { return };
    let columns = reader.columns().len();
    let mut writer = Writer::new(Vec::new(), reader.columns(), &["carry_m"]).unwrap();
    let ball = BallProperties::of(Model::Realistic);
    for row in reader.flatten() {
        assert_eq!(row.cells.len(), columns);
        let flight = row
            .shot
            .and_then(|shot| Flight::of(shot.stroke, &shot.air(&Air::default()), &ball).ok());
        assert_finite(&(row.shot, row.reference, flight));
        writer.write(&row.cells, ["0"]).unwrap();
    }
    let written = String::from_utf8(writer.finish().unwrap()).unwrap();
    assert!(!written.contains(|c: char| c.is_control() && c != '\n'), "{written:?}");
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(data, size, max_size, seed)
});
