export {
  init,
  loadPlanners,
  loadReaders,
  loadSnapshots,
  physicsVersion,
  type Locate,
  type WasmSource,
} from "./module.js";
export { World, type CastOptions, type PredictionSettings, type Target } from "./world.js";
export type { AimSearch, AimSettings, Goal, MapSettings, Scatter, StrokeMap } from "./search.js";
export {
  checkScene,
  formatScene,
  inspectMesh,
  parseScene,
  type Files,
  type SceneOptions,
} from "./files.js";
export type { FitSettings, MeasuredShot } from "./fit.js";
export type { Piece } from "./piece.js";
export { fullDelivery, type FullDelivery } from "./clubs.js";
export { benchmarkIntegrators } from "./study.js";
export { CLUBS, INTEGRATORS } from "./scene.js";
export type * from "./scene.js";
export type * from "./results.js";
