//! The keys of props, and of what came with them.

use golfphys::scene::Scene;
use golfphys::{Integrator, Joint, Prop, Surface, Vec3};

use crate::{TRIANGLE, assert_refused, scene};

const BOX: &str = "[[obstacles]]\nshape = 'box'\nhalf_extents = [1, 1, 1]\n";

fn prop_of(text: &str) -> Prop {
    let world = scene(text).world;
    world.obstacle(world.obstacles().next().unwrap()).unwrap().prop.unwrap()
}

#[test]
fn each_key_of_a_hinge_reaches_the_prop_and_its_angles_are_degrees() {
    let mut joint = Joint::hinge([0.0, 0.0, 1.0], [0.0, 0.5, 0.0]);
    (joint.limits, joint.start) = (Some([-90.0, 180.0].map(f64::to_radians)), 45_f64.to_radians());
    (joint.spring, joint.damping, joint.friction) = (1.0, 2.0, 3.0);
    let mut prop = Prop::new(4.0, joint);
    (prop.inertia, prop.centre_of_mass) = (Some(Vec3::new(5.0, 6.0, 7.0)), Some(Vec3::x()));
    let keys = "mass = 4\ninertia = [5, 6, 7]\ncentre_of_mass = [1, 0, 0]\n[obstacles.hinge]\n\
        axis = [0, 0, 1]\nanchor = [0, 0.5, 0]\nlimits_deg = [-90, 180]\nstart_deg = 45\n\
        spring = 1\ndamping = 2\nfriction = 3";
    assert_eq!(prop_of(&format!("{BOX}{keys}")), prop);
}

#[test]
fn a_mesh_with_a_mass_is_a_prop_and_no_part_of_the_course() {
    let keys =
        "surface = 'wall'\nmass = 2\nslider = { axis = [1, 0, 0], limits = [0, 3], start = 1 }";
    let text = format!("[[meshes]]\n{TRIANGLE}{keys}");
    let mut joint = Joint::slider([1.0, 0.0, 0.0]);
    (joint.limits, joint.start) = (Some([0.0, 3.0]), 1.0);
    assert_eq!(prop_of(&text), Prop::new(2.0, joint));
    assert_eq!(scene(&text).world.course().triangles().len(), 0);
}

#[test]
fn a_bad_prop_is_refused_at_its_key() {
    let hinge = "hinge.axis = [0, 1, 0]\n";
    for (keys, words) in [
        ("mass = 1", "line 4: obstacles.mass: a prop needs a joint"),
        (hinge, "the key mass is missing"),
        (&format!("{hinge}mass = 0"), "line 5: obstacles.mass: mass is 0"),
        (&format!("{hinge}mass = 1\ninertia = [1, 1, 0]"), "line 6: obstacles.inertia:"),
        (&format!("{hinge}mass = 1\nvelocity = [1, 0, 0]"), "does not apply to a prop"),
        (&format!("{hinge}mass = 1\nslider.axis = [1, 0, 0]"), "conflicts with hinge"),
        (&format!("{hinge}mass = 1\nhinge.spring = -1"), "line 6: obstacles.hinge.spring:"),
        (&format!("{hinge}mass = 1\nhinge.limits_deg = [5, -5]"), "limits"),
        ("mass = 1\nhinge.axis = [0, 0, 0]", "obstacles.hinge: the joint's axis has no direction"),
        ("mass = 1\nhinge.axes = [0, 1, 0]", "obstacles.hinge.axes: unknown key"),
        ("mass = 1\nslider = {}", "obstacles.slider: the key axis is missing"),
    ] {
        assert_refused(Scene::from_text(&format!("{BOX}{keys}"), "."), words);
    }
}

#[test]
fn friction_relief_a_cup_s_axis_and_the_integrators_have_keys() {
    let Scene { world, balls, cups, .. } = scene(
        "world.integrator = 'explicit-euler'\nsurfaces.green.relief = 0.003\n\
         balls = [{ position = [0, 1, 0], friction = 0.3 }]\n\
         cups = [{ position = [0, 0, 0], cut = false, up = [-1, 0, 0] }]",
    );
    assert_eq!(world.settings().integrator, Integrator::ExplicitEuler);
    assert_eq!(world.surface(Surface::GREEN).unwrap().relief, 0.003);
    assert_eq!(world.ball(balls[0]).unwrap().properties.friction, 0.3);
    assert_eq!(world.cup(cups[0]).unwrap().up, -Vec3::x());
}

#[test]
fn a_mirrored_prop_has_no_joint_and_no_motion() {
    let keys = format!("{BOX}mass = 2\nmirrored = true\n");
    assert_eq!(prop_of(&keys), Prop::mirrored(2.0));
    for (more, words) in [
        ("slider = { axis = [1, 0, 0] }", "conflicts with mirrored"),
        ("velocity = [1, 0, 0]", "a mirrored prop"),
    ] {
        assert_refused(Scene::from_text(&format!("{keys}{more}"), "."), words);
    }
}
