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

/** The engine draws the packings one under another, each as an SVG of its own on one line. */
export function packingsIn(svg: string): Page[] {
  const PLACING = /^<svg y="\d+" width="\d+" height="\d+"/;
  return svg
    .split("\n")
    .filter((line) => PLACING.test(line))
    .map((line) => ({ picture: line.replace(PLACING, '<svg xmlns="http://www.w3.org/2000/svg"') }));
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
