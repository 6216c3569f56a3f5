/** The folders of `src/`, lowest first. Each may import only from those before it. */
const LAYERS = [
  "util",
  "engine",
  "twist-api",
  "levels",
  "rules",
  "twists",
  "modes",
  "game",
  "replays",
  "bot-api",
  "bots",
  "sandbox",
  "battlesnake",
  "arena",
  "analysis",
  "assignments",
  "protocol",
  "netcode",
  "platform",
  "runners",
  "server",
  "cli",
  "web",
];

const NODE_ONLY = ["platform", "runners", "server", "cli"];

/** The same for `src/web/lib/`. */
const WEB_LIB_LAYERS = [
  "util",
  "browser",
  "api",
  "db",
  "board",
  "input",
  "sound",
  "ui",
  "bots",
  "scores",
  "sharing",
  "game-view",
  "playback",
  "twists",
  "assignments",
];

const webLib = (folders) => `^src/web/lib/(${folders.join("|")})/`;
const anyOf = (folders) => `^src/(${folders.join("|")})/`;

export default {
  forbidden: [
    { name: "no-circles", from: {}, to: { circular: true } },
    // A virtual module is made by one of the build's plugins.
    { name: "no-unresolved", from: {}, to: { couldNotResolve: true, pathNot: "^virtual:" } },
    {
      name: "every-folder-has-a-layer",
      from: { path: "^src/[^/]+/", pathNot: anyOf(LAYERS) },
      to: {},
    },
    ...LAYERS.slice(0, -1).map((folder, index) => ({
      name: `${folder}-imports-only-lower-folders`,
      from: { path: anyOf([folder]) },
      to: { path: anyOf(LAYERS.slice(index + 1)) },
    })),
    {
      name: "only-a-competitions-routes-know-http",
      from: { path: "^src/server/competition/", pathNot: "^src/server/competition/routes/" },
      to: { path: ["^src/server/http/", "node_modules/@?fastify"] },
    },
    { name: "web-needs-no-node", from: { path: anyOf(["web"]) }, to: { path: anyOf(NODE_ONLY) } },
    {
      name: "web-is-app-features-and-lib",
      from: { path: "^src/web/(app|features|lib)/" },
      to: {
        path: "^src/web/",
        pathNot: ["^src/web/app/", "^src/web/features/[^/]+/", webLib(WEB_LIB_LAYERS)],
      },
    },
    {
      name: "web-app-is-on-top",
      from: { path: "^src/web/(features|lib)/" },
      to: { path: "^src/web/app/" },
    },
    {
      name: "web-lib-uses-no-feature",
      from: { path: "^src/web/lib/" },
      to: { path: "^src/web/features/" },
    },
    ...WEB_LIB_LAYERS.slice(0, -1).map((folder, index) => ({
      name: `web-lib-${folder}-imports-only-lower-folders`,
      from: { path: webLib([folder]) },
      to: { path: webLib(WEB_LIB_LAYERS.slice(index + 1)) },
    })),
    {
      name: "web-features-only-through-their-index",
      from: { path: "^src/web/(app|features/[^/]+)/" },
      to: {
        path: "^src/web/features/",
        pathNot: ["^src/web/$1/", "^src/web/features/[^/]+/index\\.ts$"],
      },
    },
    {
      name: "no-circles-between-web-features",
      scope: "folder",
      from: { path: "^src/web/features/" },
      to: { circular: true },
    },
    {
      name: "node-modules-only-in-node",
      from: { path: "^src/", pathNot: anyOf(NODE_ONLY) },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "bots-use-only-the-public-bot-api",
      from: { path: anyOf(["bots"]) },
      to: { pathNot: ["^src/bots/", "^src/bot-api/index\\.ts$"] },
    },
    {
      name: "twists-use-only-the-public-twist-api",
      from: { path: anyOf(["twists"]), pathNot: "^src/twists/(index|sources)\\.ts$" },
      to: { pathNot: "^src/twist-api/index\\.ts$" },
    },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
