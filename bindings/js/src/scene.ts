// What a game gives. Each object is a table of a scene file, with the same keys and defaults.
// Units are SI unless a key names another. Y is up, direction 0 is −Z, and positive aims right.

export type Vec3 = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];
/** Three numbers, or an object such as three.js's `Vector3`. */
export type VectorLike = ArrayLike<number> | { x: number; y: number; z: number };
/** X, Y, Z and W, or an object such as three.js's `Quaternion`. */
export type QuaternionLike = ArrayLike<number> | { x: number; y: number; z: number; w: number };

// prettier-ignore
export const CLUBS = [
  "driver", "3-wood", "5-wood", "hybrid", "3-iron", "4-iron", "5-iron", "6-iron", "7-iron", "8-iron",
  "9-iron", "pitching-wedge", "gap-wedge", "sand-wedge", "lob-wedge", "putter",
] as const;
export type Club = (typeof CLUBS)[number];

export const INTEGRATORS = [
  "euler",
  "semi-implicit-euler",
  "verlet",
  "velocity-verlet",
  "rk4",
] as const;
export type Integrator = (typeof INTEGRATORS)[number];

export type Model = "realistic" | "classic";
export type Hazard = "none" | "water" | "out-of-bounds";

export interface Settings {
  model: Model;
  integrator: Integrator;
  tick_hz: number;
  gravity: number;
  ball_collisions: boolean;
  /** Whether a ball in water or out of bounds returns to where it was struck. */
  put_back: boolean;
  seam_tolerance: number;
  smooth_angle_deg: number;
  classic_reference_step: number;
}

export interface SettingsDef extends Partial<Settings> {
  /** Decides how zones scatter a ball. */
  seed?: number | bigint;
}

export interface Air {
  density: number;
  viscosity: number;
  wind: VectorLike;
  /** Above 0, the wind grows with height and `wind` is that at 10 m. */
  wind_roughness: number;
  wind_floor: number;
  gust_speed: number;
  gust_period: number;
  drag_scale: number;
  lift_scale: number;
}

/** The weather's keys stand in for `density` and `viscosity`. */
export interface AirDef extends Partial<Air> {
  temperature_c?: number;
  /** From 0 to 1. */
  humidity?: number;
  altitude?: number;
  pressure_pa?: number;
  gust_seed?: number | bigint;
  /** A seed for a level wind, in place of `wind`. */
  random_wind?: number | bigint;
  law?: Record<string, number>;
}

export interface Surface {
  restitution: number;
  friction: number;
  rolling_resistance: number;
  rolling_drag: number;
  settling: number;
  classic_friction: number;
  hop_height: number;
  bumper_speed: number;
  crater: number;
  crater_descent_deg: number;
  damping: number;
  firmness: number;
  lie_speed: number;
  lie_spin: number;
  adhesion: number;
  hazard: Hazard;
}

export interface SurfaceDef extends Partial<Surface> {
  /** A preset to start from. */
  like?: string;
  /** In place of `rolling_resistance`. */
  stimp_ft?: number;
}

/** Turns about +Z, +X and +Y, and then a move. */
export interface Place {
  position?: VectorLike;
  yaw_deg?: number;
  pitch_deg?: number;
  roll_deg?: number;
}

/** A function of time, so previews and the solver see it. */
export interface Motion {
  velocity?: VectorLike;
  angular_velocity?: VectorLike;
  keyframes?: (Place & { time: number; ease?: boolean })[];
  repeat?: "once" | "loop" | "back-and-forth";
  ease?: boolean;
  oscillate?: Omit<Place, "position"> & { period: number; phase_deg?: number; offset?: VectorLike };
}

interface Moving extends Place, Motion {
  move_to?: Place & { seconds: number };
}

interface Traits {
  /** Events hand it back. */
  tag?: number;
  /** From 0 to 31. */
  group?: number;
  /** A conveyor, in the thing's own axes. */
  surface_velocity?: VectorLike;
}

interface Switches {
  /** The direction, in its own axes, in which balls pass freely. */
  one_way?: VectorLike;
  enabled?: boolean;
}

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
export interface MeshDef extends Partial<MeshArrays>, Moving, Traits, Switches {
  /** An OBJ, glTF or GLB file among the `files`. Beside `bytes` it only names their format. */
  file?: string;
  /** The contents of a GLB file. */
  bytes?: Uint8Array | ArrayBuffer;
  /** From a material's name to a surface. */
  materials?: Record<string, string>;
  /** For all other materials. Without it, each must be named like a surface. */
  surface?: string;
  skip?: string[];
  only?: string[];
  steep?: { over_deg: number; surface: string };
  scale?: number | VectorLike;
  vertices?: VectorLike[];
  triangles?: number[][];
  surfaces?: string[];
  rounding?: number;
}

export interface HeightFieldDef extends Place, Traits {
  cell_size: [number, number];
  /** Rows along +X, which follow each other along +Z. */
  heights?: ArrayLike<number>[];
  /** In place of `heights`: a height map among the `files`. */
  file?: string;
  height_range?: [number, number];
  byte_order?: "little" | "big";
  surface?: string;
  surfaces?: string[][];
  surface_map?: { file: string; colors: Record<string, string> };
  holes?: { columns: [number, number]; rows: [number, number] }[];
  other_diagonal?: boolean;
}

type BoxOrSphere = { shape: "box"; half_extents: VectorLike } | { shape: "sphere"; radius: number };

export type ObstacleDef = Moving &
  Traits &
  Switches & { surface?: string } & (
    BoxOrSphere | { shape: "capsule"; radius: number; half_length: number }
  );

export interface ZoneEffects {
  /** Slows a ball to 1/e of its speed in 1/`drag` metres. */
  drag: number;
  scatter: number;
  /** In the zone's own axes. */
  acceleration: VectorLike;
  /** Towards its centre, in m/s². */
  attraction: number;
  gravity_scale: number;
  tag: number;
  group: number;
}

export type ZoneDef = BoxOrSphere &
  Moving &
  Partial<ZoneEffects> & {
    /** Makes it a pipe. */
    exit?: Place & { position: VectorLike; speed?: number; delay?: number };
  };

export interface CupDef {
  /** The centre of the rim. */
  position: VectorLike;
  radius?: number;
  depth?: number;
  /** If false, the mesh has the hole already. */
  cut?: boolean;
  surface?: string;
  flagstick?: boolean;
}

export interface BallProperties {
  radius: number;
  mass: number;
  /** Against other balls. */
  restitution: number;
  /** It passes through other balls. */
  ghost: boolean;
  extra_acceleration: VectorLike;
  group: number;
  /** The groups that it passes through. */
  ignores: number[];
  bounce_scale: number;
  friction_scale: number;
}

export interface BallDef extends Partial<BallProperties> {
  /** The centre. */
  position: VectorLike;
}

/** A launch monitor's figures. A positive axis or side spin curves right. */
export interface Launch {
  speed: number;
  launch_deg?: number;
  direction_deg?: number;
  spin_rpm?: number;
  spin_axis_deg?: number;
  back_spin_rpm?: number;
  side_spin_rpm?: number;
  from_lie?: boolean;
}

interface Blow {
  club: Club;
  direction_deg?: number;
  face_deg?: number;
  path_deg?: number;
  /** Towards the toe, and up. */
  impact?: [number, number];
  left_handed?: boolean;
}

export interface Swing extends Blow {
  /** 1 is a tour player's full swing. */
  power?: number;
}

/** How the club arrives. What is left out is as in its full swing. */
export interface Delivery extends Blow {
  speed?: number;
  attack_deg?: number;
  loft_deg?: number;
  head?: Partial<
    Record<"mass" | "restitution" | "grip" | "yaw_inertia" | "pitch_inertia" | "depth", number>
  >;
}

export type Stroke =
  | { velocity: VectorLike; spin?: VectorLike }
  | { shot: Launch }
  | { swing: Swing }
  | { delivery: Delivery };

export interface Scene {
  format?: number;
  world?: SettingsDef;
  air?: AirDef;
  surfaces?: Record<string, SurfaceDef>;
  /** An endless level plane. */
  ground?: { surface?: string; height?: number };
  meshes?: MeshDef[];
  height_fields?: HeightFieldDef[];
  obstacles?: ObstacleDef[];
  zones?: ZoneDef[];
  cups?: CupDef[];
  balls?: (BallDef | (BallDef & Stroke))[];
}
