// Opens pages for a file of tests. Any uncaught error in one, or request beyond its folder, fails the test.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, frames, launch, whenLive } from "./chromium.js";
import { Figure } from "./figure.js";
import { scratch } from "./program.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const server = createServer(async (request, response) => {
  const name = normalize(decodeURIComponent(request.url)).replace(/\/$/, "/index.html");
  const body = await readFile(join(scratch, name)).catch(() => null);
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const FOLDERS = { disk: `${pathToFileURL(scratch)}/`, server: `http://127.0.0.1:${server.address().port}/` };

const browser = await launch();
const faults = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser.close();
  server.close();
});

/**
 * `live` selects the figures to wait for, if any. `beside` is a page whose browser it shares, and `before` runs in
 * the page ahead of its scripts. The other options are those of a browser context.
 */
export async function visit(name, { from = "disk", live = "overlap-figure", beside, before, ...options } = {}) {
  const page = await (beside?.context() ?? (await browser.newContext({ ...DESKTOP, ...options }))).newPage();
  if (before) await page.addInitScript(before);
  const requests = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    if (url.startsWith(FOLDERS[from])) requests.push(url.slice(FOLDERS[from].length));
    else if (!url.startsWith("data:")) faults.push(`a request for ${url}`);
  });
  await page.addInitScript(() => {
    window.changes = [];
    addEventListener("change", ({ target: { pair, overlap } }) => window.changes.push({ pair, overlap }));
  });
  await page.goto(FOLDERS[from] + name);
  if (live) await whenLive(page, live).then(() => frames(page));
  return { page, figure: new Figure(page), requests };
}

export const changesIn = (page) => page.evaluate(() => window.changes);
export const scrollOf = (page) => page.evaluate(() => scrollY);
export const whenScrolled = (page) => page.waitForFunction(() => scrollY > 0);

/** Rounded, since a picture's height may be a fraction. */
export async function boxOf(locator) {
  return Object.values(await locator.boundingBox()).map(Math.round);
}

export async function assertNoOverflow(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
