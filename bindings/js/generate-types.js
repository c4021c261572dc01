// Writes dist/tables.js and its types from the JSON Schema of a scene.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

/** Widens a type to all that the package converts to it. */
function widened(key, schema) {
  const { type, items, minItems, format } = schema ?? {};
  if (format === "uint64" && /seed|random/.test(key))
    return { ...schema, tsType: "number | bigint" };
  if (type !== "array" || minItems === 2) return schema;
  if (items.type === "number") {
    return { ...schema, tsType: minItems === 3 ? "VectorLike" : "ArrayLike<number>" };
  }
  return items.type === "integer" ? { ...schema, tsType: "number[]" } : schema;
}

const file = new URL("../../golfphys/scene.schema.json", import.meta.url);
const schema = JSON.parse(readFileSync(file, "utf8"), widened);
const bannerComment = 'import type { VectorLike } from "./scene.js";';
let [types, code] = [await compile(schema, "SceneFile", { bannerComment }), ""];
for (const [constant, type] of Object.entries({ CLUBS: "Club", INTEGRATORS: "Integrator" })) {
  const names = JSON.stringify(schema.definitions[type].enum);
  types += `export const ${constant}: readonly ${names};\n`;
  code += `export const ${constant} = ${names};\n`;
}
writeFileSync(new URL("dist/tables.d.ts", import.meta.url), types);
writeFileSync(new URL("dist/tables.js", import.meta.url), code);
