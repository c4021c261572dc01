//! Height maps and surface maps.

use std::io::Cursor;
use std::path::Path;

use png::{BitDepth, Decoder, Reader, Transformations};

use super::{ByteOrder, in_file, raw};
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::surface_id::Surface;
use crate::geometry::height_field::HeightField;
use crate::limits::{MAX_COORDINATE, MAX_FIELD_SAMPLES, MAX_MAP_COLORS};

/// How far the channels of a grey pixel may differ, in 8-bit levels. Dithering and colour profiles
/// move each channel by up to one level.
const LARGEST_TINT: u16 = 2;

impl HeightField {
    /// A field from the bytes of a height map: a grey `.png`, or a square `.raw` or `.r16` of 16-bit
    /// little-endian levels. Needs the `import` feature.
    ///
    /// `name` gives the format and appears in errors. `height_range` has the heights of level 0 and
    /// of the format's largest level, in m. The steps between levels are
    /// [smoothed away](Self::from_levels).
    ///
    /// # Errors
    /// [`Error::File`], if the image is broken, coloured or past a [limit](crate::limits), or if a
    /// RAW file is evidently big-endian and so needs [`from_raw_image`](Self::from_raw_image).
    pub fn from_image(
        name: impl AsRef<Path>,
        bytes: &[u8],
        cell_size: [f64; 2],
        height_range: [f64; 2],
        surface: Surface,
    ) -> Result<Self> {
        HeightMap::read(name.as_ref(), bytes, None)?.to_field(cell_size, height_range, surface)
    }

    /// As [`from_image`](Self::from_image), for a `.raw` or `.r16` file whose byte order is known.
    pub fn from_raw_image(
        name: impl AsRef<Path>,
        bytes: &[u8],
        byte_order: ByteOrder,
        cell_size: [f64; 2],
        height_range: [f64; 2],
        surface: Surface,
    ) -> Result<Self> {
        HeightMap::read(name.as_ref(), bytes, Some(byte_order))?.to_field(
            cell_size,
            height_range,
            surface,
        )
    }

    /// As [`with_surface_map`](Self::with_surface_map), from the bytes of a PNG. Each pixel takes
    /// the surface of the nearest of `colors` in red, green and blue, and of the first where two
    /// are as near. Needs the `import` feature.
    ///
    /// # Errors
    /// There are no colours or over 256, or the image is broken, has a pixel that is wholly
    /// transparent, or is past a [limit](crate::limits).
    pub fn with_surface_image(
        self,
        name: impl AsRef<Path>,
        bytes: &[u8],
        colors: &[([u8; 3], Option<Surface>)],
    ) -> Result<Self> {
        let (colors, surfaces): (Vec<_>, Vec<_>) = colors.iter().copied().unzip();
        SurfaceMap::read(name.as_ref(), bytes, &colors)?.paint(self, &surfaces)
    }
}

/// A decoded surface map: for each pixel, the index of the nearest of some colours.
#[derive(Clone, Debug)]
pub struct SurfaceMap {
    size: [usize; 2],
    pixels: Vec<u8>,
}

impl SurfaceMap {
    pub(crate) fn read(name: &Path, bytes: &[u8], colors: &[[u8; 3]]) -> Result<Self> {
        if colors.is_empty() {
            return Err(Error::malformed("a surface map needs at least one colour"));
        }
        check_count("colours", colors.len(), MAX_MAP_COLORS)?;
        let nearest = |pixel: [u16; 3]| {
            let apart = |(a, b): (&u8, u16)| u32::from(b.abs_diff((*a).into())).pow(2);
            let distance = |color: &[u8; 3]| color.iter().zip(pixel).map(apart).sum::<u32>();
            let best = (0..colors.len()).min_by_key(|&index| distance(&colors[index]));
            Ok(best.unwrap_or(0) as u8)
        };
        let read = || Png::open(bytes, Transformations::normalize_to_color8())?.pixels(nearest);
        let (size, pixels) = read().map_err(|error| in_file(name, error))?;
        Ok(Self { size, pixels })
    }

    #[cfg(feature = "scene")]
    pub(crate) fn pixel_count(&self) -> usize {
        self.pixels.len()
    }

    /// `surfaces` has an entry for each of the colours that the map was read with.
    pub(crate) fn paint(
        &self,
        field: HeightField,
        surfaces: &[Option<Surface>],
    ) -> Result<HeightField> {
        let [columns, rows] = self.size;
        let surface_at = |column, row| surfaces[usize::from(self.pixels[row * columns + column])];
        field.with_surface_map(columns, rows, surface_at)
    }
}

/// A decoded height map.
#[derive(Clone, Debug)]
pub struct HeightMap {
    size: [usize; 2],
    levels: Vec<u16>,
    /// That the format can hold.
    largest: u16,
}

impl HeightMap {
    pub(crate) fn read(name: &Path, bytes: &[u8], byte_order: Option<ByteOrder>) -> Result<Self> {
        let map = match name.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") if byte_order.is_some() => {
                Err(Error::malformed("byte_order applies only to a .raw or .r16 file"))
            }
            Some("png") => Self::from_png(bytes),
            Some("raw" | "r16") => raw::levels(bytes, byte_order).map(|(side, levels)| Self {
                size: [side; 2],
                levels,
                largest: u16::MAX,
            }),
            _ => Err(Error::malformed("a height map must end in .png, .raw or .r16")),
        };
        map.map_err(|error| in_file(name, error))
    }

    pub(crate) fn to_field(
        &self,
        cell_size: [f64; 2],
        height_range: [f64; 2],
        surface: Surface,
    ) -> Result<HeightField> {
        for height in height_range {
            check_range("height_range", height, -MAX_COORDINATE..=MAX_COORDINATE, "m")?;
        }
        let ([columns, rows], [low, high]) = (self.size, height_range);
        let field = HeightField::from_levels(columns, rows, &self.levels, cell_size, surface)?;
        Ok(field.with_height_scale((high - low) / f64::from(self.largest), low))
    }

    /// Gives back a Unity terrain's own levels, whose steps of two in the file would not be smoothed
    /// away. Unity's Z points the other way, so rows that were not flipped are reversed.
    #[cfg(feature = "scene")]
    pub(crate) fn undo_unity_export(&mut self, was_flipped: bool) -> Result<()> {
        /// Unity stores a height of 1 as this level, and exports it times 2¹⁶.
        const TOP_LEVEL: u16 = 32_766;
        if self.largest != u16::MAX {
            return Err(Error::malformed("unity_export needs a height map of 16 bits"));
        }
        for level in &mut self.levels {
            *level = ((u32::from(*level) * u32::from(TOP_LEVEL) + (1 << 15)) >> 16) as u16;
        }
        self.largest = TOP_LEVEL;
        if !was_flipped {
            self.levels = self.levels.rchunks(self.size[0]).flatten().copied().collect();
        }
        Ok(())
    }

    fn from_png(bytes: &[u8]) -> Result<Self> {
        let png = Png::open(bytes, Transformations::EXPAND)?;
        let largest = if png.is_deep() { u16::MAX } else { u8::MAX.into() };
        // Paint programs often save a grey picture in three channels.
        let largest_tint = LARGEST_TINT * (largest / u16::from(u8::MAX));
        let grey = |mut channels: [u16; 3]| {
            channels.sort_unstable();
            let [low, median, high] = channels;
            if high - low <= largest_tint { Ok(median) } else { Err("is not grey") }
        };
        let (size, levels) = png.pixels(grey)?;
        if size[0] < 2 || size[1] < 2 {
            return Err(Error::malformed("a height map needs at least 2 columns and 2 rows"));
        }
        Ok(Self { size, levels, largest })
    }
}

struct Png<'a>(Reader<Cursor<&'a [u8]>>);

impl<'a> Png<'a> {
    fn open(bytes: &'a [u8], transformations: Transformations) -> Result<Self> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(transformations);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (columns, rows) = decoder.read_header_info().map_err(broken)?.size();
        check_count("pixels", (columns as usize).saturating_mul(rows as usize), MAX_FIELD_SAMPLES)?;
        let reader = decoder.read_info().map_err(broken)?;
        // The decoder lets a palette end within a colour, and then panics as it expands that.
        let palette = reader.info().palette.as_deref().unwrap_or_default();
        if !palette.len().is_multiple_of(3) {
            return Err(Error::malformed(
                "it is not a valid PNG: its palette ends within a colour",
            ));
        }
        Ok(Self(reader))
    }

    fn is_deep(&self) -> bool {
        self.0.output_color_type().1 == BitDepth::Sixteen
    }

    /// The size, and what `convert` makes of each pixel's red, green and blue, row after row.
    fn pixels<T: Copy>(
        mut self,
        convert: impl Fn([u16; 3]) -> Result<T, &'static str>,
    ) -> Result<([usize; 2], Vec<T>)> {
        let [columns, rows] = [self.0.info().width, self.0.info().height].map(|it| it as usize);
        let channels = self.0.output_color_type().0.samples();
        let depth = if self.is_deep() { 2 } else { 1 };
        let read = |pixel: &[u8]| {
            let channel = |k: usize| {
                pixel[k * depth..][..depth].iter().fold(0, |sum, &byte| sum << 8 | u16::from(byte))
            };
            if channels.is_multiple_of(2) && channel(channels - 1) == 0 {
                return Err("is transparent");
            }
            convert(if channels < 3 { [channel(0); 3] } else { [0, 1, 2].map(channel) })
        };
        let mut all: Vec<T> = Vec::with_capacity(columns * rows);
        let mut add = |bytes: &[u8]| {
            // Most pixels of a surface map repeat the one before.
            let mut last: Option<(&[u8], T)> = None;
            for pixel in bytes.chunks_exact(channels * depth) {
                let known = last.filter(|(other, _)| other.iter().eq(pixel));
                let value =
                    known.map_or_else(|| read(pixel), |(_, it)| Ok(it)).map_err(|fault| {
                        let (column, row) = (all.len() % columns, all.len() / columns);
                        Error::malformed(format!(
                            "the pixel in column {column} of row {row} {fault}"
                        ))
                    })?;
                all.push(value);
                last = Some((pixel, value));
            }
            Ok(())
        };
        // Row by row where that can be, to spare the memory of the whole picture.
        if self.0.info().interlaced {
            let line = columns * channels * depth;
            let mut frame = vec![0; line * rows];
            self.0.next_frame(&mut frame).map_err(broken)?;
            frame.chunks(line).try_for_each(add)?;
        } else {
            while let Some(row) = self.0.next_row().map_err(broken)? {
                add(row.data())?;
            }
        }
        if all.len() != columns * rows {
            return Err(Error::malformed("its first frame does not fill the picture"));
        }
        Ok(([columns, rows], all))
    }
}

fn broken(error: png::DecodingError) -> Error {
    Error::malformed(format!("it is not a valid PNG: {error}"))
}
