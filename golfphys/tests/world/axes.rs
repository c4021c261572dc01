//! A host engine's coordinates.

use golfphys::{Axes, Axis, Mesh, Pose, Surface, Vec3};

use crate::kit::*;

#[test]
fn each_engine_s_right_up_and_forward_become_our_own() {
    for (axes, [right, up, forward], unit) in [
        (Axes::GLTF, [X, Y, -Z], 1.0),
        (Axes::UNITY, [X, Y, Z], 1.0),
        (Axes::UNREAL, [Y, Z, X], 0.01),
        (Axes::BLENDER, [X, Z, Y], 1.0),
    ] {
        assert_eq!(
            [right, up, forward].map(|it| axes.vector_in(it)),
            [X, Y, -Z].map(|it| it * unit)
        );
        assert_eq!(axes.extents_in(forward.abs()), Z * unit);

        // A turn moves a point alike on both sides.
        let (pose, point) =
            (Pose::at(v(1.0, 2.0, 3.0)).turned(v(0.3, -0.7, 1.1)), v(4.0, -5.0, 6.0));
        let own = axes.pose_in(pose);
        let moved = own.position + own.orientation * axes.vector_in(point);
        near(axes.vector_out(moved), pose.position + pose.orientation * point, 1e-12);
        near(axes.pose_out(own).orientation * point, pose.orientation * point, 1e-12);
    }
}

#[test]
fn axes_that_make_no_frame_are_refused() {
    assert_eq!(Axes::new(Axis::Z, Axis::X, true, 0.01), Ok(Axes::UNREAL));
    assert!(Axes::new(Axis::Y, Axis::MinusY, false, 1.0).is_err());
    assert!(Axes::new(Axis::Y, Axis::X, false, f64::NAN).is_err());
}

#[test]
fn a_mesh_swaps_its_axes_exactly_and_refuses_to_lose_one() {
    let corners = [[1.0, 2.0, 3.0], [0.0, 0.0, 0.1], [0.0, 0.7, 0.0]];
    let mesh = Mesh::new(corners, [[0, 1, 2]], Surface::GREEN).unwrap();
    let remapped = |axes| mesh.clone().remapped(axes, Vec3::x());
    let swapped = remapped([(2, -1.0), (1, 2.0), (0, 1.0)]).unwrap();
    assert_eq!(swapped.vertices()[0], Vec3::new(-2.0, 4.0, 1.0));
    for axes in [
        [(0, 1.0), (0, 1.0), (2, 1.0)],
        [(0, 1.0), (1, 1.0), (3, 1.0)],
        [(0, 0.0), (1, 1.0), (2, 1.0)],
    ] {
        assert!(remapped(axes).is_err(), "{axes:?}");
    }
}
