import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", ".bin/", ".kafka/", "site/testdata/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];
