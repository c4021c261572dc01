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
