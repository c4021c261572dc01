import assert from "node:assert/strict";
import test from "node:test";
import {
  Bone,
  BoxGeometry,
  BufferAttribute,
  Group,
  InstancedMesh,
  LOD,
  Line,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Points,
  Quaternion,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { World, init } from "golfphys";
import { ThreeCourse, meshFromThree, setWorldPose } from "golfphys/three";
import { near } from "./near.js";

await init();

const RADIUS = 0.021335;
const material = (name) => new MeshBasicMaterial({ name });
const below = (world, x) => world.cast([x, 9, 0.1], [0, -1, 0], 20);

/** A cube of 1 m, with its top at 0.5. */
function block(name, x, materialName = "felt") {
  const mesh = new Mesh(new BoxGeometry(), material(materialName));
  mesh.name = name;
  mesh.position.x = x;
  return mesh;
}

/** A group 5 m along X, whose Z is the world's X. */
function turnedGroup(child) {
  const group = new Group().add(child);
  group.position.set(5, 0, 0);
  group.rotation.y = Math.PI / 2;
  return group;
}

test("a three.js object is a course, with its transforms, instances and materials", () => {
  const floor = new Mesh(new PlaneGeometry(4, 4), material("Lawn"));
  floor.rotation.x = -Math.PI / 2;
  const blocks = new InstancedMesh(
    new BoxGeometry(),
    ["wall", "wall", "ice", "wall", "wall", "wall"].map(material),
    2,
  );
  blocks.setMatrixAt(0, new Matrix4().makeTranslation(5, 0, 0));
  blocks.setMatrixAt(1, new Matrix4().makeTranslation(8, 1, 0));
  const hidden = new Mesh(new BoxGeometry(), material("Ghost"));
  hidden.visible = false;
  const level = new Group().add(floor, blocks, hidden);
  level.position.y = 1;
  level.scale.set(-2, 2, 2);
  const world = World.fromScene({
    meshes: [{ ...meshFromThree(level), materials: { Lawn: "green" } }],
  });
  for (const [x, height, surface] of [
    [0.1, 1, "green"],
    [-10, 2, "ice"],
    [-16, 4, "ice"],
  ]) {
    const hit = world.cast([x, 9, 0.2], [0, -1, 0], 20);
    near(hit.point[1], height, 1e-6);
    assert.equal(hit.touched.surface, surface);
  }
  near(meshFromThree(level, { local: true }).positions[1], 0, 1e-6);
});

test("wide lines and far levels of detail do not collide, and a matrix set by hand counts", () => {
  const [detailed, coarse] = [1, 4].map((size) => new Mesh(new BoxGeometry(size, size, size)));
  const lod = new LOD().addLevel(detailed, 0).addLevel(coarse, 50);
  [detailed.visible, coarse.visible] = [false, true];
  const level = new Group().add(lod, new Line2());
  level.updateMatrixWorld();
  level.matrixAutoUpdate = false;
  level.matrix.makeTranslation(0, 3, 0);
  const { positions, indices } = meshFromThree(level);
  assert.deepEqual([indices.length, Math.max(...positions)], [36, 3.5]);
});

test("lines, points, and what is hidden or marked do not collide, nor do their children", () => {
  const [hidden, marked] = [new Group().add(block("a", 2)), new Group().add(block("b", 4))];
  hidden.visible = false;
  marked.userData.golf_ignore = true;
  const drawn = [Line, Points].map((Kind) => new Kind(new BoxGeometry(9, 9, 9)));
  const level = new Group().add(block("floor", 0), hidden, marked, ...drawn);
  assert.equal(Math.max(...meshFromThree(level).positions), 0.5);
  assert.equal(Math.max(...meshFromThree(level, { collides: () => true }).positions), 4.5);
});

test("a skinned mesh collides as its bones pose it, before any frame is drawn", () => {
  const geometry = new BoxGeometry();
  const { count } = geometry.attributes.position;
  geometry.setAttribute("skinIndex", new BufferAttribute(new Uint16Array(4 * count), 4));
  const weights = new Float32Array(4 * count).map((_, at) => (at % 4 === 0 ? 1 : 0));
  geometry.setAttribute("skinWeight", new BufferAttribute(weights, 4));
  const [skin, bone] = [new SkinnedMesh(geometry, material("felt")), new Bone()];
  skin.add(bone).bind(new Skeleton([bone]));
  const level = new Group().add(skin);
  level.position.y = 1;
  bone.position.y = 2;
  near(Math.max(...meshFromThree(level).positions), 3.5, 1e-6);

  const world = World.fromScene({});
  const course = new ThreeCourse(world, level);
  bone.position.y = 4;
  course.update();
  near(below(world, 0).point[1], 5.5, 1e-6);
});

test("an event names the mesh and the surface, and steep faces are walls", () => {
  const [floor, wall] = [block("floor", 0, "Kit"), block("wall", 0.9, "Kit")];
  wall.position.y = 0.5;
  const world = World.fromScene({});
  const course = new ThreeCourse(world, new Group().add(floor, wall), {
    materials: { kit: "felt", Unused: "ice" },
    steep: { over_deg: 60, surface: "wall" },
  });
  const ball = world.addBall({ position: [0, 0.5 + RADIUS, 0] });
  world.strike(ball, { velocity: [1.5, 0, 0] });
  world.advance(5);
  const events = world.drainEvents();
  const named = ({ touched }) => [course.meshOf(touched), touched.surface];
  assert.deepEqual(named(events.find((it) => it.normal[0] < -0.9)), [wall, "wall"]);
  assert.deepEqual(named(world.contacts(ball)[0]), [floor, "felt"]);
});

test("a course follows meshes that come, move, hide and go, and reads no other again", (t) => {
  const [first, second] = [block("first", 0), block("second", 2, "ice")];
  const [world, level] = [World.fromScene({ ground: { height: -3 } }), new Group().add(first)];
  const course = new ThreeCourse(world, level);
  const ball = world.addBall({ position: [0, 0.5 + RADIUS, 0] });
  const prepared = t.mock.method(world, "preparePiece");
  const meshAt = (x) => course.meshOf(below(world, x).touched);
  assert.equal(course.update(), false);

  level.add(second);
  assert.deepEqual([course.update(), meshAt(2), meshAt(0)], [true, second, first]);
  second.position.x = 4;
  assert.deepEqual([course.update(), meshAt(2), meshAt(4)], [true, undefined, second]);
  second.visible = false;
  assert.deepEqual([course.update(), meshAt(4)], [true, undefined]);
  assert.equal(prepared.mock.callCount(), 2);

  world.advance(2);
  level.remove(first);
  course.update();
  world.advance(5);
  near(world.ball(ball).position[1], RADIUS - 3, 1e-3);
});

test("a bad mesh is named once and costs only itself, and a course of none but bad ones is refused", () => {
  const [broken, unknown] = [block("broken", 2), block("unknown", 4, "Lava")];
  broken.geometry.attributes.position.setX(3, NaN);
  const [world, level] = [World.fromScene({}), new Group().add(block("good", 0), broken, unknown)];
  level.name = "hole";
  const errors = [];
  const course = new ThreeCourse(world, level, { onError: (error) => errors.push(error.message) });
  course.update();
  assert.equal(errors.length, 2);
  assert.match(errors[0], /^hole\/broken: vertex 3 is not finite/);
  assert.match(errors[1], /^hole\/unknown: .*"Lava" is not named like a surface/);
  assert.deepEqual(
    [0, 2, 4].map((x) => below(world, x) !== null),
    [true, false, false],
  );
  assert.throws(() => meshFromThree(level), /hole\/broken: /);
  assert.throws(() => new ThreeCourse(world, unknown), /no mesh of the course can be played.*Lava/);

  new ThreeCourse(world, unknown, { keysOf: () => ({ surface: "ice" }) });
  assert.equal(below(world, 4).touched.surface, "ice");
});

test("peers whose meshes came in other orders exchange a snapshot", () => {
  const [host, guest] = [
    [0, 1],
    [1, 0],
  ].map((places) => {
    const world = World.fromScene({});
    new ThreeCourse(world, new Group().add(...places.map((x) => block("tile", x))));
    return world;
  });
  host.strike(host.addBall({ position: [0, 0.5 + RADIUS, 0] }), { velocity: [1, 0, 0] });
  guest.restore(host.snapshot());
  for (const world of [host, guest]) world.advance(1);
  assert.equal(guest.worldHash(), host.worldHash());
});

test("an object under a group, or with a matrix set by hand, gives and takes its pose in the world", () => {
  for (const isManual of [false, true]) {
    const [world, object] = [World.fromScene({}), block("door", 0)];
    const group = turnedGroup(object);
    group.scale.setScalar(2);
    group.updateMatrix();
    object.matrixAutoUpdate = group.matrixAutoUpdate = !isManual;
    const id = world.addObstacle(meshFromThree(object, { local: true }));
    if (isManual) [object, group].forEach((it) => (it.matrix.elements[13] = 1));
    else object.position.y = group.position.y = 1;
    world.moveObstacleTo(id, object, 0);
    near(below(world, 5).point[1], 1 + 2 + 1, 1e-6);

    const turn = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), 0.3);
    setWorldPose(object, [1, 2, 3, ...turn]);
    near(object.getWorldPosition(new Vector3()).distanceTo(new Vector3(1, 2, 3)), 0, 1e-9);
    near(object.getWorldQuaternion(new Quaternion()).angleTo(turn), 0, 1e-7);
    near(object.getWorldScale(new Vector3()).x, 2, 1e-9);
  }
});

for (const fps of [30, 60, 144]) {
  for (const fixedHz of [undefined, 50, 60]) {
    const clock = fixedHz ? `a fixed step of ${fixedHz} Hz` : "the frame";
    test(`a paddle that is moved in ${clock} strikes at its true speed at ${fps} frames a second`, () => {
      const world = World.fromScene({ world: { gravity: 0 }, air: { density: 0 } });
      const paddle = block("paddle", 0, "wall");
      turnedGroup(paddle);
      const id = world.addObstacle(meshFromThree(paddle, { local: true }));
      world.moveObstacleTo(id, paddle, 0);
      const ball = world.addBall({ position: [5.93, 0.1, 0.2] });
      let steps = 0;
      for (let frame = 0; frame < fps; frame++) {
        const [start, end] = [frame / fps, (frame + 1) / fps];
        if (!fixedHz) {
          paddle.position.z = end;
          world.moveObstacleThrough(id, paddle, 1 / fps);
        }
        while (fixedHz && (steps + 1) / fixedHz <= end) {
          paddle.position.z = ++steps / fixedHz;
          world.queueObstacleMove(id, paddle, steps / fixedHz - start, 1 / fixedHz);
        }
        world.advance(1 / fps);
      }
      // The paddle moves at 1 m/s.
      const speed = 1 + world.surface("wall").restitution;
      near(world.ball(ball).velocity[0], speed, 0.02 * speed);
    });
  }
}
