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
    ["region 6x10", "A rectangle, or a box such as 3x3x3. A solid is drawn with its layers side by side."],
    ["region", "A picture of # and . follows. In a solid, the line “layer” starts the next layer."],
    ["pieces soma", "Or dominoes, trominoes, tetrominoes or pentominoes. pentominoes:LY takes only those two."],
    ["piece bar 2", "A picture follows. The count may be a number, a range such as 0:2, or “any”."],
    ["flips no", "Pieces may not be turned over."],
    ["// Words", "A comment."],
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
