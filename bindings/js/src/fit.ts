import type { AirDef, Launch, Stroke } from "./scene.js";

type Figure =
  "carry" | "side" | "apex" | "landing_angle_deg" | "hang_time" | "total" | "total_side";

/** A stroke on level ground, and whatever was measured of its result. */
export type MeasuredShot = Stroke &
  Partial<Record<Figure, number>> & {
    /** How the air that it flew in differs from the world's. */
    air?: AirDef;
    /** How the ball left a club. */
    launch?: Launch;
  };

/** By default a fit changes all that the shots say something about. */
export interface FitSettings {
  air?: boolean;
  clubs?: boolean;
  turf?: boolean;
  /** What the shots landed on; "fairway" by default. */
  surface?: string;
  /** Whether to start from round values. It needs shots with every club. */
  fresh?: boolean;
}
