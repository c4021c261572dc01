import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { init, parseScene } from "golfphys";
import { alerted, button, clickView, file, hit, holeOut, near, onPage, open } from "./browser.js";
import { press, says, shoot, site, status, statusText, type, value } from "./browser.js";
import { pixelsOf } from "./browser.js";
import { block, floor, floorWithCup } from "./meshes.js";

const COMMAND =
  process.env.GOLFPHYS ?? fileURLToPath(new URL("../../target/debug/golfphys", import.meta.url));
const SCENES = new URL("../../examples/scenes/", import.meta.url);
const BALL_RADIUS = 0.021335;
const LANE = `usemtl felt\n${floor(1, 2)}`;

await init();

const example = (name) => file(name, readFileSync(new URL(name, SCENES)));
const saved = (page) => says(page, "Saved in this browser");

/** Opens a mesh, and places the tee below the middle of the view and the cup at or above it. */
async function build(page, mesh = file("lane.obj", LANE), cupAt = [0, -0.05]) {
  await open(page, mesh);
  await status(page, "place the tee");
  await clickView(page, 0, 0.15);
  await status(page, "place the cup");
  await clickView(page, ...cupAt);
  await status(page, "Pull back");
}

async function download(page) {
  const [saving] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const archive = readFileSync(await saving.path());
  const files = unzipSync(archive);
  return { archive, files, scene: parseScene(files["hole.toml"]) };
}

/** Unpacks a download into an empty folder, and gives the states in which the command leaves the balls. */
function run({ files }, t) {
  const folder = mkdtempSync(join(tmpdir(), "golfphys-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const args = ["run", "hole.toml", "--until", "30", "--json"];
  return JSON.parse(execFileSync(COMMAND, args, { cwd: folder })).balls.map((it) => it.state);
}

onPage(
  "a download plays in the command, holes the ball, and opens here again",
  "#hole",
  async (page, t) => {
    await status(page, "Pull back");
    await shoot(page, "your-hole");
    await build(page);
    // A weak first putt makes a round of several strokes.
    await type(page, "Power", 8);
    await hit(page);
    const strokes = Number(/Holed in (\d+)/.exec(await holeOut(page))[1]);
    const first = await download(page);
    await alerted(page, "It plays your strokes, and holes the ball");
    assert.deepEqual(Object.keys(first.files).sort(), ["hole.toml", "lane.obj"]);
    assert.equal(first.scene.balls[0].swing.power, 0.08);
    assert.deepEqual(run(first, t), [...Array(strokes - 1).fill("resting"), "holed"]);

    await type(page, "Rolling resistance", 0.4);
    await saved(page);
    await page.reload();
    const tuned = await download(page);
    await alerted(page, "with the last adjusted");
    assert.equal(run(tuned, t).at(-1), "holed");

    await open(page, file("again.zip", first.archive));
    await says(page, /^again, /);
    assert.deepEqual((await download(page)).scene, first.scene);
  },
);

onPage("a download has every file that a scene needs, and no other", "#hole", async (page, t) => {
  const corners = new Float32Array([-1, 0, 2, 1, 0, 2, 0, 0, -9]);
  const gltf = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 3,
        type: "VEC3",
        min: [-1, 0, -9],
        max: [1, 0, 2],
      },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: "my%20floor.bin", byteLength: 36 }],
  };
  const scene = String.raw`[[meshes]]
    file = '..\art\floor.gltf'
    surface = "felt"
    [[balls]]
    position = [0, 0.021335, 0]`;
  await status(page, "Pull back");
  const given = [file("floor.gltf", JSON.stringify(gltf)), file("my floor.bin", corners.buffer)];
  await open(page, file("mine.toml", scene), ...given, file("notes.txt", "unused"));
  await status(page, "place the cup");
  const got = await download(page);
  await alerted(page, "does not hole the ball");
  assert.deepEqual(Object.keys(got.files).sort(), ["floor.gltf", "hole.toml", "my floor.bin"]);
  assert.deepEqual(run(got, t), ["resting"]);
});

onPage("no edit, bad file or new version of the mesh loses work", "#hole", async (page) => {
  await build(page, file("lane.obj", `usemtl <img>\n${floor(1, 2)}${floor(1, 2)}`));
  await page.getByRole("row", { name: "Duplicate faces 2" }).waitFor();
  await page.getByLabel("<img>").selectOption("rough");
  const { scene: untuned } = await download(page);
  for (const bounce of [0.3, 0.125]) await type(page, "Bounce", bounce);
  const { scene: tuned } = await download(page);
  assert.equal(tuned.surfaces.rough.restitution, 0.125);
  await press(page, "Undo");
  assert.deepEqual((await download(page)).scene, untuned);
  await page.keyboard.press("Control+Shift+Z");
  assert.equal(await value(page, "Bounce"), 0.125);
  assert.ok(await button(page, "Redo").isDisabled());

  await open(page, file("bad.glb", "no mesh"));
  await alerted(page, "bad.glb: ");
  await open(page, file("bad.toml", "format = 1\nmeshes = 3"));
  await alerted(page, "bad.toml: line 2: meshes");
  await open(page, file("empty.toml", "format = 1"));
  await alerted(page, "empty.toml: it has no mesh");
  await open(page, example("loop.toml"));
  await alerted(page, "loop.obj: it is not among the files");
  await open(page, example("loop.toml"), example("loop.obj"));
  await says(page, "loop.obj");
  await press(page, "Undo");
  await saved(page);
  await page.reload();
  assert.deepEqual((await download(page)).scene, tuned);

  const longer = `usemtl <img>\n${floor(1, 3)}usemtl wall\n${floor(0.1, 0.1, -1)}`;
  await open(page, file("lane.obj", longer));
  await alerted(page, "keeps its tee, cup and tuning");
  const { scene, files } = await download(page);
  assert.equal(Buffer.from(files["lane.obj"]).toString(), longer);
  assert.deepEqual(scene.meshes[0].materials, { "<img>": "rough", wall: "wall" });
  assert.ok(scene.ground.height < -1);
  for (const key of ["balls", "cups", "surfaces"]) assert.deepEqual(scene[key], tuned[key]);
});

onPage("two tabs keep their own work", "#hole", async (one) => {
  await build(one);
  await saved(one);
  const two = await one.context().newPage();
  await two.goto(`${site}#hole`);
  await type(two, "Bounce", 0.2);
  await saved(two);
  await open(two, example("loop.toml"), example("loop.obj"));
  await says(two, /^loop, /);
  await type(one, "Bounce", 0.7);
  await saved(one);
  await Promise.all([one.reload(), two.reload()]);
  await says(one, "lane.obj");
  assert.equal(await value(one, "Bounce"), 0.7);
  await says(two, "loop.obj");
  await two
    .getByRole("button", { name: /^lane, / })
    .last()
    .click();
  await says(two, "lane.obj");
  assert.equal(await value(two, "Bounce"), 0.2);
});

onPage(
  "full storage says that the hole is not saved, until there is room",
  "#hole",
  async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(site);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
    await page.reload();
    const comments = randomBytes(500_000).toString("hex").replace(/.{80}/g, "# $&\n");
    await open(page, file("large.obj", LANE + comments));
    await alerted(page, "This hole is not saved: the browser's storage is full");
    await page.getByRole("link", { name: "Integrators" }).click();
    await page.getByRole("link", { name: "Your hole" }).click();
    await says(page, "This hole is not saved");
    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await clickView(page, 0, 0);
    await saved(page);
  },
);

onPage(
  "the hole that release 0.1.1 stored opens",
  "icon.svg",
  async (page) => {
    const scene = {
      format: 1,
      surfaces: { felt: { restitution: 0.25 } },
      meshes: [{ file: "old.obj" }],
      balls: [{ position: [0, BALL_RADIUS, 1] }],
      cups: [{ position: [0, 0, -1] }],
    };
    const store = ([scene, mesh]) =>
      new Promise((done) => {
        const request = indexedDB.open("golfphys");
        request.onupgradeneeded = () => {
          const hole = request.result.createObjectStore("hole");
          hole.put(scene, "scene");
          hole.put({ "old.obj": new TextEncoder().encode(mesh) }, "files");
        };
        request.onsuccess = () => done(request.result.close());
      });
    await page.evaluate(store, [scene, LANE]);
    await page.goto(`${site}#hole`);
    await says(page, "old.obj");
    assert.equal(await value(page, "Bounce"), 0.25);
  },
  { expectedLog: /404/ },
);

onPage(
  "the cup snaps to a modelled hole, and follows the scale with the tee",
  "#hole",
  async (page, t) => {
    const mesh = file("tile.obj", floorWithCup(5, 0.6, 0.3));
    await build(page, mesh, [0.02, 0]);
    const { scene: large } = await download(page);
    const [cup] = large.cups;
    assert.equal(cup.cut, false);
    near(Math.hypot(...cup.position), 0, 0.005);
    near(cup.radius, 0.6, 0.02);
    near(cup.depth, 0.3, 1e-4);

    await says(page, "The course is 10.00 × 10.00 m");
    await page.getByRole("button", { name: "Scale to a regulation cup" }).click();
    await status(page, "Pull back");
    assert.match(await holeOut(page), /hole in one|Holed in/);
    const small = await download(page);
    const { scale } = small.scene.meshes[0];
    near(small.scene.cups[0].radius, 0.054, 5e-4);
    const [x, y, z] = small.scene.balls[0].position;
    near(x, scale * large.balls[0].position[0], 1e-5);
    near(y, BALL_RADIUS, 1e-5);
    near(z, scale * large.balls[0].position[2], 1e-5);
    assert.equal(run(small, t).at(-1), "holed");
  },
);

onPage("parts can be left out, and the view then frames the rest", "#hole", async (page) => {
  const parts = `o Course\n${floor(1, 2)}o Start\n${block(0.2, 0.2, 0.2)}o Ground\n${floor(200, 200, -0.01)}`;
  await open(page, file("stage.obj", parts));
  await alerted(page, /The course is 400.00 × 400.00 m.*leave out markers/);
  await page.getByLabel("Ground", { exact: true }).uncheck();
  await says(page, "The course is 2.00 × 4.00 m");
  await clickView(page, 0, 0);
  await status(page, "The tee is on top of a wall or a box");
  await page.getByLabel("Start", { exact: true }).uncheck();
  await status(page, "The tee is in mid-air, 0.20 m above the course");
  await press(page, "Place the tee");
  await clickView(page, 0, 0.2);
  await status(page, /^Click the course to place the cup/);
  const { scene } = await download(page);
  assert.deepEqual(scene.meshes[0].skip, ["Ground", "Start"]);
  near(scene.balls[0].position[1], BALL_RADIUS, 1e-5);
  assert.ok(Math.abs(scene.balls[0].position[2]) < 2);
});

onPage(
  "a kit's floor is felt, a wall takes no cup unremarked, and the tee keeps its stroke",
  "#hole",
  async (page) => {
    const kit = `usemtl border\n${block(0.4, 0.06, 0.1)}usemtl green\n${floor(0.5, 0.5)}`;
    await open(page, file("kit.obj", kit));
    await status(page, "place the tee");
    assert.equal(await page.getByLabel(/^green/).inputValue(), "felt");
    assert.equal(await page.getByLabel(/^Surface/).inputValue(), "felt");
    await clickView(page, -0.01, 0.035);
    await page.getByText("too steep for the tee").waitFor();
    await clickView(page, 0, 0.2);
    await status(page, "place the cup");
    assert.ok(await page.locator("#alert").isHidden());
    await clickView(page, 0, 0);
    await status(page, "The cup is on top of a wall");
    await shoot(page, "your-hole-warning");

    await page.getByLabel(/^Surface/).selectOption("wall");
    await type(page, "Direction", 170);
    await type(page, "Power", 60);
    await hit(page);
    await status(page, "Your ball was out of bounds: one penalty stroke");
    await press(page, "Back to the tee");
    await status(page, "Pull back");
    assert.deepEqual([await value(page, "Direction"), await value(page, "Power")], [170, 60]);
    assert.equal(await page.getByLabel(/^Surface/).inputValue(), "wall");
    await press(page, "Place the cup");
    await clickView(page, 0.12, 0.14);
    await status(page, /^Pull back/);
    assert.doesNotMatch(await statusText(page), /cup/);

    await open(
      page,
      file("links.obj", `usemtl Green.001\n${floor(9, 9)}usemtl Rough\n${floor(30, 30, -1)}`),
    );
    await says(page, "links.obj");
    assert.equal(await page.getByLabel(/^Green.001/).inputValue(), "green");
  },
);

onPage("a prop is drawn, and moves when the ball strikes it", "#hole", async (page) => {
  const scene = `ground = { surface = "felt" }
    cups = [{ position = [0, 0, -6] }]
    balls = [{ position = [0, 0.021335, 0] }]
    [[obstacles]]
    shape = "box"
    surface = "wall"
    half_extents = [0.2, 0.05, 0.005]
    position = [0.15, 0.052, -0.3]
    mass = 0.02
    hinge = { axis = [0, 1, 0], limits_deg = [-80, 80], friction = 0.0001 }`;
  // A lit wall is the only red thing in view. Seen from behind, the gate narrows as it turns.
  const gate = async () => (await pixelsOf(page, "#a04030", 40)).length;
  await open(page, file("gate.toml", scene));
  await says(page, /^gate, /);
  const shut = await gate();
  await type(page, "Power", 22);
  await hit(page);
  await status(page, "Stroke 2");
  await shoot(page, "prop");
  assert.ok(shut > 50 && (await gate()) < 0.7 * shut);
});
