// The open collection, and all that changes it.

import { batch, signal } from "@preact/signals";
import type { Outcome } from "gavotte";
import { reword } from "../common/reword";
import { Task, type TaskWatch } from "../common/task";
import { plural } from "../common/words";
import type { Watch } from "../jobs";
import { check, findCopies, fix, grade, type Options, read } from "./audit";
import { isFixable, type Row } from "./rows";

/** As typed. An empty one leaves the choice to the engine. */
export const AUTOMATIC = { inputFormat: "", puzzleField: "", solutionField: "", ignoreFields: "", symbols: "" };
export type Settings = typeof AUTOMATIC;

export const source = signal<{ file: File; settings: Settings } | undefined>(undefined);
/** How the file was read. There is none until all of it has been. */
export const reading = signal<Outcome | undefined>(undefined);
/** In seconds, for each puzzle. */
export const timeLimit = signal("5");

export const rows = signal<readonly Row[]>([]);
/** Findings are written into the rows in place. This changes soon after. */
export const revision = signal(0);
export const areCopiesKnown = signal(false);
/** The edits that can be undone, oldest first. */
export const edits = signal<readonly { words: string; before: readonly Row[] }[]>([]);

// A collection can be too large to store, so the browser asks before its edits are lost.
addEventListener("beforeunload", (event) => {
  if (edits.value.length > 0) event.preventDefault();
});

export const auditing = new Task();
export const fixing = new Task();
/** What the last search for fixes left unmended. */
export const unfixed = signal(0);

/** The labels of the settings, under the names that the engine's messages have for them. */
const LABELS = {
  input_format: "Format",
  puzzle_field: "Puzzle field",
  solution_field: "Solution field",
  ignore_fields: "Fields to ignore",
  symbols: "Symbols",
  page: "Page size",
  title: "Title",
  author: "Author",
};

/** A message of the engine about the open file. */
export const plainly = (message: string): string => reword(message, source.value?.file.name, LABELS);

function readOptions({ ignoreFields, ...others }: Settings): Options {
  const ignored = ignoreFields.split(",").map((name) => name.trim());
  return {
    ...Object.fromEntries(Object.entries(others).map(([name, value]) => [name, value.trim() || undefined])),
    ignoreFields: ignored.some(Boolean) ? ignored.filter(Boolean) : undefined,
  };
}

/** What any job on the rows needs. Records keep the file's symbols, but do not list them. */
export function rowOptions(): Options {
  return { symbols: source.value?.settings.symbols.trim() || undefined };
}

export function searchOptions(): Options {
  return { ...rowOptions(), timeout: Number(timeLimit.value) };
}

const REFRESH_MS = 300;

/** Runs a pass, and refreshes the table now and then, and at its end. */
async function pass<Result>(label: string, watch: TaskWatch, work: (watch: Watch) => Promise<Result>): Promise<Result> {
  watch.stage(label);
  const timer = setInterval(() => revision.value++, REFRESH_MS);
  try {
    return await work(watch);
  } finally {
    clearInterval(timer);
    revision.value++;
  }
}

/** Finds whatever is not yet known, the quickest first. */
async function complete(watch: TaskWatch): Promise<void> {
  const all = rows.value;
  const unchecked = all.filter((row) => row.verdict === undefined);
  if (unchecked.length > 0) await pass("Checking", watch, () => check(unchecked, searchOptions(), watch));
  const sound = all.filter((row) => row.grid !== undefined);
  if (!areCopiesKnown.value && sound.length > 0) {
    await pass("Finding copies", watch, () => findCopies(sound, rowOptions(), watch));
    areCopiesKnown.value = true;
  }
  const ungraded = all.filter((row) => row.verdict === "unique" && !row.grading);
  await pass("Grading", watch, () => grade(ungraded, searchOptions(), watch));
}

function replaceRows(next: readonly Row[]): void {
  fixing.reset();
  batch(() => {
    rows.value = next;
    areCopiesKnown.value = false;
    unfixed.value = 0;
  });
}

/** Returns false if the user would rather keep it. */
export function close(): boolean {
  if (edits.value.length > 0 && !confirm("Close this collection? Its edits are kept only in a download.")) return false;
  batch(() => {
    auditing.reset();
    replaceRows([]);
    source.value = reading.value = undefined;
    edits.value = [];
  });
  return true;
}

export function open(file: File, settings = AUTOMATIC): void {
  if (!close()) return;
  source.value = { file, settings };
  auditing.start("Reading", async (watch) => {
    const input = { name: file.name, content: new Uint8Array(await file.arrayBuffer()) };
    const options = readOptions(settings);
    // The rows show only once all are there, so that part of a file is never taken for the whole.
    const found: Row[] = [];
    const outcome = await read(input, options, found, watch);
    batch(() => {
      reading.value = outcome;
      rows.value = found;
    });
    if (found.length === 0) return;
    reading.value = await pass("Checking", watch, () => check(found, { ...searchOptions(), ...options }, watch, input));
    await complete(watch);
  });
}

/** Goes on after a stop. */
export function resume(): void {
  if (reading.value) auditing.start("Checking", complete);
  else if (source.value) open(source.value.file, source.value.settings);
}

/** The puzzles that ran out of time get another try. */
export function setTimeLimit(seconds: string): void {
  timeLimit.value = seconds;
  if (!reading.value) return;
  for (const row of rows.value) {
    if (row.verdict === "undecided") row.verdict = undefined;
    if (row.grading?.grade === undefined) row.grading = undefined;
  }
  resume();
}

function edit(words: string, next: readonly Row[]): void {
  edits.value = [...edits.value, { words, before: rows.value }];
  replaceRows(next);
  resume();
}

export function undo(): void {
  const last = edits.value.at(-1);
  if (!last) return;
  edits.value = edits.value.slice(0, -1);
  replaceRows(last.before);
  resume();
}

export function dropCopies(): void {
  const kept = rows.value.filter((row) => row.copyOf === undefined);
  edit(`Dropped ${plural(rows.value.length - kept.length, "copy", "copies")}.`, kept);
}

/** Changes nothing if it is stopped. */
export function applyFixes(): void {
  fixing.start("Fixing", async (watch) => {
    const faulty = rows.value.filter(isFixable);
    const mended = await fix(faulty, searchOptions(), watch);
    if (mended.size > 0) {
      const next = rows.value.map((row) => mended.get(row) ?? row);
      edit(`Fixed ${plural(mended.size, "puzzle")}.`, next);
    }
    unfixed.value = faulty.length - mended.size;
  });
}
