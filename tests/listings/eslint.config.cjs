module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { sourceType: "script", globals: { console: "readonly", process: "readonly" } } },
  // A script's functions are for others to call, and a blank one uses none of its arguments.
  { rules: { "no-unused-vars": ["error", { vars: "local", args: "none" }], eqeqeq: "error" } },
];
