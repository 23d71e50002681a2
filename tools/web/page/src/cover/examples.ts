import rota from "../../../../../data/rota.dlx?raw";
import soma from "../../../../../data/soma.tile?raw";
import exams from "./examples/exams.dlx?raw";
import hexiamonds from "./examples/hexiamonds.tile?raw";
import knuth from "./examples/knuth.dlx?raw";
import menu from "./examples/menu.json?raw";
import mutilated from "./examples/mutilated.tile?raw";
import ownPieces from "./examples/own-pieces.tile?raw";
import pentominoes from "./examples/pentominoes.tile?raw";
import polyhexes from "./examples/polyhexes.tile?raw";
import scott from "./examples/scott.tile?raw";
import spareCells from "./examples/spare-cells.tile?raw";
import tube from "./examples/tube.tile?raw";
import type { Kind, QuestionName } from "./questions";

export interface Example {
  title: string;
  kind: Kind;
  text: string;
  /** It is asked as soon as the example is chosen. */
  question: QuestionName;
}

function queens(size: number): string {
  const run = (length: number): number[] => Array.from({ length }, (_, at) => at + 1);
  const items = (name: string, length: number): string =>
    run(length)
      .map((at) => name + at)
      .join(" ");
  const diagonals = 2 * size - 1;
  return [
    "| Each row and each column needs one queen.",
    "| The items after the bar are diagonals, which may also stay empty.",
    `${items("row", size)} ${items("col", size)} | ${items("up", diagonals)} ${items("down", diagonals)}`,
    ...run(size).flatMap((row) =>
      run(size).map((column) => `row${row} col${column} up${row + column - 1} down${row - column + size}`),
    ),
    "",
  ].join("\n");
}

export const EXAMPLES: readonly [Example, ...Example[]] = [
  { title: "Knuth's small example", kind: "problem", text: knuth, question: "solutions" },
  { title: "Eight queens", kind: "problem", text: queens(8), question: "count" },
  { title: "A rota with costs", kind: "problem", text: rota, question: "cheapest" },
  { title: "A menu, in JSON", kind: "problem", text: menu, question: "cheapest" },
  { title: "Exams, with no solution", kind: "problem", text: exams, question: "why" },
  { title: "Pentominoes", kind: "tiling", text: pentominoes, question: "packings" },
  { title: "A board with a hole", kind: "tiling", text: scott, question: "packings" },
  { title: "The Soma cube", kind: "tiling", text: soma, question: "packings" },
  { title: "Triangles", kind: "tiling", text: hexiamonds, question: "packings" },
  { title: "Hexagons", kind: "tiling", text: polyhexes, question: "packings" },
  { title: "Round a tube", kind: "tiling", text: tube, question: "packings" },
  { title: "Cells that may stay empty", kind: "tiling", text: spareCells, question: "packings" },
  { title: "Your own pieces", kind: "tiling", text: ownPieces, question: "packings" },
  { title: "Dominoes, with no solution", kind: "tiling", text: mutilated, question: "packings" },
];
