import type { InstancedMesh, Mesh, Object3D, SkinnedMesh } from "three";
import type { Piece } from "../piece.js";
import type { Touched } from "../results.js";
import type { MeshDef } from "../scene.js";
import type { World } from "../world.js";
import { TriangleSoup, collidingMeshes, namedError, type ThreeOptions } from "./meshes.js";

export interface ThreeCourseOptions
  extends Pick<MeshDef, "materials" | "surface" | "steep">, Pick<ThreeOptions, "collides"> {
  /** Keys for one mesh, such as its `surface`, `group` or `surface_velocity`. */
  keysOf?: (
    mesh: Mesh,
  ) => Pick<MeshDef, "surface" | "steep" | "group" | "surface_velocity"> | undefined;
  /** Told once of each mesh that is left out because it is bad. By default, `console.error`. */
  onError?: (error: Error, mesh: Mesh) => void;
}

interface Entry {
  /** What the piece was made from. */
  inputs: unknown[];
  tag: number;
  /** None if the mesh is bad. */
  piece?: Piece;
}

/** The pieces' tags start here, far above those that a game would choose. */
const FIRST_TAG = 2 ** 52;

/** Makes each mesh in and below `root` a piece of a world's course. It takes the world's `setPieces`. */
export class ThreeCourse {
  readonly #world: World;
  readonly #root: Object3D;
  readonly #options: ThreeCourseOptions;
  #entries = new Map<Mesh, Entry>();
  #byTag = new Map<number, Mesh>();
  #nextTag = FIRST_TAG;

  constructor(world: World, root: Object3D, options: ThreeCourseOptions = {}) {
    [this.#world, this.#root, this.#options] = [world, root, options];
    this.update();
  }

  /**
   * Follows the meshes that have come, gone, moved or changed, and reads only those. It says whether
   * there were any. It throws if there are meshes and all are bad.
   */
  update(): boolean {
    const { collides, keysOf, onError = (error) => console.error(error) } = this.#options;
    const [entries, failures] = [new Map<Mesh, Entry>(), new Map<Mesh, Error>()];
    let hasChanged = false;
    for (const mesh of collidingMeshes(this.#root, collides)) {
      const [known, keys] = [this.#entries.get(mesh), keysOf?.(mesh)];
      const inputs = [...inputsOf(mesh), JSON.stringify(keys)];
      if (
        known?.inputs.length === inputs.length &&
        known.inputs.every((it, at) => Object.is(it, inputs[at]))
      ) {
        entries.set(mesh, known);
        continue;
      }
      const entry: Entry = { inputs, tag: known?.tag ?? this.#nextTag++ };
      try {
        entry.piece = this.#prepare(mesh, { ...keys, tag: entry.tag });
      } catch (error) {
        failures.set(mesh, namedError(mesh, error));
      }
      entries.set(mesh, entry);
      hasChanged = true;
    }
    if (!hasChanged && entries.size === this.#entries.size) return false;

    const pieces = [...entries.values()].flatMap((it) => it.piece ?? []);
    if (pieces.length === 0 && entries.size > 0) {
      const causes = [...failures.values()].slice(0, 1).map((it) => `. ${it.message}`);
      throw new Error(`no mesh of the course can be played${causes.join("")}`);
    }
    this.#world.setPieces(pieces);
    for (const [mesh, old] of this.#entries) if (entries.get(mesh) !== old) old.piece?.free();
    this.#entries = entries;
    this.#byTag = new Map(Array.from(entries, ([mesh, { tag }]) => [tag, mesh]));
    failures.forEach((error, mesh) => onError(error, mesh));
    return true;
  }

  /** The mesh that an event, a contact or a cast has `touched`, if it is one of this course's. */
  meshOf(touched: Touched | null): Mesh | undefined {
    return touched ? this.#byTag.get(touched.tag) : undefined;
  }

  #prepare(mesh: Mesh, keys: MeshDef): Piece {
    const { materials = {}, surface, steep } = this.#options;
    const soup = new TriangleSoup();
    soup.add(mesh);
    // The engine refuses a material that the mesh lacks. A mesh's own surface comes before them all.
    const names = keys.surface ? [] : Array.from(soup.names.keys(), (it) => it.toLowerCase());
    const own = Object.entries(materials).filter(([name]) => names.includes(name.toLowerCase()));
    return this.#world.preparePiece({
      ...soup.arrays(),
      materials: Object.fromEntries(own),
      surface,
      steep,
      ...keys,
    });
  }
}

/** All that decides a mesh's triangles. An attribute's version changes with its `needsUpdate`. */
function inputsOf(mesh: Mesh): unknown[] {
  const { attributes, index, groups, drawRange } = mesh.geometry;
  const { count, instanceMatrix, skeleton } = mesh as Partial<InstancedMesh> &
    Pick<Partial<SkinnedMesh>, "skeleton">;
  const buffers = [attributes.position, index, instanceMatrix];
  return [
    ...buffers.flatMap((it) => [it, it && ("data" in it ? it.data : it).version]),
    ...[mesh, ...(skeleton?.bones ?? [])].flatMap((it) => it.matrixWorld.elements),
    ...groups.flatMap((it) => [it.start, it.count, it.materialIndex]),
    ...[mesh.material].flat().map((it) => it.name),
    ...(mesh.morphTargetInfluences ?? []),
    drawRange.start,
    drawRange.count,
    count,
  ];
}
