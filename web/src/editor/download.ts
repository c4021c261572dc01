// A hole as a ZIP that `golfphys run` plays: the scene with its strokes, and the files that it names.
import { strToU8, zipSync } from "fflate";
import { World, formatScene, type BallDef, type Scene } from "golfphys";
import { element } from "../dom";
import type { Hole } from "../game/holes";
import { LONGEST_STROKE, type PlayedStroke, type Swing } from "../game/round";
import type { Draft } from "./history";

type SceneBall = NonNullable<Scene["balls"]>[number];

const STROKE_KEYS = ["velocity", "spin", "shot", "swing", "delivery"];
const SEARCH_TRIALS = 1500;
const LATER_STROKES_COMMENT =
  "# A scene strikes each ball once, at time 0. So each stroke after the first has a ghost ball of\n" +
  "# its own, where that stroke was played from.\n";

function hasStroke(ball: SceneBall): boolean {
  return STROKE_KEYS.some((key) => key in ball);
}

function struck(ball: SceneBall, { club, power, direction_deg }: Swing): SceneBall {
  const kept = Object.entries(ball).filter(([key]) => !STROKE_KEYS.includes(key));
  return {
    ...(Object.fromEntries(kept) as unknown as BallDef),
    swing: { club, power, direction_deg },
  };
}

/** The strokes take the place of those that an earlier download wrote. */
function withStrokes(scene: Scene, tee: SceneBall, strokes: PlayedStroke[]): Scene {
  const played = strokes.map((stroke, at) =>
    struck(at === 0 ? tee : { ...tee, position: stroke.from, ghost: true }, stroke),
  );
  const others = scene.balls?.slice(1).filter((ball) => !(ball.ghost && "swing" in ball)) ?? [];
  return { ...scene, balls: [...played, ...others] };
}

function holesABall({ scene, files }: Hole): boolean {
  const world = World.fromScene(scene, { files });
  try {
    while (world.time < LONGEST_STROKE && !world.isSettled()) {
      world.step();
      if (world.drainEvents().some(({ kind }) => kind === "holed")) return true;
    }
    return false;
  } finally {
    world.free();
  }
}

/** A swing with the same club, from the same place, that holes the ball at time 0. */
function solved(hole: Hole, tee: SceneBall, stroke: PlayedStroke): PlayedStroke | undefined {
  const balls = [struck({ ...tee, position: stroke.from }, stroke)];
  const world = World.fromScene({ ...hole.scene, balls }, { files: hole.files });
  try {
    const [[ball], [cup]] = [world.balls(), world.cups()];
    if (ball === undefined || cup === undefined) return undefined;
    world.place(ball, stroke.from);
    const settings = { clubs: [stroke.club], max_trials: SEARCH_TRIALS };
    const search = world.search(ball, { hole_out: cup }, settings);
    search.run();
    const { found, stroke: best } = search.best();
    search.free();
    return found && "swing" in best ? { ...stroke, ...best.swing } : undefined;
  } finally {
    world.free();
  }
}

/** The scene to write, and what it will do when it is run. `aim` serves where no ball was holed. */
function playable(hole: Hole, strokes: PlayedStroke[], aim: Swing): [Scene, string] {
  const [tee] = hole.scene.balls ?? [];
  if (!tee) return [hole.scene, "It has no tee yet, so nothing is struck."];
  const holes = (scene: Scene): boolean => holesABall({ ...hole, scene });
  const last = strokes.at(-1);
  if (!last) {
    const scene = hasStroke(tee)
      ? hole.scene
      : { ...hole.scene, balls: hole.scene.balls?.with(0, struck(tee, aim)) };
    if (holes(scene)) return [scene, "Its stroke holes the ball."];
    return [scene, "Its stroke does not hole the ball: hole out here, and it has your strokes."];
  }
  const asPlayed = withStrokes(hole.scene, tee, strokes);
  if (holes(asPlayed)) return [asPlayed, "It plays your strokes, and holes the ball."];
  // At time 0 the moving parts stand elsewhere than they did, or the hole has been tuned since.
  const other = solved(hole, tee, last);
  const adjusted = other && withStrokes(hole.scene, tee, strokes.with(-1, other));
  if (adjusted && holes(adjusted)) {
    return [
      adjusted,
      "It plays your strokes, with the last adjusted so that it still holes the ball.",
    ];
  }
  return [asPlayed, "It plays your strokes, but at time 0 and as it is now, the last one misses."];
}

/** Gives the words that tell the user what was saved. */
export function download(draft: Draft, aim: Swing): string {
  const outside = Object.keys(draft.files).find((path) => /^\/|(^|[/\\])\.\.[/\\]/.test(path));
  if (outside) {
    throw new Error(`${outside} lies outside the mesh's folder. Export the mesh as one GLB file.`);
  }
  const [scene, outcome] = playable(draft, draft.strokes, aim);
  const text = (draft.strokes.length > 1 ? LATER_STROKES_COMMENT : "") + formatScene(scene);
  const archive = zipSync({ ...draft.files, "hole.toml": strToU8(text) }, { level: 1 });
  const href = URL.createObjectURL(new Blob([archive], { type: "application/zip" }));
  element("a", { href, download: `${draft.name}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Unpack ${draft.name}.zip, and play it with "golfphys run hole.toml". ${outcome}`;
}
