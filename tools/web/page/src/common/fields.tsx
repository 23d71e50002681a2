// Labelled controls.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import "./common.css";

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** `choices` has the words for each value. */
export function Choice<Value extends string>({
  label,
  value,
  onChange,
  choices,
  disabled,
}: Props<Value> & { disabled?: boolean; choices: readonly (readonly [Value, string])[] }): JSX.Element {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {choices.map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function TextField({
  label,
  value,
  onChange,
  ...rest
}: Props<string> & { placeholder?: string; list?: string }): JSX.Element {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        {...rest}
      />
    </div>
  );
}

export function Tick({ label, value, onChange }: Props<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
