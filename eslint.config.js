import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { defineConfig } from "eslint/config";
import globals from "globals";

/** iOS 16 has these, though another browser came to them later. */
const inIos16 = {
  properties: ["accent-color", "container-type", "outline", "print-color-adjust", "user-select"],
  selectors: ["has"],
  units: ["cqw"],
};

/** A browser that lacks these does well enough without. */
const niceties = {
  properties: ["content-visibility", "forced-color-adjust", "scrollbar-gutter", "text-wrap"],
  selectors: ["details-content"],
};

export default defineConfig([
  { ignores: [".venv", ".cache"] },
  {
    files: ["**/*.js"],
    // `compat` holds web APIs to the browsers in package.json, by MDN's data.
    extends: [js.configs.recommended, compat.configs["flat/recommended"]],
    // All that iOS 16 can parse. tsconfig.json holds the built-in objects to the same year.
    languageOptions: {
      ecmaVersion: 2022,
      globals: { ...globals.browser, htmx: "readonly", site: "readonly" },
    },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    extends: [css.configs.recommended],
    rules: {
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // What every browser had by the year of iOS 16, by the web-features data.
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowProperties: [...inIos16.properties, ...niceties.properties],
          allowSelectors: [...inIos16.selectors, ...niceties.selectors],
          allowUnits: inIos16.units,
          allowPropertyValues: { "break-after": ["avoid"] },
        },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "FeatureRange", message: "Ranges need iOS 16.4: use min- and max-." },
        { selector: "Rule Rule", message: "Nesting needs iOS 16.5." },
      ],
    },
  },
]);
