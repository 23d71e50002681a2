// What stands beside a control while its work runs, or once it has failed.

import type { JSX } from "preact";
import type { Task } from "./task";

export function Fault({ message }: { message: string | undefined }): JSX.Element | null {
  return message === undefined ? null : (
    <p class="error" role="alert">
      {message}
    </p>
  );
}

/** It fades in late, so that quick work does not flash. */
export function Busy({ doing, onStop }: { doing: string; onStop: () => void }): JSX.Element {
  return (
    <div class="pz-busy">
      <progress aria-label={doing} />
      <span class="muted">{doing}…</span>
      <button type="button" onClick={onStop}>
        Stop
      </button>
    </div>
  );
}

export function TaskNotice({ task, doing }: { task: Task; doing: string }): JSX.Element {
  return task.isBusy.value ? <Busy doing={doing} onStop={task.stop} /> : <Fault message={task.error.value} />;
}
