// The ways out: links to copy, and files to save.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Closable, Dialog } from "../common/dialog";
import { Status } from "../common/status";
import { useTask } from "../common/task";
import { download } from "../download";
import { text } from "../jobs";
import { addressOf, pack } from "./address";
import { type Draft, titleOf } from "./draft";
import { jobOn } from "./engine";
import { findings } from "./findings";
import { sheet } from "./history";

/** With its solution if that is proved, and never with one that an edit has made wrong. */
function finished(draft: Draft): Draft {
  const { check, isPartial } = findings.value;
  if (!check || isPartial) return draft;
  if (check.verdict === "unique") return { ...draft, solution: check.solution };
  return check.claimed === "wrong" ? { ...draft, solution: undefined } : draft;
}

async function written(draft: Draft, command: string, options: object, signal: AbortSignal): Promise<string> {
  const { text: output, outcome } = await text(jobOn(finished(draft), command, { ...options }), { signal });
  if (output.trim() === "" || output.startsWith("#")) throw new Error(outcome.notes?.[0] ?? output.slice(1).trim());
  return output;
}

function Link({ label, make }: { label: string; make: (signal: AbortSignal) => Promise<string> }): JSX.Element {
  const task = useTask();
  const field = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState("");
  const [note, setNote] = useState("");
  useLayoutEffect(() => task.start("Writing", async ({ signal }) => setLink((await make(signal)).trim())), []);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setNote("Copied.");
    } catch {
      // There is no clipboard on plain HTTP, or without the user's leave.
      setNote("It is selected, for you to copy.");
    }
  };
  return (
    <div class="pz-field" role="group" aria-label={label}>
      <span>
        {label}{" "}
        <span class="muted" role="status">
          {note}
        </span>
      </span>
      <div class="pz-line" hidden={task.error.value !== undefined}>
        <input ref={field} class="pz-link" readOnly aria-label={label} value={link} />
        <button disabled={link === ""} onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <Status task={task} />
    </div>
  );
}

const FILES = [
  { format: "json", type: "application/json", command: "convert", options: {} },
  { format: "svg", type: "image/svg+xml", command: "print", options: { noGrades: true } },
];

export function Share({ onClose }: Closable): JSX.Element | null {
  const task = useTask();
  const draft = sheet.value?.draft;
  if (!draft) return null;
  const name =
    titleOf(draft)
      ?.match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "puzzle";
  return (
    <Dialog title="Export" onClose={onClose}>
      <Link label="Link to this page" make={() => pack(draft).then(addressOf)} />
      <Link label="Link to f-puzzles" make={(signal) => written(draft, "convert", { format: "fpuzzles" }, signal)} />
      <div class="row">
        {FILES.map(({ format, type, command, options }) => (
          <button
            key={format}
            onClick={() =>
              task.start("Writing", async ({ signal }) =>
                download(`${name}.${format}`, type, await written(draft, command, { ...options, format }, signal)),
              )
            }
          >
            Save as {format.toUpperCase()}
          </button>
        ))}
      </div>
      <Status task={task} />
    </Dialog>
  );
}
