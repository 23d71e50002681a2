// Long work that a user can watch and stop.

import { batch, signal } from "@preact/signals";
import type { Progress } from "gavotte";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Watch } from "../jobs";
import { messageOf } from "./reword";

export interface TaskWatch extends Required<Watch> {
  /** Names the part of the work that begins now. */
  stage: (label: string) => void;
}

/** Runs one piece of work at a time. A newer one cancels the older, whose progress and errors then go unheard. */
export class Task {
  /** What it is doing, while it runs. */
  readonly label = signal<string | undefined>(undefined);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly error = signal<string | undefined>(undefined);
  /** Whether the user stopped the last run. */
  readonly wasStopped = signal(false);
  #controller = new AbortController();

  get isRunning(): boolean {
    return this.label.value !== undefined;
  }

  /** Jobs reject once they are cancelled. After awaiting anything else, `work` must look at the signal itself. */
  start(label: string, work: (watch: TaskWatch) => Promise<void>): void {
    this.reset();
    const { signal } = this.#controller;
    const watch: TaskWatch = {
      signal,
      onProgress: (progress) => {
        if (!signal.aborted) this.progress.value = progress;
      },
      stage: (label) => {
        signal.throwIfAborted();
        this.#show(label);
      },
    };
    this.#show(label);
    work(watch).then(
      () => signal.aborted || this.reset(),
      (error: unknown) => {
        if (signal.aborted) return;
        this.reset();
        this.error.value = messageOf(error);
      },
    );
  }

  /** Cancels any work, and forgets how the last ended. */
  reset(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    batch(() => {
      this.#show(undefined);
      this.error.value = undefined;
      this.wasStopped.value = false;
    });
  }

  stop(): void {
    this.reset();
    this.wasStopped.value = true;
  }

  #show(label: string | undefined): void {
    batch(() => {
      this.label.value = label;
      this.progress.value = undefined;
    });
  }
}

/** A task that is cancelled when its component goes, or when its `subject` is another. */
export function useTask(subject?: unknown): Task {
  const [task] = useState(() => new Task());
  useLayoutEffect(() => () => task.reset(), [task, subject]);
  return task;
}
