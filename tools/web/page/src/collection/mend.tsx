import type { JSX } from "preact";
import { Status } from "../common/status";
import { plural } from "../common/words";
import { applyFixes, areCopiesKnown, dropCopies, edits, fixing, undo, unfixed } from "./store";
import { tally } from "./view";

export function Mend(): JSX.Element {
  const { fixable, copies, unchecked } = tally.value;
  const canFix = unchecked === 0 && fixable > 0;
  const canDrop = areCopiesKnown.value && copies > 0;
  return (
    <section class="card stack" aria-labelledby="collection-mend">
      <h2 id="collection-mend">Mend</h2>
      <div class="row">
        <button disabled={!canFix || fixing.isRunning} onClick={applyFixes}>
          {canFix ? `Fix ${plural(fixable, "puzzle")}` : "Fix puzzles"}
        </button>
        <button disabled={!canDrop || fixing.isRunning} onClick={dropCopies}>
          {canDrop ? `Drop ${plural(copies, "copy", "copies")}` : "Drop copies"}
        </button>
        {edits.value.length > 0 && <button onClick={undo}>Undo</button>}
      </div>
      <Status task={fixing} noun="puzzle" />
      <p class="muted" role="status">
        {edits.value.map((edit) => `${edit.words} `)}
        {unfixed.value > 0 && `No fix was found for ${plural(unfixed.value, "puzzle")}.`}
        {edits.value.length + unfixed.value === 0 &&
          "A fix changes as few clues as it can, or replaces a wrong solution. A copy may be turned or relabelled."}
      </p>
    </section>
  );
}
