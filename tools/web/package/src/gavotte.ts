// The commands on puzzles, as methods.

import { Cover, withBigCounts } from "./cover.js";
import type { Outcome } from "./engine.js";
import { GavotteError } from "./error.js";
import {
  type BookOptions,
  type CallOptions,
  type ConvertOptions,
  type Difficulty,
  type GenerateOptions,
  type Grid,
  type HumanOptions,
  type Problem,
  type Puzzle,
  type PuzzleFile,
  type Puzzles,
  type ReadOptions,
  type RecordOptions,
  type SearchOptions,
  type SheetOptions,
  type TileOptions,
  type TilingFileOptions,
} from "./options.js";
import type {
  Checked,
  Converted,
  Counted,
  Deduped,
  Explained,
  Generated,
  Judged,
  Rated,
  Repaired,
  Tiling,
} from "./records.js";
import { asRecord, fileOf, fileOfProblem, type Input, isMany, type Service } from "./service.js";

/** One puzzle gives one record, and a list or a file gives a list. */
export interface Question<Found, Options> {
  (puzzle: Puzzle, options?: Options): Found;
  (puzzles: Puzzles, options?: Options): Found[];
}

export class Gavotte {
  readonly #service: Service;
  readonly cover: Cover;

  /** Proves puzzles proper. `minimal` also lists the clues and rules that they do not need. */
  readonly check = this.#question<Checked, SearchOptions & { minimal?: boolean }>("check");
  /** `first` stops at one solution, with the verdict "solved". */
  readonly solve = this.#question<Checked, SearchOptions & { first?: boolean }>("solve");
  readonly count = this.#question<Counted, SearchOptions & { limit?: number }>("count");
  /** Gives the digits that each cell takes in some solution. */
  readonly candidates = this.#question<Judged, SearchOptions>("candidates");
  /** Says what is at fault, and offers fixes. `apply` makes the best one. */
  readonly repair = this.#question<Repaired, SearchOptions & { apply?: boolean }>("repair");
  readonly rate = this.#question<Rated, HumanOptions & Difficulty & { sort?: boolean }>("rate");
  /** `next` gives only the first step. `hint` goes on from each record's field `current`. */
  readonly explain = this.#question<Explained, HumanOptions & { next?: boolean; hint?: boolean }>("explain");
  /** Reads puzzles, and does no more. */
  readonly read = this.#question<Converted, RecordOptions>("convert");

  /** Use `load`. */
  constructor(service: Service) {
    this.#service = service;
    this.cover = new Cover(service);
  }

  /** The mistakes in a player's grid, or else the steps to its next digit. */
  hint(puzzle: Puzzle, current: Grid, options?: HumanOptions): Explained {
    return this.explain({ ...asRecord(puzzle), current }, { ...options, hint: true });
  }

  /** Marks the copies, or with `drop` leaves them out. Those of the puzzles `against` count too. */
  dedupe(
    puzzles: Puzzles,
    { against, ...options }: RecordOptions & { against?: readonly Puzzle[]; drop?: boolean } = {},
  ): Deduped[] {
    const all = { ...options, against: against?.length ? against.map(asRecord) : undefined };
    return this.#service.recordsOf<Deduped>("dedupe", puzzles, all);
  }

  /** One new puzzle, or a list of `count`. A seed gives the same puzzles as it does in the command. */
  generate(options: GenerateOptions & { count: number }): Generated[];
  generate(options?: GenerateOptions): Generated;
  generate(options: GenerateOptions & { count?: number } = {}): Generated | Generated[] {
    const { records, outcome } = this.#service.records<Generated>("generate", undefined, options);
    const [first] = records;
    if (outcome.status !== "ok" || !first) throw new GavotteError("undecided", outcome.summary ?? "gave up", records);
    return options.count === undefined ? first : records;
  }

  /** The text of a file, by default in JSON Lines. */
  convert(puzzles: Input, options: ConvertOptions = {}): string {
    const hasRoomForFaults = options.to === undefined && ["json", "jsonl", "csv"].includes(options.format ?? "jsonl");
    return this.#service.text("convert", fileOf(puzzles), options, hasRoomForFaults);
  }

  /** One puzzle as an SVG element, without words. */
  draw(puzzle: Puzzle, options?: ReadOptions & { blackInk?: boolean }): string {
    const all = { ...options, format: "svg", bare: true };
    return this.#service.text("print", fileOf(puzzle), all).trimEnd();
  }

  /** One SVG of all the puzzles, with their captions and rules. */
  sheet(puzzles: Input, options?: SheetOptions): string {
    const all = { ...options, format: "svg" };
    return this.#service.text("print", fileOf(puzzles), all);
  }

  /** An HTML book, for a browser to print. */
  book(puzzles: Input, options?: BookOptions): string {
    const all = { ...options, format: "html" };
    return this.#service.text("print", fileOf(puzzles), all);
  }

  /** Counts the ways to pack pieces into a region, and gives one. A `shard` gives only its part of `count`. */
  tile(tiling: Problem, options: TileOptions & { shard?: string } = {}): Tiling {
    return withBigCounts(this.#service.one<Tiling>("tile", fileOfProblem(tiling), options));
  }

  /** An SVG of up to `show` distinct packings. */
  drawTilings(tiling: Problem, options?: TileOptions & { show?: number }): string {
    const all = { ...options, format: "svg" };
    return this.#service.text("tile", fileOfProblem(tiling), all);
  }

  /** An SVG of a tiling's pieces, with their names. */
  drawPieces(tiling: Problem, options?: TilingFileOptions): string {
    const all = { ...options, format: "svg", pieces: true };
    return this.#service.text("tile", fileOfProblem(tiling), all);
  }

  /** A tiling as an exact-cover problem, by default in Knuth's form. */
  convertTiling(tiling: Problem, options?: TilingFileOptions & { to?: string }): string {
    const all = { ...options, to: options?.to ?? "dlx" };
    return this.#service.text("tile", fileOfProblem(tiling), all);
  }

  /**
   * Any command, such as "check" or "cover solve", for output of any size. `write` gets it as it comes: whole lines for
   * `parseRecords`, or text in the `format` that the options ask for.
   */
  stream(
    command: string,
    input: PuzzleFile | undefined,
    options: CallOptions & Readonly<Record<string, unknown>>,
    write: (text: string) => void,
  ): Outcome {
    return this.#service.stream(command, input, options, write);
  }

  #question<Found, Options extends CallOptions>(command: string): Question<Found, Options> {
    const ask = (input: Input, options: CallOptions = {}): Found | Found[] => {
      const records = this.#service.recordsOf<Found>(command, input, options);
      if (isMany(input)) return records;
      const [record] = records;
      if (record !== undefined && records.length === 1) return record;
      throw new GavotteError("input", `there are ${records.length} records, not one; pass a list`, records);
    };
    return ask as Question<Found, Options>;
  }
}
