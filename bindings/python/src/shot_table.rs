//! `ShotTable`: a launch monitor's export.

use std::collections::BTreeMap;
use std::path::PathBuf;

use golfphys::limits::MAX_FILE_BYTES;
use golfphys::{Air, BallProperties, Club, Flight, Launch};
use golfphys_tables::{Options, Reader, Row, Shot, Units};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};

use crate::arguments::{Keys, Keywords, deep_copy};
use crate::columns::{Block, row};
use crate::error::{Result, refusal, warn};
use crate::limits::MAX_TABLE_ROWS;
use crate::source::read_file;
use crate::world::Value;

row!((&Row, Launch) as "TableFigures" |(row, launch)| {
    line: u64 = row.line,
    club: Option<Club> = row.club,
    estimated: bool = !row.estimated.is_empty(),
    speed: f64 = launch.speed,
    launch_deg: f64 = launch.launch_deg,
    direction_deg: f64 = launch.direction_deg,
    spin_rpm: f64 = launch.spin_rpm,
    spin_axis_deg: f64 = launch.spin_axis_deg,
    carry: Option<f64> = row.reference.carry,
    side: Option<f64> = row.reference.side,
    apex: Option<f64> = row.reference.apex,
    landing_angle_deg: Option<f64> = row.reference.landing_angle.map(f64::to_degrees),
    hang_time: Option<f64> = row.reference.hang_time,
    total: Option<f64> = row.reference.total,
    total_side: Option<f64> = row.reference.total_side,
});

/// The playable shots of a launch monitor's export: CSV, XLSX or Open Connect JSON.
///
/// `source` is a path, or the file's bytes. The keys are the flags of `golfphys shots`. Each row that
/// cannot be played is left out, and a `TableWarning` says why. It pickles.
#[pyclass(module = "golfphys", frozen)]
pub struct ShotTable {
    name: String,
    /// With `options`, what a pickle holds.
    bytes: Py<PyBytes>,
    options: Py<PyAny>,
    contents: Contents,
}

struct Contents {
    header: Vec<String>,
    /// Each has a shot.
    rows: Vec<Row>,
    notes: Vec<String>,
}

fn read_options<'py>(py: Python<'py>, keys: Option<&Keywords<'py>>) -> Result<Options> {
    let mut keys = Keys::new(py, keys)?;
    let units = match keys.read::<String>("units")?.as_deref() {
        None => None,
        Some("metric") => Some(Units::Metric),
        Some("us") => Some(Units::Us),
        Some(other) => {
            return Err(refusal(format!("unknown units {other:?}; the valid ones are metric, us")));
        }
    };
    let columns = keys.read::<BTreeMap<String, String>>("columns")?.into_iter().flatten();
    let columns = columns.map(|(name, header)| format!("{name}={header}").parse().map_err(refusal));
    let options = Options {
        units,
        columns: columns.collect::<Result<_>>()?,
        club: keys.read("club")?,
        deliveries: keys.read("deliveries")?.unwrap_or(false),
        outcomes: keys.read("outcomes")?.unwrap_or(true),
        without_flags: true,
    };
    keys.finish().map(|()| options)
}

fn read_rows(name: &str, bytes: &[u8], options: &Options) -> Result<Contents> {
    let mut reader = Reader::new(name, bytes, options)?;
    let (header, mut notes, mut rows) =
        (reader.columns().to_vec(), reader.notes().to_vec(), vec![]);
    while let Some(mut row) = reader.next().transpose()? {
        notes.extend(row.note.take());
        let Some(shot) = row.shot else { continue };
        match Flight::of(shot.stroke, &shot.air(&Air::default()), &BallProperties::default()) {
            Ok(_) if rows.len() == MAX_TABLE_ROWS => {
                return Err(refusal(format!(
                    "{name}: too many shots: the limit is {MAX_TABLE_ROWS}"
                )));
            }
            Ok(_) => rows.push(row),
            Err(cause) => notes.extend(reader.reject(row.line, cause)),
        }
    }
    notes.extend(reader.finish()?);
    Ok(Contents { header, rows, notes })
}

impl ShotTable {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rows(&self) -> &[Row] {
        &self.contents.rows
    }

    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        self.rows().iter().filter_map(|row| row.shot)
    }

    /// `usual`, with the density and the wind that a row gives.
    pub fn air(&self, row: usize, usual: &Air) -> Air {
        self.rows()[row].shot.map_or(*usual, |shot| shot.air(usual))
    }
}

#[pymethods]
impl ShotTable {
    #[new]
    #[pyo3(signature = (source, **options))]
    fn new<'py>(source: &Bound<'py, PyAny>, options: Option<&Keywords<'py>>) -> Result<Self> {
        let py = source.py();
        let (name, bytes) = match source.cast::<PyBytes>() {
            Ok(bytes) => ("the table".to_owned(), bytes.clone()),
            Err(_) => {
                let path: PathBuf = source.extract()?;
                (path.display().to_string(), PyBytes::new(py, &read_file(&path, MAX_FILE_BYTES)?))
            }
        };
        let table = Self::_unpickle(name, bytes, options.unwrap_or(&PyDict::new(py)))?;
        warn(py, &table.contents.notes)?;
        Ok(table)
    }

    #[staticmethod]
    fn _unpickle<'py>(
        name: String,
        bytes: Bound<'py, PyBytes>,
        options: &Bound<'py, PyDict>,
    ) -> Result<Self> {
        let (py, text) = (bytes.py(), bytes.as_bytes());
        let read = read_options(py, Some(options))?;
        let contents = py.detach(|| read_rows(&name, text, &read))?;
        Ok(Self { name, bytes: bytes.unbind(), options: deep_copy(options)?.unbind(), contents })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let state = (&self.name, &self.bytes, &self.options);
        (py.get_type::<Self>().getattr("_unpickle")?, state).into_pyobject(py)
    }

    fn __len__(&self) -> usize {
        self.rows().len()
    }

    /// How it was read, and what was left out: the text of its warnings.
    fn notes(&self) -> Vec<String> {
        self.contents.notes.clone()
    }

    /// The names of the file's columns.
    fn header(&self) -> Vec<String> {
        self.contents.header.clone()
    }

    /// The file's cells for each shot, as text.
    fn cells(&self) -> Vec<&[String]> {
        self.rows().iter().map(|row| &row.cells[..]).collect()
    }

    /// Each shot's launch, and what the monitor says that it did, in SI units.
    fn figures<'py>(&self, py: Python<'py>) -> Value<'py> {
        let launch = |(row, shot): (&Row, Shot)| match row.measured_launch {
            Some(launch) => Ok(launch),
            None => Launch::of(shot.stroke, &BallProperties::default()),
        };
        let launches = self.rows().iter().zip(self.shots()).map(launch);
        let launches = launches.collect::<golfphys::Result<Vec<_>>>()?;
        Block::of(py, &[launches.len()], self.rows().iter().zip(launches), None)
    }
}
