import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Problem } from "./Page.tsx";

/** A screen whose code is fetched when it is first shown, to keep the first game's download small. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  return (props: Props): JSX.Element | null => {
    useEffect(() => {
      load().then(
        (screen) => (loaded.value = screen),
        () => (loaded.value = "failed"),
      );
    }, []);
    const Screen = loaded.value;
    if (Screen === "failed") {
      const message = "Its code could not be fetched. Check the connection, and reload.";
      return <Problem title="This page did not load" message={message} />;
    }
    return Screen && <Screen {...props} />;
  };
}
