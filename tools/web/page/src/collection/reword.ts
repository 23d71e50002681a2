import { source } from "./store";

/** The labels of the settings, under the names that the engine's messages have for them. */
const LABELS: Record<string, string> = {
  input_format: "Format",
  puzzle_field: "Puzzle field",
  solution_field: "Solution field",
  ignore_fields: "Fields to ignore",
  symbols: "Symbols",
  page: "Page size",
  title: "Title",
  author: "Author",
};

/**
 * Fits a message of the engine to the page. It may begin with the file's name, which is in sight anyway, and it writes
 * an option as `name` or `name=value`.
 */
export function reword(message: string): string {
  const file = source.value?.file.name ?? "";
  const isNamed = [": ", ", "].some((mark) => message.startsWith(file + mark));
  return message
    .slice(isNamed ? file.length + 2 : 0)
    .replace(/`([a-z_]+)(?:=([^`]*))?`/g, (whole, name: string, value?: string) =>
      Object.hasOwn(LABELS, name) ? `“${LABELS[name]}${value === undefined ? "" : `: ${value}`}”` : whole,
    );
}
