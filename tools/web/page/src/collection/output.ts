// What the collection's downloads and its book have in common.

import { signal } from "@preact/signals";
import type { Outcome } from "gavotte";
import { type Job, stream, type Watch } from "../jobs";
import type { Row } from "./rows";
import { rows, source } from "./store";
import { shown } from "./view";

/** All rows in the file's order, or the table's rows in its order. */
export const scope = signal<"all" | "shown">("all");

export function chosenRows(): readonly Row[] {
  return scope.value === "all" ? rows.value : shown.value;
}

/** The open file's name without its extensions. */
export function stem(): string {
  return source.value?.file.name.replace(/(\.\w{1,10})?(\.gz)?$/i, "") || "puzzles";
}

/** The output may be too long for one string. */
export async function write(job: Job, type: string, watch: Watch): Promise<{ blob: Blob; outcome: Outcome }> {
  const parts: Blob[] = [];
  const outcome = await stream(job, watch, (text) => parts.push(new Blob([text])));
  return { blob: new Blob(parts, { type }), outcome };
}
