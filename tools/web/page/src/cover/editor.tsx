import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Choice } from "../common/fields";
import { FileButton } from "../common/files";
import { reword } from "../common/reword";
import { Notes, Status } from "../common/status";
import { plural } from "../common/words";
import {
  attached,
  draft,
  example,
  input,
  isUnsaved,
  kind,
  MOST_BYTES_EDITED,
  replace,
  replaced,
  setKind,
  setText,
} from "./draft";
import { EXAMPLES } from "./examples";
import { Help } from "./help";
import { checking, open, opening, reading } from "./session";

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  // A browser scrolls to the caret when the area gains focus, but not when the selection moves.
  area.setSelectionRange(start, start);
  area.blur();
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

/** What the engine makes of the input. */
function Verdict({ onLine }: { onLine: (line: number) => void }): JSX.Element {
  const error = checking.error.value && reword(checking.error.value, input.value.name);
  if (error !== undefined) {
    const line = attached.value ? undefined : /\bline (\d+)/i.exec(error)?.[1];
    return (
      <div class="error row">
        <span role="alert">{error}</span>
        {line && <button onClick={() => onLine(Number(line))}>Go to line {line}</button>}
      </div>
    );
  }
  const { summary = "", notes } = reading.value ?? {};
  // For a tiling, the summary is that of a search which was cut short at once.
  const words = kind.value === "tiling" ? "Read as a tiling" : summary.replace(/^Converted /, "");
  return (
    <>
      <p class="muted">
        {checking.isRunning ? "Reading…" : reading.value ? words : "Write here, or choose an example."}
      </p>
      <Notes notes={notes} />
    </>
  );
}

export function Editor(): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const [file, earlier] = [attached.value, replaced.value];
  return (
    <section class="card stack" aria-label="Input">
      <div class="cover-source">
        <Choice
          label="Example"
          value={example.value?.title ?? ""}
          choices={[
            ["", example.value ? "Empty page" : "Choose…"],
            ...EXAMPLES.map(({ title }) => [title, title] as const),
          ]}
          onChange={(title) => replace(EXAMPLES.find((one) => one.title === title) ?? { kind: kind.value, text: "" })}
        />
        <Choice
          label="Read as"
          value={kind.value}
          choices={[
            ["problem", "Items and options"],
            ["tiling", "A tiling"],
          ]}
          onChange={setKind}
        />
        <FileButton onFile={open}>Open a file</FileButton>
      </div>
      <Status task={opening} noun="node" />
      {file ? (
        <div class="cover-file">
          <h2>{file.name}</h2>
          <p class="muted">
            {plural(file.content.length, "byte")}. Only short, unpacked UTF-8 text can be edited here.
          </p>
          <button onClick={() => (attached.value = undefined)}>Close the file</button>
        </div>
      ) : (
        <textarea
          ref={area}
          aria-label={kind.value === "tiling" ? "Tiling" : "Problem"}
          aria-describedby="cover-reading"
          aria-invalid={checking.error.value !== undefined}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={draft.value.text}
          onInput={(event) => setText(event.currentTarget.value)}
          onPaste={(event) => {
            const text = event.clipboardData?.getData("text") ?? "";
            if (text.length <= MOST_BYTES_EDITED) return;
            event.preventDefault();
            open(new File([text], "pasted"));
          }}
        />
      )}
      <div id="cover-reading">
        <Verdict onLine={(line) => area.current && selectLine(area.current, line)} />
      </div>
      {isUnsaved.value && <Notes notes={["The browser will not store this text, so a reload would lose it."]} />}
      {earlier && (
        <div class="row">
          <button onClick={() => replace(earlier)}>Back to my earlier text</button>
        </div>
      )}
      <Help kind={kind.value} />
    </section>
  );
}
