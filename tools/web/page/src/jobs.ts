// Sends jobs to workers. A search cannot be interrupted, so cancelling one ends its worker.

import { type ErrorCode, GavotteError, type Outcome, parseRecords, type Progress } from "gavotte";

export interface Job {
  /** Such as "check" or "cover count". */
  command: string;
  input?: { content: string | Uint8Array; name?: string };
  /** The command's, in camel case. */
  options?: Record<string, unknown>;
}

/** The last one of a job has an outcome or an error. */
export interface Reply {
  text: string;
  progress?: Progress;
  outcome?: Outcome;
  error?: { code: ErrorCode; message: string };
}

export interface Watch {
  /** Once it is aborted, the job rejects with the code "cancelled" and nothing more is reported. */
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const MOST_IDLE = 3;
const idle: Worker[] = [];

function newWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

/** Gives the output to `write` as it comes. Rejects with a `GavotteError`. */
export function stream(job: Job, { signal, onProgress }: Watch, write: (text: string) => void): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return reject(new GavotteError("cancelled", "cancelled"));
    const worker = idle.pop() ?? newWorker();
    const release = (isReusable: boolean): void => {
      signal.removeEventListener("abort", cancel);
      worker.onmessage = worker.onerror = null;
      if (isReusable && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
    };
    const cancel = (): void => {
      release(false);
      if (idle.length === 0) idle.push(newWorker());
      reject(new GavotteError("cancelled", "cancelled"));
    };
    signal.addEventListener("abort", cancel);
    worker.onerror = () => {
      release(false);
      reject(new GavotteError("internal", "The solver could not be started."));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.text !== "") write(data.text);
      if (data.progress && !signal.aborted) onProgress?.(data.progress);
      if (signal.aborted) return;
      if (data.outcome ?? data.error) release(data.error?.code !== "internal");
      if (data.outcome) resolve(data.outcome);
      if (data.error) reject(new GavotteError(data.error.code, data.error.message));
    };
    worker.postMessage(job);
  });
}

export async function records<Found>(job: Job, watch: Watch): Promise<{ records: Found[]; outcome: Outcome }> {
  const found: Found[] = [];
  const outcome = await stream(job, watch, (lines) => {
    for (const record of parseRecords<Found>(lines)) found.push(record);
  });
  return { records: found, outcome };
}

export async function text(job: Job, watch: Watch): Promise<{ text: string; outcome: Outcome }> {
  let all = "";
  const outcome = await stream(job, watch, (more) => (all += more));
  return { text: all, outcome };
}

export function isCancelled(error: unknown): boolean {
  return error instanceof GavotteError && error.code === "cancelled";
}
