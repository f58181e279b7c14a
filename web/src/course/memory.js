// What the course keeps on this device. Each fact has its own key, so that two tabs cannot undo each other's ticks.

const PREFIX = "overlap-lab-course:";

/** A browser may forbid storage. The course then works, and forgets. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function recall(key) {
  return storage()?.getItem(PREFIX + key) ?? "";
}

/**
 * @param {string} key
 * @param {string} value An empty one is forgotten.
 */
export function remember(key, value) {
  try {
    if (value) storage()?.setItem(PREFIX + key, value);
    else storage()?.removeItem(PREFIX + key);
  } catch (error) {
    console.warn(error);
  }
}
