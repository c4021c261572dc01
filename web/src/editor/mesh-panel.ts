// The controls of a hole's meshes: their scale, their parts and their materials.
import { Vector3, type Box3 } from "three";
import { inspectMesh, type MeshContents, type MeshDef, type Scene } from "golfphys";
import { button, checkbox, element, field, note, row, select, stack } from "../dom";
import type { Hole } from "../game/holes";
import { BALL_RADIUS, CUP_RADIUS, STEEP_FACES_ARE_WALLS } from "./edits";

/** No more of the meshes, or of one mesh's materials or parts, are listed. */
const MOST_LISTED = 256;
/** A modelled cup whose size is within this factor of regulation needs no advice on scale. */
const NEAR_REGULATION = 1.05;

type Change = (mesh: MeshDef) => void;

/** By a file's bytes, so that an edit does not read each mesh again. */
const inspected = new WeakMap<Uint8Array, MeshContents>();

function contentsOf(file: string, files: Hole["files"]): MeshContents {
  const bytes = files[file];
  const contents = (bytes && inspected.get(bytes)) ?? inspectMesh(file, files);
  if (bytes) inspected.set(bytes, contents);
  return contents;
}

function listed<Item>(
  items: Item[],
  what: string,
  show: (item: Item, index: number) => HTMLElement,
): HTMLElement[] {
  const rest = items.length - MOST_LISTED;
  const more = rest > 0 ? [note(`${rest} more ${what} are not listed.`)] : [];
  return [...items.slice(0, MOST_LISTED).map(show), ...more];
}

/** The surface that a scene gives a material, by the scene reader's order of keys. */
function surfaceOf(material: string, mesh: MeshDef, surfaces: string[]): string {
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const listed = Object.entries(mesh.materials ?? {});
  const own =
    listed.find(([name]) => name === material) ?? listed.find(([name]) => same(name, material));
  const given = own?.[1] ?? mesh.surface ?? material;
  return (
    surfaces.find((it) => same(it, given)) ??
    surfaces.find((it) => same(it, given.replace(/\.\d+$/, ""))) ??
    given
  );
}

function materialFields(
  mesh: MeshDef,
  names: string[],
  surfaces: string[],
  change: Change,
): HTMLElement[] {
  const chosen = Object.fromEntries(names.map((name) => [name, surfaceOf(name, mesh, surfaces)]));
  return listed(names, "materials", (name) =>
    field(
      name || "(no material)",
      select(surfaces, chosen[name] ?? "", (surface) =>
        change({ ...mesh, materials: { ...chosen, [name]: surface } }),
      ),
    ),
  );
}

function partFields(mesh: MeshDef, parts: string[], change: Change): HTMLElement[] {
  if (parts.length < 2) return [];
  const { skip = [] } = mesh;
  const others = (part: string): string[] =>
    skip.filter((it) => it.toLowerCase() !== part.toLowerCase());
  const toggle = (part: string): HTMLElement =>
    field(
      part,
      checkbox(others(part).length === skip.length, (isKept) =>
        change({ ...mesh, skip: isKept ? others(part) : [...skip, part] }),
      ),
    );
  const advice = note("Parts: untick those that must not collide, such as markers and backdrops.");
  return [advice, ...listed(parts, "parts", toggle)];
}

function scaleField(mesh: MeshDef, change: Change): HTMLElement {
  const { scale = 1 } = mesh;
  if (typeof scale !== "number") return note("The scene scales each axis by itself.");
  const input = element("input", { type: "number", step: "any", value: `${scale}` });
  input.onchange = () => {
    const typed = input.valueAsNumber;
    input.value = `${scale}`;
    if (!(typed > 0)) throw new Error("The scale must be a number above 0.");
    change({ ...mesh, scale: typed });
  };
  return field("Scale", input);
}

/** Offers the scale that gives a lone mesh's modelled cup its regulation size. */
function regulationScale({ meshes = [], cups = [] }: Scene, change: Change): HTMLElement[] {
  const [[mesh, otherMesh], [cup]] = [meshes, cups];
  const scale = mesh?.scale ?? 1;
  if (!mesh || otherMesh || typeof scale !== "number" || cup?.cut !== false || !cup.radius)
    return [];
  const factor = CUP_RADIUS / cup.radius;
  if (Math.max(factor, 1 / factor) < NEAR_REGULATION) return [];
  const fitting = Number((scale * factor).toPrecision(3));
  const widths = [cup.radius, CUP_RADIUS].map((radius) => (2 * radius).toFixed(3));
  return [
    note(`The mesh's cup is ${widths[0]} m wide, and a regulation cup ${widths[1]} m.`),
    row(
      button(`Scale to a regulation cup (${fitting})`, () => change({ ...mesh, scale: fitting })),
    ),
  ];
}

export function describeSize(bounds: Box3): string {
  const { x, y, z } = bounds.getSize(new Vector3());
  const balls = Math.round(Math.max(x, z) / (2 * BALL_RADIUS)).toLocaleString();
  return (
    `The course is ${x.toFixed(2)} × ${z.toFixed(2)} m and ${y.toFixed(2)} m high, or ${balls} ` +
    "balls long. A mini-golf lane is about 1 m wide."
  );
}

/** `bounds` are those of the fixed course. */
export function meshPanel(
  { scene, files }: Hole,
  bounds: Box3,
  surfaces: string[],
  changeMesh: (index: number, mesh: MeshDef) => void,
): HTMLElement[] {
  const controls = (mesh: MeshDef, index: number): HTMLElement => {
    if (mesh.file === undefined) return stack();
    const change: Change = (changed) => changeMesh(index, changed);
    const { materials, parts } = contentsOf(mesh.file, files);
    const walls = checkbox(mesh.steep !== undefined, (on) =>
      change({ ...mesh, steep: on ? STEEP_FACES_ARE_WALLS : undefined }),
    );
    return stack(
      element("h3", {}, mesh.file),
      scaleField(mesh, change),
      ...partFields(mesh, parts, change),
      note("Materials"),
      ...materialFields(
        mesh,
        materials.map(({ name }) => name),
        surfaces,
        change,
      ),
      field("Steep faces are walls", walls),
    );
  };
  return [
    ...(bounds.isEmpty() ? [] : [note(describeSize(bounds))]),
    ...regulationScale(scene, (mesh) => changeMesh(0, mesh)),
    ...listed(scene.meshes ?? [], "meshes", controls),
  ];
}
