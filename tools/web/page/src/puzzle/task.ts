// Work that a button starts, with its own error and its own way to stop.

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { plainly } from "./engine";

export class Task {
  readonly isBusy = signal(false);
  readonly error = signal<string | undefined>(undefined);
  #running = new AbortController();

  /** Stops the work before it. Resolves to whether this one succeeded. */
  async run(work: (signal: AbortSignal) => Promise<unknown>): Promise<boolean> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    this.isBusy.value = true;
    try {
      await work(signal);
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) this.error.value = messageOf(error);
      return false;
    } finally {
      if (!signal.aborted) this.isBusy.value = false;
    }
  }

  readonly stop = (): void => {
    this.#running.abort();
    this.isBusy.value = false;
    this.error.value = undefined;
  };
}

export function messageOf(error: unknown): string {
  return plainly(error instanceof Error ? error.message : String(error));
}

/** It stops when its component goes. */
export function useTask(): Task {
  const task = useMemo(() => new Task(), []);
  useEffect(() => task.stop, [task]);
  return task;
}
