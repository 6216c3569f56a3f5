import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linesOf } from "../../../../util/text.ts";
import "./source-listing.css";

interface SourceListingProps {
  source: string;
  /** A line to mark and scroll to, counted from 1. */
  line?: number | null;
}

/** Code to read, with its lines numbered. */
export function SourceListing({ source, line }: SourceListingProps): JSX.Element {
  const marked = useRef<HTMLElement>(null);
  useEffect(() => marked.current?.scrollIntoView({ block: "center" }), [line]);
  const numbers = linesOf(source).map((_, index) =>
    index + 1 === line ? <mark key={line} ref={marked}>{`${line}\n`}</mark> : `${index + 1}\n`,
  );
  return (
    <pre class="host-source" role="region" aria-label="Source" tabIndex={0}>
      <span aria-hidden="true">{numbers}</span>
      <code>{source}</code>
    </pre>
  );
}
