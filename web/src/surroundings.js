// What a figure takes from its page: theme, language, pixel density and reduced motion.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {CanvasRenderingContext2D | null | undefined} */
let swatch;

/**
 * A canvas reads every notation of CSS.
 * @param {string} colour
 */
function isLight(colour) {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch) return false;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue] = swatch.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/**
 * Its own, or that of anything round it.
 * @param {Node | null} node
 * @returns {boolean}
 */
function hasABackground(node) {
  if (!(node instanceof Element)) return node instanceof ShadowRoot && hasABackground(node.host);
  const { backgroundColor, backgroundImage } = getComputedStyle(node);
  return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none" || hasABackground(node.assignedSlot ?? node.parentNode);
}

/**
 * However a page chooses its scheme, a dark one has light text. A page that sets no colours follows the reader.
 * @param {Element} element
 */
function schemeAround(element) {
  const { color, colorScheme } = getComputedStyle(element);
  const isUnstyled = color === "rgb(0, 0, 0)" && colorScheme === "normal" && !hasABackground(element);
  return (isUnstyled ? prefersDark.matches : isLight(color)) ? "dark" : "light";
}

/** @param {Element} element */
export function languageAround(element) {
  return (element.closest("[lang]")?.getAttribute("lang") || "en").replace(/\s/g, "");
}

/**
 * @param {Element} element
 * @param {import("./types.js").Space} space
 */
export function surroundRequest(element, [width, height]) {
  const motion = prefersStillness.matches ? "reduce" : "full";
  return `surround ${width || 800} ${height} ${schemeAround(element)} ${languageAround(element)} ${motion}`;
}

/**
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchTheReader(changed, signal) {
  for (const query of [prefersDark, prefersStillness]) query.addEventListener("change", changed, { signal });
  watchDensity(changed, signal);
  const languages = new MutationObserver(changed);
  languages.observe(document.documentElement, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => languages.disconnect());
}

/**
 * It changes with the browser's zoom, and from one screen to another.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
function watchDensity(changed, signal) {
  const again = () => {
    changed();
    watchDensity(changed, signal);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", again, { signal, once: true });
}
