import type { JSX } from "preact";
import { Choice } from "../common/fields";
import { Status } from "../common/status";
import { kind } from "./draft";
import { Pager } from "./pager";
import { QUESTIONS, QUESTIONS_ON } from "./questions";
import { answer, ask, asked, asking, checking, reading, timeLimit } from "./session";
import { Settings } from "./settings";

const TIME_LIMITS = [
  ["1", "1 second"],
  ["10", "10 seconds"],
  ["60", "1 minute"],
  ["600", "10 minutes"],
  ["", "None"],
] as const;

function hint(): string {
  if (checking.error.value !== undefined) return "The input has a fault. Mend that first.";
  if (asking.wasStopped.value) return "Stopped.";
  return kind.value === "tiling"
    ? "Count the packings, page through them, or find just one. That is quickest for a large region."
    : "Count the solutions, page through them, find the cheapest, or ask why there is none.";
}

export function Answers(): JSX.Element {
  const [found, name] = [answer.value, asked.value];
  const isFaulty = checking.error.value !== undefined;
  const isEmpty = !checking.isRunning && !reading.value;
  return (
    <section class="card stack" aria-label="Answer">
      <div class="cover-questions">
        <div class="row" role="group" aria-label="Questions">
          {QUESTIONS_ON[kind.value].map((one) => (
            <button
              key={one}
              aria-pressed={one === name && !isFaulty}
              disabled={isFaulty || isEmpty}
              onClick={() => ask(one)}
            >
              {QUESTIONS[one].label}
            </button>
          ))}
        </div>
        <Choice
          label="Time limit"
          choices={TIME_LIMITS}
          value={timeLimit.value}
          onChange={(value) => (timeLimit.value = value)}
        />
      </div>
      <Settings />
      <div class="cover-finding" aria-live="polite">
        {found && <h2>{found.headline}</h2>}
        {found?.detail && <p>{found.detail}</p>}
        {!found && !asking.isRunning && (isFaulty || asking.error.value === undefined) && (
          <p class="muted cover-hint">{hint()}</p>
        )}
      </div>
      {found && name && <Pager answer={found} isList={"sizes" in QUESTIONS[name]} />}
      {found?.isNone && kind.value === "problem" && (
        <div class="row">
          <button onClick={() => ask("why")}>See why</button>
        </div>
      )}
      {/* A fault of the input stands beside the input. */}
      {!isFaulty && <Status task={asking} noun="node" />}
      {found && <p class="muted">{found.outcome.summary}</p>}
    </section>
  );
}
