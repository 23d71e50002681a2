// What the engine finds out about the puzzle on the board. The quickest answers are asked for first.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Checked, Rated, Repaired } from "gavotte";
import { Task, type TaskWatch } from "../common/task";
import type { Draft, Sheet } from "./draft";
import { answer, jobOn } from "./engine";
import { sheet } from "./history";

/** Seconds for each question, until the user asks for more. */
const PATIENCE = 20;
/** Stopping a search costs a worker, so none starts in the midst of quick typing. */
const PAUSE_MS = 80;

export interface Findings {
  check?: Checked;
  /** Whether all this is about just the rules that were read, since unread parts leave the verdict open. */
  isPartial?: boolean;
  candidates?: Checked;
  rating?: Rated;
  repair?: Repaired;
}

const latest = signal<{ about: Sheet | undefined; found: Findings }>({ about: undefined, found: {} });

export const findings = computed(() => (latest.value.about === sheet.value ? latest.value.found : {}));
export const search = new Task();

export const onlyWhatWasRead = (draft: Draft): Draft => ({ ...draft, unread: undefined });

function note(about: Sheet, more: Findings): void {
  if (about === sheet.value) latest.value = { about, found: { ...findings.value, ...more } };
}

async function examine(about: Sheet, timeout: number | undefined, { signal, stage }: TaskWatch): Promise<void> {
  let { draft } = about;
  const ask = <Found>(command: string, label: string): Promise<Found> => {
    stage(label);
    return answer<Found>(jobOn(draft, command, { timeout }), signal);
  };
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  let check = await ask<Checked>("check", "Checking");
  const isPartial = check.verdict === "undecided" && check.unread !== undefined;
  if (isPartial) {
    draft = onlyWhatWasRead(draft);
    check = await ask<Checked>("check", "Checking");
  }
  note(about, { check, isPartial });
  if (check.verdict === "unique") note(about, { rating: await ask("rate", "Grading") });
  if (check.verdict === "multiple") note(about, { candidates: await ask("candidates", "Finding the candidates") });
  if (check.verdict === "unsolvable") note(about, { repair: await ask("repair", "Finding the fault") });
}

export function examineWithoutLimit(): void {
  const about = sheet.value;
  if (about) search.start("Checking", (watch) => examine(about, undefined, watch));
}

/** Not done unasked, since most drafts are far from proper, and the search is then long. */
export function findCluesToAdd(): void {
  const about = sheet.value;
  if (!about) return;
  search.start("Finding clues to add", async ({ signal }) =>
    note(about, { repair: await answer(jobOn(about.draft, "repair", { timeout: PATIENCE }), signal) }),
  );
}

effect(() => {
  const about = sheet.value;
  if (about) untracked(() => search.start("Checking", (watch) => examine(about, PATIENCE, watch)));
});
