// Finds a cup that is modelled in a mesh: a round, steep-sided pit with open ground about it.
// Every test is a ratio, because a mesh may have any scale.
import { Vector3 } from "three";
import type { Hit, World } from "golfphys";
import { LONGEST_RAY, compass, heightBelow, isSteep } from "./probes";

export interface ModelledCup {
  /** Of the rim. */
  centre: Vector3;
  radius: number;
  depth: number;
}

const DIRECTIONS = compass(24);
/** The least ratio of the nearest side's distance to the farthest's. A square has 0.71. */
const ROUNDNESS = 0.68;
/** The least depth, in radii. Kits have cups as shallow as 0.47. */
const LEAST_DEPTH = 0.2;
/** Rays start this far off a surface, in m. */
const CLEARANCE = 1e-4;

interface Outline {
  centre: Vector3;
  radius: number;
  sides: Hit[];
}

/** The level section of the pit round `inside`, if it is closed and round. */
function outlineAt(world: World, inside: Vector3): Outline | undefined {
  const centre = inside.clone();
  let sides: Hit[] = [];
  // In a circle, the mean of the hits lies halfway to the centre. Repeats settle a polygon.
  for (let pass = 0; pass < 3; pass++) {
    sides = DIRECTIONS.flatMap((direction) => world.cast(centre, direction, LONGEST_RAY) ?? []);
    if (sides.length < DIRECTIONS.length) return undefined;
    const sum = sides.reduce((all, { point }) => all.add(new Vector3(...point)), new Vector3());
    centre.lerp(sum.divideScalar(sides.length), 2);
  }
  const distances = sides.map(({ point }) => centre.distanceTo(new Vector3(...point)));
  const radius = Math.max(...distances);
  return Math.min(...distances) >= ROUNDNESS * radius ? { centre, radius, sides } : undefined;
}

/** The median height of the ground at so many radii from the centre. */
function heightAround(world: World, { centre, radius }: Outline, radii: number): number {
  // A regulation cup is 1.9 radii deep, so rays from 4 radii up start above any rim.
  const above = centre.clone().setY(centre.y + 4 * radius);
  const heights = DIRECTIONS.map((direction) =>
    heightBelow(world, above.clone().addScaledVector(direction, radii * radius)),
  );
  return heights.sort((a, b) => a - b)[heights.length / 2] ?? -Infinity;
}

function cupAround(world: World, inside: Vector3): ModelledCup | undefined {
  const first = outlineAt(world, inside);
  if (!first) return undefined;
  const bottom = heightBelow(world, first.centre);
  const roughRim = heightAround(world, first, 1.5);
  if (!Number.isFinite(bottom) || roughRim <= bottom) return undefined;
  // Halfway down, the section is clear of a rounded lip and of a rounded bottom.
  const outline = outlineAt(world, first.centre.clone().setY((roughRim + bottom) / 2));
  if (!outline?.sides.every(isSteep)) return undefined;
  const { centre, radius } = outline;
  const rim = heightAround(world, outline, 1.2);
  // A walled arena is a round pit too, but beyond its wall the ground falls again.
  const isInOpenGround = heightAround(world, outline, 2) > centre.y;
  if (!isInOpenGround || rim - bottom < LEAST_DEPTH * radius) return undefined;
  return { centre: centre.setY(rim), radius, depth: rim - bottom };
}

/** The modelled cup that was hit, or that a new cup of `cutRadius` there would overlap. */
export function findModelledCup(
  world: World,
  hit: Hit,
  cutRadius: number,
): ModelledCup | undefined {
  const clicked = new Vector3(...hit.point).addScaledVector(new Vector3(...hit.normal), CLEARANCE);
  const beside = DIRECTIONS.flatMap((direction) => {
    const point = clicked.clone().addScaledVector(direction, cutRadius);
    const height = heightBelow(world, point) + CLEARANCE;
    return Number.isFinite(height) && height < clicked.y - CLEARANCE ? point.setY(height) : [];
  });
  for (const inside of [clicked, ...beside]) {
    const cup = cupAround(world, inside);
    if (cup) return cup;
  }
  return undefined;
}
