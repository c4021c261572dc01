// Edits of a hole. Each gives a new scene, and leaves the old one as it was.
import { Vector3 } from "three";
import { checkScene } from "golfphys";
import type { CupDef, MeshDef, Scene, Surface, Vec3, VectorLike } from "golfphys";
import type { Hole } from "../game/holes";
import { rounded } from "../units";
import type { ModelledCup } from "./modelled-cup";

export const STEEP_FACES_ARE_WALLS = { over_deg: 60, surface: "wall" };
/** Of a regulation ball and cup, in m. */
export const [BALL_RADIUS, CUP_RADIUS] = [0.021335, 0.054];
/** How far below a dropped mesh a ball is out of bounds, in m. */
const DROP = 0.1;
/** Lengths are written to a micrometre. */
const DIGITS = 6;

export function vectorOf(value: VectorLike = [0, 0, 0]): Vector3 {
  return "x" in value ? new Vector3().copy(value) : new Vector3().fromArray(value);
}

function written(point: Vector3): Vec3 {
  return point.toArray().map((it) => rounded(it, DIGITS)) as Vec3;
}

export function ballRadius({ balls }: Scene): number {
  return balls?.[0]?.radius ?? BALL_RADIUS;
}

function lowestPoint({ scene, files }: Hole): number {
  return checkScene({ ...scene, cups: undefined }, { files }).min[1];
}

export function groundBelow(hole: Hole): Scene["ground"] {
  return { surface: "out-of-bounds", height: rounded(lowestPoint(hole) - DROP, DIGITS) };
}

/** Lowers a ground that is out of bounds if the meshes lay above it, and now reach below. */
export function withGroundKeptBelow(before: Hole, after: Hole): Scene {
  const { surface, height = 0 } = after.scene.ground ?? {};
  const isBreached =
    surface === "out-of-bounds" && lowestPoint(after) <= height && lowestPoint(before) > height;
  return isBreached ? { ...after.scene, ground: groundBelow(after) } : after.scene;
}

export function withTee(scene: Scene, centre: Vector3): Scene {
  const [tee, ...others] = scene.balls ?? [];
  return { ...scene, balls: [{ ...tee, position: written(centre) }, ...others] };
}

function withFirstCup(scene: Scene, cup: CupDef): Scene {
  return { ...scene, cups: [cup, ...(scene.cups?.slice(1) ?? [])] };
}

export function withCutCup(scene: Scene, centre: Vector3): Scene {
  const [cup] = scene.cups ?? [];
  // The size of a modelled cup was the mesh's, and not the user's choice.
  const kept = cup?.cut === false ? { flagstick: cup.flagstick } : cup;
  return withFirstCup(scene, { ...kept, position: written(centre) });
}

export function withModelledCup(scene: Scene, { centre, radius, depth }: ModelledCup): Scene {
  return withFirstCup(scene, {
    position: written(centre),
    radius: rounded(radius, DIGITS),
    depth: rounded(depth, DIGITS),
    cut: false,
    flagstick: scene.cups?.[0]?.flagstick,
  });
}

/** The balls and cups keep their places on a mesh that is scaled by `factor` about `origin`. */
function withScaledPlaces(scene: Scene, origin: Vector3, factor: number): Scene {
  const scaled = (point: Vector3): Vector3 => point.sub(origin).multiplyScalar(factor).add(origin);
  const balls = scene.balls?.map((ball) => {
    const lift = new Vector3(0, ball.radius ?? BALL_RADIUS, 0);
    return { ...ball, position: written(scaled(vectorOf(ball.position).sub(lift)).add(lift)) };
  });
  const cups = scene.cups?.map((cup) => {
    const resized = (length?: number): number | undefined =>
      cup.cut === false && length ? rounded(length * factor, DIGITS) : length;
    const position = written(scaled(vectorOf(cup.position)));
    return { ...cup, position, radius: resized(cup.radius), depth: resized(cup.depth) };
  });
  return { ...scene, balls, cups };
}

/** Where the mesh is the whole course, the tee, the cup and the ground follow its size. */
export function withMesh({ scene, files }: Hole, index: number, mesh: MeshDef): Scene {
  const changed = { ...scene, meshes: scene.meshes?.with(index, mesh) };
  const [before = 1, after = 1] = [scene.meshes?.[index]?.scale, mesh.scale];
  const isWholeCourse = scene.meshes?.length === 1 && !scene.height_fields?.length;
  if (!isWholeCourse || typeof before !== "number" || typeof after !== "number") return changed;
  if (before === after) return changed;
  const scaled = withScaledPlaces(changed, vectorOf(mesh.position), after / before);
  if (scene.ground?.surface !== "out-of-bounds") return scaled;
  return { ...scaled, ground: groundBelow({ scene: scaled, files }) };
}

export type SurfaceKey = keyof Omit<Surface, "hazard">;

export function withSurface(scene: Scene, surface: string, key: SurfaceKey, value: number): Scene {
  const { surfaces = {} } = scene;
  const name = Object.keys(surfaces).find((it) => it.toLowerCase() === surface.toLowerCase());
  // A surface that has no table yet is a preset.
  const values = { ...(name === undefined ? { like: surface } : surfaces[name]), [key]: value };
  if (key === "rolling_resistance") delete values.stimp_ft;
  return { ...scene, surfaces: { ...surfaces, [name ?? surface]: values } };
}
