// What the course does round its figures: it remembers the place, the ticks and the code language.
// It runs before the figures' script, so each figure opens with its attributes already set.

import { copy } from "../clipboard.js";
import { all, one } from "./find.js";
import { replayTheLog } from "./log.js";
import { recall, remember } from "./memory.js";
import { keepThePlace, notePreset } from "./place.js";

/**
 * @param {string} lesson
 * @param {boolean} isDone
 */
function tick(lesson, isDone) {
  remember(`done:${lesson}`, isDone ? "yes" : "");
  showTick(lesson, isDone);
}

/**
 * @param {string} lesson
 * @param {boolean} isDone
 */
function showTick(lesson, isDone) {
  for (const mark of all(`[data-tick="${lesson}"]`)) mark.hidden = !isDone;
  one("#clear-the-ticks").hidden = !one("[data-tick]:not([hidden])");
}

/** @param {string} language */
function showCodeIn(language) {
  for (const figure of all("[lesson]")) figure.setAttribute("code", language);
  for (const button of all("button[data-code]")) button.setAttribute("aria-pressed", String(button.dataset.code === language));
  for (const lines of all("pre[data-code]")) lines.hidden = lines.dataset.code !== language;
}

/** @param {string} language */
function chooseCode(language) {
  if (one("[lesson]").getAttribute("code") === language) return;
  remember("code", language);
  showCodeIn(language);
}

const sections = all("section");
const showTheStoredTicks = () => sections.forEach(({ id }) => showTick(id, recall(`done:${id}`) !== ""));
showTheStoredTicks();
// This event comes from the course in another tab.
addEventListener("storage", showTheStoredTicks);
one("#clear-the-ticks").addEventListener("click", () => sections.forEach(({ id }) => tick(id, false)));

const buttons = all("button[data-code]");
const chosen = buttons.find(({ dataset }) => dataset.code === recall("code")) ?? one('[data-code][aria-pressed="true"]');
showCodeIn(chosen.dataset.code ?? "");
for (const button of buttons) button.addEventListener("click", () => chooseCode(button.dataset.code ?? ""));

for (const section of sections) {
  let wasDone = false;
  section.addEventListener("lessonchange", (event) => {
    const { preset, done, code } = /** @type {CustomEvent<import("../types.js").Progress>} */ (event).detail;
    notePreset(section, preset);
    chooseCode(code);
    if (done && !wasDone) tick(section.id, true);
    wasDone = done;
  });
}

const [log, copyButton] = [one("#your-game"), one("#your-game .copy")];
replayTheLog(log, () => tick(log.id, true));
copyButton.addEventListener("click", () => copy(one("pre[data-code]:not([hidden])").textContent ?? "", copyButton));

keepThePlace();
document.documentElement.classList.add("has-script");
