import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import Fastify from "fastify";

export const BUILT_WEB = join(import.meta.dirname, "../../dist/web");

/** A plain file server that has the built web app under a sub-path, as GitHub Pages would. */
export async function startStaticHost(root = BUILT_WEB) {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root, prefix: "/some/path/" });
  const origin = await app.listen({ host: "127.0.0.1", port: 0 });
  return { url: `${origin}/some/path/`, stop: () => app.close() };
}
