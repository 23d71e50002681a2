// The place for auditing a set of puzzles.

import type { JSX } from "preact";
import { DropZone } from "../common/files";
import "./collection.css";
import { Filters } from "./filters";
import { Mend } from "./mend";
import { Reading } from "./reading";
import { Save } from "./save";
import { Start } from "./start";
import { open, rows, source } from "./store";
import { Table } from "./table";

export function Collection(): JSX.Element {
  return (
    <DropZone class="stack collection" onFile={open}>
      {source.value ? <Reading {...source.value} /> : <Start />}
      {rows.value.length > 0 && (
        <div class="collection-body">
          <section class="card stack collection-list" aria-label="Findings">
            <Filters />
            <Table />
          </section>
          <div class="stack">
            <Mend />
            <Save />
          </div>
        </div>
      )}
    </DropZone>
  );
}
