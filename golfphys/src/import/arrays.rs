//! A game's own arrays, standing in for a mesh file.

use super::{Contents, Face, MeshFile};
use crate::base::error::{Error, Result};
use crate::geometry::mesh::Mesh;

impl MeshFile {
    /// The triangles of `mesh`, each with the material whose index `materials` gives in `names`.
    /// With no indices they have no material.
    pub fn from_mesh(name: &str, mesh: &Mesh, names: &[String], materials: &[u32]) -> Result<Self> {
        let (triangles, given) = (mesh.triangles().len(), materials.len());
        if given != 0 && given != triangles {
            let cause = format!("there are {triangles} triangles, but {given} material indices");
            return Err(Error::malformed(cause));
        }
        let mut contents = Contents { vertices: mesh.vertices().to_vec(), ..Contents::default() };
        let part = contents.add_part([], None)?;
        contents.parts[part as usize].rounding = mesh.rounding;
        let nameless = contents.materials.id("")?;
        let ids = names.iter().map(|name| contents.materials.id(name));
        let ids: Vec<u32> = ids.collect::<Result<_>>()?;
        for (number, &corners) in mesh.triangles().iter().enumerate() {
            let material = match materials.get(number) {
                None => nameless,
                Some(&index) => *ids.get(index as usize).ok_or_else(|| {
                    Error::malformed(format!(
                        "triangle {number} has the material {index}, but there are only {} names",
                        ids.len()
                    ))
                })?,
            };
            contents.faces.push(Face { corners, material, part });
        }
        Ok(Self { path: name.into(), contents })
    }
}
