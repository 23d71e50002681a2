// What stands under the board: a pad for clues, or the end of the rule that is being drawn.

import type { JSX } from "preact";
import { Fault } from "../common/status";
import type { Board } from "./board";
import { focusGrid } from "./grid";
import { refusalAt } from "./history";
import { clear, erase, finish, isReady, picked, setClue, tool, typed } from "./pen";
import type { Tool } from "./tools";

/** A click on the pad leaves the focus on the grid, so that its keys still work. */
const keepFocus = (event: Event): void => event.preventDefault();

function Pad({ symbols }: { symbols: string[] }): JSX.Element {
  return (
    <div class="pz-pad" role="group" aria-label="Clue for the chosen cell" onMouseDown={keepFocus}>
      {symbols.map((symbol) => (
        <button key={symbol} onClick={() => setClue(symbol)}>
          {symbol}
        </button>
      ))}
      <button class="pz-erase" onClick={erase}>
        Erase
      </button>
    </div>
  );
}

function Ending({ tool: { argument, name } }: { tool: Tool }): JSX.Element {
  return (
    <form
      class="pz-line"
      aria-label={name}
      onSubmit={(event) => {
        event.preventDefault();
        void finish();
        focusGrid();
      }}
    >
      {argument && (
        <label class="pz-line">
          {argument.label}
          <input
            class="pz-argument"
            inputMode={argument.isText ? "text" : "numeric"}
            autocomplete="off"
            placeholder={argument.isOptional ? "optional" : undefined}
            value={typed.value}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </label>
      )}
      <button class="primary" disabled={!isReady()}>
        Add
      </button>
      <button type="button" onMouseDown={keepFocus} onClick={picked.value.length > 0 ? clear : erase}>
        {picked.value.length > 0 ? "Cancel" : "Erase"}
      </button>
    </form>
  );
}

export function Entry({ board }: { board: Board }): JSX.Element {
  const held = tool.value;
  return (
    <div class="pz-entry">
      {held ? <Ending tool={held} /> : <Pad symbols={board.symbols} />}
      <Fault message={refusalAt("pen")} />
      <p id="pz-hint" class="muted">
        <b>{held?.name ?? "Clue"}.</b>{" "}
        {held ? `${held.meaning} ${held.shape.hint}` : "Pick a cell and type a digit, or choose a rule to draw."}{" "}
        <span class="pz-keys">
          {held
            ? "Keys: Space picks, Shift and an arrow draws, Enter adds, Esc cancels."
            : "Keys: arrows move, Delete erases, [ and ] change the tool."}
        </span>
      </p>
    </div>
  );
}
