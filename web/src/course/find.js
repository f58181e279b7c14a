// The course writes its own markup, so what is looked for is there.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function one(selector, within = document) {
  return all(selector, within)[0];
}
