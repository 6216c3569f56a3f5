import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "esbuild";
import { ROOT } from "./tools.js";

/** Draws each twist's poster, and a sheet of the shapes that items can have. */
export async function drawTwists(page: Page): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "in-browser", "twist-pictures.ts")],
    loader: { ".txt": "text" },
    bundle: true,
    globalName: "pictures",
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0]?.text });
  const pictures = await page.evaluate<Record<string, string>>("pictures.drawAll()");
  await page.close();

  const folder = join(ROOT, "docs", "images", "twists");
  mkdirSync(folder, { recursive: true });
  for (const [name, url] of Object.entries(pictures)) {
    const path = join(folder, `${name}.png`);
    writeFileSync(path, url.slice(url.indexOf(",") + 1), "base64");
    console.log(path);
  }
}
