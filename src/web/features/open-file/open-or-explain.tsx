import { render } from "preact";
import { messageOf } from "../../../util/errors.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { open } from "./open-file.ts";

const host = document.body.appendChild(document.createElement("div"));

function close(): void {
  render(null, host);
}

addEventListener("hashchange", close);

/** If it can't be opened, a dialog says why, over whatever is on the screen. */
export async function openOrExplain(given: File | string): Promise<void> {
  close();
  try {
    await open(given);
  } catch (error) {
    render(
      <Dialog title="That can't be opened" onClose={close}>
        <p class="error" role="alert">
          {messageOf(error)}
        </p>
      </Dialog>,
      host,
    );
  }
}
