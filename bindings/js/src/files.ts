// Scenes and meshes, with the files that they name.
import * as engine from "./engine.js";
import { memory } from "./module.js";
import type { MeshContents, MeshReport } from "./results.js";
import type { MeshDef, Model, Scene } from "./scene.js";
import { formatScene, unnumbered } from "./toml.js";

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

export function withFiles<T>(options: SceneOptions, use: (files: engine.Files) => T): T {
  memory();
  const files = new engine.Files();
  try {
    for (const [name, contents] of Object.entries(options.files ?? {})) {
      files.add(name, bytesOf(contents, name));
    }
    if (options.model !== undefined) files.set_model(options.model);
    return use(files);
  } finally {
    files.free();
  }
}

/** Hands a mesh's arrays or bytes to `files`, and gives a table that names them. */
export function filed(mesh: MeshDef, index: number, files: engine.Files): MeshDef {
  const { positions, indices, material_names, material_indices, bytes, ...table } = mesh;
  const name = `mesh ${index}`;
  if (bytes && !positions) {
    const file = `${name}/${table.file ?? "bytes.glb"}`;
    files.add(file, bytesOf(bytes, "bytes"));
    return { ...table, file };
  }
  if (!positions) return mesh;
  if (bytes ?? table.file) throw new Error("give a mesh only one of positions, bytes and file");
  files.add_arrays(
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
  use: (files: engine.Files, scene: Uint8Array) => T,
): T {
  return withFiles(options, (files) => {
    if (isContents(scene)) return use(files, bytesOf(scene, "the scene"));
    const meshes = scene.meshes?.map((mesh, index) => filed(mesh, index, files));
    const text = formatScene({ format: 1, ...scene, meshes });
    return unnumbered(() => use(files, bytesOf(text, "the scene")));
  });
}

/** A scene file as an object to edit. Its keys are checked when a world is made of it. */
export function parseScene(file: Contents): Scene {
  memory();
  const json = engine.parse_scene(bytesOf(file, "the scene"));
  const revive = (_: string, value: { $integer?: string }): unknown =>
    value.$integer === undefined ? value : BigInt(value.$integer);
  return JSON.parse(json, revive) as Scene;
}

/** The size and the defects of a scene's meshes, as `golfphys check` finds them. */
export function checkScene(scene: Contents | Scene, options: SceneOptions = {}): MeshReport {
  return JSON.parse(withScene(scene, options, (files, text) => files.check(text))) as MeshReport;
}

/** The materials and parts of the OBJ, glTF or GLB file `name` among the `files`. */
export function inspectMesh(name: string, files: Files): MeshContents {
  return JSON.parse(withFiles({ files }, (all) => all.inspect(name))) as MeshContents;
}
