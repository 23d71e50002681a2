// The title, and what acts on the puzzle as a whole: dialogs, undo, and pasting on the page.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Fault } from "../common/status";
import { place } from "../place";
import { Generate, New } from "./create";
import { titleOf, wordsOf } from "./draft";
import { focusGrid } from "./grid";
import { future, past, refusalAt, sheet, travel } from "./history";
import { Open, type Source } from "./open";
import { Share } from "./share";

const DIALOGS = { New, Open, Generate, Export: Share };
type Name = keyof typeof DIALOGS;

const shown = signal<{ name: Name; given?: Source } | undefined>(undefined);

/** Opens what was pasted or dropped on the page. */
export function openGiven(given: Source): void {
  // The dialog gives the focus back to where it was.
  focusGrid();
  shown.value = { name: "Open", given };
}

/** A field has its own undo and paste. */
function isForUs({ target }: Event): boolean {
  const isInField = target instanceof Element && target.matches("textarea, input:not([type=radio], [type=range])");
  return place.value === "puzzle" && !shown.value && !isInField;
}

function listen(): () => void {
  const stopper = new AbortController();
  const on = <Type extends keyof DocumentEventMap>(type: Type, act: (event: DocumentEventMap[Type]) => void): void =>
    document.addEventListener(type, act, { signal: stopper.signal });
  on("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || !isForUs(event)) return;
    event.preventDefault();
    travel(key === "z" && !event.shiftKey ? -1 : 1);
  });
  on("paste", (event) => {
    const given = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (!given || !isForUs(event)) return;
    event.preventDefault();
    openGiven(given);
  });
  return () => stopper.abort();
}

export function Bar(): JSX.Element {
  useEffect(listen, []);
  const draft = sheet.value?.draft;
  const author = draft && wordsOf(draft, "author");
  const Shown = shown.value && DIALOGS[shown.value.name];
  return (
    <div class="pz-bar">
      <h2>
        {(draft && titleOf(draft)) ?? "Your puzzle"} {author && <span class="muted">by {author}</span>}
      </h2>
      <div class="pz-actions">
        {(Object.keys(DIALOGS) as Name[]).map((name) => (
          <button
            key={name}
            aria-haspopup="dialog"
            disabled={name === "Export" && !draft}
            onClick={() => (shown.value = { name })}
          >
            {name}
          </button>
        ))}
        <button aria-disabled={past.value.length === 0} title="Ctrl+Z" onClick={() => travel(-1)}>
          Undo
        </button>
        <button aria-disabled={future.value.length === 0} title="Ctrl+Y" onClick={() => travel(1)}>
          Redo
        </button>
      </div>
      <Fault message={refusalAt("bar")} />
      {Shown && <Shown onClose={() => (shown.value = undefined)} given={shown.value?.given} />}
    </div>
  );
}
