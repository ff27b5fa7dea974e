import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", ".bin/", ".kafka/", "e2e/testdata/", "e2e/hosts/.work/", "e2e/hosts/sites/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  // Node code, which also hands functions to a browser.
  { files: ["e2e/hosts/**", "site/js/test/**"], languageOptions: { globals: globals.node } },
];
