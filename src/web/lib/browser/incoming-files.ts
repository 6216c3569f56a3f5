/** Files and pasted texts that arrive on any screen. The app says who opens them. */

type Opener = (given: File | string) => void;

let opener: Opener | undefined;

export function receive(given: File | string): void {
  opener?.(given);
}

/** A file that is dropped, or anything that is pasted outside a field, opens on every screen. */
export function receiveFiles(open: Opener): void {
  opener = open;
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    // An organiser's page has a field of its own for files.
    if (!file || location.hash.startsWith("#/event/")) return;
    event.preventDefault();
    receive(file);
  });
  addEventListener("paste", ({ target, clipboardData: data, defaultPrevented }) => {
    const given = data?.files[0] ?? data?.getData("text").trim();
    const isTaken = defaultPrevented || (target as Element).matches("input, textarea");
    if (given && !isTaken) receive(given);
  });
}
