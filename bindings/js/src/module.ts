// Loads the WebAssembly: the engine, and the parts that were split from it. A part shares the
// engine's memory, and puts its functions into the engine's table as it is instantiated.
import loadEngine, { physics_version, type InitOutput } from "./engine.js";
import { PARTS, URLS } from "./modules.js";

/** Where a module is, or the module itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** Gives a module by its file's name, such as `"readers.wasm"`. */
export type Locate = (file: string) => WasmSource | Promise<WasmSource>;

type Part = keyof typeof PARTS;
type File = keyof typeof URLS;

let loading: Promise<void> | undefined;
let engine: InitOutput | undefined;
const linked = new Set<File>();

/**
 * Loads the engine. Await it once before anything else; later calls do nothing. Without `source`
 * the module is taken from beside this file, which suits Node, browsers, workers and bundlers.
 */
export function init(source?: WasmSource): Promise<void> {
  loading ??= start(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(source: WasmSource = URLS["golfphys.wasm"]()): Promise<void> {
  engine = await loadEngine({ module_or_path: fromDisk(source) ?? source });
}

/**
 * Loads the readers of scene, mesh and image files. Otherwise the first call that reads a file
 * loads them, and blocks its thread meanwhile. Call it after `init`, which need not have finished.
 */
export function loadReaders(locate?: Locate): Promise<void> {
  return load("readers", locate);
}

/** As `loadReaders`, for all that plays ahead but `predict`: searches, maps, flights, fits and studies. */
export function loadPlanners(locate?: Locate): Promise<void> {
  return load("planners", locate);
}

/** As `loadReaders`, for `snapshot`, `restore` and `worldHash`. */
export function loadSnapshots(locate?: Locate): Promise<void> {
  return load("snapshots", locate);
}

async function load(part: Part, locate?: Locate): Promise<void> {
  const fetched = unlinked(part).map(async (file) => {
    const source = locate ? await locate(file) : URLS[file]();
    return { file, module: await compile(file, fromDisk(source) ?? source) };
  });
  const [modules] = await Promise.all([Promise.all(fetched), loading]);
  for (const { file, module } of modules) link(file, module);
}

/** The engine calls this before each function that is in a part. */
export function loadNow(part: Part): void {
  for (const file of unlinked(part)) {
    const url = URLS[file]();
    link(file, new WebAssembly.Module(fromDisk(url) ?? download(url, part)));
  }
}

function unlinked(part: Part): File[] {
  return PARTS[part].filter((file) => !linked.has(file));
}

/** A second instance would reset the data that the first is using. */
function link(file: File, module: WebAssembly.Module): void {
  if (linked.has(file)) return;
  memory();
  new WebAssembly.Instance(module, { __wasm_split: { ...engine } });
  linked.add(file);
}

async function compile(file: File, source: WasmSource): Promise<WebAssembly.Module> {
  if (typeof source === "string" || source instanceof URL) source = await fetch(source);
  if (source instanceof Response) {
    if (!source.ok) throw new Error(`${file} is not at ${source.url}: ${source.status}`);
    return WebAssembly.compile(await source.arrayBuffer());
  }
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    return WebAssembly.compile(source as BufferSource);
  }
  return source;
}

/** Node cannot fetch a file. An import of its module would trouble bundlers. */
function fromDisk(source: WasmSource): BufferSource | undefined {
  if (!(source instanceof URL && source.protocol === "file:" && "process" in globalThis)) return;
  return new Uint8Array(process.getBuiltinModule("node:fs").readFileSync(source));
}

/** A page's synchronous request gives only text. This character set keeps each byte in it. */
function download(url: URL, part: Part): BufferSource {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (!request.responseText.startsWith("\0asm")) {
    const call = `load${part.charAt(0).toUpperCase()}${part.slice(1)}`;
    throw new Error(`the ${part} are not at ${url.href}: await ${call}(locate) first`);
  }
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

export function memory(): WebAssembly.Memory {
  if (!engine) throw new Error("golfphys is not loaded: await init() first");
  return engine.memory;
}

/** Two programs that give the same number play the same inputs to the same bits. */
export function physicsVersion(): number {
  memory();
  return physics_version();
}
