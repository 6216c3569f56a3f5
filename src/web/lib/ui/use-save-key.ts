import { useEffect, useRef } from "preact/hooks";
import { notify, withdraw } from "../browser/notices.ts";
import { symbolOf } from "../input/key-symbol.ts";

const SAVED = "Saved in this browser, as every change is.";
const SHOWN_MS = 3000;

/** Ctrl+S would save the web page. `save` says whether the work is stored, and tells if it is not. */
export function useSaveKey(save: () => Promise<boolean>): void {
  const latest = useRef(save);
  latest.current = save;
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isS = symbolOf(event) === "S";
      if (!isS || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
      event.preventDefault();
      void latest.current().then((isStored) => {
        if (isStored) notify(SAVED, { floats: true });
        setTimeout(() => withdraw(SAVED), SHOWN_MS);
      });
    };
    // In the capture phase, since the code editor keeps its keys to itself.
    addEventListener("keydown", listen, true);
    return () => removeEventListener("keydown", listen, true);
  }, []);
}
