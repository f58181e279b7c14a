// A lesson's panel cuts its text off, since one that grew would move the page, and one that scrolled would catch a swipe.

export class Panel {
  #part;

  /** @param {(selector: string) => HTMLElement} part Finds a part of the card. */
  constructor(part) {
    this.#part = part;
    part(".more").addEventListener("click", () => this.#showAll());
    part(".tabs").addEventListener("click", () => {
      part(".card").classList.remove("shows-helpers");
      part(".card").style.removeProperty("--more");
    });
  }

  /** Shows the Show all button, if anything is cut off. */
  offerTheRest() {
    const hidesHelpers = this.#part(".card:not(.shows-helpers) .about-helpers") !== null;
    this.#part(".more").hidden = !hidesHelpers && this.#heightCutOff() <= 0;
  }

  #heightCutOff() {
    return this.#part(".tabs").offsetHeight + this.#part(".clipped").scrollHeight - this.#part(".panel").clientHeight;
  }

  #showAll() {
    const { style, classList } = this.#part(".card");
    if (this.#part(".helper")) classList.add("shows-helpers");
    style.setProperty("--more", "0px");
    style.setProperty("--more", `${Math.max(this.#heightCutOff(), 0)}px`);
    // The button is about to leave, and a reader on the keyboard must not lose their place.
    if (this.#part(".more").matches(":focus-within")) this.#part(".clipped").focus({ preventScroll: true });
    this.offerTheRest();
  }
}
