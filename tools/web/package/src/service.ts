// Turns arguments into a request, and the output into values or an error.

import type { Engine, Outcome } from "./engine.js";
import { type ErrorCode, GavotteError } from "./error.js";
import { type CallOptions, type Problem, type Puzzle, PuzzleFile, type Puzzles } from "./options.js";

export type Input = Puzzle | Puzzles;

function toJson(value: unknown): string {
  try {
    return JSON.stringify(value, (_key, part: unknown) =>
      typeof part === "bigint" ? String(part) : ArrayBuffer.isView(part) ? Array.from(part as Uint8Array) : part,
    );
  } catch (error) {
    throw new GavotteError("input", String(error));
  }
}

const isCell = (value: unknown): boolean => value === null || typeof value === "number";

/** Numbers, flat or in rows, are one grid. Any other array is a list of puzzles. */
export function isMany(input: Input): input is Puzzles {
  if (input instanceof PuzzleFile) return true;
  if (!Array.isArray(input)) return false;
  const parts: unknown[] = input;
  // A flat grid has at least 16 cells, and so has a row only in a grid of that height.
  const isRow = (part: unknown): boolean =>
    Array.isArray(part) && part.every(isCell) && (part.length < 16 || part.length === parts.length);
  return parts.length === 0 || !(parts.every(isCell) || parts.every(isRow));
}

export function asRecord(puzzle: Puzzle): object {
  const value: unknown = puzzle;
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
  return isRecord ? value : { puzzle: value ?? null };
}

export function fileOf(input: Input): PuzzleFile {
  if (input instanceof PuzzleFile) return input;
  const lines = (isMany(input) ? input : [input]).map((puzzle) =>
    typeof puzzle === "string" ? `{"puzzle":${JSON.stringify(puzzle)}}` : toJson(asRecord(puzzle)),
  );
  return new PuzzleFile(lines.join("\n"), "<list>");
}

export function fileOfProblem(problem: Problem): PuzzleFile {
  return new PuzzleFile(typeof problem === "string" || problem instanceof Uint8Array ? problem : toJson(problem));
}

function codeOf(error: string): ErrorCode {
  if (error.startsWith("internal error")) return "internal";
  return error.endsWith("out of memory") ? "memory" : "input";
}

function faultIn({ status, notes, summary }: Outcome, partial?: unknown[]): GavotteError {
  const code = status === "undecided" || status === "cancelled" ? status : "input";
  return new GavotteError(code, notes?.join("\n") ?? summary ?? status, partial);
}

export class Service {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Gives the output to `write` as it comes. Throws only if the request fails as a whole. */
  stream(
    command: string,
    input: PuzzleFile | undefined,
    { onProgress, onNote, ...options }: CallOptions,
    write: (text: string) => void,
  ): Outcome {
    const members = Object.entries(options).map(([name, value]): [string, unknown] => [
      name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      value,
    ]);
    const request = toJson({ ...Object.fromEntries(members), command });
    const outcome = this.#engine.run({ request, input, write, onProgress });
    if (outcome.error !== undefined) {
      throw new GavotteError(codeOf(outcome.error), outcome.error);
    }
    for (const note of outcome.notes ?? []) onNote?.(note, "warning");
    if (outcome.summary !== undefined) onNote?.(outcome.summary, "summary");
    return outcome;
  }

  records<Found>(
    command: string,
    input: PuzzleFile | undefined,
    options: CallOptions,
  ): { records: Found[]; outcome: Outcome } {
    const records: Found[] = [];
    const outcome = this.stream(command, input, options, (lines) => {
      for (const record of parseRecords<Found>(lines)) records.push(record);
    });
    if (outcome.status === "cancelled") throw new GavotteError("cancelled", "cancelled", records);
    return { records, outcome };
  }

  /** A bad puzzle is a record like any other. A file that cannot be read to its end is an error. */
  recordsOf<Found>(command: string, input: Input, options: CallOptions): Found[] {
    if (Array.isArray(input) && input.length === 0) return [];
    const { records, outcome } = this.records<Found>(command, fileOf(input), options);
    if (outcome.incomplete) throw faultIn(outcome, records);
    return records;
  }

  /** Of one search. If a limit cuts it short, that is an error, so that no part passes for the whole. */
  whole<Found>(command: string, input: PuzzleFile, options: CallOptions): Found[] {
    const { records, outcome } = this.records<Found>(command, input, options);
    if (outcome.status === "undecided" || outcome.status === "error") throw faultIn(outcome, records);
    return records;
  }

  one<Found>(command: string, input: PuzzleFile, options: CallOptions): Found {
    const [record] = this.whole<Found>(command, input, options);
    if (record === undefined) throw new GavotteError("internal", `${command} gave no record`);
    return record;
  }

  /** A malformed puzzle is an error, unless the text has room to say so. */
  text(command: string, input: PuzzleFile, options: CallOptions, hasRoomForFaults = false): string {
    let text = "";
    const outcome = this.stream(command, input, options, (more) => (text += more));
    const isSound = hasRoomForFaults ? !outcome.incomplete : outcome.status !== "error" && !outcome.incomplete;
    if (!isSound || outcome.status === "cancelled") throw faultIn(outcome);
    return text;
  }
}

/** Whole lines of JSON Lines. */
export function parseRecords<Found>(lines: string): Found[] {
  return JSON.parse(`[${lines.trimEnd().replaceAll("\n", ",")}]`) as Found[];
}
