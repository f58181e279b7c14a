// Nothing in a page may move as a figure goes live, or while it is dragged.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, frames, whenLive } from "./support/chromium.js";
import { Figure } from "./support/figure.js";
import { post, sceneFile, snippet, written } from "./support/program.js";
import { boxOf, visit } from "./support/visit.js";

const DEVICES = { phone: PHONE, column: { viewport: { width: 516, height: 800 } }, desktop: DESKTOP };
const STYLE = "<style>img { max-width: 100% }</style>";
const pair = { a: "rect 60 60 200 120", b: "circle 500 300 100" };
const words = { ...pair, caption: "A caption that is long enough to wrap on a phone, and that says very little." };
const scenes = [pair, words, { ...words, show: ["labels", "readout", "explanation", "code"] }].map((keys) => sceneFile(keys));
const course = written("lessons");

/** A post whose script has not come yet. */
async function beforeTheScript(body, device, style = STYLE) {
  const { page } = await visit(post(body, style), { ...device, live: null });
  const goLive = () => page.addScriptTag({ url: "overlap-figure.js" }).then(() => whenLive(page)).then(() => frames(page));
  return { page, figure: new Figure(page), goLive };
}

const boxesOf = async (locator) => Promise.all((await locator.all()).map(boxOf));

for (const [name, device] of Object.entries(DEVICES)) {
  test(`in a ${name}, a post's figures have the places of their pictures`, async () => {
    const all = [...scenes, "tunnelling", "tiles", "find-the-bug-hunt"];
    const { page, goLive } = await beforeTheScript(all.map((scene) => `<p>${snippet(scene)}</p><h2>Next</h2>`).join(""), device);
    const [pictures, headings] = [await boxesOf(page.locator("img")), await boxesOf(page.locator("h2"))];
    await goLive();
    assert.deepEqual([await boxesOf(page.locator("canvas")), await boxesOf(page.locator("h2"))], [pictures, headings]);
  });

  test(`in a ${name}, a page is as long live as it is with no script`, async () => {
    for (const file of [written("render", ...scenes), course]) {
      const figuresIn = async (options) => boxesOf((await visit(file, { ...device, ...options })).page.locator("overlap-figure"));
      // The course has a note at its top for a reader with no script.
      const fromTheFirst = (boxes) => boxes.map(([x, y, width, height]) => [x, y - boxes[0][1], width, height]);
      const [still, live] = [await figuresIn({ javaScriptEnabled: false, live: null }), await figuresIn()].map(fromTheFirst);
      assert.ok(still.flat().every((length, index) => Math.abs(length - live.flat()[index]) <= 1), `${still}\n${live}`);
    }
  });

  test(`in a ${name}, steps and hints that change in a drag move nothing, and the next click lands`, async () => {
    const { page, figure, goLive } = await beforeTheScript(`${snippet(scenes[2])}<br><a href="#on">a link</a>`, device);
    await goLive();
    await page.keyboard.press("Tab");
    const places = () => boxesOf(page.locator("canvas, a"));
    const before = await places();
    await figure.dragByMouse([160, 120], [520, 310], async () => assert.deepEqual(await places(), before));
    assert.equal((await figure.reading()).overlap, true);
    await page.getByRole("link").click();
    assert.equal(new URL(page.url()).hash, "#on");
  });

  test(`in a ${name}, the canvas stays under the hand as the bug is found`, async () => {
    const { page } = await visit(`${course}#find-the-bug`, device);
    const figure = new Figure(page, "find-the-bug");
    await figure.canvas.scrollIntoViewIfNeeded();
    const places = async () => [await boxOf(figure.canvas), await boxOf(page.locator("#your-game"))];
    const before = await places();
    await figure.dragByMouse([130, 240], [240, 300], async () => assert.deepEqual(await places(), before));
    await page.locator("#find-the-bug h2 .tick").waitFor();
    assert.deepEqual(await places(), before);
  });
}

test("a centred figure stays in the centre", async () => {
  const parents = ['<div align="center">', '<div class="blocks">', '<div style="display: flex; justify-content: center">', '<div dir="rtl">'];
  const body = parents.map((parent) => `${parent}${snippet(scenes[0])}</div>`);
  const { page, goLive } = await beforeTheScript(body.join(""), DESKTOP, "<style>.blocks img { display: block; margin: 2em auto }</style>");
  const pictures = await boxesOf(page.locator("img"));
  await goLive();
  assert.ok(pictures.every(([x]) => x > 200));
  assert.deepEqual(await boxesOf(page.locator("canvas")), pictures);
});

test("Enlarge and Reveal are the reader's choice, and push the page down", async () => {
  const quiz = sceneFile({ ...pair, answer: "hidden", show: ["readout", "explanation", "code"] });
  for (const [scene, device, label] of [[scenes[2], PHONE, "Enlarge"], [quiz, DESKTOP, "Reveal the answer"]]) {
    const { page, figure, goLive } = await beforeTheScript(`${snippet(scene)}<h2>Next</h2>`, device);
    await goLive();
    const [, , , before] = await boxOf(figure.canvas);
    await figure.button(label).click();
    await frames(page);
    const [[, top, , height], [, next]] = [await boxOf(figure.canvas), await boxOf(page.locator("h2"))];
    assert.ok(height > before + 50 && next >= top + height, `${label}: ${before} ${height} ${next}`);
  }
});

test("a figure whose picture is missing goes live at its own size", async () => {
  const { figure } = await visit(post(snippet(scenes[0]).replace('src="', 'src="missing-')));
  assert.deepEqual((await boxOf(figure.canvas)).slice(2), [800, 480]);
});

for (const [name, rules] of Object.entries({
  "wider than 800 pixels": "width: 100%",
  "with a border and padding": "border: 4px solid; padding: 12px",
  "side by side": "width: 45%",
  "held to a low height": "width: 100%; max-height: 200px; object-fit: contain",
})) {
  test(`pictures that are ${name} keep their places, and all of each figure shows`, async () => {
    const { page, goLive } = await beforeTheScript(`<p>${snippet(scenes[0]).repeat(2)}</p><h2>Next</h2>`, DESKTOP, `<style>img { ${rules} }</style>`);
    const before = [await boxesOf(page.locator("img")), await boxesOf(page.locator("h2"))];
    await goLive();
    assert.deepEqual([await boxesOf(page.locator(".card")), await boxesOf(page.locator("h2"))], before);
    assert.deepEqual(await boxesOf(page.locator("canvas")), before[0]);
  });
}

test("a very wide view keeps its low picture's height on a phone", async () => {
  const { page, goLive } = await beforeTheScript(snippet(sceneFile({ ...pair, view: "-1500 80 4000 280", caption: "Wide" })), PHONE);
  const picture = await boxOf(page.locator("img"));
  await goLive();
  assert.deepEqual(await boxOf(page.locator("canvas")), picture);
});

test("a printed page has the pictures, which fit any paper", async () => {
  for (const file of [written("render", ...scenes), course]) {
    const { page } = await visit(file);
    await page.emulateMedia({ media: "print" });
    const count = (selector) => page.locator(selector).count();
    assert.deepEqual([await count("canvas:visible"), await count("overlap-figure img:visible")], [0, await count("overlap-figure")]);
  }
});
