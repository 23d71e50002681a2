// The place for setting and testing one puzzle.
//
// `history` holds the puzzle, `pen` edits it, and `findings` follows it with the engine's answers. The components
// only show those three.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DropZone } from "../common/files";
import { Busy } from "../common/status";
import "./controls.css";
import "./dialog.css";
import "./grid.css";
import "./puzzle.css";
import { Bar, openGiven } from "./bar";
import { Entry } from "./entry";
import { focusGrid, Grid } from "./grid";
import { sheet, stopChanges, waiting } from "./history";
import { keep } from "./keeping";
import { Switches, Tools } from "./palette";
import { said } from "./pen";
import { RuleList } from "./rule-list";
import { Unread } from "./unread";
import { Headline, Report } from "./verdict";
import { step, Walk } from "./walk";

function Waiting(): JSX.Element {
  return (
    <div class="pz-waiting" aria-busy={waiting.value > 0}>
      {waiting.value > 0 && <Busy label={sheet.value ? "Reading the change" : "Loading"} onStop={stopChanges} />}
    </div>
  );
}

export function Puzzle(): JSX.Element {
  useEffect(() => void keep(), []);
  const shown = sheet.value;
  return (
    <DropZone class="pz" onFile={openGiven}>
      <Bar />
      <section class="card pz-board" aria-label="Board">
        {shown && (
          <>
            <Headline />
            <Grid sheet={shown} />
            {!step.value && <Entry board={shown.board} />}
          </>
        )}
        <Waiting />
        <p class="unseen" aria-live="polite">
          {said}
        </p>
      </section>
      {shown && (
        <>
          <div class="stack pz-left">
            <Tools />
            <Switches draft={shown.draft} />
          </div>
          <div class="stack pz-right">
            <Walk onEnd={focusGrid} />
            <Report sheet={shown} />
            <Unread sheet={shown} />
            <RuleList draft={shown.draft} />
          </div>
        </>
      )}
    </DropZone>
  );
}
