// Plays the built site in Chromium.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { World, init, parseScene } from "golfphys";
import { chromium } from "playwright-core";
import { preview } from "vite";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const BALL_DROP = 0.15;
const SCENES = new URL("../../examples/scenes/", import.meta.url);

await init();
const server = await preview({ preview: { port: 0, host: "127.0.0.1" } });
const [site] = server.resolvedUrls.local;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => Promise.all([browser.close(), server.close()]));

/** A test on a fresh profile. It fails if the page asks for anything from outside the site. */
function onPage(name, address, device, play) {
  test(name, async (t) => {
    const page = await browser.newPage(device);
    t.after(() => page.close());
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on("request", (it) => it.url().includes(site) || faults.push(it.url()));
    page.on("console", (it) => it.type() === "error" && faults.push(it.text()));
    await page.goto(site + address);
    try {
      await play(page);
    } catch (error) {
      t.diagnostic(await page.locator("main").textContent());
      throw error;
    }
    assert.deepEqual(faults, []);
    assert.equal(await page.locator("#alert:visible").allTextContents().then(String), "");
  });
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const status = (page, text) => page.locator("#status", { hasText: text }).waitFor();
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const open = (page, ...files) => page.locator("input[type=file]").setInputFiles(files);
const figure = async (page, name) =>
  parseFloat(await page.locator(`dt:text-is("${name}") + dd`).textContent());

async function shoot(page, name) {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  await page.screenshot({ path: `screenshots/${name}.png` });
}

async function refused(page, text) {
  await page.locator("#alert:visible", { hasText: text }).waitFor();
  assert.equal(await page.locator("main img, aside img").count(), 0);
  await press(page, "Dismiss");
}

/** The middle of the view, or a share of its height below that. */
async function centre(page, drop = 0) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  return { x: x + width / 2, y: y + height * (0.5 + drop) };
}

/** Plays hints until the hole is over. */
async function holeOut(page) {
  const over = page.locator("#status", { hasText: /hole in one|Holed in|Picked up/ });
  const hint = page.locator("button:text-is('Hint'):enabled");
  for (;;) {
    await over.or(hint).first().waitFor();
    if (await over.count()) return over.textContent();
    await hint.click();
    await status(page, "Here is a hint");
    await press(page, "Hit");
    await page.locator("button:text-is('Hit'):disabled").waitFor();
  }
}

onPage(
  "a drag, hints and the computer play a round, whose link replays it",
  "#play",
  DESKTOP,
  async (page) => {
    await page.getByLabel("Play the computer").check();
    await status(page, "Pull back");
    const { x, y } = await centre(page, BALL_DROP);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 28, y + 111);
    await shoot(page, "play");
    await page.mouse.up();
    await page.getByText("You: 1").waitFor();
    assert.match(await holeOut(page), /^(A hole in one|Holed in).* The computer took/);
    await page.getByRole("row", { name: /^Windmill \d+ \d+$/ }).waitFor();
    await press(page, "Share");
    const link = await page.getByLabel("Link").inputValue();
    await page.goto("about:blank");
    await page.goto(link);
    await status(page, `Replayed to the bit: ${link.slice(-16)}`);
  },
);

onPage("a changed link differs, and a damaged one stays text", "#play", DESKTOP, async (page) => {
  const link = (strokes) =>
    `${site}#play?hole=putt&players=1&physics=0&strokes=${strokes}&hash=${"0".repeat(16)}`;
  await page.goto(link("9000_putter_0.1_0"));
  await status(page, "The replay differs: it was played with other physics");
  await page.goto(link("<img src=x>"));
  await refused(page, '"<img src=x>" is no stroke');
  await page.goto(`${site}#play?hole=<img>`);
  await refused(page, 'no example hole called "<img>"');
});

onPage("keys play, and every example opens", "#play?hole=putt", DESKTOP, async (page) => {
  await status(page, "Pull back");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Space"])
    await page.keyboard.press(key);
  assert.deepEqual(await page.locator("output").allTextContents(), ["2.0°", "33.0%"]);
  await press(page, "Skip");
  await status(page, "Stroke 2");
  for (const name of readdirSync(SCENES).flatMap((it) => /(.*)\.toml$/.exec(it)?.[1] ?? [])) {
    await page.goto(`${site}#play?hole=${name}`);
    await page.locator(`option[value=${name}]:checked`).waitFor({ state: "attached" });
    await shoot(page, `hole-${name}`);
    assert.ok(await page.locator("#alert").isHidden(), name);
  }
});

onPage("a finger putts, and each page fits a phone", "#play?hole=loop", PHONE, async (page) => {
  await status(page, "Pull back");
  const [screen, { x, y }] = [
    await page.context().newCDPSession(page),
    await centre(page, BALL_DROP),
  ];
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  await touch("touchMove", { x: x - 19, y: y + 76 });
  await shoot(page, "phone-play");
  await touch("touchEnd");
  await press(page, "Skip");
  await page.getByText(/You: [12]/).waitFor();
  for (const [name, heading] of [
    ["Your hole", "Defects"],
    ["Range", "Weather"],
    ["Integrators", "Five integrators"],
  ]) {
    await page.getByRole("link", { name }).tap();
    await page.getByRole("heading", { name: heading }).waitFor();
    await shoot(page, `phone-${name.toLowerCase().replace(" ", "-")}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  }
});

onPage(
  "a user's mesh becomes a scene, and outlives bad files and a reload",
  "#hole",
  DESKTOP,
  async (page) => {
    const obj =
      "v -1 0 2\nv 1 0 2\nv 1 0 -2\nv -1 0 -2\nusemtl <img>\nf 1 2 3\nf 1 2 3\nusemtl Green.001\nf 1 3 4\n";
    await status(page, "Pull back");
    await shoot(page, "your-hole");
    await open(page, file("mine.obj", obj));
    await status(page, "place the tee");
    await page.getByRole("row", { name: "Duplicate faces 1" }).waitFor();
    const { x, y } = await centre(page);
    await page.mouse.click(x - 20, y + 60);
    await status(page, "place the cup");
    await shoot(page, "your-hole-placing");
    await page.mouse.click(x + 20, y - 60);
    await status(page, "Pull back");
    await page.getByLabel("<img>").selectOption("rough");
    await press(page, "Hit");
    await page.getByLabel(/^Surface/).selectOption("green");
    await page.getByLabel("Bounce").fill("0.125");

    await open(page, file("bad.glb", "no mesh"));
    await refused(page, "bad.glb: ");
    await open(page, file("bad.toml", "format = 1\nmeshes = 3"));
    await refused(page, "bad.toml: line 2: meshes");
    await page.reload();
    await status(page, "Pull back");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const text = readFileSync(await download.path());
    assert.deepEqual(parseScene(text).meshes[0].materials, {
      "<img>": "rough",
      "Green.001": "green",
    });
    const world = World.fromScene(text, { files: { "mine.obj": obj } });
    assert.equal(world.surface("green").restitution, 0.125);
    assert.ok(world.cup(world.cups()[0]).position[2] < world.ball(world.balls()[0]).position[2]);

    const own = (name) => file(name, readFileSync(new URL(name, SCENES)));
    await open(page, own("loop.toml"));
    await refused(page, "loop.obj: it is not among the files");
    await open(page, own("loop.toml"), own("loop.obj"));
    await page.getByText("loop.obj", { exact: true }).waitFor();
    await press(page, "Undo");
    await page.getByText("mine.obj").waitFor();
  },
);

onPage(
  "the range flies a launch, a delivery and a monitor's table",
  "#range",
  DESKTOP,
  async (page) => {
    const carry = await figure(page, "Carry");
    const rows =
      "Ball Speed (km/h);Launch Angle;Spin Rate;Carry (m)\n252;12,0;2600;231\n190;16;6000;160\n150;25;9000;110\n";
    await open(page, file("<img>.csv", rows));
    await status(page, "<img>.csv: 3 shots");
    await page.getByRole("row", { name: `2 ${carry.toFixed(1)} m 231.0 m` }).waitFor();
    await page.getByLabel("Spin axis").fill("12");
    assert.ok((await figure(page, "Side")) > 5);
    await page.getByLabel("Altitude").fill("2000");
    assert.ok((await figure(page, "Carry")) > carry);
    await shoot(page, "range");
    await page.getByLabel("Given by").selectOption("delivery");
    assert.ok((await figure(page, "Carry")) < 0.9 * carry);
    await open(page, file("notes.csv", "a,b\n1,2\n"));
    await refused(page, "notes.csv");
    await status(page, "3 shots");
  },
);

onPage(
  "Euler's error halves with the tick, and RK4's is far less",
  "#integrators",
  DESKTOP,
  async (page) => {
    const error = async (name) => {
      const cell = page
        .getByRole("row", { name: new RegExp(`^${name} `) })
        .locator("td")
        .nth(1);
      const [value, unit] = (await cell.textContent()).split(" ");
      return value / 1000 ** ["m", "mm", "µm", "nm", "pm"].indexOf(unit);
    };
    await page.locator("polyline").nth(4).waitFor();
    await shoot(page, "integrators");
    await page.getByLabel("Tick rate").selectOption("60");
    const coarse = await error("euler");
    await page.getByLabel("Tick rate").selectOption("120");
    assert.ok(Math.abs(coarse / (await error("euler")) - 2) < 0.2);
    assert.ok((await error("rk4")) < coarse / 1000);
  },
);
