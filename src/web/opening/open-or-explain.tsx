import { render } from "preact";
import { messageOf } from "../../engine/input-error.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { open } from "./open.ts";

/** If it can't be opened, a dialog says why, over whatever is on the screen. */
export async function openOrExplain(given: File | string): Promise<void> {
  try {
    await open(given);
  } catch (error) {
    const host = document.body.appendChild(document.createElement("div"));
    const close = (): void => {
      render(null, host);
      host.remove();
    };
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
