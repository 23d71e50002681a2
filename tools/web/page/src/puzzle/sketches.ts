// A link's unread drawings, sorted by their look, and the rules that they may stand for.
//
// They are in `meta` as f-puzzles or Sudoku Maker wrote them. Only their cells, colour and value matter here.

import type { CellName, Json } from "gavotte";
import { type Board, isCellName, moved, nameOf, type Spot } from "./board";
import { type Draft, isObject, type Sheet, without } from "./draft";
import { withRules } from "./rules";
import { entryOf, fits, SHAPES, type Tool, TOOLS } from "./tools";

interface Piece {
  cells: CellName[];
  value: string;
}

/** The items of one field that look alike. */
export interface Sketch {
  field: string;
  look: string;
  colour?: string;
  pieces: Piece[];
}

const listIn = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
const textIn = (value: Json | undefined): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** A place is a name, a position, or a point. A point on an edge or a corner has all the cells that meet there. */
function cellsAt(place: Json, board: Board): CellName[] {
  if (typeof place === "string") return [place.toLowerCase()].filter(isCellName);
  if (typeof place === "number") return board.cells.slice(place, place + 1).filter(isCellName);
  const [x, y] = isObject(place) ? [place.x, place.y] : listIn(place);
  if (typeof x !== "number" || typeof y !== "number") return [];
  const around = (at: number): number[] => (Number.isInteger(at) ? [at, at + 1] : [Math.ceil(at)]);
  return around(y).flatMap((row) => around(x).map((column) => nameOf([row, column])));
}

function piecesOf(item: Json, board: Board): Piece[] {
  if (!isObject(item)) return [];
  const piece = (places: Json[], value = item.value): Piece => ({
    cells: places.flatMap((place) => cellsAt(place, board)).filter((cell, i, all) => cell !== all[i - 1]),
    value: textIn(value),
  });
  const lines = listIn(item.lines).map((line) => piece(listIn(line)));
  const params = listIn(item.params);
  return [
    ...(lines.length > 0 ? lines : [piece(item.cell ? [item.cell] : listIn(item.cells))]),
    ...listIn(item.cages).flatMap((cage) => piecesOf(cage, board)),
    ...listIn(item.symbols).map((symbol) => {
      const style = params[Number(listIn(symbol)[2] ?? 0)];
      return piece([symbol], isObject(style) ? style.text : undefined);
    }),
  ].filter(({ cells }) => cells.length > 0);
}

function lookOf(item: Json): { look: string; colour?: string } {
  if (!isObject(item)) return { look: "" };
  const colour = [item.baseC, item.outlineC, item.fontC, isObject(item.style) ? item.style.color : null]
    .map(textIn)
    .find((one) => /^#[\da-f]{3,8}$/i.test(one));
  return { look: JSON.stringify([item.name, item.type, item.baseC, item.outlineC, colour]), colour };
}

/** Shading is a colour for each cell, and any other field is a list. */
function itemsOf(value: Json | undefined): Json[] {
  return isObject(value) ? Object.entries(value).map(([cell, baseC]) => ({ cell, baseC })) : listIn(value);
}

export function sketchesIn({ draft, board }: Sheet, field: string): Sketch[] {
  const byLook = new Map<string, Sketch>();
  for (const item of itemsOf(draft.meta?.[field])) {
    const { look, colour } = lookOf(item);
    const sketch = byLook.get(look) ?? { field, look, colour, pieces: [] };
    for (const piece of piecesOf(item, board)) sketch.pieces.push(piece);
    byLook.set(look, sketch);
  }
  return [...byLook.values()].filter(({ pieces }) => pieces.length > 0);
}

const SIDES: Spot[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function patchesOf(cells: CellName[]): Piece[] {
  const left = new Set(cells);
  const patches: Piece[] = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const cell of patch) patch.push(...SIDES.map((side) => moved(cell, side)).filter((one) => left.delete(one)));
    patches.push({ cells: patch, value: "" });
  }
  return patches;
}

/** Marks in single cells make areas where they touch, or one area if none does. */
function piecesFor({ shape }: Tool, { pieces }: Sketch): Piece[] {
  const cells = pieces.flatMap((piece) => piece.cells);
  if (shape !== SHAPES.area || cells.length > pieces.length || pieces.some(({ value }) => value)) return pieces;
  const patches = patchesOf(cells);
  return patches.length < cells.length ? patches : [{ cells, value: "" }];
}

export function toolsFor(sketch: Sketch, board: Board): Tool[] {
  return TOOLS.filter((tool) => piecesFor(tool, sketch).every(({ cells }) => fits(tool.shape, board, cells)));
}

export const waived = (draft: Draft, field: string): Draft => ({ ...draft, unread: without(draft.unread, field) });

/** The rules take the place of the drawing. `text` is the argument of those pieces that have no value. */
export function readAs({ draft, board }: Sheet, sketch: Sketch, tool: Tool, text: string): Draft {
  const { field, look } = sketch;
  const entries = piecesFor(tool, sketch).map(({ cells, value }) => entryOf(tool, cells, value || text, board));
  const next = withRules(draft, { [tool.key]: entries });
  const old = draft.meta?.[field];
  const stays = itemsOf(old).map((item) => lookOf(item).look !== look);
  if (!stays.includes(true)) return waived({ ...next, meta: without(draft.meta, field) }, field);
  const rest = isObject(old)
    ? Object.fromEntries(Object.entries(old).filter((_, i) => stays[i]))
    : listIn(old).filter((_, i) => stays[i]);
  return { ...next, meta: { ...draft.meta, [field]: rest } };
}
