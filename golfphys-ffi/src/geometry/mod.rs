//! What never changes in play: meshes, and the course that is built from them.

pub mod mesh;

pub mod collider;

pub mod height_field;

pub mod mesh_file;

pub mod course;
