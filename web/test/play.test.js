import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { BALL_DROP, PHONE, alerted, box, button, drawn, hit, holeOut, near } from "./browser.js";
import { onPage, pixelsOf, press, says, shoot, site, status, statusText } from "./browser.js";
import { type, value, viewPoint } from "./browser.js";

const SCENES = new URL("../../examples/scenes/", import.meta.url);
const [WHITE, ORANGE, PREVIEW] = ["#ffffff", "#ffb02e", "#fff6b0"];

const atBall = ({ right, down }) => Math.hypot(right, down - BALL_DROP) < 0.02;
const rowsOf = async (page, title) => {
  const rows = page.locator("table", { hasText: title }).locator("tr");
  return (await rows.allInnerTexts()).slice(1).map((row) => row.split("\t"));
};

onPage(
  "a visitor's rounds fill a card that outlives a reload, and a link replays one",
  "",
  async (page) => {
    await status(page, "Pull back");
    assert.equal(await page.getByLabel("Hole").inputValue(), "putt");
    await holeOut(page);
    await press(page, "Next hole");
    await page.getByLabel("Play the computer").check();
    await status(page, "Pull back");
    const { x, y } = await viewPoint(page, 0, BALL_DROP);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 28, y + 111);
    await shoot(page, "play");
    await page.mouse.up();
    await says(page, "You: 1");
    const result = await holeOut(page);
    assert.match(result, /(A hole in one|Holed in).* The computer took/);
    await press(page, "Share");
    const link = await page.getByLabel("Link").inputValue();

    await page.reload();
    await says(page, "Against the computer");
    const [match, total, ...others] = await rowsOf(page, "Against the computer");
    assert.deepEqual([match[0], total, others], ["Banks", ["Total", match[1], match[2]], []]);
    assert.deepEqual(
      (await rowsOf(page, "Alone")).map(([name]) => name),
      ["Putt", "Total"],
    );
    assert.ok(await page.getByLabel("Play the computer").isChecked());

    await page.goto(link);
    await status(page, "Replay");
    const replayed = page.locator("#status", { hasText: "Replayed to the bit" });
    while (!(await replayed.count())) {
      assert.match(await statusText(page), /Replay: stroke|Replayed/);
      await button(page, "Skip").dispatchEvent("click");
      await drawn(page);
    }
    assert.ok((await statusText(page)).startsWith(result.replace(/.*penalty stroke\. /, "")));
    assert.ok((await statusText(page)).endsWith(link.slice(-16)));

    for (const end of ["?p", "players=2", "hole=ban", "hole=banks", "strokes=", "hash="]) {
      await page.goto(link.slice(0, link.indexOf(end) + end.length));
      await alerted(page, "This link is damaged: its end is missing");
    }
  },
);

onPage("a changed link differs, and a damaged one stays text", "#play", async (page) => {
  const link = (strokes) =>
    `${site}#play?hole=putt&players=1&physics=0&strokes=${strokes}&hash=${"0".repeat(16)}`;
  await page.goto(link("9000_putter_0.1_0"));
  await status(page, "Not holed after 1. The replay differs: it was played with other physics");
  await page.goto(link("<img src=x>"));
  await alerted(page, '"<img src=x>" is no stroke');
  await page.goto(`${site}#play?hole=<img>`);
  await alerted(page, 'no example hole called "<img>"');
  await page.goto(`${site}#pla`);
  await alerted(page, 'no page called "#pla"');
});

onPage(
  "the ball and its line stay in view behind the windmill",
  "#play?hole=windmill",
  async (page) => {
    await status(page, "Pull back");
    for (let tries = 0; ; tries++) {
      await type(page, "Power", 39);
      await hit(page);
      await status(page, /Stroke \d/);
      if (parseFloat((await statusText(page)).split(", ")[1]) < 1.4) break;
      assert.ok(tries < 8, "no putt passed the sails");
      await press(page, "Restart");
      await status(page, "Pull back");
      await page.waitForTimeout(150 * tries);
    }
    await shoot(page, "behind-the-windmill");
    assert.ok((await pixelsOf(page, WHITE, 45)).some(atBall));
    assert.ok((await pixelsOf(page, PREVIEW, 20)).length > 20);
  },
);

onPage("a penalty is told through the computer's turn", "#play?hole=parkland", async (page) => {
  await page.getByLabel("Play the computer").check();
  await type(page, "Direction", 90);
  await hit(page);
  await press(page, "Skip");
  await says(page, /Computer: [12]/);
  assert.match(await statusText(page), /^Your ball was .*: one penalty stroke/);
  await says(page, "You: 2");
});

onPage(
  "the user's ball has the user's colour where a scene has two balls",
  "#play?hole=pipes",
  async (page) => {
    await page.getByLabel("Play the computer").check();
    await says(page, "Computer: 0");
    assert.ok((await pixelsOf(page, WHITE, 45)).some(atBall));
    assert.ok(!(await pixelsOf(page, ORANGE, 45)).some(atBall));
  },
);

onPage(
  "Space hits after a click on any control, and works one that Tab reached",
  "#play",
  async (page) => {
    await status(page, "Pull back");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    near(await value(page, "Direction"), 2, 1e-9);
    near(await value(page, "Power"), 33, 1e-9);
    const computer = page.getByLabel("Play the computer");
    const clicks = [
      () => press(page, "Restart"),
      () => computer.dblclick(),
      () => box(page, "Power").click(),
    ];
    for (const click of clicks) {
      await press(page, "Restart");
      await click();
      await status(page, "Pull back");
      await page.keyboard.press("Space");
      await press(page, "Skip");
      await status(page, "Stroke 2");
      assert.ok(!(await computer.isChecked()));
    }
    await computer.focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await status(page, "Pull back");
  },
);

onPage(
  "a hole says that it is loading, or why it failed, and can be tried again",
  "#play",
  async (page) => {
    await status(page, "Pull back");
    const asked = new Promise(
      (resolve) => void page.route("**/banks-*.obj", resolve, { times: 1 }),
    );
    await press(page, "Next hole");
    await status(page, "Loading Banks");
    assert.equal(await page.getByLabel("Hole").inputValue(), "banks");
    await (await asked).abort();
    await status(page, "banks.obj could not be fetched");
    await press(page, "Try again");
    await status(page, "Pull back");
  },
  { expectedLog: /ERR_FAILED/ },
);

onPage("every example opens", "#play", async (page) => {
  for (const name of readdirSync(SCENES).flatMap((it) => /(.*)\.toml$/.exec(it)?.[1] ?? [])) {
    await page.goto(`${site}#play?hole=${name}`);
    await page.locator(`option[value="${name}"]:checked`).waitFor({ state: "attached" });
    await status(page, "Pull back");
    await shoot(page, `hole-${name}`);
    assert.ok(await page.locator("#alert").isHidden(), name);
  }
});

onPage(
  "a finger putts, and each page fits a phone",
  "#play?hole=loop",
  async (page) => {
    await status(page, "Pull back");
    const screen = await page.context().newCDPSession(page);
    const { x, y } = await viewPoint(page, 0, BALL_DROP);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: x - 19, y: y + 76 });
    await shoot(page, "phone-play");
    await touch("touchEnd");
    await press(page, "Skip");
    await says(page, /You: [12]/);
    for (const [name, heading] of [
      ["Play", "Score"],
      ["Your hole", "Defects"],
      ["Range", "Weather"],
      ["Integrators", "Error against cost"],
    ]) {
      await page.getByRole("link", { name }).tap();
      await page.getByRole("heading", { name: heading }).waitFor();
      await shoot(page, `phone-${name.toLowerCase().replace(" ", "-")}`);
      const widths = (all) => all.map((it) => it.scrollWidth);
      assert.deepEqual(await page.locator("html, aside").evaluateAll(widths), [320, 320]);
    }
  },
  { device: PHONE },
);

onPage("a map of expected strokes is drawn on the hole", "#play", async (page) => {
  const FEWEST_STROKES = "#fde725";
  await page.getByLabel("Show the map").check();
  const verdict = await page.getByText("A tour player expects").textContent();
  // On the PGA Tour a level putt of 3.5 m takes 1.7 strokes, and this one has a hump.
  near(Number(/[\d.]+/.exec(verdict)[0]), 1.75, 0.4);
  await shoot(page, "map");
  const easiest = await pixelsOf(page, FEWEST_STROKES, 20);
  assert.ok(easiest.length > 0 && easiest.every(({ down }) => down < 0));
  await page.getByLabel("Show the map").uncheck();
  assert.deepEqual(await pixelsOf(page, FEWEST_STROKES, 20), []);
});
