/** Every screen but those that lead to a first game. Each is fetched when it is opened. */
import type { JSX } from "preact";
import { opensLevels, type Route } from "../lib/browser/route.ts";
import { lazy } from "../lib/ui/lazy-screen.tsx";
import { NotFoundPage } from "../lib/ui/Page.tsx";

const ReplayRoute = lazy(async () => (await import("../features/replay/index.ts")).ReplayRoute);
const Workshop = lazy(async () => (await import("../features/workshop/index.ts")).Workshop);
const TwistWorkshop = lazy(
  async () => (await import("../features/workshop/index.ts")).TwistWorkshop,
);
const AssignmentLinkRoute = lazy(
  async () => (await import("../features/workshop/index.ts")).AssignmentLinkRoute,
);
const AssignmentForm = lazy(
  async () => (await import("../features/assignment-form/index.ts")).AssignmentForm,
);
const LevelsRoute = lazy(async () => (await import("../features/levels/index.ts")).LevelsRoute);
const RoomRoute = lazy(async () => (await import("../features/rooms/index.ts")).RoomRoute);
const HistoryPage = lazy(async () => (await import("../features/history/index.ts")).HistoryPage);
const SettingsPage = lazy(async () => (await import("../features/settings/index.ts")).SettingsPage);
const TeacherGuide = lazy(async () => (await import("../features/guides/index.ts")).TeacherGuide);
const CompetitorGuide = lazy(
  async () => (await import("../features/guides/index.ts")).CompetitorGuide,
);

export function OtherScreen({ route: shown }: { route: Route }): JSX.Element {
  if (opensLevels(shown)) return <LevelsRoute route={shown} />;
  switch (shown.path[0]) {
    case "replay":
      return <ReplayRoute route={shown} />;
    case "levels":
    case "editor":
      return <LevelsRoute route={shown} />;
    case "workshop":
      return shown.path[1] === "twists" ? <TwistWorkshop route={shown} /> : <Workshop />;
    case "assignment":
      return shown.query.has("open") ? <AssignmentLinkRoute route={shown} /> : <AssignmentForm />;
    case "room":
      return <RoomRoute route={shown} />;
    case "history":
      return <HistoryPage />;
    case "settings":
      return <SettingsPage />;
    case "teachers":
      return <TeacherGuide />;
    case "competitors":
      return <CompetitorGuide />;
    default:
      return <NotFoundPage />;
  }
}
