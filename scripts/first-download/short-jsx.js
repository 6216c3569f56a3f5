/**
 * Compiles JSX to `h(type, props, ...children)`, which is shorter than the automatic runtime's form.
 * @returns {import("vite").Plugin}
 */
export function shortJsx() {
  return {
    name: "short-jsx",
    apply: "build",
    // After Preact's preset has chosen the automatic runtime.
    enforce: "post",
    config(config) {
      config.oxc = {
        jsx: { runtime: "classic", pragma: "jsxElement", pragmaFrag: "JsxFragment" },
        jsxInject: `import { h as jsxElement, Fragment as JsxFragment } from "preact"`,
      };
    },
  };
}
