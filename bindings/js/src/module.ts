// Loads the WebAssembly module.
import load, { physics_version } from "./engine.js";

/** Where the module is, or the module itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let loaded: WebAssembly.Memory | undefined;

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
  // Node cannot fetch a file. An import of its module would trouble bundlers.
  if (source instanceof URL && source.protocol === "file:" && "process" in globalThis) {
    source = new Uint8Array(await process.getBuiltinModule("node:fs").promises.readFile(source));
  }
  loaded = (await load({ module_or_path: source })).memory;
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
