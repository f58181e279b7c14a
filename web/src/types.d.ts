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
  chosen: boolean | null;
}

export interface View {
  width: number;
  height: number;
  items: Item[];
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
