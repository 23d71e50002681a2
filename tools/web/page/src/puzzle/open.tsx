// Opens pasted text or a file. A lone puzzle goes straight to the board, and from several the user chooses.

import type { Converted } from "gavotte";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Closable, Dialog } from "../common/dialog";
import { FileButton } from "../common/files";
import { fieldToIgnore, reword } from "../common/reword";
import { Status } from "../common/status";
import { useTask } from "../common/task";
import { unpack } from "./address";
import { titleOf } from "./draft";
import { firstRecords } from "./engine";
import { replace } from "./history";

const MOST_LISTED = 100;

export type Source = string | File;

async function read(source: Source, ignoreFields: string[], signal: AbortSignal): Promise<Converted[]> {
  const input =
    typeof source === "string"
      ? { content: source }
      : { content: new Uint8Array(await source.arrayBuffer()), name: source.name };
  const options = ignoreFields.length > 0 ? { ignoreFields } : {};
  return firstRecords({ command: "convert", input, options }, MOST_LISTED + 1, signal);
}

/** `given` was pasted or dropped on the page, and is opened at once. */
export function Open({ onClose, given }: Closable & { given?: Source }): JSX.Element {
  const task = useTask();
  const [text, setText] = useState(typeof given === "string" ? given : "");
  const [last, setLast] = useState<{ source: Source; ignored: string[]; found: Converted[] }>();
  const choose = (record: Converted, signal: AbortSignal): Promise<void> =>
    replace({ ...record, index: 1 }, signal).then(onClose);
  const open = (source: Source, ignored: string[] = []): void =>
    task.start("Reading", async ({ signal }) => {
      setLast(undefined);
      const shared = typeof source === "string" ? /^\S*#puzzle\/(\S+)$/.exec(source.trim())?.[1] : undefined;
      if (shared) return replace(await unpack(shared), signal).then(onClose);
      const found = await read(source, ignored, signal);
      if (!found[0]) throw new Error("No puzzle was found in it.");
      if (found.length === 1 && found[0].puzzle !== undefined) return choose(found[0], signal);
      setLast({ source, ignored, found });
    });
  useLayoutEffect(() => void (given && open(given)), [given]);

  const found = last?.found ?? [];
  const obstacle = found.map(({ reason }) => fieldToIgnore(reason ?? "")).find(Boolean);
  return (
    <Dialog title="Open a puzzle" onClose={onClose}>
      <label class="pz-field">
        Paste a grid, JSON, or a link from f-puzzles, SudokuPad or Sudoku Maker
        <textarea
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          placeholder="53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button class="primary" disabled={text.trim() === ""} onClick={() => open(text)}>
          Open
        </button>
        <FileButton onFile={open}>Choose a file…</FileButton>
      </div>
      <Status task={task} />
      {found.length > 1 && (
        <p>
          {found.length > MOST_LISTED
            ? `These are its first ${MOST_LISTED} puzzles. Collection shows them all.`
            : `It has ${found.length} puzzles. Choose one.`}
        </p>
      )}
      {found.length > 0 && (
        <div class="pz-found">
          {found.slice(0, MOST_LISTED).map(({ puzzle, reason = "", ...record }) =>
            puzzle === undefined ? (
              <p key={record.index} class="error" role={found.length === 1 ? "alert" : undefined}>
                {reword(reason)}
              </p>
            ) : (
              <button
                key={record.index}
                onClick={() => task.start("Reading", ({ signal }) => choose({ ...record, puzzle }, signal))}
              >
                <b>{titleOf({ ...record, puzzle }) ?? `Puzzle ${record.index}`}</b> <span class="muted">{puzzle}</span>
              </button>
            ),
          )}
        </div>
      )}
      {last && obstacle && !last.ignored.includes(obstacle) && (
        <button onClick={() => open(last.source, [...last.ignored, obstacle])}>Read it without “{obstacle}”</button>
      )}
    </Dialog>
  );
}
