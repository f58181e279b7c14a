import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, frames, whenLive } from "./support/chromium.js";
import { Figure } from "./support/figure.js";
import { post, sceneFile, snippet, written } from "./support/program.js";
import { changesIn, scrollOf, visit, whenScrolled } from "./support/visit.js";

const APART = { pair: "rect 60 60 200 120 | circle 500 300 100", overlap: false };
const [ON_A, ON_B] = [[160, 120], [500, 300]];
const scene = sceneFile({ a: "rect 60 60 200 120", b: "circle 500 300 100" });
const [whole, blog, moving] = [written("render", scene), post(snippet(scene)), post(snippet("tunnelling"))];

for (const [from, name] of [["disk", whole], ["server", blog]]) {
  test(`from ${from}, a mouse drags a shape, change tells of it, and Reset undoes it`, async () => {
    const { page, figure } = await visit(name, { from });
    assert.deepEqual([await figure.reading(), await changesIn(page)], [APART, []]);
    const before = await figure.pixels();
    await figure.dragByMouse(ON_A, [460, 320]);
    const met = { pair: "rect 360 260 200 120 | circle 500 300 100", overlap: true };
    assert.deepEqual([await figure.reading(), (await changesIn(page)).at(-1)], [met, met]);
    assert.ok((await figure.pixels()) !== before);
    await figure.button("Reset").click();
    await frames(page);
    assert.deepEqual([await figure.reading(), (await changesIn(page)).at(-1)], [APART, APART]);
  });
}

test("a mouse works at a phone's width, and a finger at a desktop's", async () => {
  const narrow = await visit(whole, { viewport: PHONE.viewport });
  await narrow.figure.dragByMouse(ON_A, ON_B);
  assert.equal((await narrow.figure.reading()).overlap, true);
  const wide = await visit(whole, { ...DESKTOP, hasTouch: true });
  await wide.figure.dragByFinger(ON_A, ON_B);
  assert.equal((await wide.figure.reading()).overlap, true);
});

test("the wheel, Space and the arrows scroll the page, with the pointer on a shape", async () => {
  const { page, figure } = await visit(moving);
  const before = await figure.reading();
  const { x, y } = await figure.place([100, 240]);
  const { keyboard, mouse } = page;
  await mouse.move(x, y);
  for (const scroll of [() => mouse.wheel(0, 50), () => keyboard.press("ArrowDown"), () => keyboard.press("Space")]) {
    await page.evaluate(() => void (window.scrolled = new Promise((done) => addEventListener("scrollend", done))));
    await scroll();
    await whenScrolled(page);
    await page.evaluate(() => window.scrolled.then(() => scrollTo(0, 0)));
    await frames(page);
  }
  assert.deepEqual([await figure.reading(), await changesIn(page)], [before, []]);
  assert.ok(await figure.button("Play").isVisible());
});

test("with the focus, a figure takes its own keys and no others", async () => {
  const { page, figure } = await visit(blog);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  await figure.canvas.focus();
  for (const key of ["ArrowDown", "d", "n", "Control+a", "Shift+F2", "Space", "PageDown", "Tab"]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(await page.evaluate(() => window.taken), ["ArrowDown", "KeyD"]);
  await whenScrolled(page);
});

for (const [width, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`at a ${width}'s width, the keyboard alone moves, resizes, resets and leaves`, async () => {
    const { page, figure } = await visit(post(`${snippet(scene)}<a href="#on">on</a>`), device);
    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return (await figure.pair()).match(/[\d.]+/g).map(Number);
    };
    const [x, y, wide, tall] = await after("Tab", "ArrowRight", "ArrowUp", "d", "w");
    assert.ok(x > 60 && y > 60 && wide > 200 && tall > 120, await figure.pair());
    assert.notEqual(await figure.canvas.evaluate((canvas) => getComputedStyle(canvas).outlineStyle), "none");
    assert.ok(await figure.element.getByText("Arrows move").isVisible());
    const [, , , , circleX] = await after("Enter", "ArrowLeft");
    assert.ok(circleX < 500);
    await after("Tab", "Enter", ...Array(await figure.element.getByRole("button").count()).fill("Tab"));
    assert.deepEqual(await figure.reading(), APART);
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "on");
    assert.equal(await scrollOf(page), 0);
  });
}

test("a held key stops acting when the focus leaves", async () => {
  const { page, figure } = await visit(blog);
  await figure.canvas.focus();
  await page.keyboard.down("ArrowRight");
  await figure.canvas.blur();
  const left = await figure.pair();
  await frames(page, 30);
  assert.notEqual(left, APART.pair);
  assert.equal(await figure.pair(), left);
});

test("the verdict is announced after a drag, and not as the page loads", async () => {
  const { figure } = await visit(whole);
  const status = figure.element.getByRole("status");
  assert.equal(await status.textContent(), "");
  assert.match(await figure.canvas.getAttribute("aria-label"), /false/);
  await figure.dragByMouse(ON_A, ON_B);
  assert.match(await status.textContent(), /The answer is true/);
  assert.match(await figure.canvas.getAttribute("aria-label"), /true/);
});

test("a move plays when asked, pauses, and is reset", async () => {
  const { page, figure } = await visit(moving);
  const atFirst = await figure.pixels();
  assert.ok((await figure.pixels()) === atFirst);
  await figure.button("Play").click();
  await figure.button("Pause").waitFor();
  await page.keyboard.press("Space");
  const paused = await figure.pixels();
  assert.ok(paused !== atFirst && (await figure.pixels()) === paused);
  await figure.button("Reset").click();
  assert.ok((await figure.pixels()) === atFirst);
});

test("with reduced motion, a move goes a step at a time", async () => {
  const { page, figure } = await visit(moving, { reducedMotion: "reduce" });
  const seen = new Set([await figure.pixels()]);
  for (const step of [() => figure.button("Step").click(), () => figure.canvas.press("Space")]) {
    await step();
    seen.add(await figure.pixels()).add(await figure.pixels());
  }
  assert.equal(seen.size, 3);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await figure.button("Play").waitFor();
});

test("a drag changes its own figure alone, and then the page asks for no more frames", async () => {
  const { page, figure } = await visit(written("render", scene, "tunnelling"));
  const other = new Figure(page, 1);
  const before = await other.reading();
  await figure.dragByMouse(ON_A, ON_B);
  assert.deepEqual(await other.reading(), before);
  await frames(page, 20);
  const asked = await page.evaluate(async () => {
    const [nextFrame, asked] = [window.requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => asked.push(callback);
    for (let frame = 0; frame < 10; frame++) await new Promise(nextFrame);
    return asked.length;
  });
  assert.equal(asked, 0);
});

test("a figure that was taken away in mid-drag can be dragged when it comes back", async () => {
  const { page, figure } = await visit(blog);
  const { x, y } = await figure.place(ON_A);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const element = await figure.element.elementHandle();
  await element.evaluate((element) => element.remove());
  await page.mouse.up();
  await element.evaluate((element) => document.body.prepend(element));
  await whenLive(page);
  await figure.dragByMouse(ON_A, ON_B);
  assert.equal((await figure.reading()).overlap, true);
});

test("in a paused pass, the shape that shows can be dragged, and `overlap` is its readout", async () => {
  const pass = sceneFile({ version: 3, a: "circle 100 240 30", b: "rect 390 140 20 200", move: "600 0", animation: "pass" });
  const { page, figure } = await visit(post(snippet(pass)), { reducedMotion: "reduce" });
  const readout = async () => (await figure.canvas.getAttribute("aria-label")).includes("the answer is true");
  for (let step = 0; step < 12 && !(await figure.pair()).startsWith("circle 400 "); step++) {
    assert.equal((await figure.reading()).overlap, await readout());
    await figure.button("Step").click();
    await frames(page);
  }
  assert.deepEqual([(await figure.reading()).overlap, await readout()], [true, true]);
  await figure.dragByMouse([380, 240], [380, 400]);
  assert.match(await figure.pair(), /^circle [\d.]+ 400 30 /);
  assert.deepEqual([(await figure.reading()).overlap, await readout()], [false, false]);
});

test("in a link, a figure is dragged and reset, and the link is not followed", async () => {
  const { page, figure } = await visit(post(`<a href="#away">${snippet(scene)}</a>`));
  await figure.dragByMouse(ON_A, [460, 320]);
  assert.equal(await figure.pair(), "rect 360 260 200 120 | circle 500 300 100");
  assert.equal(await figure.hint().count(), 0);
  await figure.button("Reset").click();
  assert.deepEqual([await figure.reading(), new URL(page.url()).hash], [APART, ""]);
});
