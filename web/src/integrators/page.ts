// One shot with each integrator, and what their errors cost.
import { Group, Vector3 } from "three";
import { INTEGRATORS, World, type Integrator, type IntegratorTrial } from "golfphys";
import { element, field, note, section, select, stack, swatch, table } from "../dom";
import { setStatus } from "../messages";
import type { Visit } from "../page";
import { TEE, defaultShot, shotControls, strokeOf } from "../range/shot-controls";
import { Setting } from "../storage";
import { UNIT_SYSTEMS } from "../units";
import { logChart } from "../view/chart";
import { Lines, rangeMarks } from "../view/marks";
import { Scenery } from "../view/scenery";
import { discard } from "../view/stage";

/** In the order of `INTEGRATORS`. */
const COLOURS = ["#ff5d5d", "#ffb02e", "#d98cff", "#ffffff", "#38c6ff", "#fff23e", "#2a3cff"];
const RATES = [2, 5, 10, 30, 60, 120, 240];
/** The distance between two integrators' paths, as a share of the carry. */
const LANE = 0.05;
/** Errors below this, in m, are rounding. */
const LEAST_ERROR = 1e-10;
/** The page names the cheapest way to land within this many metres of the converged landing. */
const TOLERANCE = 0.01;

function colourOf(integrator: Integrator): string {
  return COLOURS[INTEGRATORS.indexOf(integrator) % COLOURS.length] ?? "white";
}

/** Unlike a time from a browser's coarse clock, this cost is the same on every load. */
function evaluations({ integrator, steps }: IntegratorTrial): number {
  return integrator === "rk4" ? 4 * steps : steps;
}

function formatError(metres: number): string {
  const value = Math.max(metres, LEAST_ERROR);
  const thousands = Math.min(0, Math.floor(Math.log10(value) / 3 + 1e-9));
  const prefix = ["", "m", "µ", "n", "p"][-thousands];
  return `${Number((value / 1000 ** thousands).toPrecision(3))} ${prefix}m`;
}

function verdict(trials: IntegratorTrial[]): string {
  const [best] = trials
    .filter((it) => it.landing_error <= TOLERANCE)
    .sort((a, b) => evaluations(a) - evaluations(b) || a.landing_error - b.landing_error);
  if (!best) return "No method lands within 1 cm at these tick rates.";
  return (
    `The cheapest within 1 cm is ${best.integrator} at ${best.tick_hz} Hz: ` +
    `${formatError(best.landing_error)} off, for ${evaluations(best)} force evaluations.`
  );
}

function errorTable(trials: IntegratorTrial[]): HTMLElement {
  const rows = trials.map((it) => [
    swatch(colourOf(it.integrator), it.integrator),
    formatError(it.landing_error),
    `${evaluations(it)}`,
  ]);
  return table(["Integrator", "Error", "Cost"], rows);
}

function errorChart(trials: IntegratorTrial[], rate: number): SVGElement {
  const series = INTEGRATORS.map((integrator) => ({
    colour: colourOf(integrator),
    points: trials
      .filter((it) => it.integrator === integrator)
      .map((it) => ({
        x: evaluations(it),
        y: Math.max(it.landing_error, LEAST_ERROR),
        marked: it.tick_hz === rate,
      })),
  }));
  return logChart(
    series,
    { title: "Force evaluations", format: (it) => it.toLocaleString() },
    { title: "Error of the landing", format: formatError },
  );
}

export function integrators({ stage, panel, signal }: Visit): void {
  const stored = new Setting("integrators' settings", { rate: 5, shot: defaultShot() });
  const settings = stored.get();
  const world = World.fromScene({ ground: { surface: "fairway" } });
  signal.addEventListener("abort", () => world.free());
  new Scenery(stage, world);
  const ball = world.addBall({ position: TEE });
  const [winner, errors, chart] = [element("p"), stack(), stack()];
  let drawing = new Group();

  /** Each integrator's flight in a lane of its own, and a line across them at the true landing. */
  function draw(): void {
    const stroke = strokeOf(settings.shot);
    const { position, carry } = world.fly(ball, stroke);
    const [x, , z] = position;
    const halfWidth = (LANE * carry * INTEGRATORS.length) / 2;
    const truth = [new Vector3(x - halfWidth, 0, z), new Vector3(x + halfWidth, 0, z)];
    const inView = [...truth];
    const lanes = INTEGRATORS.map((integrator, index) => {
      world.setSettings({ integrator, tick_hz: settings.rate });
      const offset = LANE * carry * (index + 0.5) - halfWidth;
      const { path } = world.predict(ball, stroke, { max_bounces: 0 });
      const shifted = path.map((value, at) => (at % 3 === 0 ? value + offset : value));
      for (let at = 0; at < path.length; at += 3) inView.push(new Vector3().fromArray(shifted, at));
      return new Lines(colourOf(integrator), 3).setPaths(shifted);
    });
    const truthLine = new Lines("#10231a", 3, { showsThrough: true });
    truthLine.setSegments(truth.flatMap((end) => end.toArray()));
    discard(drawing);
    drawing = new Group().add(rangeMarks(carry, UNIT_SYSTEMS.metric.distance), truthLine, ...lanes);
    stage.add(drawing);
    // From beyond the landing, where the paths differ.
    stage.frame(inView, -120, 14);
  }

  function study(): void {
    const { rate, shot } = settings;
    const { carry, trials } = world.studyIntegrators(ball, strokeOf(shot), RATES);
    stored.set(settings);
    winner.textContent = verdict(trials);
    errors.replaceChildren(errorTable(trials.filter((it) => it.tick_hz === rate)));
    chart.replaceChildren(errorChart(trials, rate));
    setStatus(`${rate} ticks a second. The dark line is the true carry, ${carry.toFixed(1)} m.`);
    draw();
  }

  const rates = select(
    RATES.map((it) => [`${it}`, `${it} Hz`] as const),
    `${settings.rate}`,
    (chosen) => {
      settings.rate = Number(chosen);
      study();
    },
  );
  const legend =
    "Each dot is a tick rate, and the large ones are yours. The cost is the number of times " +
    "that the flight evaluates the forces, which takes most of its time.";
  panel.append(
    section("Integrators", winner, field("Tick rate", rates), errors),
    section("Error against cost", chart, note(legend)),
    section("Shot", shotControls(settings.shot, UNIT_SYSTEMS.metric, study)),
  );
  study();
}
