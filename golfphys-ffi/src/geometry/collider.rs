//! A game's colliders as meshes, for a course or an obstacle.

use golfphys::Mesh;
use golfphys::limits::MAX_HULL_POINTS;

use crate::geometry::mesh::{create, gp_mesh};
use crate::physics::surface::{gp_surface, surface_in};
use crate::plumbing::frame::{gp_frame, gp_vec3};
use crate::plumbing::pointers::each;
use crate::plumbing::status::{check_count, gp_error, gp_status};

/// Makes a box that reaches `half_extents` to each side of the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_box(
    half_extents: gp_vec3,
    surface: gp_surface,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(frame, mesh, error, |frame| {
            Ok(Mesh::cuboid(frame.extents_in(half_extents), surface_in(surface)?)?)
        })
    }
}

/// Makes a sphere about the origin, with 64 sides round its equator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_sphere(
    radius: f64,
    surface: gp_surface,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(frame, mesh, error, |frame| {
            Ok(Mesh::sphere(frame.length_in(radius), surface_in(surface)?)?)
        })
    }
}

/// Makes everything within `radius` of a line that reaches `half_length` up and down, with 256 sides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_capsule(
    radius: f64,
    half_length: f64,
    surface: gp_surface,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(frame, mesh, error, |frame| {
            let (radius, half_length) = (frame.length_in(radius), frame.length_in(half_length));
            Ok(Mesh::capsule(radius, half_length, surface_in(surface)?)?)
        })
    }
}

/// Makes a cylinder that reaches `half_length` up and down, with 256 sides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_cylinder(
    radius: f64,
    half_length: f64,
    surface: gp_surface,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(frame, mesh, error, |frame| {
            let (radius, half_length) = (frame.length_in(radius), frame.length_in(half_length));
            Ok(Mesh::cylinder(radius, half_length, surface_in(surface)?)?)
        })
    }
}

/// Makes the convex hull of the points. If they lie in one plane, it is a polygon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_convex_hull(
    points: *const gp_vec3,
    point_count: usize,
    surface: gp_surface,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(frame, mesh, error, |frame| {
            check_count("point_count", point_count, MAX_HULL_POINTS)?;
            let points = each(points, point_count, "points", |it| Ok(frame.vector_in(it)))?;
            Ok(Mesh::convex_hull(points, surface_in(surface)?)?)
        })
    }
}
