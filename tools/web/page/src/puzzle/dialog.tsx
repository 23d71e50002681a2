import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Closable {
  onClose: () => void;
}

/** It is open for as long as it is mounted. */
export function Dialog(props: Closable & { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card pz-dialog" aria-label={props.title} onClose={props.onClose}>
      <h2>{props.title}</h2>
      <div class="stack">{props.children}</div>
      <button class="pz-close" aria-label="Close" onClick={() => dialog.current?.close()}>
        ×
      </button>
    </dialog>
  );
}

export function Select(props: {
  label: string;
  value: string;
  /** Each value, and what it is called. */
  options: (readonly [string, string])[];
  disabled?: boolean;
  onChange: (value: string) => void;
}): JSX.Element {
  return (
    <label class="pz-field">
      {props.label}
      <select
        aria-label={props.label}
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
