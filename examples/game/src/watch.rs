//! Notices when a user's files change.

use std::path::PathBuf;
use std::time::SystemTime;

type Stamp = Option<(SystemTime, u64)>;

#[derive(Default)]
pub struct Watch {
    files: Vec<(PathBuf, Stamp)>,
    unsettled: bool,
}

impl Watch {
    pub fn new(files: &[PathBuf]) -> Self {
        let files = files.iter().map(|path| (path.clone(), stamp(path))).collect();
        Self { files, unsettled: false }
    }

    /// Whether a file has changed, and has then been left alone for one look: an export that is
    /// still being written is no use yet.
    pub fn look(&mut self) -> bool {
        let mut changed = false;
        for (path, last) in &mut self.files {
            let now = stamp(path);
            changed |= std::mem::replace(last, now) != now;
        }
        std::mem::replace(&mut self.unsettled, changed) && !changed
    }
}

fn stamp(path: &PathBuf) -> Stamp {
    let metadata = std::fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
