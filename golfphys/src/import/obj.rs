//! Wavefront OBJ: `v`, `f`, `o`, `g` and `usemtl`. Other statements add nothing to collide with.

use super::digits::Digits;
use super::polygon::triangulate;
use super::{Contents, Face, at, text};
use crate::base::error::{Error, Result, check_count};
use crate::base::math::ZERO;
use crate::limits::{MAX_COORDINATE, MAX_TRIANGLES};

pub(super) fn read(bytes: &[u8]) -> Result<Contents> {
    let text = text::decode(bytes)?;
    let mut reader = Reader::default();
    reader.object = reader.contents.add_part([], None)?;
    reader.material = reader.contents.materials.id("")?;
    // Vertices come first, because a face may use one that is defined further down.
    for_each_statement(&text, |keyword, rest| reader.read_vertex(keyword, rest))?;
    for_each_statement(&text, |keyword, rest| reader.read_structure(keyword, rest))?;
    let rounding = reader.digits.rounding();
    reader.contents.parts.iter_mut().for_each(|part| part.rounding = rounding);
    Ok(reader.contents)
}

/// Calls `read` with each statement's keyword and the rest of it, continued lines joined.
fn for_each_statement(text: &str, mut read: impl FnMut(&str, &str) -> Result<()>) -> Result<()> {
    // Files that were joined have a byte-order mark at the start of each.
    let mut lines =
        text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()).zip(1_usize..);
    let mut joined = String::new();
    while let Some((mut line, number)) = lines.next() {
        // A comment may end in a Windows folder's backslash.
        if line.ends_with('\\') && !line.contains('#') {
            joined.clear();
            while let Some(start) = line.strip_suffix('\\') {
                joined.extend([start, " "]);
                line = lines.next().map_or("", |(next, _)| next);
            }
            joined.push_str(line);
            line = joined.trim();
        }
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        read(keyword, rest.trim_start())
            .map_err(|error| at(format_args!("line {number}"), error))?;
    }
    Ok(())
}

/// The words before any comment.
fn words(rest: &str) -> impl Iterator<Item = &str> {
    rest.split_once('#').map_or(rest, |(before, _)| before).split_whitespace()
}

/// A name may hold spaces and `#`, as in `Material #25`. A `#` between spaces starts a comment.
fn name(rest: &str) -> &str {
    rest.split_once(" # ").map_or(rest, |(before, _)| before).trim_end()
}

#[derive(Default)]
struct Reader {
    contents: Contents,
    digits: Digits,
    /// The vertices above the current line, from which negative indices count back.
    vertices_so_far: usize,
    object: u32,
    part: u32,
    material: u32,
    corners: Vec<u32>,
}

impl Reader {
    fn read_vertex(&mut self, keyword: &str, rest: &str) -> Result<()> {
        if keyword != "v" {
            return Ok(());
        }
        let (mut vertex, mut words) = (ZERO, words(rest));
        for coordinate in vertex.iter_mut() {
            let word =
                words.next().ok_or_else(|| Error::malformed("a vertex needs three coordinates"))?;
            *coordinate = word.parse().map_err(|_| {
                let hint = if word.contains(',') { "; OBJ needs a decimal point" } else { "" };
                Error::malformed(format!("the coordinate {word:?} is not a number{hint}"))
            })?;
            // No scale brings it within bounds, and products of such numbers would overflow.
            if coordinate.abs() > MAX_COORDINATE * 1.0e6 {
                return Err(Error::malformed(format!("the coordinate {word} is too large")));
            }
            self.digits.note(word);
        }
        self.contents.add_vertex(vertex)
    }

    fn read_structure(&mut self, keyword: &str, rest: &str) -> Result<()> {
        match keyword {
            "v" => self.vertices_so_far += 1,
            "f" | "fo" => self.read_face(rest)?,
            "usemtl" => self.material = self.contents.materials.id(name(rest))?,
            "o" => {
                self.object = self.contents.add_part([name(rest)], None)?;
                self.part = self.object;
            }
            "g" => {
                // By the format these are several groups, but many writers mean one name.
                let names = [name(rest)].into_iter().chain(name(rest).split_whitespace());
                self.part = self.contents.add_part(names, Some(self.object))?;
            }
            "call" => {
                return Err(Error::malformed("call is not followed; join the files into one"));
            }
            // The last three are the patches of the format's version 2.11.
            "surf" | "bsp" | "bzp" | "cdp" => {
                return Err(Error::malformed("free-form surfaces are not read; export polygons"));
            }
            _ => {}
        }
        Ok(())
    }

    fn read_face(&mut self, rest: &str) -> Result<()> {
        self.corners.clear();
        for word in words(rest) {
            self.corners.push(self.index(word)?);
            let triangles = self.contents.faces.len() + self.corners.len().saturating_sub(2);
            check_count("triangles", triangles, MAX_TRIANGLES)?;
        }
        if self.corners.len() < 3 {
            return Err(Error::malformed("a face needs at least three corners"));
        }
        triangulate(&self.contents.vertices, &self.corners, |corners| {
            self.contents.faces.push(Face { corners, material: self.material, part: self.part });
        })
    }

    fn index(&self, corner: &str) -> Result<u32> {
        let written = corner.split_once('/').map_or(corner, |(vertex, _)| vertex);
        let number: i64 = written
            .parse()
            .map_err(|_| Error::malformed(format!("{corner:?} is not a vertex index")))?;
        let (index, count) = match number {
            0 => return Err(Error::malformed("a face has the index 0, but vertices count from 1")),
            1.. => (number - 1, self.contents.vertices.len()),
            _ => (self.vertices_so_far as i64 + number, self.vertices_so_far),
        };
        u32::try_from(index).ok().filter(|&index| (index as usize) < count).ok_or_else(|| {
            Error::malformed(format!(
                "a face has the index {number}, but there are only {count} vertices"
            ))
        })
    }
}
