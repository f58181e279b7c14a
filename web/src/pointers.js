// Sends a mouse or a finger to the figure. A finger's quick vertical swipe is left to the page, which scrolls.

/** In pixels. */
const FINGER_REACH = 18;
/** A finger that has gone less far than this is still resting. */
const FINGER_SLOP = 8;
const MILLISECONDS_OF_A_HOLD = 300;
/** After a tap, a finger takes a shape at once, until it has been away for this long or the page scrolls. */
const MILLISECONDS_AFTER_A_TAP = 5000;

export class Pointers {
  #canvas;
  #card;
  #send;
  /** @type {number | undefined} The pointer that holds a shape. */
  #holder;
  /** @type {PointerEvent | undefined} The press of a finger that may yet scroll. */
  #undecided;
  #holdTimer = 0;
  #tapTimer = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} card Its `data-input` chooses the hint.
   * @param {import("./types.js").Ask} send
   */
  constructor(canvas, card, send) {
    this.#canvas = canvas;
    this.#card = card;
    this.#send = send;
    card.dataset.input = matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("pointerleave", () => send("leave"));
    // A touch that only stops a scroll makes no click, so it does not count as a tap.
    canvas.addEventListener("click", () => card.dataset.input !== "mouse" && this.#tap());
    // `touch-action` is fixed when a touch begins, so only this can keep the page still after a hold.
    // In a link, a mouse would drag the link.
    for (const type of ["touchstart", "touchmove", "contextmenu", "mousedown"]) {
      const keepStill = (/** @type {Event} */ event) => this.#holder !== undefined && event.preventDefault();
      canvas.addEventListener(type, keepStill, { passive: false });
    }
  }

  forgetTheTap() {
    if (this.#card.dataset.input === "tap") this.#card.dataset.input = "finger";
  }

  #tap() {
    this.#card.dataset.input = "tap";
    clearTimeout(this.#tapTimer);
    this.#tapTimer = setTimeout(() => this.#holder === undefined && this.forgetTheTap(), MILLISECONDS_AFTER_A_TAP);
  }

  /** @param {PointerEvent} event */
  #place({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    // A page may scale the figure by a transform, as slides do.
    const scale = parseFloat(this.#canvas.style.width) / box.width;
    return `${(clientX - box.left) * scale} ${(clientY - box.top) * scale}`;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // A figure that is moved in the page during a drag loses its pointer, and gets no release event.
    if (this.#holder !== undefined && !this.#canvas.hasPointerCapture(this.#holder)) this.#holder = undefined;
    this.#stopWaiting();
    if (event.button !== 0 || !event.isPrimary || this.#holder !== undefined) return;
    if (event.pointerType === "mouse") {
      this.#card.dataset.input = "mouse";
      // Before the press, since losing the focus elsewhere in the figure ends a gesture.
      this.#canvas.focus({ preventScroll: true });
      this.#take(event, 0, true);
    } else if (this.#card.dataset.input === "tap") {
      this.#take(event, FINGER_REACH);
    } else {
      this.#card.dataset.input = "finger";
      this.#undecided = event;
      this.#holdTimer = setTimeout(() => this.#take(event, FINGER_REACH), MILLISECONDS_OF_A_HOLD);
    }
  }

  /**
   * @param {PointerEvent} press
   * @param {number} reach
   * @param {boolean} mayPaint A map may fill the figure, so a finger paints it only if it starts sideways.
   */
  #take(press, reach, mayPaint = false) {
    if (this.#holder !== undefined || !this.#send(`press ${this.#place(press)} ${reach} ${mayPaint}`)) return;
    this.#holder = press.pointerId;
    this.#canvas.setPointerCapture(press.pointerId);
    this.#card.dataset.held = "now";
  }

  #stopWaiting() {
    clearTimeout(this.#holdTimer);
    this.#undecided = undefined;
  }

  /**
   * It goes by the events' own times. On a busy page, the timer of a hold may fire before a quick move is heard of.
   * @param {PointerEvent} press
   * @param {PointerEvent} event
   */
  #decide(press, event) {
    const way = (/** @type {PointerEvent} */ { clientX, clientY }) => [clientX - press.clientX, clientY - press.clientY];
    const move = [...(event.getCoalescedEvents?.() ?? []), event].find((move) => Math.hypot(...way(move)) >= FINGER_SLOP);
    if (!move) return;
    this.#stopWaiting();
    const [across, along] = way(move).map(Math.abs);
    if (across > along || move.timeStamp - press.timeStamp >= MILLISECONDS_OF_A_HOLD) this.#take(press, FINGER_REACH, across > along);
    else if (this.#holder !== undefined) this.#letGo("blur");
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#undecided?.pointerId === event.pointerId) this.#decide(this.#undecided, event);
    // A hold moves nothing until it is certain.
    if (this.#undecided) return;
    const isHovering = this.#holder === undefined && event.pointerType === "mouse";
    if (isHovering || event.pointerId === this.#holder) this.#send(`point ${this.#place(event)}`);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#stopWaiting();
    if (event.pointerId === this.#holder) this.#letGo(event.type === "pointerup" ? `release ${this.#place(event)}` : "blur");
  }

  /** @param {string} request */
  #letGo(request) {
    this.#holder = undefined;
    this.#card.dataset.held = "before";
    this.#send(request);
    if (this.#card.dataset.input === "tap") this.#tap();
  }
}
