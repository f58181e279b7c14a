// What the WebAssembly module answers; see src/platform/web in the crate.

export type Item =
  | { clip: string }
  | { text: string; x: number; y: number; face: number; size: number; fill: string }
  | { path: string; fill: string | null; stroke: string | null; width: number | null };

export type Piece = [text: string, colour: string | null, weight: string | null];

export interface Block {
  kind: string;
  /** Its text, its detail and its answer. */
  words: Piece[][];
  action: string | null;
  key: string | null;
  copy: string | null;
  chosen: boolean | null;
}

/** A height of 0 leaves that to the figure. */
export type Space = [width: number, height: number];

/** A display list, with its place on the canvas. */
export interface Sheet {
  zoom: number;
  top: number;
  items: Item[];
}

/** What a `lessonchange` event tells. */
export interface Progress {
  preset: string | null;
  done: boolean;
  code: string;
}

export interface View {
  width: number;
  height: number;
  drawing: Sheet;
  band: Sheet;
  /** Where the buttons lie over the drawing. */
  corner: { top: boolean; left: boolean };
  game: boolean;
  /** `presets` is what the list of presets is called. */
  lesson: Progress & { presets: string };
  parts: Record<string, Block[]>;
  colours: Record<string, string>;
  cursor: string;
  language: string;
  description: string | null;
  announcement: string | null;
  moving: boolean;
}

export interface Reading {
  pair: string;
  overlap: boolean;
}

/** Sends a request to one figure, and returns its answer. */
export type Ask = (request: string) => unknown;

declare global {
  /** The module's streams, packed by LZMA and in base 64, their starts, and the style sheet. The build puts them in. */
  const PACKED_MODULE: string;
  const STREAM_STARTS: number[];
  const STYLE_SHEET: string;
}
