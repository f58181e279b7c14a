// A live figure lies over its picture, which keeps its place in the page, so that nothing moves as it goes live.

/** A smaller picture is only a sign that stands for the figure. */
const NARROWEST_PICTURE = 120;

/** @param {Element} host */
export function pictureIn(host) {
  const picture = host.querySelector("img");
  const isBroken = picture?.complete && picture.naturalWidth === 0;
  return isBroken ? null : picture;
}

/**
 * Pictures that stand side by side until the script comes must stay so.
 * @param {Element} host
 */
export function isInARow(host) {
  const neighbours = [host.previousElementSibling, host.nextElementSibling];
  return host.querySelector(":scope > img") !== null && neighbours.some((other) => other?.matches("overlap-figure, img"));
}

/**
 * @param {HTMLElement} column
 * @param {HTMLElement | null} picture
 * @returns {import("./types.js").Space | null} The picture's size, or null if the column stands in the page by itself.
 */
export function cover(column, picture) {
  if (!picture || picture.offsetWidth < NARROWEST_PICTURE) {
    column.style.cssText = "";
    return null;
  }
  const [width, height] = [picture.offsetWidth, picture.offsetHeight];
  Object.assign(column.style, { position: "absolute", left: "0", top: "0", width: `${width}px`, gridTemplateColumns: "100%" });
  const [from, to] = [column.getBoundingClientRect(), picture.getBoundingClientRect()];
  // A page may scale the figure by a transform.
  const scale = width / to.width;
  Object.assign(column.style, { left: `${(to.left - from.left) * scale}px`, top: `${(to.top - from.top) * scale}px` });
  return [width, height];
}
