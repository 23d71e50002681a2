import { Engine } from "./engine.js";
import { GavotteError } from "./error.js";
import { Gavotte } from "./gavotte.js";
import { Service } from "./service.js";

/** The package's gavotte.wasm: where it is, its content, or compiled. */
export type ModuleSource = URL | BufferSource | WebAssembly.Module;

/** What is needed of Node. Asking for it this way leaves bundlers no import to resolve. */
interface Node {
  process: { getBuiltinModule(name: "fs/promises"): { readFile(url: URL): Promise<BufferSource> } };
}

async function read(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:")
    return (globalThis as unknown as Node).process.getBuiltinModule("fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new GavotteError("internal", `cannot fetch ${url.href}: ${response.status}`);
  return response.arrayBuffer();
}

/** Load it once. All that follows is synchronous, so a page should do this in a worker. */
export async function load(source: ModuleSource = new URL("./gavotte.wasm", import.meta.url)): Promise<Gavotte> {
  const content = source instanceof URL ? await read(source) : source;
  const module = content instanceof WebAssembly.Module ? content : await WebAssembly.compile(content);
  return new Gavotte(new Service(new Engine(module)));
}
