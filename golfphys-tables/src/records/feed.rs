//! Rows from a file, or from a stream whose next row may be minutes away.

use std::io::Read;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::task::Poll;
use std::time::{Duration, Instant};

use super::{Preamble, Record, Records, open};
use crate::header::Options;

/// How many parsed rows may wait for the reader. It bounds the memory of a stream.
const QUEUED_ROWS: usize = 32;

pub enum Feed<'a> {
    /// Parsed on demand, which never has to wait.
    Stored(Records<'a>),
    /// Parsed on another thread, so that a wait can be cut short.
    Live(Receiver<Result<Record, String>>),
}

impl<'a> Feed<'a> {
    pub fn stored(source: impl Read + 'a, options: &Options) -> Result<(Preamble, Self), String> {
        open(source, options).map(|(preamble, records)| (preamble, Self::Stored(records)))
    }

    pub fn live(
        source: impl Read + Send + 'static,
        options: &Options,
    ) -> Result<(Preamble, Self), String> {
        let ((send_preamble, preamble), (send_row, rows)) =
            (sync_channel(1), sync_channel(QUEUED_ROWS));
        let options = options.clone();
        // A send fails when the reader has been dropped, which ends the thread.
        let parse = move || match open(source, &options) {
            Ok((preamble, mut records)) => {
                send_preamble.send(Ok(preamble)).ok()?;
                records.try_for_each(|record| send_row.send(record).ok())
            }
            Err(cause) => send_preamble.send(Err(cause)).ok(),
        };
        std::thread::Builder::new().spawn(parse).map_err(|error| error.to_string())?;
        Ok((preamble.recv().map_err(|error| error.to_string())??, Self::Live(rows)))
    }

    /// When a wait of `patience` would end. A stored table has no deadline, and so needs no clock.
    pub fn deadline(&self, patience: Duration) -> Option<Instant> {
        matches!(self, Self::Live(_)).then(|| Instant::now() + patience)
    }

    /// The next row or the end, unless the deadline comes first.
    pub fn poll(&mut self, deadline: Option<Instant>) -> Poll<Option<Result<Record, String>>> {
        match (self, deadline) {
            (Self::Stored(records), _) => Poll::Ready(records.next()),
            (Self::Live(rows), None) => Poll::Ready(rows.recv().ok()),
            (Self::Live(rows), Some(deadline)) => {
                match rows.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                    Err(RecvTimeoutError::Timeout) => Poll::Pending,
                    received => Poll::Ready(received.ok()),
                }
            }
        }
    }
}
