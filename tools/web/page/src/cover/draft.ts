// The text in the editor, which is kept over a reload, or the file that stands in for it.

import { batch, computed, signal } from "@preact/signals";
import type { Job } from "../jobs";
import { EXAMPLES } from "./examples";
import type { Kind } from "./questions";

export interface Draft {
  kind: Kind;
  text: string;
  /** Of the file that it came from. Its extension is a hint at the format. */
  name?: string;
}

interface Kept {
  draft: Draft;
  /** The user's own text that an example or a file last replaced. */
  replaced?: Draft;
}

const KEY = "gavotte.cover";

/** A text area grows slow beyond this. */
export const MOST_BYTES_EDITED = 200_000;

/** None if it is too long, or is not UTF-8, as a packed file is not. */
export function editableText(content: Uint8Array): string | undefined {
  if (content.length > MOST_BYTES_EDITED || content.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(content);
  } catch {
    return undefined;
  }
}

function isDraft(value: unknown): value is Draft {
  const { kind, text, name = "" } = (value ?? {}) as Record<string, unknown>;
  return (kind === "problem" || kind === "tiling") && typeof text === "string" && typeof name === "string";
}

function recall(): Kept {
  try {
    const { draft, replaced } = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Record<string, unknown>;
    if (isDraft(draft)) return { draft, replaced: isDraft(replaced) ? replaced : undefined };
  } catch {
    // Storage is switched off, or holds something else.
  }
  return { draft: { kind: EXAMPLES[0].kind, text: EXAMPLES[0].text } };
}

const kept = signal(recall());
export const isUnsaved = signal(false);
/** A file that is too long to edit, or is not plain text. The draft waits behind it. */
export const attached = signal<{ kind: Kind; name: string; content: Uint8Array } | undefined>(undefined);

export const draft = computed(() => kept.value.draft);
export const replaced = computed(() => kept.value.replaced);
export const kind = computed(() => (attached.value ?? draft.value).kind);
export const example = computed(() => (attached.value ? undefined : exampleOf(draft.value)));

/** What the engine is given. */
export const input = computed((): Required<NonNullable<Job["input"]>> => {
  const { name, content } = attached.value ?? { name: draft.value.name ?? "text", content: draft.value.text };
  return { name, content };
});

function exampleOf({ kind, text }: Draft) {
  return EXAMPLES.find((example) => example.kind === kind && example.text === text);
}

function keep(next: Kept): void {
  batch(() => {
    kept.value = next;
    attached.value = undefined;
  });
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
    isUnsaved.value = false;
  } catch {
    isUnsaved.value = true;
  }
}

export function setText(text: string): void {
  keep({ ...kept.value, draft: { ...draft.value, text } });
}

export function setKind(kind: Kind): void {
  if (attached.value) attached.value = { ...attached.value, kind };
  else keep({ ...kept.value, draft: { ...draft.value, kind } });
}

/** Puts another text in the editor, and sets the user's own aside. */
export function replace({ kind, text, name }: Draft): void {
  const isOwn = draft.value.text.trim() !== "" && !EXAMPLES.some((example) => example.text === draft.value.text);
  const other = replaced.value?.text === text ? undefined : replaced.value;
  keep({ draft: { kind, text, name }, replaced: isOwn ? draft.value : other });
}
