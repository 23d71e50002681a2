// The tool in hand, and the rule that is being drawn with it. Pointer and keyboard both work through this.

import { batch, effect, signal, untracked } from "@preact/signals";
import type { CellName } from "gavotte";
import { isBeside } from "./board";
import { BLANK, type Draft, type Sheet, withClues } from "./draft";
import { edit, refusal, sheet } from "./history";
import { cellsIn, isMadeBy, listOf, withoutRule, withRules } from "./rules";
import { canPick, entryOf, fits, needsText, type Tool } from "./tools";

/** Without one, digits are clues. */
export const tool = signal<Tool | undefined>(undefined);
export const cursor = signal<CellName>("r1c1");
export const picked = signal<CellName[]>([]);
/** The rule's argument. */
export const typed = signal("");
/** The cells of whatever is pointed at beside the board. */
export const spotlight = signal<CellName[]>([]);
/** The last thing done, for screen readers. */
export const said = signal("");

export function clear(): void {
  batch(() => {
    picked.value = [];
    typed.value = "";
    refusal.value = undefined;
  });
}

export function take(next: Tool | undefined): void {
  tool.value = next;
  said.value = next?.name ?? "Clue";
  clear();
}

export function canReach(cell: CellName): boolean {
  const board = sheet.value?.board;
  return !!board && (board.positions.has(cell) || (!!tool.value?.shape.isOutside && isBeside(board, cell)));
}

// Another board or tool may not have the places that were in use.
effect(() => {
  const first = sheet.value?.board.positions.keys().next().value;
  if (first && !canReach(cursor.value)) cursor.value = first;
  if (!picked.value.every(canReach)) picked.value = [];
});

// What was pointed at may be gone, and then never says that the pointer has left.
effect(() => {
  if (sheet.value) untracked(() => (spotlight.value = []));
});

async function change(words: string, make: (sheet: Sheet) => Draft): Promise<boolean> {
  const isDone = await edit("pen", make);
  if (isDone) said.value = words;
  return isDone;
}

export function setClue(to: string): void {
  const cell = cursor.value;
  void change(to === BLANK ? `${cell} cleared` : `${cell} is ${to}`, (old) => withClues(old, [{ cell, to }]));
}

/** Adds a place to the rule, or takes it out again. */
export function pick(cell: CellName): void {
  const [shape, board] = [tool.value?.shape, sheet.value?.board];
  if (!shape || !board) return;
  const old = picked.value;
  if (old.includes(cell)) picked.value = old.filter((other) => other !== cell);
  else if (old.length !== shape.most && canPick(shape, old.length, board, cell)) picked.value = [...old, cell];
  else if (canPick(shape, 0, board, cell)) picked.value = [cell];
  said.value = `Picked: ${picked.value.join(" ") || "nothing"}`;
}

/** Draws on to a place. Going back a step takes the last one out of a path. */
export function extend(cell: CellName): void {
  const [shape, old] = [tool.value?.shape, picked.value];
  if (shape?.isPath && old.at(-2) === cell) picked.value = old.slice(0, -1);
  else if (!old.includes(cell) && old.length !== shape?.most) pick(cell);
}

export function isReady(): boolean {
  const [held, board] = [tool.value, sheet.value?.board];
  return !!held && !!board && fits(held.shape, board, picked.value) && (!needsText(held) || typed.value.trim() !== "");
}

/** A rule in the place of one like it replaces that. If there is nothing to change, the two cancel out. */
function withDrawn({ draft, board }: Sheet, held: Tool, cells: CellName[], text: string): Draft {
  const entry = entryOf(held, cells, text, board);
  const placeOf = (all: CellName[]): string => (held.shape.isPath && !held.fixed ? all : all.toSorted()).join();
  const old = listOf(draft.rules).find(
    (rule) => rule.key === held.key && placeOf(cellsIn(rule.value)) === placeOf(cellsIn(entry)),
  );
  const rest = old ? withoutRule(draft, old) : draft;
  const cancels = old && isMadeBy(held, old) && held.shape.most !== undefined && !held.argument;
  return cancels ? rest : withRules(rest, { [held.key]: [entry] });
}

export async function finish(): Promise<void> {
  const [held, cells, text] = [tool.value, picked.value, typed.value];
  if (!held || !isReady()) return;
  // The next rule can begin at once. If this one is refused, it comes back to be mended.
  clear();
  const isDone = await change(`${held.name}: ${cells.join(" ")}`, (old) => withDrawn(old, held, cells, text.trim()));
  if (isDone || !held.argument || tool.value !== held || picked.value.length > 0) return;
  picked.value = cells;
  typed.value = text;
}

/** After a click or a stroke: adds the rule, unless more may be coming. */
export function lift(wasStroke: boolean): void {
  const held = tool.value;
  if (!held) return;
  const isWhole = held.shape.most === undefined ? wasStroke : picked.value.length === held.shape.most;
  // A line's argument has a default, but a cage nearly always gets a sum.
  const awaitsText = held.argument !== undefined && (needsText(held) || !held.shape.isPath);
  if (isWhole && !awaitsText) void finish();
}

/** Removes the clue under the cursor, or the newest rule of the tool's kind there. */
export function erase(): void {
  const [held, cell] = [tool.value, cursor.value];
  if (!held) return setClue(BLANK);
  void change(`No ${held.name} at ${cell}`, ({ draft }) => {
    const rule = listOf(draft.rules).findLast((one) => isMadeBy(held, one) && cellsIn(one.value).includes(cell));
    return rule ? withoutRule(draft, rule) : draft;
  });
}
