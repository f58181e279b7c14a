// The program under test, and the pages that it writes.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const root = join(import.meta.dirname, "../../..");
const { CARGO_TARGET_DIR = "target", OVERLAP_LAB_UNDER_TEST } = process.env;
export const built = (path) => resolve(root, CARGO_TARGET_DIR, path);
const program = resolve(OVERLAP_LAB_UNDER_TEST ?? built("debug/overlap-lab"));

export const scratch = mkdtempSync(join(tmpdir(), "overlap-lab-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Runs in the scratch folder, in English unless told otherwise. */
export function run(...words) {
  const env = { ...process.env, LANGUAGE: "en", LC_ALL: "en_US.UTF-8" };
  return execFileSync(program, words, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" }).trim();
}

export const read = (name) => readFileSync(join(scratch, name), "utf8");

export function write(name, text) {
  writeFileSync(join(scratch, name), text);
  return name;
}

export function presets() {
  return run("lessons").split("\n").map((line) => line.split(" ")[0]);
}

let count = 0;

/** A whole page, from a command such as `render rects`. */
export function written(...command) {
  const name = `page-${count++}.html`;
  run(...command, "-o", name);
  return name;
}

/** A scene's file, from its keys. */
export function sceneFile(keys, name = `scene-${count++}`) {
  const lines = Object.entries(keys).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return write(`${name}.toml`, lines.join(""));
}

/** The scene's snippet. Its picture and the script are then beside every post. */
export function snippet(scene) {
  run("render", scene, "-o", ".", "--format", "embed");
  return read(`${scene.replace(/\.toml$/, "")}.html`);
}

export const SCRIPT = '<script src="overlap-figure.js" defer></script>';

/** Someone's own page, long enough to scroll. */
export function post(body, head = SCRIPT) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width">${head}<body>${body}<div style="height: 3000px"></div>`;
  return write(`post-${count++}.html`, html);
}
