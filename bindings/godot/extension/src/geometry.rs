//! The calls whose structs point to arrays. The arrays' lengths are checked here, since C cannot.

use std::ptr::{null, null_mut};

use godot::prelude::*;

use crate::arguments::{Function, Given, check};
use crate::convert::{Read, Result, Texts, built_in};
use crate::generated::*;
use crate::handle::Handles;

pub fn find(name: &str) -> Option<Function> {
    match name {
        "mesh_create" => Some(mesh),
        "mesh_create_from_height_field" => Some(height_field),
        "course_create" => Some(course),
        _ => None,
    }
}

struct Packed<T>(T);

impl<T: FromGodot> Read for Packed<T> {
    fn read(value: &Variant) -> Result<Self> {
        built_in(value).map(Self)
    }
}

/// Null if there are no surfaces, which leaves it to the definition's.
fn one_each(surfaces: &PackedInt32Array, count: usize, of: &str) -> Result<*const gp_surface> {
    match surfaces.len() {
        0 => Ok(null()),
        length if length == count => Ok(surfaces.as_slice().as_ptr().cast()),
        length => Err(format!("there are {length} surfaces for {count} {of}")),
    }
}

fn mesh(given: &mut Given) -> Result<Variant> {
    let Packed::<PackedVector3Array>(vertices) = given.take("vertices")?;
    let Packed::<PackedInt32Array>(indices) = given.take("indices")?;
    let Packed(surfaces) = given.take("surfaces")?;
    let mut def: gp_mesh_def = given.take("def")?;
    if !indices.len().is_multiple_of(3) {
        return Err(format!("{} indices are not three for each triangle", indices.len()));
    }
    (def.vertex_format, def.index_format) = (GP_FORMAT_F32, GP_FORMAT_U32);
    (def.vertices, def.vertex_count) = (vertices.as_slice().as_ptr().cast(), vertices.len());
    (def.indices, def.triangle_count) = (indices.as_slice().as_ptr().cast(), indices.len() / 3);
    def.triangle_surfaces = one_each(&surfaces, def.triangle_count, "triangles")?;
    let mut mesh = null_mut();
    check(|error| unsafe { gp_mesh_create(&def, null(), &mut mesh, error) })?;
    given.give(mesh)
}

fn height_field(given: &mut Given) -> Result<Variant> {
    let Packed::<PackedFloat32Array>(heights) = given.take("heights")?;
    let Packed(surfaces) = given.take("surfaces")?;
    let mut def: gp_height_field_def = given.take("def")?;
    let (columns, rows) = (def.columns as usize, def.rows as usize);
    if Some(heights.len()) != columns.checked_mul(rows) {
        return Err(format!("there are {} heights for {columns} by {rows} points", heights.len()));
    }
    (def.format, def.heights) = (GP_FORMAT_F32, heights.as_slice().as_ptr().cast());
    let cells = match (def.surface_columns as usize, def.surface_rows as usize) {
        (0, 0) => columns.saturating_sub(1) * rows.saturating_sub(1),
        (across, down) => across.saturating_mul(down),
    };
    def.cell_surfaces = one_each(&surfaces, cells, "cells")?;
    let mut mesh = null_mut();
    check(|error| unsafe { gp_mesh_create_from_height_field(&def, null(), &mut mesh, error) })?;
    given.give(mesh)
}

fn course(given: &mut Given) -> Result<Variant> {
    let meshes: Handles<gp_mesh> = given.take("meshes")?;
    let surfaces: Vec<gp_surface_properties> = given.take("surfaces")?;
    let names: Texts = given.take("names")?;
    let mut def: gp_course_def = given.take("def")?;
    def.surface_names = match names.len() {
        0 => null(),
        length if length == surfaces.len() => names.as_ptr(),
        length => return Err(format!("there are {length} names for {} surfaces", surfaces.len())),
    };
    (def.meshes, def.mesh_count) = (meshes.as_ptr(), meshes.len());
    (def.surfaces, def.surface_count) = (surfaces.as_ptr(), surfaces.len());
    let mut course = null_mut();
    check(|error| unsafe { gp_course_create(&def, &mut course, error) })?;
    given.give(course)
}
