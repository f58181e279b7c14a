import assert from "node:assert/strict";
import { test } from "node:test";

import { frames, whenLive } from "./support/chromium.js";
import { Figure } from "./support/figure.js";
import { SCRIPT, post, presets, read, run, sceneFile, snippet, write, written } from "./support/program.js";
import { changesIn, visit } from "./support/visit.js";

const APART = { pair: "rect 60 60 200 120 | circle 500 300 100", overlap: false };
const NOT_LIVE = { pair: null, overlap: null };
const pair = { a: "rect 60 60 200 120", b: "circle 500 300 100" };
const scene = sceneFile(pair, "plain");
const plain = snippet(scene);
const policy = (rules) => `<meta http-equiv="Content-Security-Policy" content="${rules}">`;

async function assertThePictureShows(figure) {
  const picture = figure.element.locator("img");
  assert.ok((await picture.isVisible()) && !(await figure.canvas.isVisible()));
  assert.equal(await picture.evaluate((image) => image.naturalWidth), 800);
  assert.match(await picture.getAttribute("alt"), /circle/);
}

test("every preset has the verdict that the program gives its pair", async () => {
  const names = presets();
  const { page } = await visit(written("render", ...names));
  const readings = await page.locator("overlap-figure").evaluateAll((all) => all.map(({ pair, overlap }) => ({ pair, overlap })));
  assert.equal(readings.length, names.length);
  for (const [index, name] of names.entries()) {
    const method = run("scene", name).match(/^method = "(.*)"/m)?.[1] ?? "exact";
    assert.equal(String(readings[index].overlap), run("check", "--method", method, readings[index].pair), name);
  }
});

test("with no script, the picture shows", async () => {
  for (const name of [written("render", scene), post(plain)]) {
    await assertThePictureShows((await visit(name, { javaScriptEnabled: false, live: null })).figure);
  }
});

test("where WebAssembly is forbidden, the picture shows", async () => {
  const { page, figure } = await visit(post(plain, policy("script-src 'self'")), { from: "server", live: null });
  const warning = page.waitForEvent("console", (message) => message.type() === "warning");
  await page.addScriptTag({ url: "overlap-figure.js" });
  assert.match((await warning).text(), /WebAssembly/);
  await assertThePictureShows(figure);
  assert.deepEqual(await figure.reading(), NOT_LIVE);
});

test("the strictest policy need only allow the script and WebAssembly", async () => {
  const rules = "default-src 'none'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const { figure } = await visit(post(plain, policy(rules) + SCRIPT), { from: "server" });
  await figure.dragByMouse([160, 120], [500, 300]);
  assert.equal((await figure.reading()).overlap, true);
  assert.ok(!(await figure.element.locator("img").isVisible()));
});

test("a bad scene says why under its picture, leaves the others working, and can be mended", async () => {
  const bad = plain.replace("circle 500 300 100", "circle 500 300");
  const { page, figure } = await visit(post(`${bad}<overlap-figure></overlap-figure><main>${plain}</main>`), { live: "main > *" });
  assert.match(await figure.element.getByRole("alert").innerText(), /cannot be shown live: .*circle/);
  assert.match(await new Figure(page, 1).element.getByRole("alert").innerText(), /cannot be shown live/);
  await assertThePictureShows(figure);
  assert.deepEqual([await figure.reading(), await new Figure(page, 2).reading()], [NOT_LIVE, APART]);
  await figure.element.evaluate((element) => element.setAttribute("scene", "rects"));
  await figure.button("Reset").waitFor();
  assert.equal(await figure.element.getByRole("alert").count(), 0);
});

test("nothing is fetched and nothing is stored", async () => {
  const whole = written("render", scene);
  for (const [name, ...others] of [[whole], [post(plain), "overlap-figure.js", "plain.svg"]]) {
    const { page, figure, requests } = await visit(name, { from: "server" });
    await figure.dragByMouse([160, 120], [500, 300]);
    await figure.button("Reset").click();
    assert.deepEqual(requests.sort(), [name, ...others].sort());
    assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
    assert.deepEqual(await page.evaluate(async () => [sessionStorage.length, await caches.keys()]), [0, []]);
  }
});

test("captions, names, notes, file names and refusals stay text", async () => {
  const hostile = `"'></script><b id=intruder>&amp;<img src=x onerror=alert(1)><!--`;
  const file = sceneFile({ ...pair, caption: hostile, names: [hostile, "B"] }, `"'><b id=intruder>&amp; #?%41`);
  write(file, `${read(file)}[[note]]\ntext = ${JSON.stringify(hostile)}\nat = "400 60"\n`);
  const refused = '<overlap-figure scene="<b id=intruder> 1 | point 0 0"></overlap-figure>';
  for (const name of [written("render", file), post(snippet(file) + refused)]) {
    const { page, figure, requests } = await visit(name, { from: "server", live: "overlap-figure:has(img)" });
    await figure.canvas.press("ArrowRight");
    await frames(page);
    assert.equal(await page.locator("#intruder").count(), 0);
    assert.ok(!requests.includes("x"));
    assert.equal(await page.locator("img").evaluate((image) => image.naturalWidth), 800);
    assert.ok((await figure.canvas.getAttribute("aria-label")).includes(hostile));
    assert.ok((await page.locator("img").getAttribute("alt")).includes(hostile));
  }
});

test("a figure can be added, given another scene, moved and removed", async () => {
  const { page, figure } = await visit(post("<main></main><aside></aside>"), { live: null });
  const element = await page.evaluateHandle(() => document.createElement("overlap-figure"));
  await element.evaluate((element) => {
    element.setAttribute("scene", "point 1 1 | circle 0 0 2");
    document.querySelector("main").append(element);
  });
  await whenLive(page);
  assert.deepEqual([await figure.reading(), await changesIn(page)], [{ pair: "point 1 1 | circle 0 0 2", overlap: true }, []]);

  await element.evaluate((element, pair) => ["rects", pair].forEach((scene) => element.setAttribute("scene", scene)), APART.pair);
  await whenLive(page);
  assert.deepEqual([await figure.reading(), await changesIn(page)], [APART, [APART]]);

  await figure.dragByMouse([160, 120], [500, 300]);
  const dragged = await figure.reading();
  await element.evaluate((element) => document.querySelector("aside").append(element));
  await frames(page);
  assert.deepEqual([await figure.reading(), dragged.overlap], [dragged, true]);

  await element.evaluate((element) => element.remove());
  assert.deepEqual(await element.evaluate(({ pair, overlap }) => ({ pair, overlap })), NOT_LIVE);
});

test("the script may come in the head, before its figures, and twice", async () => {
  const blocking = '<script src="overlap-figure.js"></script>';
  const { page, figure } = await visit(post(plain + blocking + plain, blocking));
  await figure.dragByMouse([160, 120], [500, 300]);
  assert.deepEqual([(await figure.reading()).overlap, await new Figure(page, 1).reading()], [true, APART]);
  assert.equal(await page.locator("img:visible").count(), 0);
});

test("a snippet from an earlier release, with its scene of version 2, goes live", async () => {
  const scene = "version = 2&#10;a = &quot;rect 60 60 200 120&quot;&#10;b = &quot;circle 500 300 100&quot;&#10;names = [&quot;ball&quot;, &quot;coin&quot;]&#10;";
  const { figure } = await visit(post(`<overlap-figure scene="${scene}"><img src="plain.svg" alt="A ball"></overlap-figure>`));
  await figure.dragByMouse([160, 120], [500, 300]);
  assert.equal((await figure.reading()).overlap, true);
});
