import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { MAX_ADDRESS_LENGTH, pageAt, publicAddress } from "./public-address.ts";
import "./sharing.css";

export function PublicAddressField(): JSX.Element {
  const id = useId();
  const isWrong = publicAddress.value.trim() !== "" && !pageAt(publicAddress.value);
  return (
    <div class="public-address">
      <label for={id}>Public address</label>
      <input
        id={id}
        type="text"
        inputMode="url"
        autocapitalize="off"
        placeholder="https://example.org/snakeyard/"
        maxLength={MAX_ADDRESS_LENGTH}
        spellcheck={false}
        aria-invalid={isWrong}
        aria-describedby={`${id}-hint`}
        value={publicAddress.value}
        onInput={(event) => (publicAddress.value = event.currentTarget.value)}
      />
      <small id={`${id}-hint`} class={isWrong ? "error" : "faint"}>
        {isWrong
          ? "An address starts with https:// or http://."
          : "Any copy of Snakeyard on the web can open your links."}
      </small>
    </div>
  );
}
