// Which files a scene needs. A browser does not tell a file's folder, so all go by their own names.
import type { Scene } from "golfphys";
import { filesNamedIn, type Hole } from "../game/holes";

/** A GLB's first chunk is its JSON. Its length is a little-endian u32, and these are byte offsets. */
const [GLB_JSON_LENGTH_AT, GLB_JSON_AT] = [12, 20];

export function baseName(path: string): string {
  return path.replace(/.*[/\\]/, "");
}

/** The files that hold a glTF's buffers. None if it is malformed, since the engine then says why. */
function bufferPaths(name: string, bytes: Uint8Array): string[] {
  if (!/\.(gltf|glb)$/i.test(name)) return [];
  try {
    const text = new TextDecoder();
    const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(GLB_JSON_LENGTH_AT, true);
    const isBinary = text.decode(bytes.subarray(0, 4)) === "glTF";
    const json = text.decode(isBinary ? bytes.subarray(GLB_JSON_AT, GLB_JSON_AT + length) : bytes);
    const { buffers = [] } = JSON.parse(json) as { buffers?: { uri?: string }[] };
    return buffers.flatMap(({ uri }) =>
      uri === undefined || uri.startsWith("data:") ? [] : decodeURIComponent(uri),
    );
  } catch {
    return [];
  }
}

/**
 * Those of the `available` files that the meshes and maps at `paths` need, under the paths by which
 * the engine will ask for them. One that is missing is left out, for the engine to report.
 */
export function filesFor(paths: string[], available: Hole["files"]): Hole["files"] {
  const byName = new Map(Object.entries(available).map(([path, it]) => [baseName(path), it]));
  const needed = new Map<string, Uint8Array>();
  for (const path of paths) {
    const bytes = byName.get(baseName(path));
    if (!bytes) continue;
    const folder = path.slice(0, -baseName(path).length).replaceAll("\\", "/");
    needed.set(folder + baseName(path), bytes);
    for (const buffer of bufferPaths(path, bytes)) {
      const contents = byName.get(baseName(buffer));
      if (contents) needed.set(folder + buffer, contents);
    }
  }
  return Object.fromEntries(needed);
}

export function refuseNamesakes(paths: string[]): void {
  const pathsByName = new Map<string, string>();
  for (const path of paths.map((it) => it.replaceAll("\\", "/").replace(/^\.\//, ""))) {
    const other = pathsByName.get(baseName(path)) ?? path;
    if (other !== path) {
      throw new Error(`a browser cannot tell ${other} from ${path}: rename one of them`);
    }
    pathsByName.set(baseName(path), path);
  }
}

/** The hole with just the files that it needs, and those beside the scene, as a download has them. */
export function inOneFolder({ scene, files }: Hole): Hole {
  const moved = <Table extends { file?: string }>(table: Table): Table =>
    table.file === undefined ? table : { ...table, file: baseName(table.file) };
  const flat: Scene = {
    ...scene,
    meshes: scene.meshes?.map(moved),
    height_fields: scene.height_fields?.map((field) => ({
      ...moved(field),
      surface_map: field.surface_map && moved(field.surface_map),
    })),
  };
  return { scene: flat, files: filesFor(filesNamedIn(flat), files) };
}
