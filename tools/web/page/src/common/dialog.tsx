import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./common.css";

export interface Closable {
  onClose: () => void;
}

interface Props extends Closable {
  title: string;
  /** Buttons to go beside the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** It is open for as long as it is mounted. */
export function Dialog({ title, onClose, actions, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Within a hidden place it would block the page unseen.
    addEventListener("hashchange", close);
    return () => {
      removeEventListener("hashchange", close);
      // Unlike removing it, this gives the focus back.
      element?.close();
    };
  }, []);
  return (
    <dialog ref={dialog} class="card dialog" aria-label={title} onClose={() => dialog.current && onClose()}>
      <div class="row dialog-head">
        <h2>{title}</h2>
        {actions}
      </div>
      <div class="stack">{children}</div>
      <button class="dialog-close" aria-label="Close" onClick={close}>
        ×
      </button>
    </dialog>
  );
}
