//! The names of a mesh file's parts and materials.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use crate::base::error::{Error, Result, check_count};
use crate::limits::{MAX_MESH_PARTS, MAX_NAME_BYTES};

/// Distinct names, numbered in the order of their first use.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    list: Vec<String>,
    ids: BTreeMap<String, u32>,
}

impl Names {
    pub fn id(&mut self, name: &str) -> Result<u32> {
        check_count("bytes in a name", name.len(), MAX_NAME_BYTES)?;
        if let Some(&id) = self.ids.get(name) {
            return Ok(id);
        }
        check_count("names", self.list.len() + 1, MAX_MESH_PARTS)?;
        let id = self.list.len() as u32;
        self.list.push(name.to_owned());
        self.ids.insert(name.to_owned(), id);
        Ok(id)
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.list.iter().map(String::as_str)
    }
}

/// Finds names among `known` without a search for each. Case matters only between names that
/// differ in nothing else.
pub(crate) fn finder<'a, T: Copy>(
    kind: &'static str,
    known: impl Iterator<Item = (&'a str, T)>,
) -> impl Fn(&str) -> Result<T> {
    let known: Vec<_> = known.collect();
    let maps = OnceCell::new();
    move |name| {
        let (exact, folded): &(BTreeMap<_, _>, BTreeMap<_, _>) = maps.get_or_init(|| {
            // Backwards, so that the first of two that fold alike is the one kept.
            known.iter().rev().map(|&(name, it)| ((name, it), (name.to_lowercase(), it))).unzip()
        });
        let found = exact.get(name).or_else(|| folded.get(&name.to_lowercase()));
        found.map_or_else(|| Error::look_up(kind, name, known.iter().copied()), |&it| Ok(it))
    }
}
