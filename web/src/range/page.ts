// A driving range: one shot from the controls, and a launch monitor's from its table.
import { Box3, Group, Vector3 } from "three";
import { World, type AirDef, type Prediction, type ShotSummary, type Stroke } from "golfphys";
import { field, figures, note, section, select, stack } from "../dom";
import { setStatus } from "../messages";
import type { Visit } from "../page";
import { UNIT_SYSTEMS, format, formatSide, type UnitSystem } from "../units";
import { Lines, rangeMarks } from "../view/marks";
import { Scenery } from "../view/scenery";
import { cornersOf, discard } from "../view/stage";
import { Monitor, type Flight } from "./monitor";
import { SYSTEM_NAMES, rangeSettings } from "./settings";
import { TEE, shotControls, strokeOf } from "./shot-controls";
import { airOf, weatherControls } from "./weather";

/** The view shows the first of these lengths, in m, that holds every shot, and so seldom moves. */
const LENGTHS = [10, 30, 80, 150, 220, 300, 400];

function flightFigures(summary: ShotSummary, units: UnitSystem): HTMLElement {
  return figures({
    Carry: format(summary.carry, units.distance),
    Total: format(summary.total, units.distance),
    Side: formatSide(summary.side, units.distance),
    Apex: format(summary.apex, units.height),
    Landing: `${summary.landing_angle_deg.toFixed(1)}°`,
    "Hang time": `${summary.hang_time.toFixed(2)} s`,
  });
}

export function range(visit: Visit): void {
  const { stage, panel, signal } = visit;
  const stored = rangeSettings();
  const settings = stored.get();
  const world = World.fromScene({ ground: { surface: "fairway" } });
  signal.addEventListener("abort", () => world.free());
  const ball = world.addBall({ position: TEE });
  const scenery = new Scenery(stage, world);
  const [path, shadow] = [new Lines("#ffffff", 3.5), new Lines("#2c5d24", 2)];
  path.renderOrder = 2;
  stage.add(new Group().add(path, shadow));
  const [results, shotPanel, weatherPanel] = [stack(), stack(), stack()];
  const monitor = new Monitor(visit, { settings, fly, changed: show });
  let marks = new Group();
  let length = 0;

  function teeUp(on: World, airs: AirDef[]): void {
    on.place(ball, TEE);
    for (const air of airs) on.setAir(air);
  }

  function fly(stroke: Stroke, airs: AirDef[]): Flight {
    const trial = world.clone();
    try {
      teeUp(trial, airs);
      return { stroke, airs, prediction: trial.predict(ball, stroke) };
    } finally {
      trial.free();
    }
  }

  function markRange(): void {
    discard(marks);
    stage.add((marks = rangeMarks(length, UNIT_SYSTEMS[settings.units].distance)));
  }

  function frame(shots: Prediction[]): void {
    const longest = Math.max(...shots.map(({ summary }) => summary.total));
    const needed = LENGTHS.find((it) => it >= longest) ?? longest;
    if (needed === length) return;
    length = needed;
    const room = new Box3(new Vector3(-0.12, 0, -1), new Vector3(0.12, 0.18, 0));
    stage.frame(
      cornersOf(room).map((corner) => corner.multiplyScalar(length)),
      -38,
      16,
    );
    markRange();
  }

  /** Shows the table's chosen shot, or else that of the controls. */
  function show(): void {
    const { chosen, flown } = monitor;
    const flight = chosen ?? fly(strokeOf(settings.shot), [airOf(settings.weather)]);
    const shown = flight.prediction;
    // Only now, so that a shot that the engine refuses is not there again after a reload.
    stored.set(settings);
    const { summary } = shown;
    const units = UNIT_SYSTEMS[settings.units];
    path.setPaths(shown.path);
    shadow.setPaths(shown.path.map((value, at) => (at % 3 === 1 ? 0.1 : value)));
    frame([shown, ...flown.map((it) => it.prediction)]);
    results.replaceChildren(flightFigures(summary, units));
    // The status lies over the view, where it stays in sight while the panel scrolls.
    const { line, club } = chosen?.shot ?? {};
    const whose = chosen ? `Line ${line}${club ? `, ${club}` : ""}: ` : "";
    const side = formatSide(summary.side, units.distance);
    setStatus(`${whose}Carry ${format(summary.carry, units.distance)}, side ${side}`);
    teeUp(world, flight.airs);
    world.strike(ball, flight.stroke);
    stage.redraw();
  }

  function shotChanged(): void {
    monitor.choose(undefined);
  }

  function weatherChanged(): void {
    show();
    void monitor.fly();
  }

  function showControls(): void {
    const units = UNIT_SYSTEMS[settings.units];
    shotPanel.replaceChildren(shotControls(settings.shot, units, shotChanged));
    weatherPanel.replaceChildren(...weatherControls(settings.weather, units, weatherChanged));
  }

  const system = select(SYSTEM_NAMES, settings.units, (chosen) => {
    settings.units = chosen;
    showControls();
    markRange();
    weatherChanged();
  });
  const sideNote = "Side is where the ball lands, right (R) or left (L) of the orange target line.";
  panel.append(
    section("Flight", results, note(sideNote), field("Show", system)),
    section("Shot", shotPanel),
    section("Weather", weatherPanel, monitor.airControls),
    section("Your launch monitor", monitor.controls),
  );
  showControls();
  shotChanged();
  stage.onFrame = (seconds) => {
    world.advance(seconds);
    world.drainEvents();
    scenery.sync();
  };
  void monitor.restore();
}
