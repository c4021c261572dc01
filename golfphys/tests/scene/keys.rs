//! Each key reaches the world.

use std::f64::consts::{FRAC_PI_2, TAU};

use approx::assert_abs_diff_eq;
use golfphys::{
    Air, BallProperties, Club, FlightLaw, Hazard, Integrator, Model, Pose, Surface,
    SurfaceProperties, Vec3, Zone,
};

use crate::{TRIANGLE, scene};

#[test]
fn a_bare_scene_has_the_defaults() {
    let world = scene("format = 1").world;
    assert_eq!((world.settings(), world.air()), (&Default::default(), &Air::default()));
    assert_eq!(world.course().ground(), None);
    assert_eq!(scene("[ground]").world.course().ground(), Some((Surface::FAIRWAY, 0.0)));
}

#[test]
fn world_keys_set_the_settings_and_choose_the_ball() {
    let scene = scene(
        "[world]\nmodel = 'Classic'\nintegrator = 'rk4'\ntick_hz = 6_0\ngravity = 1.62\n\
         ball_collisions = false\nput_back = false\nseam_tolerance = 1e-3\nsmooth_angle_deg = 5\n\
         classic_reference_step = 0.1\n[[balls]]\nposition = [0, 0, 0]",
    );
    let s = scene.world.settings();
    assert_eq!((s.model, s.integrator), (Model::Classic, Integrator::Rk4));
    assert_eq!((s.tick_hz, s.gravity, s.ball_collisions, s.put_back), (60.0, 1.62, false, false));
    assert_eq!((s.seam_tolerance, s.smooth_angle_deg, s.classic_reference_step), (1e-3, 5.0, 0.1));
    assert_eq!(scene.world.ball(scene.balls[0]).unwrap().properties.mass, 0.015);
}

#[test]
fn air_keys_set_the_air() {
    let (name, range) = &FlightLaw::COEFFICIENTS[0];
    let a = *scene(&format!(
        "[air]\ndensity = 1\nviscosity = 2e-5\nwind = [1, 2, 3]\nwind_roughness = 0.5\n\
         wind_floor = -2\ngust_speed = 4\ngust_period = 5\ngust_seed = 0xffffffffffffffff\n\
         drag_scale = 6\nlift_scale = 7\n[air.law]\n{name} = {:?}",
        range.end()
    ))
    .world
    .air();
    assert_eq!((a.density, a.viscosity, a.wind), (1.0, 2e-5, Vec3::new(1.0, 2.0, 3.0)));
    assert_eq!((a.wind_roughness, a.wind_floor, a.gust_speed), (0.5, Some(-2.0), 4.0));
    assert_eq!((a.gust_period, a.gust_seed, a.drag_scale, a.lift_scale), (5.0, u64::MAX, 6.0, 7.0));
    assert_eq!(a.law.values().next(), Some(*range.end()));
    assert_eq!(scene("air.random_wind = 7").world.air().wind, Air::random_wind(7));
}

#[test]
fn weather_gives_the_standard_atmosphere_s_density() {
    let density = |keys| scene(&format!("air = {{ {keys} }}")).world.air().density;
    // ISO 2533 at sea level and at 2,000 m.
    assert_abs_diff_eq!(density("temperature_c = 15"), 1.225, epsilon = 1e-3);
    assert_abs_diff_eq!(density("temperature_c = 2, altitude = 2000"), 1.0065, epsilon = 1e-3);
    assert_abs_diff_eq!(density("temperature_c = 2, pressure_pa = 79495"), 1.0065, epsilon = 1e-3);
    assert!(density("altitude = 0, humidity = 1") < density("altitude = 0") - 0.005);
}

#[test]
fn surfaces_start_plain_or_from_a_preset() {
    let world = scene(
        "[surfaces.GREEN]\nfirmness = 2\n[surfaces.Fast]\nlike = 'green'\nstimp_ft = 13\n\
         [surfaces.pond]\nhazard = 'water'\nrestitution = 0.1\nfriction = 0.2\n\
         rolling_resistance = 0.3\nrolling_drag = 0.4\nclassic_friction = 0.5\nhop_height = 0.6\n\
         bumper_speed = 0.7\ncrater = 0.8\ndamping = 0.9\nlie_speed = 1.1\nlie_spin = 1.2",
    )
    .world;
    let values = |name| *world.surface(world.course().find_surface(name).unwrap()).unwrap();
    let mut green = SurfaceProperties::preset(Surface::GREEN, Model::Realistic).unwrap();
    assert_eq!(values("fast"), green.with_stimp(13.0).unwrap());
    green.firmness = 2.0;
    assert_eq!(values("green"), green);
    let p = values("pond");
    assert_eq!([p.restitution, p.friction, p.rolling_resistance], [0.1, 0.2, 0.3]);
    assert_eq!([p.rolling_drag, p.classic_friction, p.hop_height], [0.4, 0.5, 0.6]);
    assert_eq!([p.bumper_speed, p.crater, p.damping], [0.7, 0.8, 0.9]);
    assert_eq!((p.lie_speed, p.lie_spin, p.hazard), (1.1, 1.2, Hazard::Water));
}

#[test]
fn a_mesh_is_scaled_then_rolled_pitched_and_yawed_then_moved() {
    let corner = |keys| {
        let text = format!("[[meshes]]\n{TRIANGLE}surface = 'felt'\nscale = 2\n{keys}");
        scene(&text).meshes[0].vertices()[1]
    };
    let yawed = corner("yaw_deg = 90\nposition = [5, 6, 7]");
    assert_abs_diff_eq!(yawed, Vec3::new(5.0, 6.0, 5.0), epsilon = 1e-12);
    // +X rolls to +Y, which pitches to +Z, which yaws to +X.
    let all = corner("yaw_deg = 90\npitch_deg = 90\nroll_deg = 90");
    assert_abs_diff_eq!(all, Vec3::new(2.0, 0.0, 0.0), epsilon = 1e-12);
}

#[test]
fn a_moving_mesh_is_an_obstacle_that_turns_about_its_position() {
    let mut world = scene(&format!(
        "[[meshes]]\n{TRIANGLE}surfaces = ['ice']\nposition = [5, 0, 0]\ntag = 9\n\
         velocity = [0, 1, 0]\nangular_velocity = [0, {FRAC_PI_2}, 0]"
    ))
    .world;
    assert_eq!(world.course().triangles().len(), 0);
    (0..120).for_each(|_| world.step());
    let hit = world.cast_ray([5.2, 3.0, -0.2], [0.0, -1.0, 0.0], 9.0).unwrap().unwrap();
    assert_abs_diff_eq!(hit.distance, 2.0, epsilon = 1e-9);
    assert_eq!((hit.touched.tag, hit.touched.surface), (9, Surface::ICE));
}

#[test]
fn move_to_keeps_what_it_does_not_name() {
    let mut world = scene(
        "[[obstacles]]\nshape = 'box'\nhalf_extents = [1, 1, 1]\nposition = [1, 2, 3]\n\
         enabled = false\nmove_to = { yaw_deg = 90, seconds = 0.5 }",
    )
    .world;
    world.advance(1.0).unwrap();
    let obstacle = world.obstacle(world.obstacles().next().unwrap()).unwrap();
    assert_abs_diff_eq!(obstacle.pose.position, Vec3::new(1.0, 2.0, 3.0), epsilon = 1e-9);
    assert_abs_diff_eq!(obstacle.pose.orientation * Vec3::x(), -Vec3::z(), epsilon = 1e-9);
    assert!(!obstacle.enabled);
}

#[test]
fn solids_have_their_sizes() {
    for (keys, top) in [
        ("shape = 'box', half_extents = [1, 2, 3]", 2.0),
        ("shape = 'sphere', radius = 3", 3.0),
        ("shape = 'capsule', radius = 1, half_length = 3", 4.0),
    ] {
        let world = scene(&format!("obstacles = [{{ {keys}, surface = 'path', tag = 4 }}]")).world;
        let hit = world.cast_ray([0.0, 9.0, 0.0], [0.0, -1.0, 0.0], 9.0).unwrap().unwrap();
        assert_abs_diff_eq!(hit.point.y, top, epsilon = 1e-6);
        assert_eq!((hit.touched.surface, hit.touched.tag), (Surface::PATH, 4));
    }
}

#[test]
fn a_height_field_has_columns_along_x_and_a_surface_for_each_cell() {
    let world = scene(
        "[[height_fields]]\nheights = [[0, 1, 2], [0, 1, 2]]\ncell_size = [2, 3]\n\
         surfaces = [['ice', 'Rough']]\nposition = [10, 0, 0]",
    )
    .world;
    for (x, surface) in [(11.0, Surface::ICE), (13.0, Surface::ROUGH)] {
        let hit = world.cast_ray([x, 9.0, 2.5], [0.0, -1.0, 0.0], 9.0).unwrap().unwrap();
        assert_abs_diff_eq!(hit.point.y, (x - 10.0) / 2.0, epsilon = 1e-9);
        assert_eq!(hit.touched.surface, surface);
    }
}

#[test]
fn zones_and_cups_keep_their_order() {
    let scene = scene(
        "zones = [{ shape = 'sphere', radius = 2, position = [1, 0, 0], drag = 0.5, tag = 3 },\n\
                  { shape = 'box', half_extents = [1, 2, 3] }]\n\
         cups = [{ position = [1, 0, 0], radius = 0.2, depth = 0.3, cut = false },\n\
                 { position = [2, 0, 0], surface = 'path' }]",
    );
    let mut sphere = Zone::sphere([1.0, 0.0, 0.0], 2.0);
    (sphere.drag, sphere.tag) = (0.5, 3);
    let zones: Vec<_> = scene.world.zones().map(|(_, zone)| zone).collect();
    assert_eq!(zones, [sphere, Zone::cuboid(Pose::at([0.0; 3]), [1.0, 2.0, 3.0])]);
    let (ids, cups): (Vec<_>, Vec<_>) = scene.world.cups().unzip();
    assert_eq!(ids, scene.cups);
    assert_eq!((cups[0].radius, cups[0].depth, cups[0].cut), (0.2, 0.3, false));
    assert_eq!(cups[1].surface, Surface::PATH);
}

fn ball(keys: &str) -> golfphys::Ball {
    let scene = scene(&format!("[[balls]]\nposition = [0, 9, 0]\n{keys}"));
    scene.world.ball(scene.balls[0]).unwrap()
}

#[test]
fn ball_keys_set_its_properties_and_motion() {
    let ball = ball(
        "radius = 0.1\nmass = 2\nrestitution = 0.3\nghost = true\nextra_acceleration = [1, 0, 0]\n\
         velocity = [0, 0, 1]\nspin = [0, 1, 0]",
    );
    let BallProperties { radius, mass, restitution, ghost, extra_acceleration, .. } =
        ball.properties;
    assert_eq!((radius, mass, restitution, ghost), (0.1, 2.0, 0.3, true));
    assert_eq!((extra_acceleration, ball.velocity, ball.spin), (Vec3::x(), Vec3::z(), Vec3::y()));
}

#[test]
fn a_shot_takes_a_spin_axis_or_back_and_side_spin() {
    let up = ball("shot = { speed = 10, launch_deg = 30, direction_deg = 90 }").velocity;
    assert_abs_diff_eq!(up, Vec3::new(75.0_f64.sqrt(), 5.0, 0.0), epsilon = 1e-9);
    let parts = ball("shot = { speed = 1, back_spin_rpm = 240, side_spin_rpm = 180 }").spin;
    assert_abs_diff_eq!(parts, Vec3::new(4.0, -3.0, 0.0) * TAU, epsilon = 1e-9);
    let axis = ball("shot = { speed = 1, spin_rpm = 60, spin_axis_deg = 90 }").spin;
    assert_abs_diff_eq!(axis, -Vec3::y() * TAU, epsilon = 1e-9);
}

#[test]
fn a_swing_is_the_same_as_in_rust_and_feels_its_lie() {
    let start = "ground.surface = 'rough'\n[[balls]]\nposition = [0, 0.021335, 0]\n";
    let swing =
        "swing = { club = '7-iron', power = 0.9, direction_deg = 1, face_deg = 2, path_deg = 3 }";
    let (read, mut struck) = (scene(&format!("{start}{swing}")), scene(start));
    let id = struck.balls[0];
    struck.world.step();
    struck
        .world
        .strike(id, Club::Iron7.swing(0.9).toward(1.0).with_face(2.0).with_path(3.0))
        .unwrap();
    let velocity = read.world.ball(id).unwrap().velocity;
    assert_abs_diff_eq!(velocity, struck.world.ball(id).unwrap().velocity, epsilon = 1e-9);
    assert!(velocity.norm() < 0.99 * ball(swing).velocity.norm());
}

#[test]
fn a_delivery_has_the_keys_of_the_rust_struct() {
    let keys = "delivery = { club = 'hybrid', speed = 40, attack_deg = -1, loft_deg = 18, face_deg = 2, \
                path_deg = 3, direction_deg = 4, impact = [0.01, -0.005], left_handed = true, head.mass = 0.25 }";
    let text = format!("[[balls]]\nposition = [0, 1, 0]\n{keys}");
    let mut scene = golfphys::scene::Scene::from_text(&text, ".").unwrap();
    let mut head = Club::Hybrid.head();
    head.mass = 0.25;
    let mut delivery = golfphys::Delivery::new(head, 40.0, -1.0, 18.0).with_impact(0.01, -0.005);
    delivery.left_handed = true;
    let read = scene.world.ball(scene.balls[0]).unwrap();
    scene.world.strike(scene.balls[0], delivery.with_face(2.0).with_path(3.0).toward(4.0)).unwrap();
    assert_eq!(scene.world.ball(scene.balls[0]).unwrap(), read);
}

#[test]
fn a_table_named_like_any_preset_starts_from_it_and_keeps_its_id_of_format_1() {
    for &(name, preset) in golfphys::Surface::PRESETS {
        let text = format!(
            "ground.surface = '{name}'
surfaces.{name}.friction = 0.7"
        );
        let world = golfphys::scene::Scene::from_text(&text, ".").unwrap().world;
        let (id, _) = world.course().ground().unwrap();
        let mut tuned = golfphys::SurfaceProperties::preset(preset, Default::default()).unwrap();
        tuned.friction = 0.7;
        assert_eq!([id, preset].map(|id| *world.surface(id).unwrap()), [tuned; 2], "{name}");
        assert_eq!(id.to_bits(), if preset.to_bits() < 12 { preset.to_bits() } else { 64 });
    }
}
