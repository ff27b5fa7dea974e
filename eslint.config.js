import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", ".bin/", ".kafka/", "site/testdata/", "hosts/.work/", "hosts/sites/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  // Node code, which also hands functions to a browser.
  { files: ["hosts/**"], languageOptions: { globals: globals.node } },
];
