import type * as engine from "./engine.js";
import { Handle } from "./handle.js";

/** A mesh that is ready to be part of a course. A world that uses it keeps it, even once it is freed. */
export class Piece extends Handle<engine.Piece> {
  /** @internal */
  constructor(raw: engine.Piece) {
    super(raw, "piece");
  }
}
