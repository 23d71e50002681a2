import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Choice } from "../common/fields";
import { Status } from "../common/status";
import { useTask } from "../common/task";
import { numeral } from "../common/words";
import { download } from "../download";
import { Book } from "./book";
import { chosenRows, scope, stem, write } from "./output";
import { jobOn } from "./rows";
import { rowOptions, rows, searchOptions } from "./store";
import { shown } from "./view";

const WHOLE = "Keeps every record and field, also the malformed ones.";
const FORMS = {
  json: { words: "JSON", format: "json", ending: ".json", type: "application/json", about: WHOLE },
  jsonl: { words: "JSON Lines", format: "jsonl", ending: ".jsonl", type: "application/jsonl", about: WHOLE },
  csv: { words: "CSV", format: "csv", ending: ".csv", type: "text/csv", about: WHOLE },
  line: {
    words: "Lines",
    format: "line",
    ending: ".txt",
    type: "text/plain",
    about: "One grid a line, with its rules. No ids, solutions or other fields. Malformed records become comments.",
  },
  verdicts: {
    words: "Verdicts, as CSV",
    format: "csv",
    ending: "-verdicts.csv",
    type: "text/csv",
    about: "A report with each puzzle's verdict and solution.",
  },
};
type Form = keyof typeof FORMS;

export function Save(): JSX.Element {
  const task = useTask(rows.value);
  const form = useSignal<Form>("json");
  const { format, ending, type, about } = FORMS[form.value];
  const save = (): void =>
    task.start("Writing", async (watch) => {
      const job =
        form.value === "verdicts"
          ? jobOn(chosenRows(), "check", { ...searchOptions(), format })
          : jobOn(chosenRows(), "convert", { ...rowOptions(), format });
      download(`${stem()}-audited${ending}`, type, (await write(job, type, watch)).blob);
    });
  return (
    <section class="card stack" aria-labelledby="collection-save">
      <h2 id="collection-save">Download or print</h2>
      <Choice
        label="Which puzzles"
        value={scope.value}
        onChange={(value) => (scope.value = value)}
        choices={[
          ["all", `All ${numeral(rows.value.length)}, in the file's order`],
          ["shown", `The ${numeral(shown.value.length)} shown, in the table's order`],
        ]}
      />
      <div class="collection-download">
        <Choice
          label="Download as"
          value={form.value}
          onChange={(value) => (form.value = value)}
          choices={Object.entries(FORMS).map(([name, { words }]) => [name as Form, words] as const)}
        />
        <button class="primary" disabled={task.isRunning || chosenRows().length === 0} onClick={save}>
          Download
        </button>
      </div>
      <p class="muted">{about}</p>
      <Status task={task} noun="puzzle" />
      <Book />
    </section>
  );
}
