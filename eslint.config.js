import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Code whose results must be the same on every machine, for ever. */
const DETERMINISTIC = [
  "util",
  "engine",
  "levels",
  "rules",
  "modes",
  "game",
  "twists",
  "bot-api",
  "bots",
];

/** Engines may round these differently. Arithmetic and `sqrt` are exact by the standard. */
const INEXACT_MATH =
  "random exp expm1 log log1p log2 log10 pow cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh";

const TESTS = ["**/*.test.ts", "test/**", "e2e/**"];

export default defineConfig(
  globalIgnores(["dist", "coverage", "test-results", "playwright-report"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  tseslint.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: DETERMINISTIC.map((folder) => `src/${folder}/**`),
    ignores: TESTS,
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "Intl"],
      "no-restricted-properties": [
        "error",
        ...INEXACT_MATH.split(" ").map((property) => ({
          object: "Math",
          property,
          message: "A game must play the same everywhere.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "[operator='**'], [operator='**=']",
          message: "This is Math.pow, and a game must play the same everywhere.",
        },
      ],
    },
  },
  {
    files: [...TESTS, "**/*.js", "*.config.ts"],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    files: ["e2e/**"],
    // Playwright reads a fixture's needs from its first parameter, so `{}` says that it has none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
);
