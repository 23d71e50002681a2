// The puzzle being edited. It is a record as `convert` writes it, so the engine takes it back unchanged.

import type { CellName, Converted, Json } from "gavotte";
import type { Board } from "./board";

export interface Draft extends Converted {
  puzzle: string;
  /** If the user had to name them. A record cannot list them, so they reach the engine as an option. */
  symbols?: string;
}

/** A draft that the engine has accepted, and its drawing. */
export interface Sheet {
  draft: Draft;
  board: Board;
}

export const BLANK = ".";

/** What a first visit shows. */
export const EXAMPLE: Draft = {
  index: 1,
  id: "Example",
  puzzle: "....9..5.................78......8..7.......4..6......85.................2..4....",
  rules: {
    thermometers: [
      ["r3c1", "r2c1", "r1c1", "r1c2", "r1c3"],
      ["r7c9", "r8c9", "r9c9", "r9c8", "r9c7"],
    ],
    arrows: [
      { circle: ["r3c7"], line: ["r2c8", "r1c9"] },
      { circle: ["r7c3"], line: ["r8c2", "r9c1"] },
    ],
    cages: [
      { cells: ["r2c4", "r2c5", "r2c6"], sum: 20 },
      { cells: ["r8c4", "r8c5", "r8c6"], sum: 9 },
    ],
    whisper_lines: [["r5c4", "r4c5", "r5c6", "r6c5"]],
    difference_dots: [["r5c1", "r5c2"]],
    ratio_dots: [["r5c8", "r5c9"]],
  },
};

export function isObject(value: unknown): value is Record<string, Json> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function without<Value>(object: Record<string, Value> | undefined, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(object ?? {}).filter(([other]) => other !== key));
}

/** The part of a grid, or of pencil marks, that belongs to each position. */
export function byPosition(text: string | undefined, { cells }: Board): string[] {
  const symbols = [...(text ?? "")];
  const each = symbols.length / cells.length;
  return cells.map((_, position) => symbols.slice(position * each, (position + 1) * each).join(""));
}

/** Sets clues, or clears them with `BLANK`. */
export function withClues({ draft, board }: Sheet, clues: { cell: CellName; to: string }[]): Draft {
  const grid = byPosition(draft.puzzle, board);
  const marks = byPosition(draft.candidates, board);
  for (const { cell, to } of clues) {
    const position = board.positions.get(cell);
    if (position === undefined) continue;
    grid[position] = to;
    // The old clue is also the cell's only pencil mark, and would come back from there.
    marks[position] = board.symbols.map((symbol) => (to === BLANK || to === symbol ? symbol : BLANK)).join("");
  }
  return { ...draft, puzzle: grid.join(""), candidates: draft.candidates && marks.join("") };
}

/** The first of these fields that the input had as text. */
export function wordsOf(draft: Draft, ...fields: string[]): string | undefined {
  return fields
    .map((field) => draft.meta?.[field])
    .find((value): value is string => typeof value === "string" && !!value);
}

export function titleOf(draft: Draft): string | undefined {
  const { id } = draft;
  return wordsOf(draft, "title") ?? (typeof id === "string" || typeof id === "number" ? String(id) : undefined);
}
