// node goes-live.js: checks that the program under test writes a page whose figure goes live.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { launch, whenLive } from "./tests/support/chromium.js";
import { Figure } from "./tests/support/figure.js";
import { scratch, written } from "./tests/support/program.js";

const browser = await launch();
try {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(scratch, written("render", "rect 60 60 200 120 | circle 500 300 100"))).href);
  await whenLive(page);
  const figure = new Figure(page);
  await figure.dragByMouse([160, 120], [460, 320]);
  assert.deepEqual(await figure.reading(), { pair: "rect 360 260 200 120 | circle 500 300 100", overlap: true });
} finally {
  await browser.close();
}
