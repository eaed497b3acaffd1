import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/page.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/worker.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
