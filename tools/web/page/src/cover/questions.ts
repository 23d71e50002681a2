// What can be asked of a problem or a tiling, and how the engine's answer is put.

import type { Outcome } from "gavotte";
import { numeral, plural } from "../common/words";
import { packingsIn, type Page, solutionsIn } from "./pages";

export type Kind = "problem" | "tiling";

export interface Finding {
  headline: string;
  detail?: string;
  pages?: Page[];
  /** Whether it shows that there is no solution. */
  isNone?: boolean;
}

export interface Question {
  label: string;
  command: string;
  /** For a list: how many solutions to ask for at first, and each time that the user pages past the end. */
  sizes?: readonly number[];
  options: (size: number) => Record<string, unknown>;
  read: (output: string, outcome: Outcome) => Finding;
}

const OUT_OF_TIME = "Out of time";

function readCount(noun: string): Question["read"] {
  return (output) => {
    const { count, distinct, at_least = "0" } = JSON.parse(output) as Record<string, string | undefined>;
    if (count === undefined) return { headline: OUT_OF_TIME, detail: `It had found ${plural(at_least, noun)}.` };
    if (count === "0") return { headline: `No ${noun}`, isNone: true };
    return { headline: plural(count, noun), detail: distinct && `${numeral(distinct)} distinct under symmetry` };
  };
}

function readList(noun: string, cut: (output: string) => Page[], headline: string, cutShort = headline) {
  return (output: string, { status }: Outcome): Finding => {
    const pages = cut(output);
    if (pages.length > 0) return { headline: status === "undecided" ? cutShort : headline, pages };
    return status === "undecided" ? { headline: OUT_OF_TIME } : { headline: `No ${noun}`, isNone: true };
  };
}

function readWhy(output: string, { status }: Outcome): Finding {
  const headline = status === "finding" ? "No solution" : status === "ok" ? "It has a solution" : OUT_OF_TIME;
  const detail = output.trimEnd().replace(/^No solution: (.)/, (_, first: string) => first.toUpperCase());
  return { headline, detail: status === "ok" ? undefined : detail };
}

export const QUESTIONS = {
  count: { label: "Count", command: "cover count", options: () => ({}), read: readCount("solution") },
  solutions: {
    label: "Solutions",
    command: "cover solve",
    // The engine has more ways to find one solution than to list many.
    sizes: [1, 20, 200, 2000, 10_000],
    options: (limit) => ({ format: "text", limit }),
    read: readList("solution", solutionsIn, "Solutions"),
  },
  cheapest: {
    label: "Cheapest",
    command: "cover best",
    sizes: [1, 5, 25, 125, 1000],
    options: (top) => ({ format: "text", top }),
    read: readList("solution", solutionsIn, "Cheapest first", "Best so far, not proved cheapest"),
  },
  why: { label: "Why none?", command: "cover why", options: () => ({ format: "text" }), read: readWhy },
  countPackings: { label: "Count", command: "tile", options: () => ({ show: 0 }), read: readCount("packing") },
  packings: {
    label: "Solutions",
    command: "tile",
    sizes: [100, 1000, 10_000],
    options: (show) => ({ format: "svg", show }),
    read: readList("packing", packingsIn, "Distinct packings"),
  },
  onePacking: {
    label: "Find one",
    command: "tile",
    options: () => ({ format: "svg", first: true }),
    read: readList("packing", packingsIn, "A packing"),
  },
} satisfies Record<string, Question>;
export type QuestionName = keyof typeof QUESTIONS;

export const QUESTIONS_ON: Record<Kind, readonly QuestionName[]> = {
  problem: ["count", "solutions", "cheapest", "why"],
  tiling: ["countPackings", "packings", "onePacking"],
};
