import { Fragment, type JSX } from "preact";
import type { Kind } from "./questions";

const LINES: Record<Kind, [string, string][]> = {
  problem: [
    ["a b c | x y", "The first line lists the items. Each needs one option. Those after the bar may also have none."],
    ["2|a 1:3|b", "In that line: a needs two options, and b one to three."],
    ["a c x", "Each later line is an option, with its items."],
    ["a x:red", "Options may share x if they give it the same colour."],
    ["a c |7", "This option costs 7."],
    ["| Words", "A comment."],
    ['{"A": [1, 4]}', "JSON, a matrix of 0 and 1, and the OR-Library's form are read too."],
  ],
  tiling: [
    ["lattice hexagonal", "Or triangular. Without this line, the cells are squares or cubes."],
    ["region 6x10", "A rectangle or parallelogram, or a box such as 3x3x3, whose layers are drawn side by side."],
    ["region", "A picture of # and . follows. In a solid, the line “layer” starts the next layer."],
    ["^v^v", "Triangles point up and down in turn."],
    ["# # #", "Hexagons stand two columns apart, and each row is offset by one."],
    ["##++", "A cell marked + may stay empty."],
    ["holes 4", "So many cells stay empty. They are among those marked +, if there are any."],
    ["wrap columns", "The left edge joins the right. Rows and layers can wrap too."],
    ["pieces soma", "Or a set such as hexominoes, pentacubes, heptiamonds, tetrahexes or one-sided-pentominoes."],
    ["pieces soma:LT", "Only those two. “Pieces” shows their names."],
    ["piece bar 2", "A picture follows. The count may be a number, a range such as 0:2, or “any”."],
    ["flips no", "Pieces may not be turned over."],
    ["// Words", "A comment."],
    [".xmpuzzle", "Open a BurrTools file to find its assemblies. Whether they come apart is not tested."],
  ],
};

export function Help({ kind }: { kind: Kind }): JSX.Element {
  return (
    <details class="cover-help">
      <summary>How to write a {kind}</summary>
      <dl>
        {LINES[kind].map(([line, meaning]) => (
          <Fragment key={line}>
            <dt>{line}</dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}
