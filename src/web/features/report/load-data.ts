import {
  replaysFile,
  REPORT_CALLBACK,
  REPORT_FOLDER,
  type ReportIndex,
} from "../../../protocol/report.ts";
import type { Replay } from "../../../replays/replay.ts";

const delivered = new Map<string, unknown>();

Object.assign(window, {
  [REPORT_CALLBACK]: (name: string, data: unknown) => delivered.set(name, data),
});

/** @throws An error that names the file, if it is missing or damaged. */
export async function load(name: string): Promise<unknown> {
  const src = `${REPORT_FOLDER}/${name}.js`;
  const script = document.createElement("script");
  await new Promise((settle) => {
    document.head.append(Object.assign(script, { src, onload: settle, onerror: settle }));
  });
  script.remove();
  const data = delivered.get(name);
  delivered.delete(name);
  if (data !== undefined) return data;
  throw new Error(`${src} is missing or damaged. Run the tournament's command again to make it.`);
}

export async function loadReplay(game: number, { chunkEnds }: ReportIndex): Promise<Replay> {
  const chunk = chunkEnds.findIndex((last) => last >= game);
  const replays =
    chunk < 0 ? [] : ((await load(replaysFile(chunk))) as { game: number; replay: Replay }[]);
  const found = replays.find((one) => one.game === game);
  if (found) return found.replay;
  throw new Error("This game has no replay: it was not played out.");
}
