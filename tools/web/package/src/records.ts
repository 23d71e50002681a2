// The command's records. A field without a value is left out.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** What differs from the classic rules, such as `{ diagonals: true }`. */
export type Rules = Record<string, Json>;

export type Verdict = "unique" | "multiple" | "unsolvable" | "malformed" | "undecided" | "solved";
export type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";

/** Such as "r1c2". */
export type CellName = string;

/** With the option `stats`. */
export interface Statistics {
  nodes?: number;
  seconds?: number;
  answered_by?: string;
  methods?: Json;
}

export interface PuzzleRecord {
  /** Its position, from 1. */
  index: number;
  id?: Json;
  /** Row by row, with "." for a blank. A malformed record has none. */
  puzzle?: string;
  /** Pencil marks: each cell's symbols in order, with "." where one is ruled out. */
  candidates?: string;
  rules?: Rules;
  /** The input's other fields. */
  meta?: Record<string, Json>;
  /** Those of them that may carry a rule. */
  unread?: Record<string, "prose" | "shading" | "drawing" | "script">;
  /** Why it is malformed or undecided, or which clues clash. */
  reason?: string;
}

/** It can stand in for its input. */
export interface Converted extends PuzzleRecord {
  solution?: string;
  /** What the input had for a malformed record. */
  source_text?: string;
}

export interface Judged extends PuzzleRecord, Statistics {
  verdict: Verdict;
  /** Judges the solution that came with the puzzle. */
  claimed?: "correct" | "wrong";
}

export interface Checked extends Judged {
  solution?: string;
  other_solution?: string;
  /** With `minimal`: the clues and rules that it does not need. */
  redundant?: CellName[];
  redundant_rules?: Rules;
}

export interface Counted extends Judged {
  count?: number;
  /** Whether the count stopped at the limit. */
  capped?: boolean;
}

export interface Change {
  cell: CellName;
  from: string;
  to: string;
}

export interface Repaired extends Judged, Converted {
  /** A minimal set of clues and rules that cannot hold together. */
  conflict?: CellName[];
  conflict_rules?: Rules;
  /** The cells that differ between solutions. */
  open_cells?: CellName[];
  /** Best first. */
  fixes?: { changes: Change[]; puzzle: string; candidates?: string }[];
  /** With `apply`. */
  changes?: Change[];
  proved?: boolean;
}

export interface Deduped extends Converted {
  canonical?: string;
  /** The `index` of the first puzzle like it. */
  duplicate_of?: number;
  duplicate_in?: string;
  compared?: "exactly";
}

export interface Rated extends Judged {
  rating?: number;
  /** Present if the rating is not Sudoku Explainer's. */
  rating_scale?: "variant";
  grade?: Grade;
  hardest?: string;
  lower_bound?: boolean;
  techniques?: string[];
}

export interface Candidate {
  cell: CellName;
  digit: string;
}

export interface Link extends Candidate {
  holds: boolean;
  because: number[];
  house?: string;
}

export interface Step {
  technique: string;
  name: string;
  /** The consequences within a contradiction have none. */
  rating?: number;
  text: string;
  place: Candidate[];
  eliminate: Candidate[];
  digits?: string[];
  cells?: CellName[];
  other_cells?: CellName[];
  houses?: string[];
  other_houses?: string[];
  chains?: Link[][];
  rules?: string[];
  combinations?: string[][];
  weights?: number[];
  total?: number;
  consequences?: Step[];
  assumes_uniqueness?: boolean;
}

export interface Explained extends Rated {
  steps?: Step[];
  /** From `hint`: the cells that the player has wrong. */
  mistakes?: CellName[];
}

export interface Generated {
  index: number;
  puzzle: string;
  solution: string;
  verdict: "unique";
  rules?: Rules;
  rating?: number;
  rating_scale?: "variant";
  grade?: Grade;
}

export interface CoverRecord extends Statistics {
  [field: string]: unknown;
}

export interface CoverCount extends CoverRecord {
  count?: bigint;
  /** Up to symmetry. An exact-cover problem has it only when it is asked for. */
  distinct?: bigint;
}

export interface CoverSolution extends CoverRecord {
  /** Positions in the problem, from 0. */
  options?: number[];
  names?: string[];
  cost?: number;
}

export interface CoverConflict extends CoverRecord {
  /** A minimal set of items that cannot all be satisfied. */
  conflict?: string[];
  /** For each of those, how many options it needs at least, and how many it has. */
  needs?: { item: string; least: number; options: number }[];
  /** The items that those options compete for. */
  compete_for?: { item: string; most: number }[];
  /** Every option has an even number of these items, yet they need an odd `total`. */
  parity?: { items: string[]; total: number };
  solvable?: boolean;
}

export interface CoverMarginal extends CoverRecord {
  count?: bigint;
  option?: number;
}

export interface CoverEstimate extends CoverRecord {
  solutions?: number;
  probes?: number;
}

export interface CoverVerdict extends CoverRecord {
  claimed: "correct" | "wrong";
  reason?: string;
}

export interface Tiling extends CoverCount {
  /** `colours` are those of a BurrTools piece, one for each cell. */
  pieces?: { name: string; cells: number[][]; colours?: number[] }[];
  /** For a BurrTools file: these are assemblies, which may or may not come apart. */
  disassembly?: "untested";
}
