/**
 * The oldest browsers that the app and the report are built for, which the README names too.
 * Chrome's version is set by `color-mix()`, Firefox's by `:has()`, and Safari's by
 * `CompressionStream`, look-behind in regular expressions, and the unit `lh`.
 */
export const OLDEST_BROWSERS = {
  chrome: "111",
  edge: "111",
  firefox: "121",
  safari: "16.4",
  ios: "16.4",
};

/** As Vite and esbuild take them. They lower syntax and CSS to suit, but add no missing API. */
export const BROWSER_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([browser, version]) => browser + version,
);
