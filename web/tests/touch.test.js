import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, frames } from "./support/chromium.js";
import { Figure } from "./support/figure.js";
import { post, sceneFile, snippet, written } from "./support/program.js";
import { scrollOf, visit, whenScrolled } from "./support/visit.js";

const [ON_A, ON_NOTHING] = [[160, 120], [420, 60]];
const above = ([x, y]) => [x, y + 240];
// It is well down the page, so that a swipe up stays on the screen.
const blog = post(`<div style="height: 200px"></div>${snippet(sceneFile({ a: "rect 60 60 200 120", b: "circle 600 200 80" }))}`);
const cornerOfA = async (figure) => (await figure.pair()).split(" ").slice(1, 3).map(Number);

async function assertItScrolls(page, figure, from) {
  const [pair, scroll] = [await figure.pair(), await scrollOf(page)];
  await figure.swipe(from, above(from));
  await page.waitForFunction((scroll) => scrollY > scroll, scroll);
  assert.equal(await figure.pair(), pair);
}

for (const [where, from] of Object.entries({ "a shape": ON_A, "a corner": [260, 180], "a rim": [680, 200], nothing: ON_NOTHING })) {
  test(`a quick vertical swipe from ${where} scrolls`, async () => {
    const { page, figure } = await visit(blog, PHONE);
    await assertItScrolls(page, figure, from);
  });
}

test("a quick vertical swipe scrolls from any part of a lesson, its turn handle too", async () => {
  const { page } = await visit(post(`<div style="height: 100px"></div><overlap-figure lesson="sat"></overlap-figure>`), PHONE);
  const figure = new Figure(page);
  for (let x = 100; x < 800; x += 100) {
    for (let y = 80; y < 480; y += 80) {
      await page.evaluate(() => void (window.scrolled = new Promise((done) => addEventListener("scrollend", done))));
      await assertItScrolls(page, figure, [x, y]);
      await page.evaluate(() => window.scrolled.then(() => scrollTo(0, 0)));
      await frames(page);
    }
  }
});

test("a quick swipe scrolls on a page that is too busy to hear of it in time", async () => {
  const { page, figure } = await visit(blog, PHONE);
  await page.evaluate(() =>
    addEventListener("pointerdown", () => {
      for (const end = performance.now() + 600; performance.now() < end; );
    }),
  );
  await assertItScrolls(page, figure, ON_A);
});

test("a short hold takes a shape, and the hint says so until then", async () => {
  const { page, figure } = await visit(blog, PHONE);
  assert.match(await figure.hint().innerText(), /hold.*sideways.*tap/);
  await figure.swipe(ON_A, above(ON_A), 400);
  assert.deepEqual([await cornerOfA(figure), await scrollOf(page), await figure.hint().count()], [[60, 300], 0, 0]);
});

test("a hold on nothing still scrolls", async () => {
  const { page, figure } = await visit(blog, PHONE);
  await figure.swipe(ON_NOTHING, above(ON_NOTHING), 400);
  await whenScrolled(page);
});

test("a sideways start takes a shape", async () => {
  const { page, figure } = await visit(blog, PHONE);
  await figure.swipe(ON_A, [460, 320]);
  assert.deepEqual([await cornerOfA(figure), await scrollOf(page)], [[360, 260], 0]);
});

test("after a tap a finger takes a shape at once, until the page scrolls", async () => {
  const { page, figure } = await visit(blog, PHONE);
  await figure.tap(ON_NOTHING);
  await figure.element.getByText("in any direction").waitFor();
  await figure.swipe(ON_A, above(ON_A));
  assert.deepEqual([await cornerOfA(figure), await scrollOf(page)], [[60, 300], 0]);
  await page.evaluate(() => void (window.scrolled = new Promise((done) => addEventListener("scrollend", done))));
  await assertItScrolls(page, figure, ON_NOTHING);
  await page.evaluate(() => window.scrolled.then(() => scrollTo(0, 0)));
  await assertItScrolls(page, figure, above(ON_A));
});

test("a tap wears off", async () => {
  const { page, figure } = await visit(blog, PHONE);
  await figure.tap(ON_NOTHING);
  await figure.element.getByText("in any direction").waitFor();
  await figure.element.getByText("in any direction").waitFor({ state: "hidden" });
  await assertItScrolls(page, figure, ON_A);
});

test("a finger steers the paddle from anywhere in the game", async () => {
  const { page } = await visit(`${written("lessons")}#bounce-play`, PHONE);
  const figure = new Figure(page, "bounce");
  await figure.canvas.scrollIntoViewIfNeeded();
  const paddle = async () => (await figure.pair()).split(" | ")[1];
  const before = await paddle();
  await figure.swipe([400, 200], [700, 200], 400);
  assert.notEqual(await paddle(), before);
});

test("a finger paints a tile map if it starts sideways, and scrolls past it after a hold", async () => {
  const { page, figure } = await visit(post('<overlap-figure scene="point 10 10 | tiles 100 400 100 -100 ... ... ..."></overlap-figure>'), PHONE);
  const before = await figure.pair();
  await figure.swipe([250, 150], [250, 350], 400);
  await whenScrolled(page);
  assert.equal(await figure.pair(), before);
  await figure.swipe([150, 150], [350, 150]);
  assert.match(await figure.pair(), /XXX/);
});
