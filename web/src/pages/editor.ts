// The user's own hole.
import { Group, Sphere } from "three";
import { checkScene, type MeshDef, type Scene, type Vec3 } from "golfphys";
import {
  button,
  checkbox,
  clearError,
  field,
  fileButton,
  note,
  row,
  section,
  setStatus,
  showError,
  stack,
} from "../dom";
import { Game } from "../game/game";
import { loadExample, type Hole } from "../game/holes";
import { Round } from "../game/round";
import type { Visit } from "../page";
import { discard } from "../view/stage";
import { download, groundBelow, holeFrom, load, save } from "./editor-files";
import { defects, materials, tuning } from "./editor-panels";

const TOOLS = { tee: "Place the tee", cup: "Place the cup", play: "Play" };
type Tool = keyof typeof TOOLS;
/** A pointer that moves further than this many pixels turns the camera, and places nothing. */
const CLICK = 6;
const BALL_RADIUS = 0.0215;
const LONGEST_RAY = 10_000;

export async function editor(visit: Visit): Promise<void> {
  const [kept, example] = await Promise.all([load().catch(showError), loadExample("banks")]);
  visit.signal.throwIfAborted();
  let first = kept ?? example;
  let round: Round;
  try {
    round = new Round(first, 1);
  } catch (error) {
    showError(error);
    round = new Round((first = example), 1);
  }
  new Editor(visit, first, round);
}

class Editor {
  readonly #game: Game;
  readonly #earlier: Hole[] = [];
  readonly #undo = button("Undo", () => this.#goBack());
  readonly #tools = (Object.keys(TOOLS) as Tool[]).map(
    (tool) => [tool, button(TOOLS[tool], () => this.#use(tool))] as const,
  );
  readonly #parts = { defects: stack(), materials: stack(), tuning: stack() };
  #marks = new Group();
  #showsMarks = true;
  #tool: Tool = "play";

  constructor(
    private readonly visit: Visit,
    private hole: Hole,
    private round: Round,
  ) {
    const { stage, panel, signal } = visit;
    this.#game = new Game(stage, signal);
    this.#game.onTurn = () => this.#tell();
    const open = fileButton("Open a GLB, an OBJ or a scene…", signal, (files) => this.#open(files));
    const marks = checkbox(true, (on) => {
      this.#marks.visible = this.#showsMarks = on;
      stage.redraw();
    });
    const again = button("Back to the tee", () => this.#show(this.hole));
    panel.append(
      section(
        "Your hole",
        open,
        note("Or drop it here, a scene together with its meshes. Nothing leaves your browser."),
        row(...this.#tools.map(([, it]) => it)),
        row(
          again,
          this.#undo,
          button("Download", () => download(this.hole.scene)),
        ),
      ),
      this.#game.controls,
      section("Tune while it rolls", this.#parts.tuning),
      section("Materials", this.#parts.materials),
      section("Defects", this.#parts.defects, field("Mark them", marks)),
    );
    let pressed: PointerEvent | undefined;
    stage.canvas.addEventListener("pointerdown", (event) => (pressed = event), { signal });
    const release = (event: PointerEvent): void => {
      if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) < CLICK)
        this.#place(event);
    };
    stage.canvas.addEventListener("pointerup", release, { signal });
    this.#show(hole, round);
    this.#describe();
    this.#useNextTool();
  }

  /** Throws before it changes anything if the hole is refused. */
  #show(hole: Hole, round = new Round(hole, 1)): void {
    [this.hole, this.round] = [hole, round];
    this.#game.start(round);
    this.#parts.tuning.replaceChildren(tuning(round.world, (...change) => this.#tune(...change)));
    this.#undo.disabled = this.#earlier.length === 0;
  }

  #describe(): void {
    const { scene, files } = this.hole;
    const { panel, marks } = defects(checkScene(scene, { files }));
    discard(this.#marks);
    this.#marks = Object.assign(marks, { visible: this.#showsMarks });
    this.visit.stage.add(marks);
    this.#parts.defects.replaceChildren(panel);
    this.#listMaterials();
  }

  #listMaterials(): void {
    const listed = materials(this.hole, this.round.world.surfaceNames(), (index, mesh) =>
      this.#changeMesh(index, mesh),
    );
    this.#parts.materials.replaceChildren(...listed);
  }

  #commit(hole: Hole): void {
    const round = new Round(hole, 1);
    this.#earlier.push(this.hole);
    this.#show(hole, round);
    clearError();
    void save(hole);
  }

  #goBack(): void {
    this.#show(this.#earlier.pop() ?? this.hole);
    this.#describe();
    this.#useNextTool();
    void save(this.hole);
  }

  async #open(files: File[]): Promise<void> {
    const hole = await holeFrom(files, this.hole);
    this.visit.signal.throwIfAborted();
    this.#commit(hole);
    this.#describe();
    this.#tool = "play";
    this.#useNextTool();
  }

  #changeMesh(index: number, mesh: MeshDef): void {
    const { scene, files } = this.hole;
    const changed: Scene = { ...scene, meshes: scene.meshes?.with(index, mesh) };
    const isResized = mesh.scale !== scene.meshes?.[index]?.scale;
    try {
      // The tee and the cup of a lone mesh would no longer be on it.
      if (isResized && scene.meshes?.length === 1) {
        Object.assign(changed, { balls: undefined, cups: undefined });
        if (scene.ground?.surface === "out-of-bounds") changed.ground = groundBelow(changed, files);
      }
      this.#commit({ scene: changed, files });
    } finally {
      this.#listMaterials();
    }
    if (!isResized) return;
    this.#describe();
    this.#tool = "play";
    this.#useNextTool();
  }

  #tune(surface: string, key: string, value: number): void {
    this.round.world.setSurface(surface, { [key]: value });
    this.#game.refreshPreview();
    const { surfaces = {} } = this.hole.scene;
    const name =
      Object.keys(surfaces).find((it) => it.toLowerCase() === surface.toLowerCase()) ?? surface;
    const values = { ...surfaces[name], [key]: value };
    if (key === "rolling_resistance") delete values.stimp_ft;
    const scene = { ...this.hole.scene, surfaces: { ...surfaces, [name]: values } };
    this.hole = { ...this.hole, scene };
    void save(this.#earlier.length > 0 ? { scene } : this.hole);
  }

  #place(event: PointerEvent): void {
    if (this.#tool === "play") return;
    const { origin, direction } = this.visit.stage.rayThrough(event);
    const { world } = this.round;
    const hit = world.cast(origin, direction, LONGEST_RAY);
    if (!hit?.touched || world.surface(hit.touched.surface).hazard !== "none") {
      throw new Error("That place is off the course.");
    }
    const { scene, files } = this.hole;
    const [[tee], [cup, ...otherCups]] = [scene.balls ?? [], scene.cups ?? []];
    const lift = this.#tool === "tee" ? (tee?.radius ?? BALL_RADIUS) : 0;
    const position = hit.point.map((at, axis) =>
      Number((at + lift * (hit.normal[axis] ?? 0)).toFixed(5)),
    ) as Vec3;
    const placed =
      this.#tool === "tee"
        ? { balls: [{ ...tee, position }, ...(scene.balls?.slice(1) ?? [])] }
        : { cups: [{ ...cup, position }, ...otherCups] };
    this.#commit({ scene: { ...scene, ...placed }, files });
    this.#useNextTool();
  }

  #useNextTool(): void {
    const { balls, cups } = this.hole.scene;
    this.#use(!balls?.length ? "tee" : !cups?.length ? "cup" : "play");
  }

  #use(tool: Tool): void {
    const { stage } = this.visit;
    const bounds = this.#game.scenery?.bounds;
    if (tool !== "play" && this.#tool === "play" && bounds && !bounds.isEmpty()) {
      const { center, radius } = bounds.getBoundingSphere(new Sphere());
      stage.look(center.toArray(), stage.distanceToFit(1.1 * radius), -25, 50);
    }
    [this.#tool, this.#game.isActive] = [tool, tool === "play"];
    for (const [own, it] of this.#tools) it.ariaPressed = `${own === tool}`;
    this.#tell();
  }

  #tell(): void {
    const [player] = this.round.players;
    if (this.#tool !== "play") setStatus(`Click the course to place the ${this.#tool}`);
    else if (!player) setStatus("The hole needs a tee");
    else if (!this.round.player)
      setStatus(player.holed ? `Holed in ${player.strokes}.` : "Picked up.");
    else
      setStatus(
        player.strokes === 0
          ? "Pull back from the ball, and let go"
          : `Stroke ${player.strokes + 1}`,
      );
  }
}
