// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launch } from "puppeteer-core";

import { DESKTOP, findBrowser, frames } from "./support/chromium.js";
import { post, sceneFile, scratch, snippet, written } from "./support/program.js";

const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
const browser = await launch({ browser: "firefox", executablePath, defaultViewport: DESKTOP.viewport, timeout: 120_000 });
after(() => browser.close());

async function open(name, hash = "") {
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(pathToFileURL(join(scratch, name)) + hash);
  await page.waitForFunction(() => [...document.querySelectorAll("overlap-figure")].every((figure) => figure.pair));
  await frames(page);
  return { page, errors, figure: await page.$("overlap-figure") };
}

/** Between two points of the default view, at its full size. */
async function drag(page, figure, ...points) {
  const { x, y } = await (await figure.$(">>> canvas")).boundingBox();
  const [from, to] = points.map(([across, up]) => [Math.round(x + across), Math.round(y + 480 - up)]);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
  await frames(page);
}

test("in Firefox, a post's figure takes its picture's place, and can be dragged", async () => {
  const scene = sceneFile({ a: "rect 60 60 200 120", b: "circle 500 300 100", caption: "A caption" });
  const { page, figure, errors } = await open(post(`<p align="center">${snippet(scene)}</p>`));
  const [picture, canvas] = await Promise.all(["img", ">>> canvas"].map(async (part) => (await figure.$(part)).boundingBox()));
  assert.deepEqual(canvas, picture);
  await drag(page, figure, [160, 120], [460, 320]);
  const reading = await figure.evaluate(({ pair, overlap }) => ({ pair, overlap }));
  assert.deepEqual([reading, errors], [{ pair: "rect 360 260 200 120 | circle 500 300 100", overlap: true }, []]);
});

test("in Firefox, the course goes live, and remembers a tick and the place", async () => {
  const course = written("lessons");
  const first = await open(course, "#rect-circle");
  await drag(first.page, first.figure, [60, 35], [400, 240]);
  const { page, errors } = await open(course);
  const seen = await page.evaluate(() => ({
    ticks: [...document.querySelectorAll("nav .tick:not([hidden])")].map((tick) => tick.dataset.tick),
    top: Math.round(document.querySelector("#rect-circle").getBoundingClientRect().top),
  }));
  assert.deepEqual([seen, [...first.errors, ...errors]], [{ ticks: ["rect-circle"], top: 16 }, []]);
});
