import { expect, test } from "vitest";
import { testCompetition, wanderer } from "../../../test/support/test-competition.ts";

test("participants enter the organiser's room under their own names, and nobody else learns its code", async () => {
  const { app, ask, read, join, organise } = await testCompetition();
  const [ada, namesake] = [await join("Ada"), await join("Organiser")];
  expect((await ask("POST", "/me/room", ada)).status).toBe(404);
  expect((await ask("POST", "/organiser/room", ada)).status).toBe(401);

  const { body: ticket } = await organise("POST", "/room");
  expect((await organise("POST", "/room")).body).toEqual(ticket);
  const entered = (await ask("POST", "/me/room", ada)).body;
  expect((await ask("POST", "/me/room", ada)).body).toEqual(entered);
  await ask("POST", "/me/room", namesake);
  expect(app.rooms.find(ticket.code).members.describe()).toMatchObject([
    { name: "Organiser", isWatching: true },
    { name: "Ada", isWatching: false },
    { name: "Organiser 2" },
  ]);
  const state = await read("/room");
  expect(state.hasOpenRoom).toBe(true);
  expect(JSON.stringify(state)).not.toContain(ticket.code);
});

test("the final's winner is seated once, and not before the final has been shown", async () => {
  const { app, read, enter, organise, startFinal } = await testCompetition();
  for (const name of ["Ada", "Bo"]) await enter(name);
  await startFinal();
  const room = app.rooms.find((await organise("POST", "/room")).body.code);
  expect(room.bots).toEqual([]);

  await organise("POST", "/final/settle-round");
  const [{ name }] = (await read("/room")).final.podium;
  for (let click = 0; click < 2; click++) await organise("POST", "/room");
  expect(room.bots).toMatchObject([
    { name: `${name}'s bot`, bot: { source: wanderer(name) }, budget: 10 },
  ]);
});

test("a room with no seat for the winner lets the organiser in, and says why", async () => {
  const { app, enter, organise, startFinal } = await testCompetition();
  for (const name of ["Ada", "Bo"]) await enter(name);
  const { body: ticket } = await organise("POST", "/room");
  const room = app.rooms.find(ticket.code);
  while (room.bots.length < room.describe().game.maxSeats) {
    room.addBot({ name: "Greedy", bot: { kind: "built-in", name: "greedy" } });
  }
  await startFinal();
  await organise("POST", "/final/settle-round");

  expect(await organise("POST", "/room")).toEqual({ status: 200, body: ticket });
  expect(room.describe().problem).toMatch(/'s bot has no seat\. Party has \d+ seats/);
  room.removeBot(room.bots[0].id);
  await organise("POST", "/room");
  expect(room.bots.at(-1).name).toMatch(/'s bot$/);
  expect(room.describe().problem).toBeNull();
});
