// Runs the WebAssembly module: a request of the service layer in, its output out.

import { GavotteError } from "./error.js";
import type { CallOptions } from "./options.js";

export type Status = "ok" | "finding" | "error" | "undecided" | "cancelled";

/** The members of the C library's response, without the output. */
export interface Outcome {
  status: Status;
  error?: string;
  /** Part of the input could not be read, so that no record stands for it. */
  incomplete?: true;
  notes?: string[];
  summary?: string;
}

export interface Call {
  /** In JSON. */
  request: string;
  input?: { name: string; content: string | Uint8Array };
  /** Gets the output, some whole records at a time. */
  write: (text: string) => void;
  onProgress?: CallOptions["onProgress"];
}

/** See native/module.cc. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  reserve: (slot: number, size: number) => number;
  serve: (hasInput: boolean) => void;
}

const WASI_OK = 0;
const WASI_UNSUPPORTED = 52;
/** Memory never shrinks, so an instance that has grown beyond this is dropped. */
const MOST_BYTES_KEPT = 512 << 20;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Engine {
  readonly #module: WebAssembly.Module;
  /** One that is in no call. A call from within a callback gets another. */
  #idle: Instance | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#idle = new Instance(module);
  }

  run(call: Call): Outcome {
    const instance = this.#idle ?? new Instance(this.#module);
    // If the call throws, the instance is in no known state, and is dropped.
    this.#idle = undefined;
    const outcome = instance.run(call);
    if (instance.bytes <= MOST_BYTES_KEPT) this.#idle = instance;
    return outcome;
  }
}

class Instance {
  readonly #exports: Exports;
  #call: Call | undefined;
  #outcome = "";
  /** What a callback threw. It must not unwind through C++. */
  #thrown: { error: unknown } | undefined;

  constructor(module: WebAssembly.Module) {
    const known: Record<string, (...numbers: never[]) => unknown> = {
      write: (at: number, size: number) => this.#callBack(() => this.#call?.write(this.#textAt(at, size))),
      progress: (fraction: number, count: number) =>
        this.#callBack(() => this.#call?.onProgress?.({ fraction, count })),
      finish: (at: number, size: number) => (this.#outcome = this.#textAt(at, size)),
      out_of_memory: () => {
        throw new GavotteError("memory", "out of memory");
      },
      clock_time_get: (_clock: number, _precision: bigint, at: number) => {
        this.#view().setBigUint64(at >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
        return WASI_OK;
      },
      random_get: (at: number, size: number) => {
        crypto.getRandomValues(this.#bytesAt(at, size));
        return WASI_OK;
      },
      environ_sizes_get: (count: number, size: number) => {
        for (const at of [count, size]) this.#view().setUint32(at >>> 0, 0, true);
        return WASI_OK;
      },
    };
    // There are no files, and nothing else that the C library might ask for.
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      (imports[group] ??= {})[name] = known[name] ?? (() => WASI_UNSUPPORTED);
    }
    this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.#exports._initialize();
  }

  get bytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  run(call: Call): Outcome {
    this.#call = call;
    try {
      [call.request, call.input?.name ?? "", call.input?.content ?? ""].forEach((text, slot) => {
        const bytes = typeof text === "string" ? encoder.encode(text) : text;
        const at = this.#exports.reserve(slot, bytes.length);

        this.#bytesAt(at, bytes.length).set(bytes);
      });
      this.#exports.serve(call.input !== undefined);
    } catch (error) {
      if (error instanceof GavotteError) throw error;
      // Running out of stack is a RangeError.
      throw new GavotteError(error instanceof RangeError ? "memory" : "internal", String(error));
    } finally {
      this.#call = undefined;
    }
    if (this.#thrown) throw this.#thrown.error;
    return JSON.parse(this.#outcome) as Outcome;
  }

  /** Returns whether to go on. */
  #callBack(work: () => unknown): boolean {
    try {
      return !this.#thrown && work() !== false;
    } catch (error) {
      this.#thrown = { error };
      return false;
    }
  }

  #view(): DataView {
    return new DataView(this.#exports.memory.buffer);
  }

  #bytesAt(at: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#exports.memory.buffer, at >>> 0, size >>> 0);
  }

  #textAt(at: number, size: number): string {
    return decoder.decode(this.#bytesAt(at, size));
  }
}
