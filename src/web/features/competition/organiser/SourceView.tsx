import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SubmittedBot } from "../../../../protocol/competition/participant.ts";
import { EXTENSIONS } from "../../../../sandbox/languages.ts";
import { download } from "../../../lib/browser/files.ts";
import { describeRequestError } from "../../../lib/api/request-errors.ts";
import { SourceListing } from "../shared/SourceListing.tsx";
import { read } from "./organiser-api.ts";

/** A participant's newest bot. Its download has their name, so that uploading it makes it theirs. */
export function SourceView({ path, name }: { path: string; name: string }): JSX.Element {
  const [bot, setBot] = useState<SubmittedBot | null>(null);
  const [errorText, setErrorText] = useState<string | null>(null);
  useEffect(() => {
    read<SubmittedBot>(`${path}/bot`).then(setBot, (error: unknown) =>
      setErrorText(describeRequestError(error)),
    );
  }, [path]);
  if (errorText) return <p class="error">{errorText}</p>;
  const source = bot?.source ?? "";
  const extension = bot ? EXTENSIONS[bot.language] : "";
  return (
    <>
      <SourceListing source={source} />
      <div class="host-buttons">
        <button class="button" disabled={!bot} onClick={() => download(name + extension, source)}>
          Download {bot && `(${extension})`}
        </button>
      </div>
    </>
  );
}
