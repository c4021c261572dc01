use approx::assert_relative_eq;
use golfphys::import::MeshFile;
use golfphys::{Surface, Vec3};
use proptest::prelude::*;

use crate::{area_vectors, assert_refused, mesh};

const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 0 1\n";

fn read(text: &str) -> golfphys::Result<MeshFile> {
    MeshFile::from_bytes("hole.obj", text.as_bytes())
}

fn polygon(outline: &[[f64; 2]]) -> golfphys::Result<MeshFile> {
    let vertices: String = outline.iter().map(|[x, y]| format!("v {x} {y} 0\n")).collect();
    let corners: String = (1..=outline.len()).map(|corner| format!(" {corner}")).collect();
    read(&format!("{vertices}f{corners}"))
}

#[test]
fn every_way_of_saving_gives_the_same_mesh() {
    let clean = format!("{CORNERS}f 1 2 3\n");
    let texts = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r").replace(' ', "\t"),
        format!("# C:\\holes\\\n{CORNERS}f -3/1/1 \\\n -2//1 -1/1 # floor"),
        format!("# joined\n\u{feff}{clean}"),
        format!("f 1 2 3\n{CORNERS}l 1 2\nv 9 9 9 1 0 0"),
    ];
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"# regi\xe3o\n", clean.as_bytes()].concat();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, latin1]) {
        assert_eq!(
            mesh(&MeshFile::from_bytes("A.OBJ", &bytes).unwrap()),
            mesh(&read(&clean).unwrap())
        );
    }
}

#[test]
fn a_keyhole_face_keeps_its_hole_and_its_winding() {
    let xs = [0, 4, 4, 4, 0, 0, 1, 1, 3, 3, 1];
    let ys = [0, 0, 0, 4, 4, 0, 1, 3, 3, 1, 1];
    let mut outline: Vec<_> = xs.into_iter().zip(ys).map(|(x, y)| [x, y].map(f64::from)).collect();
    for side in [1.0, -1.0] {
        let mesh = mesh(&polygon(&outline).unwrap());
        assert_eq!(mesh.report().area, 12.0);
        assert_eq!(area_vectors(&mesh).iter().sum::<Vec3>().z, 12.0 * side);
        outline.reverse();
    }
}

#[test]
fn a_large_comb_is_read_and_a_large_tangle_is_refused() {
    let teeth = (0..=2_000).rev().map(|i| [f64::from(i), f64::from(1 + i % 2)]);
    let comb: Vec<_> = [[0.0, 0.0], [2_000.0, 0.0]].into_iter().chain(teeth).collect();
    assert_relative_eq!(mesh(&polygon(&comb).unwrap()).report().area, 3_000.0);
    let tangle: Vec<_> = (0..5_000).map(|i| [i * i % 97, i * 7 % 89].map(f64::from)).collect();
    assert_refused(polygon(&tangle), "crosses itself");
}

#[test]
fn a_large_face_that_retraces_its_sides_is_refused() {
    let dart = [[0.0, 0.0], [2.0, 0.0], [1.0, 1.0], [2.0, 2.0], [0.0, 2.0]];
    let from_a_tip = dart.into_iter().cycle().skip(1);
    assert_refused(polygon(&from_a_tip.take(5_000).collect::<Vec<_>>()), "crosses itself");
}

#[test]
fn case_tells_names_apart_only_where_it_must() {
    let text = format!("{CORNERS}o Flag\nf 1 2 3\no flag\nf 1 2 3\nf 1 2 3");
    let left = |name| mesh(&read(&text).unwrap().skip([name]).unwrap()).triangles().len();
    assert_eq!([left("Flag"), left("flag"), left("FLAG")], [2, 1, 2]);
}

#[test]
fn materials_become_surfaces_and_parts_can_be_skipped() {
    let text = format!(
        "{CORNERS}f 1 2 3\no Lane\nusemtl Material #25\nf 1 2 3\ng rail left\nusemtl wood\nf 1 2 3\no Flag\nf 1 2 3"
    );
    let file = read(&text).unwrap();
    assert_eq!(file.materials().collect::<Vec<_>>(), [("", 1), ("Material #25", 1), ("wood", 2)]);
    let surfaces = |skipped: &str| {
        let surface_of = |name: &str| if name == "wood" { Surface::WALL } else { Surface::ICE };
        file.clone().skip([skipped]).unwrap().to_mesh(surface_of).unwrap().surfaces().to_vec()
    };
    assert_eq!(surfaces("lane"), [Surface::ICE, Surface::WALL]);
    assert_eq!(surfaces("left"), [Surface::ICE, Surface::ICE, Surface::WALL]);
    assert_refused(file.skip(["Flog"]), "Lane, rail left, rail, left, Flag");
}

#[test]
fn a_course_in_millimetres_fits_once_scaled() {
    let file = read("v 0 0 0\nv 400000 0 0\nv 0 0 1000\nf 1 2 3").unwrap();
    assert!(file.to_mesh(|_| Surface::FELT).is_err());
    assert_relative_eq!(mesh(&file.scaled(0.001).unwrap()).report().area, 200.0);
}

#[test]
fn rounding_follows_the_digits_but_round_numbers_are_exact() {
    let assert_rounding = |print: &dyn Fn(f64) -> String, expected: f64| {
        let vertices: String = (1..50).map(|i| format!("v {} 0.5 1\n", print(i.into()))).collect();
        let mesh = mesh(&read(&format!("{vertices}f 1 2 3")).unwrap());
        let near = [expected, expected.next_up(), expected.next_down().abs()];
        assert!(near.iter().any(|&it| mesh.clone().with_rounding(it).unwrap() == mesh), "{mesh:?}");
    };
    assert_rounding(&|i| format!("{}", i * 1_000.0), 0.0);
    assert_rounding(&|i| format!("{}", i / 8.0), 0.0);
    assert_rounding(&|i| format!("{}", i / 10.0), 0.0);
    assert_rounding(&|i| format!("{:.3}", i.sqrt()), 5.0e-4);
    assert_rounding(&|i| format!("{:.5e}", i.sqrt() * 140.0), 5.0e-4);
}

#[test]
fn faults_are_named_by_file_and_line() {
    for (last, cause) in [
        ("f 1 2 9", "a face has the index 9"),
        ("f 1 2 -4", "a face has the index -4"),
        ("f 0 1 2", "a face has the index 0"),
        ("f 1 2", "a face needs"),
        ("call green.obj", "call is not followed"),
        ("bzp 1 2 3", "free-form surfaces"),
        ("v 1 2", "a vertex needs"),
        ("v 0 nan 0", "a vertex coordinate is not"),
        ("v 0 1e999 0", "the coordinate 1e999"),
        ("v 0 1,5 0", "the coordinate \"1,5\""),
    ] {
        assert_refused(read(&format!("{CORNERS}{last}")), &format!("hole.obj: line 4: {cause}"));
    }
    assert_refused(read(CORNERS), "no triangles");
    assert_refused(MeshFile::from_bytes("a.fbx", b""), ".obj, .gltf or .glb");
    assert_refused(MeshFile::open(tempfile::tempdir().unwrap().path()), "not a regular file");
}

proptest! {
    #[test]
    fn a_star_shaped_face_has_its_shoelace_area(radii in prop::collection::vec(0.1..9.0, 4..200)) {
        let step = std::f64::consts::TAU / radii.len() as f64;
        let corner = |(i, r): (usize, &f64)| [r * libm::cos(step * i as f64), r * libm::sin(step * i as f64)];
        let outline: Vec<_> = radii.iter().enumerate().map(corner).collect();
        let products = radii.iter().zip(radii.iter().cycle().skip(1)).map(|(a, b)| a * b);
        let area = products.sum::<f64>() * libm::sin(step) / 2.0;
        assert_relative_eq!(mesh(&polygon(&outline).unwrap()).report().area, area, max_relative = 1e-9);
    }
}

proptest! {
    #[test]
    fn a_face_that_is_not_flat_leaves_no_side_open(
        corners in prop::collection::btree_set([0..4_i32, 0..4_i32, 0..4_i32], 5..8)
            .prop_map(Vec::from_iter)
            .prop_shuffle()
    ) {
        let points = Vec::from_iter(corners.iter().map(|it| golfphys::Vec3::from(it.map(f64::from))));
        let spokes = || points.iter().map(|point| point - points[0]);
        let is_bent = spokes().any(|a| spokes().any(|b| spokes().any(|c| a.cross(&b).dot(&c) != 0.0)));
        prop_assume!(is_bent);
        let vertices: String = corners.iter().map(|[x, y, z]| format!("v {x} {y} {z}\n")).collect();
        let face: String = (1..=corners.len()).map(|corner| format!(" {corner}")).collect();
        let mesh = mesh(&read(&format!("{vertices}f{face}")).unwrap());
        assert_eq!((mesh.triangles().len(), mesh.vertices().len()), (corners.len() - 2, corners.len()));
    }
}
