// The strokes that a tour player expects from each place, as coloured cells on the course.
import * as THREE from "three";
import type { MapGrid } from "golfphys";
import { checkbox, field, note, row, section, stack, swatch, warning } from "../dom";
import { discard, type Stage } from "../view/stage";
import type { MapReply, MapRequest } from "./map-worker";

/** From the fewest strokes to the most: the viridis scale, which colour-blind users can read. */
const BANDS = ["#fde725", "#7ad151", "#22a884", "#2a788e", "#414487", "#440154"];
/** The strokes in a band are the first of these with which the bands cover the map. */
const BAND_WIDTHS = [0.1, 0.2, 0.25, 0.5, 1, 2];
/** A map starts after this wait, so that a slider that is dragged does not start many. */
const SETTLING_MS = 200;

/** The bands start at one stroke. */
function bandWidth({ cells }: MapGrid): number {
  const most = Math.max(...cells.map((cell) => cell.expected_strokes ?? 1));
  return BAND_WIDTHS.find((it) => 1 + it * BANDS.length >= most) ?? Math.ceil(most / BANDS.length);
}

function cellMeshes({ cells, cell_size }: MapGrid, width: number): THREE.Object3D {
  const mapped = cells.filter((cell) => cell.expected_strokes !== null);
  const square = new THREE.PlaneGeometry(0.9 * cell_size, 0.9 * cell_size).rotateX(-Math.PI / 2);
  // A level square would sink into a slope, so the cells are drawn over the course.
  const material = new THREE.MeshBasicMaterial({ depthTest: false, fog: false });
  const mesh = new THREE.InstancedMesh(square, material, mapped.length);
  mapped.forEach(({ position, expected_strokes }, at) => {
    const band = Math.floor(((expected_strokes ?? 1) - 1) / width);
    mesh.setMatrixAt(at, new THREE.Matrix4().makeTranslation(...position));
    mesh.setColorAt(at, new THREE.Color(BANDS[THREE.MathUtils.clamp(band, 0, BANDS.length - 1)]));
  });
  mesh.renderOrder = 0.5;
  return mesh;
}

function legend(width: number): HTMLElement {
  const edge = (band: number): number => Number((1 + band * width).toFixed(2));
  return row(...BANDS.map((colour, band) => swatch(colour, `${edge(band)}–${edge(band + 1)}`)));
}

export class StrokeMap {
  readonly controls: HTMLElement;
  readonly #details = stack();
  #isWanted = false;
  #request: MapRequest | undefined;
  #worker: Worker | undefined;
  #delay: number | undefined;
  #cells: THREE.Object3D | undefined;

  constructor(
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    const wanted = checkbox(false, (isWanted) => {
      this.#isWanted = isWanted;
      this.#restart();
    });
    this.controls = section("Expected strokes", field("Show the map", wanted), this.#details);
    signal.addEventListener("abort", () => this.#stop());
  }

  /** A map that is showing is made anew, unless the hole is the same. */
  setHole({ hole: { scene, files }, clubs }: MapRequest): void {
    if (this.#request?.hole.scene === scene && this.#request.hole.files === files) return;
    this.#request = { hole: { scene, files }, clubs };
    this.#restart();
  }

  #stop(): void {
    clearTimeout(this.#delay);
    this.#worker?.terminate();
  }

  #restart(): void {
    this.#stop();
    if (this.#cells) discard(this.#cells);
    this.#cells = undefined;
    this.#details.replaceChildren();
    this.stage.redraw();
    if (!this.#isWanted || !this.#request) return;
    this.#details.replaceChildren(note("Playing from every place on the hole…"));
    this.#delay = setTimeout(() => this.#startWorker(), SETTLING_MS);
  }

  #startWorker(): void {
    this.#worker = new Worker(new URL("./map-worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<MapReply>) => this.#show(data);
    this.#worker.onerror = () => this.#show({ error: "its script did not load" });
    this.#worker.postMessage(this.#request);
  }

  #show(reply: MapReply): void {
    this.#stop();
    if ("error" in reply) {
      return this.#details.replaceChildren(warning(`There is no map: ${reply.error}.`));
    }
    const { grid, fromTee } = reply;
    const width = bandWidth(grid);
    this.stage.add((this.#cells = cellMeshes(grid, width)));
    const verdict =
      fromTee === undefined
        ? "The map finds no way from the tee to the cup."
        : `A tour player expects ${fromTee.toFixed(2)} strokes from the tee.`;
    this.#details.replaceChildren(
      legend(width),
      note(`${verdict} Cells are ${grid.cell_size} m wide.`),
    );
  }
}
