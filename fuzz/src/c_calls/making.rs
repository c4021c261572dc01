//! Calls that make frames, meshes, courses and worlds.

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use crate::read_file;

use super::Game;
use super::arguments::{Handle, ROOM, defaults};
use super::c::*;
use super::lists::assert_name;

/// A larger mesh is only made, since its report or its tree takes as long as hundreds of other calls.
const MOST_TRIANGLES: usize = 256;
const MESH_FILES: [&str; 3] = ["lane.obj", "tile.glb", "tile.gltf"];
const IMAGES_AND_TRAY: [&str; 3] = ["levels.png", "colors.png", "lift-tray.obj"];

fn contents(name: &str) -> (CString, Vec<u8>) {
    (CString::new(name).unwrap(), read_file(name.as_ref()).unwrap())
}

fn in_memory((name, bytes): &(CString, Vec<u8>)) -> gp_file {
    gp_file { name: name.as_ptr(), bytes: bytes.as_ptr().cast(), size: bytes.len() }
}

pub unsafe fn read_scene(
    name: &str,
    model: gp_model,
    frame: *const gp_frame,
) -> Option<Handle<gp_scene>> {
    let contents =
        Vec::from_iter([name].into_iter().chain(MESH_FILES).chain(IMAGES_AND_TRAY).map(contents));
    let files = Vec::from_iter(contents.iter().map(in_memory));
    create!(gp_scene_read(files.as_ptr(), files.len(), model, frame), gp_scene_destroy)
}

pub unsafe fn world_of_scene(name: &str) -> Handle<gp_world> {
    let scene = read_scene(name, GP_MODEL_REALISTIC, null()).unwrap();
    create!(gp_world_create_from_scene(scene.raw), gp_world_destroy).unwrap()
}

/// The path of a file among the seeds, which need not exist.
fn seed_path(name: &str) -> CString {
    CString::new(format!("{}/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

impl Game<'_> {
    pub unsafe fn make(&mut self) {
        let world = self.world.raw;
        let mesh = match self.dice.below(14) {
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
            9 | 10 => self.collider(),
            11 => {
                let [x, y, z, origin] = [(); 4].map(|()| self.vector());
                create!(
                    gp_mesh_create_placed(self.mesh(), x, y, z, origin, self.id()),
                    gp_mesh_destroy
                )
            }
            12 => create!(
                gp_mesh_create_with_steep(
                    self.mesh(),
                    self.dice.number(),
                    self.vector(),
                    self.dice.word()
                ),
                gp_mesh_destroy
            ),
            _ => return self.build_course(),
        };
        let Some(mesh) = mesh else { return };
        let mut count = 0;
        assert!(call!(gp_mesh_get_triangles(
            mesh.raw,
            null_mut(),
            0,
            size_of::<gp_triangle>(),
            &mut count
        )));
        if count <= MOST_TRIANGLES {
            get!(gp_mesh_get_report(mesh.raw));
            list!(gp_mesh_get_triangles(mesh.raw));
            self.meshes.push(mesh);
        }
    }

    unsafe fn collider(&mut self) -> Option<Handle<gp_mesh>> {
        let (surface, frame, size) = (self.dice.word(), &raw const self.frame, self.vector());
        match self.dice.below(16) {
            0 => create!(gp_mesh_create_sphere(size.x, surface, frame), gp_mesh_destroy),
            1 => create!(gp_mesh_create_capsule(size.x, size.y, surface, frame), gp_mesh_destroy),
            2 => create!(gp_mesh_create_cylinder(size.x, size.y, surface, frame), gp_mesh_destroy),
            3..8 => create!(gp_mesh_create_box(size, surface, frame), gp_mesh_destroy),
            _ => {
                let points: Vec<_> = (0..self.dice.below(9)).map(|_| self.vector()).collect();
                create!(
                    gp_mesh_create_convex_hull(points.as_ptr(), points.len(), surface, frame),
                    gp_mesh_destroy
                )
            }
        }
    }

    /// One that was made, or null.
    pub fn mesh(&mut self) -> *const gp_mesh {
        let index = self.dice.below(self.meshes.len() + 1);
        self.meshes.get(index).map_or(null(), |mesh| mesh.raw)
    }

    unsafe fn open_scene(&mut self) {
        let model = self.dice.pick(&[GP_MODEL_OF_SCENE, GP_MODEL_REALISTIC, GP_MODEL_CLASSIC, 9]);
        let frame = &raw const self.frame;
        let scene = match self.dice.below(8) {
            0 => read_scene("course.toml", model, frame),
            // Building it takes as long as thousands of other calls, so only its refusal is tried.
            1 => create!(gp_scene_create_built_in(u32::MAX - 1, frame), gp_scene_destroy),
            _ => {
                let path =
                    seed_path(self.dice.pick(&["player.toml", "crowded.toml", "none.toml", ""]));
                create!(gp_scene_open(path.as_ptr(), model, frame), gp_scene_destroy)
            }
        };
        let Some(scene) = scene else { return };
        let (mut meshes, mut names) = ([null(); ROOM], [null(); ROOM]);
        call!(gp_scene_get_meshes(scene.raw, meshes.as_mut_ptr(), ROOM, &mut 0));
        list!(gp_mesh_get_triangles(meshes[0]));
        call!(gp_scene_get_files(scene.raw, names.as_mut_ptr(), ROOM, &mut 0));
        names.into_iter().for_each(|name| assert_name(name));
        self.play_in(create!(gp_world_create_from_scene(scene.raw), gp_world_destroy));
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
        let file = if self.dice.flag() {
            let contents = contents(self.dice.pick(&MESH_FILES));
            create!(gp_mesh_file_read(&in_memory(&contents), 1), gp_mesh_file_destroy)?
        } else {
            let path = seed_path(self.dice.pick(&["rigged.gltf", "player.toml", "none.obj", ""]));
            create!(gp_mesh_file_open(path.as_ptr()), gp_mesh_file_destroy)?
        };
        let (mut names, mut count) = ([null(); ROOM], 0);
        assert!(call!(gp_mesh_file_get_materials(file.raw, names.as_mut_ptr(), ROOM, &mut count)));
        names.into_iter().for_each(|name| assert_name(name));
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
        def.sort_meshes = self.dice.flag().into();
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
