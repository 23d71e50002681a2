// Dialogs that begin a puzzle: an empty one, or a generated one.

import { signal } from "@preact/signals";
import type { Generated, GenerateOptions } from "gavotte";
import type { JSX } from "preact";
import { type Closable, Dialog } from "../common/dialog";
import { Choice } from "../common/fields";
import { Status } from "../common/status";
import { useTask } from "../common/task";
import type { Watch } from "../jobs";
import { BLANK } from "./draft";
import { answer } from "./engine";
import { replace, sheet } from "./history";
import { inWords } from "./rules";

const SIZES = [4, 5, 6, 7, 8, 9, 10, 12, 16, 25];
const sideBySide = (size: number): string => `${size} × ${size}`;

const EMPTY: [string, object][] = [
  ...SIZES.map((size): [string, object] => [sideBySide(size), { puzzle: BLANK.repeat(size * size) }]),
  ["Samurai", { rules: { variant: "samurai" } }],
];

export function New({ onClose }: Closable): JSX.Element {
  const task = useTask();
  return (
    <Dialog title="Begin an empty grid" onClose={onClose}>
      <div class="pz-sizes">
        {EMPTY.map(([name, record]) => (
          <button
            key={name}
            autofocus={name === sideBySide(9)}
            class={name === sideBySide(9) ? "primary" : undefined}
            onClick={() => task.start("Drawing", ({ signal }) => replace(record, signal).then(onClose))}
          >
            {name}
          </button>
        ))}
      </div>
      <p class="muted">Undo brings back the puzzle that you have now.</p>
      <Status task={task} />
    </Dialog>
  );
}

const VARIANTS = Object.entries({
  classic: "Classic",
  killer: "Killer",
  jigsaw: "Jigsaw",
  kenken: "KenKen",
  samurai: "Samurai",
  own: "The rules on the board",
});
const GRADES = ["any", "easy", "medium", "hard", "expert", "extreme"];

// The choices outlast the dialog, since the next puzzle is often like the last.
const variant = signal("classic");
const size = signal("9");
const grade = signal("any");

function wanted(): GenerateOptions {
  const options = { grade: grade.value === "any" ? undefined : (grade.value as Generated["grade"]) };
  if (variant.value === "own")
    return { ...options, rules: sheet.value?.draft.rules, size: sheet.value?.board.symbols.length };
  if (variant.value === "samurai") return { ...options, variant: "samurai" };
  if (variant.value === "classic") return { ...options, size: Number(size.value), symmetry: "rotate180" };
  return { ...options, size: Number(size.value), variant: variant.value };
}

export function Generate({ onClose }: Closable): JSX.Element {
  const task = useTask();
  const generate = async ({ signal }: Watch): Promise<void> => {
    const { puzzle, rules } = await answer<Generated>({ command: "generate", options: { ...wanted() } }, signal);
    await replace({ puzzle, rules }, signal);
    onClose();
  };
  return (
    <Dialog title="Generate a puzzle" onClose={onClose}>
      <div class="labelled-grid">
        <Choice label="Kind" value={variant.value} choices={VARIANTS} onChange={(to) => (variant.value = to)} />
        <Choice
          label="Size"
          value={size.value}
          choices={SIZES.map((one) => [String(one), sideBySide(one)])}
          disabled={variant.value === "samurai" || variant.value === "own"}
          onChange={(to) => (size.value = to)}
        />
        <Choice
          label="Grade"
          value={grade.value}
          choices={GRADES.map((one) => [one, inWords(one)])}
          onChange={(to) => (grade.value = to)}
        />
      </div>
      <button class="primary" onClick={() => task.start("Generating", generate)}>
        Generate
      </button>
      <Status task={task} />
    </Dialog>
  );
}
