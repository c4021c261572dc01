// One shot with each integrator, and what their errors cost.
import { Group } from "three";
import { INTEGRATORS, World, type Integrator, type Prediction } from "golfphys";
import { field, note, section, select, setStatus, stack, swatch, table } from "../dom";
import type { Visit } from "../page";
import { logChart } from "../view/chart";
import { Lines, distanceMarks } from "../view/marks";
import { Scenery } from "../view/scenery";
import { Shot, UNITS } from "./shot-controls";

const COLOURS: Record<Integrator, string> = {
  euler: "#ff5d5d",
  "semi-implicit-euler": "#ffb02e",
  verlet: "#d98cff",
  "velocity-verlet": "#ffffff",
  rk4: "#38c6ff",
};
const RATES = [2, 5, 10, 30, 60, 120, 240];
/** The metres between two integrators' paths. */
const LANE = 12;
/** A tick is timed on flights with enough of them for a browser's coarse clock. */
const [TIMED_HZ, TIMED_FLIGHTS] = [2000, 4];
/** Errors below this, in m, are rounding. */
const LEAST_ERROR = 1e-10;

function prefixed(value: number, unit: string): string {
  const thousands = Math.min(0, Math.max(-4, Math.floor(Math.log10(value) / 3 + 1e-9)));
  return `${Number((value / 1000 ** thousands).toPrecision(3))} ${["", "m", "µ", "n", "p"][-thousands]}${unit}`;
}

export function integrators({ stage, panel, signal }: Visit): void {
  const world = World.fromScene({ ground: { surface: "fairway" } });
  new Scenery(stage, world);
  const ball = world.addBall({ position: [0, 0.021335, 0] });
  const shot = new Shot();
  const lanes = INTEGRATORS.map((integrator, index) => {
    const lines = new Lines(COLOURS[integrator], 3);
    lines.position.x = LANE * (index - (INTEGRATORS.length - 1) / 2);
    return { integrator, lines, tickSeconds: timeTick(integrator) };
  });
  const truth = new Lines("#10231a", 2);
  stage.add(new Group().add(distanceMarks(1, "m"), truth, ...lanes.map((it) => it.lines)));
  stage.look([0, 5, -128], stage.distanceToFit(108), -62, 24);
  const [errors, chart] = [stack(), stack()];
  let rate = 5;

  function fly(integrator: Integrator, tick_hz: number, record_path: boolean): Prediction {
    world.setSettings({ integrator, tick_hz });
    return world.predict(ball, shot.stroke, { max_bounces: 0, record_path });
  }

  function timeTick(integrator: Integrator): number {
    const times = Array.from({ length: TIMED_FLIGHTS }, () => {
      const start = performance.now();
      const { hang_time } = fly(integrator, TIMED_HZ, false).summary;
      return Math.max(performance.now() - start, 0.1) / 1000 / (hang_time * TIMED_HZ);
    });
    return Math.min(...times);
  }

  function study(): void {
    const { carry, trials } = world.studyIntegrators(ball, shot.stroke, RATES);
    const series = lanes.map(({ integrator, lines, tickSeconds }) => {
      lines.setPaths(fly(integrator, rate, true).path);
      const points = trials
        .filter((it) => it.integrator === integrator)
        .map((it) => ({
          x: it.steps * tickSeconds,
          y: Math.max(it.landing_error, LEAST_ERROR),
          marked: it.tick_hz === rate,
        }));
      return { integrator, colour: COLOURS[integrator], points };
    });
    const [x, , z] = world.fly(ball, shot.stroke).position;
    truth.setSegments([x - 2.6 * LANE, 0.3, z, x + 2.6 * LANE, 0.3, z]);
    const rows = series.flatMap(({ integrator, colour, points }) =>
      points
        .filter((it) => it.marked)
        .map((it) => [swatch(colour, integrator), prefixed(it.y, "m"), prefixed(it.x, "s")]),
    );
    errors.replaceChildren(table(["Integrator", "Error", "Cost"], rows));
    chart.replaceChildren(
      logChart(
        series,
        { title: "Time for the flight", format: (it) => prefixed(it, "s") },
        { title: "Error of the landing", format: (it) => prefixed(it, "m") },
      ),
    );
    setStatus(`${rate} ticks a second. The dark line is the true carry, ${carry.toFixed(1)} m.`);
    stage.redraw();
  }

  const rates = select(
    RATES.map((it) => [`${it}`, `${it} Hz`] as const),
    `${rate}`,
    (chosen) => {
      rate = Number(chosen);
      study();
    },
  );
  panel.append(
    section("Five integrators", field("Tick rate", rates), errors),
    section(
      "Error against cost",
      chart,
      note(
        "Each dot is a tick rate, and the large ones are yours. Ticks are timed in this browser.",
      ),
    ),
    section("Shot", shot.controls(UNITS.metric, study)),
  );
  study();
  signal.addEventListener("abort", () => world.free());
}
