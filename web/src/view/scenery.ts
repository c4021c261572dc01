// A world as three.js objects, kept in step with it.
import * as THREE from "three";
import type { BallId, CupId, Pose, RoundedBox, Triangles, World, Zone } from "golfphys";
import { mownMaterial, paints } from "./palette";
import { discard, type Stage } from "./stage";

/** How far the endless ground is drawn, in m. */
const GROUND_REACH = 6000;
/** A ball is drawn with at least this radius, in pixels. */
const LEAST_BALL = 4;
export const BALL_COLOURS = ["#ffffff", "#ffb02e"];

function solid({ half_extents: [x, y, z], radius }: RoundedBox): THREE.BufferGeometry {
  return radius > 0
    ? new THREE.CapsuleGeometry(radius, 2 * y, 8, 20)
    : new THREE.BoxGeometry(2 * x, 2 * y, 2 * z);
}

function plain(
  geometry: THREE.BufferGeometry,
  options: THREE.MeshLambertMaterialParameters,
): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial(options));
  mesh.castShadow = !options.transparent;
  return mesh;
}

function zoneLook(zone: Zone): THREE.MeshLambertMaterialParameters {
  const isFoliage = zone.drag > 0 || zone.scatter > 0;
  if (isFoliage) return { color: "#2f7a3a", flatShading: true, alphaHash: true, opacity: 0.9 };
  return {
    color: zone.exit ? "#b06cff" : "#7fd8ff",
    transparent: true,
    opacity: zone.exit ? 0.6 : 0.2,
    depthWrite: false,
  };
}

export class Scenery {
  /** Round the fixed course. */
  readonly bounds = new THREE.Box3();
  readonly #root = new THREE.Group();
  readonly #posed: [THREE.Object3D, (into: Pose) => Pose][] = [];
  readonly #balls = new Map<
    BallId,
    { object: THREE.Object3D; silhouette: THREE.Mesh; radius: number }
  >();
  readonly #paints: { colour: THREE.Color; stripes: number }[];
  readonly #pose: Pose = [0, 0, 0, 0, 0, 0, 1];

  /** The `balls` take the `BALL_COLOURS` in order. */
  constructor(
    private readonly stage: Stage,
    private readonly world: World,
    balls: BallId[] = world.balls(),
  ) {
    this.#paints = paints(world).map(([colour, stripes = 0]) => ({
      colour: new THREE.Color(colour),
      stripes,
    }));
    const course = this.#painted(world.courseTriangles());
    this.bounds.setFromObject(course);
    this.#root.add(course);
    this.#addGround();
    this.#addObstacles();
    for (const id of world.zones()) {
      const zone = world.zone(id);
      this.#pin(plain(solid(zone), zoneLook(zone)), (into) => world.zonePose(id, into));
    }
    for (const id of world.cups()) this.#addCup(id);
    balls.forEach((id, index) => this.#addBall(id, BALL_COLOURS[index % BALL_COLOURS.length]));
    stage.add(this.#root);
    this.sync();
  }

  /**
   * Says whether anything has moved. The ball `inPlay` covers any that share its tee, and shows
   * through whatever hides it.
   */
  sync(inPlay?: BallId): boolean {
    let moved = false;
    for (const [object, read] of this.#posed) {
      const [x, y, z, i, j, k, w] = read(this.#pose);
      const { position: at, quaternion: turn } = object;
      moved ||=
        at.x !== x || at.y !== y || at.z !== z || turn.x !== i || turn.y !== j || turn.z !== k;
      at.set(x, y, z);
      turn.set(i, j, k, w);
    }
    for (const [id, { object, silhouette, radius }] of this.#balls) {
      const size = Math.max(radius, LEAST_BALL * this.stage.metresPerPixel(object.position));
      object.scale.setScalar(id === inPlay ? size : 0.94 * size);
      if (silhouette.visible !== (id === inPlay)) this.stage.redraw();
      silhouette.visible = id === inPlay;
    }
    if (moved) this.stage.redraw();
    return moved;
  }

  ballPosition(ball: BallId): THREE.Vector3 {
    return this.#balls.get(ball)?.object.position ?? new THREE.Vector3();
  }

  discard(): void {
    discard(this.#root);
  }

  #pin(object: THREE.Object3D, read: (into: Pose) => Pose): void {
    this.#root.add(object);
    this.#posed.push([object, read]);
  }

  #painted({ positions, surfaces }: Triangles): THREE.Mesh {
    const [colours, stripes] = [
      new Float32Array(positions.length),
      new Float32Array(positions.length / 3),
    ];
    for (let vertex = 0; vertex < stripes.length; vertex++) {
      const paint = this.#paints[surfaces[Math.floor(vertex / 3)] ?? 0];
      paint?.colour.toArray(colours, 3 * vertex);
      stripes[vertex] = paint?.stripes ?? 0;
    }
    const geometry = new THREE.BufferGeometry()
      .setAttribute("position", new THREE.BufferAttribute(positions, 3))
      .setAttribute("color", new THREE.BufferAttribute(colours, 3))
      .setAttribute("stripes", new THREE.BufferAttribute(stripes, 1));
    geometry.computeVertexNormals();
    return Object.assign(new THREE.Mesh(geometry, mownMaterial()), {
      castShadow: true,
      receiveShadow: true,
    });
  }

  #addGround(): void {
    const ground = this.world.ground();
    if (!ground) return;
    // Rings that grow outwards keep the triangles near the camera small, and so their depths exact.
    const disc = new THREE.RingGeometry(0, 1, 24, 12).rotateX(-Math.PI / 2).toNonIndexed();
    const positions = disc.getAttribute("position").array as Float32Array;
    const point = new THREE.Vector3();
    for (let at = 0; at < positions.length; at += 3) {
      point.fromArray(positions, at).setLength(GROUND_REACH ** point.length() - 1);
      point.setY(ground.height).toArray(positions, at);
    }
    const surfaces = new Uint16Array(positions.length / 9).fill(
      this.world.surfaceNames().indexOf(ground.surface),
    );
    this.#root.add(Object.assign(this.#painted({ positions, surfaces }), { castShadow: false }));
  }

  #addObstacles(): void {
    const { world } = this;
    for (const id of world.obstacles()) {
      const { solid: size, enabled } = world.obstacle(id);
      const color = size && this.#paints[world.surfaceNames().indexOf(size.surface)]?.colour;
      const object = size
        ? plain(solid(size), { color: color ?? "white" })
        : this.#painted(world.obstacleTriangles(id));
      object.visible = enabled;
      this.#pin(object, (into) => world.obstaclePose(id, into));
    }
  }

  #addCup(id: CupId): void {
    const { position, radius, flagstick, cut } = this.world.cup(id);
    const [x, y, z] = position;
    const normal = this.world.cast([x + 1.2 * radius, y + radius, z], [0, -1, 0], 2 * radius)
      ?.normal ?? [0, 1, 0];
    const decal = { polygonOffset: true, polygonOffsetFactor: -4, polygonOffsetUnits: -8 };
    const mouth = new THREE.Group().add(
      plain(new THREE.CircleGeometry(0.9 * radius, 32), { color: "#0b120d", ...decal }),
      plain(new THREE.RingGeometry(0.9 * radius, radius, 32), { color: "white", ...decal }),
    );
    // Where the mesh has the hole, it is there to be seen.
    mouth.visible = cut;
    mouth.quaternion.setFromUnitVectors(new THREE.Vector3(0, 0, 1), new THREE.Vector3(...normal));
    // A full-size course has a full-size flag. One that only marks the cup floats above it.
    const height = this.bounds.getSize(new THREE.Vector3()).length() > 50 ? 2.2 : 0.45;
    const foot = flagstick ? 0 : 0.25 * height;
    const pole = new THREE.CylinderGeometry(0.006, 0.006, height - foot).translate(
      0,
      (height + foot) / 2,
      0,
    );
    const cloth = new THREE.CircleGeometry(0.15 * height, 3).translate(
      0.075 * height,
      0.87 * height,
      0,
    );
    const cup = new THREE.Group().add(
      mouth,
      plain(pole, { color: "white" }),
      plain(cloth, { color: "#ffd23e", side: THREE.DoubleSide }),
    );
    // After the cells of a map, which are drawn over the course.
    cup.traverse((part) => (part.renderOrder = 1));
    this.#pin(cup, (into) => this.world.cupPose(id, into));
  }

  #addBall(id: BallId, color = "white"): void {
    const ball = plain(new THREE.SphereGeometry(1, 24, 16), {
      color,
      emissive: color,
      emissiveIntensity: 0.3,
    });
    ball.add(plain(new THREE.TorusGeometry(0.97, 0.06, 6, 24), { color: "#30507a" }));
    // The silhouette is drawn over the course and the lines, and the ball over it where it shows.
    const silhouette = new THREE.Mesh(
      new THREE.SphereGeometry(1, 16, 8),
      new THREE.MeshBasicMaterial({ color, depthTest: false }),
    );
    silhouette.renderOrder = 2;
    ball.traverse((part) => (part.renderOrder = 3));
    ball.add(silhouette);
    this.#balls.set(id, {
      object: ball,
      silhouette,
      radius: this.world.ball(id).properties.radius,
    });
    this.#pin(ball, (into) => this.world.pose(id, into));
  }
}
