// The layers of the grid, in the coordinates of the engine's drawing.

import type { CellName } from "gavotte";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Board, type Box, boxOf, svgIn, viewBoxOf } from "./board";
import { type Mark, marks } from "./marks";
import { cursor, picked, spotlight, tool, typed } from "./pen";

/** A drawing by the engine, which escapes all text in it. It is cut to `box`. */
export function Drawing({ markup, box }: { markup: string; box: Box }): JSX.Element {
  const holder = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const svg = svgIn(markup);
    for (const [name, value] of Object.entries({ ...box, viewBox: viewBoxOf(box) })) svg.setAttribute(name, `${value}`);
    holder.current?.replaceChildren(svg);
  }, [markup, box]);
  return <g ref={holder} class="pz-drawing" />;
}

/** The numbers of the rows and columns, in a margin of `size` at the top and left of `frame`. */
export function Numbers({ board, frame, size }: { board: Board; frame: Box; size: number }): JSX.Element {
  const along = (count: number, at: (middle: number) => { x: number; y: number }): JSX.Element[] =>
    Array.from({ length: count }, (_, i) => (
      <text key={i} {...at((i + 0.5) * board.unit)}>
        {i + 1}
      </text>
    ));
  return (
    <g class="pz-numbers" font-size={0.6 * size}>
      {along(board.columns, (x) => ({ x, y: frame.y + size / 2 }))}
      {along(board.rows, (y) => ({ x: frame.x + size / 2, y }))}
    </g>
  );
}

/** More than this in a cell cannot be read, and would make a large grid slow to draw. */
const MOST_MARKS = 12;

function digitsIn({ x, y, width }: Box, { digits, differs }: Mark, symbols: string[]): JSX.Element[] {
  // They keep clear of the edge, where cages and their sums are.
  const across = Math.ceil(Math.sqrt(symbols.length));
  const down = Math.ceil(symbols.length / across);
  const pitch = (0.7 * width) / across;
  const shown = digits.length > MOST_MARKS ? ["…"] : digits;
  return shown.map((digit) => {
    const at = symbols.indexOf(digit);
    const isAlone = shown.length === 1;
    return (
      <text
        key={digit}
        class={differs?.includes(digit) ? "pz-either" : undefined}
        x={x + width / 2 + (isAlone ? 0 : ((at % across) - (across - 1) / 2) * pitch)}
        y={y + (isAlone ? 0.51 * width : 0.55 * width + (Math.floor(at / across) - (down - 1) / 2) * pitch)}
        font-size={isAlone ? 0.5 * width : Math.min(pitch, 0.27 * width)}
      >
        {digit}
      </text>
    );
  });
}

export function FindingsLayer({ board }: { board: Board }): JSX.Element {
  return (
    <g class="pz-marks">
      {[...marks.value].map(([cell, mark]) => {
        const box = boxOf(board, cell);
        const wash = mark.fault ? `pz-fault-${mark.fault}` : mark.differs && "pz-differs";
        return (
          <g key={cell}>
            {wash && <rect class={`pz-wash ${wash}`} {...box} />}
            {digitsIn(box, mark, board.symbols)}
          </g>
        );
      })}
    </g>
  );
}

export function PenLayer({ board }: { board: Board }): JSX.Element {
  const wash = (cells: CellName[], kind: string): JSX.Element[] =>
    [...new Set(cells)].map((cell) => <rect key={cell} class={`pz-wash ${kind}`} {...boxOf(board, cell)} />);
  const boxes = picked.value.map((cell) => boxOf(board, cell));
  const half = board.unit / 2;
  return (
    <g>
      {wash(spotlight.value, "pz-spotlight")}
      {wash(picked.value, "pz-picked")}
      {tool.value?.shape.isPath && (
        <polyline class="pz-path" points={boxes.map(({ x, y }) => `${x + half},${y + half}`).join(" ")} />
      )}
      {boxes[0] && (
        <text class="pz-typed" x={boxes[0].x + 3} y={boxes[0].y + 13}>
          {typed.value}
        </text>
      )}
      <rect class="pz-cursor" {...boxOf(board, cursor.value)} rx={2} />
    </g>
  );
}
