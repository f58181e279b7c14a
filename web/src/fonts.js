// The reader's own fonts, in the order of `Face` in the crate. Only the course carries the window's font.

const SANS = '"Overlap Lab Inter", system-ui, -apple-system, "Segoe UI", "DejaVu Sans", "PingFang SC", "Microsoft YaHei", sans-serif';
const MONO = 'ui-monospace, Consolas, Menlo, "DejaVu Sans Mono", monospace';
const FACES = [["", SANS], ["bold", SANS], ["italic", SANS], ["", MONO]];
// Some fonts are spaced differently at each size, so text is always laid out at this size and then scaled.
export const SET_AT = 16;

/** @param {number} face */
export function fontOf(face) {
  const [style, family] = FACES[face];
  return `${style} ${SET_AT}px ${family}`;
}

/** Text must not be measured in one font and then drawn in another. */
export function whenFontsAreReady() {
  return Promise.allSettled(["", "bold"].map((style) => document.fonts.load(`${style} 1px "Overlap Lab Inter"`)));
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no 2D canvas");
  // Otherwise glyphs snap to whole pixels, and a line's width changes with the scale.
  context.textRendering = "geometricPrecision";
  context.direction = "ltr";
  return context;
}

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/**
 * @param {number} face
 * @param {string} text
 */
export function widthInEms(face, text) {
  ruler ??= contextOf(document.createElement("canvas"));
  ruler.font = fontOf(face);
  return ruler.measureText(text).width / SET_AT;
}
