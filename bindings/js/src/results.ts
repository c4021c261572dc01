// What the engine gives back: plain data, with no handle to free.
// `engine.js` declares the types that are generated from the engine's structs.
import type * as engine from "./engine.js";
import type { Quat, Swing, Vec3 } from "./scene.js";

export type {
  Aim,
  Ball,
  CastHit as Hit,
  Contact,
  Cup,
  Dispersion,
  Event as GolfEvent,
  Finish,
  FittedPart,
  Flight,
  FlightDerivative,
  IntegratorStudy,
  IntegratorTrial,
  MapCell,
  Measurement as IntegratorMeasurement,
  MeshReport,
  PropImpulse,
  PropState,
  RoundedBox,
  Shot,
  ShotSummary,
  TableScore,
  Touched,
} from "./engine.js";

/** An id is refused once its thing is removed. */
type Id<Kind> = number & { readonly kind: Kind };
export type BallId = Id<"ball">;
export type CupId = Id<"cup">;
export type ObstacleId = Id<"obstacle">;
export type ZoneId = Id<"zone">;

/** A position, and then a quaternion's X, Y, Z and W. */
export type Pose = [...Vec3, ...Quat];

/** The ids of each kind of object that takes a key. */
export interface Ids {
  ball: BallId;
  cup: CupId;
  obstacle: ObstacleId;
  zone: ZoneId;
}

export interface Obstacle extends engine.Obstacle {
  /** A mesh has triangles instead. */
  solid: (engine.RoundedBox & { surface: string }) | null;
  /** Whether balls and gravity move it. */
  is_prop: boolean;
}

export interface Zone extends engine.Zone, engine.RoundedBox {}

/** Where a ball comes out of a pipe. */
export interface Exit {
  position: Vec3;
  quaternion: Quat;
  speed: number | null;
  delay: number;
}

/** For drawing. */
export interface Triangles {
  /** Nine numbers for each triangle. */
  positions: Float32Array;
  /** For each, an index into the world's `surfaceNames()`. */
  surfaces: Uint16Array;
}

export interface Prediction extends engine.Prediction {
  /** X, Y and Z for each tick and each change of contact. */
  path: Float64Array;
  /** The world's time at each of those points. */
  times: Float64Array;
}

export interface AimedPrediction extends Prediction, engine.AimedPrediction {}

export type PlannedSwing = Required<Pick<Swing, "club" | "power" | "direction_deg">>;

export interface MapGrid {
  /** The cells along X and along Z. */
  size: [number, number];
  cell_size: number;
  /** In rows of growing X, from the row with the least Z. */
  cells: engine.MapCell[];
}

export interface Fit {
  /** The values as a piece of a scene file, which `applyFit` takes. */
  text: string;
  parts: engine.FittedPart[];
}

export interface MeshContents {
  /** Triangles with no material count under `""`. */
  materials: { name: string; triangles: number }[];
  /** The nodes, objects and groups, which `skip` and `only` take. */
  parts: string[];
}
