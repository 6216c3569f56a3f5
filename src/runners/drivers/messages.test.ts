import { expect, test } from "vitest";
import { MessageSplitter } from "./messages.ts";

test("messages are found wherever the chunks end, and all else stays text", () => {
  const stream = 'up\nhm\x1e{"call":"a"}\n\x1e{"move":"up"}\r\n\x1eno JSON\n\x1e7\nleft';
  for (let size = 1; size <= stream.length; size++) {
    const splitter = new MessageSplitter();
    const chunks = stream.match(new RegExp(`.{1,${size}}`, "gs"));
    const pieces = chunks.flatMap((chunk) => [...splitter.split(chunk)]);
    expect(
      pieces.map((piece) => (typeof piece === "string" ? piece : Object.keys(piece))).join(""),
    ).toBe("up\nhmcallmove\x1eno JSON\n\x1e7\nleft");
  }
});
