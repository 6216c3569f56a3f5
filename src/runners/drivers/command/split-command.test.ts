import { expect, test } from "vitest";
import { splitCommand } from "./split-command.ts";

test.each([
  ["  python3   bot.py ", ["python3", "bot.py"]],
  [
    `python3 "my bots/Zoë's.py" --say='a "b"' ""`,
    ["python3", "my bots/Zoë's.py", '--say=a "b"', ""],
  ],
  [String.raw`./my\ bot "a \"b\""`, ["./my bot", 'a "b"']],
  [
    String.raw`"C:\Program Files\py.exe" \\host\bot.py`,
    ["C:\\Program Files\\py.exe", "\\\\host\\bot.py"],
  ],
  ["bot $HOME *.py; ls", ["bot", "$HOME", "*.py;", "ls"]],
])("splits %s", (command, words) => {
  expect(splitCommand(command)).toEqual(words);
});

test("refuses an open quote", () => {
  expect(() => splitCommand("python3 'bot.py")).toThrow("has an unclosed '");
});
