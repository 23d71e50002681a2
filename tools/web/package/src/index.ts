export { GavotteError, type ErrorCode } from "./error.js";
export type { Outcome, Status } from "./engine.js";
export * from "./options.js";
export type * from "./records.js";
export { parseRecords } from "./service.js";
import { Engine, type Outcome } from "./engine.js";
import { type CallOptions, type PuzzleFile } from "./options.js";
import { Service } from "./service.js";

export class Gavotte {
  readonly #service: Service;

  constructor(module: WebAssembly.Module) {
    this.#service = new Service(new Engine(module));
  }

  /**
   * Any command, such as "check" or "cover count". `write` gets its output as it comes: whole lines of JSON Lines for
   * `parseRecords`, or text in the `format` that the options ask for.
   */
  stream(
    command: string,
    input: PuzzleFile | undefined,
    options: CallOptions & Readonly<Record<string, unknown>>,
    write: (text: string) => void,
  ): Outcome {
    return this.#service.stream(command, input, options, write);
  }
}

export async function load(): Promise<Gavotte> {
  const response = await fetch(new URL("./gavotte.wasm", import.meta.url));
  return new Gavotte(await WebAssembly.compile(await response.arrayBuffer()));
}
