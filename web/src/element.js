// <overlap-figure>. Until it is live, and whenever it cannot be, the picture inside it shows.

import { Card } from "./card.js";
import { Engine } from "./engine.js";
import { listenToButtons, listenToKeys, takeAnArrow } from "./input.js";
import { Pointers } from "./pointers.js";
import { languageAround, surroundRequest, watchTheReader } from "./surroundings.js";

/** @typedef {import("./types.js").Reading} Reading */

class OverlapFigure extends HTMLElement {
  static observedAttributes = ["scene", "lesson", "lang", "code"];

  #card = new Card(this);
  /** @type {{ engine: Engine, ask: import("./types.js").Ask } | undefined} */
  #live;
  /** @type {AbortController | undefined} */
  #connection;
  #openings = 0;
  #frame = 0;
  #pointers;
  #sizes = new ResizeObserver(() => this.#followThePage());
  #isAGame = false;
  #isInView = true;
  #lastReading = "";
  #lastProgress = "";

  constructor() {
    super();
    const send = (/** @type {string} */ request) => this.#send(request);
    this.#pointers = new Pointers(this.#card.canvas, this.#card.part(".card"), send);
    listenToKeys(this.#card.canvas, send);
    listenToButtons(this.#card.part(".card"), this.#card.canvas, send);
    // The style sheet gives it a transition, which fires an event when the page's colours change.
    this.#card.part(".scheme").addEventListener("transitionend", () => this.#followThePage());
    this.#card.part("slot").addEventListener("slotchange", () => this.#watchThePicture());
    this.addEventListener("load", () => this.#followThePage(), { capture: true });
  }

  /** The shapes in plain form, or null while it is not live. */
  get pair() {
    return this.#read()?.pair ?? null;
  }

  /** The verdict, or null while it is not live. */
  get overlap() {
    return this.#read()?.overlap ?? null;
  }

  connectedCallback() {
    const { signal } = (this.#connection = new AbortController());
    const { canvas } = this.#card;
    this.#card.applyTheStyle();
    const sight = new IntersectionObserver((entries) => {
      this.#isInView = entries[entries.length - 1].isIntersecting;
      // A reader who has scrolled on gets the arrows back.
      if (this.#isInView) this.#followThePage();
      else canvas.blur();
    });
    sight.observe(canvas);
    for (const element of [this.parentElement ?? this, this, this.#card.part(".stage")]) this.#sizes.observe(element);
    this.#watchThePicture();
    signal.addEventListener("abort", () => [this.#sizes, sight].forEach((observer) => observer.disconnect()));
    addEventListener("scroll", () => this.#pointers.forgetTheTap(), { signal, capture: true });
    addEventListener("keydown", (event) => this.#card.isALesson && takeAnArrow(canvas, event, this.#isAGame), { signal });
    watchTheReader(() => this.#followThePage(), signal);
    if (!this.#live) this.#open();
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#send("blur");
    // An element that is only moved within the page keeps its state.
    queueMicrotask(() => this.#connection || this.#close());
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "lang") this.#followThePage();
    else if (name === "code") this.#chooseTheCode();
    else if (this.#connection) this.#open();
    else this.#close();
  }

  #watchThePicture() {
    const picture = this.querySelector("img");
    if (picture && this.#connection) this.#sizes.observe(picture);
  }

  #chooseTheCode() {
    if (this.hasAttribute("code")) this.#send(`code\n${this.getAttribute("code")}`);
  }

  #close() {
    this.#openings++;
    if (!this.#live?.engine.isBroken) this.#ask("close");
    this.#live = undefined;
  }

  async #open() {
    this.#close();
    const opening = this.#openings;
    let engine;
    try {
      do {
        engine = await Engine.shared();
        // Each figure starts in a task of its own, so that the page stays responsive.
        await new Promise((resume) => setTimeout(resume));
      } while (engine.isBroken);
    } catch (error) {
      return console.warn(error);
    }
    if (opening !== this.#openings || !this.#connection) return;
    this.#live = { engine, ask: engine.newFigure() };
    const isALesson = this.hasAttribute("lesson");
    const text = this.getAttribute(isALesson ? "lesson" : "scene") ?? "";
    const setting = isALesson ? "lesson" : this.hasAttribute("inert") ? "inert" : "figure";
    const answer = this.#ask(`open ${setting} ${languageAround(this)}\n${text}`);
    if (answer) {
      this.#close();
      return this.#card.showThePicture(/** @type {{ refusal: string }} */ (answer).refusal);
    }
    if (!this.#live) return;
    this.#card.goLive(isALesson);
    this.#chooseTheCode();
    this.#followThePage();
    this.#draw();
  }

  /** @param {string} request */
  #ask(request) {
    if (this.#live?.engine.isBroken) {
      this.#open();
      return null;
    }
    try {
      return this.#live?.ask(request) ?? null;
    } catch (error) {
      console.warn(error);
      this.#live = undefined;
      this.#card.showThePicture();
      return null;
    }
  }

  /** @param {string} request */
  #send(request) {
    this.#drawSoon();
    return this.#ask(request);
  }

  #read() {
    return /** @type {Reading | null} */ (this.#ask("read"));
  }

  #followThePage() {
    if (this.#live) this.#send(surroundRequest(this, this.#card.takeItsPlace()));
  }

  #drawSoon() {
    if (this.#live) this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const view = /** @type {import("./types.js").View | null} */ (this.#ask(`frame ${performance.now() / 1000}`));
    if (!view) return;
    this.#isAGame = view.game;
    this.#card.show(view);
    if (view.moving && this.#isInView) this.#drawSoon();
    const before = this.#lastReading;
    this.#lastReading = JSON.stringify(this.#read());
    if (before && before !== this.#lastReading) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (this.#card.isALesson) this.#tellTheProgress(view.lesson);
  }

  /** @param {import("./types.js").Progress} progress */
  #tellTheProgress({ preset, done, code }) {
    const before = this.#lastProgress;
    this.#lastProgress = `${preset} ${done} ${code}`;
    if (before === this.#lastProgress) return;
    this.dispatchEvent(new CustomEvent("lessonchange", { bubbles: true, detail: { preset, done, code } }));
  }
}

// A page may include the script twice.
if (!customElements.get("overlap-figure")) customElements.define("overlap-figure", OverlapFigure);
