import type { JSX } from "preact";
import { FilePicker } from "../sharing/FilePicker.tsx";
import { receive } from "./receive.ts";

/** Opens a file of any kind that the app knows, whatever its label asks for. */
export function OpenButton(props: { label: string; class?: string }): JSX.Element {
  return <FilePicker {...props} onFile={receive} />;
}
