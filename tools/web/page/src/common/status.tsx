import type { Progress } from "gavotte";
import type { JSX } from "preact";
import "./common.css";
import { reword } from "./reword";
import type { Task } from "./task";
import { plural } from "./words";

interface BusyProps {
  label: string;
  progress?: Progress;
  /** What the progress counts. */
  noun?: string;
  onStop: () => void;
}

export function Busy({ label, progress, noun, onStop }: BusyProps): JSX.Element {
  const { fraction = 0, count = 0 } = progress ?? {};
  return (
    <div class="task">
      <span role="status">{label}…</span>
      {/* A bar without a value shows that the total is unknown. */}
      {fraction > 0 ? (
        <progress key="known" aria-label={label} value={fraction} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <span class="muted">{noun && count > 0 && plural(count, noun)}</span>
      <button onClick={onStop}>Stop</button>
    </div>
  );
}

/** A task's progress and a way to stop it, or its error. */
export function Status({ task, noun }: { task: Task; noun?: string }): JSX.Element {
  const [label, error] = [task.label.value, task.error.value];
  if (label === undefined) return <Fault message={error && reword(error)} />;
  return <Busy label={label} progress={task.progress.value} noun={noun} onStop={() => task.stop()} />;
}

export function Fault({ message }: { message: string | undefined }): JSX.Element | null {
  return message === undefined ? null : (
    <p class="error" role="alert">
      {message}
    </p>
  );
}

const MOST_NOTES = 20;

/** The engine's warnings. There may be one for each record. */
export function Notes({ notes = [] }: { notes: readonly string[] | undefined }): JSX.Element | null {
  return notes.length === 0 ? null : (
    <ul class="engine-notes" aria-label="Warnings" tabIndex={0}>
      {notes.slice(0, MOST_NOTES).map((note, at) => (
        <li key={at}>{note}</li>
      ))}
      {notes.length > MOST_NOTES && <li>and {plural(notes.length - MOST_NOTES, "more warning")}</li>}
    </ul>
  );
}
