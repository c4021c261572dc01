//! Calls that make frames, meshes, courses and worlds.

use std::ffi::{CStr, CString};
use std::ptr::null;

use golfphys_fuzz::read_file;

use crate::Game;
use crate::arguments::{Handle, ROOM, defaults};
use crate::c::*;

/// A scene, and then its meshes.
const FILES: [&str; 4] = ["course.toml", "lane.obj", "tile.glb", "tile.gltf"];

fn contents(name: &str) -> (CString, Vec<u8>) {
    (CString::new(name).unwrap(), read_file(name.as_ref()).unwrap())
}

fn in_memory((name, bytes): &(CString, Vec<u8>)) -> gp_file {
    gp_file { name: name.as_ptr(), bytes: bytes.as_ptr().cast(), size: bytes.len() }
}

impl Game<'_> {
    pub unsafe fn make(&mut self) {
        let world = self.world.raw;
        let mesh = match self.dice.below(10) {
            0 => self.mesh_from_arrays(),
            1 => self.mesh_from_heights(),
            2 => self.mesh_from_file(),
            3 => create!(
                gp_mesh_create_transformed(self.mesh(), self.dice.number(), self.pose(), self.id()),
                gp_mesh_destroy
            ),
            4 => {
                call!(gp_frame_set_preset(&mut self.frame, self.dice.word()));
                self.frame = self.changed(self.frame);
                return;
            }
            5 => return self.open_scene(),
            6 => return self.play_in(create!(gp_world_create_copy(world), gp_world_destroy)),
            7 => {
                return self
                    .play_on(create!(gp_course_create_from_world(world), gp_course_destroy));
            }
            8 => create!(
                gp_mesh_create_with_traits(self.mesh(), self.dice.word(), self.vector()),
                gp_mesh_destroy
            ),
            _ => return self.build_course(),
        };
        if let Some(mesh) = mesh {
            get!(gp_mesh_get_report(mesh.raw));
            list!(gp_mesh_get_triangles(mesh.raw));
            self.meshes.push(mesh);
        }
    }

    /// One that was made, or null.
    pub fn mesh(&mut self) -> *const gp_mesh {
        let index = self.dice.below(self.meshes.len() + 1);
        self.meshes.get(index).map_or(null(), |mesh| mesh.raw)
    }

    pub unsafe fn open_scene(&mut self) {
        let (contents, model) = (FILES.map(contents), self.dice.below(3) as u32);
        let files = contents.each_ref().map(in_memory);
        let scene = create!(
            gp_scene_read(files.as_ptr(), files.len(), model, &self.frame),
            gp_scene_destroy
        );
        if let Some(scene) = scene {
            self.play_in(create!(gp_world_create_from_scene(scene.raw), gp_world_destroy));
        }
    }

    /// Numbers in `format`, with room to spare for the widest.
    fn numbers(&mut self, count: usize, format: gp_format) -> Vec<u8> {
        let mut bytes = Vec::new();
        for number in (0..count).map(|_| self.dice.number()) {
            match format {
                GP_FORMAT_F32 => bytes.extend((number as f32).to_ne_bytes()),
                GP_FORMAT_U16 => bytes.extend((number as u16).to_ne_bytes()),
                _ => bytes.extend(number.to_ne_bytes()),
            }
        }
        bytes.resize(count * size_of::<f64>(), 0);
        bytes
    }

    unsafe fn mesh_from_arrays(&mut self) -> Option<Handle<gp_mesh>> {
        let mut def = defaults(gp_mesh_def_init);
        (def.vertex_format, def.index_format) =
            (self.dice.below(5) as u32, self.dice.below(5) as u32);
        (def.vertex_count, def.triangle_count) = (self.dice.below(7), self.dice.below(7));
        (def.vertex_stride, def.surface) = (self.dice.pick(&[0, 0, 4, 13, 24]), self.dice.word());
        let vertices = self.numbers(3 * def.vertex_count, def.vertex_format);
        let narrow: Vec<_> =
            (0..3 * def.triangle_count).map(|_| self.dice.below(6) as u16).collect();
        let wide: Vec<_> = narrow.iter().map(|&index| u32::from(index)).collect();
        let surfaces: Vec<_> = (0..def.triangle_count).map(|_| self.dice.word()).collect();
        let is_narrow = def.index_format == GP_FORMAT_U16;
        def.vertices = vertices.as_ptr().cast();
        def.indices = if is_narrow { narrow.as_ptr().cast() } else { wide.as_ptr().cast() };
        def.triangle_surfaces = if self.dice.flag() { surfaces.as_ptr() } else { null() };
        create!(gp_mesh_create(&def, &self.frame), gp_mesh_destroy)
    }

    unsafe fn mesh_from_heights(&mut self) -> Option<Handle<gp_mesh>> {
        let mut def = defaults(gp_height_field_def_init);
        (def.columns, def.rows) = (self.dice.below(4) as u32, self.dice.below(4) as u32);
        (def.format, def.surface) = (self.dice.below(5) as u32, self.dice.word());
        gp_vec3 { x: def.column_spacing, y: def.height_scale, z: def.row_spacing } = self.vector();
        let heights = self.numbers((def.columns * def.rows) as usize, def.format);
        let surfaces = [(); 9].map(|()| self.dice.word());
        [def.surface_columns, def.surface_rows] = [(); 2].map(|()| self.dice.below(4) as u32);
        [def.other_diagonal, def.smooth_levels] = [(); 2].map(|()| self.dice.flag().into());
        (def.origin, def.heights) = (self.vector(), heights.as_ptr().cast());
        def.cell_surfaces = if self.dice.flag() { surfaces.as_ptr() } else { null() };
        create!(gp_mesh_create_from_height_field(&def, &self.frame), gp_mesh_destroy)
    }

    unsafe fn mesh_from_file(&mut self) -> Option<Handle<gp_mesh>> {
        let contents = contents(self.dice.pick(&FILES));
        let file = create!(gp_mesh_file_read(&in_memory(&contents), 1), gp_mesh_file_destroy)?;
        let (mut names, mut count) = ([null(); ROOM], 0);
        assert!(call!(gp_mesh_file_get_parts(file.raw, names.as_mut_ptr(), ROOM, &mut count)));
        let first = self.dice.below(count + 1);
        call!(gp_mesh_file_skip(file.raw, names[first..].as_ptr(), count - first));
        let surfaces: Vec<_> = (0..self.dice.below(4)).map(|_| self.dice.word()).collect();
        let scale = self.dice.number();
        create!(
            gp_mesh_create_from_file(
                file.raw,
                surfaces.as_ptr(),
                surfaces.len(),
                scale,
                &self.frame
            ),
            gp_mesh_destroy
        )
    }

    unsafe fn build_course(&mut self) {
        let mut def = defaults(gp_course_def_init);
        (def.has_ground, def.ground_surface) = (self.dice.word(), self.dice.word());
        let meshes: Vec<_> = (0..self.dice.below(3)).map(|_| self.mesh()).collect();
        let surfaces: Vec<_> = (0..self.dice.below(3)).map(|_| self.surface_properties()).collect();
        let names =
            [(); 2].map(|()| self.dice.pick(&[c"moss", c"mud", c"MUD", c"green", c"", c"\xff"]));
        let names = names.map(CStr::as_ptr);
        (def.ground_height, def.frame) = (self.dice.number(), &self.frame);
        (def.meshes, def.mesh_count) = (meshes.as_ptr(), meshes.len());
        (def.surfaces, def.surface_count) = (surfaces.as_ptr(), surfaces.len());
        def.surface_names = if self.dice.flag() { names.as_ptr() } else { null() };
        self.play_on(create!(gp_course_create(&def), gp_course_destroy));
    }

    unsafe fn play_on(&mut self, course: Option<Handle<gp_course>>) {
        let Some(course) = course else { return };
        get!(gp_course_get_frame(course.raw));
        list!(gp_course_get_triangles(course.raw));
        call!(gp_course_get_surface_name(course.raw, self.dice.word(), &mut null()));
        let settings = self.settings(gp_world_settings_init);
        self.play_in(create!(gp_world_create(course.raw, &settings), gp_world_destroy));
    }

    fn play_in(&mut self, world: Option<Handle<gp_world>>) {
        if let Some(world) = world {
            self.world = world;
        }
    }
}
