// What the findings say about each cell.

import { computed, signal } from "@preact/signals";
import type { CellName } from "gavotte";
import { BLANK, byPosition } from "./draft";
import { findings } from "./findings";
import { sheet } from "./history";
import { cellsIn } from "./rules";

export const VIEWS = { candidates: "Candidates", first: "Solution 1", second: "Solution 2", clues: "Clues only" };
export type View = keyof typeof VIEWS;

export const chosenView = signal<View>("candidates");

export const views = computed((): View[] =>
  findings.value.check?.verdict === "multiple" ? ["candidates", "first", "second", "clues"] : ["candidates", "clues"],
);
export const view = computed(() => (views.value.includes(chosenView.value) ? chosenView.value : "candidates"));

export interface Mark {
  clue?: string;
  /** Those to show in a cell without a clue. */
  digits: string[];
  /** Its digits in the two solutions, where those differ. */
  differs?: [string, string];
  fault?: "clue" | "rule";
}

export const marks = computed(() => {
  const all = new Map<CellName, Mark>();
  if (!sheet.value) return all;
  const { draft, board } = sheet.value;
  const { check, candidates, repair } = findings.value;
  const sure = check?.verdict === "unique" ? check.solution : undefined;
  const possible = sure ?? (candidates?.verdict === "multiple" ? candidates.candidates : undefined);
  const source = {
    candidates: possible,
    first: check?.solution,
    second: check?.other_solution,
    clues: draft.candidates,
  };
  const [clues, shown, first, second] = [draft.puzzle, source[view.value], source.first, source.second].map((text) =>
    byPosition(text, board),
  );
  const ruled = new Set(cellsIn(repair?.conflict_rules ?? null));
  for (const [cell, at] of board.positions) {
    const clue = clues?.[at] === BLANK ? undefined : clues?.[at];
    const [one, other] = [first?.[at], second?.[at]];
    all.set(cell, {
      clue,
      digits: clue ? [] : [...(shown?.[at] ?? "")].filter((symbol) => symbol !== BLANK),
      differs: one && other && one !== other && view.value !== "clues" ? [one, other] : undefined,
      fault: repair?.conflict?.includes(cell) ? "clue" : ruled.has(cell) ? "rule" : undefined,
    });
  }
  return all;
});

/** For screen readers. */
export function inSpeech({ clue, digits, differs, fault }: Mark): string[] {
  return [
    clue
      ? `clue ${clue}`
      : digits.length > 0
        ? `${digits.length > 1 ? "can be" : "solved as"} ${digits.join(" ")}`
        : "blank",
    ...(differs ? [`${differs[0]} in one solution and ${differs[1]} in another`] : []),
    ...(fault ? [fault === "clue" ? "at fault" : "in a rule at fault"] : []),
  ];
}
