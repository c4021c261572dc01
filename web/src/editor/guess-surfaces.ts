// A first surface for each material of a mesh, from its name.
import { World } from "golfphys";

const SYNONYMS = new Map([
  ["border", "wall"],
  ["sand", "bunker"],
]);
/** Surfaces that only a full-size course has. */
const TURF = ["fairway", "firm-fairway", "fringe", "first-cut", "rough", "deep-rough"];
/** A mesh that is narrower than this, in m, is a lane or a tile, and no putting green. */
const NARROWEST_GREEN = 5;

/** The first surface that the name holds as a word, so that `Rough.001` is rough. */
function surfaceNamedIn(material: string, surfaces: string[]): string {
  const name = material.toLowerCase();
  const words = name.split(/[^a-z]+/).map((word) => SYNONYMS.get(word) ?? word);
  return surfaces.find((it) => it === name) ?? surfaces.find((it) => words.includes(it)) ?? "felt";
}

/** `width` is the mesh's shorter side, seen from above, in m. */
export function guessSurfaces(materials: string[], width: number): Record<string, string> {
  const world = World.fromScene({});
  const surfaces = world.surfaceNames();
  world.free();
  const named = materials.map((material) => surfaceNamedIn(material, surfaces));
  // Mini-golf kits call their floor "green" for its colour.
  const isMiniGolf =
    !named.some((it) => TURF.includes(it)) && (named.includes("wall") || width < NARROWEST_GREEN);
  const guesses = named.map((it) => (it === "green" && isMiniGolf ? "felt" : it));
  return Object.fromEntries(materials.map((material, at) => [material, guesses[at] ?? "felt"]));
}
