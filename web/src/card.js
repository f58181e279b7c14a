// The element's own contents.

import { setAttribute, setText, showBlocks } from "./blocks.js";
import { cover, isInARow, pictureIn } from "./cover.js";
import { paint } from "./paint.js";
import { Panel } from "./panel.js";

const PARTS = ["tools", "previous", "presets", "next", "heading", "tabs", "controls", "page", "more"];

/**
 * A page's policy may forbid `innerHTML`.
 * @param {string} name Its class.
 * @param {Partial<HTMLElement>} properties
 * @param {Element[]} children
 */
function box(name, properties = {}, children = [], tag = "div") {
  const element = Object.assign(document.createElement(tag), { className: name }, properties);
  element.append(...children);
  return element;
}

/** @param {string} rules */
function styleSheet(rules) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  return sheet;
}

/** @type {{ usual: CSSStyleSheet, inLine: CSSStyleSheet } | undefined} */
let sheets;

export class Card {
  #host;
  #root;
  #panel;
  #isFresh = true;
  #lastAnnouncement = "";
  #pictureHeight = 0;
  isALesson = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.canvas = Object.assign(document.createElement("canvas"), { tabIndex: 0, role: "application" });
    const card = box("card", {}, [
      box("bar", {}, [box("previous"), box("presets", {}, [], "select"), box("next")]),
      box("heading"),
      box("stage", {}, [this.canvas]),
      box("tools"),
      box("panel", {}, [box("tabs"), box("clipped", { tabIndex: -1 }, [box("controls"), box("page")]), box("more")]),
      box("announcement", { role: "status" }),
    ]);
    this.#root.append(
      document.createElement("slot"),
      box("refusal", { role: "alert", hidden: true }),
      box("column", { hidden: true }, [card]),
      box("growth", { hidden: true }),
      box("scheme"),
    );
    this.#panel = new Panel((selector) => this.part(selector));
  }

  applyTheStyle() {
    const { usual, inLine } = (sheets ??= { usual: styleSheet(STYLE_SHEET), inLine: styleSheet(":host { display: inline }") });
    this.#root.adoptedStyleSheets = isInARow(this.#host) ? [usual, inLine] : [usual];
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  /** @param {string} [refusal] */
  showThePicture(refusal = "") {
    this.#show({ picture: true, refusal });
    this.part(".growth").hidden = true;
  }

  /** @param {boolean} isALesson */
  goLive(isALesson) {
    this.#show({ picture: false, refusal: "" });
    this.isALesson = isALesson;
    this.part(".column").className = `column ${isALesson ? "lesson" : "figure"}`;
    this.#isFresh = true;
  }

  /** @param {{ picture: boolean, refusal: string }} what */
  #show({ picture, refusal }) {
    this.part("slot").className = picture ? "" : "gone";
    this.part(".column").hidden = picture;
    this.part(".refusal").hidden = !refusal;
    setText(this.part(".refusal"), refusal);
  }

  /** @returns {import("./types.js").Space} What there is for the canvas. */
  takeItsPlace() {
    const [picture, slot, column, stage] = [pictureIn(this.#host), this.part("slot"), this.part(".column"), this.part(".stage")];
    column.classList.toggle("prints-its-picture", picture !== null);
    // The picture must be laid out before it can be measured.
    if (!this.isALesson) slot.className = "covered";
    const covered = cover(column, this.isALesson ? null : picture);
    this.#pictureHeight = covered?.[1] ?? Infinity;
    if (covered) return covered;
    slot.className = "gone";
    return this.isALesson ? [stage.clientWidth, stage.clientHeight] : [column.clientWidth, 0];
  }

  /** @param {import("./types.js").View} view */
  show(view) {
    const card = this.part(".card");
    for (const [name, colour] of Object.entries(view.colours)) card.style.setProperty(`--${name}`, colour);
    card.style.setProperty("--band", `${view.height - view.band.top}px`);
    setAttribute(card, "lang", view.language);
    setAttribute(card, "data-corner", `${view.corner.top ? "top" : "bottom"} ${view.corner.left ? "left" : "right"}`);
    Object.assign(this.canvas.style, { width: `${view.width}px`, height: `${view.height}px`, cursor: view.cursor });
    const growth = view.height - this.#pictureHeight;
    this.part(".growth").hidden = growth <= 0;
    this.part(".growth").style.height = `${Math.max(growth, 0)}px`;
    paint(this.canvas, view);
    for (const name of PARTS) showBlocks(this.part(`.${name}`), view.parts[name] ?? []);
    if (this.isALesson) this.#panel.offerTheRest();
    setAttribute(this.part(".presets"), "aria-label", view.lesson.presets);
    if (view.description) setAttribute(this.canvas, "aria-label", view.description);
    // Do not announce the first verdict: it is in the description, and every figure would speak on load.
    if (view.announcement && view.announcement !== this.#lastAnnouncement) {
      this.#lastAnnouncement = view.announcement;
      if (!this.#isFresh) setText(this.part(".announcement"), view.announcement);
    }
    this.#isFresh = false;
  }
}
