export const ROOM_LIMITS = {
  rooms: 32,
  /** Made from one other computer, and still open. */
  roomsPerAddress: 8,
  members: 100,
  /** Big screens, and others who watch without a name. */
  screens: 16,
  /** Each of these files takes up to 32 MB while a game runs. */
  ownBots: 4,
  twistFiles: 4,
  levelCharacters: 256 * 1024,
  /** A network can't carry shorter steps. A twist that asks for them gets this. */
  minStepMs: 50,
  /** Of what twists from files do in one game, as JSON, since a page that reloads is sent it all. */
  twistRecordCharacters: 1_000_000,
  messageBytes: 256,
  messagesPerSecond: 60,
  /** From one member. */
  commandsPerMinute: 300,
  /** From one address. */
  wrongCodesPerMinute: 30,
  /** A maker who is not connected for so long hands the room on. */
  makerAwaySeconds: 15,
  /** A member who is not connected for so long is forgotten, and a room in which nobody is. */
  awayMinutes: 10,
  /** A room in which nothing has happened for so long is closed, whoever is connected. */
  idleMinutes: 120,
} as const;
