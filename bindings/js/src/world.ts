import * as engine from "./engine.js";
import { withPieces, withScene, withSources, type Files, type SceneOptions } from "./files.js";
import type { FitSettings, MeasuredShot } from "./fit.js";
import { Handle } from "./handle.js";
import { memory } from "./module.js";
import { vector, worldPose } from "./numbers.js";
import { Piece } from "./piece.js";
import type * as out from "./results.js";
import type { BallId, CupId, ObstacleId, Pose, ZoneId } from "./results.js";
import type * as def from "./scene.js";
import type { QuaternionLike, Scene, Stroke, VectorLike } from "./scene.js";
import { AimSearch, StrokeMap } from "./search.js";
import type { AimSettings, Goal, MapSettings, Scatter } from "./search.js";

export interface PredictionSettings {
  /** 60 by default. */
  max_seconds?: number;
  /** It ends at the impact after this many. */
  max_bounces?: number;
  max_wall_bounces?: number;
  /** Along the path. */
  max_distance?: number;
  record_path?: boolean;
}

export interface CastOptions {
  /** Of the sphere that is cast; a ray has none. */
  radius?: number;
  /** Groups to pass through. */
  ignores?: readonly number[];
  /** Whether balls are hit too. */
  balls?: boolean;
  except?: BallId;
}

/** Where to move something. A three.js object will do, and gives its pose in the world. */
export interface Target {
  position: VectorLike;
  quaternion?: QuaternionLike;
}

type Numbers = number[] | Float32Array | Float64Array;

const POSE_LENGTH = 7;
/** Over the engine's whole memory. It empties when that grows. */
let heap: Float64Array = new Float64Array();

function triangles(raw: engine.Triangles): out.Triangles {
  const { positions, surfaces } = raw;
  raw.free();
  return { positions, surfaces };
}

function prediction(raw: engine.Preview): out.Prediction {
  const { rest, aimed = "{}", path, times } = raw;
  raw.free();
  return { ...JSON.parse(rest), ...JSON.parse(aimed), path, times } as out.Prediction;
}

/** A course and all that is in play on it. A call that throws has changed nothing. */
export class World extends Handle<engine.World> {
  private constructor(raw: engine.World) {
    super(raw, "world");
  }

  /** From a scene file's text or bytes, or from the same tables as an object. */
  static fromScene(
    scene: string | Uint8Array | ArrayBuffer | Scene,
    options: SceneOptions = {},
  ): World {
    return new World(withScene(scene, options, (sources, tables) => sources.open(tables)));
  }

  /** A full-size hole with a cup and a ball. */
  static builtIn(options: Pick<SceneOptions, "model"> = {}): World {
    return new World(withSources(options, engine.open_built_in));
  }

  /** It shares the course, so it is cheap. */
  clone(): World {
    return new World(this.raw.copy());
  }

  /** Plays the ticks that a frame of this length makes due, and counts them. */
  advance(seconds: number): number {
    return this.raw.advance(seconds);
  }

  /** Plays one tick. */
  step(): void {
    this.raw.step();
  }

  /** Plays one tick of the game's own length. Results then depend on those lengths. */
  stepBy(seconds: number): void {
    this.raw.step_by(seconds);
  }

  get time(): number {
    return this.raw.time();
  }

  get ticks(): number {
    return this.raw.ticks();
  }

  /** Whether every ball is at rest or holed, and no obstacle or zone moves. */
  isSettled(): boolean {
    return this.raw.is_settled();
  }

  /** What happened since the last call, in order of time. */
  drainEvents(): out.GolfEvent[] {
    const json = this.raw.drain_events();
    return json === undefined ? [] : (JSON.parse(json) as out.GolfEvent[]);
  }

  /** How many were dropped because nobody drained them. */
  lostEvents(): number {
    return this.raw.lost_events();
  }

  /** Of the balls: the 16 digits that `golfphys run --json` prints. */
  stateHash(): string {
    return this.raw.state_hash();
  }

  /** Of all that a snapshot holds. */
  worldHash(): string {
    return engine.world_hash(this.raw);
  }

  /** All but the course. The native library reads the same bytes. */
  snapshot(): Uint8Array {
    return engine.snapshot(this.raw);
  }

  restore(snapshot: Uint8Array | ArrayBuffer): void {
    engine.restore(this.raw, new Uint8Array(snapshot));
  }

  /** Gives an object a whole number of the game's own, which snapshots hold. */
  setKey<Kind extends keyof out.Ids>(kind: Kind, id: out.Ids[Kind], key: number | bigint): void {
    this.raw.set_key(kind, id, key);
  }

  /** The id of the object of that kind which has the key. A restore may have changed it. */
  findKey<Kind extends keyof out.Ids>(kind: Kind, key: number | bigint): out.Ids[Kind] | undefined {
    return this.raw.find_key(kind, key) as out.Ids[Kind] | undefined;
  }

  settings(): def.Settings {
    return this.raw.settings() as def.Settings;
  }

  setSettings(changes: def.SettingsDef): void {
    this.raw.set_settings(changes);
  }

  air(): def.Air {
    return this.raw.air() as def.Air;
  }

  setAir(changes: def.AirDef): void {
    this.raw.set_air(changes);
  }

  /** Takes the air law, the club heads and the surfaces from the `text` of a `fit`, or of `golfphys fit`. */
  applyFit(text: string): void {
    if (typeof text !== "string") throw new TypeError("a fit is given as its text");
    engine.apply_fit(this.raw, text);
  }

  /** The presets, and then the scene's own. */
  surfaceNames(): string[] {
    return JSON.parse(this.raw.surface_names()) as string[];
  }

  surface(name: string): def.Surface {
    return this.raw.surface(name) as def.Surface;
  }

  setSurface(name: string, changes: def.SurfaceDef): void {
    this.raw.set_surface(name, changes);
  }

  balls(): BallId[] {
    return JSON.parse(this.raw.balls()) as BallId[];
  }

  addBall(ball: Pick<def.BallDef, "position"> & Partial<def.BallProperties>): BallId {
    return this.raw.add_ball(ball) as BallId;
  }

  removeBall(ball: BallId): void {
    this.raw.remove_ball(ball);
  }

  /** As of the last tick. To draw it, use `pose`. */
  ball(ball: BallId): out.Ball {
    return JSON.parse(this.raw.ball(ball)) as out.Ball;
  }

  /** At a time within the last tick. Other times give that tick's start or end. */
  ballAt(ball: BallId, time: number): out.Ball {
    return JSON.parse(this.raw.ball_at(ball, time)) as out.Ball;
  }

  /** What it now touches, other balls aside. */
  contacts(ball: BallId): out.Contact[] {
    return JSON.parse(this.raw.contacts(ball)) as out.Contact[];
  }

  /** Those that collision is testing it against, for a debug view: nine numbers for each. */
  nearbyTriangles(ball: BallId): Float32Array {
    return this.raw.nearby_triangles(ball);
  }

  setBall(ball: BallId, changes: Partial<def.BallProperties>): void {
    this.raw.set_ball(ball, changes);
  }

  strike(ball: BallId, stroke: Stroke): void {
    this.raw.strike(ball, stroke);
  }

  /** Puts it there, not moving, as for a drop or the next tee. */
  place(ball: BallId, position: VectorLike): void {
    this.raw.place(ball, vector(position));
  }

  teleport(ball: BallId, position: VectorLike, velocity: VectorLike): void {
    this.raw.teleport(ball, vector(position), vector(velocity));
  }

  applyImpulse(ball: BallId, impulse: VectorLike): void {
    this.raw.apply_impulse(ball, vector(impulse));
  }

  setBallVelocity(ball: BallId, velocity: VectorLike): void {
    this.raw.set_ball_velocity(ball, vector(velocity));
  }

  setBallSpin(ball: BallId, spin: VectorLike): void {
    this.raw.set_ball_spin(ball, vector(spin));
  }

  /** Where it returns to when it is lost. */
  putBackPlace(ball: BallId): def.Vec3 {
    return JSON.parse(this.raw.put_back_place(ball)) as def.Vec3;
  }

  setPutBackPlace(ball: BallId, position: VectorLike): void {
    this.raw.set_put_back_place(ball, vector(position));
  }

  /** Where to draw a ball in this frame. Given `into`, it fills that and allocates nothing. */
  pose<Into extends Numbers = Pose>(ball: BallId, into?: Into): Into {
    this.raw.show_ball(ball);
    return this.#copyShown(1, into ?? ([] as Numbers as Into));
  }

  /** Writes seven numbers for each ball, in the order of `balls()`, and counts the balls. */
  readPoses(into: Numbers): number {
    const count = this.raw.show_balls();
    this.#copyShown(count, into);
    return count;
  }

  #copyShown<Into extends Numbers>(poses: number, into: Into): Into {
    const length = POSE_LENGTH * poses;
    if (into.length < length && !Array.isArray(into)) {
      throw new RangeError(`the array holds ${into.length} numbers, but ${length} are needed`);
    }
    if (heap.length === 0) heap = new Float64Array(memory().buffer);
    const start = this.raw.shown() / Float64Array.BYTES_PER_ELEMENT;
    for (let index = 0; index < length; index++) into[index] = heap[start + index] ?? NaN;
    return into;
  }

  courseTriangles(): out.Triangles {
    return triangles(this.raw.course_triangles());
  }

  ground(): { surface: string; height: number } | null {
    const ground = JSON.parse(this.raw.ground()) as [string, number] | null;
    return ground && { surface: ground[0], height: ground[1] };
  }

  /** Goes on playing on the course of another world, as in a level editor. */
  takeCourse(from: World): void {
    if (from !== this) this.raw.take_course(from.raw);
  }

  /** Builds a fixed mesh or solid once, for `setPieces`. It does not change the world. */
  preparePiece(mesh: def.MeshDef, files?: Files): Piece {
    return withSources(
      { files },
      (sources, add) => new Piece(this.raw.prepare_piece(add(mesh), sources)),
    );
  }

  /** Makes the course the scene's own and these pieces. The cost does not depend on their triangles,
   * nor the result on their order. */
  setPieces(pieces: Iterable<Piece>): void {
    this.raw.set_pieces(Array.from(pieces, (it) => it.raw).map((it) => it.copy()));
  }

  obstacles(): ObstacleId[] {
    return JSON.parse(this.raw.obstacles()) as ObstacleId[];
  }

  /** A solid, a mesh or several `pieces`, which strikes and carries balls. With a `mass` and a joint, they push it. */
  addObstacle(obstacle: def.ObstacleDef | def.MeshDef, files?: Files): ObstacleId {
    return withSources({ files }, (sources, add) =>
      this.raw.add_obstacle(add(withPieces(obstacle, add)), sources),
    ) as ObstacleId;
  }

  removeObstacle(obstacle: ObstacleId): void {
    this.raw.remove_obstacle(obstacle);
  }

  obstacle(obstacle: ObstacleId): out.Obstacle {
    type Raw = [engine.Obstacle, [[engine.RoundedBox, string] | null, boolean]];
    const [fields, [solid, is_prop]] = JSON.parse(this.raw.obstacle(obstacle)) as Raw;
    return { ...fields, solid: solid && { ...solid[0], surface: solid[1] }, is_prop };
  }

  /** Where a prop is along its joint. */
  propState(prop: ObstacleId): out.PropState {
    return JSON.parse(this.raw.prop_state(prop)) as out.PropState;
  }

  /** Puts it there, as when a plunger is drawn back. It strikes nothing on the way. */
  setPropState(prop: ObstacleId, travel: number, rate = 0): void {
    this.raw.set_prop_state(prop, travel, rate);
  }

  /** Gives a `mirrored` prop the state of its body in the game's own physics engine, before `advance`.
   * `velocity` is that of its centre of mass. */
  syncProp(
    prop: ObstacleId,
    pose: Target,
    velocity: VectorLike,
    angularVelocity: VectorLike,
  ): void {
    this.raw.sync_prop(prop, ...worldPose(pose), vector(velocity), vector(angularVelocity));
  }

  /** What balls have given a `mirrored` prop since the last call, for the game to apply to its body. */
  takePropImpulse(prop: ObstacleId): out.PropImpulse {
    return JSON.parse(this.raw.take_prop_impulse(prop)) as out.PropImpulse;
  }

  /** In its own axes. */
  obstacleTriangles(obstacle: ObstacleId): out.Triangles {
    return triangles(this.raw.obstacle_triangles(obstacle));
  }

  obstaclePose<Into extends Numbers = Pose>(obstacle: ObstacleId, into?: Into): Into {
    this.raw.show_obstacle(obstacle);
    return this.#copyShown(1, into ?? ([] as Numbers as Into));
  }

  setObstacleEnabled(obstacle: ObstacleId, enabled: boolean): void {
    this.raw.set_obstacle_enabled(obstacle, enabled);
  }

  setObstacleGroup(obstacle: ObstacleId, group: number): void {
    this.raw.set_obstacle_group(obstacle, group);
  }

  setObstacleOneWay(obstacle: ObstacleId, direction: VectorLike | null): void {
    this.raw.set_obstacle_one_way(obstacle, direction && vector(direction));
  }

  setObstacleSurfaceVelocity(obstacle: ObstacleId, velocity: VectorLike): void {
    this.raw.set_obstacle_surface_velocity(obstacle, vector(velocity));
  }

  /** The keys of a place give what the first keyframe leaves out, and the axes of a sway. */
  setObstacleMotion(obstacle: ObstacleId, motion: def.Motion & def.Place): void {
    this.raw.set_obstacle_motion(obstacle, motion);
  }

  /** It arrives in so many seconds, and stops there. */
  moveObstacleTo(obstacle: ObstacleId, target: Target, seconds: number): void {
    this.raw.move_obstacle(obstacle, engine.Move.To, ...worldPose(target), 0, seconds);
  }

  /** For one that the game poses in each frame: call it with the frame's length, then `advance`. */
  moveObstacleThrough(obstacle: ObstacleId, target: Target, seconds: number): void {
    this.raw.move_obstacle(obstacle, engine.Move.Through, ...worldPose(target), 0, seconds);
  }

  /**
   * For one that the game poses in a fixed step of its own. Call it after each step, with the step's
   * length as `seconds`, and the time from the end of the last `advance` to the step's end as `delay`.
   */
  queueObstacleMove(obstacle: ObstacleId, target: Target, delay: number, seconds: number): void {
    this.raw.move_obstacle(obstacle, engine.Move.Queued, ...worldPose(target), delay, seconds);
  }

  /** The last pose that a move gave it, unless it has had a motion or a jump since. */
  obstacleTarget(obstacle: ObstacleId): Pose | null {
    return JSON.parse(this.raw.obstacle_target(obstacle)) as Pose | null;
  }

  zones(): ZoneId[] {
    return JSON.parse(this.raw.zones()) as ZoneId[];
  }

  addZone(zone: def.ZoneDef): ZoneId {
    return this.raw.add_zone(zone) as ZoneId;
  }

  removeZone(zone: ZoneId): void {
    this.raw.remove_zone(zone);
  }

  zone(zone: ZoneId): out.Zone {
    const [fields, size] = JSON.parse(this.raw.zone(zone)) as [engine.Zone, engine.RoundedBox];
    return { ...fields, ...size };
  }

  setZone(zone: ZoneId, changes: Partial<def.ZoneEffects>): void {
    this.raw.set_zone(zone, changes);
  }

  zonePose<Into extends Numbers = Pose>(zone: ZoneId, into?: Into): Into {
    this.raw.show_zone(zone);
    return this.#copyShown(1, into ?? ([] as Numbers as Into));
  }

  /** The keys of a place give what the first keyframe leaves out, and the axes of a sway. */
  setZoneMotion(zone: ZoneId, motion: def.Motion & def.Place): void {
    this.raw.set_zone_motion(zone, motion);
  }

  /** It arrives in so many seconds, and stops there. */
  moveZoneTo(zone: ZoneId, target: Target, seconds: number): void {
    this.raw.move_zone(zone, engine.Move.To, ...worldPose(target), 0, seconds);
  }

  /** For one that the game poses in each frame: call it with the frame's length, then `advance`. */
  moveZoneThrough(zone: ZoneId, target: Target, seconds: number): void {
    this.raw.move_zone(zone, engine.Move.Through, ...worldPose(target), 0, seconds);
  }

  /** As `queueObstacleMove`. */
  queueZoneMove(zone: ZoneId, target: Target, delay: number, seconds: number): void {
    this.raw.move_zone(zone, engine.Move.Queued, ...worldPose(target), delay, seconds);
  }

  /** The last pose that a move gave it, unless it has had a motion or a jump since. */
  zoneTarget(zone: ZoneId): Pose | null {
    return JSON.parse(this.raw.zone_target(zone)) as Pose | null;
  }

  cups(): CupId[] {
    return JSON.parse(this.raw.cups()) as CupId[];
  }

  addCup(cup: def.CupDef): CupId {
    return this.raw.add_cup(cup) as CupId;
  }

  removeCup(cup: CupId): void {
    this.raw.remove_cup(cup);
  }

  cupPose<Into extends Numbers = Pose>(cup: CupId, into?: Into): Into {
    this.raw.show_cup(cup);
    return this.#copyShown(1, into ?? ([] as Numbers as Into));
  }

  cup(cup: CupId): out.Cup {
    return JSON.parse(this.raw.cup(cup)) as out.Cup;
  }

  /** The first thing that a ray or a sphere meets. */
  cast(
    origin: VectorLike,
    direction: VectorLike,
    length: number,
    options: CastOptions = {},
  ): out.Hit | null {
    const { radius = 0, ignores = [], balls = false, except } = options;
    const ray = Float64Array.of(
      ...Array.from(vector(origin)),
      ...Array.from(vector(direction)),
      length,
      radius,
    );
    return JSON.parse(
      this.raw.cast(ray, Float64Array.from(ignores), balls, except),
    ) as out.Hit | null;
  }

  /** What a stroke will do, to the bit, if the game changes nothing meanwhile. */
  predict(ball: BallId, stroke: Stroke, limits: PredictionSettings = {}): out.Prediction {
    return prediction(this.raw.predict(ball, stroke, limits));
  }

  /** `predict` for each stroke, with the ball first placed at that stroke's position. */
  predictFrom(
    ball: BallId,
    strokes: readonly { position: VectorLike; stroke: Stroke }[],
    limits: PredictionSettings = {},
  ): out.Prediction[] {
    const positions = strokes.map((it) => it.position);
    const each = strokes.map((it) => it.stroke);
    return engine.predict_from(this.raw, ball, positions, each, limits).map(prediction);
  }

  /** Starts a search for a stroke, on a copy of the world as it is now. */
  search(ball: BallId, goal: Goal, settings: AimSettings = {}): AimSearch {
    const [entry, ...others] = Object.entries(goal) as [string, CupId | VectorLike][];
    if (!entry || others.length > 0)
      throw new Error("a goal has one of hole_out, fewest_strokes and stop_at");
    const [kind, target] = entry;
    const numbers = vector(typeof target === "number" ? [target] : target);
    return new AimSearch(engine.search(this.raw, ball, kind, numbers, settings));
  }

  /** A search for the fewest strokes that plans by a map, whose cup, clubs and errors it takes. */
  searchWithMap(
    ball: BallId,
    map: StrokeMap,
    settings: Omit<AimSettings, "clubs" | Exclude<keyof Scatter, "seed">> = {},
  ): AimSearch {
    return new AimSearch(engine.search_with_map(this.raw, ball, map.raw, settings));
  }

  /** Maps the expected strokes to a cup. It takes seconds, so call it in a worker. */
  mapStrokes(ball: BallId, cup: CupId, settings: MapSettings = {}): StrokeMap {
    const { progress, ...table } = settings;
    const thrown: unknown[] = [];
    const report = (share: number): void => {
      try {
        if (thrown.length === 0) progress?.(share);
      } catch (error) {
        thrown.push(error);
      }
    };
    const map = new StrokeMap(engine.map_strokes(this.raw, ball, cup, table, { report }));
    if (thrown.length > 0) throw thrown[0];
    return map;
  }

  /** As `predict`, with the side from a line of aim and the carry to level ground. */
  predictAimed(
    ball: BallId,
    stroke: Stroke,
    aimDeg: number,
    limits: PredictionSettings = {},
  ): out.AimedPrediction {
    return prediction(
      engine.predict_aimed(this.raw, ball, stroke, aimDeg, limits),
    ) as out.AimedPrediction;
  }

  /** Plays a stroke many times with errors. With a `player` it must be a swing. */
  disperse(ball: BallId, stroke: Stroke, trials: number, scatter: Scatter = {}): out.Dispersion {
    const json = engine.disperse(this.raw, ball, stroke, trials, scatter);
    return JSON.parse(json) as out.Dispersion;
  }

  /** The flight alone, over level ground and in this world's air. It is far quicker than `predict`. */
  fly(ball: BallId, stroke: Stroke): out.Flight {
    return JSON.parse(engine.fly(this.raw, ball, stroke)) as out.Flight;
  }

  /** As `fly`, until the ball rests on endless level ground of that surface. */
  playLevel(ball: BallId, stroke: Stroke, surface = "fairway"): out.Shot {
    return JSON.parse(engine.play_level(this.raw, ball, stroke, surface)) as out.Shot;
  }

  /** The force law: how the ball would move in flight if it had this state at the world's `time`. */
  flightDerivative(
    ball: BallId,
    time: number,
    state: { position: VectorLike; velocity: VectorLike; spin?: VectorLike },
  ): out.FlightDerivative {
    return JSON.parse(
      engine.flight_derivative(this.raw, ball, time, state),
    ) as out.FlightDerivative;
  }

  /** The values with which this world would match the shots best. Give a table for each monitor. */
  fit(tables: readonly (readonly MeasuredShot[])[], settings: FitSettings = {}): out.Fit {
    return JSON.parse(engine.fit(this.raw, [...tables], settings)) as out.Fit;
  }

  /** A flight with each integrator at each rate. */
  studyIntegrators(
    ball: BallId,
    stroke: Stroke,
    tickRates: readonly number[],
  ): out.IntegratorStudy {
    const rates = Float64Array.from(tickRates);
    const json = engine.study_integrators(this.raw, ball, stroke, rates);
    return JSON.parse(json) as out.IntegratorStudy;
  }
}
