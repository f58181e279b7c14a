// What a reader copies from the course must run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { frames } from "./support/chromium.js";
import { Figure } from "./support/figure.js";
import { run, write, written } from "./support/program.js";
import { visit } from "./support/visit.js";

/** For each lesson's first listing: its name, a call, and the answer as worked out by hand. */
const CALLS = {
  "rect-circle": ["rect circle", "0, 0, 10, 10, 13, 14, 5", true],
  segments: ["segment segment", "0, 0, 4, 4, 0, 4, 4, 0", true],
  "segment-rect": ["segment rect", "-5, 1, 15, 1, 0, 0, 10, 10", true],
  rects: ["rect rect", "0, 0, 10, 10, 11, 0, 5, 5", false],
  circles: ["circle circle", "0, 0, 2, 3, 4, 3", true],
  "any-pair": ["segment circle", "0, 0, 10, 0, 5, 3, 2", false],
  sat: ["convex convex", "[[0, 0], [4, 0], [0, 4]], [[3, 3], [5, 3], [3, 5]]", false],
  rays: ["ray-rect", "0, 5, 20, 5, 10, 0, 5, 10", [0.5, -1, 0]],
  tunnelling: ["sweep", "[[0, 0]], [[10, -5], [12, -5], [12, 5], [10, 5]], 2, 16, 0", 0.5],
  response: ["slide", "0, 10, 4, 4, 8, -20, [[-50, -5, 100, 5]]", [8, 0]],
  bounce: ["bounce", "0, 0, 2, 16, 0, 1, [[10, -5, 2, 10]]", [0, 0, -16, 0]],
  tiles: ["move-in-tiles", '0, 0, 4, 4, 30, 0, ["..X"], 10', [16, 0]],
  "find-the-bug": ["rect circle", "0, 0, 10, 10, 14, 14, 5", false],
};
const LANGUAGES = { JavaScript: "javascript", Python: "python", Java: "java", "C#": "csharp", Rust: "rust", "C++": "cpp", Lua: "lua", GDScript: "gdscript" };
const course = written("lessons");
const permissions = ["clipboard-read", "clipboard-write"];

const python = (program) => execFileSync("python3", ["-"], { input: program, encoding: "utf8" });

/** A recipe stops a very short way from a wall. */
const rounded = (answer) => (typeof answer === "boolean" ? answer : [answer].flat().map((number) => Math.round(number * 100) / 100 + 0));

function assertItRuns(code, [listing, argumentList, answer]) {
  const call = `${listing.replace(/[ -]/g, "_")}(${argumentList})`;
  assert.deepEqual(rounded(JSON.parse(python(`${code}\nimport json\nprint(json.dumps(${call}))`))), rounded(answer), call);
}

async function copied(page, scope, language) {
  await scope.getByRole("button", { name: language, exact: true }).click();
  await frames(page);
  await scope.locator(".copy").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("each lesson's Copy gives Python that runs, and in another language the listing that `code` prints", async () => {
  const { page } = await visit(course, { from: "server", permissions });
  assert.deepEqual(await page.locator("section:has([lesson])").evaluateAll((all) => all.map(({ id }) => id)), Object.keys(CALLS));
  const others = Object.entries(LANGUAGES).filter(([label]) => label !== "Python");
  for (const [index, [lesson, call]] of Object.entries(CALLS).entries()) {
    const figure = new Figure(page, lesson);
    if (lesson === "find-the-bug") await figure.button("Show me").click();
    await figure.button("Code").click();
    for (const [label, language] of [["Python", "python"], others[index % others.length]]) {
      const code = await copied(page, figure.element, label);
      assert.equal(code.trim(), run("code", ...call[0].split(" "), "--in", language), `${lesson} in ${language}`);
      if (language === "python") assertItRuns(code, call);
    }
  }
});

test("Show all brings the helpers, and a selection leaves the scene's numbers out", async () => {
  const { page } = await visit(`${course}#segment-rect`, { from: "server", permissions });
  const figure = new Figure(page, "segment-rect");
  await page.setViewportSize({ width: 1280, height: 1600 });
  await figure.button("Code").click();
  await figure.button("Show all").click();
  assert.ok(!(await figure.button("Show all").isVisible()));
  await figure.element.locator(".line").first().click({ position: { x: 1, y: 5 } });
  await figure.element.locator(".line").last().click({ position: { x: 355, y: 8 }, modifiers: ["Shift"] });
  await page.keyboard.press("Control+c");
  assertItRuns(await page.evaluate(() => navigator.clipboard.readText()), CALLS["segment-rect"]);
});

test("Copy works on a page with no HTTPS, and says that it has copied", async () => {
  const before = () => Object.defineProperty(window, "isSecureContext", { value: false });
  const { page, figure } = await visit(`${course}#rect-circle`, { from: "server", permissions, before });
  await figure.button("Code").click();
  await figure.button("Copy").click();
  await figure.button("✓ Copied").waitFor();
  assertItRuns(await page.evaluate(() => navigator.clipboard.readText()), CALLS["rect-circle"]);
});

test("the lines copied from Your game print a log that `replay` reads", async () => {
  const { page } = await visit(`${course}#your-game`, { from: "server", permissions });
  const lines = await copied(page, page.locator("#your-game"), "JavaScript");
  const [once, each] = lines.split("// At the end of each frame");
  const game = `const walls = [{ x: 0, y: 80, width: 99, height: 9 }]; ${once}
    for (let frame = 0, vx = 1, vy = 0; frame < 6; frame++) { const player = { x: frame, y: 70, width: 10, height: 10 }; // ${each} }`;
  const log = write("game.txt", execFileSync("node", ["-e", game]));
  assert.deepEqual(JSON.parse(run("replay", log, "--json")), { frames: 6, faults: 0 });
});
