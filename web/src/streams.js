// Splits a module into a stream for each kind of operand, and merges them again. Similar bytes together pack smaller.

const [REST, LABELS, READ_LOCALS, WRITTEN_LOCALS, LOAD_OFFSETS, STORE_OFFSETS, CONSTANTS] = [0, 1, 2, 3, 4, 5, 6];
const STREAM_COUNT = 7;
const HEADER_LENGTH = 8;
const CODE_SECTION = 10;

/** The stream of each operand, for the most common instructions. */
const OPERANDS = new Map([
  [0x0c, [LABELS]], // br
  [0x0d, [LABELS]], // br_if
  [0x10, [REST]], // call
  [0x20, [READ_LOCALS]], // local.get
  [0x21, [WRITTEN_LOCALS]], // local.set
  [0x22, [WRITTEN_LOCALS]], // local.tee
  [0x41, [CONSTANTS]], // i32.const
  [0x42, [REST]], // i64.const
]);
// Every load and store has an alignment and an offset.
for (let load = 0x28; load <= 0x35; load++) OPERANDS.set(load, [REST, LOAD_OFFSETS]);
for (let store = 0x36; store <= 0x3e; store++) OPERANDS.set(store, [REST, STORE_OFFSETS]);

/**
 * Names the stream of each byte in turn, and is told the byte.
 * It decides by the earlier bytes alone. So a byte that it mistakes for an instruction still comes back to its place.
 * @param {number} length
 * @param {(stream: number, at: number) => number} move
 */
function walk(length, move) {
  let at = 0;
  /** A number in LEB128. */
  const number = (/** @type {number} */ stream, /** @type {number} */ end) => {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80 && at < end; shift += 7) {
      byte = move(stream, at++);
      value |= (byte & 0x7f) << shift;
    }
    return value;
  };
  while (at < HEADER_LENGTH) move(REST, at++);
  while (at < length) {
    const section = move(REST, at++);
    const size = number(REST, length);
    const end = at + size;
    while (at < end) {
      const byte = move(REST, at++);
      const operands = section === CODE_SECTION && OPERANDS.get(byte);
      if (operands) for (const stream of operands) number(stream, end);
    }
  }
}

/**
 * The streams end to end, and where each starts.
 * @param {Uint8Array} module
 */
export function split(module) {
  const streams = Array.from({ length: STREAM_COUNT }, () => /** @type {number[]} */ ([]));
  walk(module.length, (stream, at) => {
    streams[stream].push(module[at]);
    return module[at];
  });
  const starts = streams.map((_, index) => streams.slice(0, index).reduce((sum, { length }) => sum + length, 0));
  return { bytes: Uint8Array.from(streams.flat()), starts };
}

/**
 * The module again.
 * @param {{ bytes: Uint8Array, starts: number[] }} streams
 */
export function merge({ bytes, starts }) {
  const [module, next] = [new Uint8Array(bytes.length), [...starts]];
  walk(module.length, (stream, at) => (module[at] = bytes[next[stream]++]));
  return module;
}
