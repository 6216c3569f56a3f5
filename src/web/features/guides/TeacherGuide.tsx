import type { JSX } from "preact";
import { Guide } from "./Guide.tsx";

export function TeacherGuide(): JSX.Element {
  return (
    <Guide
      title="For teachers"
      lead="Students program a snake in Python or TypeScript. They need a browser, and no account."
      manual="docs/teachers.md"
      jobs={[
        {
          title: "Set course work",
          text: "Start from the two-week course, or write tasks of your own. Students open one link, and hand in one file.",
          link: { hash: "#/assignment", label: "Write an assignment" },
        },
        {
          title: "Mark the class",
          text: "Give it the zip from Moodle, Canvas or Google Classroom. You get a table of marks, and a page for each student.",
          command: "snakeyard grade course.yaml class.zip --out marks",
        },
        {
          title: "Run a competition",
          text: "One laptop hosts the room, offline. A ladder ranks everybody’s bot as they work, and a final ends on a podium.",
          command: "snakeyard host",
        },
      ]}
    />
  );
}
