// Where things are in the engine's drawing of a puzzle.

import type { CellName } from "gavotte";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Board {
  svg: string;
  /** All that is drawn. The corner of r1c1 is at (0, 0). */
  box: Box;
  /** The side of a cell. */
  unit: number;
  rows: number;
  columns: number;
  symbols: string[];
  /** The cell at each position of a grid, or "-" for a hole. */
  cells: string[];
  positions: Map<CellName, number>;
}

/** A row and a column, from 1. Clues beside the grid are at 0 and one past the last. */
export type Spot = readonly [row: number, column: number];

export const nameOf = ([row, column]: Spot): CellName => `r${row}c${column}`;

export function spotOf(cell: CellName): Spot {
  const [, row, column] = /^r(-?\d+)c(-?\d+)$/.exec(cell) ?? [];
  return [Number(row), Number(column)];
}

export const isCellName = (text: string): boolean => !Number.isNaN(spotOf(text)[0]);

export function moved(cell: CellName, [down, right]: Spot): CellName {
  const [row, column] = spotOf(cell);
  return nameOf([row + down, column + right]);
}

export function stepBetween(from: CellName, to: CellName): Spot {
  const [a, b] = [spotOf(from), spotOf(to)];
  return [b[0] - a[0], b[1] - a[1]];
}

/** Whether it is in the ring of places around the grid. */
export function isBeside({ rows, columns, positions }: Board, cell: CellName): boolean {
  const [row, column] = spotOf(cell);
  const isInRing = Math.min(row, column, rows + 1 - row, columns + 1 - column) === 0;
  return isInRing && !positions.has(cell);
}

export function boxOf({ unit }: Board, cell: CellName): Box {
  const [row, column] = spotOf(cell);
  return { x: (column - 1) * unit, y: (row - 1) * unit, width: unit, height: unit };
}

export const viewBoxOf = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;

/** The first drawing in some of the engine's markup. */
export function svgIn(markup: string): SVGSVGElement {
  const svg = new DOMParser().parseFromString(markup, "text/html").querySelector("svg");
  if (!svg) throw new Error("The puzzle could not be drawn.");
  return svg;
}

export function parseBoard(svg: string): Board {
  const root = svgIn(svg);
  const words = (name: string): string[] => root.getAttribute(name)?.split(" ") ?? [];
  const number = (name: string): number => Number(root.getAttribute(name));
  const [x = 0, y = 0, width = 0, height = 0] = words("viewBox").map(Number);
  const cells = words("data-cells");
  return {
    svg,
    box: { x, y, width, height },
    unit: number("data-unit"),
    rows: number("data-rows"),
    columns: number("data-columns"),
    symbols: words("data-symbols"),
    cells,
    positions: new Map(cells.flatMap((cell, position) => (cell === "-" ? [] : [[cell, position] as const]))),
  };
}
