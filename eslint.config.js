import js from "@eslint/js";
import globals from "globals";

/** One effect to a statement: nothing is assigned or counted inside a condition, an argument or a result. */
const plainStatements = {
  "max-len": ["error", { code: 120 }],
  "no-cond-assign": ["error", "always"],
  "no-multi-assign": "error",
  "no-nested-ternary": "error",
  "no-return-assign": ["error", "always"],
  "no-sequences": ["error", { allowInParentheses: false }],
  "no-unused-expressions": "error",
  "no-restricted-syntax": [
    "error",
    {
      selector: ":not(ExpressionStatement, ForStatement) > :matches(AssignmentExpression, UpdateExpression)",
      message: "Give this assignment a statement of its own.",
    },
  ],
};

export default [
  { ignores: ["dist/", ".bin/", ".kafka/", "e2e/testdata/", "e2e/hosts/.work/", "e2e/hosts/sites/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["site/js/**", "eslint.config.js"], rules: plainStatements },
  // These run in Node. The tests of hosts also hand functions to a browser.
  { files: ["e2e/hosts/**", "site/js/test/**"], languageOptions: { globals: globals.node } },
];
