import type { JSX } from "preact";
import { receive } from "../browser/incoming-files.ts";
import { FilePicker } from "./FilePicker.tsx";

/** Opens a file of any kind that the app knows, whatever its label asks for. */
export function OpenButton(props: { label: string; class?: string }): JSX.Element {
  return <FilePicker {...props} onFile={receive} />;
}
