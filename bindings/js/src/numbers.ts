// Vectors and settings on their way to the engine, which checks their values.
import { Settings } from "./engine.js";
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

export function settings(given: object): Settings {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (typeof value !== "number" && typeof value !== "boolean") {
      throw new TypeError(`${name} must be a number`);
    }
  }
  const values = Float64Array.from(entries, ([, value]) => Number(value));
  return new Settings(
    entries.map(([name]) => name),
    values,
  );
}
