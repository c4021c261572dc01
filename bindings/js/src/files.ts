// Scenes and meshes, with the files that they name.
import * as engine from "./engine.js";
import { memory } from "./module.js";
import type { MeshContents, MeshReport } from "./results.js";
import type { MeshDef, Model, ObstacleDef, Scene } from "./scene.js";

type Contents = string | Uint8Array | ArrayBuffer;

/** Contents, by the path that a scene or a glTF gives. */
export type Files = Record<string, Contents>;

export interface SceneOptions {
  files?: Files;
  /** Stands in for the scene's own. */
  model?: Model;
}

function isContents(value: unknown): value is Contents {
  return typeof value === "string" || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
}

function bytesOf(contents: Contents, name: string): Uint8Array {
  if (!isContents(contents)) throw new TypeError(`${name} must be a text or bytes`);
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
}

/** A conversion would turn a negative or broken index into another without a word. */
function indexArray(indices: ArrayLike<number>, name: string): Uint32Array {
  const whole = Uint32Array.from(indices);
  const wrong = whole.findIndex((index, at) => index !== indices[at]);
  if (wrong >= 0) throw new Error(`${name}[${wrong}] is ${indices[wrong]}, which is no index`);
  return whole;
}

/** So that `./hole.obj` is `hole.obj`. */
function plainPath(path: string): string {
  return path
    .split("/")
    .filter((part) => part !== "." && part !== "")
    .join("/");
}

/** The game's files. The readers ask for the bytes of each that they need. */
class Folder {
  readonly #files = new Map<string, Uint8Array>();

  constructor(files: Files = {}) {
    for (const [path, contents] of Object.entries(files)) this.add(path, contents);
  }

  add(path: string, contents: Contents): void {
    this.#files.set(plainPath(path), bytesOf(contents, path));
  }

  bytes(path: string): Uint8Array | undefined {
    return this.#files.get(plainPath(path));
  }
}

/** `use` gets the sources, and a function that adds a mesh's arrays or bytes to them. */
export function withSources<T>(
  options: SceneOptions,
  use: (sources: engine.Sources, add: (mesh: MeshDef) => MeshDef) => T,
): T {
  memory();
  const folder = new Folder(options.files);
  const sources = new engine.Sources(folder, options.model);
  let count = 0;
  try {
    return use(sources, (mesh) => filed(mesh, count++, folder, sources));
  } finally {
    sources.free();
  }
}

/** Gives a table that names the mesh's arrays or bytes as a file. */
function filed(mesh: MeshDef, index: number, folder: Folder, sources: engine.Sources): MeshDef {
  const { positions, indices, material_names, material_indices, bytes, ...table } = mesh;
  const name = `mesh ${index}`;
  if (bytes && !positions) {
    const file = `${name}/${table.file ?? "bytes.glb"}`;
    folder.add(file, bytes);
    return { ...table, file };
  }
  if (!positions) return mesh;
  if (bytes ?? table.file) throw new Error("give a mesh only one of positions, bytes and file");
  sources.add_arrays(
    name,
    Float64Array.from(positions),
    positions instanceof Float32Array,
    indices
      ? indexArray(indices, "indices")
      : new Uint32Array(positions.length / 3).map((_, at) => at),
    [...(material_names ?? [])],
    indexArray(material_indices ?? [], "material_indices"),
  );
  return { ...table, file: name };
}

export function withScene<T>(
  scene: Contents | Scene,
  options: SceneOptions,
  use: (sources: engine.Sources, tables: object) => T,
): T {
  return withSources(options, (sources, add) => {
    if (isContents(scene)) return use(sources, bytesOf(scene, "the scene"));
    const obstacles = asObject(scene).obstacles?.map((it) => withPieces(it, add));
    return use(sources, { ...scene, meshes: scene.meshes?.map(add), obstacles });
  });
}

export function withPieces(obstacle: ObstacleDef, add: (mesh: MeshDef) => MeshDef): ObstacleDef {
  return obstacle.pieces ? { ...obstacle, pieces: obstacle.pieces.map(add) } : obstacle;
}

function asObject(scene: Scene): Scene {
  if (typeof scene === "object" && scene !== null && !Array.isArray(scene)) return scene;
  throw new TypeError("a scene is a text, bytes or an object");
}

/** A scene file as an object to edit. Its keys are checked when a world is made of it. */
export function parseScene(file: Contents): Scene {
  memory();
  return engine.parse_scene(bytesOf(file, "the scene")) as Scene;
}

/** A scene as the text of a file. Its meshes must be files or written out, not arrays or bytes. */
export function formatScene(scene: Scene): string {
  memory();
  return engine.format_scene(asObject(scene));
}

/** The size and the defects of a scene's meshes, as `golfphys check` finds them. */
export function checkScene(scene: Contents | Scene, options: SceneOptions = {}): MeshReport {
  const json = withScene(scene, options, (sources, tables) => engine.check_scene(sources, tables));
  return JSON.parse(json) as MeshReport;
}

/** The materials and parts of the OBJ, glTF or GLB file `name` among the `files`. */
export function inspectMesh(name: string, files: Files): MeshContents {
  memory();
  return JSON.parse(engine.inspect_mesh(new Folder(files), name)) as MeshContents;
}
