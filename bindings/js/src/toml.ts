// Objects as a scene's TOML. The engine reads that, so each key has one check and one message.
import type { Scene } from "./scene.js";

function isTable(value: unknown): value is object {
  return typeof value === "object" && value !== null && !isList(value) && !isVector(value);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function isVector(value: object): value is Record<"x" | "y" | "z", number> {
  return "x" in value && "y" in value && "z" in value && typeof value.x === "number";
}

function quoted(text: string): string {
  return JSON.stringify(text).replaceAll("\x7f", "\\u007f");
}

function key(name: string): string {
  return /^[\w-]+$/.test(name) ? name : quoted(name);
}

function entries(table: object): [string, unknown][] {
  return Object.entries(table).filter(([, value]) => value !== undefined);
}

export function assignment(name: string, value: unknown): string {
  return `${key(name)} = ${inline(value, name)}`;
}

function inline(value: unknown, name: string): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "boolean" || typeof value === "bigint") return String(value);
  if (typeof value === "number") {
    if (!Number.isFinite(value)) throw new Error(`${name} is ${value}, but must be finite`);
    return Object.is(value, -0) ? "-0.0" : String(value);
  }
  if (typeof value !== "object" || value === null) {
    throw new TypeError(`${name} cannot be ${value === null ? "null" : typeof value}`);
  }
  if (isList(value)) return `[${Array.from(value, (item) => inline(item, name)).join(", ")}]`;
  if (isVector(value)) return inline([value.x, value.y, value.z], name);
  return `{ ${entries(value)
    .map((entry) => assignment(...entry))
    .join(", ")} }`;
}

/** A scene as the text of a file. Its meshes must be files or written out, not arrays or bytes. */
export function formatScene(scene: Scene): string {
  if (!isTable(scene)) throw new TypeError("a scene is a text, bytes or an object");
  const lines = (table: object): string =>
    entries(table)
      .map((it) => `${assignment(...it)}\n`)
      .join("");
  let head = "";
  let body = "";
  for (const [name, value] of entries(scene)) {
    if (isTable(value)) body += `\n[${key(name)}]\n${lines(value)}`;
    else if (Array.isArray(value) && value.length > 0 && value.every(isTable)) {
      for (const table of value) body += `\n[[${key(name)}]]\n${lines(table)}`;
    } else head += `${assignment(name, value)}\n`;
  }
  return head + body;
}

/** Runs a call on text that the user never saw, whose line numbers would mislead in an error. */
export function unnumbered<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof Error) error.message = error.message.replace(/^line \d+: /, "");
    throw error;
  }
}

/** Passes one object to the engine as the table `name`. */
export function asTable<T>(name: string, value: object, call: (text: string) => T): T {
  return unnumbered(() => call(assignment(name, value)));
}
