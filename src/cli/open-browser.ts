import { printNote } from "./terminal/output.ts";

/** A computer may have no browser, and that is no reason to stop. */
export async function openInBrowser(url: string): Promise<void> {
  const askUser = (): void => printNote(`No browser could be opened. Open ${url} yourself.`);
  const { default: open } = await import("open");
  try {
    const launcher = await open(url);
    launcher.once("exit", (status) => {
      if (status !== 0) askUser();
    });
  } catch {
    askUser();
  }
}
