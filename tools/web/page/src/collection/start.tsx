import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { FileButton } from "../common/files";
import sample from "./sample.json?raw";
import { open } from "./store";

/** It outlives this view, so that a faulty paste can be closed, mended and read again. */
const pasted = signal("");

export function Start(): JSX.Element {
  return (
    <section class="card stack collection-start">
      <div>
        <h2>Audit a set of puzzles</h2>
        <p>Find the broken ones and the copies, and grade the rest. Then mend the set, download it, or print a book.</p>
      </div>
      <div class="collection-target">
        <p>
          <b>Drop a file here</b>
        </p>
        <p class="muted">Text, CSV, JSON, YAML, XML or f-puzzles links, gzipped or not</p>
        <div class="row">
          <FileButton class="primary" onFile={open}>
            Choose a file
          </FileButton>
          <button onClick={() => open(new File([sample], "sample.json"))}>Try a sample</button>
        </div>
      </div>
      <div class="labelled">
        <label for="collection-pasted">Or paste puzzles</label>
        <textarea
          id="collection-pasted"
          rows={5}
          wrap="off"
          spellcheck={false}
          placeholder="53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
          value={pasted.value}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
          onPaste={(event) => {
            // A text area takes seconds to lay out a whole collection, so a long paste goes past it.
            const text = event.clipboardData?.getData("text") ?? "";
            const file = event.clipboardData?.files[0];
            if (text.length < 100_000 && (text !== "" || !file)) return;
            event.preventDefault();
            open(text === "" && file ? file : new File([text], "pasted"));
          }}
        />
      </div>
      <div class="row">
        <button disabled={pasted.value.trim() === ""} onClick={() => open(new File([pasted.value], "pasted"))}>
          Read the text
        </button>
      </div>
    </section>
  );
}
