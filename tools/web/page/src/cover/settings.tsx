// The choices that change what a question means.

import type { JSX } from "preact";
import { Choice, Tick } from "../common/fields";
import { kind } from "./draft";
import { change, problemsInFile, settings } from "./session";

export function Settings(): JSX.Element {
  const { distinct, useSymmetry, rotationsOnly, problem } = settings.value;
  if (kind.value === "problem") {
    return (
      <div class="row">
        <Tick label="Distinct under symmetry" value={distinct} onChange={(value) => change({ distinct: value })} />
        {!distinct && (
          <Tick
            label="Use symmetry to count faster"
            value={useSymmetry}
            onChange={(value) => change({ useSymmetry: value })}
          />
        )}
      </div>
    );
  }
  const numbers = Array.from({ length: problemsInFile.value }, (_, at) => String(at + 1));
  return (
    <div class="row">
      <Tick
        label="Mirror images are distinct"
        value={rotationsOnly}
        onChange={(value) => change({ rotationsOnly: value })}
      />
      {numbers.length > 1 && (
        <Choice
          label="Problem in the file"
          value={String(problem)}
          choices={numbers.map((number) => [number, `${number} of ${numbers.length}`] as const)}
          onChange={(number) => change({ problem: Number(number) })}
        />
      )}
    </div>
  );
}
