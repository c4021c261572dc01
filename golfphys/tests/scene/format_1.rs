//! Scenes of format 1 open for ever, and mean what they did. The files in `fixtures/format-1` use
//! every key, and never change.

use std::f64::consts::PI;

use approx::assert_abs_diff_eq;
use golfphys::scene::Scene;
use golfphys::{
    Air, Club, Hazard, Integrator, Launch, Model, Pose, ShotPattern, Sitting, Surface,
    SurfaceProperties, Vec3, World,
};

fn open(name: &str) -> Scene {
    Scene::open(format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The height, the surface's name and the tag of what lies under a place.
#[track_caller]
fn assert_under(world: &World, [x, z]: [f64; 2], height: f64, surface: &str, tag: u64) {
    let hit = world.cast_ray([x, 9.0, z], [0.0, -1.0, 0.0], 20.0).unwrap().unwrap();
    assert_abs_diff_eq!(hit.point.y, height, epsilon = 1e-6);
    let name = world.course().surface_name(hit.touched.surface);
    assert_eq!((name, hit.touched.tag), (Some(surface), tag));
}

#[test]
fn its_settings_and_air_are_read() {
    let world = open("course.toml").world;
    let (s, a) = (world.settings(), world.air());
    assert_eq!((s.model, s.integrator), (Model::Realistic, Integrator::Rk4));
    assert_eq!((s.tick_hz, s.gravity, s.ball_collisions, s.put_back), (100.0, 9.5, true, false));
    assert_eq!(
        [s.seam_tolerance, s.smooth_angle_deg, s.classic_reference_step],
        [3e-4, 15.0, 0.05]
    );
    assert_eq!((a.density, a.viscosity, a.wind), (1.1, 2e-5, Vec3::new(1.0, 0.0, -2.0)));
    assert_eq!([a.wind_roughness, a.wind_floor.unwrap(), a.gust_speed], [0.03, -1.0, 0.5]);
    assert_eq!((a.gust_period, a.gust_seed, a.drag_scale, a.lift_scale), (3.0, 7, 0.9, 1.2));
    let l = a.law;
    assert_eq!([l.drag, l.still_drag, l.spin_drag, l.fast_spin_drag], [0.17, 0.04, 0.2, 0.26]);
    assert_eq!([l.crisis_drag, l.crisis_reynolds, l.crisis_relief], [0.31, 5e4, 0.6]);
    assert_eq!([l.lift, l.slow_lift, l.spin_lift, l.fast_spin_lift], [0.11, 0.03, 0.24, 0.19]);
    assert_eq!([l.onset_ratio, l.spin_ratio, l.spin_decay], [0.01, 0.16, 3e-5]);
}

#[test]
fn its_weather_is_read() {
    let highland = open("highland.toml").world;
    let s = highland.settings();
    assert_eq!(
        (s.model, s.integrator, s.ball_collisions),
        (Model::Classic, Integrator::Euler, false)
    );
    assert_eq!(highland.air().wind, Air::random_wind(7));
    // ISO 2533 at 2,000 m.
    assert_abs_diff_eq!(highland.air().density, 1.0065, epsilon = 1e-3);
    // Two ideal gases, with water's vapour pressure of 4,246 Pa at 30 °C.
    let humid = ((100_000.0 - 4_246.0) / 287.05 + 4_246.0 / 461.5) / 303.15;
    assert_abs_diff_eq!(open("tropics.toml").world.air().density, humid, epsilon = 1e-3);
}

#[test]
fn its_surfaces_are_read() {
    let world = open("course.toml").world;
    let values = |name| *world.surface(world.course().find_surface(name).unwrap()).unwrap();
    let p = values("carpet");
    assert_eq!([p.restitution, p.friction, p.rolling_resistance], [0.35, 0.5, 0.09]);
    assert_eq!([p.rolling_drag, p.classic_friction, p.hop_height], [0.01, 4.0, 0.002]);
    assert_eq!([p.bumper_speed, p.crater, p.damping, p.firmness], [0.001, 0.02, 0.03, 1.5]);
    assert_eq!((p.lie_speed, p.lie_spin, p.hazard), (0.95, 0.85, Hazard::None));
    assert_eq!(values("green"), values("green").with_stimp(12.0).unwrap());
    let (pond, ice) = (values("pond"), values("ice"));
    assert_eq!((pond.friction, pond.hazard), (ice.friction, Hazard::Water));
    assert_eq!(values("yard").hazard, Hazard::OutOfBounds);
}

#[test]
fn its_meshes_and_solids_stand_and_move_where_it_says() {
    let Scene { mut world, meshes, files, .. } = open("course.toml");
    assert_eq!((meshes.len(), files.len()), (6, 4));
    let surfaces = meshes[0].surfaces();
    assert_eq!((surfaces.len(), surfaces[3]), (4, Surface::WALL));
    // The turns take +X to -Z, and -Z to +Y.
    assert_abs_diff_eq!(meshes[1].vertices()[2], Vec3::new(10.0, 2.0, -2.0), epsilon = 1e-9);
    assert_eq!((meshes[1].surfaces(), meshes[1].tag()), (&[Surface::FELT; 2][..], 2));
    assert_under(&world, [0.0, -1.0], 0.0, "carpet", 1);
    assert_under(&world, [41.0, 1.0], 0.25, "fairway", 5);
    assert_under(&world, [43.0, 1.0], 0.75, "rough", 5);
    assert_under(&world, [49.0, 1.0], 0.0, "bunker", 6);
    assert_under(&world, [70.0, 0.0], -1.0, "yard", 0);

    world.advance(1.0).unwrap();
    assert_under(&world, [20.5, -0.6], 0.5, "green", 3);
    assert_under(&world, [30.9, -0.1], 1.0, "path", 4);
    assert_under(&world, [30.1, -0.9], 1.0, "pond", 4);
    assert_under(&world, [-0.5, -0.875], 0.4, "path", 7);
    assert_under(&world, [80.0, 0.0], 2.5, "wall", 9);
    let obstacles = world.obstacles().map(|id| world.obstacle(id).unwrap());
    let found: Vec<_> = obstacles.map(|it| (it.tag, it.angular_velocity.y, it.enabled)).collect();
    assert_eq!(
        found,
        [(3, 0.25, true), (4, 0.0, true), (7, 2.0, true), (8, 0.0, false), (9, 0.0, true)]
    );
}

#[test]
fn its_zones_and_cups_are_read() {
    let world = open("course.toml").world;
    let zones: Vec<_> = world.zones().map(|(_, zone)| zone).collect();
    let Pose { position, orientation } = zones[0].pose;
    assert_eq!((position, zones[0].drag, zones[0].tag), (Vec3::new(0.5, 0.0, -1.0), 0.25, 10));
    assert_abs_diff_eq!(orientation * Vec3::x(), -Vec3::z(), epsilon = 1e-9);
    assert_eq!(zones[1..], [golfphys::Zone::sphere([90.0, 0.0, 0.0], 3.0)]);
    let cups: Vec<_> = world.cups().map(|(_, cup)| cup).collect();
    assert_abs_diff_eq!(cups[0].position, Vec3::new(0.5, 0.0, -1.5), epsilon = 1e-9);
    assert_eq!((cups[0].radius, cups[0].depth, cups[0].surface), (0.06, 0.12, Surface::FELT));
    assert_eq!((cups.len(), cups[0].cut, cups[1].cut), (2, true, false));
}

#[test]
fn its_balls_are_struck_as_it_says() {
    let Scene { mut world, balls: ids, .. } = open("course.toml");
    let balls: Vec<_> = ids.iter().map(|&id| world.ball(id).unwrap()).collect();
    let p = balls[0].properties;
    assert_eq!([p.radius, p.mass, p.restitution, p.extra_acceleration.y], [0.025, 0.05, 0.7, -0.5]);
    assert_eq!((balls.len(), balls[0].velocity.z, balls[0].spin.x), (7, -1.5, -60.0));
    assert_eq!((p.ghost, balls[1].properties.ghost), (false, true));
    let swing = golfphys::Club::Iron7.swing(0.8).toward(-3.0).with_face(2.0).with_path(1.0);
    let axis_deg = libm::atan2(3.0, 4.0).to_degrees();
    world
        .strike(ids[1], Launch::new(40.0, 20.0, 6_000.0).toward(5.0).with_spin_axis(-10.0))
        .unwrap();
    world.strike(ids[2], Launch::new(30.0, 0.0, 5_000.0).with_spin_axis(axis_deg)).unwrap();
    world.strike(ids[3], swing).unwrap();
    for (&id, read) in ids.iter().zip(&balls) {
        let struck = world.ball(id).unwrap();
        assert_abs_diff_eq!(read.velocity, struck.velocity, epsilon = 1e-9);
        assert_abs_diff_eq!(read.spin, struck.spin, epsilon = 1e-9);
    }
}

/// What `gadgets.toml` says of the time from its first second to its third.
fn assert_gadgets_work(mut world: World) {
    assert_eq!((world.time(), world.settings().seed), (1.0, 9));
    assert_eq!([world.air().law.lift_loss, world.air().law.lift_loss_reynolds], [0.5, 7e4]);
    let glue = world.surface(world.course().find_surface("glue").unwrap()).unwrap();
    assert_eq!([glue.adhesion, glue.settling, glue.crater_descent_deg], [12.0, 0.25, 30.0]);
    let lift = world.obstacle(world.obstacles().nth(1).unwrap()).unwrap();
    assert_eq!((lift.surface_velocity.x, lift.one_way, lift.group), (0.5, Some(Vec3::y()), 2));
    let balls: Vec<_> = world.balls().collect();
    let it = world.ball(balls[0]).unwrap().properties;
    assert_eq!((it.group, it.ignores, it.bounce_scale, it.friction_scale), (1, 0b10100, 0.5, 2.0));
    // A square blow by a free head: (1 + e)·v·M / (M + m).
    let speed = 1.5 * 10.0 * 0.25 / (0.25 + 0.04593);
    assert_abs_diff_eq!(world.ball(balls[3]).unwrap().velocity.z, -speed, epsilon = 1e-9);

    world.advance(1.0).unwrap();
    assert_under(&world, [20.5, 0.0], -0.4, "wall", 0);
    assert_under(&world, [30.0, 0.0], 1.1, "wall", 0);
    let (_, cup) = world.cups().next().unwrap();
    assert!(cup.flagstick && (cup.position.y + 0.4).abs() < 1e-6, "{cup:?}");
    let (_, it) = world.zones().next().unwrap();
    assert_abs_diff_eq!(it.pose.position, Vec3::new(40.0, 5.0, 2.0), epsilon = 1e-9);
    assert_eq!([it.acceleration.x, it.attraction, it.gravity_scale], [1.0, 3.0, 0.5]);
    assert_eq!((it.scatter, it.group), (2.0, 4));

    // The first ball fell into the pipe, and comes out along +X after the delay.
    world.advance(1.0).unwrap();
    let out_for = 3.0 - 1.5 - (2.0 * (1.0 - 0.021335) / 9.80665_f64).sqrt();
    let place = Vec3::new(60.0 + 2.0 * out_for, 9.0 - 9.80665 / 2.0 * out_for * out_for, 0.0);
    assert_abs_diff_eq!(world.ball(balls[0]).unwrap().position, place, epsilon = 1e-4);
}

#[test]
fn its_gadgets_and_height_maps_are_read() {
    let mut world = open("gadgets.toml").world;
    let under = |[x, z]: [f64; 2]| {
        let hit = world.cast_ray([x, 9.0, z], [0.0, -1.0, 0.0], 20.0).unwrap().unwrap();
        (world.course().surface_name(hit.touched.surface).unwrap(), hit.point.y)
    };
    let names = [[0.1, 0.1], [0.7, 0.1], [1.5, 0.1], [1.9, 1.9], [11.5, 1.0]].map(|it| under(it).0);
    assert_eq!(names, ["hardpan", "first-cut", "deep-rough", "hardpan", "firm-fairway"]);
    assert_abs_diff_eq!(under([1.0, 1.0]).1, 2.0 * 32_880.0 / 65_535.0 - 1.0, epsilon = 2e-5);
    let border = world.cast_ray([10.0, 0.05, 1.0], [-1.0, 0.0, 0.0], 3.0).unwrap().unwrap();
    assert_eq!(world.course().surface_name(border.touched.surface), Some("glue"));
    world.advance(1.0).unwrap();
    assert_gadgets_work(world);
}

/// It was taken a second into `gadgets.toml`, with a ball in the pipe.
#[test]
fn a_snapshot_of_format_2_still_opens() {
    let mut world = World::new(open("gadgets.toml").world.course().clone());
    world.restore(include_bytes!("../fixtures/format-2.snapshot")).unwrap();
    assert_gadgets_work(world);
}

#[test]
fn its_props_and_colliders_are_read() {
    let world = open("round.toml").world;
    let props =
        Vec::from_iter(world.obstacles().map(|it| world.obstacle(it).unwrap().prop.unwrap()));
    let (hinge, slider) = (props[0].joint.unwrap(), props[1].joint.unwrap());
    assert_eq!((props[0].mass, props[0].inertia), (2.0, Some(Vec3::new(0.1, 0.2, 0.3))));
    assert_eq!((props[0].centre_of_mass, hinge.anchor.x), (Some(Vec3::new(0.1, 0.0, 0.0)), 0.2));
    assert_eq!(
        (hinge.axis, hinge.limits, hinge.start),
        (Vec3::y(), Some([-PI / 2.0, PI]), PI / 4.0)
    );
    assert_eq!([hinge.spring, hinge.damping, hinge.friction], [3.0, 0.4, 0.05]);
    assert_eq!((slider.limits, slider.start), (Some([0.0, 0.5]), 0.25));
    assert_eq!((props[2].mass, props[2].joint), (5.0, None));
    assert_under(&world, [20.0, 0.0], 1.25, "wall", 0);
    assert_under(&world, [30.0, 0.0], 1.75, "wall", 0);
    assert_under(&world, [42.0, 0.0], 1.25, "ice", 2);
    // The file's first row is the low one, and Unity's rows run the other way.
    assert_under(&world, [11.0, 1.0], 2.5, "fairway", 0);
    assert_eq!(world.cups().next().unwrap().1.up, Vec3::x());
}

#[test]
fn its_player_clubs_and_lie_are_read() {
    let Scene { world, balls, player, .. } = open("round.toml");
    let player = player.unwrap();
    let ShotPattern { mean, deviation, correlation, .. } = player.pattern(Club::Iron7).unwrap();
    assert_eq!((player.putting(), player.clubs().len()), ((1.8, 0.06), 2));
    assert_eq!([mean.speed, deviation.launch_deg, correlation[0][4]], [46.0, 4.0, 0.5]);
    assert_eq!(world.club_head(Club::Iron7).restitution, 0.7);
    let meadow = world.surface(world.course().find_surface("meadow").unwrap()).unwrap();
    assert_eq!([meadow.grass_drag, meadow.relief], [0.04, 0.002]);

    let (ball, mut again, mut swing) = (balls[0], world.clone(), Club::Iron7.full_swing());
    swing.sitting = Sitting::Up;
    again.place(ball, [0.0, 0.021335, 0.0]).unwrap();
    again.strike(ball, swing).unwrap();
    let [read, struck] = [world, again].map(|world| world.ball(ball).unwrap());
    assert_eq!((read.velocity, read.properties.friction), (struck.velocity, 0.25));
}

/// Release 0.1.1 saved it, in which the fringe and the bark of that scene were plain rigid surfaces.
#[test]
fn a_scene_with_the_names_of_presets_keeps_its_ids_and_opens_its_snapshot() {
    let mut world = open("preset-names.toml").world;
    let ids = ["moss", "fringe", "green", "bark", "lino"].map(|it| world.course().find_surface(it));
    let ids = ids.map(Result::unwrap);
    assert_eq!(ids.map(Surface::to_bits), [64, 65, Surface::GREEN.to_bits(), 66, 67]);
    let mut tuned = SurfaceProperties::preset(Surface::FRINGE, Model::Realistic).unwrap();
    tuned.rolling_resistance = 0.2;
    assert_eq!(*world.surface(ids[1]).unwrap(), tuned);

    world.restore(include_bytes!("../fixtures/format-2-preset-names.snapshot")).unwrap();
    let ball = world.balls().next().unwrap();
    assert_eq!(world.ball(ball).unwrap().lie, Some(ids[1]));
    let restored = world.surface(ids[1]).unwrap();
    assert_eq!((restored.rolling_resistance, restored.crater), (0.2, 0.0));
}
