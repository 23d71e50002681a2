import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Dialog } from "../common/dialog";
import { TextField, Tick } from "../common/fields";
import { Fault, Notes, Status } from "../common/status";
import { useTask } from "../common/task";
import { download } from "../download";
import { chosenRows, stem, write } from "./output";
import { jobOn, renumbered } from "./rows";
import { plainly, rows, searchOptions } from "./store";

/** Laying out a larger book would freeze the page. */
const MOST_BYTES_SHOWN = 3_000_000;
const PAGE_SIZES = ["a4", "a5", "letter", "6x9in", "5.5x8.5in", "8x10in"];

const design = signal({ title: "", author: "", page: "", answers: true, grades: true, blackInk: false, proper: true });
type Design = typeof design.value;

function field<Name extends keyof Design>(name: Name) {
  return {
    value: design.value[name],
    onChange: (value: Design[Name]) => (design.value = { ...design.value, [name]: value }),
  };
}

interface Made {
  blob: Blob;
  notes: string[];
}

/** Shrinks the pages to fit the frame, on the screen alone. */
function fit({ contentDocument: book, clientWidth, clientHeight }: HTMLIFrameElement): void {
  const page = book?.querySelector<HTMLElement>(".page");
  if (!book || !page) return;
  const zoom = Math.min(1, 0.94 * Math.min(clientWidth / page.offsetWidth, clientHeight / page.offsetHeight));
  const style = book.createElement("style");
  style.textContent = `@media screen { body { zoom: ${zoom} } }`;
  book.head.append(style);
}

function Preview({ made: { blob, notes }, onClose }: { made: Made; onClose: () => void }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const address = useMemo(() => URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const isShown = blob.size <= MOST_BYTES_SHOWN;
  const actions = (
    <>
      {isShown && (
        <button class="primary" onClick={() => frame.current?.contentWindow?.print()}>
          Print
        </button>
      )}
      <button onClick={() => download(`${stem()}-book.html`, blob.type, blob)}>Download</button>
    </>
  );
  return (
    <Dialog title="Your book" actions={actions} onClose={onClose}>
      <Notes notes={notes} />
      {isShown ? (
        <iframe
          ref={frame}
          title="The book's pages"
          sandbox="allow-same-origin allow-modals"
          src={address}
          onLoad={(event) => fit(event.currentTarget)}
        />
      ) : (
        <p>It is too long to show here. Download it, open the file, and print that.</p>
      )}
      <p class="muted">Print with the default margins and scale. For a PDF, choose that as the printer.</p>
    </Dialog>
  );
}

export function Book(): JSX.Element {
  const task = useTask(rows.value);
  const made = useSignal<Made | undefined>(undefined);
  const make = (): void =>
    task.start("Making", async (watch) => {
      const { title, author, page, answers, grades, blackInk, proper } = design.value;
      // A row without a verdict yet is left for the engine to judge.
      const printed = chosenRows().filter((row) => !proper || (row.verdict ?? "unique") === "unique");
      if (printed.length === 0) throw new Error("There is no puzzle to print.");
      const job = jobOn(printed, "print", {
        ...searchOptions(),
        format: "html",
        title: title.trim() || undefined,
        author: author.trim() || undefined,
        page: page.trim() || undefined,
        only: proper ? ["unique"] : undefined,
        noAnswers: !answers,
        noGrades: !grades,
        noSections: !grades,
        blackInk,
      });
      const { blob, outcome } = await write(job, "text/html", watch);
      const notes = (outcome.notes ?? []).map((note) => plainly(renumbered(note, printed)));
      if (blob.size === 0) throw new Error(notes.join("\n") || "There is no puzzle to print.");
      made.value = { blob, notes };
    });
  return (
    <div class="stack collection-book" role="group" aria-label="Book">
      <TextField label="Book title" placeholder="Sudoku" {...field("title")} />
      <div class="labelled-grid">
        <TextField label="Author" {...field("author")} />
        <TextField label="Page size" placeholder="A4 or Letter" list="collection-pages" {...field("page")} />
        <datalist id="collection-pages">
          {PAGE_SIZES.map((size) => (
            <option key={size} value={size} />
          ))}
        </datalist>
      </div>
      <div class="labelled-grid">
        <Tick label="Answers" {...field("answers")} />
        <Tick label="Grades" {...field("grades")} />
        <Tick label="Black ink" {...field("blackInk")} />
        <Tick label="Unique only" {...field("proper")} />
      </div>
      <button disabled={task.isRunning} onClick={make}>
        Make the book
      </button>
      {task.isRunning && <Status task={task} noun="puzzle" />}
      <Fault message={task.error.value && plainly(task.error.value)} />
      {made.value && <Preview made={made.value} onClose={() => (made.value = undefined)} />}
    </div>
  );
}
