// A launch monitor's shots: their table, their paths, and the one that is chosen.
import { Line3, Vector3 } from "three";
import type { AirDef, Prediction, Stroke } from "golfphys";
import { button, checkbox, element, field, fileButton, note, onCanvasClick, pause } from "../dom";
import { row, select, stack, table, warning } from "../dom";
import { messageOf, showError } from "../messages";
import type { Visit } from "../page";
import { causeOf, database, type TableFile } from "../storage";
import { UNIT_SYSTEMS, format, formatSide } from "../units";
import { Lines } from "../view/marks";
import { SYSTEM_NAMES, type RangeSettings } from "./settings";
import { readTable, type Table, type TableShot } from "./table-reader";
import { airOf } from "./weather";

const [MOST_SHOTS, MOST_NOTES, SHOTS_IN_A_SLICE] = [300, 12, 10];
/** A click chooses the nearest path that is within this many pixels. */
const PICK_REACH = 12;

export interface Flight {
  stroke: Stroke;
  /** Each is applied over the one before. */
  airs: AirDef[];
  prediction: Prediction;
}

export interface FlownShot extends Flight {
  shot: TableShot;
}

export interface Range {
  settings: RangeSettings;
  fly(stroke: Stroke, airs: AirDef[]): Flight;
  /** Called when the settings, the flown shots or the choice among them have changed. */
  changed(): void;
}

export class Monitor {
  readonly controls: HTMLElement;
  /** Says what a table's own air does to the weather's controls. */
  readonly airControls = stack();
  flown: FlownShot[] = [];
  readonly #paths = new Lines("#ffd23e", 1.5);
  readonly #fault = stack();
  readonly #listing = stack();
  readonly #rows = new Map<number, HTMLElement>();
  /** The last file that was given, even if it was refused: other units may cure that. */
  #given: TableFile | undefined;
  #opened: { name: string; table: Table } | undefined;
  #chosenLine: number | undefined;
  /** Aborted when the shots must be flown anew. */
  #flight = new AbortController();

  constructor(
    private readonly visit: Visit,
    private readonly range: Range,
  ) {
    const { stage, signal } = visit;
    const { settings } = range;
    const units = select([["", "Not known"], ...SYSTEM_NAMES], settings.tableUnits, (chosen) => {
      settings.tableUnits = chosen;
      range.changed();
      return this.#given && this.#open(this.#given);
    });
    this.controls = stack(
      fileButton("Open or drop its export…", signal, (files) => this.#take(files)),
      field("Units where it names none", units),
      this.#fault,
      this.#listing,
    );
    stage.add(this.#paths);
    onCanvasClick(stage.canvas, signal, (event) => this.#pick(event));
  }

  get chosen(): FlownShot | undefined {
    return this.flown.find(({ shot }) => shot.line === this.#chosenLine);
  }

  /** Opens the table of the last visit. */
  async restore(): Promise<void> {
    // Where the storage cannot be read, nothing was saved, and the user was told so then.
    const kept = await database()
      .then((stores) => stores.get("tables", "range"))
      .catch(() => undefined);
    if (kept && !this.#given) await this.#open(kept);
  }

  choose(line: number | undefined): void {
    this.#chosenLine = line;
    for (const [own, it] of this.#rows) it.ariaCurrent = `${own === line}`;
    this.range.changed();
  }

  /** In slices, so that a slider stays quick while it is dragged. */
  async fly(): Promise<void> {
    this.#flight.abort();
    this.#flight = new AbortController();
    const signal = AbortSignal.any([this.#flight.signal, this.visit.signal]);
    const [flown, refusals] = [[] as FlownShot[], [] as string[]];
    for (const [at, shot] of (this.#opened?.table.shots ?? []).slice(0, MOST_SHOTS).entries()) {
      if (at % SHOTS_IN_A_SLICE === 0) await pause();
      signal.throwIfAborted();
      try {
        flown.push({ shot, ...this.range.fly(shot.stroke, this.#airsOf(shot)) });
      } catch (error) {
        refusals.push(`Line ${shot.line} is not played: ${messageOf(error)}`);
      }
    }
    signal.throwIfAborted();
    this.flown = flown;
    this.#paths.setPaths(...flown.map(({ prediction }) => prediction.path));
    this.#list(refusals);
    this.choose(this.#chosenLine);
  }

  /** As in `golfphys shots`, a row's density replaces the weather's, and its tailwind adds. */
  #airsOf({ density, tailwind }: TableShot): AirDef[] {
    const { weather, usesTableAir } = this.range.settings;
    if (!usesTableAir) return [airOf(weather)];
    return [airOf(weather, tailwind), density === null ? {} : { density }];
  }

  async #take([file, other]: File[]): Promise<void> {
    if (other) throw new Error("Give one table at a time.");
    if (file)
      await this.#open({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  }

  async #open(file: TableFile): Promise<void> {
    this.#given = file;
    try {
      const table = await readTable(file, this.range.settings.tableUnits);
      if (this.#given !== file) return;
      [this.#opened, this.#chosenLine] = [{ name: file.name, table }, undefined];
    } catch (error) {
      if (this.#given !== file) return;
      // It stands by the control that may cure it.
      this.#fault.replaceChildren(Object.assign(warning(messageOf(error)), { role: "alert" }));
      return this.#fault.scrollIntoView({ block: "nearest" });
    }
    this.#fault.replaceChildren();
    this.#showAirControls();
    await this.#keep(file);
    await this.fly();
  }

  async #close(): Promise<void> {
    this.#given = this.#opened = undefined;
    this.#fault.replaceChildren();
    this.#showAirControls();
    await this.#keep(undefined);
    await this.fly();
  }

  async #keep(file: TableFile | undefined): Promise<void> {
    try {
      const stores = await database();
      await (file ? stores.put("tables", file, "range") : stores.delete("tables", "range"));
    } catch (error) {
      if (file) showError(`${file.name} will not be here after a reload: ${causeOf(error)}.`);
    }
  }

  #showAirControls(): void {
    const { name, table: { shots = [] } = {} } = this.#opened ?? {};
    const effects = [
      shots.some((it) => it.density !== null) &&
        "its air density takes the place of temperature, altitude and humidity",
      shots.some((it) => it.tailwind !== 0) && "its tailwind adds to the wind",
    ].filter((it) => it !== false);
    const { settings } = this.range;
    const explanation = warning(`For the shots of ${name}, ${effects.join(", and ")}.`);
    explanation.hidden = !settings.usesTableAir;
    const uses = checkbox(settings.usesTableAir, (on) => {
      [settings.usesTableAir, explanation.hidden] = [on, !on];
      return this.fly();
    });
    const controls = [field("Use the file's own air", uses), explanation];
    this.airControls.replaceChildren(...(effects.length > 0 ? controls : []));
  }

  #list(refusals: string[]): void {
    this.#rows.clear();
    if (!this.#opened) return this.#listing.replaceChildren();
    const { name, table: contents } = this.#opened;
    const unit = UNIT_SYSTEMS[this.range.settings.units].distance;
    const bare = (text: string): string => text.replace(` ${unit.symbol}`, "");
    const cells = this.flown.map(({ shot, prediction: { summary } }) => [
      `${shot.line}${shot.isEstimated ? "*" : ""}`,
      shot.club ?? "–",
      bare(format(summary.carry, unit)),
      shot.carry === null ? "–" : bare(format(shot.carry, unit)),
      bare(formatSide(summary.side, unit)),
      bare(format(summary.total, unit)),
    ]);
    const grid = table(["Line", "Club", "Carry", "Monitor's", "Side", "Total"], cells);
    this.flown.forEach(({ shot: { line } }, at) => {
      const own = grid.rows[at + 1];
      if (!own) return;
      own.tabIndex = 0;
      own.onclick = () => this.choose(line === this.#chosenLine ? undefined : line);
      own.onkeydown = ({ key }) => void (key === "Enter" && own.click());
      this.#rows.set(line, own);
    });
    const count = contents.shots.length;
    const shown = count > MOST_SHOTS ? `the first ${MOST_SHOTS} of ${count}` : `${count}`;
    const noun = count === 1 ? "shot" : "shots";
    const notes = [...refusals, ...contents.notes];
    if (this.flown.some(({ shot }) => shot.isEstimated)) {
      notes.unshift("* A figure that the row lacks is estimated, or taken as 0.");
    }
    if (notes.length > MOST_NOTES) {
      notes.splice(MOST_NOTES, Infinity, `${notes.length - MOST_NOTES} more notes are not shown.`);
    }
    this.#listing.replaceChildren(
      note(
        `${name}: ${shown} ${noun}, in ${unit.symbol}. Choose a row or a path to see its flight.`,
      ),
      element("div", { className: "shots" }, grid),
      ...notes.map((text) => note(text)),
      row(button("Close the table", () => this.#close())),
    );
  }

  #pick({ offsetX, offsetY }: PointerEvent): void {
    const [click, point] = [new Vector3(offsetX, offsetY), new Vector3()];
    let nearest: { line?: number; pixels: number } = { pixels: PICK_REACH };
    for (const { shot, prediction } of this.flown) {
      const segment = new Line3();
      for (let at = 0; at < prediction.path.length; at += 3) {
        const { x, y } = this.visit.stage.onScreen(point.fromArray(prediction.path, at));
        segment.start.copy(segment.end);
        segment.end.set(x, y, 0);
        if (at === 0) continue;
        const pixels = segment.closestPointToPoint(click, true, point).distanceTo(click);
        if (pixels < nearest.pixels) nearest = { line: shot.line, pixels };
      }
    }
    this.choose(nearest.line);
    if (nearest.line !== undefined)
      this.#rows.get(nearest.line)?.scrollIntoView({ block: "nearest" });
  }
}
