// The board: the engine's drawing, our marks over it, and a grid of cells for screen readers.

import type { CellName } from "gavotte";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, type Box, boxOf, isBeside, nameOf, spotOf, viewBoxOf } from "./board";
import type { Sheet } from "./draft";
import { pointerDown, pointerMove, pointerUp, press } from "./gestures";
import { Drawing, FindingsLayer, Numbers, PenLayer } from "./layers";
import { inSpeech, marks } from "./marks";
import { cursor, picked, tool } from "./pen";
import { cellsIn, describe, listOf } from "./rules";
import { pressInWalk, step } from "./walk";

export const focusGrid = (): void => document.getElementById("pz-grid")?.focus({ preventScroll: true });

/** All that is drawn, with room for `ring` around the grid and `margin` for the numbers. */
function frameOf({ box, rows, columns, unit }: Board, ring: number, margin: number): Box {
  const [x, y] = [Math.min(box.x, -ring) - margin, Math.min(box.y, -ring) - margin];
  const right = Math.max(box.x + box.width, columns * unit + ring) + margin / 2;
  const bottom = Math.max(box.y + box.height, rows * unit + ring) + margin / 2;
  return { x, y, width: right - x, height: bottom - y };
}

function rowsOf(board: Board, hasRing: boolean): CellName[][] {
  const around = Array.from({ length: hasRing ? board.rows + 2 : 0 }, (_, row) =>
    Array.from({ length: board.columns + 2 }, (_, column) => nameOf([row, column])),
  );
  const places = [...board.positions.keys(), ...around.flat().filter((cell) => isBeside(board, cell))].map(spotOf);
  const rows = new Map<number, CellName[]>();
  for (const spot of places.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    rows.set(spot[0], [...(rows.get(spot[0]) ?? []), nameOf(spot)]);
  }
  return [...rows.values()];
}

function Cells({ sheet: { draft, board }, hasRing }: { sheet: Sheet; hasRing: boolean }): JSX.Element {
  const rows = useMemo(() => rowsOf(board, hasRing), [board, hasRing]);
  const rulesAt = useMemo(() => {
    const names = new Map<CellName, Set<string>>();
    for (const rule of listOf(draft.rules)) {
      const { name } = describe(rule);
      for (const cell of cellsIn(rule.value)) names.set(cell, (names.get(cell) ?? new Set<string>()).add(name));
    }
    return names;
  }, [draft]);
  const label = (cell: CellName): string => {
    const mark = marks.value.get(cell);
    return [cell, ...(mark ? inSpeech(mark) : ["beside the grid"]), ...(rulesAt.get(cell) ?? [])].join(", ");
  };
  return (
    <g role="rowgroup" class="pz-cells">
      {rows.map((cells) => (
        <g role="row" key={cells[0]}>
          {cells.map((cell) => (
            <rect
              key={cell}
              id={`pz-${cell}`}
              role="gridcell"
              class={board.positions.has(cell) ? undefined : "pz-beside"}
              aria-label={label(cell)}
              aria-selected={picked.value.includes(cell)}
              {...boxOf(board, cell)}
            />
          ))}
        </g>
      ))}
    </g>
  );
}

export function Grid({ sheet }: { sheet: Sheet }): JSX.Element {
  const { board } = sheet;
  const picture = step.value?.markup;
  const hasRing = !picture && !!tool.value?.shape.isOutside;
  const margin = 0.035 * Math.max(board.box.width, board.box.height);
  const frame = frameOf(board, hasRing ? board.unit : 0, margin);
  const cells = useMemo(() => <Cells sheet={sheet} hasRing={hasRing} />, [sheet, hasRing]);
  const found = useMemo(() => <FindingsLayer board={board} />, [board]);
  return (
    <div
      id="pz-grid"
      class={tool.value && !picture ? "pz-grid pz-is-drawing" : "pz-grid"}
      role="grid"
      tabIndex={0}
      aria-label={`Puzzle, ${board.rows} by ${board.columns}`}
      aria-describedby="pz-hint"
      aria-multiselectable
      aria-activedescendant={`pz-${cursor.value}`}
      onKeyDown={(event) => {
        if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
        if (picture ? pressInWalk(event) : press(event, board)) event.preventDefault();
      }}
    >
      <svg
        role="presentation"
        viewBox={viewBoxOf(frame)}
        onPointerDown={(event) => picture ?? pointerDown(event, board)}
        onPointerMove={(event) => pointerMove(event, board)}
        onPointerUp={pointerUp}
        onPointerCancel={pointerUp}
      >
        <g aria-hidden="true">
          <rect {...frame} fill="#fff" />
          <Numbers board={board} frame={frame} size={margin} />
          <Drawing markup={picture ?? board.svg} box={board.box} />
          {!picture && found}
          {!picture && <PenLayer board={board} />}
        </g>
        {cells}
      </svg>
    </div>
  );
}
