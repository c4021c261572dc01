import { benchmark_integrators } from "./engine.js";
import { memory } from "./module.js";
import type { IntegratorMeasurement } from "./results.js";

/** Every integrator at each rate on every problem, as `golfphys integrators` plays them. */
export function benchmarkIntegrators(tickRates: readonly number[]): IntegratorMeasurement[] {
  memory();
  return JSON.parse(benchmark_integrators(Float64Array.from(tickRates))) as IntegratorMeasurement[];
}
