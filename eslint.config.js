import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
];
