// The choice of a tool, and the switches.

import type { JSX } from "preact";
import { Fault } from "../common/status";
import type { Draft } from "./draft";
import { focusGrid } from "./grid";
import { edit, refusalAt } from "./history";
import { take, tool } from "./pen";
import { withoutRule, withRules } from "./rules";
import { SWITCHES, type Tool, TOOL_GROUPS } from "./tools";
import { endWalk } from "./walk";

function Choice({ of }: { of?: Tool }): JSX.Element {
  return (
    <label class="pz-chip" title={of?.meaning}>
      <input
        type="radio"
        name="pz-tool"
        checked={tool.value === of}
        onChange={() => take(of)}
        onClick={(event) => {
          endWalk();
          // Arrow keys click too, but must keep the focus to go on through the tools.
          if (event.detail > 0) focusGrid();
        }}
      />
      {of?.name ?? "Clue"}
    </label>
  );
}

export function Tools(): JSX.Element {
  return (
    <section class="card pz-tools">
      <h2>Draw</h2>
      <div role="radiogroup" aria-label="Tool">
        {Object.entries({ Digits: [undefined], ...TOOL_GROUPS }).map(([group, tools]) => (
          <div key={group} class="pz-group">
            <h3>{group}</h3>
            <div class="pz-chips">
              {tools.map((one: Tool | undefined) => (
                <Choice key={one?.name} of={one} />
              ))}
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}

export function Switches({ draft }: { draft: Draft }): JSX.Element {
  const flip = (key: string): Promise<boolean> =>
    edit("switches", ({ draft: old }) =>
      old.rules?.[key] ? withoutRule(old, { key, value: true }) : withRules(old, { [key]: true }),
    );
  return (
    <section class="card pz-switches" aria-label="Switches">
      <h2>Whole grid</h2>
      <div class="pz-chips">
        {Object.entries(SWITCHES).map(([key, name]) => (
          <button key={key} class="pz-chip" aria-pressed={draft.rules?.[key] === true} onClick={() => void flip(key)}>
            {name}
          </button>
        ))}
      </div>
      <Fault message={refusalAt("switches")} />
    </section>
  );
}
