// The triangles of three.js objects.
import {
  Matrix4,
  Quaternion,
  Vector3,
  type InstancedMesh,
  type LOD,
  type Mesh,
  type Object3D,
} from "three";
import type { MeshArrays } from "../scene.js";

export interface ThreeOptions {
  /** In the object's own axes, as an obstacle needs, and not the world's. Its scale still counts. */
  local?: boolean;
  /** Whether a node and its children collide. By default those do that are visible and have no
   * `userData.golf_ignore`. Of an `LOD`, only the nearest level does, wherever the camera is. */
  collides?: (node: Object3D) => boolean;
}

/**
 * The triangles of every mesh in and below `root`, with the names of their materials:
 * `World.fromScene({ meshes: [{ ...meshFromThree(level), materials: { Grass: "green" } }] })`.
 */
export function meshFromThree(root: Object3D, options: ThreeOptions = {}): MeshArrays {
  const meshes = collidingMeshes(root, options.collides);
  const frame = new Matrix4();
  if (options.local) {
    const [position, turn] = [new Vector3(), new Quaternion()];
    root.matrixWorld.decompose(position, turn, new Vector3());
    frame.compose(position, turn, new Vector3(1, 1, 1)).invert();
  }
  const soup = new TriangleSoup();
  for (const mesh of meshes) {
    try {
      soup.add(mesh, frame);
    } catch (error) {
      throw namedError(mesh, error);
    }
  }
  return soup.arrays();
}

/** The meshes in and below `root` that collide, with their world matrices up to date. */
export function collidingMeshes(root: Object3D, collides?: ThreeOptions["collides"]): Mesh[] {
  const isShown = (node: Object3D): boolean => node.visible || levelOf(node) === 0;
  collides ??= (node) => node === root || (isShown(node) && !node.userData.golf_ignore);
  // Forced, for matrices that are set by hand. Only this call also updates a skin's bind matrix.
  let top = root;
  while (top.parent) top = top.parent;
  top.updateMatrixWorld(true);
  const meshes: Mesh[] = [];
  const visit = (node: Object3D): void => {
    if (!collides(node) || (node !== root && levelOf(node) > 0)) return;
    // A wide line is a mesh whose vertices only a shader puts in place.
    if ("isMesh" in node && !("isLineSegments2" in node || "isWireframe" in node))
      meshes.push(node as Mesh);
    node.children.forEach(visit);
  };
  visit(root);
  return meshes;
}

/** An error that starts with the object's path in its scene. */
export function namedError(object: Object3D, cause: unknown): Error {
  const path: string[] = [];
  for (let node: Object3D | null = object; node; node = node.parent) {
    path.unshift(node.name || node.type);
  }
  const message = cause instanceof Error ? cause.message : String(cause);
  return new Error(`${path.join("/")}: ${message}`, { cause });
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

export class TriangleSoup {
  readonly positions: number[] = [];
  readonly indices: number[] = [];
  readonly materials: number[] = [];
  readonly names = new Map<string, number>();

  /** `frame` takes the world's axes to the soup's. */
  add(mesh: Mesh, frame = new Matrix4()): void {
    const placed = frame.clone().multiply(mesh.matrixWorld);
    for (const instance of instances(mesh)) this.#addInstance(mesh, instance.premultiply(placed));
  }

  arrays(): MeshArrays {
    if (this.indices.length === 0) throw new Error("the object has no triangles that collide");
    return {
      positions: Float32Array.from(this.positions),
      indices: Uint32Array.from(this.indices),
      material_names: [...this.names.keys()],
      material_indices: Uint32Array.from(this.materials),
    };
  }

  #addInstance(mesh: Mesh, matrix: Matrix4): void {
    const { index, groups, drawRange, attributes } = mesh.geometry;
    const [first, vertices, point] = [
      this.positions.length / 3,
      attributes.position?.count ?? 0,
      new Vector3(),
    ];
    for (let vertex = 0; vertex < vertices; vertex++) {
      mesh.getVertexPosition(vertex, point).applyMatrix4(matrix);
      if (!Number.isFinite(point.lengthSq())) throw new Error(`vertex ${vertex} is not finite`);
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
