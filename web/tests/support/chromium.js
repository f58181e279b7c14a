// Finds and starts the browser.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function launch(...flags) {
  const onThePath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM || onThePath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its path.");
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
