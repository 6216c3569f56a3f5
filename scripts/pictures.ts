/** `npm run pictures`: photographs the built app for the docs, and draws its icons. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Page } from "@playwright/test";
import { BOT_PATH, JOIN_PATH } from "../src/protocol/competition/participant.ts";
import type { Replay } from "../src/replays/replay.ts";
import { itemAt, listOf } from "../src/util/lists.ts";
import { chromiumLaunchOptions } from "./chromium.js";
import { ROOT } from "./tools.js";
import { drawTwists } from "./twist-pictures.ts";

const CLI = join(ROOT, "dist", "node", "cli.js");
const PUBLIC = join(ROOT, "src", "web", "public");
const DESKTOP = { viewport: { width: 1080, height: 700 } };
const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };
const COUNTDOWN_MS = 1800;
const ENTRANTS = "Noodle Pretzel Ribbon Zigzag Bootlace Slinky Fusilli Lasso Squiggle".split(" ");
const EXAMPLES = ["forager.ts", "lefty.ts"];

/** Bots play a game up to a turn, and then it is resumed with a person in the first seat. */
interface Moment {
  mode: string;
  bots: string[];
  seed: number;
  turn: number;
  /** As KEY=VALUE. */
  option?: string;
}

interface Host {
  url: string;
  code: string;
}

const MOMENTS: Moment[] = [
  { mode: "classic", bots: ["careful"], seed: 2, turn: 330 },
  { mode: "portal", bots: ["careful"], seed: 4, turn: 75 },
  { mode: "campaign", bots: ["careful"], seed: 1, turn: 330 },
  { mode: "arcade", bots: ["careful", "careful"], seed: 7, turn: 574 },
  { mode: "blockade", bots: ["careful", "careful", "careful"], seed: 2, turn: 70 },
  { mode: "hunted", bots: ["careful"], seed: 2, turn: 130 },
  { mode: "brainy", bots: ["careful", "careful", "greedy", "random"], seed: 2, turn: 200 },
  {
    mode: "battlesnake",
    bots: ["careful", "careful", "careful", "careful"],
    seed: 3,
    turn: 80,
    option: "ruleset=royale",
  },
  { mode: "party", bots: ["careful", ...listOf(9, () => "greedy")], seed: 1, turn: 200 },
];

const folder = mkdtempSync(join(tmpdir(), "snakeyard-pictures-"));
const servers: ChildProcess[] = [];
const { url } = await serve<{ url: string }>("play");
const browser = await chromium.launch(chromiumLaunchOptions()).catch(async (error: unknown) => {
  await removeServers();
  throw error;
});

try {
  await drawIcons();
  await drawTwists(await browser.newPage());
  await photographHome();
  await photographWorkshop();
  await photographEditor();
  for (const moment of MOMENTS) {
    await photographGame(await browser.newPage(DESKTOP), moment, moment.mode);
    if (moment.mode !== "arcade") continue;
    await photographGame(await browser.newPage({ ...PHONE, colorScheme: "dark" }), moment, "phone");
  }
  // The address is only shown, as a class would see it.
  const flags = ["--bind", "127.0.0.1", "--public-url", "http://192.168.1.20:7625"];
  const host = await serve<Host>("host", ...flags);
  await photographRoom(host);
  await photographProjector(host);
} finally {
  await browser.close().finally(removeServers);
}

async function removeServers(): Promise<void> {
  for (const server of servers) if (server.kill()) await once(server, "exit");
  rmSync(folder, { recursive: true, force: true });
}

/** @returns What the command prints once it listens. */
async function serve<Printed>(command: string, ...more: string[]): Promise<Printed> {
  const flags = ["--port", "0", "--data", join(folder, command), "--no-open", "--json", ...more];
  const server = spawn(process.execPath, [CLI, command, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  servers.push(server);
  const [announcement] = (await once(createInterface(server.stdout), "line")) as [string];
  return JSON.parse(announcement) as Printed;
}

async function save(page: Page, name: string): Promise<void> {
  const path = join(ROOT, "docs", "images", `${name}.png`);
  await page.screenshot({ path });
  await page.close();
  console.log(path);
}

async function open(page: Page, hash: string): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.goto(url + hash);
  await page.getByRole("main").waitFor();
  await page.clock.pauseAt(60_000);
}

async function photographHome(): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 880 } });
  await open(page, "#/");
  await page.clock.runFor(9000);
  await page.getByRole("heading", { level: 1 }).click();
  await save(page, "home");
}

async function photographWorkshop(): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${url}#/workshop`);
  await page.getByRole("radio", { name: "Python" }).check();
  await page.getByText("def move").waitFor();
  await page.getByLabel("Mode").selectOption("brainy");
  await page.getByRole("list", { name: "Ranking" }).waitFor();
  await page.getByRole("slider", { name: "Turn" }).fill("120");
  await page.getByRole("textbox", { name: "Your bot's code" }).click();
  await page.getByText("Suggestions are on").waitFor();
  await save(page, "workshop");
}

async function photographEditor(): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  // A notice that comes only once is no part of the editor.
  await page.addInitScript(
    `localStorage.setItem("snakeyard.local.warnedOfErasure", '{"version":1,"value":true}')`,
  );
  await page.goto(`${url}#/levels`);
  await page.getByRole("listitem", { name: "Carousel" }).getByRole("button").click();
  await page.getByText("Ready to play").hover();
  await save(page, "editor");
}

async function photographRoom(host: Host): Promise<void> {
  const enter = async (hash: string, name: string, button: string): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(host.url + hash);
    await page.getByLabel("Name").fill(name);
    await page.getByRole("button", { name: button }).click();
    return page;
  };
  const page = await enter("#/room", itemAt(ENTRANTS, 0), "Create room");
  const hash = `#/room/${await page.getByLabel("Room code").textContent()}`;
  const guests = [];
  for (const name of ENTRANTS.slice(1, 4)) guests.push(await enter(hash, name, "Join"));
  await page.getByRole("list", { name: "Seats" }).getByText(itemAt(ENTRANTS, 3)).waitFor();
  await save(page, "room");
  for (const guest of guests) await guest.close();
}

async function photographProjector(host: Host): Promise<void> {
  const send = async (method: string, path: string, body: object, token = ""): Promise<unknown> => {
    const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
    const response = await fetch(new URL(path, host.url), {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  for (const [index, name] of ENTRANTS.entries()) {
    const { token } = (await send("POST", JOIN_PATH, { code: host.code, name })) as {
      token: string;
    };
    const source = readFileSync(
      join(ROOT, "examples", itemAt(EXAMPLES, index % EXAMPLES.length)),
      "utf8",
    );
    await send("PUT", BOT_PATH, { source }, token);
  }
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  await page.goto(`${host.url}#/event/projector?code=${host.code}`);
  await page.getByRole("list", { name: "Ranking" }).waitFor();
  // The snakes need some time to grow, and the ratings to spread.
  await page.waitForTimeout(20_000);
  await save(page, "projector");
}

async function photographGame(page: Page, moment: Moment, name: string): Promise<void> {
  const { mode, bots, seed, option } = moment;
  const file = join(folder, "game.json");
  const match = ["match", ...bots, "--mode", mode, "--seed", `${seed}`, "--replay", file, "--json"];
  if (option) match.push("--option", option);
  execFileSync(process.execPath, [CLI, ...match]);
  const { setup, moves } = JSON.parse(readFileSync(file, "utf8")) as Replay;

  // The person presses no key, so the bot must have been about to go straight on.
  const turn = moment.turn + (moves[0] ?? "").slice(moment.turn - 1).search(/(.)\1/);
  const hash = `#/play/${mode}`;
  const unfinished = {
    owner: name,
    date: new Date(0).toISOString(),
    hash,
    setup,
    participants: bots.map((bot, seat) =>
      seat === 0 ? { name: "Noodle" } : { name: `Bot ${seat}`, bot },
    ),
    past: { moves: moves.map((letters) => letters.slice(0, turn)), durationMs: 0 },
  };
  const stored = JSON.stringify(JSON.stringify({ version: 1, value: [unfinished] }));
  await page.addInitScript(`localStorage.setItem("snakeyard.local.unfinished", ${stored})`);
  await open(page, hash);
  await page.getByRole("button", { name: /Resume|Go on/ }).click();
  await page.getByRole("timer").waitFor();
  await page.clock.runFor(COUNTDOWN_MS + 110);
  await save(page, name);
}

/** Square and without a margin, since each system cuts its own shape out of an icon. */
async function drawIcons(): Promise<void> {
  const icon = readFileSync(join(PUBLIC, "icon.svg"), "utf8").replace(/ rx="\d+"/, "");
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin:0;display:grid">${icon}</body>`);
    await page.screenshot({ path: join(PUBLIC, `icon-${size}.png`) });
    await page.close();
  }
}
