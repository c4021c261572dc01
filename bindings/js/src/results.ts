// What the engine gives back: plain data, with no handle to free.
import type { Club, BallProperties, Integrator, Quat, Stroke, Vec3, ZoneEffects } from "./scene.js";

/** An id is refused once its thing is removed. */
type Id<Kind> = number & { readonly kind: Kind };
export type BallId = Id<"ball">;
export type CupId = Id<"cup">;
export type ObstacleId = Id<"obstacle">;
export type ZoneId = Id<"zone">;

/** A position, and then a quaternion's X, Y, Z and W. */
export type Pose = [...Vec3, ...Quat];

export interface Ball {
  position: Vec3;
  velocity: Vec3;
  /** In rad/s. */
  spin: Vec3;
  orientation: Quat;
  state: "flying" | "sliding" | "rolling" | "resting" | "holed";
  /** The surface under it. */
  lie: string | null;
  properties: BallProperties;
}

export interface Touched {
  surface: string;
  triangle: number | null;
  tag: number;
  obstacle: ObstacleId | null;
}

export interface Contact {
  point: Vec3;
  /** From there towards the ball's centre. */
  normal: Vec3;
  gap: number;
  touched: Touched;
}

export interface GolfEvent {
  // prettier-ignore
  kind: "impact" | "ball-impact" | "rest" | "holed" | "out-of-bounds" | "water" | "crushed"
    | "zone-enter" | "zone-leave" | "portal";
  ball: BallId;
  time: number;
  position: Vec3;
  normal: Vec3;
  approach_speed: number;
  velocity_before: Vec3;
  velocity_after: Vec3;
  spin_after: Vec3;
  impulse: Vec3;
  touched: Touched | null;
  other_ball: BallId | null;
  cup: CupId | null;
  zone: ZoneId | null;
  zone_tag: number;
}

/** Everything within `radius` of a box: a box, a sphere or a capsule. */
export interface RoundedBox {
  half_extents: Vec3;
  radius: number;
}

export interface Obstacle {
  /** A mesh has triangles instead. */
  solid: (RoundedBox & { surface: string }) | null;
  velocity: Vec3;
  angular_velocity: Vec3;
  enabled: boolean;
  tag: number;
  group: number;
  one_way: Vec3 | null;
  surface_velocity: Vec3;
  /** Whether balls and gravity move it. */
  is_prop: boolean;
}

export interface PropState {
  /** In rad for a hinge, and in m for a slider. */
  travel: number;
  rate: number;
}

export interface Zone extends ZoneEffects, RoundedBox {
  acceleration: Vec3;
  exit: { position: Vec3; quaternion: Quat; speed: number | null; delay: number } | null;
}

export interface Cup {
  /** Where it has settled on the ground. */
  position: Vec3;
  radius: number;
  depth: number;
  cut: boolean;
  flagstick: boolean;
  up: Vec3;
  /** What it moves with. */
  obstacle: ObstacleId | null;
}

/** For drawing. */
export interface Triangles {
  /** Nine numbers for each triangle. */
  positions: Float32Array;
  /** For each, an index into the world's `surfaceNames()`. */
  surfaces: Uint16Array;
}

export interface Hit {
  distance: number;
  point: Vec3;
  normal: Vec3;
  touched: Touched | null;
  ball: BallId | null;
}

interface Carry {
  carry: number;
  side: number;
  apex: number;
  landing_angle_deg: number;
  hang_time: number;
}

export interface ShotSummary extends Carry {
  run: number;
  total: number;
  total_side: number;
  landing: Vec3;
  /** Where the ball ends. */
  surface: string | null;
}

export interface Prediction {
  /** X, Y and Z for each tick and each change of contact. */
  path: Float64Array;
  /** The world's time at each of those points. */
  times: Float64Array;
  events: GolfEvent[];
  end: Ball;
  /** False if the settings cut it short. */
  finished: boolean;
  summary: ShotSummary;
}

/** The vectors are those at the landing, and the position is from the start. */
export interface Flight extends Carry {
  position: Vec3;
  velocity: Vec3;
  spin: Vec3;
}

export interface Shot {
  flight: Flight;
  run: number;
  total: number;
  /** Where the ball ends, from its start. */
  position: Vec3;
  /** False if it still moves after 600 s. */
  finished: boolean;
}

export interface Finish {
  /** The stroke as it was played. */
  stroke: Stroke;
  position: Vec3;
  surface: string | null;
  cup: CupId | null;
  lost: boolean;
}

export interface Aim {
  /** Whether the stroke meets the goal. If not, it is the one that ended nearest. */
  found: boolean;
  stroke: Stroke;
  /** The club, power and aim. For a player, `stroke` is how this comes out on average. */
  swing: PlannedSwing | null;
  /** The value of the world's `ticks` at which to strike. */
  tick: number;
  /** The seconds until then. */
  wait: number;
  finish: Finish;
  miss: number;
  direction_margin_deg: number;
  speed_margin: number;
  trials: number;
  expected_strokes: number | null;
}

export interface PlannedSwing {
  club: Club;
  power: number;
  direction_deg: number;
}

export interface AimedPrediction extends Prediction {
  finish: Finish;
  /** The ball as it leaves its lie, with its direction from the line of aim. */
  launch: Record<"speed" | "launch_deg" | "direction_deg" | "spin_rpm" | "spin_axis_deg", number>;
  /** How far the landing is to the right of the line of aim, and then the finish. */
  offline: number;
  total_offline: number;
  /** To level ground at the ball's own height, with nothing in the way. */
  level_carry: number | null;
}

export interface MapCell {
  position: Vec3;
  surface: string | null;
  /** There are none for a hazard, a wall, or a place with no way to the cup. */
  expected_strokes: number | null;
  swing: PlannedSwing | null;
  /** Where that swing stops without error. */
  target: Vec3 | null;
}

export interface MapGrid {
  /** The cells along X and along Z. */
  size: [number, number];
  cell_size: number;
  /** In rows of growing X, from the row with the least Z. */
  cells: MapCell[];
}

export interface Dispersion {
  /** The share of the strokes that were holed. */
  holed: number;
  lost: number;
  centre: Vec3;
  spread: number;
  finishes: Finish[];
}

export interface IntegratorTrial {
  integrator: Integrator;
  tick_hz: number;
  /** From the converged landing. */
  landing_error: number;
  fall_error: number;
  order: number | null;
  energy_drift: number;
  steps: number;
}

/** One integrator at one tick rate, on one problem. */
export interface IntegratorMeasurement {
  problem: "drive" | "fall" | "orbit" | "bounce";
  integrator: Integrator;
  tick_hz: number;
  /** For a drive, from the converged landing. Otherwise the greatest from the exact position. */
  error: number;
  order: number | null;
  /** The ball's energy less the exact solution's, in J/kg. */
  energy_errors: [time: number, error: number][];
  force_evaluations: number;
  ticks: number;
}

export interface IntegratorStudy {
  carry: number;
  trials: IntegratorTrial[];
  /** Of the stroke as the drive, and of the fall. */
  measurements: IntegratorMeasurement[];
}

export interface MeshReport {
  triangles: number;
  area: number;
  min: Vec3;
  max: Vec3;
  zero_area_triangles: number[];
  duplicate_faces: number[];
  open_edges: [Vec3, Vec3][];
  non_manifold_edges: [Vec3, Vec3][];
  winding_disagreements: [Vec3, Vec3][];
  t_junctions: Vec3[];
}

export interface MeshContents {
  /** Triangles with no material count under `""`. */
  materials: { name: string; triangles: number }[];
  /** The nodes, objects and groups, which `skip` and `only` take. */
  parts: string[];
}
