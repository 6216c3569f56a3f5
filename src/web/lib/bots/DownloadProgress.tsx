/** A Python bot may have to play on any screen, so its download shows over all of them. */
import { render } from "preact";
import "../ui/progress.css";
import "./download-progress.css";

let host: HTMLElement | undefined;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export function showProgress(received: number, total: number | null): void {
  host ??= document.createElement("div");
  if (!host.isConnected) document.body.append(host);
  render(
    <div class="download-progress">
      <b>Fetching Python…</b>
      <span>{total !== null && `${megabytes(received)} of ${megabytes(total)} MB`}</span>
      <progress aria-label="Fetching Python" value={total === null ? 0 : received / total} />
    </div>,
    host,
  );
}

export function hideProgress(): void {
  host?.remove();
}
