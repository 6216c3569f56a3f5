import { minify } from "terser";

/**
 * Minifies the first download again. Terser takes another 1% off, but is too slow for all chunks.
 * @returns {import("vite").Plugin}
 */
export function shrinkEntry() {
  return {
    name: "shrink-entry",
    apply: "build",
    generateBundle: {
      // After Vite has filled in the lists of files that each lazy module needs.
      order: "post",
      async handler(_options, bundle) {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== "chunk" || !chunk.isEntry) continue;
          const { code } = await minify(chunk.code, { module: true, compress: { passes: 2 } });
          chunk.code = code ?? chunk.code;
        }
      },
    },
  };
}
