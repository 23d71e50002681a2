// The engine reads, checks and draws each draft. Nothing here knows what a rule means.

import { type Converted, parseRecords } from "gavotte";
import { type Job, records, stream, text } from "../jobs";
import { parseBoard } from "./board";
import type { Draft, Sheet } from "./draft";

export function jobOn({ symbols, ...record }: Partial<Draft>, command: string, options?: Job["options"]): Job {
  return { command, input: { content: JSON.stringify(record) }, options: { symbols, ...options } };
}

/** The one record of a job. */
export async function answer<Found>(job: Job, signal: AbortSignal): Promise<Found> {
  const { records: found, outcome } = await records<Found>(job, { signal });
  if (found[0] === undefined) throw new Error(outcome.notes?.[0] ?? outcome.summary ?? "There was no answer.");
  return found[0];
}

/** Rejects with the engine's reason if the record is no puzzle. */
export async function sheetOf(record: Partial<Draft>, signal: AbortSignal): Promise<Sheet> {
  const read = await answer<Converted>(jobOn(record, "convert"), signal);
  if (read.puzzle === undefined) throw new Error(read.reason);
  const draft: Draft = { ...read, puzzle: read.puzzle, symbols: record.symbols };
  const drawn = await text(jobOn(draft, "print", { format: "svg", bare: true }), { signal });
  return { draft, board: parseBoard(drawn.text) };
}

/** The first records of a file. The rest of it is not read. */
export async function firstRecords(job: Job, most: number, signal: AbortSignal): Promise<Converted[]> {
  const found: Converted[] = [];
  const enough = new AbortController();
  try {
    await stream(job, { signal: AbortSignal.any([signal, enough.signal]) }, (lines) => {
      for (const record of parseRecords<Converted>(lines)) found.push(record);
      if (found.length >= most) enough.abort();
    });
  } catch (error) {
    if (!enough.signal.aborted) throw error;
  }
  return found.slice(0, most);
}
