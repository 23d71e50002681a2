// Runs one job at a time, away from the page's own thread.

import { type Gavotte, GavotteError, load, PuzzleFile } from "gavotte";
import type { Job, Reply } from "./jobs";

/** Output and progress go to the page at most so often. */
const PAUSE_MS = 60;

const loaded = load();

function run(gavotte: Gavotte, { command, input, options }: Job): Reply {
  let text = "";
  let last = 0;
  const outcome = gavotte.stream(
    command,
    input && new PuzzleFile(input.content, input.name),
    {
      ...options,
      onProgress: (progress) => {
        if (performance.now() - last < PAUSE_MS) return true;
        last = performance.now();
        postMessage({ text, progress } satisfies Reply);
        text = "";
        return true;
      },
    },
    (more) => (text += more),
  );
  return { text, outcome };
}

onmessage = async (event: MessageEvent<Job>) => {
  try {
    postMessage(run(await loaded, event.data));
  } catch (error) {
    const code = error instanceof GavotteError ? error.code : "internal";
    postMessage({
      text: "",
      error: { code, message: error instanceof Error ? error.message : String(error) },
    } satisfies Reply);
  }
};
