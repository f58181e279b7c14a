// node web/bench.js: what a page of 30 figures costs in Chromium. Run it on a quiet machine, after `cargo build`.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { DESKTOP, frames, launch } from "./tests/support/chromium.js";
import { Figure } from "./tests/support/figure.js";
import { presets, sceneFile, scratch, written } from "./tests/support/program.js";

const [FIGURES, DRAG_SECONDS, IDLE_SECONDS] = [30, 3, 5];
const LAYERS = ["grid", "labels", "construction", "readout"];
const CONCAVE = "polygon 400 200 600 200 600 400 520 400 520 280 400 280";
const BODY = { name: "A drag", cursor: "move", places: [[160, 120]] };
// A drawing is a little smaller if its buttons need a strip of their own.
const CORNER = { name: "A resize", cursor: "pointer", places: [[260, 180], [270, 166]] };
const DRAGGED = {
  plain: {},
  "with a map": { method: "tutorial", show: [...LAYERS, "map"] },
  "with the map of a concave polygon": { b: CONCAVE, method: "bounds", show: [...LAYERS, "map"] },
  "with code and explanation": { show: [...LAYERS, "code", "explanation"] },
};

/** Runs in the page, before its script. */
function instrument() {
  const nextFrame = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    nextFrame(() => {
      const start = performance.now();
      draw();
      window.frameTimes.push(performance.now() - start);
    });
  window.startUp = (async () => {
    const times = {};
    while (!times.last) {
      await new Promise(nextFrame);
      const areLive = [...document.querySelectorAll("overlap-figure")].map((figure) => Boolean(figure.pair));
      if (areLive.includes(true)) times.first ??= performance.now();
      if (times.first && !areLive.includes(false)) times.last = performance.now();
    }
    return times;
  })();
}

/** Runs in the page, since a driver outside it would take much of a small machine. Returns the seconds taken. */
async function movePointer(canvas, { x, y, seconds }) {
  const MOUSE = 1;
  const start = performance.now();
  window.frameTimes = [];
  while (performance.now() - start < 1000 * seconds) {
    const share = (1 - Math.cos((performance.now() - start) / 300)) / 2;
    const place = { clientX: x + 400 * share, clientY: y - 200 * share };
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: MOUSE, pointerType: "mouse", ...place }));
    await new Promise((resume) => setTimeout(resume, 7));
  }
  return (performance.now() - start) / 1000;
}

/** Leaves the mouse at the first of the gesture's places that shows its cursor. */
async function pointAt(page, figure, { name, cursor, places }) {
  for (const at of places) {
    const { x, y } = await figure.place(at);
    await page.mouse.move(x, y);
    await frames(page);
    if ((await figure.canvas.evaluate((canvas) => canvas.style.cursor)) === cursor) return { x, y };
  }
  throw new Error(`${name} has nothing to hold`);
}

async function drag(page, figure, gesture) {
  await figure.canvas.evaluate((canvas) => canvas.scrollIntoView());
  const { x, y } = await pointAt(page, figure, gesture);
  await page.mouse.down();
  const pairs = new Set([await figure.pair()]);
  const seconds = await figure.canvas.evaluate(movePointer, { x, y, seconds: DRAG_SECONDS });
  pairs.add(await figure.pair());
  const times = (await page.evaluate(() => window.frameTimes)).sort((a, b) => a - b);
  await page.mouse.up();
  await page.keyboard.press("r");
  if (pairs.size < 2) throw new Error("the drag moved nothing");
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)].toFixed(1));
  return `${(times.length / seconds).toFixed(0)} frames a second; script ${median} ms a frame, ${slow} at the 95th percentile`;
}

async function secondsOfCpu(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type !== "browser").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const dragged = Object.values(DRAGGED).map((keys) => sceneFile({ a: "rect 60 60 200 120", b: "circle 500 300 100", ...keys }));
const file = written("render", ...[...dragged, ...presets()].slice(0, FIGURES));
const browser = await launch();
try {
  const page = await browser.newPage(DESKTOP);
  await page.addInitScript(instrument);
  await page.goto(pathToFileURL(join(scratch, file)).href);
  const { first, last } = await page.evaluate(() => window.startUp);
  console.log(`Of ${FIGURES} figures, the first is live after ${first.toFixed(0)} ms and the last after ${last.toFixed(0)} ms.`);
  for (const [index, name] of Object.keys(DRAGGED).entries()) {
    for (const gesture of [BODY, CORNER]) {
      console.log(`${gesture.name}, ${name}: ${await drag(page, new Figure(page, index), gesture)}.`);
    }
  }

  // Chromium collects the drags' garbage some seconds after them.
  await sleep(20_000);
  const session = await browser.newBrowserCDPSession();
  const before = await secondsOfCpu(session);
  await sleep(1000 * IDLE_SECONDS);
  console.log(`Untouched for ${IDLE_SECONDS} s: ${(1000 * ((await secondsOfCpu(session)) - before)).toFixed(0)} ms of CPU.`);
} finally {
  await browser.close();
}
