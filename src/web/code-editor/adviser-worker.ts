import typings from "../../bot-api/index.ts?typings";
import { createAdviser } from "./adviser.ts";
import type { Questions, Reply, Request, Topic } from "./questions.ts";

const adviser = createAdviser(typings);

function answer<T extends Topic>({ topic, asks }: Request<T>): Questions[T]["gets"] {
  return adviser[topic](asks);
}

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  try {
    reply({ id: data.id, gets: answer(data) });
  } catch {
    // Code that is nested thousands deep overflows the compiler's stack. It just gets no advice.
    reply({ id: data.id, gets: null });
  }
});

// The first question reads the whole library, so it is asked before the author's.
adviser.problems({ text: "" });
reply("ready");
