//! A world's course: its triangles, and the pieces that come and go in play.

use golfphys::scene::excerpt;
use golfphys::{Course, PreparedMesh, Surface, Vec3};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::nodes::from_js;
use crate::numbers::Id;
use crate::sources::Sources;
use crate::world::World;

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Triangles {
    pub positions: Vec<f32>,
    pub surfaces: Vec<u16>,
}

/// In the order of their numbers, among which there are gaps.
pub fn listed_surfaces(course: &Course) -> Vec<(&str, Surface)> {
    let mut surfaces = Vec::from_iter(course.surfaces());
    surfaces.sort_unstable_by_key(|&(_, surface)| surface);
    surfaces
}

fn triangles(course: &Course, faces: &mut dyn Iterator<Item = ([Vec3; 3], Surface)>) -> Triangles {
    let (mut all, listed) = (Triangles::default(), listed_surfaces(course));
    for (corners, surface) in faces {
        all.positions.extend(corners.iter().flatten().map(|&number| number as f32));
        all.surfaces.push(listed.partition_point(|&(_, it)| it < surface) as u16);
    }
    all
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Piece {
    mesh: PreparedMesh,
    /// The course whose numbers of surfaces the mesh has.
    made_for: Course,
}

#[wasm_bindgen]
impl Piece {
    /// A handle that is passed in a list is used up.
    pub fn copy(&self) -> Self {
        self.clone()
    }
}

#[wasm_bindgen]
impl World {
    pub fn prepare_piece(&self, table: &JsValue, sources: &mut Sources) -> Result<Piece> {
        let (Sources { options, folder }, made_for) = (sources, self.scene_course.clone());
        Ok(Piece { mesh: excerpt::piece(&made_for, &from_js(table)?, options, folder)?, made_for })
    }

    pub fn set_pieces(&mut self, pieces: Vec<Piece>) -> Result<()> {
        if !pieces.iter().all(|it| it.made_for.surfaces().eq(self.scene_course.surfaces())) {
            return Err(JsError::new("a piece was prepared for a world with other surfaces"));
        }
        let builder = self.scene_course.to_builder().pieces(pieces.into_iter().map(|it| it.mesh));
        Ok(self.inner.set_course(builder.build()?)?)
    }

    pub fn take_course(&mut self, from: &World) -> Result<()> {
        self.inner.set_course(from.inner.course().clone())?;
        self.scene_course = from.scene_course.clone();
        Ok(())
    }

    pub fn course_triangles(&self) -> Triangles {
        triangles(self.inner.course(), &mut self.inner.course().triangles())
    }

    /// Its surface and its height.
    pub fn ground(&self) -> String {
        self.json(&self.inner.course().ground())
    }

    pub fn obstacle_triangles(&self, id: f64) -> Result<Triangles> {
        Ok(triangles(self.inner.course(), &mut self.inner.obstacle(Id::of(id))?.shape.triangles()))
    }
}
