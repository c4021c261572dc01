//! The node tree, and the transforms of nodes, instances and joints.

use nalgebra::{Matrix4, Quaternion};

use super::accessor::Data;
use super::schema::{Document, Node, item};
use crate::base::error::{Error, Result, check_count};
use crate::base::math::{Quat, Vec3};
use crate::import::at;
use crate::limits::{MAX_MESH_PARTS, MAX_NODE_DEPTH};

pub type Transform = Matrix4<f64>;

/// Each node's parent and transform to world space.
pub struct Tree {
    parents: Vec<Option<usize>>,
    pub to_world: Vec<Transform>,
}

impl Tree {
    /// Refuses nodes that do not form separate trees.
    pub fn new(nodes: &[Node]) -> Result<Self> {
        let mut parents = vec![None; nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            for &child in &node.children {
                item(nodes, child, "node")?;
                if parents[child].replace(index).is_some() {
                    return Err(Error::malformed(format!("node {child} has more than one parent")));
                }
            }
        }
        let mut tree = Self { parents, to_world: vec![Transform::identity(); nodes.len()] };
        let order = descend(nodes, tree.roots())?;
        if order.len() < nodes.len() {
            return Err(Error::malformed("the nodes' children form a cycle"));
        }
        for index in order {
            let local = local_transform(&nodes[index])
                .map_err(|error| at(format_args!("node {index}"), error))?;
            tree.to_world[index] = tree.parent(index).map_or(local, |up| tree.to_world[up] * local);
        }
        Ok(tree)
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        self.parents[node]
    }

    fn roots(&self) -> Vec<usize> {
        (0..self.parents.len()).filter(|&node| self.parents[node].is_none()).collect()
    }

    /// The nodes of the default scene, or else of the first, or else all; parents first.
    pub fn scene(&self, document: &Document) -> Result<Vec<usize>> {
        let roots = match document.scene {
            None if document.scenes.is_empty() => self.roots(),
            scene => item(&document.scenes, scene.unwrap_or(0), "scene")?.nodes.clone(),
        };
        descend(&document.nodes, roots)
    }

    /// The transform of each joint of a skin, from the bind pose to world space.
    pub fn joints(&self, data: &Data, skin: usize) -> Result<Vec<Transform>> {
        let skin = item(&data.document.skins, skin, "skin")?;
        check_count("joints", skin.joints.len(), MAX_MESH_PARTS)?;
        data.spend(skin.joints.len())?;
        let unbind =
            skin.inverse_bind_matrices.map(|index| data.elements::<16>(index)).transpose()?;
        let joint = |(index, &node): (usize, &usize)| {
            let to_world = *item(&self.to_world, node, "node")?;
            let Some(unbind) = &unbind else { return Ok(to_world) };
            Ok(to_world * Transform::from_column_slice(&unbind.get(index)?))
        };
        skin.joints.iter().enumerate().map(joint).collect()
    }
}

/// `roots` and all below them, depth first, each once.
fn descend(nodes: &[Node], roots: Vec<usize>) -> Result<Vec<usize>> {
    let mut stack: Vec<_> = roots.into_iter().rev().map(|root| (root, 1)).collect();
    let (mut order, mut seen) = (Vec::new(), vec![false; nodes.len()]);
    while let Some((index, depth)) = stack.pop() {
        check_count("levels of nodes", depth, MAX_NODE_DEPTH)?;
        let node = item(nodes, index, "node")?;
        if !std::mem::replace(&mut seen[index], true) {
            order.push(index);
            stack.extend(node.children.iter().rev().map(|&child| (child, depth + 1)));
        }
    }
    Ok(order)
}

fn local_transform(node: &Node) -> Result<Transform> {
    match &node.matrix {
        Some(matrix) => Ok(Transform::from_column_slice(&matrix[..])),
        None => compose(node.translation, node.rotation, node.scale),
    }
}

fn compose(
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
) -> Result<Transform> {
    let rotation = Quat::try_new(Quaternion::from(rotation.unwrap_or([0.0, 0.0, 0.0, 1.0])), 0.0)
        .ok_or_else(|| Error::malformed("a rotation is not a unit quaternion"))?;
    Ok(Transform::new_translation(&Vec3::from(translation.unwrap_or([0.0; 3])))
        * rotation.to_homogeneous()
        * Transform::new_nonuniform_scaling(&Vec3::from(scale.unwrap_or([1.0; 3]))))
}

/// How many times a node's mesh appears, by EXT_mesh_gpu_instancing.
pub fn instance_count(data: &Data, node: &Node) -> Result<usize> {
    let first = node.extensions.instancing.as_ref().and_then(|it| it.attributes.values().next());
    first.map_or(Ok(1), |&accessor| data.count(accessor))
}

/// The transform of each instance within its node.
pub fn instances(data: &Data, node: &Node) -> Result<impl Iterator<Item = Result<Transform>>> {
    let accessor = |name| node.extensions.instancing.as_ref()?.attributes.get(name).copied();
    let translations = accessor("TRANSLATION").map(|index| data.elements(index)).transpose()?;
    let rotations = accessor("ROTATION").map(|index| data.elements(index)).transpose()?;
    let scales = accessor("SCALE").map(|index| data.elements(index)).transpose()?;
    Ok((0..instance_count(data, node)?).map(move |index| {
        compose(
            translations.as_ref().map(|all| all.get(index)).transpose()?,
            rotations.as_ref().map(|all| all.get(index)).transpose()?,
            scales.as_ref().map(|all| all.get(index)).transpose()?,
        )
    }))
}
