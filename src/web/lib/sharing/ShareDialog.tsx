import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAsync } from "../browser/use-async.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { ErrorText } from "../ui/ErrorText.tsx";
import { pack } from "./link-compression.ts";
import { linkTo, reachOf } from "./public-address.ts";
import { PublicAddressField } from "./PublicAddressField.tsx";
import { useCopy } from "./use-copy.ts";
import "./sharing.css";

interface ShareDialogProps {
  /** What is shared, as in "the whole game". */
  noun: string;
  /** The route that opens it, up to and with the `=` of its parameter. */
  route: string;
  text: string;
  onClose: () => void;
}

/** Shows a link that holds all of something. */
export function ShareDialog({ noun, route, text, onClose }: ShareDialogProps): JSX.Element {
  return (
    <LinkDialog
      title={`Share this ${noun}`}
      makeHash={async () => route + (await pack(text))}
      inputs={[route, text]}
      onClose={onClose}
    >
      The link holds the whole {noun}. Nothing is uploaded.
    </LinkDialog>
  );
}

interface LinkDialogProps {
  title: string;
  /** It is called again when one of the `inputs` changes. */
  makeHash: () => Promise<string>;
  inputs: readonly unknown[];
  onClose: () => void;
  /** What the link does. */
  children: ComponentChildren;
}

/** Shows a link to copy, and says how far it will work. */
export function LinkDialog({
  title,
  makeHash,
  inputs,
  onClose,
  children,
}: LinkDialogProps): JSX.Element {
  const hash = useAsync(makeHash, inputs);
  // The field must stay while it is being typed in, even once the address has become a good one.
  const [asksForAddress] = useState(() => reachOf(linkTo("")) !== null);
  const field = useRef<HTMLInputElement>(null);
  const link = hash.value === undefined ? "" : linkTo(hash.value);
  const { copy, isCopied, problem } = useCopy(field, link, "link");
  const reach = link && reachOf(link);

  return (
    <Dialog title={title} onClose={onClose}>
      <p class="faint">{children}</p>
      <div class="share-link">
        <input ref={field} type="text" readOnly aria-label="Link" value={link} />
        <button type="button" class="button primary" disabled={!link} onClick={copy}>
          {isCopied ? "Copied" : "Copy"}
        </button>
      </div>
      <ErrorText error={hash.problem ?? problem} />
      {reach && (
        <p class="share-reach">
          This link works only {reach}. For one that works anywhere, give a public address.
        </p>
      )}
      {link && asksForAddress && <PublicAddressField />}
    </Dialog>
  );
}
