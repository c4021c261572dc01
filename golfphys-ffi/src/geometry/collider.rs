//! A game's colliders as meshes, for a course or an obstacle.

use golfphys::limits::MAX_HULL_POINTS;
use golfphys::{Mesh, Surface};

use crate::geometry::mesh::gp_mesh;
use crate::physics::surface::{gp_surface, surface_in};
use crate::plumbing::frame::{Frame, gp_frame, gp_vec3};
use crate::plumbing::guard::guard;
use crate::plumbing::pointers::{Out, each};
use crate::plumbing::status::{Result, check_count, gp_error, gp_status};

unsafe fn create(
    surface: gp_surface,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
    make: impl FnOnce(&Frame, Surface) -> Result<Mesh>,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, frame) = (Out::new(mesh, "mesh")?, Frame::read(frame)?);
            out.create(gp_mesh::new(make(&frame, surface_in(surface)?)?, frame))
        })
    }
}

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
        create(surface, frame, mesh, error, |frame, surface| {
            Ok(Mesh::cuboid(frame.extents_in(half_extents), surface)?)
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
        create(surface, frame, mesh, error, |frame, surface| {
            Ok(Mesh::sphere(frame.length_in(radius), surface)?)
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
        create(surface, frame, mesh, error, |frame, surface| {
            Ok(Mesh::capsule(frame.length_in(radius), frame.length_in(half_length), surface)?)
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
        create(surface, frame, mesh, error, |frame, surface| {
            Ok(Mesh::cylinder(frame.length_in(radius), frame.length_in(half_length), surface)?)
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
        create(surface, frame, mesh, error, |frame, surface| {
            check_count("point_count", point_count, MAX_HULL_POINTS)?;
            let points = each(points, point_count, "points", |it| Ok(frame.vector_in(it)))?;
            Ok(Mesh::convex_hull(points, surface)?)
        })
    }
}
