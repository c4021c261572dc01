//! `[[height_fields]]`, from images or written inline.

use std::path::PathBuf;

use super::{MeshReader, Piece, place};
use crate::base::error::check_count;
use crate::import::in_file;
use crate::limits::{MAX_FIXTURES, MAX_MAP_COLORS, MAX_SCENE_PIXELS};
use crate::scene::fixtures::TRAITS;
use crate::scene::placement::POSE;
use crate::scene::table::{Readable, Table, Value};
use crate::{HeightField, Result, Surface};

const FROM_FILE: &[&str] = &["file", "height_range", "byte_order"];
const COVER: &[&str] = &["surface", "surfaces", "surface_map"];

impl MeshReader<'_> {
    pub(super) fn height_field<'a>(&mut self, value: &Value<'a>) -> Result<Piece<'a>> {
        let shape = &["heights", "cell_size", "other_diagonal", "holes"];
        let table = value.table(&[shape, FROM_FILE, COVER, TRAITS, POSE])?;
        table.exclusive(&["heights"], FROM_FILE)?;
        table.exclusive(&["surface", "surfaces"], &["surface_map"])?;
        let map = table.table("surface_map", &[&["file", "colors"]])?;
        let mut field = self.heights(&table)?;
        if table.get("other_diagonal")? == Some(true) {
            field = field.with_other_diagonal();
        }
        if let Some(cells) = table.value("surfaces") {
            field = self.with_named_cells(field, cells)?;
        }
        if let Some(map) = map {
            field = self.with_map(field, &map)?;
        }
        let holes = table.each("holes", MAX_FIXTURES, |it| it.table(&[&["columns", "rows"]]))?;
        for hole in holes {
            let range = |key| hole.require(key).map(|[a, b]: [u32; 2]| a as usize..b as usize);
            let (columns, rows) = (range("columns")?, range("rows")?);
            field = hole.blame(field.with_hole(columns.clone(), rows.clone()))?;
            hole.blame(self.count_pixels(columns.len() * rows.len()))?;
        }
        place(table.blame(field.into_mesh())?, table)
    }

    fn heights(&mut self, table: &Table) -> Result<HeightField> {
        let sole_surface = |reader: &Self| match table.value("surface_map") {
            Some(_) => Ok(Surface::WALL),
            None => reader.sole_surface(table),
        };
        if table.any_of(FROM_FILE).is_none() {
            let (columns, rows, heights) = read_grid(&table.require("heights")?)?;
            let (cell_size, surface) = (table.require("cell_size")?, sole_surface(self)?);
            return table.blame(HeightField::new(columns, rows, heights, cell_size, surface));
        }
        let (cell_size, range) = (table.require("cell_size")?, table.require("height_range")?);
        let (surface, (path, bytes)) = (sole_surface(self)?, self.image(table)?);
        let order = table.named("byte_order", str::parse)?;
        let field = HeightField::read_image(&path, &bytes, order, cell_size, range, surface);
        let field = table.blame(field)?;
        table.blame(self.count_pixels(field.cells().iter().product()))?;
        Ok(field)
    }

    fn with_named_cells(&self, field: HeightField, cells: &Value) -> Result<HeightField> {
        let (across, down, names) = read_grid::<Value>(cells)?;
        let [columns, rows] = field.cells();
        if [across, down] != [columns, rows] {
            return Err(cells.error(format!("the cells need {rows} rows of {columns} names")));
        }
        let surfaces: Vec<_> = names.iter().map(|it| self.cover(it)).collect::<Result<_>>()?;
        cells.blame(field.with_surface_map(columns, rows, |at, row| surfaces[row * columns + at]))
    }

    fn with_map(&mut self, field: HeightField, map: &Table) -> Result<HeightField> {
        let mut colors = Vec::new();
        let given: Value = map.require("colors")?;
        let entries = given.entries()?;
        given.blame(check_count("colours", entries.len(), MAX_MAP_COLORS))?;
        for (text, name) in entries {
            let color = read_color(text)
                .ok_or_else(|| name.error("a colour is written as \"#rrggbb\", in quotes"))?;
            if colors.iter().any(|&(known, _)| known == color) {
                return Err(name.error("this colour is given twice"));
            }
            colors.push((color, self.cover(&name)?));
        }
        let (path, bytes) = self.image(map)?;
        let (field, pixels) = map.blame(field.painted(&path, &bytes, &colors))?;
        map.blame(self.count_pixels(pixels))?;
        Ok(field)
    }

    /// A surface, or `None` for a hole.
    fn cover(&self, name: &Value) -> Result<Option<Surface>> {
        let is_hole = name.read::<&str>()?.eq_ignore_ascii_case("none")
            && self.surfaces.find("none").is_none();
        if is_hole { Ok(None) } else { self.surfaces.named(name).map(Some) }
    }

    fn image(&mut self, table: &Table) -> Result<(PathBuf, Vec<u8>)> {
        let name: Value = table.require("file")?;
        let path = self.path(&name)?;
        let bytes = name.blame(self.fetch(&path).map_err(|error| in_file(&path, error)))?;
        Ok((path, bytes))
    }

    fn count_pixels(&mut self, more: usize) -> Result<()> {
        self.pixels += more;
        check_count("pixels of maps and holes in the scene", self.pixels, MAX_SCENE_PIXELS)
    }
}

fn read_color(text: &str) -> Option<[u8; 3]> {
    let is_hex =
        |digits: &&str| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
    let digits = text.strip_prefix('#').filter(is_hex)?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

/// The numbers of columns and of rows, and the items row by row.
fn read_grid<'a, T: Readable<'a>>(grid: &Value<'a>) -> Result<(usize, usize, Vec<T>)> {
    let rows: Vec<Value> = grid.read()?;
    let (mut columns, mut items) = (None, Vec::new());
    for row in &rows {
        let found: Vec<T> = row.read()?;
        let wanted = *columns.get_or_insert(found.len());
        if found.len() != wanted {
            return Err(
                row.error(format!("this row has {}, and the first has {wanted}", found.len()))
            );
        }
        items.extend(found);
    }
    Ok((columns.unwrap_or(0), rows.len(), items))
}
