// The rules that can be drawn or switched on. A new one needs only a row here.

import type { CellName, Json, Rules } from "gavotte";
import { type Board, isBeside, moved, stepBetween } from "./board";

export interface Shape {
  hint: string;
  /** How many places are picked. Without `most`, the user says when it is complete. */
  least: number;
  most?: number;
  /** Whether the first place is beside the grid. */
  isOutside?: boolean;
  /** Whether the order matters, so that it is shown as a path. */
  isPath?: boolean;
}

export const SHAPES = {
  area: { least: 1, hint: "Drag over its cells, or pick them one by one." },
  line: { least: 2, isPath: true, hint: "Drag along it, or pick its cells in order." },
  pair: { least: 2, most: 2, isPath: true, hint: "Pick two cells. The same again removes it." },
  cell: { least: 1, most: 1, hint: "Pick a cell. The same again removes it." },
  corner: { least: 4, most: 4, hint: "Pick the four cells around a corner." },
  outside: { least: 1, most: 1, isOutside: true, hint: "Pick a place beside the grid." },
  diagonal: {
    least: 2,
    most: 2,
    isOutside: true,
    isPath: true,
    hint: "Pick a place beside the grid, then the first cell of its diagonal.",
  },
} satisfies Record<string, Shape>;

type Members = Record<string, Json>;

/** What the user types for a rule. */
export interface Argument {
  label: string;
  isOptional?: boolean;
  /** Whether it has more than digits. */
  isText?: boolean;
  read: (text: string) => Members;
}

export interface Tool {
  name: string;
  /** Its key in the rules. */
  key: string;
  shape: Shape;
  meaning: string;
  argument?: Argument;
  /** What tells it from another tool with the same key. */
  fixed?: Members;
  /** The members that place it, if those are not just `cells`. */
  locate?: (cells: CellName[], board: Board) => Members;
}

/** What is no number goes to the engine as it is, which says what is wrong. */
const numeric = (text: string): Json => (/^\d+$/.test(text) ? Number(text) : text);
const number = (member: string, label: string): Argument => ({ label, read: (text) => ({ [member]: numeric(text) }) });
const SUM = number("sum", "Sum");
const DIGITS: Argument = {
  label: "Digits",
  read: (text) => ({ digits: text.split(/[ ,]/.test(text) ? /[ ,]+/ : "").map(numeric) }),
};
const TARGET: Argument = {
  label: "Target",
  isText: true,
  read: (text): Members => {
    const sign = { "+": "+", "-": "-", "−": "-", "*": "*", x: "*", "×": "*", "/": "/", "÷": "/" }[text.slice(-1)];
    return sign ? { target: numeric(text.slice(0, -1).trim()), operation: sign } : { target: numeric(text) };
  },
};

function diagonalFrom([clue = "", first = ""]: CellName[], board: Board): Members {
  const step = stepBetween(clue, first);
  if (!step.every((part) => Math.abs(part) === 1)) throw new Error("The cell must touch the clue at a corner.");
  const cells = [];
  for (let cell = first; board.positions.has(cell); cell = moved(cell, step)) cells.push(cell);
  return { cells };
}

function tool(name: string, key: string, shape: keyof typeof SHAPES, meaning: string, more?: Partial<Tool>): Tool {
  const locate = shape === "outside" ? ([from = ""]: CellName[]) => ({ from }) : undefined;
  return { name, key, shape: SHAPES[shape], meaning, locate, ...more };
}

export const TOOL_GROUPS: Record<string, Tool[]> = {
  Cages: [
    tool("Killer cage", "cages", "area", "Its digits differ, and add up to the sum.", {
      argument: { ...SUM, isOptional: true },
    }),
    tool("KenKen cage", "arithmetic_cages", "area", "Its digits make a target, such as 12* or 3-.", {
      argument: TARGET,
    }),
    tool("Extra region", "extra_regions", "area", "Its digits differ. With No boxes, these make a jigsaw."),
  ],
  Lines: [
    tool("Thermometer", "thermometers", "line", "Digits rise from the bulb, where it starts."),
    tool("Arrow", "arrows", "line", "The line adds up to the circle, where it starts.", {
      locate: (cells) => ({ circle: cells.slice(0, 1), line: cells.slice(1) }),
    }),
    tool("Renban", "renban_lines", "line", "It has a run of digits, in any order."),
    tool("Whisper", "whisper_lines", "line", "Neighbours differ by half the size or more, or as you say.", {
      argument: { ...number("difference", "Difference"), isOptional: true },
    }),
    tool("Palindrome", "palindrome_lines", "line", "It reads the same both ways."),
    tool("Between", "between_lines", "line", "Its digits lie between those at its ends."),
    tool("Region sum", "region_sum_lines", "line", "It has the same sum in each box."),
    tool("Zipper", "zipper_lines", "line", "Mirrored pairs have the same sum."),
    tool("Entropic", "entropic_lines", "line", "Any three in a row are low, middle and high."),
    tool("Modular", "modular_lines", "line", "Any three in a row differ modulo 3."),
    tool("Nabner", "nabner_lines", "line", "No two digits are equal or consecutive."),
  ],
  Marks: [
    tool("White dot", "difference_dots", "pair", "The digits differ by 1.", { fixed: { difference: 1 } }),
    tool("Black dot", "ratio_dots", "pair", "One digit is twice the other.", { fixed: { ratio: 2 } }),
    tool("X", "xv_pairs", "pair", "The digits add up to 10.", { fixed: { sum: 10 } }),
    tool("V", "xv_pairs", "pair", "The digits add up to 5.", { fixed: { sum: 5 } }),
    tool("Greater", "inequalities", "pair", "The first digit is the greater."),
    tool("Odd", "odd_cells", "cell", "The digit is odd."),
    tool("Even", "even_cells", "cell", "The digit is even."),
    tool("Min", "minimum_cells", "cell", "The digit is below its neighbours."),
    tool("Max", "maximum_cells", "cell", "The digit is above its neighbours."),
    tool("Quadruple", "quadruples", "corner", "The cells have these digits.", { argument: DIGITS }),
  ],
  Outside: [
    tool("Sandwich", "sandwiches", "outside", "The sum between the least and the greatest digit.", { argument: SUM }),
    tool("Little killer", "little_killers", "diagonal", "The sum of a diagonal.", {
      argument: SUM,
      locate: diagonalFrom,
    }),
    tool("X-sum", "x_sums", "outside", "The sum of the first X digits, where X is the first.", { argument: SUM }),
    tool("Skyscraper", "skyscrapers", "outside", "How many digits are higher than all before them.", {
      argument: number("count", "Count"),
    }),
  ],
};

export const TOOLS = Object.values(TOOL_GROUPS).flat();

export const SWITCHES: Record<string, string> = {
  diagonals: "Diagonals",
  anti_knight: "Anti-knight",
  anti_king: "Anti-king",
  non_consecutive: "Non-consecutive",
  windows: "Windows",
  disjoint_groups: "Disjoint groups",
  negative_xv: "All X and V given",
  no_boxes: "No boxes",
};

/** Whether a place can be the next one of a shape that has `count` so far. */
export function canPick(shape: Shape, count: number, board: Board, cell: CellName): boolean {
  return shape.isOutside && count === 0 ? isBeside(board, cell) : board.positions.has(cell);
}

export function fits(shape: Shape, board: Board, cells: CellName[]): boolean {
  const hasCount = cells.length >= shape.least && cells.length <= (shape.most ?? Infinity);
  return hasCount && cells.every((cell, count) => canPick(shape, count, board, cell));
}

export const needsText = ({ argument }: Tool): boolean => argument !== undefined && !argument.isOptional;

/** One entry of the tool's list in the rules. */
export function entryOf(tool: Tool, cells: CellName[], text: string, board: Board): Rules[string] {
  if (tool.shape === SHAPES.cell) return cells[0] ?? "";
  return { ...(tool.locate?.(cells, board) ?? { cells }), ...tool.fixed, ...(text ? tool.argument?.read(text) : {}) };
}
