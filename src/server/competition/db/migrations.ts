/** Each is a list of statements. One that has been released never changes: add another. */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table organisers (tokenHash text primary key)`,
    `create table events (
      id integer primary key, date text not null, code text not null,
      settings text not null, season integer not null)`,
    `create table participants (
      id integer primary key, eventId integer not null references events,
      name text not null, nameKey text, kind text not null,
      tokenHash text unique, attemptHash text,
      isAbsent integer not null default 0, lessons text not null default '[]', refusal text,
      version integer not null default 0, mu real not null, sigma real not null,
      games integer not null, faultyGames integer not null, lastFault text,
      unique (eventId, nameKey))`,
    `create table versions (
      participantId integer not null references participants, version integer not null,
      date text not null, source text not null,
      primary key (participantId, version))`,
    `create table games (
      id integer primary key autoincrement, eventId integer not null references events,
      season integer not null, isFinal integer not null, date text not null, mode text not null,
      seed text not null, budget integer not null, turns integer not null)`,
    `create index gamesOfSeason on games (eventId, season, isFinal)`,
    `create table seats (
      gameId integer not null references games on delete cascade, seat integer not null,
      participantId integer not null references participants, version integer not null,
      place integer not null, score integer not null,
      faults integer not null, firstFault text, isKept integer not null,
      primary key (gameId, seat))`,
    `create index keptSeats on seats (participantId, isKept, gameId)`,
    `create table replays (
      gameId integer primary key references games on delete cascade, replay text not null)`,
    `create table finals (
      eventId integer primary key references events, seed text not null, minutes real not null,
      finalists text not null, bracket text, shown integer not null, isShowing integer not null,
      speed real not null, isAutomatic integer not null)`,
  ],
  [
    // A ladder that has closed keeps the ratings that it showed. An open one is fitted afresh.
    `alter table participants add column skill real not null default 0`,
    `alter table participants add column error real not null default 1`,
    `alter table participants add column evidence real not null default 0`,
    `update participants set skill = (mu - 3 * sigma - 25) / 6, evidence = games`,
    `alter table participants drop column mu`,
    `alter table participants drop column sigma`,
    `alter table participants add column rejoinUntil text`,
    `update participants set isAbsent = 0
      where id in (select json_extract(value, '$.id') from finals, json_each(finalists))`,
    `alter table games add column isRated integer not null default 0`,
    `update games set isRated = 1 where isFinal = 0 and turns > 0`,
    `alter table events add column plannedFinal text`,
    `alter table finals add column repeatedGame integer`,
    `create table drafts (
      participantId integer not null references participants, store text not null,
      id text not null, date text not null, bytes integer not null, item text not null,
      primary key (participantId, store, id))`,
  ],
  [
    `alter table versions add column language text not null default 'typescript'`,
    `update events set settings = json_set(settings, '$.language', 'typescript')`,
  ],
  [
    `create table twists (
      eventId integer not null references events, season integer not null, twists text not null,
      primary key (eventId, season))`,
    `alter table replays add column twistRecords text`,
    `alter table events add column twistTrouble text`,
  ],
  [`create table assignment (text text not null)`],
];
