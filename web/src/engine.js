// Runs the WebAssembly module. It is embedded in the script, since a page on disk cannot fetch files.

import { decompress } from "lzma1";

import { whenFontsAreReady, widthInEms } from "./fonts.js";
import { merge } from "./streams.js";

/** @typedef {{ memory: WebAssembly.Memory, buffer(length: number): number, ask(figure: number): number }} Exports */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

async function compile() {
  const packed = Uint8Array.from(atob(PACKED_MODULE), (character) => character.charCodeAt(0));
  return WebAssembly.compile(merge({ bytes: new Uint8Array(decompress(packed)), starts: STREAM_STARTS }));
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let module;
/** @type {Promise<Engine> | undefined} */
let shared;

/** All of a page's figures share one, since a browser allows only so many memories. */
export class Engine {
  isBroken = false;
  #figures = 0;
  #exports;

  /** @param {Exports} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  static shared() {
    return (shared ??= Engine.#start());
  }

  static async #start() {
    /** @type {(face: number, address: number, length: number) => number} */
    const text_width = (face, address, length) => widthInEms(face, engine.#text(address, length));
    /** @type {(address: number, length: number) => number} */
    const read_float = (address, length) => Number(engine.#text(address, length) || NaN);
    const page = { text_width, read_float };
    const instance = await WebAssembly.instantiate(await (module ??= compile()), { page });
    await whenFontsAreReady();
    const engine = new Engine(/** @type {Exports} */ (instance.exports));
    return engine;
  }

  /** @returns {import("./types.js").Ask} */
  newFigure() {
    const figure = this.#figures++;
    return (request) => this.#ask(figure, request);
  }

  /**
   * @param {number} address
   * @param {number} length
   */
  #text(address, length) {
    return decoder.decode(new Uint8Array(this.#exports.memory.buffer, address >>> 0, length));
  }

  /**
   * @param {number} figure
   * @param {string} request
   * @returns {unknown}
   */
  #ask(figure, request) {
    const bytes = encoder.encode(request);
    try {
      const address = this.#exports.buffer(bytes.length) >>> 0;
      new Uint8Array(this.#exports.memory.buffer).set(bytes, address);
      const length = this.#exports.ask(figure);
      return JSON.parse(this.#text(this.#exports.buffer(length), length));
    } catch (error) {
      // A trap leaves the memory in an unknown state, so the other figures move to a new engine.
      this.isBroken = true;
      shared = undefined;
      throw error;
    }
  }
}
