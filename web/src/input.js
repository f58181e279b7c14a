// Sends the reader's keys and clicks to the figure. Input that the figure does not use is left to the page.

import { copy } from "./clipboard.js";

/**
 * @param {string} type
 * @param {string} code
 * @param {{ shiftKey: boolean, key?: string }} event
 */
function keyRequest(type, code, event) {
  return `${type} ${event.shiftKey} ${performance.now() / 1000} ${code}\n${event.key ?? ""}`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").Ask} send
 */
export function listenToKeys(canvas, send) {
  canvas.addEventListener("keydown", (event) => {
    // These belong to the browser. A Mac also reports no release of a key while Cmd is down.
    if (event.ctrlKey || event.metaKey || event.altKey) send("blur");
    else if (send(keyRequest(event.repeat ? "keyrepeat" : "keydown", event.code, event))) event.preventDefault();
  });
  canvas.addEventListener("keyup", (event) => send(keyRequest("keyup", event.code, event)));
  canvas.addEventListener("blur", () => send("blur"));
}

/**
 * A lesson that is in view takes ← and →, which do not scroll a page down, and with them the focus.
 * A game takes all four arrows, since its task names them.
 * @param {HTMLCanvasElement} canvas
 * @param {KeyboardEvent} event
 * @param {boolean} isAGame
 */
export function takeAnArrow(canvas, event, isAGame) {
  const isAnArrow = (isAGame ? /^Arrow/ : /^Arrow(Left|Right)/).test(event.code);
  const isUnused = event.target === document.body && !event.defaultPrevented;
  if (!isAnArrow || !isUnused || event.ctrlKey || event.metaKey || event.altKey) return;
  const { top, height } = canvas.getBoundingClientRect();
  if (top + height / 2 <= 0 || top + height / 2 >= innerHeight) return;
  event.preventDefault();
  canvas.focus({ preventScroll: true });
  canvas.dispatchEvent(new KeyboardEvent("keydown", { code: event.code, shiftKey: event.shiftKey }));
}

/**
 * @param {HTMLElement} card
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").Ask} send
 */
export function listenToButtons(card, canvas, send) {
  /** @param {Event} event */
  const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);
  // The script gives the focus after a click, and `:focus-visible` cannot tell that from a Tab.
  for (const type of ["pointerdown", "keydown", "keyup"]) {
    card.addEventListener(type, () => card.toggleAttribute("data-by-pointer", type === "pointerdown"));
  }
  /** @param {string | undefined} action */
  const act = (action) => {
    if (!action) return;
    send(`act\n${action}`);
    // After a click on a preset, the arrows are meant for the shapes. A reader on the keyboard keeps their place.
    if (card.hasAttribute("data-by-pointer")) canvas.focus({ preventScroll: true });
  };
  card.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) act(target.selectedOptions[0].dataset.action);
  });
  card.addEventListener("click", (event) => {
    // A figure may stand in a link, which its controls must not follow.
    event.preventDefault();
    const button = buttonOf(event);
    if (!button) return;
    const { action, key, copy: text } = button.dataset;
    act(action);
    if (text) copy(text, button);
    // A click from the keyboard has no press and release of its own.
    if (key && event.detail === 0) for (const type of ["keydown", "keyup"]) send(keyRequest(type, key, event));
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointerout"])) {
    card.addEventListener(type, (event) => {
      const key = buttonOf(event)?.dataset.key;
      if (key) send(keyRequest(type === "pointerdown" ? "keydown" : "keyup", key, event));
    });
  }
}
