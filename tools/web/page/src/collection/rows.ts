// A row is one record of the collection, with what has been found out about it.

import type { Converted, Rated, Verdict } from "gavotte";
import { numeral } from "../common/words";
import type { Job } from "../jobs";

export interface Row {
  /** Its place in the file, from 1. Dropping other rows does not change it. */
  readonly number: number;
  /** The record as the engine wrote it. All output is made from this, since JSON.parse would round long numbers. */
  readonly line: string;
  readonly id: string;
  /** None if it is malformed. */
  readonly grid: string | undefined;
  /** The fields whose prose or drawings may carry a rule. */
  readonly unread: string[] | undefined;
  /** What a fix changed. */
  readonly fixed?: string;
  verdict?: Verdict;
  reason?: string;
  hasWrongSolution?: boolean;
  /** The number of the first row like it. */
  copyOf?: number;
  /** It has no grade if the engine gave up. */
  grading?: Pick<Rated, "grade" | "rating" | "hardest" | "lower_bound" | "reason">;
}

const isRounded = (value: unknown): boolean => Number.isInteger(value) && !Number.isSafeInteger(value);

/** A whole number that is too long for a double becomes a string, where the browser gives its digits. */
export function recordOf(line: string): Converted {
  return JSON.parse(line, (_key, value: unknown, context?: { source?: string }) =>
    isRounded(value) ? (context?.source ?? value) : value,
  ) as Converted;
}

export function newRow(number: number, line: string, fixed?: string): Row {
  const record = JSON.parse(line) as Converted;
  const id = (isRounded(record.id) ? recordOf(line).id : record.id) ?? "";
  return {
    number,
    line,
    id: typeof id === "string" ? id : JSON.stringify(id),
    grid: record.puzzle,
    unread: record.unread && Object.keys(record.unread),
    fixed,
    // A later check would only say that it was malformed before.
    ...(record.puzzle === undefined && { verdict: "malformed", reason: record.reason }),
  };
}

export function isFixable(row: Row): boolean {
  return row.verdict === "multiple" || row.verdict === "unsolvable" || row.hasWrongSolution === true;
}

export function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line !== "");
}

const INPUT_NAME = "collection";

/** A message from `jobOn` counts the job's own rows. This gives it the number that the table shows. */
export function renumbered(message: string, rows: readonly Row[]): string {
  return message.replace(new RegExp(`^${INPUT_NAME}:\\d+: #(\\d+)`), (whole, at: string) => {
    const row = rows[Number(at) - 1];
    return row ? `No. ${numeral(row.number)}` : whole;
  });
}

/** A job whose input is these rows. Unless it is told otherwise, it writes one line for each. */
export function jobOn(rows: readonly Row[], command: string, options: Job["options"]): Job {
  return {
    command,
    input: { name: INPUT_NAME, content: rows.map((row) => row.line).join("\n") },
    options: { inputFormat: "json", ...options },
  };
}
