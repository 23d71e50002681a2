// Reads the input as it changes, and asks questions of it. An answer lasts only as long as its input.

import { batch, effect, signal, untracked } from "@preact/signals";
import type { Outcome } from "gavotte";
import { Task } from "../common/task";
import { isCancelled, type Job, stream, text, type Watch } from "../jobs";
import { place } from "../place";
import { attached, editableText, example, input, kind, replace } from "./draft";
import { newPages, type Page } from "./pages";
import { type Finding, type Kind, type Question, type QuestionName, QUESTIONS, type Settings } from "./questions";

export interface Answer extends Finding {
  outcome: Outcome;
  /** How many solutions to ask for next, if there may be more. */
  nextSize?: number;
  /** Whether `pages` has every solution. */
  isWhole: boolean;
}

const TYPING_PAUSE_MS = 300;

export const opening = new Task();
export const checking = new Task();
/** How the input was read. */
export const reading = signal<Outcome | undefined>(undefined);

export const asking = new Task();
export const asked = signal<QuestionName | undefined>(undefined);
export const answer = signal<Answer | undefined>(undefined);
export const pageNumber = signal(0);
/** In seconds, or empty for none. */
export const timeLimit = signal("60");
export const settings = signal<Settings>({ distinct: false, useSymmetry: true, rotationsOnly: false, problem: 1 });
/** Only a BurrTools file can have several. */
export const problemsInFile = signal(1);

/** The engine's note on such a file. The page has a menu in its place. */
const SEVERAL_PROBLEMS = /this is the first of (\d+) problems; /;

/** Rejects if the engine cannot read the input as that kind. */
function readAs(kind: Kind, input: Job["input"], watch: Watch): Promise<Outcome> {
  const job =
    kind === "tiling"
      ? { command: "tile", options: { first: true, maxNodes: 1 } }
      : { command: "cover convert", options: { to: "json" } };
  return stream({ ...job, input }, watch, () => undefined);
}

function search(question: Question, size: number, known: readonly Page[]): void {
  const chosen = settings.value;
  asking.start("Searching", async (watch) => {
    const options = { ...question.options(size, chosen), timeout: Number(timeLimit.value) || undefined };
    const { text: output, outcome } = await text({ command: question.command, input: input.value, options }, watch);
    const found = question.read(output, outcome, chosen);
    const count = found.pages?.length ?? 0;
    const pages = [...known, ...newPages(known, found.pages ?? [])];
    const isCutShort = outcome.status === "undecided";
    batch(() => {
      answer.value = {
        ...found,
        outcome,
        pages,
        isWhole: !isCutShort && count < size,
        nextSize: isCutShort || count < size ? undefined : question.sizes?.find((next) => next > size),
      };
      pageNumber.value = Math.max(0, Math.min(known.length, pages.length - 1));
    });
  });
}

export function ask(name: QuestionName): void {
  const question: Question = QUESTIONS[name];
  batch(() => {
    asked.value = name;
    answer.value = undefined;
    search(question, question.sizes?.[0] ?? 1, []);
  });
}

/** An answer must not outlast its settings, so the question is asked again. */
export function change(some: Partial<Settings>): void {
  settings.value = { ...settings.value, ...some };
  if (asked.value) ask(asked.value);
}

/** Turns to the next solution, and searches for more if need be. */
export function next(): void {
  const { pages = [], nextSize } = answer.value ?? {};
  if (pageNumber.value + 1 < pages.length) pageNumber.value++;
  else if (asked.value && nextSize && !asking.isRunning) search(QUESTIONS[asked.value], nextSize, pages);
}

export function open(file: File): void {
  opening.start("Opening", async (watch) => {
    const { name } = file;
    const content = new Uint8Array(await file.arrayBuffer());
    const kind = await readAs("tiling", { name, content }, watch).then(
      (): Kind => "tiling",
      (error: unknown): Kind => {
        if (isCancelled(error)) throw error;
        return /\.(tile|xmpuzzle)(\.gz)?$/i.test(name) ? "tiling" : "problem";
      },
    );
    const text = editableText(content);
    if (text === undefined) attached.value = { kind, name, content };
    else replace({ kind, name, text });
  });
}

/** No worker starts until the place is first shown. */
const wasShown = signal(false);
effect(() => {
  if (place.value === "cover") wasShown.value = true;
});

effect(() => {
  if (!wasShown.value) return;
  const [given, as, question] = [input.value, kind.value, example.value?.question];
  untracked(() => {
    opening.reset();
    asking.reset();
    asked.value = answer.value = reading.value = undefined;
    problemsInFile.value = 1;
    settings.value = { ...settings.value, problem: 1 };
    checking.start("Reading", async (watch) => {
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      if (typeof given.content === "string" && given.content.trim() === "") return;
      const { notes = [], ...outcome } = await readAs(as, given, watch);
      problemsInFile.value = Number(SEVERAL_PROBLEMS.exec(notes.join("\n"))?.[1] ?? 1);
      reading.value = { ...outcome, notes: notes.filter((note) => !SEVERAL_PROBLEMS.test(note)) };
    });
    if (question) ask(question);
  });
});
