// The parts of the editor's panel that show a hole's defects, materials and surfaces.
import { Group } from "three";
import { inspectMesh, type MeshDef, type MeshReport, type Surface, type World } from "golfphys";
import { checkbox, element, field, note, select, slider, stack, swatch, table } from "../dom";
import type { Hole } from "../game/holes";
import { Lines } from "../view/marks";

/** No more of a mesh's materials, or of the meshes, are listed. */
const MOST_LISTED = 64;
/** Half the size of the cross that marks a point, as a share of the hole's size. */
const CROSS = 0.006;

export function defects(report: MeshReport): { panel: HTMLElement; marks: Group } {
  const size = report.max.map((high, axis) => high - (report.min[axis] ?? 0));
  const arm = CROSS * Math.hypot(...size);
  const crosses = report.t_junctions.flatMap(([x, y, z]) => [
    x - arm,
    y,
    z,
    x + arm,
    y,
    z,
    x,
    y,
    z - arm,
    x,
    y,
    z + arm,
  ]);
  const kinds: [name: string, count: number, colour: string, ends: number[]][] = [
    ["Open edges", report.open_edges.length, "#ffd23e", report.open_edges.flat(2)],
    [
      "Edges of three faces or more",
      report.non_manifold_edges.length,
      "#ff4d6d",
      report.non_manifold_edges.flat(2),
    ],
    [
      "Edges between flipped faces",
      report.winding_disagreements.length,
      "#c77dff",
      report.winding_disagreements.flat(2),
    ],
    ["T-junctions", report.t_junctions.length, "#4dd8ff", crosses],
    ["Duplicate faces", report.duplicate_faces.length, "none", []],
    ["Faces with no area", report.zero_area_triangles.length, "none", []],
  ];
  const marks = new Group().add(
    ...kinds.map(([, , colour, ends]) =>
      new Lines(ends.length > 0 ? colour : "white", 2, false).setSegments(ends),
    ),
  );
  const summary = `${report.triangles.toLocaleString()} triangles, ${size.map((it) => it.toFixed(2)).join(" × ")} m. An outer border counts as open edges.`;
  const rows = kinds.map(([name, count, colour]) => [swatch(colour, name), count.toLocaleString()]);
  return { panel: stack(note(summary), table(["Defect", "Count"], rows)), marks };
}

/** The surface that a scene gives a material, by the scene reader's order of keys. */
function surfaceOf(material: string, mesh: MeshDef, surfaces: string[]): string {
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const listed = Object.entries(mesh.materials ?? {});
  const own =
    listed.find(([name]) => name === material) ?? listed.find(([name]) => same(name, material));
  const given = own?.[1] ?? mesh.surface ?? material;
  return (
    surfaces.find((it) => same(it, given)) ??
    surfaces.find((it) => same(it, given.replace(/\.\d+$/, ""))) ??
    given
  );
}

export function materials(
  { scene, files }: Hole,
  surfaces: string[],
  change: (index: number, mesh: MeshDef) => void,
): HTMLElement[] {
  return (scene.meshes ?? []).slice(0, MOST_LISTED).flatMap((mesh, index) => {
    if (mesh.file === undefined) return [];
    const used = inspectMesh(mesh.file.replaceAll("\\", "/"), files).materials.map(
      ({ name }) => name,
    );
    const chosen = Object.fromEntries(used.map((name) => [name, surfaceOf(name, mesh, surfaces)]));
    const choose = (name: string): HTMLElement =>
      field(
        name || "(no material)",
        select(surfaces, chosen[name] ?? "", (surface) =>
          change(index, { ...mesh, materials: { ...chosen, [name]: surface } }),
        ),
      );
    const walls = checkbox(mesh.steep !== undefined, (on) =>
      change(index, { ...mesh, steep: on ? { over_deg: 60, surface: "wall" } : undefined }),
    );
    const factor = mesh.scale ?? 1;
    const scale = element("input", {
      type: "number",
      step: "any",
      value: typeof factor === "number" ? `${factor}` : "",
    });
    scale.onchange = () => change(index, { ...mesh, scale: scale.valueAsNumber });
    const rest =
      used.length > MOST_LISTED
        ? [note(`${used.length - MOST_LISTED} more materials are not listed.`)]
        : [];
    return stack(
      note(mesh.file),
      ...used.slice(0, MOST_LISTED).map(choose),
      ...rest,
      field("Steep faces are walls", walls),
      field("Scale", scale),
    );
  });
}

type Tunable = keyof Omit<Surface, "hazard">;
const TUNABLE: [Tunable, string, number][] = [
  ["restitution", "Bounce", 1],
  ["friction", "Friction", 1.5],
  ["rolling_resistance", "Rolling resistance", 0.5],
  ["bumper_speed", "Bumper", 3],
];

/** Sliders for one surface at a time, from those on the course, the commonest first. */
export function tuning(
  world: World,
  change: (surface: string, key: Tunable, value: number) => void,
): HTMLElement {
  const names = world.surfaceNames();
  const counts = new Map<number, number>();
  const meshes = [
    world.courseTriangles(),
    ...world.obstacles().map((id) => world.obstacleTriangles(id)),
  ];
  for (const { surfaces } of meshes)
    for (const index of surfaces) counts.set(index, (counts.get(index) ?? 0) + 1);
  const onMeshes = [...counts].sort((a, b) => b[1] - a[1]).map(([index]) => names[index]);
  const others = [
    ...world.obstacles().map((id) => world.obstacle(id).solid?.surface),
    world.ground()?.surface,
  ];
  const used = [...new Set([...onMeshes, ...others])].filter((name) => name !== undefined);
  const sliders = stack();
  const show = (name: string): void => {
    const values = world.surface(name);
    const make = ([key, label, max]: (typeof TUNABLE)[number]): HTMLElement =>
      slider(
        { label, min: 0, max, step: 0.005, format: (it) => it.toFixed(3) },
        values[key],
        (value) => change(name, key, value),
      );
    sliders.replaceChildren(...TUNABLE.map(make));
  };
  const [first] = used;
  if (first === undefined) return note("This scene has no surfaces.");
  show(first);
  return stack(field("Surface", select(used, first, show)), sliders);
}
