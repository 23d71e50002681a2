// Cuts the engine's output into one page for each solution.

export type Page = { cost: string | undefined; options: string[] } | { picture: string };

/**
 * The text form is used since it describes each option, and its costs are exact. An empty line parts the solutions,
 * and names have their line breaks escaped.
 */
export function solutionsIn(text: string): Page[] {
  return text
    .split("\n\n")
    .filter((block) => block !== "")
    .map((block) => {
      const [heading = "", ...options] = block.replace(/\n$/, "").split("\n");
      return { cost: /cost (-?\d+)/.exec(heading)?.[1], options: options.map((option) => option.trim()) };
    });
}

/** The engine draws the packings one under another, each on a line of the SVG, with a margin of one cell. */
export function packingsIn(svg: string): Page[] {
  const [opening = "", width = "", height = ""] = /^<svg[^>]* viewBox="-1 -1 (\d+) (\d+)">/.exec(svg) ?? [];
  const drawings = svg.slice(opening.length).split("\n").slice(0, -2);
  const step = (Number(height) - 1) / drawings.length;
  return drawings.map((drawing, at) => {
    const box = `-0.5 ${at * step - 0.5} ${Number(width) - 1} ${step}`;
    return { picture: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${drawing}</svg>` };
  });
}

const keyOf = (page: Page): string => ("picture" in page ? page.picture : page.options.toSorted().join("\n"));

/**
 * The pages of `found` that `known` lacks. A search for more solutions starts afresh and may take another order, but
 * those that were shown keep their numbers. Two solutions can read alike, so each known one stands for just one.
 */
export function newPages(known: readonly Page[], found: readonly Page[]): Page[] {
  const left = new Map<string, number>();
  for (const key of known.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return found.filter((page) => {
    const key = keyOf(page);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}
