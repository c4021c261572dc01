//! The surface of each cell of a height field, and of each part of those that are divided.

use core::ops::Range;

use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::limits::MAX_FIELD_SAMPLES;

/// A surface's id, or one of the two values below.
type Code = u16;
const HOLE: Code = Code::MAX;
const DIVIDED: Code = HOLE - 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cover {
    Whole(Surface),
    Hole,
    /// With its place among the divided cells.
    Divided(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cells {
    /// How many there are in a row, and in a column.
    pub size: [u32; 2],
    /// Of every cell while `codes` is empty.
    pub plain: Surface,
    codes: Vec<Code>,
    /// The parts along each side of a divided cell.
    pub parts: u32,
    /// The divided cells, in order.
    pub divided: Vec<u32>,
    /// The parts of each of those, row after row.
    part_codes: Vec<Code>,
}

/// An id that high is no surface's, and stays one that a course refuses.
fn code_of(surface: Option<Surface>) -> Code {
    surface.map_or(HOLE, |surface| surface.0.min(DIVIDED - 1))
}

fn surface_of(code: Code) -> Option<Surface> {
    (code < DIVIDED).then_some(Surface(code))
}

impl Cells {
    pub fn new(size: [u32; 2], plain: Surface) -> Self {
        Self { size, plain, codes: vec![], parts: 1, divided: vec![], part_codes: vec![] }
    }

    pub fn count(&self) -> usize {
        (self.size[0] * self.size[1]) as usize
    }

    pub fn part_count(&self) -> usize {
        self.part_codes.len()
    }

    /// `None` unless there is one surface for each cell.
    pub fn listed(&self, surfaces: impl Iterator<Item = Surface>) -> Option<Self> {
        let mut codes = Vec::with_capacity(self.count() + 1);
        codes.extend(surfaces.take(self.count() + 1).map(Some).map(code_of));
        (codes.len() == self.count()).then(|| Self { codes, ..Self::new(self.size, self.plain) })
    }

    /// Gives each part of each cell the surface of the pixel under its middle.
    pub fn paint(
        &mut self,
        pixels: [usize; 2],
        mut surface_at: impl FnMut(usize, usize) -> Option<Surface>,
    ) {
        let size = self.size.map(|count| count as usize);
        let pixels_a_cell = |axis: usize| (pixels[axis] + size[axis] / 2) / size[axis];
        let most = (MAX_FIELD_SAMPLES / self.count()).isqrt();
        let parts = pixels_a_cell(0).max(pixels_a_cell(1)).clamp(1, most);
        let [columns, rows] = [0, 1].map(|axis| {
            let count = (size[axis] * parts) as u64;
            let pixel = |part: u64| ((2 * part + 1) * pixels[axis] as u64 / (2 * count)) as usize;
            Vec::from_iter((0..count).map(pixel))
        });
        *self = Self { parts: parts as u32, ..Self::new(self.size, self.plain) };
        self.codes.reserve_exact(self.count());
        for rows in rows.chunks(parts) {
            for columns in columns.chunks(parts) {
                let start = self.part_codes.len();
                for &row in rows {
                    self.part_codes.extend(columns.iter().map(|&at| code_of(surface_at(at, row))));
                }
                let mut code = self.part_codes[start];
                if self.part_codes[start..].iter().all(|&other| other == code) {
                    self.part_codes.truncate(start);
                } else {
                    self.divided.push(self.codes.len() as u32);
                    code = DIVIDED;
                }
                self.codes.push(code);
            }
        }
        self.part_codes.shrink_to_fit();
    }

    /// Makes holes of these cells.
    pub fn open(&mut self, columns: Range<usize>, rows: Range<usize>) {
        self.codes.resize(self.count(), code_of(Some(self.plain)));
        let each = (self.parts * self.parts) as usize;
        for first in rows.map(|row| row * self.size[0] as usize) {
            let cells = first + columns.start..first + columns.end;
            let [from, to] = [cells.start, cells.end].map(|cell| self.divided_before(cell as u32));
            self.part_codes[from * each..to * each].fill(HOLE);
            self.codes[cells].fill(HOLE);
        }
    }

    fn divided_before(&self, cell: u32) -> usize {
        self.divided.partition_point(|&other| other < cell)
    }

    #[inline(always)]
    pub fn cover(&self, cell: u32) -> Cover {
        match self.codes.get(cell as usize) {
            None => Cover::Whole(self.plain),
            Some(&HOLE) => Cover::Hole,
            Some(&DIVIDED) => Cover::Divided(self.divided_before(cell) as u32),
            Some(&code) => Cover::Whole(Surface(code)),
        }
    }

    /// The surface of a whole cell or, counting on after the cells, of a part. `None` for a hole,
    /// and for a cell that is divided.
    #[inline(always)]
    pub fn surface(&self, square: usize) -> Option<Surface> {
        match square.checked_sub(self.count()) {
            Some(part) => surface_of(self.part_codes[part]),
            None => self.codes.get(square).map_or(Some(self.plain), |&code| surface_of(code)),
        }
    }

    /// The surface of each cell or part that has one.
    pub fn surfaces(&self) -> impl Iterator<Item = Surface> {
        let plain = self.codes.is_empty().then_some(self.plain);
        self.codes.iter().chain(&self.part_codes).filter_map(|&code| surface_of(code)).chain(plain)
    }

    /// How many cells and parts have a surface.
    pub fn covered(&self) -> usize {
        if self.codes.is_empty() { self.count() } else { self.surfaces().count() }
    }
}
