import * as engine from "./engine.js";
import { Handle } from "./handle.js";
import { vector } from "./numbers.js";
import type { Aim, CupId, MapCell, MapGrid } from "./results.js";
import type { Club, SceneFile, VectorLike } from "./scene.js";

export type Goal =
  /** An opponent's stroke: the best expected score. It may lay up, or wait for a moving part. */
  | { fewest_strokes: CupId }
  /** A hole in one, at any risk. */
  | { hole_out: CupId }
  | { stop_at: VectorLike };

/** Whose errors: a player's, or else the same two standard deviations for every stroke. */
export interface Scatter {
  /** `"tour"`, or the `player` of a scene or of a player's file. */
  player?: SceneFile["player"];
  /** 1 by default. */
  scatter_direction_deg?: number;
  /** A share of the speed; 0.04 by default. */
  scatter_speed?: number;
  seed?: number;
}

export interface AimSettings extends Scatter {
  /** By default a player has the whole bag. With neither, the stroke is a putt given as a velocity. */
  clubs?: readonly Club[];
  max_trials?: number;
  max_seconds?: number;
  max_speed?: number;
  max_power?: number;
  tolerance?: number;
  max_wait?: number;
}

/** A search on a copy of a world. Its answer is the same however the work is sliced. */
export class AimSearch extends Handle<engine.Search> {
  /** @internal */
  constructor(raw: engine.Search) {
    super(raw, "search");
  }

  /** Does the work of at most this many trial strokes, and says whether the search is finished. */
  run(trials = Infinity): boolean {
    return engine.run_search(this.raw, trials);
  }

  /** As `run`, for about this long: call it once a frame. */
  runFor(milliseconds: number): boolean {
    const end = performance.now() + milliseconds;
    do if (this.run(1)) return true;
    while (performance.now() < end);
    return false;
  }

  /** The best stroke so far. */
  best(): Aim {
    return JSON.parse(engine.best_aim(this.raw)) as Aim;
  }
}

export interface MapSettings extends Scatter {
  /** By default, the whole bag. */
  clubs?: readonly Club[];
  /** By default, the least round width that keeps to `max_cells`. */
  cell_size?: number;
  /** 20,000 by default. With 0 samples, 800 are enough to guide a search. */
  max_cells?: number;
  /** The least X and Z, and the greatest. */
  bounds?: [[x: number, z: number], [x: number, z: number]];
  /** The strokes with errors from each cell; 8 by default. */
  samples?: number;
  /** Called with the share that is done, from 0 to 1. An exception is rethrown when the map is done. */
  progress?: (share: number) => void;
}

/** The expected strokes from every place on a hole, with the best club and aim. */
export class StrokeMap extends Handle<engine.StrokeMap> {
  /** @internal */
  constructor(raw: engine.StrokeMap) {
    super(raw, "map");
  }

  /** Give the ball's `lie` if it is known, so that cells of other surfaces do not count. */
  expectedStrokes(place: VectorLike, lie?: string): number | undefined {
    return engine.expected_strokes(this.raw, vector(place), lie);
  }

  cellAt(place: VectorLike): MapCell {
    return JSON.parse(engine.map_cell_at(this.raw, vector(place))) as MapCell;
  }

  grid(): MapGrid {
    return JSON.parse(engine.map_grid(this.raw)) as MapGrid;
  }
}
