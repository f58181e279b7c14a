// The text and buttons round the picture. Words only ever become `textContent`.

/**
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | null} value `null` removes it.
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {Element} span
 * @param {import("./types.js").Piece[]} pieces
 */
function setPieces(span, pieces) {
  while (span.children.length > pieces.length) span.lastElementChild?.remove();
  for (const [index, [text, colour, weight]] of pieces.entries()) {
    const piece = span.children.item(index) ?? span.appendChild(document.createElement("b"));
    const { style } = /** @type {HTMLElement} */ (piece);
    style.color = colour ?? "";
    style.fontWeight = weight ?? "inherit";
    setText(piece, text);
  }
}

/**
 * Elements are changed in place, so that a button keeps the focus.
 * @param {Element} part
 * @param {import("./types.js").Block[]} blocks
 */
export function showBlocks(part, blocks) {
  while (part.children.length > blocks.length) part.lastElementChild?.remove();
  for (const [index, block] of blocks.entries()) {
    const tag = block.kind === "option" ? "option" : block.action || block.key || block.copy ? "button" : "div";
    let element = part.children.item(index);
    if (element?.localName !== tag) {
      const fresh = document.createElement(tag);
      if (tag !== "option") fresh.append(...block.words.map(() => document.createElement("span")));
      if (element) element.replaceWith(fresh);
      else part.append(fresh);
      element = fresh;
    }
    setAttribute(element, "class", block.kind);
    setAttribute(element, "data-action", block.action);
    setAttribute(element, "data-key", block.key);
    setAttribute(element, "data-copy", block.copy);
    if (element instanceof HTMLOptionElement) {
      setText(element, block.words[0][0][0]);
      // Only a change is passed on, or a frame would undo the reader's choice while the list is open.
      if (element.defaultSelected !== block.chosen) element.selected = element.defaultSelected = Boolean(block.chosen);
    } else {
      setAttribute(element, "aria-pressed", block.chosen);
      for (const [place, pieces] of block.words.entries()) setPieces(element.children[place], pieces);
    }
  }
}
