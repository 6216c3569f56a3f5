import { firstJsonLine, startProgram } from "./program.ts";
import { competitionClient } from "./test-competition.ts";

export const hostArgs = (data) => [
  ..."host --port 0 --bind 127.0.0.1 --jobs 1 --no-open --json --data".split(" "),
  data,
];

/** Starts `snakeyard host` on loopback. The organiser uses `oldToken`, if there is one. */
export function startHost(data, oldToken, ...flags) {
  return clientOfHost(startProgram([...hostArgs(data), ...flags]), oldToken);
}

/** Waits until a program that was started with `hostArgs` listens. */
export async function clientOfHost(program, oldToken?) {
  const { url, code, organiserUrl } = await firstJsonLine(program);
  const organiserToken = oldToken ?? organiserUrl.split("token=")[1];
  const send = async (method, path, headers, body) => {
    const answer = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const isJson = answer.headers.get("content-type").includes("json");
    return {
      status: answer.status,
      body: isJson ? await answer.json() : new Uint8Array(await answer.arrayBuffer()),
    };
  };
  return { ...program, ...competitionClient(send, code, organiserToken), url, organiserToken };
}
