// Shows one solution at a time.

import type { JSX } from "preact";
import { numeral, plural } from "../common/words";
import type { Page } from "./pages";
import { type Answer, asked, asking, next, pageNumber } from "./session";

/** A solution may have a million options. */
const MOST_OPTIONS = 2000;

function Solution({ page, title }: { page: Page; title: string }): JSX.Element {
  if ("picture" in page) {
    return <img class="cover-picture" alt={title} src={`data:image/svg+xml,${encodeURIComponent(page.picture)}`} />;
  }
  const { cost, options } = page;
  return (
    <>
      <p class="cover-total">
        {plural(options.length, "option")}
        {cost && `, cost ${numeral(cost)}`}
      </p>
      <ul class="cover-options" aria-label={title} tabIndex={0}>
        {options.slice(0, MOST_OPTIONS).map((option, at) => {
          const [, items = option, price] = /^(.*) \|(-?\d+)$/.exec(option) ?? [];
          return (
            <li key={at}>
              <code>{items}</code>
              {price && <span class="muted">cost {numeral(price)}</span>}
            </li>
          );
        })}
        {options.length > MOST_OPTIONS && <li class="muted">and {numeral(options.length - MOST_OPTIONS)} more</li>}
      </ul>
    </>
  );
}

export function Pager({ answer, isList }: { answer: Answer; isList: boolean }): JSX.Element | null {
  const { pages = [], isWhole, nextSize } = answer;
  const at = pageNumber.value;
  const page = pages[at];
  if (!page) return null;
  const hasNext = at + 1 < pages.length || (nextSize !== undefined && !asking.isRunning);
  // The buttons are never `disabled`, which would take the keyboard's focus away at either end.
  return (
    <>
      {isList && (
        <div class="cover-pager" role="group" aria-label="Pages">
          <button aria-disabled={at === 0} onClick={() => (pageNumber.value = Math.max(0, at - 1))}>
            Previous
          </button>
          <span role="status">
            {numeral(at + 1)} of {numeral(pages.length)}
            {!isWhole && " so far"}
          </span>
          <button aria-disabled={!hasNext} onClick={next}>
            Next
          </button>
        </div>
      )}
      <Solution page={page} title={asked.value === "pieces" ? answer.headline : `Solution ${at + 1}`} />
    </>
  );
}
