// The puzzle on the board, with those before and after it.
//
// The engine sees every change before it counts, so changes wait their turn, and each starts from the result of the
// last. One that the engine refuses leaves no trace.

import { batch, signal } from "@preact/signals";
import { messageOf, reword } from "../common/reword";
import { isCancelled } from "../jobs";
import type { Draft, Sheet } from "./draft";
import { sheetOf } from "./engine";

const MOST_UNDONE = 200;

export const sheet = signal<Sheet | undefined>(undefined);
export const past = signal<Draft[]>([]);
export const future = signal<Draft[]>([]);
/** How many changes are on their way. */
export const waiting = signal(0);
/** Why the last change failed, and the part of the page that asked for it. */
export const refusal = signal<{ origin: string; message: string } | undefined>(undefined);

let queue: Promise<unknown> = Promise.resolve();
let stopper = new AbortController();

function inTurn(work: (signal: AbortSignal) => Promise<void>, own?: AbortSignal): Promise<void> {
  const signal = AbortSignal.any(own ? [own, stopper.signal] : [stopper.signal]);
  waiting.value = waiting.peek() + 1;
  const done = queue.then(() => work(signal)).finally(() => waiting.value--);
  queue = done.catch(() => undefined);
  return done;
}

export function stopChanges(): void {
  stopper.abort();
  stopper = new AbortController();
}

function show(next: Sheet, before: Draft[], after: Draft[]): void {
  batch(() => {
    sheet.value = next;
    past.value = before.slice(-MOST_UNDONE);
    future.value = after;
    refusal.value = undefined;
  });
}

async function advance(record: object, signal: AbortSignal): Promise<void> {
  const next = await sheetOf(record, signal);
  const old = sheet.value?.draft;
  if (JSON.stringify(old) === JSON.stringify(next.draft)) refusal.value = undefined;
  else show(next, old ? [...past.value, old] : past.value, []);
}

/** Resolves to whether the change was made. If it failed, `refusal` says why. */
export async function attempt(origin: string, change: Promise<void>): Promise<boolean> {
  try {
    await change;
    return true;
  } catch (error) {
    if (!isCancelled(error)) refusal.value = { origin, message: reword(messageOf(error)) };
    return false;
  }
}

export const refusalAt = (origin: string): string | undefined =>
  refusal.value?.origin === origin ? refusal.value.message : undefined;

/** Puts another puzzle on the board. That can be undone too. */
export function replace(record: object, signal?: AbortSignal): Promise<void> {
  return inTurn((either) => advance(record, either), signal);
}

export function edit(origin: string, change: (sheet: Sheet) => Draft): Promise<boolean> {
  return attempt(
    origin,
    inTurn(async (signal) => sheet.value && advance(change(sheet.value), signal)),
  );
}

export interface Timeline {
  drafts: Draft[];
  /** Which of them is on the board. */
  at: number;
}

export function timeline(): Timeline {
  return {
    drafts: [...past.value, ...(sheet.value ? [sheet.value.draft] : []), ...future.value],
    at: past.value.length,
  };
}

async function goTo({ drafts, at }: Timeline, signal: AbortSignal): Promise<void> {
  const draft = drafts[at];
  if (draft) show(await sheetOf(draft, signal), drafts.slice(0, at), drafts.slice(at + 1));
}

export const restore = (saved: Timeline): Promise<void> => inTurn((signal) => goTo(saved, signal));

/** Undoes with -1, and redoes with 1. */
export function travel(by: -1 | 1): void {
  void attempt(
    "bar",
    inTurn((signal) => goTo({ ...timeline(), at: past.value.length + by }, signal)),
  );
}
