// Gets at the text of an opened file, so that it can go into the editor.

/** A text area grows slow beyond this. */
export const MOST_BYTES_EDITED = 200_000;
/** A small gzip file can hold more than any memory does. */
const MOST_MEGABYTES = 256;

/** Its bytes, unpacked if it is gzipped. */
export async function contentOf(file: File, signal: AbortSignal): Promise<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return new Uint8Array(await file.arrayBuffer());
  const parts: BlobPart[] = [];
  let size = 0;
  const write = (part: Uint8Array<ArrayBuffer>): void => {
    size += part.length;
    if (size > MOST_MEGABYTES << 20) throw new RangeError(`${file.name} unpacks to more than ${MOST_MEGABYTES} MB.`);
    parts.push(part);
  };
  try {
    await file.stream().pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream({ write }), { signal });
  } catch (error) {
    throw error instanceof TypeError ? new Error(`${file.name} is a damaged gzip file.`) : error;
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** None if it is too long, or is not UTF-8. */
export function editableText(content: Uint8Array): string | undefined {
  if (content.length > MOST_BYTES_EDITED || content.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(content);
  } catch {
    return undefined;
  }
}
