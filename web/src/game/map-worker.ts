// Maps a hole's expected strokes, which takes too long for the page's own thread.
import { World, init, loadPlanners, loadReaders, type Club, type MapGrid } from "golfphys";
import type { Hole } from "./holes";

export interface MapRequest {
  hole: Hole;
  clubs: readonly Club[];
}

export type MapReply = { grid: MapGrid; fromTee: number | undefined } | { error: string };

/** Coarser than the engine's default, so that a map takes seconds on one thread. */
const RESOLUTION = { max_cells: 1500, samples: 6 };

async function map({ hole: { scene, files }, clubs }: MapRequest): Promise<MapReply> {
  await Promise.all([init(), loadReaders(), loadPlanners()]);
  const world = World.fromScene(scene, { files });
  const [[ball], [cup]] = [world.balls(), world.cups()];
  if (ball === undefined || cup === undefined) return { error: "it needs a tee and a cup" };
  const { position } = world.ball(ball);
  // This takes back the scene's own stroke.
  world.place(ball, position);
  const strokes = world.mapStrokes(ball, cup, { player: "tour", clubs, ...RESOLUTION });
  return { grid: strokes.grid(), fromTee: strokes.expectedStrokes(position) };
}

addEventListener("message", ({ data }: MessageEvent<MapRequest>) => {
  void map(data)
    .catch((error: Error) => ({ error: error.message }))
    .then((reply) => postMessage(reply));
});
