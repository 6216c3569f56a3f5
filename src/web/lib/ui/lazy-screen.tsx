import type { ComponentType, JSX } from "preact";
import { lazyModule } from "./lazy-module.ts";
import { ErrorPage } from "./Page.tsx";

/** A screen whose code is fetched when it is first shown, to keep the first game's download small. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const useScreen = lazyModule(load);
  return (props: Props): JSX.Element | null => {
    const Screen = useScreen();
    if (Screen === "failed") return <NotLoadedPage />;
    return Screen && <Screen {...props} />;
  };
}

export function NotLoadedPage(): JSX.Element {
  const message = "Its code could not be fetched. Snakeyard keeps trying: check the connection.";
  return <ErrorPage title="This page did not load" message={message} />;
}
