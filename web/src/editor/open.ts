// From dropped files to a hole.
import { unzipSync } from "fflate";
import { World, checkScene, inspectMesh, parseScene, type MeshDef, type Scene } from "golfphys";
import { filesNamedIn, type Hole } from "../game/holes";
import { messageOf } from "../messages";
import { STEEP_FACES_ARE_WALLS, groundBelow, withGroundKeptBelow } from "./edits";
import { guessSurfaces } from "./guess-surfaces";
import { newDraft, type Draft } from "./history";
import { baseName, filesFor, inOneFolder, refuseNamesakes } from "./hole-files";

type Files = Hole["files"];

const ZIP = /\.zip$/i;
/** The engine's limit for one mesh file. */
const MOST_UNPACKED_BYTES = 2 ** 30;

/** Puts the file's name in front of an error. */
function blaming<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause });
  }
}

function unpack(archive: Uint8Array): [string, Uint8Array][] {
  let total = 0;
  const files = unzipSync(archive, {
    filter({ name, originalSize }) {
      total += originalSize;
      if (total > MOST_UNPACKED_BYTES) throw new Error("it holds more than 1 GiB");
      // Folders have no base name, and macOS adds a hidden twin of each file.
      return /^[^.]/.test(baseName(name));
    },
  });
  return Object.entries(files);
}

async function read(dropped: File[]): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  for (const file of dropped) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const entries = ZIP.test(file.name)
      ? blaming(file.name, () => unpack(bytes))
      : [[file.name, bytes] as const];
    for (const [path, contents] of entries) {
      const name = baseName(path);
      if (files.has(name)) throw new Error(`Two files are called ${name}: rename one of them.`);
      files.set(name, contents);
    }
  }
  return Object.fromEntries(files);
}

function guessesFor(file: string, files: Files): Record<string, string> {
  const materials = inspectMesh(file, files).materials.map(({ name }) => name);
  const { min, max } = checkScene({ meshes: [{ file, surface: "felt" }] }, { files });
  return guessSurfaces(materials, Math.min(max[0] - min[0], max[2] - min[2]));
}

function holeFromMesh(file: string, given: Files): Hole {
  const files = filesFor([file], given);
  const meshes = [{ file, materials: guessesFor(file, files), steep: STEEP_FACES_ARE_WALLS }];
  return { scene: { format: 1, ground: groundBelow({ scene: { meshes }, files }), meshes }, files };
}

/** None if the scene is so malformed that they cannot be listed. The engine then says why. */
function pathsIn(scene: Scene): string[] {
  try {
    return filesNamedIn(scene).filter((path) => typeof path === "string");
  } catch {
    return [];
  }
}

function holeFromScene(text: Uint8Array, available: Files): Hole {
  const scene = parseScene(text);
  refuseNamesakes(pathsIn(scene));
  const files = filesFor(pathsIn(scene), available);
  // From the text, so that an error gives its line.
  World.fromScene(text, { files }).free();
  const { meshes, height_fields, obstacles, ground } = scene;
  if (!ground && !meshes?.length && !height_fields?.length && !obstacles?.length) {
    throw new Error("it has no mesh, height field, obstacle or ground to play on");
  }
  return inOneFolder({ scene, files });
}

/** Forgets the materials and parts that a mesh's file has lost, and guesses its new materials. */
function matchedToFile(mesh: MeshDef, file: string, { scene, files }: Hole): MeshDef {
  const { materials, parts } = inspectMesh(file, files);
  const isAmong = (names: string[], name: string): boolean =>
    names.some((it) => it.toLowerCase() === name.toLowerCase());
  const names = materials.map(({ name }) => name);
  const kept = Object.entries(mesh.materials ?? {}).filter(([name]) => isAmong(names, name));
  // A material that is named like one of the scene's own surfaces has that surface.
  const covered = [...kept.map(([name]) => name), ...Object.keys(scene.surfaces ?? {})];
  const guessed = Object.entries(guessesFor(file, files)).filter(
    ([name]) => mesh.surface === undefined && !isAmong(covered, name),
  );
  return {
    ...mesh,
    materials: Object.fromEntries([...kept, ...guessed]),
    skip: mesh.skip?.filter((part) => isAmong(parts, part)),
    only: mesh.only?.filter((part) => isAmong(parts, part)),
  };
}

/** The same hole with newer versions of some of its files. */
function withNewFiles(draft: Draft, given: Files): Draft {
  const files = filesFor(filesNamedIn(draft.scene), { ...draft.files, ...given });
  const meshes = draft.scene.meshes?.map((mesh) =>
    mesh.file !== undefined && Object.hasOwn(given, mesh.file)
      ? matchedToFile(mesh, mesh.file, { ...draft, files })
      : mesh,
  );
  const scene = withGroundKeptBelow(draft, { scene: { ...draft.scene, meshes }, files });
  return { ...draft, scene, files };
}

/** A scene may use the files of the `current` hole. Files that it has already only replace those. */
export async function draftFrom(dropped: File[], current: Draft): Promise<Draft> {
  const given = await read(dropped);
  const names = Object.keys(given);
  const scenes = names.filter((name) => /\.toml$/i.test(name));
  const meshes = names.filter((name) => /\.(obj|glb|gltf)$/i.test(name));
  const isOwn = (name: string): boolean => Object.keys(current.files).map(baseName).includes(name);
  if (scenes.length === 0 && names.some(isOwn) && meshes.every(isOwn)) {
    return withNewFiles(current, given);
  }
  const [main, other] = scenes.length > 0 ? scenes : meshes;
  if (!main) {
    const listed = dropped.map(({ name }) => name).join(", ");
    throw new Error(`${listed}: give a GLB, glTF, OBJ or scene (.toml) file, or a ZIP of them.`);
  }
  if (other) {
    throw new Error(`${main} and ${other} are both holes: give one, or a scene that names them.`);
  }
  const text = scenes.length > 0 ? given[main] : undefined;
  const hole = text
    ? blaming(main, () => holeFromScene(text, { ...current.files, ...given }))
    : holeFromMesh(main, given);
  const archive = dropped.find(({ name }) => ZIP.test(name));
  return newDraft((archive?.name ?? main).replace(/\.\w+$/, ""), hole);
}
