import assert from "node:assert/strict";
import { DESKTOP, PHONE, near, onPage, pixelsOf, shoot, type } from "./browser.js";

const [EULER, TRUE_CARRY] = ["#ff5d5d", "#10231a"];

function metres(text) {
  const [value, unit] = text.split(" ");
  return value / 1000 ** ["m", "mm", "µm", "nm", "pm"].indexOf(unit);
}

async function rowsAt(page, rate) {
  await page.getByLabel("Tick rate").selectOption(rate);
  const rows = (await page.locator("table").first().locator("tr").allInnerTexts()).slice(1);
  return rows
    .map((row) => row.split("\t"))
    .map(([name, error, , cost]) => ({ name, rate, error: metres(error), cost: Number(cost) }));
}

onPage(
  "the cheapest method within 1 cm is named, and is the same on each load",
  "#integrators",
  async (page) => {
    const verdict = () => page.getByText("The cheapest within 1 cm").textContent();
    const first = await verdict();
    await shoot(page, "integrators");
    const rows = [];
    const rates = await page.getByLabel("Tick rate").locator("option").allTextContents();
    for (const rate of rates) rows.push(...(await rowsAt(page, `${parseInt(rate)}`)));
    const [best] = rows
      .filter((it) => it.error <= 0.01)
      .sort((a, b) => a.cost - b.cost || a.error - b.error);
    assert.match(first, new RegExp(`is ${best.name}\\b.* ${best.cost} force evaluations`));

    const error = (name, rate) => rows.find((it) => it.name === name && it.rate === rate).error;
    near(error("euler", "60") / error("euler", "120"), 2, 0.2);
    assert.ok(error("rk4", "120") < error("euler", "60") / 1000);
    await page.reload();
    assert.equal(await verdict(), first);
  },
);

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  onPage(
    `a ${name}'s camera holds the whole flight and its landing`,
    "#integrators",
    async (page) => {
      const { width, height } = await page.locator("canvas").boundingBox();
      const isClearOfEdges = ({ right, down }) =>
        Math.abs(right) < (0.48 * width) / height && Math.abs(down) < 0.48;
      for (const speed of [95, 20]) {
        await type(page, "Ball speed", speed);
        for (const colour of [EULER, TRUE_CARRY]) {
          const pixels = await pixelsOf(page, colour);
          assert.ok(
            pixels.length > 20 && pixels.every(isClearOfEdges),
            `${colour} at ${speed} m/s`,
          );
        }
      }
    },
    { device },
  );
}

onPage(
  "an orbit shows each method's order, and its energy over time",
  "#integrators",
  async (page) => {
    await page.getByLabel("Problem").selectOption("orbit");
    await page.getByLabel("Tick rate").selectOption("60");
    for (const [name, order] of Object.entries({ "velocity-verlet": 2, rk4: 4 })) {
      const cells = page.getByRole("row", { name: new RegExp(`^${name} `) }).locator("td");
      near(Number(await cells.nth(2).textContent()), order, 0.3);
    }
    const curves = page.getByRole("img", { name: /energy.* against Time/ }).locator("polyline");
    assert.equal(await curves.count(), (await rowsAt(page, "60")).length);
    await shoot(page, "integrators-orbit");
  },
);
