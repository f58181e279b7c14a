import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, frames } from "./support/chromium.js";
import { Figure } from "./support/figure.js";
import { SCRIPT, post, sceneFile, snippet, written } from "./support/program.js";
import { assertNoOverflow, changesIn, visit } from "./support/visit.js";

const pair = { a: "rect 60 60 200 120", b: "circle 500 300 100" };
const plain = snippet(sceneFile(pair));
const themed = ["light", "dark"].map((theme) => snippet(sceneFile({ ...pair, theme }))).join("");
const full = sceneFile({ ...pair, caption: "long".repeat(40), show: ["labels", "readout", "explanation", "code", "map"] });
const widthOf = async (figure) => (await figure.canvas.boundingBox()).width;

for (const deviceScaleFactor of [2, 3]) {
  test(`at density ${deviceScaleFactor}, a figure fits 320 pixels and paints each pixel of the screen`, async () => {
    const { page, figure } = await visit(written("render", full), { ...PHONE, deviceScaleFactor });
    await assertNoOverflow(page);
    const box = await figure.canvas.boundingBox();
    const painted = await figure.canvas.evaluate(({ width, height }) => ({ width, height }));
    assert.ok(box.width >= 300);
    for (const side of ["width", "height"]) assert.ok(Math.abs(painted[side] - box[side] * deviceScaleFactor) < 1, side);
  });
}

test("a figure follows its column as that narrows and widens, with text of a readable size once it is enlarged", async () => {
  const { page, figure } = await visit(post(snippet(full)));
  assert.equal(await widthOf(figure), 800);
  await page.setViewportSize(PHONE.viewport);
  await figure.button("Enlarge").click();
  await page.setViewportSize(DESKTOP.viewport);
  await frames(page);
  await page.evaluate(() => {
    const canvases = CanvasRenderingContext2D.prototype;
    const { fillText } = canvases;
    window.sizes = [];
    canvases.fillText = function (...words) {
      window.sizes.push(parseFloat(this.font.match(/[\d.]+px/)) * this.getTransform().a);
      fillText.apply(this, words);
    };
  });
  await page.setViewportSize(PHONE.viewport);
  await frames(page);
  await assertNoOverflow(page);
  assert.equal(await widthOf(figure), 304);
  const sizes = await page.evaluate(() => window.sizes);
  assert.ok(sizes.length > 10 && Math.min(...sizes) >= 9, `${Math.min(...sizes)} pixels`);
  await page.setViewportSize(DESKTOP.viewport);
  await frames(page);
  assert.deepEqual([await widthOf(figure), await changesIn(page)], [800, []]);
});

test("a figure has its width in any kind of parent", async () => {
  const styles = ["display: flex", "display: grid", "display: inline", "display: inline-block", "display: table",
    "display: flex; flex-direction: column; align-items: center", "float: left"];
  const lesson = '<overlap-figure lesson="rects"></overlap-figure>';
  const { page } = await visit(post(styles.map((style) => `<div style="${style}">${plain}</div><div style="${style}">${lesson}</div>`).join("")));
  for (const [device, width] of [[DESKTOP, 800], [PHONE, 304], [DESKTOP, 800]]) {
    await page.setViewportSize(device.viewport);
    await frames(page);
    const widths = await page.locator("canvas").evaluateAll((canvases) => canvases.map((canvas) => canvas.clientWidth));
    assert.deepEqual(widths, Array(2 * styles.length).fill(width));
    await assertNoOverflow(page);
  }
});

test("a figure that starts hidden is right once it shows", async () => {
  const { page } = await visit(post(`<details>${plain}</details><div hidden>${plain}</div>`), PHONE);
  await page.evaluate(() => (document.body.style = "background: #111; color: #eee"));
  await frames(page);
  await page.evaluate(() => {
    document.querySelector("details").open = true;
    document.querySelector("[hidden]").hidden = false;
  });
  for (const figure of [new Figure(page, 0), new Figure(page, 1)]) {
    assert.deepEqual([await figure.scheme(), await widthOf(figure)], ["dark", 304]);
    await figure.dragByFinger([160, 120], [500, 300]);
    assert.equal((await figure.reading()).overlap, true);
  }
});

async function schemesIn(page) {
  return Promise.all([0, 1, 2].map((index) => new Figure(page, index).scheme()));
}

test("a figure follows the reader's scheme, unless its scene sets one", async () => {
  const { page } = await visit(post(plain + themed, `<meta name="color-scheme" content="light dark">${SCRIPT}`), { colorScheme: "dark" });
  assert.deepEqual(await schemesIn(page), ["dark", "light", "dark"]);
  await page.emulateMedia({ colorScheme: "light" });
  assert.deepEqual(await schemesIn(page), ["light", "light", "dark"]);
});

test("a page's own switch beats the reader's scheme", async () => {
  const style = "<style>body { background: #fff; color: #222 } .dark body { background: #111; color: oklch(0.9 0 0) }</style>";
  const { page } = await visit(post(plain + themed, style + SCRIPT), { colorScheme: "dark" });
  for (const scheme of ["light", "dark", "light"]) {
    await page.evaluate((scheme) => (document.documentElement.className = scheme), scheme);
    assert.deepEqual(await schemesIn(page), [scheme, "light", "dark"]);
  }
});

test("a figure speaks the language round it, and follows a change", async () => {
  const { page, figure } = await visit(post(`<div lang="zh-CN">${plain}</div>${plain}`));
  const second = new Figure(page, 1);
  assert.ok((await figure.button("重置").isVisible()) && (await second.button("Reset").isVisible()));
  await page.evaluate(() => (document.documentElement.lang = "zh"));
  await second.button("重置").waitFor();
  await figure.element.evaluate((element) => (element.lang = "en"));
  await figure.button("Reset").waitFor();
});

test("a light page whose background is on a wrapper gets a light figure", async () => {
  for (const background of ["#fff", "linear-gradient(#fff, #eee)"]) {
    const { figure } = await visit(post(`<div style="background: ${background}"><p>${plain}</p></div>`), { colorScheme: "dark" });
    assert.equal(await figure.scheme(), "light");
  }
  assert.equal(await (await visit(post(plain), { colorScheme: "dark" })).figure.scheme(), "dark");
});

test("the page's spacing, case and font change nothing in a figure", async () => {
  const style = "<style>body { letter-spacing: 3px; word-spacing: 9px; text-transform: uppercase; font: italic small-caps 30px serif }</style>";
  const seen = [];
  for (const head of [SCRIPT, style + SCRIPT]) {
    const { figure } = await visit(post(snippet(full), head));
    seen.push([await figure.pixels(), (await figure.button("Reset").boundingBox()).width]);
  }
  assert.ok(seen[0][0] === seen[1][0] && seen[0][1] === seen[1][1]);
});
