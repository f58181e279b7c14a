// The lesson that replays a game's log. The program has made a scene of each frame.

import { all, one } from "./find.js";

const MILLISECONDS_OF_A_FRAME = 70;

/**
 * @param {HTMLElement} lesson
 * @param {() => void} found It is called when the reader stops at the fault.
 */
export function replayTheLog(lesson, found) {
  /** @type {{ scene: string, line: string, is_the_fault: boolean }[]} */
  const frames = JSON.parse(one("script", lesson).textContent ?? "");
  const [figure, play] = [one("overlap-figure", lesson), one(".play", lesson)];
  const slider = /** @type {HTMLInputElement} */ (one("input", lesson));
  const fault = /** @type {HTMLDetailsElement} */ (one("details", lesson));
  let timer = 0;

  /** @param {number} wanted */
  function show(wanted) {
    slider.valueAsNumber = wanted;
    const { scene, line, is_the_fault } = frames[slider.valueAsNumber];
    figure.setAttribute("scene", scene);
    one(".printed", lesson).textContent = line;
    fault.open = is_the_fault && !timer;
    if (fault.open) found();
  }

  /** @param {number} place */
  function stopAt(place) {
    clearInterval(timer);
    timer = 0;
    play.classList.remove("is-playing");
    show(place);
  }

  function start() {
    const last = frames.length - 1;
    play.classList.add("is-playing");
    timer = setInterval(() => (slider.valueAsNumber + 1 < last ? show : stopAt)(slider.valueAsNumber + 1), MILLISECONDS_OF_A_FRAME);
    if (slider.valueAsNumber === last) show(0);
  }

  play.addEventListener("click", () => (timer ? stopAt(slider.valueAsNumber) : start()));
  slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
  for (const button of all("[data-step]", lesson)) {
    button.addEventListener("click", () => stopAt(slider.valueAsNumber + Number(button.dataset.step)));
  }
  one("summary", fault).addEventListener("click", (event) => {
    event.preventDefault();
    stopAt(frames.findIndex((frame) => frame.is_the_fault));
  });
}
