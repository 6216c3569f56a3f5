import { EventEmitter } from "node:events";
import { expect } from "vitest";
import { CLOSE_CODES, TRY_AGAIN_LATER } from "../../src/protocol/rooms/messages.ts";
import { changedSettings, DEFAULT_SETTINGS, summaryOf } from "../../src/server/rooms/settings.ts";
import { serveSocket } from "../../src/server/rooms/socket.ts";
import { parseJson } from "../../src/util/parse-json.ts";
import { OURS } from "../support/level-files.ts";
import { pass, testRoom } from "../support/rooms.ts";
import { twistFile, TYPESCRIPT_TWIST } from "../support/twist-files.ts";
import { fuzz } from "./fuzz.ts";
import { asJsonLines, mutatedJson } from "./mutations.ts";

function openSocket(room, member) {
  const socket = Object.assign(new EventEmitter(), {
    ...{ OPEN: 1, readyState: 1, bufferedAmount: 0, closedWith: null },
    send: JSON.parse,
    close: (code) => Object.assign(socket, { readyState: 3, closedWith: code }).emit("close"),
  });
  serveSocket(socket, async () => [room, member]);
  socket.emit("message", Buffer.from('{"type":"hello"}'));
  return socket;
}

const MESSAGES = [
  { type: "ping", sentAt: 12.5, isHidden: false },
  { type: "input", game: 1, sequence: 1, turn: 1, move: "up" },
  { type: "input", game: 1, sequence: 2, turn: 2, move: "left" },
  { type: "resync" },
];

let openRoom;
fuzz("rooms' messages", mutatedJson([MESSAGES], asJsonLines), async (lines) => {
  openRoom ??= testRoom().rooms;
  const room = openRoom.open(null);
  room.changeSettings({ mode: "blockade", fillsWithBots: false });
  const [sender, other] = ["Ann", "Ben"].map((name) => openSocket(room, room.join(name)));
  await pass(0);
  room.startGame();
  await pass(3000);
  for (const line of lines.trimEnd().split("\n")) sender.emit("message", Buffer.from(line));
  await pass(1000);
  const { closedWith } = sender;
  expect(closedWith).toBeOneOf([null, CLOSE_CODES.badMessage, TRY_AGAIN_LATER]);
  expect(other.closedWith).toBeNull();
  for (const member of [...room.members.all]) room.remove(member, "noMember");
  await pass(2000);
  return closedWith === null;
});

const twist = await twistFile("hop.ts", TYPESCRIPT_TWIST);
const SETTINGS = [
  DEFAULT_SETTINGS,
  { mode: "classic", options: { width: 20, tickMs: 80 }, twists: ["keys", twist] },
  { mode: "blockade", level: { text: OURS, twists: [twist] }, isLocked: true },
];
fuzz("rooms' settings", mutatedJson(SETTINGS), (text) =>
  summaryOf(changedSettings(DEFAULT_SETTINGS, parseJson(text, "JSON"))),
);
