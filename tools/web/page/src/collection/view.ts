// Which rows the table shows, and in what order.

import { computed, effect, signal } from "@preact/signals";
import type { Grade, Verdict } from "gavotte";
import { isFixable, type Row } from "./rows";
import { revision, rows, source } from "./store";

/** Worst first. */
const VERDICTS: readonly Verdict[] = ["malformed", "unsolvable", "multiple", "undecided", "unique"];
export const GRADES: readonly Grade[] = ["easy", "medium", "hard", "expert", "extreme"];

/** The groups that the table can be narrowed to. */
export const GROUPS = {
  all: () => true,
  unique: (row) => row.verdict === "unique",
  multiple: (row) => row.verdict === "multiple",
  unsolvable: (row) => row.verdict === "unsolvable",
  malformed: (row) => row.verdict === "malformed",
  undecided: (row) => row.verdict === "undecided",
  "wrong solution": (row) => row.hasWrongSolution === true,
  copies: (row) => row.copyOf !== undefined,
  fixed: (row) => row.fixed !== undefined,
} satisfies Record<string, (row: Row) => boolean>;
export type Group = keyof typeof GROUPS;

/** A row without a key comes last, in either direction. */
const KEYS = {
  number: (row) => row.number,
  // Padding puts "no. 9" before "no. 10", many times faster than a collator does.
  id: (row) => row.id.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(24, "0")) || undefined,
  verdict: (row) => row.verdict && VERDICTS.indexOf(row.verdict),
  grade: (row) => row.grading?.rating,
  copy: (row) => row.copyOf,
} satisfies Record<string, (row: Row) => number | string | undefined>;
export type Column = keyof typeof KEYS;

export const group = signal<Group>("all");
export const grade = signal<Grade | "">("");
export const search = signal("");
export const order = signal<{ column: Column; isDescending: boolean }>({ column: "number", isDescending: false });

export function showAll(): void {
  group.value = "all";
  grade.value = search.value = "";
}

effect(() => {
  if (source.value) showAll();
});

/** The rows, as a value that also changes when their findings do. */
const current = computed(() => ({ all: rows.value, revision: revision.value }));

export const tally = computed(() => {
  const count = (test: (row: Row) => boolean): number =>
    current.value.all.reduce((sum, row) => sum + Number(test(row)), 0);
  return {
    groups: Object.entries(GROUPS).map(([name, test]) => [name as Group, count(test)] as const),
    grades: GRADES.map((name) => [name, count((row) => row.grading?.grade === name)] as const),
    copies: count(GROUPS.copies),
    fixable: count(isFixable),
    unchecked: count((row) => row.verdict === undefined),
  };
});

const sorted = computed(() => {
  const { column, isDescending } = order.value;
  // Numbers and ids do not change as findings come in.
  const all = column === "number" || column === "id" ? rows.value : current.value.all;
  const keyed: { row: Row; key: number | string }[] = [];
  const others: Row[] = [];
  for (const row of all) {
    const key = KEYS[column](row);
    if (key === undefined) others.push(row);
    else keyed.push({ row, key });
  }
  const sign = isDescending ? -1 : 1;
  keyed.sort((a, b) => (a.key < b.key ? -sign : a.key > b.key ? sign : 0));
  return keyed.map(({ row }) => row).concat(others);
});

const matching = computed(() => {
  const words = search.value.trim().toLowerCase();
  return words === "" ? sorted.value : sorted.value.filter((row) => row.line.toLowerCase().includes(words));
});

export const shown = computed(() => {
  void current.value;
  const [isInGroup, wanted] = [GROUPS[group.value], grade.value];
  return matching.value.filter((row) => isInGroup(row) && (wanted === "" || row.grading?.grade === wanted));
});
