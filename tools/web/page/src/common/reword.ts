// Fits the engine's messages to the page.

/** The engine's name for an input without one. It is mostly a lone record, whose line and number say nothing. */
const UNNAMED = /^<text>(, line 1|:1)?(: #1[^:]*)?[:,] (field 'rules': )?/;
/** The engine writes an option as `name` or `name=value`. */
const OPTION = /`([a-z_]+)(?:=([^`]*))?`/g;
const ADVICE = /; `([a-z_]+)[=`].*$/;

/**
 * `file` is a name that is in sight anyway. `labels` has the control for each option that the user can set here, and
 * advice to set another is left out.
 */
export function reword(message: string, file?: string, labels: Record<string, string> = {}): string {
  const prefix = file === undefined ? undefined : [`${file}: `, `${file}, `].find((one) => message.startsWith(one));
  return message
    .slice(prefix?.length)
    .replace(UNNAMED, "")
    .replace(ADVICE, (whole, name: string) => (Object.hasOwn(labels, name) ? whole : ""))
    .replace(OPTION, (whole, name: string, value?: string) =>
      Object.hasOwn(labels, name) ? `“${labels[name]}${value === undefined ? "" : `: ${value}`}”` : whole,
    )
    .replace(/^[a-z](?![\d-])/, (letter) => letter.toUpperCase());
}

/** The field that a message advises to ignore, if it does. */
export function fieldToIgnore(message: string): string | undefined {
  return /; `ignore_fields=([^`]+)`/.exec(message)?.[1];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
