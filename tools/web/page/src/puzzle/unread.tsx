// The parts of an input that may carry a rule, and that the engine cannot read.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Fault } from "../common/status";
import { type Sheet, wordsOf } from "./draft";
import { edit, refusalAt } from "./history";
import { spotlighting } from "./rule-list";
import { inWords } from "./rules";
import { readAs, type Sketch, sketchesIn, toolsFor, waived } from "./sketches";

const MOST_CHARACTERS = 20_000;

function Meaning({ sketch, sheet }: { sketch: Sketch; sheet: Sheet }): JSX.Element {
  const { field, look, colour, pieces } = sketch;
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const tools = toolsFor(sketch, sheet.board);
  const tool = tools.find((one) => one.name === name);
  const origin = `unread ${field} ${look}`;
  const where = `At ${pieces[0]?.cells[0]}${pieces.length > 1 ? ` +${pieces.length - 1}` : ""}`;
  return (
    <form
      class="pz-sketch"
      {...spotlighting(pieces.flatMap(({ cells }) => cells))}
      onSubmit={(event) => {
        event.preventDefault();
        if (!tool) return;
        void edit(origin, (old) => {
          // A second click finds it gone.
          const same = sketchesIn(old, field).find((one) => one.look === look);
          return same ? readAs(old, same, tool, text.trim()) : old.draft;
        });
      }}
    >
      <div class="pz-line">
        {colour && <span class="pz-swatch" style={{ background: colour }} />}
        <span class="muted">{where}</span>
        <select
          aria-label={`Rule for ${inWords(field)}: ${where}`}
          disabled={tools.length === 0}
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
        >
          <option value="">{tools.length > 0 ? "Stands for…" : "No tool fits"}</option>
          {tools.map((one) => (
            <option key={one.name}>{one.name}</option>
          ))}
        </select>
        <button disabled={!tool}>Use</button>
      </div>
      {tool?.argument && pieces.some(({ value }) => !value) && (
        <label class="pz-line">
          {tool.argument.label}
          <input
            class="pz-argument"
            required={!tool.argument.isOptional}
            placeholder={tool.argument.isOptional ? "optional" : undefined}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
      )}
      <Fault message={refusalAt(origin)} />
    </form>
  );
}

function Part({ field, kind, sheet }: { field: string; kind: string; sheet: Sheet }): JSX.Element {
  const value = sheet.draft.meta?.[field];
  const sketches = kind === "drawing" || kind === "shading" ? sketchesIn(sheet, field) : [];
  const source = (typeof value === "string" ? value : JSON.stringify(value ?? null, null, 1)).slice(0, MOST_CHARACTERS);
  return (
    <div class="pz-part" role="group" aria-label={inWords(field)}>
      <div class="pz-line pz-spread">
        <h3>
          {inWords(field)} {field !== kind && <span class="muted">{kind}</span>}
        </h3>
        <button
          class="pz-chip"
          aria-label={`Waive ${field}`}
          onClick={() => void edit(`unread ${field}`, ({ draft }) => waived(draft, field))}
        >
          Waive
        </button>
      </div>
      {sketches.map((sketch) => (
        <Meaning key={sketch.look} sketch={sketch} sheet={sheet} />
      ))}
      {sketches.length === 0 && (
        <p class="pz-prose" tabIndex={0}>
          {source}
        </p>
      )}
      <Fault message={refusalAt(`unread ${field}`)} />
    </div>
  );
}

export function Unread({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const { draft } = sheet;
  // The prose comes first, since it says what the drawings mean.
  const parts = Object.entries(draft.unread ?? {}).sort((a, b) => Number(b[1] === "prose") - Number(a[1] === "prose"));
  const waivedProse = wordsOf(draft, ...["ruleset", "comment"].filter((field) => !draft.unread?.[field]));
  return (
    <>
      {parts.length > 0 && (
        <section class="card pz-unread" aria-label="Not read">
          <h2>Not read</h2>
          <p class="muted">These may carry rules. Say what a drawing stands for, and waive what adds nothing more.</p>
          {parts.map(([field, kind]) => (
            <Part key={field} field={field} kind={kind} sheet={sheet} />
          ))}
        </section>
      )}
      {waivedProse && (
        <details class="card">
          <summary>The setter’s words</summary>
          <p class="pz-prose">{waivedProse.slice(0, MOST_CHARACTERS)}</p>
        </details>
      )}
    </>
  );
}
