// Sliders for one of the course's surfaces at a time.
import { Triangle, Vector3 } from "three";
import type { World } from "golfphys";
import { field, note, select, stack } from "../dom";
import { slider, type Quantity } from "../slider";
import type { SurfaceKey } from "./edits";
import { firstBelow } from "./probes";

const RATIO = { symbol: "", digits: 3, size: 1 };
const TUNABLE: [SurfaceKey, Quantity][] = [
  ["restitution", { label: "Bounce", min: 0, max: 1, unit: RATIO }],
  ["friction", { label: "Friction", min: 0, max: 1.5, unit: RATIO }],
  ["rolling_resistance", { label: "Rolling resistance", min: 0, max: 1, unit: RATIO }],
  [
    "bumper_speed",
    { label: "Bumper", min: 0, max: 3, unit: { symbol: "m/s", digits: 2, size: 1 } },
  ],
];

/** The surfaces in use: that under the tee, and then the others by their area as seen from above. */
function surfacesInUse(world: World): string[] {
  const areas = new Map<number, number>();
  const triangle = new Triangle();
  const obstacles = world.obstacles();
  const meshes = [world.courseTriangles(), ...obstacles.map((id) => world.obstacleTriangles(id))];
  for (const { positions, surfaces } of meshes) {
    surfaces.forEach((surface, at) => {
      triangle.a.fromArray(positions, 9 * at).setY(0);
      triangle.b.fromArray(positions, 9 * at + 3).setY(0);
      triangle.c.fromArray(positions, 9 * at + 6).setY(0);
      areas.set(surface, (areas.get(surface) ?? 0) + triangle.getArea());
    });
  }
  const names = world.surfaceNames();
  const onMeshes = [...areas].sort((a, b) => b[1] - a[1]).map(([index]) => names[index]);
  const solids = obstacles.map((id) => world.obstacle(id).solid?.surface);
  const underTees = world
    .balls()
    .map((ball) => firstBelow(world, new Vector3(...world.ball(ball).position))?.touched?.surface);
  const all = new Set([...underTees, ...onMeshes, ...solids, world.ground()?.surface]);
  return [...all].filter((name) => name !== undefined);
}

export class TuningPanel {
  readonly element = stack();
  /** The user's choice, which holds for as long as the course has that surface. */
  #chosen: string | undefined;

  constructor(private readonly tune: (surface: string, key: SurfaceKey, value: number) => void) {}

  show(world: World): void {
    const used = surfacesInUse(world);
    const first = used.find((name) => name === this.#chosen) ?? used[0];
    if (first === undefined) return this.element.replaceChildren(note("There are no surfaces."));
    const sliders = stack();
    const showSliders = (name: string): void => {
      const values = world.surface(name);
      const made = TUNABLE.map(([key, quantity]) =>
        slider(quantity, values[key], (value) => {
          this.#chosen = name;
          this.tune(name, key, value);
        }),
      );
      sliders.replaceChildren(...made);
    };
    const picker = select(used, first, (name) => showSliders((this.#chosen = name)));
    showSliders(first);
    this.element.replaceChildren(field("Surface", picker), sliders);
  }
}
