// The two ways to hand the page a file.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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

/**
 * While it is shown, it takes a file that is dropped anywhere on the page. Otherwise a near miss would make the browser
 * leave the page for the file. `onFile` must not change.
 */
export function DropZone({ onFile, children, ...rest }: Props): JSX.Element {
  const zone = useRef<HTMLDivElement>(null);
  const isOver = useSignal(false);
  useLayoutEffect(() => {
    const stopper = new AbortController();
    const follow = (event: DragEvent): void => {
      if (zone.current?.closest("[hidden]") || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      isOver.value = event.type === "dragover";
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onFile(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, follow, { signal: stopper.signal });
    }
    return () => stopper.abort();
  }, []);
  return (
    <div ref={zone} class={`${rest.class ?? ""} ${isOver.value ? "dropping" : ""}`}>
      {children}
    </div>
  );
}
