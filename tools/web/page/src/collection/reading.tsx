// The open file: how it was read, and the means to read it otherwise.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { Choice, TextField } from "../common/fields";
import { FileButton } from "../common/files";
import { Fault, Notes, Status } from "../common/status";
import * as store from "./store";

const FORMATS = [
  ["", "Automatic"],
  ["text", "Text"],
  ["csv", "CSV or TSV"],
  ["json", "JSON"],
  ["yaml", "YAML"],
  ["xml", "XML"],
] as const;

const TIME_LIMITS = [
  ["1", "1 second"],
  ["5", "5 seconds"],
  ["30", "30 seconds"],
  ["300", "5 minutes"],
] as const;

function SettingsForm({ file, settings }: { file: File; settings: store.Settings }): JSX.Element {
  const draft = useSignal(settings);
  const field = (name: keyof store.Settings) => ({
    value: draft.value[name],
    onChange: (value: string) => (draft.value = { ...draft.value, [name]: value }),
  });
  return (
    <form
      class="labelled-grid"
      onSubmit={(event) => {
        event.preventDefault();
        store.open(file, draft.value);
      }}
    >
      <Choice label="Format" choices={FORMATS} {...field("inputFormat")} />
      <TextField label="Puzzle field" placeholder="Automatic" {...field("puzzleField")} />
      <TextField label="Solution field" placeholder="Automatic" {...field("solutionField")} />
      <TextField label="Fields to ignore" placeholder="note, title" {...field("ignoreFields")} />
      <TextField label="Symbols" placeholder="Automatic" {...field("symbols")} />
      <Choice
        label="Time for each puzzle"
        choices={TIME_LIMITS}
        value={store.timeLimit.value}
        onChange={store.setTimeLimit}
      />
      <button class="primary">Read again</button>
      {store.edits.value.length > 0 && <p class="muted">Reading again undoes your fixes and brings the copies back.</p>}
    </form>
  );
}

/** Why a reading gave no puzzle at all. */
function refusal(): string | undefined {
  const outcome = store.reading.value;
  const rows = store.rows.value;
  if (!outcome || rows.some((row) => row.grid !== undefined)) return undefined;
  return rows[0]?.reason ?? outcome.notes?.join("\n") ?? "No puzzle was found.";
}

export function Reading({ file, settings }: { file: File; settings: store.Settings }): JSX.Element {
  const { auditing, plainly, reading, rows } = store;
  const isOpen = useSignal(false);
  const fault = auditing.error.value ?? refusal();
  useSignalEffect(() => {
    if ((auditing.error.value ?? refusal()) !== undefined) isOpen.value = true;
  });
  return (
    <section class="card stack collection-reading" aria-label="File">
      <div class="row">
        <div class="collection-name">
          <h2>{file.name}</h2>
          <p class="muted collection-summary">{plainly(reading.value?.summary ?? "")}</p>
        </div>
        {auditing.isRunning && <Status task={auditing} noun="puzzle" />}
        <button aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
          Settings
        </button>
        <FileButton onFile={store.open}>Open another</FileButton>
        <button onClick={store.close}>Close</button>
      </div>
      <Fault message={fault && plainly(fault)} />
      {rows.value.length > 0 && <Notes notes={reading.value?.notes?.map(plainly)} />}
      {isOpen.value && <SettingsForm key={file} file={file} settings={settings} />}
      {auditing.wasStopped.value && (
        <div class="row">
          <span role="status">Stopped before the end.</span>
          <button onClick={store.resume}>Go on</button>
        </div>
      )}
    </section>
  );
}
