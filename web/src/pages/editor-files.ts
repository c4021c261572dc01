// The user's hole: from dropped files, to a download, and in the browser's storage.
import { World, checkScene, formatScene, inspectMesh, parseScene, type Scene } from "golfphys";
import { element } from "../dom";
import { filesNamedIn, type Hole } from "../game/holes";

/** How far below a dropped mesh a ball is out of bounds, in m. */
const DROP = 0.1;

/** The first surface that a material's name holds, so that `Green.001` is a green. */
function guessSurface(material: string, surfaces: string[]): string {
  const name = material.toLowerCase();
  const words = name.split(/[^a-z]+/);
  return surfaces.find((it) => it === name) ?? surfaces.find((it) => words.includes(it)) ?? "felt";
}

function sceneRound(file: string, files: Hole["files"]): Scene {
  const world = World.fromScene({});
  const surfaces = world.surfaceNames();
  world.free();
  const guesses = inspectMesh(file, files).materials.map(
    ({ name }) => [name, guessSurface(name, surfaces)] as const,
  );
  const meshes = [
    { file, materials: Object.fromEntries(guesses), steep: { over_deg: 60, surface: "wall" } },
  ];
  return { format: 1, ground: groundBelow({ meshes }, files), meshes };
}

export function groundBelow(scene: Scene, files: Hole["files"]): Scene["ground"] {
  return { surface: "out-of-bounds", height: checkScene(scene, { files }).min[1] - DROP };
}

/** A scene may use the files of the hole before it. Nothing is changed if this throws. */
export async function holeFrom(dropped: File[], before: Hole): Promise<Hole> {
  const read = dropped.map(
    async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const,
  );
  const given = new Map(await Promise.all(read));
  const named = (ending: RegExp): string[] => [...given.keys()].filter((name) => ending.test(name));
  const [scenes, meshes] = [named(/\.toml$/i), named(/\.(obj|glb|gltf)$/i)];
  const [main, other] = scenes.length > 0 ? scenes : meshes;
  if (!main)
    throw new Error(
      `${[...given.keys()].join(", ")}: give a GLB, glTF, OBJ or scene (.toml) file.`,
    );
  if (other)
    throw new Error(`${main} and ${other} are both holes: give one, or a scene that names them.`);
  if (scenes.length === 0) {
    const files = Object.fromEntries(given);
    return { scene: sceneRound(main, files), files };
  }
  const bytes = given.get(main) ?? new Uint8Array();
  const files = { ...before.files, ...Object.fromEntries(given) };
  try {
    const scene = parseScene(bytes);
    // A browser does not tell a file's folder.
    for (const path of pathsIn(scene)) {
      const found = given.get(path.replace(/.*\//, ""));
      if (found) files[path] = found;
    }
    World.fromScene(bytes, { files }).free();
    return { scene, files };
  } catch (cause) {
    throw new Error(`${main}: ${(cause as Error).message}`, { cause });
  }
}

/** None if the scene is so malformed that they cannot be listed. The engine then says why. */
function pathsIn(scene: Scene): string[] {
  try {
    return filesNamedIn(scene).map((path) => path.replaceAll("\\", "/"));
  } catch {
    return [];
  }
}

export function download(scene: Scene): void {
  const href = URL.createObjectURL(new Blob([formatScene(scene)], { type: "application/toml" }));
  element("a", { href, download: "hole.toml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () =>
      reject(new Error(`The browser cannot keep your hole: ${request.error?.message}`));
  });
}

let database: Promise<IDBDatabase> | undefined;

async function store(): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open("golfphys");
    request.onupgradeneeded = () => request.result.createObjectStore("hole");
    database = settled(request);
  }
  return (await database).transaction("hole", "readwrite").objectStore("hole");
}

/** The files are large, so they are left out where only the scene has changed. */
export async function save(parts: Partial<Hole>): Promise<void> {
  const kept = await store();
  await Promise.all(Object.entries(parts).map(([key, part]) => settled(kept.put(part, key))));
}

export async function load(): Promise<Hole | undefined> {
  const kept = await store();
  const [scene, files] = await Promise.all([
    settled<unknown>(kept.get("scene")),
    settled<unknown>(kept.get("files")),
  ]);
  return scene && files ? ({ scene, files } as Hole) : undefined;
}
