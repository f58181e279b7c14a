// The address follows the reading, and an address opens its lesson and preset.

import { all, one } from "./find.js";
import { recall, remember } from "./memory.js";

/** The lesson that is being read is the last one that begins above this fraction of the window. */
const READING_LINE = 0.4;

/** @param {Element} section */
const titleOf = (section) => one("h2 a", section);

/**
 * The lesson's title always links to the preset that shows.
 * @param {Element} section
 * @param {string | null} preset
 */
export function notePreset(section, preset) {
  // The first preset has the lesson's own link, or a lesson would take the address just by going live.
  const anchor = all("[data-preset]", section).slice(1).find(({ dataset }) => dataset.preset === preset);
  const address = `#${anchor?.id || section.id}`;
  if (titleOf(section).getAttribute("href") === address) return;
  titleOf(section).setAttribute("href", address);
  goTo(address);
}

function followTheReading() {
  const begun = all("section").filter((section) => section.getBoundingClientRect().top < READING_LINE * innerHeight);
  const section = begun.at(-1);
  goTo(section ? (titleOf(section).getAttribute("href") ?? "") : "");
}

/** @param {string} address */
function goTo(address) {
  if (address === location.hash) return;
  history.replaceState(null, "", address || location.pathname + location.search);
  remember("place", address);
}

/** @param {string} address */
function open(address) {
  const anchor = document.getElementById(address.slice(1));
  const section = anchor?.closest("section");
  if (!anchor || !section) return;
  remember("place", address);
  if (titleOf(section).getAttribute("href") === address) return;
  titleOf(section).setAttribute("href", address);
  const { preset } = (anchor === section ? one("[data-preset]", section) : anchor).dataset;
  one("[lesson]", section)?.setAttribute("lesson", preset ?? "");
}

export function keepThePlace() {
  const address = location.hash || recall("place");
  open(address);
  // The browser itself goes to a link's lesson, and after a reload to the very line.
  if (!location.hash) document.getElementById(address.slice(1))?.scrollIntoView();
  addEventListener("hashchange", ({ newURL }) => open(new URL(newURL).hash));
  // Waiting lets a jump to a link end first, and spares Safari, which limits how often an address may change.
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(followTheReading, 100);
  });
}
