//! Parts of a scene file.

use std::collections::HashMap;

use golfphys::Vec3;

pub fn list(vector: &Vec3) -> String {
    format!("[{:?}, {:?}, {:?}]", vector.x, vector.y, vector.z)
}

/// A `[[meshes]]` table, to which further keys can be added.
pub fn mesh(triangles: &[[Vec3; 3]], surface: &str) -> String {
    let (mut vertices, mut numbers) = (Vec::new(), HashMap::new());
    let mut number = |corner: Vec3| {
        *numbers.entry(corner.map(f64::to_bits)).or_insert_with(|| {
            vertices.push(list(&corner));
            vertices.len() - 1
        })
    };
    let indices: Vec<[usize; 3]> = triangles.iter().map(|it| it.map(&mut number)).collect();
    let vertices = vertices.join(", ");
    format!("[[meshes]]\nsurface = {surface:?}\nvertices = [{vertices}]\ntriangles = {indices:?}\n")
}

/// A `[[balls]]` table, to which further keys can be added.
pub fn ball(position: Vec3, velocity: Vec3, spin: Vec3) -> String {
    let [position, velocity, spin] = [position, velocity, spin].map(|it| list(&it));
    format!("[[balls]]\nposition = {position}\nvelocity = {velocity}\nspin = {spin}\n")
}

/// An `[[obstacles]]` table for a box, to which further keys can be added.
pub fn block(half_extents: Vec3, position: Vec3) -> String {
    let [half, position] = [half_extents, position].map(|it| list(&it));
    format!(
        "[[obstacles]]\nsurface = \"a\"\nshape = \"box\"\nhalf_extents = {half}\nposition = {position}\n"
    )
}

/// The keys of steady motion.
pub fn motion(velocity: Vec3, spin: Vec3) -> String {
    format!("velocity = {}\nangular_velocity = {}\n", list(&velocity), list(&spin))
}
