// Paths and labels that are drawn over a course.
import * as THREE from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Unit } from "../units";

export class Lines extends LineSegments2 {
  /** With `showsThrough`, nothing in the course hides them. */
  constructor(color: string, pixels: number, { showsThrough = false } = {}) {
    const depthTest = !showsThrough;
    super(new LineSegmentsGeometry(), new LineMaterial({ color, linewidth: pixels, depthTest }));
    this.visible = false;
    this.renderOrder = 1;
  }

  /** Six numbers for each segment. */
  setSegments(ends: number[]): this {
    this.geometry.dispose();
    this.visible = ends.length > 0;
    if (this.visible) this.geometry = new LineSegmentsGeometry().setPositions(ends);
    return this;
  }

  /** Each path has three numbers for each point. Points that are very near each other count as one. */
  setPaths(...paths: ArrayLike<number>[]): this {
    const ends: number[] = [];
    const [from, to, start] = [new THREE.Vector3(), new THREE.Vector3(), new THREE.Vector3()];
    for (const path of paths) {
      from.copy(start.fromArray(path));
      const least = to.fromArray(path, path.length - 3).distanceTo(start) / 300;
      for (let at = 3; at < path.length; at += 3) {
        const step = to.fromArray(path, at).distanceTo(from);
        if (step === 0 || (step < least && at + 3 < path.length)) continue;
        ends.push(...from, ...to);
        from.copy(to);
      }
    }
    return this.setSegments(ends);
  }
}

function label(text: string): THREE.Sprite {
  const canvas = Object.assign(document.createElement("canvas"), { width: 192, height: 64 });
  const pen = canvas.getContext("2d");
  if (pen) {
    Object.assign(pen, {
      font: "600 40px system-ui, sans-serif",
      textAlign: "center",
      fillStyle: "white",
      shadowColor: "#0008",
      shadowBlur: 6,
    });
    pen.fillText(text, 96, 46);
  }
  const sprite = new THREE.Sprite(
    new THREE.SpriteMaterial({
      map: new THREE.CanvasTexture(canvas),
      sizeAttenuation: false,
      depthTest: false,
    }),
  );
  sprite.scale.set(0.09, 0.03, 1);
  return sprite;
}

/** The target line of a range that is `length` metres long, with an arc at each round distance. */
export function rangeMarks(length: number, unit: Unit): THREE.Group {
  const MOST_ARCS = 7;
  const spacing = [1, 2, 5, 10, 25, 50].find((it) => it * unit.size * MOST_ARCS >= length) ?? 100;
  const [group, arcs] = [new THREE.Group(), [] as number[][]];
  const halfWidth = 0.6 * spacing * unit.size;
  for (let distance = spacing; distance * unit.size <= length; distance += spacing) {
    const radius = distance * unit.size;
    const at = (across: number): [number, number, number] => [
      across,
      0,
      -Math.sqrt(radius ** 2 - across ** 2),
    ];
    arcs.push(Array.from({ length: 17 }, (_, step) => at(halfWidth * (step / 8 - 1))).flat());
    const sign = label(`${distance} ${unit.symbol}`);
    sign.position.set(...at(1.3 * halfWidth));
    group.add(sign);
  }
  const lines = [
    new Lines("#dff3d0", 1.5, { showsThrough: true }).setPaths(...arcs),
    new Lines("#ff8a5c", 2, { showsThrough: true }).setSegments([0, 0, 0, 0, 0, -length]),
  ];
  // They lie on the ground, so the paths are drawn over them.
  for (const line of lines) line.renderOrder = 0.5;
  return group.add(...lines);
}
