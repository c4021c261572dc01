import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, box, button, clickView, file, near, onPage, open, pixelsOf } from "./browser.js";
import { press, says, shoot, status, statusText, type, value } from "./browser.js";

const [TABLE_PATH, TARGET_LINE] = ["#ffd23e", "#ff8a5c"];
const WORKBOOK = new URL("../../golfphys-tables/tests/fixtures/range.xlsx", import.meta.url);
const TABLE = `Club;Ball Speed (km/h);Launch Angle;Spin Rate;Spin Axis;Carry (m)
Driver;252;12,0;2600;0;231
7 Iron;190;16;6000;20;160
PW;150;25;9000;-10;110
`;

const figureText = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();
const figure = async (page, name) => parseFloat(await figureText(page, name));
const shotRow = (page, line) => page.locator(`.shots tr:has(td:first-child:text-is("${line}"))`);
const cellsOf = async (page, line) => (await shotRow(page, line).innerText()).split("\t");

onPage("figures are typed in US units, and outlive a reload", "#range", async (page) => {
  await type(page, "Ball speed", 150 * 0.44704);
  const metres = await figure(page, "Carry");
  await page.getByLabel("Show").selectOption("us");
  await type(page, "Ball speed", 100);
  await type(page, "Ball speed", 150);
  near(await figure(page, "Carry"), metres / 0.9144, 0.11);
  assert.equal(await value(page, "Temperature"), 68);
  await type(page, "Altitude", 5280);
  const carry = await figure(page, "Carry");
  assert.ok(carry > metres / 0.9144 + 3);

  await type(page, "Ball speed", 1500);
  await says(page, "Ball speed must be from");
  assert.equal(await figure(page, "Carry"), carry);
  await page.reload();
  assert.deepEqual([await value(page, "Ball speed"), await value(page, "Altitude")], [150, 5280]);
  assert.equal(await figure(page, "Carry"), carry);
  for (const kind of ["launch", "delivery"]) {
    await page.getByLabel("Given by").selectOption(kind);
    const text = await page.locator(".figures, .slider, #status").allInnerTexts();
    assert.doesNotMatch(text.join(" "), /\b(m|mm|m\/s)\b|°C/);
  }
});

onPage(
  "each club has its own delivery, and a strike can miss the middle",
  "#range",
  async (page) => {
    await page.getByLabel("Given by").selectOption("delivery");
    const club = page.getByRole("combobox", { name: /^Club/ });
    await club.selectOption("putter");
    assert.ok((await figure(page, "Carry")) < 2);
    await club.selectOption("sand-wedge");
    assert.ok((await value(page, "Dynamic loft")) > 35);
    await club.selectOption("driver");
    const sweet = await figure(page, "Carry");
    assert.ok(sweet > 220);
    // The gear effect draws a ball from the toe, and fades one from the heel.
    await type(page, "Heel to toe", 20);
    assert.match(await figureText(page, "Side"), /L$/);
    assert.ok((await figure(page, "Carry")) < sweet);
    await type(page, "Heel to toe", -20);
    assert.match(await figureText(page, "Side"), /R$/);
  },
);

onPage(
  "a table's shots have a club, a side and a path, and outlive a reload",
  "#range",
  async (page) => {
    const carry = await figure(page, "Carry");
    await open(page, file("<img>.csv", TABLE));
    await says(page, "<img>.csv: 3 shots");
    assert.deepEqual((await cellsOf(page, 2)).slice(0, 5), [
      "2",
      "driver",
      carry.toFixed(1),
      "231.0",
      "0.0",
    ]);
    const [, name, sliced, , side] = await cellsOf(page, 3);
    assert.equal(name, "7-iron");
    assert.match(side, /R$/);
    await shoot(page, "range");

    const rightmost = (await pixelsOf(page, TABLE_PATH, 45)).sort((a, b) => b.right - a.right)[0];
    await clickView(page, rightmost.right, rightmost.down);
    await status(page, /^Line \d/);
    const line = /\d+/.exec(await statusText(page))[0];
    assert.equal(await shotRow(page, line).getAttribute("aria-current"), "true");
    await shotRow(page, 4).click();
    await shotRow(page, 3).click();
    await status(page, `Line 3, 7-iron: Carry ${sliced} m`);

    await page.reload();
    await says(page, "<img>.csv: 3 shots");
    await press(page, "Close the table");
    await button(page, "Close the table").waitFor({ state: "detached" });
    assert.deepEqual(await pixelsOf(page, TABLE_PATH, 20), []);
  },
);

onPage(
  "a table's own air is announced, and can give way to the sliders",
  "#range",
  async (page) => {
    const carry = await figure(page, "Carry");
    await open(
      page,
      file(
        "air.csv",
        "ball_speed_mps,launch_angle_deg,spin_rpm,air_density_kgm3\n70,12,2600,0.9\n",
      ),
    );
    await says(page, "its air density takes the place of temperature, altitude and humidity");
    assert.ok(Number((await cellsOf(page, 2))[2]) > carry + 3);
    await page.getByLabel("Use the file's own air").uncheck();
    await shotRow(page, 2).getByText(carry.toFixed(1)).waitFor();
  },
);

onPage(
  "a table's faults name no flag, go when cured, and cost no more than they must",
  "#range",
  async (page) => {
    const fault = page.locator("aside [role=alert]");
    const namesNoFlag = async () =>
      assert.doesNotMatch(await page.locator("aside").innerText(), /--\w/);
    for (const [name, text] of [
      ["notes.csv", "a,b\n1,2\n"],
      ["clubs.csv", "Club Speed (mph),Attack Angle,Dynamic Loft\n90,-3,20\n"],
      ["bare.csv", "Ball Speed,Launch Angle,Spin Rate,Apex,Curve (deg)\n150,12,2600,30,1\n"],
    ]) {
      await open(page, file(name, text));
      await fault.getByText(name).waitFor();
      await namesNoFlag();
    }
    await page.getByLabel("Units where it names none").selectOption("us");
    await says(page, "bare.csv: 1 shot");
    assert.equal(await fault.count(), 0);
    await namesNoFlag();

    await open(page, file("text.csv", TABLE.replace("160", "far")));
    await says(page, "text.csv: 3 shots");
    assert.deepEqual([(await cellsOf(page, 3))[3], (await cellsOf(page, 4))[3]], ["–", "110.0"]);
    await open(page, file("odd.csv", TABLE.replace("Carry (m)", "Carry (furlongs)")));
    await says(page, "odd.csv: 3 shots");
    await open(page, file("gap.csv", TABLE.replace("9000", "")));
    await shotRow(page, "4*").waitFor();
    await open(page, file("range.xlsx", readFileSync(WORKBOOK)));
    await says(page, /range.xlsx: \d+ shots/);
  },
);

onPage(
  "wind and side are explained, and a phone keeps the carry in view",
  "#range",
  async (page) => {
    await says(page, "right (R) or left (L) of the orange target line");
    assert.ok((await pixelsOf(page, TARGET_LINE)).length > 30);
    await type(page, "Wind", 8);
    await type(page, "Blows toward", 90);
    await says(page, "This wind is from the left");
    await box(page, "Humidity").scrollIntoViewIfNeeded();
    await status(page, new RegExp(`Carry ${await figureText(page, "Carry")}, side [\\d.]+ m R`));
    const { y, height } = await page.locator("#status").boundingBox();
    assert.ok(y > 0 && y + height < PHONE.viewport.height);
    await shoot(page, "phone-weather");
  },
  { device: PHONE },
);
