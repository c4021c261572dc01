// What a game gives. `tables.js` is generated from the JSON Schema of a scene file, and these are
// the parts of its tables that a call takes alone.
import type * as table from "./tables.js";

export * from "./tables.js";

export type Vec3 = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];
/** Three numbers, or an object such as three.js's `Vector3`. */
export type VectorLike = ArrayLike<number> | { x: number; y: number; z: number };
/** X, Y, Z and W, or an object such as three.js's `Quaternion`. */
export type QuaternionLike = ArrayLike<number> | { x: number; y: number; z: number; w: number };

type Weather = "temperature_c" | "humidity" | "altitude" | "pressure_pa" | "random_wind";
type Strike = "velocity" | "spin" | "shot" | "swing" | "delivery";
type Effect =
  "drag" | "scatter" | "acceleration" | "attraction" | "gravity_scale" | "tag" | "group";
type Move = "velocity" | "angular_velocity" | "keyframes" | "repeat" | "ease" | "oscillate";

export type Settings = Required<table.SettingsDef>;
export type Air = Required<Omit<table.AirDef, Weather>>;
export type Surface = Required<Omit<table.SurfaceDef, "like" | "stimp_ft">>;
export type BallProperties = Required<Omit<table.BallDef, "position" | Strike>>;
export type ZoneEffects = Required<Pick<table.ZoneDef, Effect>>;
/** Turns about +Z, +X and +Y, and then a move. */
export type Place = Omit<table.MoveDef, "seconds">;
/** A function of time, so previews and the solver see it. */
export type Motion = Pick<table.ZoneDef, Move>;

export type Stroke =
  | { velocity: VectorLike; spin?: VectorLike }
  | { shot: table.Launch }
  | { swing: table.Swing }
  | { delivery: table.Delivery };

/** A game's own triangles. */
export interface MeshArrays {
  /** X, Y and Z of each vertex. A `Float32Array` is known to be rounded. */
  positions: ArrayLike<number>;
  /** Three for each triangle. Without them, every three vertices are one. */
  indices?: ArrayLike<number>;
  /** The materials, which become surfaces as a file's do. */
  material_names?: readonly string[];
  /** For each triangle, an index into `material_names`. */
  material_indices?: ArrayLike<number>;
}

/** One of `file`, `bytes`, `positions` and `vertices` gives its triangles. */
export interface MeshDef extends table.MeshTable, Partial<MeshArrays> {
  /** The contents of a GLB file, or of the format that `file` names. */
  bytes?: Uint8Array | ArrayBuffer;
}

export interface ObstacleDef extends table.ObstacleDef {
  pieces?: MeshDef[];
}

export interface Scene extends table.SceneFile {
  meshes?: MeshDef[];
  obstacles?: ObstacleDef[];
}
