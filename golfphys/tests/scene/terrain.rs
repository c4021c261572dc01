//! Height maps and surface maps.

use golfphys::scene::{Scene, SceneOptions};
use golfphys::{Surface, Vec3, World};
use png::{BitDepth, ColorType};

use crate::assert_refused;

const RAMP: &str = "cell_size = [1, 1]\nheight_range = [-1, 4.1]\nsurface = 'green'\n";
const FLAT: &str = "heights = [[0, 0], [0, 0]]\ncell_size = [4, 4]\n";

fn png([columns, rows]: [u32; 2], color: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, columns, rows);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(Vec::from_iter((0..=255).rev().flat_map(|grey| [grey; 3])));
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

/// A scene of one height field, in which every file has these bytes.
fn field(keys: &str, image: &[u8]) -> golfphys::Result<Scene> {
    let text = format!("[[height_fields]]\n{keys}");
    SceneOptions::default().open_with("hole.toml", |path| {
        Ok(if path.ends_with("hole.toml") { text.as_bytes() } else { image }.to_vec())
    })
}

fn under(world: &World, x: f64, z: f64) -> Option<(f64, Surface)> {
    let hit = world.cast_ray([x, 50.0, z], -Vec3::y(), 100.0).unwrap()?;
    Some((hit.point.y, hit.touched.surface))
}

#[test]
fn every_form_of_a_height_map_gives_the_same_ground() {
    let levels = [0_u8, 50, 200, 255];
    let deep = levels.map(|level| u16::from(level) * 257);
    let square = |color, depth, data: &[u8]| png([2, 2], color, depth, data);
    let opaque = levels.map(|it| [it, it, it, 255]).concat();
    for (name, bytes) in [
        ("a.png", square(ColorType::Grayscale, BitDepth::Eight, &levels)),
        (
            "a.PNG",
            square(ColorType::Grayscale, BitDepth::Sixteen, &deep.map(u16::to_be_bytes).concat()),
        ),
        ("a.png", square(ColorType::Rgba, BitDepth::Eight, &opaque)),
        ("a.png", square(ColorType::Indexed, BitDepth::Eight, &levels.map(|it| 255 - it))),
        ("a.r16", deep.map(u16::to_le_bytes).concat()),
    ] {
        let scene = field(&format!("{RAMP}file = '{name}'"), &bytes).unwrap();
        assert_eq!(scene.files.len(), 2);
        let corners = [[0.0, -1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 3.0, 1.0], [1.0, 4.1, 1.0]];
        for (found, wanted) in scene.meshes[0].vertices().iter().zip(corners) {
            assert!((found - Vec3::from(wanted)).norm() < 1.0e-9, "{name}: {found}");
        }
    }
}

#[test]
fn a_pixel_takes_the_nearest_colour() {
    let pixels = [[10, 240, 0], [250, 230, 20], [9, 9, 9], [0, 130, 0]].concat();
    let colors = "{ '#00FF00' = 'rough', '#ffff00' = 'bunker', '#000000' = 'none' }";
    let keys = format!("{FLAT}surface_map = {{ file = 'a.png', colors = {colors} }}");
    let world = field(&keys, &png([2, 2], ColorType::Rgb, BitDepth::Eight, &pixels)).unwrap().world;
    let found = [[1.0, 1.2], [3.0, 1.2], [1.0, 3.2], [3.0, 3.2]]
        .map(|[x, z]| under(&world, x, z).map(|(_, surface)| surface));
    assert_eq!(found, [Some(Surface::ROUGH), Some(Surface::BUNKER), None, Some(Surface::ROUGH)]);
}

#[test]
fn a_scene_chooses_the_diagonal_and_cuts_holes() {
    let keys = "heights = [[1, 0, 0], [0, 1, 0]]\ncell_size = [2, 2]\nsurface = 'ice'\n\
        other_diagonal = true\nholes = [{ columns = [1, 2], rows = [0, 1] }]";
    let world = field(keys, &[]).unwrap().world;
    assert!(under(&world, 1.0, 1.0).unwrap().0.abs() < 1.0e-6);
    assert_eq!(under(&world, 3.0, 1.0), None);
}

#[test]
fn a_bad_image_is_refused_by_name() {
    let grey = png([2, 2], ColorType::Grayscale, BitDepth::Eight, &[1, 2, 3, 4]);
    let mut vast = Vec::new();
    drop(png::Encoder::new(&mut vast, 60_000, 60_000).write_header());
    let rgba =
        |last: [u8; 4]| png([2, 1], ColorType::Rgba, BitDepth::Eight, &[[9; 4], last].concat());
    for (name, bytes, cause) in [
        ("a.png", &grey[..grey.len() - 22], "it is not a valid PNG"),
        ("a.png", &[], "it is not a valid PNG"),
        ("a.png", &vast, "too many pixels"),
        ("a.png", &rgba([1, 2, 3, 255]), "the pixel in column 1 of row 0 is not grey"),
        ("a.png", &rgba([0; 4]), "the pixel in column 1 of row 0 is transparent"),
        ("a.png", &rgba([9; 4]), "a height map needs at least 2"),
        ("a.raw", &[0; 12], "its 12 bytes are no square"),
        ("a.raw", &grey, "it is a PNG"),
        ("a.tif", &grey, "a height map must end in"),
    ] {
        assert_refused(
            field(&format!("{RAMP}file = '{name}'"), bytes),
            &format!("{name}: {cause}"),
        );
    }
    let map = |colors| format!("{FLAT}surface_map = {{ file = 'a.png', colors = {{ {colors} }} }}");
    for (keys, cause) in [
        (map(""), "at least one colour"),
        (map("'#0f0' = 'ice'"), "#rrggbb"),
        (map("'#00ff00' = 'ice', '#00FF00' = 'ice'"), "given twice"),
        (map("'#00ff00' = 'icy'"), "unknown surface"),
        (format!("{FLAT}height_range = [0, 1]"), "conflicts with heights"),
        ("file = 'a.png'\ncell_size = [1, 1]".to_owned(), "height_range is missing"),
    ] {
        assert_refused(field(&keys, &grey), cause);
    }
}
