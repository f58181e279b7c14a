// A snippet must come whole through the tools that blogs are made with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { evaluate } from "@mdx-js/mdx";
import * as runtime from "preact/jsx-runtime";
import { render } from "preact-render-to-string";

import { SCRIPT, built, post, read, run, sceneFile, scratch, snippet, write } from "./support/program.js";
import { visit } from "./support/visit.js";

const caption = "See [text](url), ![a](b), [c][d], *e*, _f_, `g`, {h}, <i>, $j$, a@b.c & \\ \"k\"";
const scene = sceneFile({ a: "rect 60 60 200 120", b: "circle 500 300 100", names: ["[a](b)", "B"], caption }, "marked");
const markdown = (figure) => `# A post\n\nBefore.\n\n${figure}\nAfter, with [a link](#on).\n\n[d]: #on\n\n${SCRIPT}\n`;

/** .ci/web installs MkDocs there, and Python-Markdown with it. */
const python = (words, input) => execFileSync(built("mkdocs/bin/python"), ["-m", ...words], { cwd: scratch, input, encoding: "utf8" });

async function assertItIsWhole(name) {
  const { page, figure } = await visit(name, { from: "server" });
  const picture = figure.element.locator("img");
  assert.equal(await picture.evaluate((image) => image.naturalWidth), 800);
  assert.ok((await picture.getAttribute("alt")).endsWith(caption));
  assert.ok((await figure.canvas.getAttribute("aria-label")).endsWith(caption));
  assert.equal(await page.getByRole("link", { name: "a link" }).count(), 1);
  await figure.dragByMouse([160, 120], [500, 300]);
  assert.equal((await figure.reading()).overlap, true);
}

test("a snippet passes through Python-Markdown", async () => {
  await assertItIsWhole(post(python(["markdown", "-x", "extra", "-x", "smarty", "-e", "utf-8"], markdown(snippet(scene))), ""));
});

test("a snippet passes through MDX", async () => {
  const { default: Post } = await evaluate(markdown(snippet(scene)), runtime);
  await assertItIsWhole(post(render(runtime.jsx(Post, {})), ""));
});

test("the manual's steps give a post its pictures under MkDocs' default addresses", async () => {
  mkdirSync(join(scratch, "docs"));
  run("render", scene, "-o", "docs/my-post", "--format", "embed");
  write("docs/my-post/index.md", markdown(read("docs/my-post/marked.html")));
  // Only the theme is not the default one, which fetches files from elsewhere.
  mkdirSync(join(scratch, "theme"));
  write("theme/main.html", '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{{ page.content }}');
  write("mkdocs.yml", "site_name: A blog\ntheme: { name: null, custom_dir: theme }\n");
  python(["mkdocs", "build", "--quiet"]);
  await assertItIsWhole("site/my-post/");
});
