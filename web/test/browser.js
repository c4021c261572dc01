// Plays the built site in Chromium, which $CHROMIUM may name.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";

// Software rendering is slow, so a desktop's page is drawn at half its resolution.
export const DESKTOP = { viewport: { width: 1000, height: 640 }, deviceScaleFactor: 0.5 };
export const PHONE = { viewport: { width: 320, height: 600 }, hasTouch: true, isMobile: true };
/** At the start of a turn the ball shows below the middle of the view, by this share of its height. */
export const BALL_DROP = 0.15;

/** The longest wait for one step. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

const server = await preview({ preview: { port: 0, host: "127.0.0.1" } });
export const [site] = server.resolvedUrls.local;
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => Promise.all([browser.close(), server.close()]));

/**
 * A test on a fresh profile. It fails if the page asks for anything from outside the site, logs an
 * error that `expectedLog` does not match, or is left showing one.
 */
export function onPage(name, address, play, { device = DESKTOP, expectedLog } = {}) {
  test(name, { timeout: 5 * PATIENCE_MS }, async (t) => {
    const context = await browser.newContext(device);
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("request", (it) => it.url().includes(site) || faults.push(it.url()));
    context.on("console", (it) => {
      if (it.type() === "error" && !expectedLog?.test(it.text())) faults.push(it.text());
    });
    const page = await context.newPage();
    await page.goto(site + address);
    try {
      await play(page, t);
    } catch (error) {
      t.diagnostic(await page.locator("main").innerText());
      throw error;
    }
    assert.deepEqual(faults, []);
    assert.deepEqual(await page.locator("#alert.error:visible p").allTextContents(), []);
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const status = (page, text) => page.locator("#status", { hasText: text }).waitFor();
export const statusText = (page) => page.locator("#status").textContent();
export const says = (page, text) => page.locator("aside").getByText(text).first().waitFor();
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
export const open = (page, ...files) => page.locator("input[type=file]").setInputFiles(files);
export const box = (page, name) => page.getByRole("spinbutton", { name, exact: true });
export const value = async (page, name) => Number(await box(page, name).inputValue());

export async function type(page, name, figure) {
  await box(page, name).fill(`${figure}`);
  await box(page, name).press("Enter");
}

export function near(actual, expected, tolerance) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ± ${tolerance}`,
  );
}

/** Waits for an alert, sees that a user's text in it stayed text, and dismisses it. */
export async function alerted(page, text) {
  await page.locator("#alert:visible", { hasText: text }).waitFor();
  assert.equal(await page.locator("main img, aside img").count(), 0);
  await press(page, "Dismiss");
}

export function drawn(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

export async function shoot(page, name) {
  await drawn(page);
  await page.screenshot({ path: `screenshots/${name}.png` });
}

/** A point of the view, given from its middle in shares of its height. */
export async function viewPoint(page, right = 0, down = 0) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  return { x: x + width / 2 + right * height, y: y + height * (0.5 + down) };
}

export async function clickView(page, right, down) {
  await drawn(page);
  const { x, y } = await viewPoint(page, right, down);
  await page.mouse.click(x, y);
}

/** The pixels of the view that have a colour, as `{ right, down }` in the measure of `viewPoint`. */
export async function pixelsOf(page, colour, tolerance = 30) {
  await drawn(page);
  const clip = await page.locator("canvas").boundingBox();
  const png = await page.screenshot({ clip, style: "#status, #alert { visibility: hidden }" });
  const find = async ([base64, wanted, tolerance]) => {
    const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    const found = [];
    for (let at = 0; at < width * height; at++) {
      if (wanted.some((level, channel) => Math.abs(data[4 * at + channel] - level) > tolerance))
        continue;
      found.push({
        right: ((at % width) - width / 2) / height,
        down: Math.floor(at / width) / height - 0.5,
      });
    }
    return found;
  };
  const levels = colour.match(/\w\w/g).map((it) => parseInt(it, 16));
  return page.evaluate(find, [png.toString("base64"), levels, tolerance]);
}

/** Hits, and skips to the end of the stroke. */
export async function hit(page) {
  await press(page, "Hit");
  await drawn(page);
  // A short stroke may be over already, and the button then does nothing.
  await button(page, "Skip").dispatchEvent("click");
  await drawn(page);
}

/** Plays hints until the hole is over, and gives the status. */
export async function holeOut(page) {
  const over = page.locator("#status", { hasText: /hole in one|Holed in|Picked up/ });
  const hint = page.locator("button:text-is('Hint'):enabled");
  const skip = page.locator("button:text-is('Skip'):enabled");
  for (;;) {
    await over.or(hint).or(skip).first().waitFor();
    if (await over.count()) return over.textContent();
    if (await hint.count()) {
      await hint.click();
      await status(page, "Here is a hint");
      await hit(page);
    } else await button(page, "Skip").dispatchEvent("click");
  }
}
