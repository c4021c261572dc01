// The project's example scenes.
import { parseScene, type Scene } from "golfphys";

export interface Hole {
  scene: Scene;
  files: Record<string, Uint8Array>;
}

function byName(modules: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(modules).map(([path, value]) => [path.replace(/.*\//, ""), value]));
}

const TEXTS = byName(
  import.meta.glob<string>("../../../examples/scenes/*.toml", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
const URLS = byName(
  import.meta.glob<string>("../../../examples/scenes/*.{obj,glb,png}", {
    query: "?url",
    import: "default",
    eager: true,
  }),
);
/** The easiest come first, and those that are not listed follow. */
const ORDER = [
  "putt",
  "banks",
  "windmill",
  "loop",
  "lift",
  "factory",
  "pendulums",
  "pipes",
  "raft",
  "props",
];

export const EXAMPLES = [
  ...new Set([...ORDER, ...[...TEXTS.keys()].map((file) => file.replace(/\.toml$/, ""))]),
].map((name) => {
  const text = TEXTS.get(`${name}.toml`) ?? "";
  const title = name.replace(/^./, (first) => first.toUpperCase());
  return { name, text, title, blurb: /^# (.*?\.)\s/.exec(text)?.[1] ?? "" };
});

export function filesNamedIn({ meshes = [], height_fields = [] }: Scene): string[] {
  const maps = height_fields.map((field) => field.surface_map);
  return [...meshes, ...height_fields, ...maps].flatMap((table) => table?.file ?? []);
}

export async function loadExample(name: string): Promise<Hole> {
  const example = EXAMPLES.find((it) => it.name === name);
  if (!example) throw new Error(`There is no example hole called "${name}".`);
  const scene = parseScene(example.text);
  const fetched = [...new Set(filesNamedIn(scene))].map(async (file) => {
    const response = await fetch(URLS.get(file) ?? file).catch(() => undefined);
    if (!response?.ok) {
      throw new Error(`${file} could not be fetched (${response?.status ?? "no connection"}).`);
    }
    return [file, new Uint8Array(await response.arrayBuffer())] as const;
  });
  return { scene, files: Object.fromEntries(await Promise.all(fetched)) };
}
