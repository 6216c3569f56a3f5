import type { JSX } from "preact";
import { Icon } from "../ui/Icon.tsx";
import { OPEN } from "../ui/tool-icons.ts";
import "./sharing.css";

interface FilePickerProps {
  label: string;
  onFile: (file: File) => void;
  /** Several files may be chosen, and `onFile` is given each. */
  multiple?: boolean;
  class?: string;
}

/** A button that opens a file. Files are told apart by content, so it takes any name. */
export function FilePicker({
  label,
  onFile,
  multiple,
  class: className = "",
}: FilePickerProps): JSX.Element {
  return (
    <label title={label} class={`button file-picker ${className}`}>
      <Icon name={OPEN} /> <span>{label}</span>
      <input
        type="file"
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          for (const file of input.files ?? []) onFile(file);
          // Or choosing the same file again, once it is mended, would do nothing.
          input.value = "";
        }}
      />
    </label>
  );
}
