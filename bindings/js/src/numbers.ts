// Vectors on their way to the engine, which checks their values.
import type { QuaternionLike, VectorLike } from "./scene.js";

const NO_TURN = [0, 0, 0, 1];

// The glue copies any list of numbers, so none needs to be made into a typed array first.
function numbers(list: ArrayLike<number>): Float64Array {
  return list as Float64Array;
}

export function vector(value: VectorLike): Float64Array {
  return numbers("x" in value ? [value.x, value.y, value.z] : value);
}

export function quaternion(value: QuaternionLike = NO_TURN): Float64Array {
  return numbers("w" in value ? [value.x, value.y, value.z, value.w] : value);
}

interface SceneNode {
  parent: SceneNode | null;
  updateWorldMatrix(parents: boolean, children: boolean, force: boolean): void;
}

/** three.js does not pass `force` on to the parents, so it misses a matrix there that is set by hand. */
export function refreshWorldMatrix(node: SceneNode): void {
  if (node.parent) refreshWorldMatrix(node.parent);
  node.updateWorldMatrix(false, false, true);
}

/** What a three.js object has. Its own position and quaternion are relative to its parent. */
interface Nested extends SceneNode {
  position: VectorLike & { clone(): VectorLike };
  quaternion: QuaternionLike & { clone(): QuaternionLike };
  matrixWorld: { decompose(position: VectorLike, turn: QuaternionLike, scale: VectorLike): void };
}

export function worldPose(target: {
  position: VectorLike;
  quaternion?: QuaternionLike;
}): [Float64Array, Float64Array] {
  if (!("matrixWorld" in target)) return [vector(target.position), quaternion(target.quaternion)];
  const object = target as Nested;
  const [position, turn] = [object.position.clone(), object.quaternion.clone()];
  refreshWorldMatrix(object);
  object.matrixWorld.decompose(position, turn, object.position.clone());
  return [vector(position), quaternion(turn)];
}
