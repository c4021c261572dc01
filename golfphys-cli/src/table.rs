//! Shot tables on the command line: their flags, their files and their notes.

use std::fs::File;
use std::io;
use std::path::Path;

use golfphys::Club;
use golfphys_tables::{Mapping, Options};
pub use golfphys_tables::{Reader, Row, Shot, Units, Writer};

use crate::error::{Failure, Result, shortened};
use crate::output::note;

/// How to read a table.
#[derive(Clone, clap::Args)]
pub struct Reading {
    /// The units of conditions, and of speeds and distances where a table names none
    #[arg(long)]
    pub units: Option<Units>,
    /// Take a figure from a column of another name, as in launch_direction=Start or apex_ft=Apex
    #[arg(long = "column", value_name = "NAME=HEADER")]
    columns: Vec<Mapping>,
    /// Strike each ball by the club's figures, even though the table gives the ball's
    #[arg(long)]
    pub deliveries: bool,
    /// The club of every row, such as 7-iron: for deliveries, and to estimate missing figures
    #[arg(long, value_name = "NAME")]
    club: Option<Club>,
}

impl Reading {
    /// Opens a file, or standard input for `-`, and tells the user how its columns are read.
    /// Without `outcomes`, a fault in a column such as the carry goes unreported.
    pub fn open(&self, path: &Path, outcomes: bool) -> Result<Reader<'static>> {
        let Self { units, deliveries, club, .. } = *self;
        let columns = self.columns.clone();
        let options = Options { units, columns, outcomes, deliveries, club, without_flags: false };
        let reader = if path == Path::new("-") {
            Reader::live("standard input", io::stdin(), &options)?
        } else {
            let (name, unread) = (path.to_string_lossy(), |error| Failure::in_file(path, error));
            let file = File::open(path).map_err(unread)?;
            // A named pipe or a serial port delivers its shots as they are hit.
            match file.metadata().map_err(unread)?.is_file() {
                true => Reader::new(&name, file, &options)?,
                false => Reader::live(&name, file, &options)?,
            }
        };
        tell(reader.notes());
        Ok(reader)
    }
}

/// Writes a reader's notes to standard error.
pub fn tell(notes: impl IntoIterator<Item = impl AsRef<str>>) {
    notes.into_iter().for_each(|text| note(&format!("note: {}", shortened(text.as_ref()))));
}

impl From<golfphys_tables::Error> for Failure {
    fn from(error: golfphys_tables::Error) -> Self {
        Self::Input(error.to_string())
    }
}
