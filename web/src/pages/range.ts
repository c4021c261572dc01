// A driving range: one shot from sliders, and a launch monitor's from its table.
import { Group } from "three";
import { World, type Prediction, type Stroke } from "golfphys";
import {
  field,
  figures,
  fileButton,
  note,
  pause,
  section,
  select,
  setStatus,
  stack,
  table,
} from "../dom";
import type { Visit } from "../page";
import { Lines, distanceMarks } from "../view/marks";
import { Scenery } from "../view/scenery";
import { discard } from "../view/stage";
import { Shot, UNITS, Weather, length } from "./shot-controls";

/** What `bindings/js/wasm/tables` gives. */
interface Table {
  notes: string[];
  shots: {
    line: number;
    stroke: Stroke;
    density: number | null;
    tailwind: number;
    carry: number | null;
  }[];
}

const [MOST_SHOTS, MOST_NOTES, SHOTS_IN_A_SLICE] = [300, 12, 10];
const TEE = [0, 0.021335, 0];

async function readTable(file: File, units: string): Promise<Table> {
  const reader = await import("../../generated/tables");
  await reader.default({
    module_or_path: new URL("../../generated/tables_bg.wasm", import.meta.url),
  });
  return JSON.parse(
    reader.read_table(file.name, new Uint8Array(await file.arrayBuffer()), units),
  ) as Table;
}

export function range({ stage, panel, signal }: Visit): void {
  const world = World.fromScene({ ground: { surface: "fairway" } });
  const ball = world.addBall({ position: TEE });
  const scenery = new Scenery(stage, world);
  const [shot, weather] = [new Shot(), new Weather()];
  const [path, shadow, others] = [
    new Lines("#ffffff", 3.5),
    new Lines("#2c5d24", 2),
    new Lines("#ffd23e", 1.5),
  ];
  stage.add(new Group().add(path, shadow, others));
  stage.look([0, 8, -105], stage.distanceToFit(85), -28, 14);
  const [results, shotControls, weatherControls, listed] = [stack(), stack(), stack(), stack()];
  let [units, marks] = [UNITS.metric, new Group()];
  let opened: { name: string; table: Table } | undefined;
  let [lastFile, tableUnits, listing]: [File | undefined, string, object] = [undefined, "", {}];

  function fly(): void {
    world.setAir(weather.air());
    world.place(ball, TEE);
    const { summary, path: points } = world.predict(ball, shot.stroke);
    path.setPaths(points);
    shadow.setPaths(points.map((value, at) => (at % 3 === 1 ? 0.1 : value)));
    results.replaceChildren(
      figures({
        Carry: length(summary.carry, units),
        Total: length(summary.total, units),
        Side: length(summary.total_side, units),
        Apex: length(summary.apex, units),
        Landing: `${summary.landing_angle_deg.toFixed(1)}°`,
        "Hang time": `${summary.hang_time.toFixed(2)} s`,
      }),
    );
    world.strike(ball, shot.stroke);
    stage.redraw();
  }

  /** A row's own density and tailwind come before the page's weather, as in `golfphys shots`. */
  function predictRow({ line, stroke, density, tailwind }: Table["shots"][number]): Prediction {
    const trial = world.clone();
    try {
      trial.place(ball, TEE);
      trial.setAir(weather.air(tailwind));
      if (density !== null) trial.setAir({ density });
      return trial.predict(ball, stroke);
    } catch (cause) {
      throw new Error(`${opened?.name}: line ${line}: ${(cause as Error).message}`, { cause });
    } finally {
      trial.free();
    }
  }

  async function list(): Promise<void> {
    if (!opened) return;
    const [
      {
        name,
        table: { notes, shots },
      },
      own,
    ] = [opened, (listing = {})];
    const [paths, rows] = [[] as Float64Array[], [] as string[][]];
    for (const row of shots.slice(0, MOST_SHOTS)) {
      if (rows.length % SHOTS_IN_A_SLICE === 0) await pause();
      if (listing !== own || signal.aborted) return;
      const { summary, path: points } = predictRow(row);
      paths.push(points);
      rows.push([
        `${row.line}`,
        length(summary.carry, units),
        row.carry === null ? "–" : length(row.carry, units),
        length(summary.total, units),
      ]);
    }
    others.setPaths(...paths);
    stage.redraw();
    const more =
      notes.length > MOST_NOTES ? [`${notes.length - MOST_NOTES} more notes are not shown.`] : [];
    listed.replaceChildren(
      ...[...notes.slice(0, MOST_NOTES), ...more].map((text) => note(text)),
      table(["Line", "Carry", "Monitor's", "Total"], rows),
    );
    setStatus(
      `${name}: ${rows.length < shots.length ? `the first ${rows.length} of ` : ""}${shots.length} shots`,
    );
  }

  async function open([file, other]: (File | undefined)[]): Promise<void> {
    if (other) throw new Error("Give one table at a time.");
    if (!file) return;
    lastFile = file;
    opened = { name: file.name, table: await readTable(file, tableUnits) };
    await list();
  }

  function refresh(): void {
    fly();
    void list();
  }

  function useUnits(name: keyof typeof UNITS): void {
    units = UNITS[name];
    discard(marks);
    stage.add((marks = distanceMarks(units.metres, units.length)));
    shotControls.replaceChildren(shot.controls(units, fly));
    weatherControls.replaceChildren(...weather.controls(units, refresh));
    refresh();
  }

  const systems = [
    ["metric", "Metres and m/s"],
    ["us", "Yards and mph"],
  ] as const;
  const unstated = select([["", "Not known"], ...systems], "", (chosen) => {
    tableUnits = chosen;
    return open([lastFile]);
  });
  panel.append(
    section("Flight", results, field("Show", select(systems, "metric", useUnits))),
    section("Shot", shotControls),
    section("Weather", weatherControls),
    section(
      "Your launch monitor",
      fileButton("Open or drop its CSV…", signal, open),
      field("Units where it names none", unstated),
      listed,
    ),
  );
  useUnits("metric");
  stage.onFrame = (seconds) => {
    world.advance(seconds);
    world.drainEvents();
    scenery.sync();
  };
  signal.addEventListener("abort", () => world.free());
}
