import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { SERVER_INFO_META, type ServerInfo } from "../../protocol/server-info.ts";

const CACHE_FOREVER = "public, max-age=31536000, immutable";

/** Serves the built web app from a folder, and lets it know that it has a server. */
export async function addPages(
  app: FastifyInstance,
  folder: string,
  info: ServerInfo | null,
): Promise<void> {
  const index = join(folder, "index.html");
  if (!existsSync(index)) throw new Error("The web app is not built. Run `npm run build`.");

  const meta = `<meta name="${SERVER_INFO_META}" content="${escapeHtml(JSON.stringify(info))}">`;
  for (const path of ["/", "/index.html"]) {
    app.get(path, async (_request, reply) => {
      // Read each time: after a new build, the old page would name files that are gone.
      const page = await readFile(index, "utf8");
      void reply.type("text/html; charset=utf-8");
      return page.replace("</head>", (end) => meta + end);
    });
  }

  // Vite gives each file in this folder a name that changes with its content.
  const hashed = join(folder, "assets");
  await app.register(fastifyStatic, {
    root: folder,
    index: false,
    dotfiles: "ignore",
    setHeaders(reply, path) {
      void reply.header("cache-control", dirname(path) === hashed ? CACHE_FOREVER : "no-cache");
    },
  });
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
