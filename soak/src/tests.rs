//! Scenes that once failed, and for each kind of fault a faulty engine that the soak must catch.

use std::cell::Cell;

use cpu_time::ThreadTime;
use golfphys::scene::Scene;
use golfphys::{Ball, Event, EventKind, World};

use super::*;
use crate::checks::Step;
use crate::checks::cost::{COST_PER_BALL, REFERENCE_TICK};

const RADIUS: f64 = 0.021335;
const PASSIVE: &str = "# Nothing here adds energy.\n";
const FRICTIONLESS: &str = "# Only impacts take energy here.\n";
const MOVING: &str = "";
const NO_FRICTION: &str = "friction = 0\nrolling_resistance = 0";

/// Speed is never a matter for a test of the engine.
fn is_timed(fault: Fault) -> bool {
    matches!(fault, Fault::TickCost | Fault::CrowdCost)
}

#[test]
fn scenes_that_once_failed_give_no_fault() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("regressions");
    let paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    assert!(paths.len() >= 17);
    let faults = |path: &PathBuf| {
        let findings = replay(path).unwrap().into_iter();
        let findings = findings.filter(|(_, it)| !is_timed(it.fault));
        findings
            .map(|(trial, it)| format!("{}, trial {trial}: {it}\n", path.display()))
            .collect::<String>()
    };
    let faults: String = paths.par_iter().map(faults).collect();
    assert!(faults.is_empty(), "{faults}");
}

/// A scene with one level triangle at a height of 0, whose surface `a` has these keys.
fn floor(forcing: &str, keys: &str) -> String {
    format!(
        "{forcing}[air]\ndensity = 0\n[surfaces.a]\n{keys}\n[[meshes]]\nsurface = 'a'\n\
         triangles = [[0, 1, 2]]\nvertices = [[-20, 0, -9], [20, 0, -9], [0, 0, 20]]\n"
    )
}

/// A ball on that floor, which slides along X.
fn ball(x: f64, speed: f64) -> String {
    text::ball(Vec3::new(x, RADIUS, 0.0), Vec3::x() * speed, Vec3::zeros())
}

fn putt() -> String {
    floor(PASSIVE, "") + &ball(0.0, 1.0)
}

/// A ball at rest beside a block that slides away from it.
fn beside_a_block() -> String {
    floor(MOVING, "")
        + &text::block(Vec3::repeat(0.1), Vec3::x() * 0.2)
        + &text::motion(Vec3::x() * 0.01, Vec3::zeros())
        + &ball(0.0, 0.0)
}

/// A putt that misses a damped prop.
fn beside_a_spinner() -> String {
    floor(PASSIVE, "")
        + &text::block(Vec3::repeat(0.1), Vec3::new(0.0, 0.1, 1.0))
        + "mass = 0.1\ninertia = [1e-3, 1e-3, 1e-3]\ncentre_of_mass = [0, 0, 0]\n"
        + "hinge = { axis = [0, 1, 0], damping = 0.01 }\n"
        + &ball(0.0, 1.0)
}

fn fault_in_scene(scene: &str, step: Step) -> Option<Fault> {
    let round = Round::read(scene, Path::new(".")).unwrap();
    let oracle = Oracle::new(&round.world);
    let finding = checks::play(&round.world, &round.trials[0], round.forcing, &oracle, step);
    finding.unwrap().map(|it| it.fault)
}

fn fault_in_probe(name: &str, step: Step) -> Option<Fault> {
    let (_, probe) = PROBES.iter().find(|(known, _)| *known == name).unwrap();
    probe(&mut Random::new(1), step).unwrap().1.map(|it| it.fault)
}

/// An engine that changes each ball's motion before the ticks that `when` picks by their number.
fn disturbing(
    when: impl Fn(u64) -> bool,
    change: impl Fn(&mut Ball),
) -> impl Fn(&mut World) -> Vec<Event> {
    move |world| {
        for id in Vec::from_iter(world.balls().filter(|_| when(world.ticks()))) {
            let mut ball = world.ball(id).unwrap();
            change(&mut ball);
            world.place(id, ball.position).unwrap();
            world.set_ball_velocity(id, ball.velocity).unwrap();
            world.set_ball_spin(id, ball.spin).unwrap();
        }
        engine_step(world)
    }
}

fn scaling_speed(when: impl Fn(u64) -> bool, factor: f64) -> impl Fn(&mut World) -> Vec<Event> {
    disturbing(when, move |ball| {
        (ball.velocity, ball.spin) = (ball.velocity * factor, ball.spin * factor)
    })
}

/// An engine that reports something else for each event.
fn misreporting(report: impl Fn(Event) -> Vec<Event>) -> impl Fn(&mut World) -> Vec<Event> {
    move |world| engine_step(world).into_iter().flat_map(&report).collect()
}

/// An engine that wastes this many seconds of processor time in the ticks that `when` picks.
fn stalling(when: impl Fn(&World) -> bool, seconds: f64) -> impl Fn(&mut World) -> Vec<Event> {
    move |world| {
        let start = ThreadTime::now();
        while when(world) && start.elapsed().as_secs_f64() < seconds {}
        engine_step(world)
    }
}

/// The fault of a putt whose floor the engine takes to be lower than the oracle does.
fn fault_with_floor_lowered(drop: f64) -> Option<Fault> {
    let believed = Scene::from_text(&floor(PASSIVE, ""), ".").unwrap().world;
    let scene = floor(PASSIVE, "") + &format!("position = [0, {}, 0]\n", -drop) + &ball(0.0, 1.0);
    let round = Round::read(&scene, Path::new(".")).unwrap();
    let oracle = Oracle::new(&believed);
    let finding =
        checks::play(&round.world, &round.trials[0], round.forcing, &oracle, &engine_step);
    finding.unwrap().map(|it| it.fault)
}

/// What a play finds with a faulty engine. That counts only if it finds nothing with the true one.
fn found_only_with(faulty: Step, play: impl Fn(Step) -> Option<Fault>) -> Option<Fault> {
    match play(&engine_step).filter(|&fault| !is_timed(fault)) {
        None => play(faulty),
        Some(fault) => {
            eprintln!("the true engine gives {fault:?}");
            None
        }
    }
}

fn scene_with(scene: &str, faulty: Step) -> Option<Fault> {
    found_only_with(faulty, |step| fault_in_scene(scene, step))
}

fn probe_with(name: &str, faulty: Step) -> Option<Fault> {
    found_only_with(faulty, |step| fault_in_probe(name, step))
}

/// What the soak finds in one or more plays that each have this fault.
fn provoke(fault: Fault) -> Vec<Option<Fault>> {
    let (once, always) = (|tick| tick == 10, |_| true);
    let train = |forcing, keys| floor(forcing, keys) + &ball(0.0, 2.0) + &ball(2.0 * RADIUS, 2.0);
    match fault {
        Fault::Tunnelling => vec![fault_with_floor_lowered(1.0)],
        Fault::Penetration => vec![fault_with_floor_lowered(0.005)],
        Fault::NotFinite => vec![scene_with(
            &putt(),
            &misreporting(|mut event| {
                event.position.x = f64::NAN;
                vec![event]
            }),
        )],
        Fault::Panic => vec![scene_with(&putt(), &|_| panic!("a faulty engine"))],
        Fault::EnergyGain => vec![
            scene_with(&putt(), &scaling_speed(once, 1.1)),
            scene_with(&train(PASSIVE, ""), &scaling_speed(once, 1.1)),
            scene_with(&beside_a_spinner(), &|world| {
                let id = world.obstacles().next().unwrap();
                if once(world.ticks()) {
                    world.set_prop_state(id, 0.0, 20.0).unwrap();
                }
                engine_step(world)
            }),
            probe_with("drum", &disturbing(|tick| tick == 0, |ball| ball.velocity.x += 1.0)),
            probe_with("train", &|world| {
                let is_near_end = world.time() > 4.85;
                disturbing(|_| is_near_end, |ball| ball.velocity.z = 3.0)(world)
            }),
        ],
        Fault::EnergyLoss => vec![
            scene_with(&train(FRICTIONLESS, NO_FRICTION), &scaling_speed(once, 0.95)),
            probe_with("train", &scaling_speed(|tick| tick % 10 == 0, 0.95)),
        ],
        Fault::Momentum => {
            let spinning = disturbing(|tick| tick == 3, |it| it.spin.y += 200.0);
            vec![probe_with("collision", &spinning), probe_with("gate", &spinning)]
        }
        Fault::NeverRests => {
            let bouncing = floor(PASSIVE, "restitution = 1")
                + &text::ball(Vec3::y(), Vec3::zeros(), Vec3::zeros());
            vec![fault_in_scene(&bouncing, &engine_step)]
        }
        Fault::UnforcedStop => vec![
            scene_with(&putt(), &scaling_speed(once, 0.0)),
            scene_with(&train(PASSIVE, ""), &scaling_speed(once, 0.0)),
        ],
        Fault::Displacement => vec![
            scene_with(
                &putt(),
                &disturbing(always, |ball| ball.position -= ball.velocity / 1_200.0),
            ),
            probe_with("corridor", &disturbing(always, |ball| ball.position.z *= 0.95)),
        ],
        Fault::FalseRest => {
            // The engine holds a ball on a slope that is too steep for it, but only the first time.
            let slope = floor(PASSIVE, "")
                + "roll_deg = 2\n"
                + &ball(0.0, 0.0).replace("0.021335", "0.0214");
            let has_rested = Cell::new(false);
            vec![scene_with(&slope, &|world| {
                if has_rested.get() {
                    let (_, surface) = world.course().triangles().next().unwrap();
                    world
                        .set_surface(surface, golfphys::SurfaceProperties::rigid(0.5, 0.4, 0.0))
                        .unwrap();
                }
                let events = engine_step(world);
                has_rested.set(has_rested.get() || world.is_settled());
                events
            })]
        }
        Fault::RestOverHole => {
            // A zone holds the ball against the rim, though the scene is marked as passive.
            let normal = Vec3::new(-0.8, 0.6, 0.0);
            let scene = floor(PASSIVE, "")
                + layouts::CUP
                + "[[zones]]\nshape = 'sphere'\nradius = 1\ngravity_scale = 0\n"
                + &format!("acceleration = {}\n", text::list(&(normal * -10.0)))
                + &text::ball(Vec3::x() * 0.054 + normal * RADIUS, Vec3::zeros(), Vec3::zeros());
            vec![fault_in_scene(&scene, &engine_step)]
        }
        Fault::RestInOverlap => {
            let stacking = |world: &mut World| {
                let mut settings = *world.settings();
                settings.ball_collisions = false;
                world.set_settings(settings).unwrap();
                engine_step(world)
            };
            let meeting = floor(PASSIVE, "") + &ball(0.0, 0.3) + &ball(0.06, 0.0);
            vec![scene_with(&meeting, &stacking), probe_with("portal-exit", &stacking)]
        }
        Fault::RepeatedRest => {
            let twice = misreporting(|event| vec![event; 2]);
            vec![scene_with(&putt(), &twice), probe_with("lift", &twice)]
        }
        Fault::TickCost => {
            let seconds = 2.0 * COST_PER_BALL * *REFERENCE_TICK;
            vec![scene_with(&putt(), &stalling(|world| world.ticks() == 10, seconds))]
        }
        Fault::CrowdCost => {
            let seconds = 300_000.0 * *REFERENCE_TICK;
            vec![probe_with("crowd", &stalling(|world| world.settings().ball_collisions, seconds))]
        }
        Fault::FrameDependence => vec![probe_with("frame", &|world| {
            let has_obstacle = world.obstacles().next().is_some();
            disturbing(|tick| has_obstacle && tick == 1, |ball| ball.velocity.y += 5.0)(world)
        })],
        Fault::FalseCrush => vec![scene_with(
            &putt(),
            &misreporting(|mut event| {
                event.kind = EventKind::Crushed;
                vec![event]
            }),
        )],
        Fault::MissedCrush => {
            let lid = floor(MOVING, "")
                + &text::block(Vec3::repeat(0.1), Vec3::y() * 0.15)
                + &text::motion(Vec3::y() * -0.05, Vec3::zeros());
            let balls = ball(1.0, 0.3) + &ball(1.06, 0.0);
            vec![scene_with(&(lid + &balls), &|world| {
                for id in Vec::from_iter(world.balls()) {
                    let mut properties = world.ball(id).unwrap().properties;
                    if !std::mem::replace(&mut properties.ghost, true) {
                        world.set_ball_properties(id, properties).unwrap();
                    }
                }
                engine_step(world)
            })]
        }
        Fault::PinchSpeed => {
            vec![scene_with(&beside_a_block(), &disturbing(once, |ball| ball.velocity.x = -2.0))]
        }
        Fault::JointLimit => {
            // The engine plays the plunger with no limit, and the checks see it with one.
            let plunger = |limits| {
                floor(MOVING, "")
                    + &text::block(Vec3::repeat(0.02), Vec3::new(0.1, 0.022, 0.0))
                    + &format!("mass = 0.01\nslider = {{ axis = [1, 0, 0]{limits} }}\n")
                    + &ball(0.0, 1.0)
            };
            let world = |limits| Scene::from_text(&plunger(limits), ".").unwrap().world;
            let (mut free, limited) = (world(""), world(", limits = [0, 0.01]"));
            let id = free.obstacles().next().unwrap();
            let joint = limited.obstacle(id).unwrap().prop.unwrap().joint.unwrap();
            free.advance(0.5).unwrap();
            let check = |state| checks::props::check_state(&joint, state, 0.5).map(|it| it.fault);
            assert_eq!(check(limited.prop_state(id).unwrap()), None);
            vec![check(free.prop_state(id).unwrap())]
        }
        Fault::RollDistance => vec![probe_with("pipe-roll", &scaling_speed(|tick| tick == 1, 0.9))],
        Fault::Weave => {
            vec![probe_with("weave", &disturbing(always, |ball| ball.velocity.y = -0.5))]
        }
        Fault::Lie => vec![probe_with(
            "gully",
            &disturbing(always, |it| it.velocity += Vec3::y().cross(&it.velocity) * 0.01),
        )],
        Fault::Zone => vec![probe_with("net", &scaling_speed(|tick| tick == 4, 0.7))],
        Fault::Preview => vec![probe_with("twins", &scaling_speed(|tick| tick == 0, 1.001))],
        Fault::Snapshot => {
            // State that no snapshot holds.
            let calls = Cell::new(0_u32);
            let hidden = disturbing(always, |ball| {
                calls.set(calls.get() + 1);
                ball.velocity.x += 1e-9 * f64::from(calls.get());
            });
            vec![probe_with("twins", &hidden)]
        }
    }
}

#[test]
fn every_kind_of_fault_is_caught() {
    let missed = |&fault: &Fault| {
        let found = provoke(fault);
        let is_caught = !found.is_empty() && found.iter().all(|&it| it == Some(fault));
        (!is_caught).then(|| format!("{fault:?} gave {found:?}\n"))
    };
    let missed: String = Fault::ALL.iter().filter_map(missed).collect();
    assert!(missed.is_empty(), "{missed}");
}

#[test]
fn ground_within_its_relief_is_no_penetration() {
    let world = |surface| {
        let scene = floor(PASSIVE, "").replace("surface = 'a'", &format!("surface = '{surface}'"));
        Scene::from_text(&scene, ".").unwrap().world
    };
    let depth = |surface| {
        Oracle::new(&world(surface)).depth_in_course(Vec3::y() * (RADIUS - 0.0014), RADIUS)
    };
    assert_eq!(depth("green"), 0.0);
    assert!((depth("a") - 0.0012).abs() < 1e-9);
}
