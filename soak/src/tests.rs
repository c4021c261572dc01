//! Scenes that once failed, and a check that the watch can see the plainest faults.

use golfphys::scene::Scene;
use golfphys::{BallProperties, World};

use super::*;
use crate::layouts::Drive;
use crate::round::Start;

#[test]
fn scenes_that_once_failed_give_no_fault() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("regressions");
    let paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    assert!(paths.len() >= 17);
    let faults = |path: &PathBuf| {
        let findings = replay(path).unwrap().into_iter();
        // Speed is never a matter for a test.
        let findings = findings.filter(|(_, finding)| finding.fault != Fault::DearTick);
        findings
            .map(|(trial, it)| format!("{}, trial {trial}: {it}\n", path.display()))
            .collect::<String>()
    };
    let faults: String = paths.par_iter().map(faults).collect();
    assert!(faults.is_empty(), "{faults}");
}

/// A triangle at `height`, of a surface with these keys.
fn floor(height: f64, keys: &str) -> World {
    let text = format!(
        "[air]\ndensity = 0\n[surfaces.s]\n{keys}\n[[meshes]]\nsurface = 's'\ntriangles = [[0, 1, 2]]\n\
         vertices = [[-1, {height}, -1], [1, {height}, -1], [0, {height}, 1]]"
    );
    Scene::from_text(&text, ".").unwrap().world
}

#[test]
fn the_watch_sees_a_passage_a_gain_and_an_endless_bounce() {
    let (still, properties) = (Vec3::zeros(), BallProperties::default());
    let start = [Start { position: Vec3::y(), velocity: still, spin: still, properties }];
    let fault = |played: &World, believed: &World| {
        watch::play(played, &start, Drive::Passive, &Oracle::new(believed))
            .unwrap()
            .map(|it| it.fault)
    };
    let plain = floor(0.0, "");
    assert_eq!(fault(&plain, &plain), None);
    assert_eq!(fault(&floor(-1.0, ""), &plain), Some(Fault::Through));
    assert_eq!(fault(&floor(0.0, "bumper_speed = 5"), &plain), Some(Fault::Energy));
    assert_eq!(fault(&floor(0.0, "restitution = 1"), &plain), Some(Fault::Endless));
}
