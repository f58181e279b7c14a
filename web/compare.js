// node compare.js KEPT.js FRESH.js: fails if the two scripts answer or draw any preset differently.

import { launch } from "./tests/support/chromium.js";
import { presets } from "./tests/support/program.js";

/** Runs in the page. It returns all that a reader could learn from each form of one preset. */
async function observe(preset) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const figures = new Map();
  document.body.replaceChildren();
  for (const [kind, lang, width] of [
    ["lesson", "en", 320], ["lesson", "zh", 320], ["lesson", "en", 1200], ["lesson", "zh", 1200], ["scene", "en", 640],
  ]) {
    const figure = Object.assign(document.createElement("overlap-figure"), { lang });
    figure.style = `width: ${width}px; color: ${kind === "scene" ? "#eee" : "#111"}`;
    figure.setAttribute(kind, preset);
    figures.set(`${kind}="${preset}" in ${lang} at ${width} pixels`, document.body.appendChild(figure));
  }
  const isSettled = (figure) => figure.pair || figure.shadowRoot.querySelector("[role=alert]").textContent;
  for (let frame = 0; ![...figures.values()].every(isSettled); frame++) {
    if (frame > 1000) throw new Error(`${preset} does not go live`);
    await nextFrame();
  }

  const seen = {};
  for (const moment of ["at first", "after a key, with the Code tab open"]) {
    // A figure draws again once it has been told its size, and that it is in view.
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    for (const [name, { pair, overlap, shadowRoot }] of figures) {
      const canvas = shadowRoot.querySelector("canvas");
      const image = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      let pixels = canvas.width;
      for (let index = 0; index < image.length; index++) pixels = Math.imul(pixels ^ (pixels >>> 15) ^ image[index], 16777619);
      const text = `${canvas.ariaLabel} ${shadowRoot.textContent} ${shadowRoot.querySelector("[data-copy]")?.dataset.copy}`;
      for (const [what, value] of Object.entries({ pair, overlap, pixels, text })) seen[`${name}, ${moment}: ${what}`] = value;
      for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { code: "ArrowRight" }));
      shadowRoot.querySelector(".tab:last-child")?.click();
    }
  }
  return seen;
}

async function observeAll(browser, script, names) {
  const page = await browser.newPage();
  // With the clock stopped, a key moves a shape equally far on any machine.
  await page.evaluate(() => void (performance.now = () => 0));
  await page.addScriptTag({ path: script });
  const seen = {};
  for (const name of names) Object.assign(seen, await page.evaluate(observe, name));
  // The course's still form has the same style sheet from its source, and the two must agree.
  seen["the style sheet"] = await page.evaluate(() => {
    const [sheet] = document.querySelector("overlap-figure").shadowRoot.adoptedStyleSheets;
    return [...sheet.cssRules].map((rule) => rule.cssText).join();
  });
  return seen;
}

const [scripts, names] = [process.argv.slice(2), presets()];
// Pixels compare only if one rasteriser draws them all.
const browser = await launch("--disable-gpu", "--disable-accelerated-2d-canvas");
const [kept, fresh] = await Promise.all(scripts.map((script) => observeAll(browser, script, names))).finally(() => browser.close());
const differences = Object.keys(fresh).filter((key) => kept[key] !== fresh[key]);
if (differences.length > 0) {
  console.error(differences.slice(0, 10).join("\n"));
  console.error(`${scripts[0]} differs from the source in ${differences.length} ways. Run web/build, and commit the result.`);
  process.exitCode = 1;
} else {
  console.log(`The kept script answers and draws all ${names.length} presets as the source does.`);
}
