import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Scene } from "../board/scene.ts";
import { twistView } from "./load-twist-view.ts";

/** The line for what twists say, which a game without twists does not have. */
export function MessageLine(props: { scene: ReadonlySignal<Scene> }): JSX.Element | null {
  const view = twistView.value;
  return view && <view.TwistMessage {...props} />;
}
