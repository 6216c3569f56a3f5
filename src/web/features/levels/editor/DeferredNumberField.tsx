import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { fields, text } from "../../../../util/schema.ts";
import { LOCAL_PREFIX, preference } from "../../../lib/db/preference.ts";
import { NumberField } from "../../../lib/ui/NumberField.tsx";

/**
 * What has been typed and not yet committed. It takes effect when the level is next opened, and not
 * as the page closes, because a half-typed width cuts the level off and must be undoable.
 */
const uncommitted = preference(
  `${LOCAL_PREFIX}unenteredNumber`,
  v.nullable(fields({ field: text(200), typed: text(20) })),
  null,
);

interface DeferredFieldProps {
  /** The id of the level. */
  level: string;
  label: string;
  value: number | null;
  range: readonly [min: number, max: number];
  /** It may be left empty, which sets null. */
  isOptional: boolean;
  onSet: (value: number | null) => void;
}

/** It takes effect once typed in full: on its way to 40, a width of 4 would cut the level off. */
export function DeferredNumberField(props: DeferredFieldProps): JSX.Element {
  const { level, label, value, range, isOptional, onSet } = props;
  const field = `${level} ${label}`;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  const forget = (): void => {
    if (uncommitted.peek()?.field === field) uncommitted.value = null;
  };
  const settle = (): void => {
    setTyped(null);
    setRefused(false);
  };
  useEffect(settle, [value]);

  const submit = ({ validity, value: entered, valueAsNumber }: HTMLInputElement): void => {
    forget();
    if (!validity.valid) {
      setRefused(true);
      return;
    }
    settle();
    if (entered === "") onSet(null);
    else if (valueAsNumber !== value) onSet(valueAsNumber);
  };
  useLayoutEffect(() => {
    const left = uncommitted.peek();
    if (left?.field !== field || !input.current) return;
    input.current.value = left.typed;
    submit(input.current);
  }, []);

  return (
    <NumberField
      class="field"
      inputRef={input}
      label={label}
      range={range}
      required={!isOptional}
      placeholder={isOptional ? "Default" : undefined}
      value={typed ?? value}
      error={isRefused ? `Use a whole number from ${range.join(" to ")}.` : undefined}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        uncommitted.value = { field, typed: currentTarget.value };
      }}
      onChange={(event) => submit(event.currentTarget)}
      onBlur={forget}
    />
  );
}
