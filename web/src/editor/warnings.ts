// What is doubtful about the places of a hole's tee and cup. A designer may mean it, so it is allowed.
import { Vector3 } from "three";
import type { Ball, Cup, World } from "golfphys";
import { compass, firstBelow, isInPlay, withoutCups } from "./probes";

/** A raised strip counts as the top of a wall or a box if it is at most so many times wider than high. */
const WALL_ASPECT = 4;
/** The search for its edges goes this far, in m, in steps that grow by this factor. */
const [REACH, GROWTH] = [5, 1.2];

interface Ledge {
  distance: number;
  /** Down to ground that is in play, and 0 if there is none below. */
  drop: number;
}

/** Where the ground first falls away more steeply than 45°, unless it first rises so. */
function ledgeToward(
  world: World,
  from: Vector3,
  toward: Vector3,
  least: number,
): Ledge | undefined {
  let height = from.y;
  for (let distance = least; distance < REACH; distance *= GROWTH) {
    const step = Math.max(least, distance * (1 - 1 / GROWTH));
    const above = from.clone().addScaledVector(toward, distance - step);
    if (world.cast(above.setY(height + step), toward, step)) return undefined;
    const ground = firstBelow(world, above.addScaledVector(toward, step));
    const drop = height - (ground?.point[1] ?? -Infinity);
    if (drop > step) return { distance, drop: isInPlay(world, ground) ? drop : 0 };
    height -= drop;
  }
  return undefined;
}

function isOnWall(world: World, point: Vector3, ballRadius: number): boolean {
  const ledges = compass(8).map((toward) => ledgeToward(world, point, toward, ballRadius));
  return ledges.some((one, at) => {
    const opposite = ledges[at + ledges.length / 2];
    if (!one || !opposite) return false;
    return one.distance + opposite.distance < WALL_ASPECT * Math.max(one.drop, opposite.drop);
  });
}

function teeWarning(world: World, { position, properties: { radius } }: Ball): string | undefined {
  const ground = firstBelow(world, new Vector3(...position));
  if (!isInPlay(world, ground)) return "The tee is not over the course.";
  const gap = ground.distance - radius;
  if (gap > radius) return `The tee is in mid-air, ${gap.toFixed(2)} m above the course.`;
  if (ground.touched?.obstacle === null && isOnWall(world, new Vector3(...ground.point), radius)) {
    return "The tee is on top of a wall or a box.";
  }
  return undefined;
}

function cupWarning(world: World, cup: Cup, ballRadius: number): string | undefined {
  if (cup.radius <= ballRadius) return "The cup is too small for the ball.";
  const centre = new Vector3(...cup.position);
  // Ground of up to 45° is within a radius of the centre's height, all round the rim.
  const around = compass(8).map((direction) => {
    const above = centre.clone().addScaledVector(direction, 1.2 * cup.radius);
    const ground = firstBelow(world, above.setY(centre.y + cup.radius));
    return isInPlay(world, ground) && ground.distance < 2 * cup.radius;
  });
  if (!around.includes(true)) return "The cup is not on the course.";
  if (cup.cut && cup.obstacle === null && isOnWall(world, centre, ballRadius)) {
    return "The cup is on top of a wall or a box.";
  }
  return around.includes(false) ? "The cup reaches over an edge, or into a wall." : undefined;
}

/** For a world in which the ball has not yet been struck. */
export function placementWarnings(world: World, ballRadius: number): string[] {
  const [tee] = world.balls().map((id) => world.ball(id));
  const [cup] = world.cups().map((id) => world.cup(id));
  const warnings = withoutCups(world, (bare) => [
    tee && teeWarning(bare, tee),
    cup && cupWarning(bare, cup, ballRadius),
  ]);
  return warnings.filter((it) => it !== undefined);
}
