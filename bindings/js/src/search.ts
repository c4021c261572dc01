import type * as engine from "./engine.js";
import { Handle } from "./handle.js";
import type { Aim, CupId } from "./results.js";
import type { Club, VectorLike } from "./scene.js";

export type Goal =
  /** An opponent's stroke: the best expected score. It may lay up, or wait for a moving part. */
  | { fewest_strokes: CupId }
  /** A hole in one, at any risk. */
  | { hole_out: CupId }
  | { stop_at: VectorLike };

/** A player's errors, as standard deviations. */
export interface Scatter {
  /** 1 by default. */
  scatter_direction_deg?: number;
  /** A share of the speed; 0.04 by default. */
  scatter_speed?: number;
  seed?: number;
}

export interface AimSettings extends Scatter {
  /** Without clubs the stroke is a putt, given as a velocity. */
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
    return this.raw.run(trials);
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
    return JSON.parse(this.raw.best()) as Aim;
  }
}
