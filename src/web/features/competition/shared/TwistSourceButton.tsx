import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TwistFile } from "../../../../game/twists/twist-program.ts";
import { download } from "../../../lib/browser/files.ts";
import { Dialog } from "../../../lib/ui/Dialog.tsx";
import { SourceListing } from "./SourceListing.tsx";

interface TwistSourceButtonProps {
  twist: Pick<TwistFile, "file" | "source">;
  /** The line that it failed in. */
  line?: number | null;
}

export function TwistSourceButton({ twist, line }: TwistSourceButtonProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const { file, source } = twist;
  return (
    <>
      <button type="button" class="button twist-source" onClick={() => setIsOpen(true)}>
        {line ? `Show line ${line}` : `Read ${file}`}
      </button>
      {isOpen && (
        <Dialog title={file} onClose={() => setIsOpen(false)}>
          <SourceListing source={source} line={line} />
          <div>
            <button type="button" class="button" onClick={() => download(file, source)}>
              Download
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
