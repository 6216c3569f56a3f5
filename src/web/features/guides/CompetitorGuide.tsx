import type { JSX } from "preact";
import { Guide } from "./Guide.tsx";

export function CompetitorGuide(): JSX.Element {
  return (
    <Guide
      title="For Battlesnake competitors"
      lead="Your snake plays here unchanged, by the official rules and on the official maps."
      manual="docs/battlesnake.md"
      jobs={[
        {
          title: "Find the move that lost",
          text: "Open a game from the site, or the official runner’s log. The viewer marks each snake’s last way out.",
          link: { hash: "#/replay", label: "Open a game" },
        },
        {
          title: "Step through your bot",
          text: "Paste a bot that grew from an official starter, in Python, JavaScript or TypeScript. Each turn shows what it logged.",
          link: { hash: "#/workshop", label: "Open the Workshop" },
        },
        {
          title: "Measure a change",
          text: "Two versions play until it is clear which is stronger. Give each as a file, or as its server’s URL.",
          command: "snakeyard compare main.py old/main.py",
        },
      ]}
    />
  );
}
