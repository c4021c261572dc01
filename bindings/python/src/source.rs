//! The input that a course or an obstacle's mesh was made from. A snapshot only names those, so a
//! pickled world holds their input, and builds them again where none of the files need exist.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use golfphys::limits::MAX_FILE_BYTES;
use golfphys::scene::{Assets, Data, FileAssets, Node};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::arguments::{deep_copy, node};
use crate::error::{Result, refusal};

/// It is a tuple in a pickle: the tables, as TOML's bytes or as a dictionary; the folder of the files
/// that they name; the bytes of those by their paths; and the first name of each file that has two.
#[derive(FromPyObject, IntoPyObjectRef)]
pub struct Source(Py<PyAny>, String, Py<PyDict>, BTreeMap<String, String>);

impl Source {
    /// Builds something from tables, and keeps them with each file that is read.
    pub fn load<T>(
        tables: &Bound<PyAny>,
        folder: &Path,
        build: impl FnOnce(&Node, &Path, &mut dyn Assets) -> golfphys::Result<T>,
    ) -> Result<(T, Self)> {
        let (py, mut parsed) = (tables.py(), parse(tables)?);
        // The engine reads a mesh once however its path is spelt, but tells that by the file system.
        let (mut first_names, mut renamed) = (BTreeMap::new(), BTreeMap::new());
        let mut names = Vec::new();
        file_names(&mut parsed, &mut names);
        for name in names {
            let Ok(file) = folder.join(name.replace('\\', "/")).canonicalize() else { continue };
            let first = first_names.entry(file).or_insert_with(|| name.clone());
            if first != name {
                renamed.insert(std::mem::replace(name, first.clone()), first.clone());
            }
        }
        let files = PyDict::new(py);
        let mut read = |path: &Path| {
            let bytes = read_at_most(path, MAX_FILE_BYTES)?;
            files.set_item(portable(path), PyBytes::new(py, &bytes))?;
            Ok(bytes)
        };
        let built = build(&parsed, folder, &mut FileAssets::new(&mut read))?;
        Ok((built, Self(deep_copy(tables)?.unbind(), portable(folder), files.unbind(), renamed)))
    }

    /// Builds it again, from memory alone.
    pub fn reload<T>(
        &self,
        py: Python,
        build: impl FnOnce(&Node, &Path, &mut dyn Assets) -> golfphys::Result<T>,
    ) -> Result<T> {
        let Self(tables, folder, files, renamed) = self;
        let mut parsed = parse(tables.bind(py))?;
        let mut names = Vec::new();
        file_names(&mut parsed, &mut names);
        for name in names {
            *name = renamed.get(name).unwrap_or(name).clone();
        }
        let mut read = |path: &Path| {
            let bytes = files.bind(py).get_item(portable(path))?.ok_or(io::ErrorKind::NotFound)?;
            Ok(bytes.extract::<&[u8]>().map_err(PyErr::from)?.to_vec())
        };
        Ok(build(&parsed, Path::new(folder), &mut FileAssets::new(&mut read))?)
    }
}

fn parse(tables: &Bound<PyAny>) -> Result<Node> {
    match tables.cast::<PyBytes>() {
        Ok(text) => Ok(Node::parse(text.as_bytes())?),
        Err(_) => node(tables, "the scene"),
    }
}

/// The value of each key `file`, at any depth.
fn file_names<'a>(tables: &'a mut Node, names: &mut Vec<&'a mut String>) {
    match &mut tables.data {
        Data::List(items) => items.iter_mut().for_each(|item| file_names(item, names)),
        Data::Table(entries) => {
            for (key, value) in entries {
                match value {
                    Node { data: Data::Text(name), .. } => {
                        names.extend((key == "file").then_some(name))
                    }
                    other => file_names(other, names),
                }
            }
        }
        _ => {}
    }
}

/// A path as every system would join it.
fn portable(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::other(format!("the file is too large: the limit is {limit} bytes"));
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large());
    }
    // A device or a pipe states no length.
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// The bytes of a file that the user names.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    read_at_most(path, limit).map_err(|error| refusal(format!("{}: {error}", path.display())))
}
