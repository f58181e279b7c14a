import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["src/**"],
    languageOptions: { globals: { PACKED_MODULE: "readonly", STREAM_STARTS: "readonly", STYLE_SHEET: "readonly" } },
  },
  // The tests and tools run in Node, and hand functions to a page.
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
];
