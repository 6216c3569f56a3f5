import type { ResolvedSetup } from "../../../game/resolved-setup.ts";

/** 75000 is "1:15", and an hour more is "1:01:15". */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}

/** The day in the reader's own time zone and manner, with the year unless it is this one. */
export function formatDay(isoDate: string): string {
  const date = new Date(isoDate);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** A day such as "2026-03-14", which no time zone is to shift. */
export function formatUtcDay(day: string): string {
  return formatDay(`${day}T12:00`);
}

export function dailyTitle(day: string): string {
  return `Daily challenge, ${formatUtcDay(day)}`;
}

/** A game's twists, as in "Walls + Warp", but for those that are part of its levels. "" if none. */
export function mixName({ twists }: ResolvedSetup): string {
  const infos = twists?.infos() ?? [];
  const own = infos.slice(infos.length - (twists?.stored.length ?? 0));
  return own.map(({ name }) => name).join(" + ");
}
