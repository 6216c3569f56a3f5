/**
 * Puts the styles of each lazy chunk into its script. Vite would list every stylesheet in the first
 * download, with a helper that fetches them.
 */

import { posix } from "node:path";

/** The part of Vite that wraps each `import()` in that helper. No option turns it off. */
const PRELOADING_PLUGIN = "native:import-analysis-build";

/**
 * Adopted sheets come after the page's own in the cascade, in the order in which their chunks run.
 * Several chunks may ask for the same one.
 * @param {string} id
 * @param {string} css An expression for its text.
 */
function adopting(id, css) {
  return `{const sheets=document.adoptedStyleSheets,id=${JSON.stringify(id)};if(!sheets.some(one=>one.id===id)){const sheet=new CSSStyleSheet;sheet.id=id;sheet.replaceSync(${css});document.adoptedStyleSheets=[...sheets,sheet]}}`;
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
      const lazy = Object.values(bundle).flatMap((chunk) =>
        chunk.type === "chunk" && !chunk.isEntry && chunk.viteMetadata
          ? [{ chunk, files: chunk.viteMetadata.importedCss }]
          : [],
      );
      const uses = lazy.flatMap(({ files }) => [...files]);
      const isShared = (/** @type {string} */ file) => uses.indexOf(file) < uses.lastIndexOf(file);
      const textOf = (/** @type {string} */ file) => {
        const asset = bundle[file];
        if (asset?.type !== "asset") throw new Error(`The stylesheet ${file} is missing.`);
        return JSON.stringify(String(asset.source));
      };
      for (const { chunk, files } of lazy) {
        const sheets = Array.from(files, (file, index) =>
          isShared(file)
            ? `import sharedSheet${index} from"./${posix.basename(file)}.js";${adopting(file, `sharedSheet${index}`)}`
            : adopting(file, textOf(file)),
        );
        chunk.code = sheets.join("") + chunk.code;
        files.clear();
      }
      for (const file of new Set(uses)) {
        // The text of a shared sheet is a module, so that it is fetched and kept only once.
        if (isShared(file))
          this.emitFile({
            type: "asset",
            fileName: `${file}.js`,
            source: `export default${textOf(file)}`,
          });
        Reflect.deleteProperty(bundle, file);
      }
    },
  };
}
