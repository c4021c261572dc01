// Flattens a table for the engine. A call from WebAssembly to JavaScript for each key and value would
// cost more than most of the engine's calls do. `nodes.rs` reads the result.

/** Each value starts with one of these. A text, a list and a table then give their length. */
const [NUMBER, BOOL, BIGINT, TEXT, LIST, TABLE] = [0, 1, 2, 3, 4, 5];

/** Well past the deepest table of a scene. It ends the walk round an object that holds itself. */
const MAX_DEPTH = 16;

/** An object with `x`, `y` and `z` becomes a list of three, and `undefined` a key that is left out. */
export function flatten(value: unknown): number[] {
  const out: number[] = [];
  write(out, value, "the value", 0);
  return out;
}

function write(out: number[], value: unknown, key: string, depth: number): void {
  if (typeof value === "number") {
    out.push(NUMBER, value);
  } else if (typeof value === "boolean") {
    out.push(BOOL, Number(value));
  } else if (typeof value === "string") {
    out.push(TEXT);
    writeText(out, value);
  } else if (typeof value === "bigint") {
    if (value >> 64n !== 0n) throw new Error(`${key} does not fit in 64 bits without a sign`);
    out.push(BIGINT, Number(value >> 32n), Number(value & 0xffffffffn));
  } else if (typeof value !== "object" || value === null) {
    throw new Error(`${key} must be a number, a text, true, false, a list or an object`);
  } else if (depth === MAX_DEPTH) {
    throw new Error(`${key} is nested too deeply`);
  } else {
    const [items, length] = [asList(value), out.length + 1];
    // The length is counted as it goes, since a getter may change the object meanwhile.
    let count = 0;
    out.push(items ? LIST : TABLE, 0);
    for (; items && count < items.length; count++) write(out, items[count], key, depth + 1);
    for (const name of items ? [] : Object.keys(value)) {
      const item = (value as Record<string, unknown>)[name];
      if (item === undefined) continue;
      writeText(out, name);
      write(out, item, name, depth + 1);
      count++;
    }
    out[length] = count;
  }
}

function writeText(out: number[], text: string): void {
  out.push(text.length);
  for (let index = 0; index < text.length; index++) out.push(text.charCodeAt(index));
}

function asList(value: object): ArrayLike<unknown> | undefined {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value as ArrayLike<unknown>;
  const { x, y, z } = value as Record<string, unknown>;
  return [x, y, z].every((it) => typeof it === "number") ? [x, y, z] : undefined;
}
