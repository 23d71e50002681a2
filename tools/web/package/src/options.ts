// The command's options, under the same names in camel case.

import type { Grade, PuzzleRecord, Rules, Verdict } from "./records.js";

/** A grid as text, a link, or numbers with 0 or null for a blank, flat or in rows. */
export type Grid = string | readonly (number | null)[] | readonly (readonly (number | null)[])[];

/** A grid, or a record such as `{ id: 7, puzzle: grid, rules: {...} }`, or an object of f-puzzles. */
export type Puzzle = Grid | PuzzleRecord | Readonly<Record<string, unknown>>;

/** The content of any file that the command reads. It may hold any number of puzzles. */
export class PuzzleFile {
  constructor(
    readonly content: string | Uint8Array,
    /** For messages. Its extension is a hint at the format. */
    readonly name = "<text>",
  ) {}
}

export type Puzzles = readonly Puzzle[] | PuzzleFile;

/** An exact-cover problem or a tiling: the content of its file, or its JSON form as an object. */
export type Problem = string | Uint8Array | Readonly<Record<string, unknown>>;

export interface Progress {
  /** From 0 to 1. It stays 0 while the total is unknown. */
  fraction: number;
  /** The puzzles or nodes so far. */
  count: number;
}

export interface CallOptions {
  /** Called up to 50 times a second, also within one long search. `false` cancels. */
  onProgress?: (progress: Progress) => boolean | undefined;
  /** Gets each warning, and then the summary, which says how a file was read. */
  onNote?: (text: string, kind: "warning" | "summary") => void;
}

export interface Limits extends CallOptions {
  /** In seconds, for each puzzle or problem. */
  timeout?: number;
  maxNodes?: number | bigint;
}

export interface ReadOptions extends CallOptions {
  inputFormat?: "auto" | "text" | "csv" | "json" | "xml" | "yaml";
  puzzleField?: string;
  solutionField?: string;
  /** These go to `meta`, and are not interpreted. */
  ignoreFields?: readonly string[];
  symbols?: string;
  /** In place of the puzzles' own. */
  rules?: Rules;
}

export interface RecordOptions extends ReadOptions {
  /** Only these fields. Fewer are quicker. */
  fields?: readonly string[];
}

export interface SearchOptions extends RecordOptions, Limits {
  only?: readonly Verdict[];
  engine?: string;
  stats?: boolean;
}

export interface HumanOptions extends SearchOptions {
  techniques?: readonly string[];
}

export interface Difficulty {
  grade?: Grade;
  /** Such as "3.0-4.4". */
  rating?: string;
  technique?: readonly string[];
}

export interface GenerateOptions extends Limits, Difficulty {
  seed?: number | bigint;
  size?: number;
  rules?: Rules;
  /** Such as "killer", "jigsaw", "kenken" or "samurai". */
  variant?: string;
  /** Such as 30 or "36-40". */
  clues?: number | string;
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "diagonal";
  pattern?: string;
  maxAttempts?: number;
}

export interface ConvertOptions extends RecordOptions {
  format?: "json" | "jsonl" | "csv" | "text" | "line" | "fpuzzles";
  /** In place of a format: one puzzle as a model for other solvers. */
  to?: "dlx" | "cnf" | "lp";
}

export interface SheetOptions extends ReadOptions, Limits {
  title?: string;
  answers?: boolean;
  blackInk?: boolean;
  noGrades?: boolean;
}

export interface BookOptions extends Omit<SheetOptions, "answers"> {
  author?: string;
  /** The trim size, such as "6x9in" or "a5". */
  page?: string;
  perPage?: number;
  noAnswers?: boolean;
  noFrontMatter?: boolean;
  noSections?: boolean;
}

export interface ProblemOptions extends CallOptions {
  inputFormat?: string;
}

export interface CoverOptions extends ProblemOptions, Limits {
  /** Options by position, from 0. */
  force?: readonly number[];
  forbid?: readonly number[];
  engine?: string;
  stats?: boolean;
}

export interface MemoOptions {
  noMemo?: boolean;
  memoMegabytes?: number;
}

export interface TilingFileOptions extends CallOptions {
  /** Which problem of a BurrTools file, from 1. */
  problem?: number;
}

export interface TileOptions extends TilingFileOptions, MemoOptions, Limits {
  /** Find one packing, without counting. */
  first?: boolean;
  /** Mirror images count as distinct. */
  rotationsOnly?: boolean;
  engine?: string;
  stats?: boolean;
}
