// One shot with each integrator, and what their errors cost.
import { Group, Vector3 } from "three";
import { INTEGRATORS, World, benchmarkIntegrators, type IntegratorMeasurement } from "golfphys";
import { element, field, note, section, select, stack } from "../dom";
import { setStatus } from "../messages";
import type { Visit } from "../page";
import { TEE, defaultShot, shotControls, strokeOf, type Shot } from "../range/shot-controls";
import { Setting } from "../storage";
import { UNIT_SYSTEMS } from "../units";
import { Lines, rangeMarks } from "../view/marks";
import { Scenery } from "../view/scenery";
import { discard } from "../view/stage";
import { colourOf, energyChart, errorChart, errorTable, verdict } from "./report";

const RATES = [2, 5, 10, 30, 60, 120, 240];
/** The distance between two integrators' paths, as a share of the carry. */
const LANE = 0.05;

type Problem = IntegratorMeasurement["problem"];

/** Each problem's name, and what its error is. */
const PROBLEMS: Record<Problem, [name: string, description: string]> = {
  drive: ["Your shot", "The error is the distance from the true landing."],
  fall: [
    "A fall",
    "A ball falls through air for 5 s. The error is the farthest from its true place.",
  ],
  orbit: [
    "An orbit",
    "A ball circles a magnet for 20 s. The error is the farthest from its true place.",
  ],
  bounce: ["A bounce", "A ball bounces for 10 s. The error is the farthest from its true place."],
};

/** Of the problems that do not depend on the user's shot, measured on first use. */
let benchmark: IntegratorMeasurement[] | undefined;

export function integrators({ stage, panel, signal }: Visit): void {
  const stored = new Setting<{ problem: Problem; rate: number; shot: Shot }>(
    "integrators' settings",
    {
      problem: "drive",
      rate: 5,
      shot: defaultShot(),
    },
  );
  const settings = stored.get();
  const world = World.fromScene({ ground: { surface: "fairway" } });
  signal.addEventListener("abort", () => world.free());
  new Scenery(stage, world);
  const ball = world.addBall({ position: TEE });
  const [winner, description, errors, charts] = [element("p"), note(), stack(), stack()];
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
    const { problem, rate, shot } = settings;
    const { carry, measurements } = world.studyIntegrators(ball, strokeOf(shot), RATES);
    const all = problem === "drive" ? measurements : (benchmark ??= benchmarkIntegrators(RATES));
    const shown = all.filter((it) => it.problem === problem);
    stored.set(settings);
    winner.textContent = verdict(shown);
    description.textContent = PROBLEMS[problem][1];
    errors.replaceChildren(errorTable(shown, rate));
    charts.replaceChildren(errorChart(shown, rate), ...energyChart(shown, rate));
    setStatus(`Your shot at ${rate} Hz. The dark line is the true carry, ${carry.toFixed(1)} m.`);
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
  const problems = select(
    (Object.keys(PROBLEMS) as Problem[]).map((it) => [it, PROBLEMS[it][0]] as const),
    settings.problem,
    (chosen) => {
      settings.problem = chosen;
      study();
    },
  );
  const legend =
    "Each dot is a tick rate, and the large ones are yours. The cost is the number of times " +
    "that the forces are evaluated.";
  panel.append(
    section(
      "Integrators",
      winner,
      field("Problem", problems),
      field("Tick rate", rates),
      errors,
      description,
    ),
    section("Error against cost", charts, note(legend)),
    section("Shot", shotControls(settings.shot, UNIT_SYSTEMS.metric, study)),
  );
  study();
}
