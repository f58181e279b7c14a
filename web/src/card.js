// The element's own contents.

import { setAttribute, setText, showBlocks } from "./blocks.js";
import { paint } from "./paint.js";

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

/** A smaller picture is only a sign that stands for the figure. */
const NARROWEST_PICTURE = 120;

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
    this.part(".more").addEventListener("click", () => this.#showAll());
    this.part(".tabs").addEventListener("click", () => {
      card.classList.remove("shows-helpers");
      card.style.removeProperty("--more");
    });
  }

  /** Pictures that stand side by side until the script comes must stay so. */
  applyTheStyle() {
    const { usual, inLine } = (sheets ??= { usual: styleSheet(STYLE_SHEET), inLine: styleSheet(":host { display: inline }") });
    const neighbours = [this.#host.previousElementSibling, this.#host.nextElementSibling];
    const isInARow = this.#host.querySelector(":scope > img") && neighbours.some((other) => other?.matches("overlap-figure, img"));
    this.#root.adoptedStyleSheets = isInARow ? [usual, inLine] : [usual];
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

  /**
   * Lies over the picture, which keeps its place in the page, so that nothing moves as the figure goes live.
   * @returns {[width: number, height: number]} The space for the canvas. A height of 0 leaves that to the figure.
   */
  takeItsPlace() {
    const [picture, column] = [this.#host.querySelector("img"), this.part(".column")];
    const isBroken = picture?.complete && picture.naturalWidth === 0;
    const slot = this.part("slot");
    slot.className = this.isALesson || isBroken ? "gone" : "covered";
    column.classList.toggle("prints-its-picture", picture !== null && !isBroken);
    if (!picture || picture.offsetWidth < NARROWEST_PICTURE) {
      slot.className = "gone";
      column.style.cssText = "";
      this.#pictureHeight = Infinity;
      const { clientWidth, clientHeight } = this.isALesson ? this.part(".stage") : column;
      return this.isALesson ? [clientWidth, clientHeight] : [clientWidth, 0];
    }
    const [width, height] = [picture.offsetWidth, picture.offsetHeight];
    Object.assign(column.style, { position: "absolute", left: "0", top: "0", width: `${width}px`, gridTemplateColumns: "100%" });
    const [from, to] = [column.getBoundingClientRect(), picture.getBoundingClientRect()];
    const scale = width / to.width;
    Object.assign(column.style, { left: `${(to.left - from.left) * scale}px`, top: `${(to.top - from.top) * scale}px` });
    this.#pictureHeight = height;
    return [width, height];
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
    Object.assign(this.part(".growth"), { hidden: growth <= 0 }).style.height = `${Math.max(growth, 0)}px`;
    paint(this.canvas, view);
    for (const name of PARTS) showBlocks(this.part(`.${name}`), view.parts[name] ?? []);
    if (this.isALesson) this.#offerTheRest();
    setAttribute(this.part(".presets"), "aria-label", view.lesson.presets);
    if (view.description) setAttribute(this.canvas, "aria-label", view.description);
    // Do not announce the first verdict: it is in the description, and every figure would speak on load.
    if (view.announcement && view.announcement !== this.#lastAnnouncement) {
      this.#lastAnnouncement = view.announcement;
      if (!this.#isFresh) setText(this.part(".announcement"), view.announcement);
    }
    this.#isFresh = false;
  }

  /** The panel cuts its text off, since one that grew would move the page, and one that scrolled would catch a swipe. */
  #clippedHeight() {
    return this.part(".tabs").offsetHeight + this.part(".clipped").scrollHeight - this.part(".panel").clientHeight;
  }

  #offerTheRest() {
    const hidesHelpers = this.part(".card:not(.shows-helpers) .about-helpers") !== null;
    this.part(".more").hidden = !hidesHelpers && this.#clippedHeight() <= 0;
  }

  #showAll() {
    const { style, classList } = this.part(".card");
    if (this.part(".helper")) classList.add("shows-helpers");
    style.setProperty("--more", "0px");
    style.setProperty("--more", `${Math.max(this.#clippedHeight(), 0)}px`);
    // The button is about to leave, and a reader on the keyboard must not lose their place.
    if (this.#root.activeElement !== this.canvas) this.part(".clipped").focus({ preventScroll: true });
    this.#offerTheRest();
  }
}
