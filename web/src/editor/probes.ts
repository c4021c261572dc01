// Rays that measure a course.
import { Vector3 } from "three";
import type { Hit, World } from "golfphys";

const DOWN = new Vector3(0, -1, 0);
/** In m. */
export const LONGEST_RAY = 10_000;

/** Level unit vectors, evenly spaced. Each is opposite to the one half the list further on. */
export function compass(count: number): Vector3[] {
  return Array.from({ length: count }, (_, at) =>
    new Vector3().setFromCylindricalCoords(1, (2 * Math.PI * at) / count, 0),
  );
}

export function firstBelow(world: World, point: Vector3): Hit | null {
  return world.cast(point, DOWN, LONGEST_RAY);
}

/** −Infinity where there is nothing. */
export function heightBelow(world: World, point: Vector3): number {
  return firstBelow(world, point)?.point[1] ?? -Infinity;
}

/** Whether a ball could be played from what was hit, as it cannot from water or out of bounds. */
export function isInPlay(world: World, hit: Hit | null): hit is Hit {
  return !!hit?.touched && world.surface(hit.touched.surface).hazard === "none";
}

/** Whether it slopes by more than 45°. */
export function isSteep({ normal }: Hit): boolean {
  return normal[1] < Math.SQRT1_2;
}

/** Measures a copy of the world that has no cups, whose walls would be taken for the course's. */
export function withoutCups<Result>(world: World, measure: (bare: World) => Result): Result {
  const bare = world.clone();
  try {
    for (const cup of bare.cups()) bare.removeCup(cup);
    return measure(bare);
  } finally {
    bare.free();
  }
}
