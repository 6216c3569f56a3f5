import { lazy } from "../../ui/lazy-screen.tsx";

export const LazyCrowdLayout = lazy(async () => (await import("./CrowdLayout.tsx")).CrowdLayout);
