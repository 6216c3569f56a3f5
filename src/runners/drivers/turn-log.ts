import type { Answer } from "../../bot-api/answer.ts";
import { LOG_IS_CUT } from "../../sandbox/call-output.ts";
import { LIMITS } from "../../sandbox/limits.ts";
import { linesOf } from "../../util/text.ts";

/** What a bot outside the sandbox has written since its last answer. */
export class TurnLog {
  private text = "";

  write(text: string): void {
    // One character too many is kept, as the sign that there was more.
    this.text += text.slice(0, LIMITS.logCharacters + 1 - this.text.length);
  }

  /** Moves the log so far into an answer. */
  addTo(answer: Answer): Answer {
    const { text } = this;
    if (text === "") return answer;
    this.text = "";
    const log = linesOf(text.slice(0, LIMITS.logCharacters)).join("\n").trimEnd();
    return { ...answer, log: text.length > LIMITS.logCharacters ? `${log}\n${LOG_IS_CUT}` : log };
  }
}
