import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, frames } from "./support/chromium.js";
import { Figure } from "./support/figure.js";
import { presets, written } from "./support/program.js";
import { assertNoOverflow, scrollOf, visit } from "./support/visit.js";

const WORDS = {
  en: { code: "Code", hide: "Hide the answer", reveal: "Reveal the answer", script: /^[^\p{Script=Han}]+$/u },
  zh: { code: "代码", hide: "隐藏答案", reveal: "揭晓答案", script: /\p{Script=Han}/u },
};
const course = written("lessons");

for (const [language, words] of Object.entries(WORDS)) {
  const course = written("lessons", "--lang", language);

  for (const [width, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    test(`the course in ${language} works at a ${width}'s width`, async () => {
      const { page, requests } = await visit(course, device);
      const figure = new Figure(page, 0);
      await assertNoOverflow(page);
      const questions = await page.locator(".question:visible").allInnerTexts();
      assert.equal(questions.length, await page.locator("nav a").count());
      for (const question of questions) assert.match(question, words.script);

      await page.locator('nav a[href="#rect-circle"]').click();
      const panel = figure.element.locator(".page");
      const [canvas, beside] = [await figure.canvas.boundingBox(), await panel.boundingBox()];
      assert.equal(beside.x > canvas.x + canvas.width, device === DESKTOP);

      for (const [from, to] of [[[60, 35], [400, 240]], [[400, 240], [420, 200]]]) {
        await figure.canvas.scrollIntoViewIfNeeded();
        const before = await panel.innerText();
        await figure[device.hasTouch ? "dragByFinger" : "dragByMouse"](from, to);
        assert.equal((await figure.reading()).overlap, true);
        assert.notEqual(await panel.innerText(), before);
        await figure.button(words.code).click();
        await figure.button("Rust").click();
        await panel.getByText("fn ").first().waitFor();
      }
      await figure.choosePreset(1);
      assert.equal((await figure.reading()).overlap, false);
      await figure.button(words.hide).click();
      await figure.button(words.reveal).first().waitFor();
      assert.equal(await panel.locator(".line").count(), 0);
      assert.deepEqual(requests, [course]);
    });
  }

  for (const width of [320, 560, 1050]) {
    test(`at ${width} pixels in ${language}, no preset's heading or buttons are cut off, and it has its lesson's height`, async () => {
      const { page } = await visit(course, { viewport: { width, height: 800 } });
      const faults = await page.locator("[lesson]").evaluateAll(async (figures) => {
        const faults = [];
        for (const { shadowRoot, offsetHeight } of figures) {
          const [list, canvas, stage, card] = ["select", "canvas", ".stage", ".card"].map((part) => shadowRoot.querySelector(part));
          for (const option of list.options) {
            option.selected = true;
            list.dispatchEvent(new Event("change", { bubbles: true }));
            for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
            const parts = [...shadowRoot.querySelectorAll(".heading, .tools, .card")];
            const cut = parts.filter((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth);
            if (canvas.offsetHeight !== stage.offsetHeight || card.offsetHeight !== offsetHeight) cut.push(stage);
            faults.push(...cut.map((part) => `${option.text}: ${part.className}`));
          }
        }
        return faults;
      });
      assert.deepEqual(faults, []);
    });
  }
}

test("every preset but those of Your code has a link that opens it", async () => {
  const { page } = await visit(course);
  const anchors = await page.locator("[data-preset]").evaluateAll((all) =>
    all.map((anchor) => [anchor.id || anchor.closest("section").id, anchor.dataset.preset, anchor.closest("section").id]),
  );
  assert.deepEqual(anchors.map(([, preset]) => preset).sort(), presets().filter((name) => !name.startsWith("your-code")).sort());
  await page.evaluate(() => addEventListener("lessonchange", ({ detail }) => (window.opened = detail.preset)));
  for (const [id, preset, lesson] of anchors.reverse().filter(([id]) => id !== "your-game")) {
    await page.evaluate((id) => (location.hash = id), id);
    // A lesson's first preset comes last here, so each link has something to change.
    await page.waitForFunction((preset) => window.opened === preset, preset);
    const { y } = await page.locator(`#${lesson}`).boundingBox();
    assert.ok(y >= 0 && y < 40, `${id} is ${y} pixels down`);
  }
});

test("a link to a preset shows it once the figures are live", async () => {
  for (const device of [PHONE, DESKTOP]) {
    const before = () => (history.replaceState = (...[, , address]) => (window.strayed = address));
    const { page } = await visit(`${course}#tunnelling-miss`, { ...device, before });
    assert.equal(await page.evaluate(() => window.strayed), undefined);
    const { y } = await page.locator("#tunnelling").boundingBox();
    assert.ok(y >= 0 && y < 40, `${y} pixels down`);
    assert.equal((await new Figure(page, "tunnelling").reading()).overlap, false);
    assert.equal(new URL(page.url()).hash, "#tunnelling-miss");
  }
});

test("the address follows the reading and the preset, and gives no hidden answer away", async () => {
  const { page } = await visit(course);
  const figure = new Figure(page, "circles");
  const entries = await page.evaluate(() => history.length);
  await page.locator("#circles").evaluate((section) => section.scrollIntoView());
  await page.waitForURL(/#circles$/);
  await figure.choosePreset(1);
  await page.waitForURL(/#circles-overlap$/);
  await figure.button("Hide the answer").click();
  await page.waitForURL(/#circles$/);
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForURL(/html$/);
  assert.equal(await page.evaluate(() => history.length), entries);
});

for (const from of ["disk", "server"]) {
  test(`from ${from}, the course remembers the place, the ticks and the code language`, async () => {
    const { page, figure } = await visit(`${course}#rect-circle`, { from });
    await figure.dragByMouse([60, 35], [400, 240]);
    await figure.button("Code").click();
    await figure.button("Lua").click();
    await page.locator("#rays").evaluate((section) => section.scrollIntoView());
    await new Figure(page, "rays").choosePreset(2);
    await page.waitForURL(/#rays-inside$/);

    const { page: later } = await visit(course, { from, beside: page });
    const rays = new Figure(later, "rays");
    assert.ok(Math.abs((await later.locator("#rays").boundingBox()).y) < 40);
    assert.equal(await rays.pair(), await new Figure(page, "rays").pair());
    await rays.button("Code").click();
    assert.equal(await rays.button("Lua").getAttribute("aria-pressed"), "true");
    const ticks = () => later.locator("nav .tick:visible").evaluateAll((all) => all.map((tick) => tick.dataset.tick));
    assert.deepEqual(await ticks(), ["rect-circle"]);
    await later.getByRole("button", { name: "Clear the ticks" }).click();
    await page.locator("#rect-circle h2 .tick").waitFor({ state: "hidden" });
    await later.reload();
    assert.deepEqual(await ticks(), []);
  });
}

test("the course works where storage is forbidden, or holds nonsense", async () => {
  const forbid = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("forbidden"); } });
  const spoil = () => ["place", "code"].forEach((key) => localStorage.setItem(`overlap-lab-course:${key}`, '#"]%'));
  for (const before of [forbid, spoil]) {
    const { page, figure } = await visit(course, { before });
    await figure.canvas.scrollIntoViewIfNeeded();
    await figure.dragByMouse([60, 35], [400, 240]);
    await page.locator("#rect-circle h2 .tick").waitFor();
  }
});

test("with no click, → moves the shape of the lesson in view, and ↓ still scrolls", async () => {
  const { page } = await visit(`${course}#circles`);
  const [figure, other] = [new Figure(page, "circles"), new Figure(page, 0)];
  const [pair, otherPair, scroll] = [await figure.pair(), await other.pair(), await scrollOf(page)];
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction((scroll) => scrollY > scroll, scroll);
  assert.equal(await figure.pair(), pair);
  await page.keyboard.press("ArrowRight");
  assert.notEqual(await figure.pair(), pair);
  assert.equal(await other.pair(), otherPair);
});

test("where the task names the arrows, they play and do not scroll", async () => {
  const { page } = await visit(`${course}#response-play`);
  const [figure, scroll] = [new Figure(page, "response"), await scrollOf(page)];
  await page.keyboard.down("ArrowUp");
  await page.waitForFunction(() => parseFloat(document.querySelector("#response [lesson]").pair.split(" ")[2]) > 160);
  assert.equal(await scrollOf(page), scroll);
  assert.ok(await figure.canvas.evaluate((canvas) => canvas.matches(":focus")));
});

test("after a click on a preset, the arrows are the figure's", async () => {
  const { page, figure } = await visit(`${course}#rect-circle`);
  await figure.button("Next preset").click();
  const pair = await figure.pair();
  await page.keyboard.press("ArrowUp");
  assert.notEqual(await figure.pair(), pair);
});

test("after Show all by the keyboard, the focus is still in the panel", async () => {
  const { page, figure } = await visit(`${course}#rect-circle`);
  await figure.button("Code").click();
  await figure.button("Show all").press("Enter");
  await page.keyboard.press("Tab");
  assert.ok(await figure.button("JavaScript").evaluate((button) => button.matches(":focus")));
});

test("the lesson on bounces can be played, and a key serves the ball", async () => {
  const { page } = await visit(`${course}#bounce`);
  const figure = new Figure(page, "bounce");
  assert.match(await figure.element.locator(".page").innerText(), /\(-480,\s260\)/);
  await figure.button("Previous preset").click();
  assert.match(await figure.pair(), /^circle 400 90 10 /);
  await page.keyboard.press("ArrowRight");
  await frames(page, 10);
  assert.doesNotMatch(await figure.pair(), /^circle 400 90 10 /);
});

test("Your game plays its log, and names the fault when the reader stops at it", async () => {
  const { page } = await visit(`${course}#your-game`);
  const lesson = page.locator("#your-game");
  const [fault, printed] = [lesson.getByText("tunnelled"), lesson.locator(".printed")];
  await lesson.getByRole("button", { name: "Play" }).click();
  await printed.getByText("frame 3 ").waitFor();
  // The player is 18 tall, and the ledge's top is at 336.
  await lesson.getByRole("slider").fill("44");
  assert.match(await printed.innerText(), /^frame 44 player rect \d+ 314 /);
  assert.ok(!(await fault.isVisible()));
  await lesson.getByRole("button", { name: "Next frame" }).click();
  assert.ok((await fault.isVisible()) && (await lesson.locator("h2 .tick").isVisible()));
  await page.waitForFunction(() => document.querySelector("#your-game overlap-figure").pair?.startsWith("rect 274 348 "));
});

test("with no script, Find the bug keeps its answer until it is asked, and Tunnelling's code is a sweep", async () => {
  const { page } = await visit(course, { javaScriptEnabled: false, live: null });
  const lesson = page.locator("#find-the-bug");
  assert.doesNotMatch((await lesson.innerText()) + (await lesson.locator("img:visible").getAttribute("alt")), /Cause|shade|exact test/);
  await lesson.getByText("Show me").click();
  assert.match(await lesson.innerText(), /Cause/);
  assert.match(await page.locator("#tunnelling pre").innerText(), /def sweep/);
});

test("the course reads its memory in the form that the manual gives", async () => {
  const before = () => {
    const stored = { place: "#circles-touch", "done:segments": "yes", code: "csharp" };
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(`overlap-lab-course:${key}`, value);
  };
  const { page } = await visit(course, { before });
  const circles = new Figure(page, "circles").element;
  assert.deepEqual([await circles.getAttribute("lesson"), await circles.getAttribute("code")], ["circles-touch", "csharp"]);
  assert.ok(await page.locator("#segments h2 .tick").isVisible());
});
