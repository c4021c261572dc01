// The defects of a hole's meshes, as a table and as marks on the course.
import { Group } from "three";
import type { MeshReport } from "golfphys";
import { note, stack, swatch, table } from "../dom";
import { Lines } from "../view/marks";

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
      new Lines(ends.length > 0 ? colour : "white", 2, { showsThrough: true }).setSegments(ends),
    ),
  );
  const summary = `${report.triangles.toLocaleString()} triangles. An outer border counts as open edges.`;
  const rows = kinds.map(([name, count, colour]) => [swatch(colour, name), count.toLocaleString()]);
  return { panel: stack(note(summary), table(["Defect", "Count"], rows)), marks };
}
