// Joins the editor's panels, its tools and the game to the hole's history.
import { Group, Vector3 } from "three";
import { checkScene, type MeshDef, type Scene, type World } from "golfphys";
import { button, checkbox, field, fileButton, note, onCanvasClick } from "../dom";
import { row, section, stack, warning } from "../dom";
import { Game } from "../game/game";
import { Round } from "../game/round";
import { roundStatus } from "../game/status";
import { StrokeMap } from "../game/stroke-map";
import { setStatus, showNotice } from "../messages";
import type { Visit } from "../page";
import { cornersOf, discard } from "../view/stage";
import { defects } from "./defects-panel";
import { download } from "./download";
import { CUP_RADIUS, ballRadius, withCutCup, withMesh, withModelledCup } from "./edits";
import { withSurface, withTee, type SurfaceKey } from "./edits";
import type { Draft, History } from "./history";
import { describeSize, meshPanel } from "./mesh-panel";
import { findModelledCup } from "./modelled-cup";
import { draftFrom } from "./open";
import { LONGEST_RAY, isInPlay, isSteep, withoutCups } from "./probes";
import type { SavedHoles } from "./saved-holes";
import { SavedPanel } from "./saved-panel";
import { TuningPanel } from "./tuning-panel";
import { placementWarnings } from "./warnings";

const TOOLS = { tee: "Place the tee", cup: "Place the cup", play: "Play" };
type Tool = keyof typeof TOOLS;

/** The scene with its tee or cup moved to where a ray meets the course. */
function placed(scene: Scene, tool: "tee" | "cup", world: World, ray: [Vector3, Vector3]): Scene {
  const hit = world.cast(...ray, LONGEST_RAY);
  if (!isInPlay(world, hit)) throw new Error("That place is off the course.");
  const modelled = tool === "cup" ? findModelledCup(world, hit, CUP_RADIUS) : undefined;
  if (modelled) return withModelledCup(scene, modelled);
  if (isSteep(hit)) throw new Error(`That face is too steep for the ${tool}: click the floor.`);
  const point = new Vector3(...hit.point);
  if (tool === "cup") return withCutCup(scene, point);
  return withTee(scene, point.addScaledVector(new Vector3(...hit.normal), ballRadius(scene)));
}

export class Editor {
  readonly #game: Game;
  readonly #map: StrokeMap;
  readonly #savedPanel: SavedPanel;
  readonly #tuning = new TuningPanel((...change) => this.#tune(...change));
  readonly #undo = button("Undo", () => this.#travel("undo"));
  readonly #redo = button("Redo", () => this.#travel("redo"));
  readonly #tools = (Object.keys(TOOLS) as Tool[]).map(
    (tool) => [tool, button(TOOLS[tool], () => this.#use(tool))] as const,
  );
  readonly #parts = { warnings: stack(), meshes: stack(), defects: stack() };
  #round: Round;
  /** The draft from which the round was made. Tuning changes the round without a new one. */
  #shown: Draft | undefined;
  #warnings: string[] = [];
  #marks = new Group();
  #tool: Tool = "play";

  constructor(
    private readonly visit: Visit,
    private readonly history: History,
    private readonly saved: SavedHoles,
  ) {
    const { stage, signal } = visit;
    this.#round = new Round(history.current, 1);
    this.#game = new Game(stage, signal);
    this.#map = new StrokeMap(stage, signal);
    this.#game.onTurn = () => this.#keepHoledRound();
    this.#game.onFrame = () => setStatus(this.#status());
    const owner = { current: () => history.current, open: (draft: Draft) => this.#commit(draft) };
    this.#savedPanel = new SavedPanel(saved, owner, signal);
    this.#layOut();
    onCanvasClick(stage.canvas, signal, (event) => this.#place(event));
    addEventListener("keydown", (event) => this.#press(event), { signal });
    this.#show(this.#round);
    this.#savedPanel.show();
  }

  #layOut(): void {
    const { stage, panel, signal } = this.visit;
    const marks = checkbox(true, (on) => {
      this.#marks.visible = on;
      stage.redraw();
    });
    const save = (): void => showNotice(download(this.history.current, this.#game.teeSwing));
    panel.append(
      section(
        "Your hole",
        fileButton("Open a GLB, an OBJ or a scene…", signal, (files) => this.#open(files)),
        note("Or drop it here, a scene together with its meshes. Nothing leaves your browser."),
        row(...this.#tools.map(([, it]) => it)),
        this.#parts.warnings,
        row(
          button("Back to the tee", () => this.#backToTee()),
          button("Download", save),
        ),
        row(this.#undo, this.#redo),
        this.#savedPanel.state,
      ),
      this.#game.controls,
      section("Tune while it rolls", this.#tuning.element),
      section("Meshes", this.#parts.meshes),
      this.#map.controls,
      section("Defects", this.#parts.defects, field("Mark them", marks)),
      section("Saved holes", this.#savedPanel.list),
    );
  }

  /** Starts `round`, which is of the current draft, and brings the panels up to date. */
  #show(round = new Round(this.history.current, 1)): void {
    const [before, draft] = [this.#shown, this.history.current];
    const { scene, files } = draft;
    [this.#shown, this.#round] = [draft, round];
    const keepsAim = before?.scene.balls === scene.balls && before?.scene.cups === scene.cups;
    this.#game.start(round, { keepsAim });
    this.#map.setHole({ hole: draft, clubs: round.clubs });
    this.#warnings = placementWarnings(round.world, ballRadius(scene));
    this.#parts.warnings.replaceChildren(...this.#warnings.map(warning));
    this.#tuning.show(round.world);
    this.#showMeshes();
    this.#showHistory();
    const isNewCourse = !before || before.scene.meshes !== scene.meshes || before.files !== files;
    if (isNewCourse) this.#showDefects();
    if (isNewCourse || !keepsAim)
      this.#use(!scene.balls?.length ? "tee" : !scene.cups?.length ? "cup" : "play");
    if (isNewCourse && this.#tool !== "play") this.#frameCourse();
  }

  #showMeshes(): void {
    const bounds = this.#game.scenery?.bounds;
    if (!bounds) return;
    const surfaces = this.#round.world.surfaceNames();
    const change = (index: number, mesh: MeshDef): void => this.#changeMesh(index, mesh);
    this.#parts.meshes.replaceChildren(
      ...meshPanel(this.history.current, bounds, surfaces, change),
    );
  }

  #showDefects(): void {
    const { scene, files } = this.history.current;
    const { panel, marks } = defects(checkScene(scene, { files }));
    marks.visible = this.#marks.visible;
    discard(this.#marks);
    this.visit.stage.add((this.#marks = marks));
    this.#parts.defects.replaceChildren(panel);
  }

  #showHistory(): void {
    this.#undo.disabled = !this.history.canUndo;
    this.#redo.disabled = !this.history.canRedo;
  }

  #save(): void {
    this.saved.save(this.history.current);
    this.#savedPanel.showState();
  }

  /** Throws before it changes anything if the engine refuses the draft. */
  #commit(draft: Draft): void {
    const round = new Round(draft, 1);
    this.history.push(draft);
    this.#save();
    this.#show(round);
  }

  #travel(way: "undo" | "redo"): void {
    if (!(way === "undo" ? this.history.canUndo : this.history.canRedo)) return;
    this.history[way]();
    this.#save();
    this.#show();
  }

  #press(event: KeyboardEvent): void {
    const { target, key, ctrlKey, metaKey, shiftKey } = event;
    // A box in which a figure is typed has an undo of its own.
    const isTyping = target instanceof Element && target.matches("[type=number]");
    if (isTyping || !(ctrlKey || metaKey) || !/^[yz]$/i.test(key)) return;
    event.preventDefault();
    this.#travel(/z/i.test(key) && !shiftKey ? "undo" : "redo");
  }

  #backToTee(): void {
    this.#show();
    if (this.#round.player) this.#use("play");
  }

  async #open(files: File[]): Promise<void> {
    const draft = await draftFrom(files, this.history.current);
    this.visit.signal.throwIfAborted();
    const isUpdate = draft.identity === this.history.current.identity;
    this.#commit(draft);
    const bounds = this.#game.scenery?.bounds;
    if (isUpdate) showNotice("The hole has the new version, and keeps its tee, cup and tuning.");
    else if (this.#tool === "tee" && bounds && !bounds.isEmpty()) {
      const size = describeSize(bounds);
      showNotice(`${size} Under Meshes you can scale it, and leave out markers and backdrops.`);
    }
  }

  #changeMesh(index: number, mesh: MeshDef): void {
    const draft = this.history.current;
    const isResized = mesh.scale !== draft.scene.meshes?.[index]?.scale;
    try {
      const scene = withMesh(draft, index, mesh);
      this.#commit({ ...draft, scene, strokes: isResized ? [] : draft.strokes });
    } catch (error) {
      // The control shows the value that was refused.
      this.#showMeshes();
      throw error;
    }
  }

  #tune(surface: string, key: SurfaceKey, value: number): void {
    const draft = this.history.current;
    this.#round.world.setSurface(surface, { [key]: value });
    this.#game.refreshPreview();
    const scene = withSurface(draft.scene, surface, key, value);
    this.history.push({ ...draft, scene }, `${key} of ${surface}`);
    this.#map.setHole({ hole: this.history.current, clubs: this.#round.clubs });
    this.#showHistory();
    this.#save();
  }

  #place(event: PointerEvent): void {
    const [tool, draft] = [this.#tool, this.history.current];
    if (tool === "play") return;
    const { origin, direction } = this.visit.stage.rayThrough(event);
    const scene = withoutCups(this.#round.world, (world) =>
      placed(draft.scene, tool, world, [origin, direction]),
    );
    this.#commit({ ...draft, scene, strokes: [] });
    if (tool === "cup" && scene.cups?.[0]?.cut === false) {
      showNotice("The cup is the hole that the mesh has there, so no other is cut.");
    }
  }

  /** Playing is no edit, so this adds no step to undo. */
  #keepHoledRound(): void {
    if (!this.#round.players[0]?.holed || this.#round.played.length === 0) return;
    this.history.current = { ...this.history.current, strokes: this.#round.played };
    this.#save();
  }

  #use(tool: Tool): void {
    const wasPlaying = this.#tool === "play";
    [this.#tool, this.#game.isActive] = [tool, tool === "play"];
    for (const [own, it] of this.#tools) it.ariaPressed = `${own === tool}`;
    if (wasPlaying && tool !== "play") this.#frameCourse();
    if (!wasPlaying && tool === "play") this.#game.resumeTurn();
  }

  #frameCourse(): void {
    const bounds = this.#game.scenery?.bounds;
    if (bounds && !bounds.isEmpty()) this.visit.stage.frame(cornersOf(bounds), -25, 50);
  }

  #status(): string {
    const [player] = this.#round.players;
    const warnings = player?.strokes ? [] : this.#warnings;
    const next =
      this.#tool !== "play"
        ? `Click the course to place the ${this.#tool}`
        : player
          ? roundStatus(this.#round, this.#game)
          : "The hole needs a tee";
    return [...warnings, next].join(" ");
  }
}
