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

/** What the user has chosen beside the question. */
export interface Settings {
  /** For a problem. */
  distinct: boolean;
  useSymmetry: boolean;
  /** For a tiling. */
  rotationsOnly: boolean;
  /** Of a BurrTools file, from 1. */
  problem: number;
}

export interface Question {
  label: string;
  command: string;
  /** For a list: how many solutions to ask for at first, and each time that the user pages past the end. */
  sizes?: readonly number[];
  options: (size: number, settings: Settings) => Record<string, unknown>;
  read: (output: string, outcome: Outcome, settings: Settings) => Finding;
}

const OUT_OF_TIME = "Out of time";

function readCount(noun: string): Question["read"] {
  return (output, _, { rotationsOnly }) => {
    const { count, distinct, at_least = "0" } = JSON.parse(output) as Record<string, string | undefined>;
    if (count === undefined) return { headline: OUT_OF_TIME, detail: `It had found ${plural(at_least, noun)}.` };
    if (count === "0") return { headline: `No ${noun}`, isNone: true };
    const under = noun === "packing" && rotationsOnly ? "rotation" : "symmetry";
    return { headline: plural(count, noun), detail: distinct && `${numeral(distinct)} distinct under ${under}` };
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
  count: {
    label: "Count",
    command: "cover count",
    options: (_, { distinct, useSymmetry }) => ({ distinct, noSymmetry: !distinct && !useSymmetry }),
    read: readCount("solution"),
  },
  solutions: {
    label: "Solutions",
    command: "cover solve",
    // The engine has more ways to find one solution than to list many.
    sizes: [1, 20, 200, 2000, 10_000],
    options: (limit, { distinct }) => ({ format: "text", limit, distinct }),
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
  countPackings: {
    label: "Count",
    command: "tile",
    options: (_, { rotationsOnly, problem }) => ({ show: 0, rotationsOnly, problem }),
    read: readCount("packing"),
  },
  packings: {
    label: "Solutions",
    command: "tile",
    sizes: [100, 1000, 10_000],
    options: (show, { rotationsOnly, problem }) => ({ format: "svg", show, rotationsOnly, problem }),
    read: readList("packing", packingsIn, "Distinct packings"),
  },
  onePacking: {
    label: "Find one",
    command: "tile",
    options: (_, { problem }) => ({ format: "svg", first: true, problem }),
    read: readList("packing", packingsIn, "A packing"),
  },
  pieces: {
    label: "Pieces",
    command: "tile",
    options: (_, { problem }) => ({ format: "svg", pieces: true, problem }),
    read: readList("piece", packingsIn, "The pieces"),
  },
} satisfies Record<string, Question>;
export type QuestionName = keyof typeof QUESTIONS;

export const QUESTIONS_ON: Record<Kind, readonly QuestionName[]> = {
  problem: ["count", "solutions", "cheapest", "why"],
  tiling: ["countPackings", "packings", "onePacking", "pieces"],
};
