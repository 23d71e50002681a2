// A draft as the DATA of #puzzle/DATA: "z", and then its JSON, deflated and in base64url.

import { type Draft, isObject } from "./draft";

/** The engine reads no larger record, and a short address can inflate to far more. */
const MOST_BYTES = 8 << 20;

export async function pack(draft: Draft): Promise<string> {
  const deflated = new Blob([JSON.stringify(draft)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `z${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function inflate(base64url: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  throw new RangeError("too large");
}

/** Any other DATA is left to the engine, so another site can link to a plain grid. */
export async function unpack(data: string): Promise<object> {
  try {
    const record: unknown = data.startsWith("z")
      ? JSON.parse(await inflate(data.slice(1)))
      : { puzzle: decodeURIComponent(data) };
    if (isObject(record)) return record;
  } catch {
    // Whichever step failed, the remedy is the same.
  }
  throw new Error("The puzzle in this address is damaged. Was the link cut short?");
}

export function dataInAddress(): string | undefined {
  return /^#puzzle\/(.+)/.exec(location.hash)?.[1];
}

export function addressOf(data: string): string {
  return new URL(`#puzzle/${data}`, location.href).href;
}
