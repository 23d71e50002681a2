// The two ways to hand the page a file.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import "./common.css";

interface Props {
  onFile: (file: File) => void;
  class?: string;
  children: ComponentChildren;
}

export function FileButton({ onFile, children, ...rest }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={rest.class} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file could not be chosen again after an edit.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function DropZone({ onFile, children, ...rest }: Props): JSX.Element {
  const isOver = useSignal(false);
  return (
    <div
      class={`${rest.class ?? ""} ${isOver.value ? "dropping" : ""}`}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        isOver.value = true;
      }}
      onDragLeave={() => (isOver.value = false)}
      onDrop={(event) => {
        isOver.value = false;
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        onFile(file);
      }}
    >
      {children}
    </div>
  );
}
