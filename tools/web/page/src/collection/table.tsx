import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../common/dialog";
import { numeral } from "../common/words";
import { openInPuzzle } from "../place";
import { recordOf, type Row } from "./rows";
import { plainly, rowOptions } from "./store";
import "./table.css";
import { type Column, grade, group, order, search, showAll, shown } from "./view";
import { useVirtualRows } from "./virtual";

const ROW_HEIGHT = 48;
/** No cell has room for more, and a record's id may be megabytes long. */
const MOST_CHARACTERS = 300;

const HEADINGS: [Column, string][] = [
  ["number", "No."],
  ["id", "Puzzle"],
  ["verdict", "Verdict"],
  ["grade", "Grade"],
  ["copy", "Copy of"],
];

function Heading({ column, words }: { column: Column; words: string }): JSX.Element {
  const isSorted = order.value.column === column;
  const isDescending = isSorted && order.value.isDescending;
  return (
    <div
      role="columnheader"
      class={`cell-${column}`}
      aria-sort={isSorted ? (isDescending ? "descending" : "ascending") : undefined}
    >
      <button onClick={() => (order.value = { column, isDescending: isSorted && !isDescending })}>
        {words}
        <span aria-hidden="true">{isSorted && (isDescending ? " ↓" : " ↑")}</span>
      </button>
    </div>
  );
}

function remarkOn(row: Row): string {
  // The engine's reason names these too, but later than a cell has room for.
  if (row.verdict === "undecided" && row.reason && row.unread) {
    return `Not read, and may hold a rule: ${row.unread.join(", ")}`.slice(0, MOST_CHARACTERS);
  }
  const remarks = [
    row.fixed && `Fixed: ${row.fixed}`,
    row.hasWrongSolution && "The stored solution is wrong",
    row.reason && plainly(row.reason),
  ];
  return remarks.filter(Boolean).join(". ").slice(0, MOST_CHARACTERS);
}

function gradeCell({ grading, verdict }: Row): JSX.Element {
  return (
    <div
      role="cell"
      class="cell-grade"
      title={grading && (grading.hardest ? `Hardest step: ${grading.hardest}` : (grading.reason ?? "Out of time"))}
    >
      {grading?.grade}{" "}
      <span class="muted">
        {grading?.rating?.toFixed(1) ?? (grading ? "none" : verdict === "unique" && "…")}
        {grading?.lower_bound && "+"}
      </span>
    </div>
  );
}

/** Not a component, which would not notice that its row has changed in place. */
function cellsOf(row: Row): JSX.Element {
  const remark = remarkOn(row);
  const name = (row.id || row.grid || "no grid").slice(0, MOST_CHARACTERS);
  return (
    <>
      <div role="cell" class="cell-number muted">
        {numeral(row.number)}
      </div>
      <div role="cell" class="cell-id">
        {/* The row hears its click. */}
        <button class={row.id ? "" : "unnamed"} aria-label={`Open ${row.id ? name : `puzzle ${row.number}`}`}>
          <bdi>{name}</bdi>
        </button>
        {remark && (
          <div class="muted audit-remark" title={remark}>
            {remark}
          </div>
        )}
      </div>
      <div role="cell" class="cell-verdict">
        {row.verdict ? <span class={`badge ${row.verdict}`}>{row.verdict}</span> : <span class="muted">…</span>}
      </div>
      {gradeCell(row)}
      <div role="cell" class="cell-copy">
        {row.copyOf !== undefined && numeral(row.copyOf)}
      </div>
    </>
  );
}

/** A malformed record has no grid for Puzzle to show. */
function Malformed({ row, onClose }: { row: Row; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={`No. ${numeral(row.number)} could not be read`} onClose={onClose}>
      <p class="error">{plainly(row.reason ?? "")}</p>
      <textarea aria-label="What the file has" readOnly rows={6} value={recordOf(row.line).source_text ?? ""} />
      <p class="muted">Mend the file and open it again, or change the settings. Downloads keep its text.</p>
    </Dialog>
  );
}

export function Table(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const malformed = useSignal<Row | undefined>(undefined);
  const list = shown.value;
  const virtualizer = useVirtualRows(scroller, list.length, ROW_HEIGHT);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [order.value, group.value, grade.value, search.value]);
  const open = (row: Row): void => {
    if (row.grid === undefined) malformed.value = row;
    else openInPuzzle({ ...recordOf(row.line), ...rowOptions() });
  };
  return (
    <>
      <div ref={scroller} class="audit-table" role="table" aria-label="Puzzles" aria-rowcount={list.length + 1}>
        <div role="row" aria-rowindex={1} class="audit-head">
          {HEADINGS.map(([column, words]) => (
            <Heading key={column} column={column} words={words} />
          ))}
        </div>
        <div role="rowgroup" style={{ height: `${virtualizer.getTotalSize()}px` }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const row = list[index];
            return (
              row && (
                <div
                  key={row.number}
                  role="row"
                  aria-rowindex={index + 2}
                  style={{ top: `${start}px`, height: `${ROW_HEIGHT}px` }}
                  onClick={() => open(row)}
                >
                  {cellsOf(row)}
                </div>
              )
            );
          })}
        </div>
      </div>
      {list.length === 0 && (
        <p class="audit-none">
          No puzzle matches. <button onClick={showAll}>Show all</button>
        </p>
      )}
      {malformed.value && <Malformed row={malformed.value} onClose={() => (malformed.value = undefined)} />}
    </>
  );
}
