// The passes of the engine over a collection. Each fills in its rows as the answers come.

import { type Checked, type Deduped, type Outcome, parseRecords, type Rated, type Repaired } from "gavotte";
import { type Job, stream, text, type Watch } from "../jobs";
import { jobOn, linesOf, newRow, type Row } from "./rows";

export type Options = Job["options"];

/** Pairs the job's records with the rows, in order. */
function fill<Found>(job: Job, rows: readonly Row[], watch: Watch, take: (row: Row, found: Found) => void) {
  let next = 0;
  return stream(job, watch, (lines) => {
    for (const found of parseRecords<Found>(lines)) {
      const row = rows[next++];
      if (row) take(row, found);
    }
  });
}

/** Adds the file's records to `rows`. */
export function read(input: Job["input"], options: Options, rows: Row[], watch: Watch): Promise<Outcome> {
  return stream({ command: "convert", input, options }, watch, (lines) => {
    for (const line of linesOf(lines)) rows.push(newRow(rows.length + 1, line));
  });
}

/** Given the `file` that the rows came from, the outcome says which of its fields were used. */
export function check(rows: readonly Row[], options: Options, watch: Watch, file?: Job["input"]): Promise<Outcome> {
  const asked = { ...options, fields: ["verdict", "claimed", "reason"] };
  const job = file ? { command: "check", input: file, options: asked } : jobOn(rows, "check", asked);
  return fill<Checked>(job, rows, watch, (row, { verdict, claimed, reason }) =>
    Object.assign(row, { verdict, reason, hasWrongSolution: claimed === "wrong" }),
  );
}

export async function findCopies(rows: readonly Row[], options: Options, watch: Watch): Promise<void> {
  const job = jobOn(rows, "dedupe", { ...options, fields: ["duplicate_of"] });
  await fill<Deduped>(job, rows, watch, (row, found) => {
    row.copyOf = found.duplicate_of === undefined ? undefined : rows[found.duplicate_of - 1]?.number;
  });
}

const WORKERS = Math.max(1, Math.min(3, navigator.hardwareConcurrency - 1));
const PART_MS = 400;
const MOST_IN_PART = 2048;

/**
 * Shares slow work among a few workers. A puzzle may take a millisecond or seconds, so the parts grow and shrink to
 * keep the answers coming.
 */
async function inParts(rows: readonly Row[], watch: Watch, work: (part: Row[], watch: Watch) => Promise<unknown>) {
  let taken = 0;
  let done = 0;
  const takeParts = async (): Promise<void> => {
    for (let size = 2; taken < rows.length;) {
      const part = rows.slice(taken, (taken += size));
      const start = performance.now();
      await work(part, { signal: watch.signal });
      size = performance.now() - start < PART_MS ? Math.min(2 * size, MOST_IN_PART) : Math.ceil(size / 2);
      done += part.length;
      watch.onProgress?.({ fraction: done / rows.length, count: done });
    }
  };
  await Promise.all(Array.from({ length: WORKERS }, takeParts));
}

export function grade(rows: readonly Row[], options: Options, watch: Watch): Promise<void> {
  const asked = { ...options, fields: ["grade", "rating", "hardest", "lower_bound", "reason"] };
  return inParts(rows, watch, (part, watch) =>
    fill<Rated>(jobOn(part, "rate", asked), part, watch, (row, found) => (row.grading = found)),
  );
}

function describeFix({ changes = [], verdict, claimed }: Repaired): string | undefined {
  if (changes.length === 0) return verdict === "unique" && claimed === "wrong" ? "new stored solution" : undefined;
  return changes
    .map(({ cell, from, to }) =>
      from === "."
        ? `added ${to} at ${cell}`
        : to === "."
          ? `removed ${from} at ${cell}`
          : `${from} to ${to} at ${cell}`,
    )
    .join(", ");
}

/** Gives a new, unchecked row for each one that has a fix. */
export async function fix(rows: readonly Row[], options: Options, watch: Watch): Promise<Map<Row, Row>> {
  const mended = new Map<Row, Row>();
  await inParts(rows, watch, async (part, watch) => {
    const answer = await text(jobOn(part, "repair", { ...options, apply: true, format: "jsonl" }), watch);
    linesOf(answer.text).forEach((line, at) => {
      const row = part[at];
      const fixed = describeFix(JSON.parse(line) as Repaired);
      if (row && fixed !== undefined) mended.set(row, newRow(row.number, line, fixed));
    });
  });
  return mended;
}
