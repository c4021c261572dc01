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
        ("a.png", &rgba([1, 2, 4, 255]), "the pixel in column 1 of row 0 is not grey"),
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

#[test]
fn a_palette_of_part_of_a_colour_or_of_too_many_is_refused() {
    for length in [1, 4, 5, 767, 769, 771] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 2, 2);
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(vec![0; length]);
        encoder.write_header().unwrap().write_image_data(&[0; 4]).unwrap();
        let refusal = field(&format!("{RAMP}file = 'a.png'"), &bytes).unwrap_err();
        assert!(refusal.to_string().contains("not a valid PNG"), "{refusal}");
    }
}

#[test]
fn a_stray_tint_leaves_the_grey_level() {
    let pixels = [[50, 50, 50], [50, 50, 49], [51, 50, 50], [51, 49, 50]].concat();
    let image = png([2, 2], ColorType::Rgb, BitDepth::Eight, &pixels);
    let scene = field(&format!("{RAMP}file = 'a.png'"), &image).unwrap();
    assert!(scene.meshes[0].vertices().iter().all(|vertex| vertex.y.abs() < 1.0e-9));
}

/// The levels of a square of 33 × 33 samples.
fn levels(level: impl Fn(f64, f64) -> f64) -> impl Iterator<Item = u16> {
    (0..33 * 33).map(move |at| level(f64::from(at % 33), f64::from(at / 33)).round() as u16)
}

#[test]
fn a_big_endian_map_needs_its_key_and_then_gives_the_same_ground() {
    let keys = format!("{RAMP}file = 'a.raw'\n");
    for relief in [20.0, 3_000.0] {
        let hills =
            || levels(move |x, z| 20_050.0 + relief * libm::sin(x / 9.0) * libm::cos(z / 7.0));
        let little = field(&keys, &Vec::from_iter(hills().flat_map(u16::to_le_bytes))).unwrap();
        let bytes = Vec::from_iter(hills().flat_map(u16::to_be_bytes));
        assert_refused(field(&keys, &bytes), "byte_order");
        let big = field(&format!("{keys}byte_order = 'big'"), &bytes).unwrap();
        assert_eq!(big.meshes[0].vertices(), little.meshes[0].vertices());
        let forced = field(&format!("{keys}byte_order = 'little'"), &bytes).unwrap();
        assert_ne!(forced.meshes[0].vertices(), little.meshes[0].vertices());
    }
    assert_refused(field(&format!("{keys}byte_order = 'mac'"), &[0; 8]), "little, big");
    assert_refused(
        field(&format!("{RAMP}file = 'a.png'\nbyte_order = 'big'"), &[]),
        "only to a .raw",
    );
}

#[test]
fn a_unity_export_is_not_mirrored_and_has_its_steps_smoothed() {
    // A plane that rises by a quarter of Unity's level in each cell of its +Z, which is our −Z.
    let exported = |z: f64| (30_000.6 + z / 4.0).floor() / 32_766.0 * 65_536.0;
    let keys =
        "cell_size = [1, 1]\nheight_range = [0, 327.66]\nsurface = 'green'\nfile = 'a.raw'\n";
    for (export, first_z) in [("unflipped", 0.0), ("flipped", 32.0)] {
        let rows = levels(|_, row| exported((first_z - row).abs()));
        let bytes = Vec::from_iter(rows.flat_map(u16::to_le_bytes));
        let scene = field(&format!("{keys}unity_export = '{export}'"), &bytes).unwrap();
        let height = |row: usize| scene.meshes[0].vertices()[33 * row + 16].y;
        assert!((height(16) - 300.04).abs() < 0.005, "{}", height(16));
        for row in 12..20 {
            assert!((height(row) - height(row + 1) - 0.0025).abs() < 0.001, "{export}, row {row}");
        }
    }
    let shallow = png([2, 2], ColorType::Grayscale, BitDepth::Eight, &[0; 4]);
    let keys = format!("{RAMP}file = 'a.png'\nunity_export = 'flipped'");
    assert_refused(field(&keys, &shallow), "16 bits");
}

#[test]
fn a_little_endian_map_is_not_taken_for_big_endian() {
    let padded = |x: f64, z: f64| 256.0 * (100.0 + 90.0 * libm::sin(x * z / 99.0)).round();
    let steep_plane = |x: f64, z: f64| 1_025.0 * x + 769.0 * z;
    let noise = |x: f64, z: f64| 30_000.0 * (1.0 + libm::sin(x * x * 7.3 + z * z * z));
    for level in [padded, steep_plane, noise] {
        let bytes = Vec::from_iter(levels(level).flat_map(u16::to_le_bytes));
        assert_eq!(field(&format!("{RAMP}file = 'a.raw'"), &bytes).err(), None);
    }
}
