// The findings in words, with what can be done about them.

import type { Change, Rated, Repaired, Verdict } from "gavotte";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reword } from "../common/reword";
import { Fault, Status } from "../common/status";
import { BLANK, type Sheet, withClues } from "./draft";
import { examineWithoutLimit, findCluesToAdd, findings, search } from "./findings";
import { focusGrid } from "./grid";
import { edit, refusalAt } from "./history";
import { chosenView, marks, view, type View, VIEWS, views } from "./marks";
import { cursor } from "./pen";
import { RuleRows, spotlighting } from "./rule-list";
import { listOf } from "./rules";
import { beginWalk, explaining, step } from "./walk";

const HEADLINES: Partial<Record<Verdict, string>> = {
  unique: "One solution",
  multiple: "More than one solution",
  unsolvable: "No solution",
};
const FIXES_AT_FIRST = 6;

function headline(): { kind: string; words: string } {
  const { check, isPartial } = findings.value;
  if (!check) return { kind: "", words: search.isRunning ? "Checking…" : "Not checked" };
  const words = isPartial ? undefined : HEADLINES[check.verdict];
  return words ? { kind: check.verdict, words } : { kind: "undecided", words: "Undecided" };
}

/** It stands above the board, where a phone shows it too. */
export function Headline(): JSX.Element {
  const { kind, words } = headline();
  return (
    <div class="pz-headline">
      <span class={`badge ${kind}`} role="status" aria-label="Verdict">
        {words}
      </span>
      <select
        aria-label="Show"
        hidden={!!step.value}
        value={view.value}
        onChange={(event) => (chosenView.value = event.currentTarget.value as View)}
      >
        {views.value.map((one) => (
          <option key={one} value={one}>
            {one === "candidates" && findings.value.check?.verdict === "unique" ? "Solution" : VIEWS[one]}
          </option>
        ))}
      </select>
    </div>
  );
}

function inWords({ cell, from, to }: Change): string {
  if (from === BLANK) return `${to} in ${cell}`;
  return to === BLANK ? `Clear ${cell}` : `${cell}: ${from} → ${to}`;
}

function Fixes({ repair: { fixes = [], proved, verdict } }: { repair: Repaired }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  if (fixes.length === 0) {
    const none = verdict === "unsolvable" ? "No change of one clue leaves just one solution." : "No clues will do.";
    return <p class="muted">{proved ? none : "No fix was found in time."}</p>;
  }
  return (
    <>
      <h3>Fixes that leave one solution</h3>
      <div class="pz-chips" role="group" aria-label="Fixes">
        {fixes.slice(0, showsAll ? undefined : FIXES_AT_FIRST).map(({ changes, puzzle }) => (
          <button
            key={puzzle}
            class="pz-chip pz-fix"
            {...spotlighting(changes.map(({ cell }) => cell))}
            onClick={() => void edit("verdict", (old) => withClues(old, changes)).then(focusGrid)}
          >
            {changes.map(inWords).join(", ")}
          </button>
        ))}
        {!showsAll && fixes.length > FIXES_AT_FIRST && (
          <button class="pz-chip" onClick={() => setShowsAll(true)}>
            {fixes.length - FIXES_AT_FIRST} more
          </button>
        )}
      </div>
    </>
  );
}

function Conflict({ repair: { conflict = [], conflict_rules } }: { repair: Repaired }): JSX.Element | null {
  const rules = listOf(conflict_rules);
  if (conflict.length + rules.length === 0) return null;
  return (
    <div role="group" aria-label="At fault">
      <p>These cannot hold together. They are red on the grid.</p>
      {conflict.length > 0 && (
        <p {...spotlighting(conflict)}>
          <b>{conflict.length > 1 ? "Clues" : "Clue"}</b> <span class="muted">{conflict.join(" ")}</span>
        </p>
      )}
      <RuleRows rules={rules} origin="verdict" />
    </div>
  );
}

function Grade({ rating, sheet }: { rating: Rated; sheet: Sheet }): JSX.Element {
  const walk = (): void =>
    beginWalk(sheet, () => {
      focusGrid();
      document.querySelector(".pz-board")?.scrollIntoView({ block: "nearest" });
    });
  return (
    <>
      <p class="pz-grade">
        <b>{rating.grade}</b>{" "}
        <span class="muted">
          {rating.lower_bound && "at least "}
          {rating.rating?.toFixed(1)} on {rating.rating_scale ? "the variant" : "Sudoku Explainer’s"} scale
        </span>
      </p>
      {rating.hardest && <p>Hardest technique: “{rating.hardest}”</p>}
      <button class="primary" disabled={!!step.value || explaining.isRunning} onClick={walk}>
        Walk through the steps
      </button>
      <Status task={explaining} />
    </>
  );
}

/** On a large grid the marks are small, or too many to draw. */
function ChosenCell(): JSX.Element | null {
  const digits = marks.value.get(cursor.value)?.digits ?? [];
  if (view.value !== "candidates" || digits.length === 0) return null;
  return (
    <p class="muted">
      {cursor.value} can be {digits.join(" ")}
    </p>
  );
}

export function Report({ sheet }: { sheet: Sheet }): JSX.Element {
  const { check, isPartial, candidates, rating, repair } = findings.value;
  const verdict = check?.verdict;
  const isIdle = !search.isRunning;
  const last = verdict === "unique" ? rating : verdict === "multiple" ? candidates : repair;
  const isUnfinished = isIdle && (!last || last.verdict === "undecided");
  return (
    <section class="card pz-report" aria-label="Findings">
      <h2>Findings</h2>
      {isPartial && verdict && (
        <p>
          Some parts were not read. The rest gives <b>{HEADLINES[verdict]?.toLowerCase() ?? "no answer yet"}</b>.
        </p>
      )}
      {check?.reason && <p>{reword(check.reason)}.</p>}
      {verdict === "unique" && !isPartial && (
        <p>Its only solution is in blue. Change a clue or a rule, and it is checked again at once.</p>
      )}
      {verdict === "multiple" && (
        <p>
          <span data-colour="differs">Amber cells</span> differ between two of its solutions. Each candidate is part of
          some solution.
        </p>
      )}
      {rating?.grade && <Grade rating={rating} sheet={sheet} />}
      {verdict === "unsolvable" && repair && <Conflict repair={repair} />}
      {repair && !isPartial && <Fixes repair={repair} />}
      {verdict === "multiple" && !isPartial && !repair && isIdle && (
        <button onClick={findCluesToAdd}>Find clues to add</button>
      )}
      {verdict === "multiple" && <ChosenCell />}
      {check?.claimed === "wrong" && !isPartial && (
        <div class="pz-line pz-spread">
          <p class="muted">The solution that came with it does not fit.</p>
          <button onClick={() => void edit("verdict", ({ draft }) => ({ ...draft, solution: undefined }))}>
            Forget it
          </button>
        </div>
      )}
      <Fault message={refusalAt("verdict")} />
      <Status task={search} />
      {isUnfinished && (
        <div class="pz-line pz-spread">
          <p class="muted">The search stopped before its end.</p>
          <button onClick={examineWithoutLimit}>Search on</button>
        </div>
      )}
    </section>
  );
}
