//! Scenes on disk, and the mesh files that they name.

use std::fs;

use golfphys::Surface;
use golfphys::scene::Scene;
use tempfile::TempDir;

use crate::assert_refused;

const TILE: &str = "v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 1 0\nv 1 1 1\n\
    o Lane\nusemtl Green.001\nf 1 2 3\nusemtl Border\nf 1 2 4\no Flag\nusemtl cloth\nf 1 2 5\n";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("kit")).unwrap();
    fs::write(folder.path().join("kit/tile.obj"), TILE).unwrap();
    folder
}

fn open(folder: &TempDir, contents: impl AsRef<[u8]>) -> golfphys::Result<Scene> {
    fs::write(folder.path().join("hole.toml"), contents).unwrap();
    Scene::open(folder.path().join("hole.toml"))
}

fn tile(keys: &str) -> golfphys::Result<Scene> {
    open(&folder(), format!("[[meshes]]\nfile = 'kit/tile.obj'\n{keys}"))
}

#[test]
fn a_material_takes_its_entry_or_else_the_mesh_s_surface_or_else_its_namesake() {
    let surfaces = |keys| tile(keys).unwrap().meshes[0].surfaces().to_vec();
    let named = surfaces("materials = { border = 'wall', cloth = 'ice' }\nskip = ['Flag']");
    assert_eq!(named, [Surface::GREEN, Surface::WALL]);
    let others = surfaces("materials = { Border = 'wall' }\nsurface = 'felt'");
    assert_eq!(others, [Surface::FELT, Surface::WALL, Surface::FELT]);
}

#[test]
fn faults_in_a_mesh_name_both_files() {
    assert_refused(tile(""), "hole.toml: line 2: meshes.file: the material \"Border\"");
    assert_refused(
        tile("materials.bordr = 'wall'"),
        "line 3: meshes.materials.bordr: unknown material",
    );
    assert_refused(tile("materials = { border = 'ice', Border = 'ice' }"), "given twice");
    assert_refused(tile("skip = ['Flg']"), "tile.obj: unknown node, object or group \"Flg\"");
    assert_refused(tile("surface = 'ice'\nscale = 0"), "line 4: meshes.scale:");
    assert_refused(open(&folder(), "meshes = [{ file = 'absent.obj' }]"), "absent.obj: ");
}

#[test]
fn a_file_is_listed_once_however_it_is_spelt() {
    let folder = folder();
    let names = ["kit/tile.obj", "kit\\tile.obj", "kit/../kit/tile.obj"];
    let text = names.map(|name| format!("[[meshes]]\nfile = '{name}'\nsurface = 'felt'\n"));
    let scene = open(&folder, text.concat()).unwrap();
    assert_eq!(scene.meshes.len(), 3);
    assert_eq!(scene.files, ["hole.toml", "kit/tile.obj"].map(|name| folder.path().join(name)));
}

#[test]
fn every_usual_encoding_reads_alike() {
    let text = "[surfaces.'região']\n[ground]\nsurface = 'REGIÃO'\nheight = 2\n";
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin_comment = [b"# regi\xe3o\n", text.as_bytes()].concat();
    let latin = Vec::from_iter(text.chars().map(|it| u8::try_from(it).unwrap()));
    for bytes in [marked.into_bytes(), little, big, latin_comment, latin] {
        let world = open(&folder(), bytes).unwrap().world;
        let (surface, height) = world.course().ground().unwrap();
        assert_eq!((world.course().surface_name(surface), height), (Some("região"), 2.0));
    }
}

#[test]
fn only_keeps_what_skip_would_leave_out() {
    let kept = tile("only = ['flag']\nmaterials.cloth = 'ice'").unwrap();
    assert_eq!(kept.meshes[0].surfaces(), [Surface::ICE]);
    assert_refused(tile("only = ['Flag']\nskip = ['Flag']"), "every triangle is skipped");
}

#[test]
fn each_axis_may_have_a_scale_of_its_own() {
    let report = tile("surface = 'ice'\nscale = [-2, 3, 0.5]").unwrap().meshes[0].report();
    assert_eq!(
        [report.min, report.max],
        [[-2.0, 0.0, 0.0], [0.0, 3.0, 0.5]].map(golfphys::Vec3::from)
    );
    assert_refused(tile("surface = 'ice'\nscale = [1, 0, 1]"), "line 4: meshes.scale:");
    assert_refused(tile("surface = 'ice'\nscale = [1, 1]"), "a list of 3 numbers");
}

#[test]
fn steep_faces_are_judged_as_the_mesh_stands() {
    let (floor, wall) = (Surface::FELT, Surface::WALL);
    // The three faces slope by 0°, 90° and 45°.
    for (degrees, pitch, expected) in
        [(44, 0, [floor, wall, wall]), (46, 0, [floor, wall, floor]), (0, 90, [wall, floor, wall])]
    {
        let steep = format!("steep = {{ over_deg = {degrees}, surface = 'wall' }}");
        let scene = tile(&format!("surface = 'felt'\npitch_deg = {pitch}\n{steep}")).unwrap();
        assert_eq!(scene.meshes[0].surfaces(), expected);
    }
}
