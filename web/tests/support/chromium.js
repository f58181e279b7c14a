// Finds and starts the browser.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** The path that the variable holds, or else the first of these programs on the PATH. */
export function findBrowser(variable, names) {
  const onThePath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] || onThePath.find((path) => existsSync(path));
  if (!path) throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable} to its path.`);
  return path;
}

export function launch(...flags) {
  const executablePath = findBrowser("CHROMIUM", NAMES);
  return chromium.launch({ executablePath, args: ["--disable-background-networking", ...flags] });
}

export function whenLive(page, selector = "overlap-figure") {
  return page.waitForFunction((selector) => {
    const figures = [...document.querySelectorAll(selector)];
    return figures.length > 0 && figures.every((figure) => figure.pair);
  }, selector);
}

/** Lets whatever the last input began reach the screen. */
export function frames(page, count = 3) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}
