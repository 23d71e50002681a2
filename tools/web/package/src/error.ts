export type ErrorCode =
  /** A bad option, a faulty problem, or an input without any puzzle. */
  | "input"
  /** A limit ran out in exact cover, a tiling or `generate`. A puzzle gets that as its verdict instead. */
  | "undecided"
  | "cancelled"
  | "memory"
  /** A fault of Gavotte's own. */
  | "internal";

/** All that Gavotte throws. It goes on working afterwards. */
export class GavotteError extends Error {
  override readonly name = "GavotteError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The records that were complete by then. */
    readonly partial: readonly unknown[] = [],
  ) {
    super(message);
  }
}
