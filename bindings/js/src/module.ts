// Loads the two WebAssembly modules: the engine, and the readers of files.
import loadEngine, { physics_version } from "./engine.js";
import * as readersModule from "./readers.js";

/** Where a module is, or the module itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let loaded: WebAssembly.Memory | undefined;
let hasReaders = false;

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

async function start(
  source: WasmSource = new URL("engine_bg.wasm", import.meta.url),
): Promise<void> {
  loaded = (await loadEngine({ module_or_path: fromDisk(source) ?? source })).memory;
}

/**
 * Loads the readers of scene, mesh and image files. Otherwise the first call that reads a file
 * loads them, and blocks its thread meanwhile. So a page that will read files should await this.
 */
export async function loadReaders(source: WasmSource = readersUrl()): Promise<void> {
  if (hasReaders) return;
  await readersModule.default({ module_or_path: fromDisk(source) ?? source });
  hasReaders = true;
}

export function readers(): typeof readersModule {
  if (!hasReaders) {
    readersModule.initSync({ module: fromDisk(readersUrl()) ?? download(readersUrl()) });
    hasReaders = true;
  }
  return readersModule;
}

function readersUrl(): URL {
  return new URL("readers_bg.wasm", import.meta.url);
}

/** Node cannot fetch a file. An import of its module would trouble bundlers. */
function fromDisk(source: WasmSource): BufferSource | undefined {
  if (!(source instanceof URL && source.protocol === "file:" && "process" in globalThis)) return;
  return new Uint8Array(process.getBuiltinModule("node:fs").readFileSync(source));
}

/** A page's synchronous request gives only text. This character set keeps each byte in it. */
function download(url: URL): BufferSource {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (!request.responseText.startsWith("\0asm")) {
    throw new Error(`the readers of files are not at ${url.href}: await loadReaders(source) first`);
  }
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

export function memory(): WebAssembly.Memory {
  if (!loaded) throw new Error("golfphys is not loaded: await init() first");
  return loaded;
}

/** Two programs that give the same number play the same inputs to the same bits. */
export function physicsVersion(): number {
  memory();
  return physics_version();
}
