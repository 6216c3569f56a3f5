/**
 * Puts the styles of each lazy chunk into its script. Vite would list every stylesheet in the first
 * download, with a helper that fetches them.
 */

/** The part of Vite that wraps each `import()` in that helper. No option turns it off. */
const PRELOADING_PLUGIN = "native:import-analysis-build";

/**
 * Adopted sheets come after the page's own in the cascade, in the order in which their chunks run.
 * Several chunks may hold the same one.
 * @param {string} id
 * @param {string} css
 */
function adopting(id, css) {
  return `{const sheets=document.adoptedStyleSheets,id=${JSON.stringify(id)};if(!sheets.some(one=>one.id===id)){const sheet=new CSSStyleSheet;sheet.id=id;sheet.replaceSync(${JSON.stringify(css)});document.adoptedStyleSheets=[...sheets,sheet]}}`;
}

/** @returns {import("vite").Plugin} */
export function lazyStyles() {
  return {
    name: "lazy-styles",
    apply: "build",
    // After Vite has made the stylesheets.
    enforce: "post",
    configResolved({ plugins }) {
      const preloading = plugins.find(({ name }) => name === PRELOADING_PLUGIN);
      if (!preloading) throw new Error(`Vite has no plugin ${PRELOADING_PLUGIN} any more.`);
      preloading.applyToEnvironment = () => false;
    },
    generateBundle(_options, bundle) {
      /** @type {Set<string>} */
      const inlined = new Set();
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== "chunk" || chunk.isEntry || !chunk.viteMetadata) continue;
        const { importedCss } = chunk.viteMetadata;
        const sheets = Array.from(importedCss, (file) => {
          const asset = bundle[file];
          if (asset?.type !== "asset") throw new Error(`The stylesheet ${file} is missing.`);
          inlined.add(file);
          return adopting(file, String(asset.source));
        });
        chunk.code = sheets.join("") + chunk.code;
        importedCss.clear();
      }
      for (const file of inlined) Reflect.deleteProperty(bundle, file);
    },
  };
}
