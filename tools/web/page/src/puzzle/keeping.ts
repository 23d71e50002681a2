// Keeps the address and the tab's storage in step with the board. The address can be shared. The storage also has
// the steps to undo, and outlasts a visit to another place.

import { effect } from "@preact/signals";
import { handedOver, place } from "../place";
import { addressOf, dataInAddress, pack, unpack } from "./address";
import { EXAMPLE } from "./draft";
import { attempt, refusal, replace, restore, sheet, type Timeline, timeline } from "./history";

const KEY = "gavotte-puzzle";

interface Kept extends Timeline {
  /** What the address had when this was stored. */
  data: string | undefined;
}

/** The DATA of the puzzle on the board. */
let data: string | undefined;

function store(): void {
  const all = timeline();
  for (const kept of [all, { drafts: all.drafts.slice(all.at, all.at + 1), at: 0 }]) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify({ ...kept, data } satisfies Kept));
    } catch {
      // It is full or switched off. Less may fit, and the address has the puzzle anyway.
    }
  }
}

async function recall(): Promise<void> {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Kept | null;
    if (!kept) return;
    await restore(kept);
    data = kept.data;
  } catch {
    // What cannot be read is as good as nothing.
  }
}

function writeAddress(): void {
  if (data === undefined || place.peek() !== "puzzle") return;
  try {
    history.replaceState(null, "", addressOf(data));
  } catch {
    // Safari refuses after a burst of changes. The next one catches up.
  }
}

async function readAddress(): Promise<void> {
  const wanted = dataInAddress();
  if (wanted !== undefined && wanted !== data) await attempt("bar", unpack(wanted).then(replace));
}

/** Finds the first puzzle, and follows it from then on. */
export async function keep(): Promise<void> {
  await recall();
  await readAddress();
  if (!sheet.value) {
    const fault = refusal.value;
    await attempt("bar", replace(EXAMPLE));
    refusal.value ??= fault;
  }
  effect(() => {
    const shown = sheet.value;
    if (!shown) return;
    store();
    void pack(shown.draft).then((packed) => {
      if (shown !== sheet.value) return;
      data = packed;
      writeAddress();
      store();
    });
  });
  effect(() => {
    const record = handedOver.value;
    if (!record) return;
    handedOver.value = undefined;
    void attempt("bar", replace(record));
  });
  addEventListener("hashchange", () => void (dataInAddress() === undefined ? writeAddress() : readAddress()));
}
