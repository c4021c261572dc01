//! `golfphys check`: a mesh's size, materials and defects.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use golfphys::import::MeshFile;
use golfphys::{MeshReport, Surface, Vec3};

use crate::error::Result;
use crate::output::{harmless, print_json, to_stdout};

/// A person sees this many names. `--json` gives all.
const NAMES_SHOWN: usize = 40;

#[derive(clap::Args)]
pub struct Arguments {
    /// An OBJ, glTF or GLB file
    file: PathBuf,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let file = MeshFile::open(&arguments.file)?;
    let report = file.to_mesh(|_| Surface::WALL)?.report();
    let summary = Summary::new(&report, file.materials().collect(), file.names().collect());
    if arguments.json { print_json(&summary) } else { to_stdout(|out| summary.describe(out)) }
}

#[derive(serde::Serialize)]
struct Summary<'a> {
    triangles: usize,
    area: f64,
    min: [f64; 3],
    max: [f64; 3],
    /// The number of triangles for each material.
    materials: BTreeMap<&'a str, usize>,
    names: Vec<&'a str>,
    defects: BTreeMap<&'static str, usize>,
    #[serde(skip)]
    defect_lines: Vec<String>,
}

impl<'a> Summary<'a> {
    fn new(report: &MeshReport, materials: BTreeMap<&'a str, usize>, names: Vec<&'a str>) -> Self {
        let faces = |all: &[u32]| (all.len(), all.first().map(|n| format!("is triangle {n}")));
        let at = |place: Vec3| format!("is at {}", point(place.into()));
        let edges = |all: &[[Vec3; 2]]| (all.len(), all.first().map(|[a, b]| at((a + b) / 2.0)));
        let junctions = (report.t_junctions.len(), report.t_junctions.first().copied().map(at));
        let found = [
            ("zero_area_triangles", "zero-area triangles", faces(&report.zero_area_triangles)),
            ("duplicate_faces", "duplicate faces", faces(&report.duplicate_faces)),
            ("open_edges", "open edges", edges(&report.open_edges)),
            ("non_manifold_edges", "non-manifold edges", edges(&report.non_manifold_edges)),
            (
                "winding_disagreements",
                "winding disagreements",
                edges(&report.winding_disagreements),
            ),
            ("t_junctions", "T-junctions", junctions),
        ];
        let lines = found.iter().filter_map(|(_, label, (count, first))| {
            first.as_ref().map(|first| format!("{label}: {count}; the first {first}"))
        });
        Self {
            triangles: report.triangles,
            area: report.area,
            min: report.min.into(),
            max: report.max.into(),
            materials,
            names,
            defects: found.iter().map(|(key, _, (count, _))| (*key, *count)).collect(),
            defect_lines: lines.collect(),
        }
    }

    fn describe(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = Vec3::from(self.max) - Vec3::from(self.min);
        writeln!(out, "triangles  {}", self.triangles)?;
        writeln!(out, "area       {:.4} m²", self.area)?;
        writeln!(out, "size       {:.4} × {:.4} × {:.4} m", size.x, size.y, size.z)?;
        writeln!(out, "bounds     {} to {}", point(self.min), point(self.max))?;
        let materials = self.materials.iter().map(|(&name, count)| {
            format!("{} ({count})", if name.is_empty() { "no material" } else { name })
        });
        writeln!(out, "materials  {}", list(materials))?;
        writeln!(out, "names      {}", list(self.names.iter().map(ToString::to_string)))?;
        if self.defect_lines.is_empty() {
            return writeln!(out, "defects    none");
        }
        writeln!(out, "defects    {}", self.defect_lines.join("\n           "))
    }
}

fn point([x, y, z]: [f64; 3]) -> String {
    format!("({x:.4}, {y:.4}, {z:.4})")
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let count = items.len();
    let shown = harmless(&items.take(NAMES_SHOWN).collect::<Vec<_>>().join(", ")).into_owned();
    match count {
        0 => "none".to_owned(),
        1..=NAMES_SHOWN => shown,
        _ => format!("{shown} and {} more", count - NAMES_SHOWN),
    }
}
