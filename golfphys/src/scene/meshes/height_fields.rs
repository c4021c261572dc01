//! `[[height_fields]]`, from images or written inline.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{MeshReader, with_traits};
use crate::base::error::check_count;
use crate::import::ByteOrder;
use crate::limits::{MAX_FIXTURES, MAX_MAP_COLORS, MAX_SCENE_PIXELS};
use crate::scene::cursor::Cursor;
use crate::scene::obstacles::TraitKeys;
use crate::scene::placement::PlaceKeys;
use crate::{HeightField, Mesh, Result, Surface};

/// Heights on a grid. A row runs along +X from `position`, and the rows follow along +Z.
#[derive(Deserialize, JsonSchema)]
pub(in crate::scene) struct HeightFieldDef {
    /// A list of rows, in m.
    heights: Option<Vec<Vec<f64>>>,
    /// In place of `heights`: a height map, relative to the scene.
    file: Option<String>,
    /// With `file`: the heights of level 0 and of the format's largest level, in m.
    height_range: Option<[f64; 2]>,
    /// Of a `.raw` or `.r16` file. Without it, one that is evidently big-endian is refused.
    byte_order: Option<ByteOrder>,
    /// Says that `file` is Unity's export of a terrain, and whether "Flip Vertically" was on.
    unity_export: Option<UnityExport>,
    /// Of every cell.
    surface: Option<String>,
    /// In place of `surface`: rows with a name for each cell. "none" makes a hole.
    surfaces: Option<Vec<Vec<String>>>,
    surface_map: Option<SurfaceMapDef>,
    holes: Option<Vec<HoleDef>>,
    /// If true, each cell is divided from +X to +Z, as in Godot.
    other_diagonal: Option<bool>,
    #[schemars(flatten)]
    trait_keys: TraitKeys,
    #[schemars(flatten)]
    place_keys: PlaceKeys,
    /// The spacing along X and Z, in m.
    cell_size: [f64; 2],
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum UnityExport {
    Unflipped,
    Flipped,
}

/// In place of `surface`: a picture over the whole field.
#[derive(Deserialize, JsonSchema)]
struct SurfaceMapDef {
    /// A PNG of any size.
    file: String,
    /// From "#rrggbb" to a surface, or to "none" for a hole. The nearest colour counts.
    colors: BTreeMap<String, String>,
}

/// Cells that are left out, each way as [first, past the last].
#[derive(Deserialize, JsonSchema)]
struct HoleDef {
    columns: [u32; 2],
    rows: [u32; 2],
}

impl MeshReader<'_> {
    /// In the world's axes.
    pub fn height_field(&mut self, def: &HeightFieldDef, table: &Cursor) -> Result<Mesh> {
        table.exclusive(&["heights"], &["file", "height_range", "byte_order", "unity_export"])?;
        table.exclusive(&["surface", "surfaces"], &["surface_map"])?;
        let mut field = self.heights(def, table)?;
        if def.other_diagonal == Some(true) {
            field = field.with_other_diagonal();
        }
        if let Some(cells) = &def.surfaces {
            field = self.with_named_cells(field, cells, &table.at("surfaces"))?;
        }
        if let Some(map) = &def.surface_map {
            field = self.with_map(field, map, &table.at("surface_map"))?;
        }
        let holes = def.holes.as_deref().unwrap_or_default();
        table.at("holes").blame(check_count("holes", holes.len(), MAX_FIXTURES))?;
        for (hole, at) in table.each("holes", holes) {
            let [columns, rows] = [hole.columns, hole.rows].map(|[a, b]| a as usize..b as usize);
            field = at.blame(field.with_hole(columns.clone(), rows.clone()))?;
            at.blame(self.count_pixels(columns.len() * rows.len()))?;
        }
        let mesh = with_traits(table.blame(field.into_mesh())?, &def.trait_keys, table)?;
        table.blame(mesh.transformed(1.0, def.place_keys.pose(table)?))
    }

    fn heights(&mut self, def: &HeightFieldDef, at: &Cursor) -> Result<HeightField> {
        if def.file.is_none() && def.height_range.is_none() {
            let rows = at.require("heights", def.heights.as_ref())?;
            let (columns, surface) =
                (columns(rows, &at.at("heights"))?, self.sole_surface(&def.surface, at)?);
            return at.blame(HeightField::new(
                columns,
                rows.len(),
                rows.concat(),
                def.cell_size,
                surface,
            ));
        }
        let range = at.require("height_range", def.height_range)?;
        let surface = self.sole_surface(&def.surface, at)?;
        let path = self.path(at.require("file", def.file.as_ref())?);
        let mut map = self
            .assets
            .height_map(&path, def.byte_order)
            .map_err(|cause| at.at("file").error(cause))?;
        if let Some(export) = def.unity_export {
            let undone = map.undo_unity_export(export == UnityExport::Flipped);
            at.at("unity_export").blame(undone)?;
        }
        let field = at.blame(map.to_field(def.cell_size, range, surface))?;
        at.blame(self.count_pixels(field.cells().iter().product()))?;
        Ok(field)
    }

    fn with_named_cells(
        &self,
        field: HeightField,
        cells: &[Vec<String>],
        at: &Cursor,
    ) -> Result<HeightField> {
        let (given, [columns, rows]) = ([columns(cells, at)?, cells.len()], field.cells());
        if given != [columns, rows] {
            return Err(at.error(format!("the cells need {rows} rows of {columns} names")));
        }
        let names = cells.iter().flatten().zip(at.items().flat_map(|row| row.items()));
        let surfaces: Vec<_> =
            names.map(|(name, at)| self.cover(name, &at)).collect::<Result<_>>()?;
        at.blame(
            field.with_surface_map(columns, rows, |column, row| surfaces[row * columns + column]),
        )
    }

    fn with_map(
        &mut self,
        field: HeightField,
        def: &SurfaceMapDef,
        table: &Cursor,
    ) -> Result<HeightField> {
        table.at("colors").blame(check_count("colours", def.colors.len(), MAX_MAP_COLORS))?;
        let (mut colors, mut surfaces) = (Vec::new(), Vec::new());
        for (text, at) in table.at("colors").entries() {
            let color = read_color(text)
                .ok_or_else(|| at.error("a colour is written as \"#rrggbb\", in quotes"))?;
            if colors.contains(&color) {
                return Err(at.error("this colour is given twice"));
            }
            colors.push(color);
            surfaces.push(self.cover(&def.colors[text], &at)?);
        }
        let map = self.assets.surface_map(&self.path(&def.file), &colors);
        let map = map.map_err(|cause| table.at("file").error(cause))?;
        table.blame(self.count_pixels(map.pixel_count()))?;
        table.blame(map.paint(field, &surfaces))
    }

    /// A surface, or `None` for a hole.
    fn cover(&self, name: &str, at: &Cursor) -> Result<Option<Surface>> {
        let is_hole = name.eq_ignore_ascii_case("none") && self.surfaces.find("none").is_none();
        if is_hole { Ok(None) } else { self.surfaces.named(name, at).map(Some) }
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

/// The length that every row has.
fn columns<T>(rows: &[Vec<T>], at: &Cursor) -> Result<usize> {
    let wanted = rows.first().map_or(0, Vec::len);
    match rows.iter().zip(at.items()).find(|(row, _)| row.len() != wanted) {
        Some((row, at)) => {
            Err(at.error(format!("this row has {}, and the first has {wanted}", row.len())))
        }
        None => Ok(wanted),
    }
}
