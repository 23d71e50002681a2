// What keys and pointers do on the grid.

import type { CellName } from "gavotte";
import { type Board, moved, nameOf, type Spot, stepBetween } from "./board";
import * as pen from "./pen";
import { TOOLS } from "./tools";

const ARROWS: Record<string, Spot> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function move(step: Spot, isDrawing: boolean, { rows, columns }: Board): void {
  const from = pen.cursor.value;
  let to = moved(from, step);
  // It jumps over holes.
  for (let left = Math.max(rows, columns); left > 0 && !pen.canReach(to); left--) to = moved(to, step);
  if (!pen.canReach(to)) return;
  pen.cursor.value = to;
  if (!isDrawing) return;
  if (!pen.picked.value.includes(from)) pen.extend(from);
  pen.extend(to);
  pen.lift(false);
}

function changeTool(by: number): void {
  const all = [undefined, ...TOOLS];
  pen.take(all.at((all.indexOf(pen.tool.value) + by) % all.length));
}

/** Returns whether the key meant anything. */
export function press({ key, shiftKey }: KeyboardEvent, board: Board): boolean {
  const tool = pen.tool.value;
  const step = ARROWS[key];
  const symbol = [key, key.toUpperCase()].find((one) => board.symbols.includes(one));
  if (step) move(step, shiftKey, board);
  else if (key === "[" || key === "]") changeTool(key === "[" ? -1 : 1);
  else if (key === "Backspace" && pen.typed.value !== "") pen.typed.value = pen.typed.value.slice(0, -1);
  else if (key === "Backspace" && pen.picked.value.length > 0) pen.picked.value = pen.picked.value.slice(0, -1);
  else if (key === "Backspace" || key === "Delete") pen.erase();
  else if (!tool && symbol) pen.setClue(symbol);
  else if (!tool && (key === "0" || key === "." || key === " ")) pen.erase();
  else if (!tool) return false;
  else if (key === "Enter") void pen.finish();
  else if (key === "Escape") pen.take(pen.picked.value.length > 0 ? tool : undefined);
  else if (key === " ") {
    pen.pick(pen.cursor.value);
    pen.lift(false);
  } else if (tool.argument && /^[\d+\-*/x,]$/.test(key)) pen.said.value = pen.typed.value += key;
  else return false;
  return true;
}

/** How far from its middle a stroke enters a cell. The corners are left out, so that a line can go diagonally. */
const REACH = 0.45;

/** `start` is a place that was already picked, which only a click without a stroke takes out. */
let stroke: { last: CellName; hasMoved: boolean; start?: CellName } | undefined;

function locate(event: PointerEvent, { unit }: Board): { cell: CellName; isWithin: boolean } {
  const toBoard = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  const [row, column] = [Math.floor(y / unit), Math.floor(x / unit)];
  const isWithin = Math.hypot(x / unit - column - 0.5, y / unit - row - 0.5) <= REACH;
  return { cell: nameOf([row + 1, column + 1]), isWithin };
}

export function pointerDown(event: PointerEvent, board: Board): void {
  const { cell } = locate(event, board);
  if (event.button !== 0 || !event.isPrimary || !pen.canReach(cell)) return;
  pen.cursor.value = cell;
  if (!pen.tool.value) return;
  (event.currentTarget as SVGSVGElement).setPointerCapture(event.pointerId);
  stroke = { last: cell, hasMoved: false, start: pen.picked.value.includes(cell) ? cell : undefined };
  if (!stroke.start) pen.pick(cell);
}

export function pointerMove(event: PointerEvent, board: Board): void {
  if (!stroke || !event.isPrimary) return;
  const { cell, isWithin } = locate(event, board);
  if (!isWithin || cell === stroke.last || !pen.canReach(cell)) return;
  stroke.hasMoved = true;
  // A quick stroke skips cells.
  while (stroke.last !== cell) {
    const [down, right] = stepBetween(stroke.last, cell);
    stroke.last = moved(stroke.last, [Math.sign(down), Math.sign(right)]);
    pen.extend(stroke.last);
  }
  pen.cursor.value = cell;
}

export function pointerUp(event: PointerEvent): void {
  if (!stroke || !event.isPrimary) return;
  const { start, hasMoved } = stroke;
  stroke = undefined;
  if (event.type === "pointercancel") return;
  if (start && !hasMoved) pen.pick(start);
  pen.lift(hasMoved);
}
