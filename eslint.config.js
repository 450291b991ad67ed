import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist"] },
  js.configs.recommended,
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["web/site/**", "crates/server/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/site/worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: ["web/{bench,engines,profile,tests}/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
