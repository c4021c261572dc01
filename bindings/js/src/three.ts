// `golfphys/three`: a three.js object as a mesh. Only this file needs three.js.
import {
  Matrix4,
  Quaternion,
  Vector3,
  type InstancedMesh,
  type LOD,
  type Mesh,
  type Object3D,
} from "three";
import type { MeshArrays } from "./scene.js";

export interface ThreeOptions {
  /** In the object's own axes, as an obstacle needs, and not the world's. Its scale still counts. */
  local?: boolean;
  /** Whether a node and its children collide. By default the visible ones do. Of an `LOD`, only
   * the nearest level does, wherever the camera is. */
  collides?: (node: Object3D) => boolean;
}

/**
 * The triangles of every mesh in and below `root`, with the names of their materials:
 * `World.fromScene({ meshes: [{ ...meshFromThree(level), materials: { Grass: "green" } }] })`.
 */
export function meshFromThree(root: Object3D, options: ThreeOptions = {}): MeshArrays {
  const isShown = (node: Object3D): boolean => node === root || node.visible || levelOf(node) === 0;
  const { local = false, collides = isShown } = options;
  // Forced, for matrices that are set by hand. Only this call also updates a skin's bind matrix.
  let top = root;
  while (top.parent) top = top.parent;
  top.updateMatrixWorld(true);
  const frame = new Matrix4();
  if (local) {
    const [position, turn] = [
      root.getWorldPosition(new Vector3()),
      root.getWorldQuaternion(new Quaternion()),
    ];
    frame.compose(position, turn, new Vector3(1, 1, 1)).invert();
  }
  const soup = new Soup();
  const visit = (node: Object3D): void => {
    if (!collides(node) || (node !== root && levelOf(node) > 0)) return;
    // A wide line is a mesh whose vertices only a shader puts in place.
    if ("isMesh" in node && !("isLineSegments2" in node)) {
      const placed = frame.clone().multiply(node.matrixWorld);
      for (const instance of instances(node as Mesh))
        soup.add(node as Mesh, instance.premultiply(placed));
    }
    node.children.forEach(visit);
  };
  visit(root);
  if (soup.indices.length === 0) throw new Error("the object has no triangles that collide");
  return {
    positions: Float32Array.from(soup.positions),
    indices: Uint32Array.from(soup.indices),
    material_names: [...soup.names.keys()],
    material_indices: Uint32Array.from(soup.materials),
  };
}

/** Its number among the levels of detail of its parent, or -1. */
function levelOf(node: Object3D): number {
  if (!node.parent || !("isLOD" in node.parent)) return -1;
  return (node.parent as LOD).levels.findIndex((level) => level.object === node);
}

function instances(mesh: Mesh): Matrix4[] {
  if ("isBatchedMesh" in mesh) throw new Error("a BatchedMesh cannot be read: give its sources");
  if (!("isInstancedMesh" in mesh)) return [new Matrix4()];
  const { count, instanceMatrix } = mesh as InstancedMesh;
  return Array.from({ length: count }, (_, at) =>
    new Matrix4().fromArray(instanceMatrix.array, 16 * at),
  );
}

class Soup {
  readonly positions: number[] = [];
  readonly indices: number[] = [];
  readonly materials: number[] = [];
  readonly names = new Map<string, number>();

  add(mesh: Mesh, matrix: Matrix4): void {
    const { index, groups, drawRange, attributes } = mesh.geometry;
    const [first, vertices, point] = [
      this.positions.length / 3,
      attributes.position?.count ?? 0,
      new Vector3(),
    ];
    for (let vertex = 0; vertex < vertices; vertex++) {
      mesh.getVertexPosition(vertex, point).applyMatrix4(matrix);
      this.positions.push(point.x, point.y, point.z);
    }
    const last = Math.min(index?.count ?? vertices, drawRange.start + drawRange.count);
    const order = matrix.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
    const ranges = Array.isArray(mesh.material)
      ? groups
      : [{ start: 0, count: last, materialIndex: 0 }];
    for (const { start, count, materialIndex = 0 } of ranges) {
      const name = [mesh.material].flat()[materialIndex]?.name;
      if (name === undefined) continue;
      const material = this.names.get(name) ?? this.names.size;
      this.names.set(name, material);
      for (
        let at = Math.max(start, drawRange.start);
        at + 3 <= Math.min(start + count, last);
        at += 3
      ) {
        for (const corner of order)
          this.indices.push(first + (index?.getX(at + corner) ?? at + corner));
        this.materials.push(material);
      }
    }
  }
}
