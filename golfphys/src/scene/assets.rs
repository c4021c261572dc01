//! The files that a scene names.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::import::{ByteOrder, HeightMap, MeshFile, SurfaceMap, in_file};

/// Gives a scene its meshes and images, decoded. A program that implements it by other means than
/// [`FileAssets`] links no file reader.
pub trait Assets {
    /// An OBJ, glTF or GLB file.
    fn mesh(&mut self, path: &Path) -> Result<MeshFile, String>;
    /// A PNG or RAW height map.
    fn height_map(&mut self, path: &Path, order: Option<ByteOrder>) -> Result<HeightMap, String>;
    /// A PNG, as the nearest of `colors` for each pixel.
    fn surface_map(&mut self, path: &Path, colors: &[[u8; 3]]) -> Result<SurfaceMap, String>;
}

/// Decodes the bytes that a function gives for each path.
pub struct FileAssets<'a> {
    read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
    listed: BTreeSet<PathBuf>,
    /// Each path that was asked for, once.
    pub(super) files: Vec<PathBuf>,
}

impl<'a> FileAssets<'a> {
    /// `read` is asked for each file that is needed, a glTF's buffers among them.
    pub fn new(read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>) -> Self {
        Self { read, listed: BTreeSet::new(), files: Vec::new() }
    }

    fn fetch(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        if self.listed.insert(path.to_owned()) {
            self.files.push(path.to_owned());
        }
        (self.read)(path)
    }

    fn decode<T>(
        &mut self,
        path: &Path,
        decode: impl FnOnce(&mut Self, &[u8]) -> Result<T>,
    ) -> Result<T, String> {
        let bytes = self.fetch(path).map_err(|error| in_file(path, error));
        bytes.and_then(|bytes| decode(self, &bytes)).map_err(|error| error.to_string())
    }
}

impl Assets for FileAssets<'_> {
    fn mesh(&mut self, path: &Path) -> Result<MeshFile, String> {
        self.decode(path, |all, bytes| MeshFile::from_bytes_with(path, bytes, |it| all.fetch(it)))
    }

    fn height_map(&mut self, path: &Path, order: Option<ByteOrder>) -> Result<HeightMap, String> {
        self.decode(path, |_, bytes| HeightMap::read(path, bytes, order))
    }

    fn surface_map(&mut self, path: &Path, colors: &[[u8; 3]]) -> Result<SurfaceMap, String> {
        self.decode(path, |_, bytes| SurfaceMap::read(path, bytes, colors))
    }
}
