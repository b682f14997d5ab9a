// For all of the project's JavaScript. Paths are from the top: `npm --prefix tests run lint`.
import js from "@eslint/js";
import globals from "globals";

const CONSOLE = "src/http/console/**";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { ignores: [CONSOLE], languageOptions: { globals: globals.node } },
  { files: [CONSOLE, "tests/console/**"], languageOptions: { globals: globals.browser } },
  {
    files: [CONSOLE],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
          message: "Users' text must stay text: build elements with h().",
        },
      ],
    },
  },
];
