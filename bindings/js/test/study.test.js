import assert from "node:assert/strict";
import test from "node:test";
import { INTEGRATORS, benchmarkIntegrators, init } from "golfphys";

await init();

test("the benchmark has every integrator on every problem, and finds RK4's order and cost", () => {
  const all = benchmarkIntegrators([30]);
  assert.equal(all.length, 4 * INTEGRATORS.length);
  const rk4 = all.find((it) => it.problem === "fall" && it.method === "rk4");
  assert.ok(Math.abs(rk4.order - 4) < 0.3);
  assert.ok(Math.abs(rk4.force_evaluations / rk4.ticks - 4) < 0.1);
  assert.throws(() => benchmarkIntegrators([0]), /tick_hz/);
});
