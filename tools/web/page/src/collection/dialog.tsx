import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  onClose: () => void;
  /** Buttons to go beside Close. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** It is open from the moment that it is rendered. */
export function Dialog({ title, onClose, actions, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const element = dialog.current;
    const close = (): void => element?.close();
    element?.showModal();
    // Within a hidden place it would block the page unseen.
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, []);
  return (
    <dialog ref={dialog} class="card collection-dialog" aria-label={title} onClose={onClose}>
      <div class="stack">
        <div class="row">
          <h2>{title}</h2>
          {actions}
          <button onClick={() => dialog.current?.close()}>Close</button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
