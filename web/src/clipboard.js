// What a Copy button does.

const MILLISECONDS_TO_TELL = 1500;

/**
 * @param {string} text
 * @param {HTMLElement} button It says for a moment that the text was copied.
 */
export async function copy(text, button) {
  if (isSecureContext) await navigator.clipboard.writeText(text);
  else if (!copyWithoutHttps(text)) return;
  button.dataset.copied = "";
  setTimeout(() => delete button.dataset.copied, MILLISECONDS_TO_TELL);
}

/**
 * A school's own server often has no HTTPS, and a page from there gets no `navigator.clipboard`.
 * @param {string} text
 */
function copyWithoutHttps(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  document.body.appendChild(field).select();
  const isCopied = document.execCommand("copy");
  field.remove();
  return isCopied;
}
