// A walk through the steps. The engine's page of steps has a card for each, with the pencil marks before it, its
// pattern and its chains, so a step is shown by putting its card's drawing on the board.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { Task } from "../common/task";
import { text } from "../jobs";
import type { Sheet } from "./draft";
import { jobOn } from "./engine";
import { onlyWhatWasRead } from "./findings";
import { sheet } from "./history";

const walk = signal<{ about: Sheet; cards: string[]; at: number } | undefined>(undefined);

export const explaining = new Task();

effect(() => {
  if (sheet.value) untracked(endWalk);
});

/** A card is parsed only when it is shown, since all of them can be many megabytes. */
export const step = computed(() => {
  if (!walk.value || walk.value.about !== sheet.value) return undefined;
  const { cards, at } = walk.value;
  const markup = cards[at] ?? "";
  const words = new DOMParser().parseFromString(markup.slice(markup.lastIndexOf("</svg>")), "text/html");
  const lines = [...(words.querySelector("p")?.childNodes ?? [])].map((node) => node.textContent ?? "");
  const name = words.querySelector("h2")?.textContent?.replace(/^\d+\. /, "");
  return { markup, name, lines: lines.filter(Boolean), at, count: cards.length };
});

export function beginWalk(about: Sheet, onBegun: () => void): void {
  explaining.start("Drawing the steps", async ({ signal }) => {
    const page = await text(jobOn(onlyWhatWasRead(about.draft), "explain", { format: "html" }), { signal });
    const cards = page.text.split("</section>").filter((card) => card.includes("<svg"));
    if (cards.length === 0) throw new Error("There are no steps to show.");
    walk.value = { about, cards, at: 0 };
    onBegun();
  });
}

export function endWalk(): void {
  explaining.reset();
  walk.value = undefined;
}

function goTo(at: number): void {
  if (walk.value) walk.value = { ...walk.value, at: Math.max(0, Math.min(at, walk.value.cards.length - 1)) };
}

/** Returns whether the key meant anything. */
export function pressInWalk({ key }: KeyboardEvent): boolean {
  const at = walk.value?.at ?? 0;
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Infinity }[key];
  if (to !== undefined) goTo(to);
  if (key === "Escape") endWalk();
  return to !== undefined || key === "Escape";
}

export function Walk({ onEnd }: { onEnd: () => void }): JSX.Element | null {
  if (!step.value) return null;
  const { name, lines, at, count } = step.value;
  return (
    <section class="card pz-walk" aria-label="Steps">
      <div class="pz-line">
        <button aria-disabled={at === 0} onClick={() => goTo(at - 1)}>
          Back
        </button>
        <input
          type="range"
          aria-label="Step"
          min={1}
          max={count}
          value={at + 1}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber - 1)}
        />
        <button class="primary" aria-disabled={at === count - 1} onClick={() => goTo(at + 1)}>
          Next
        </button>
        <button
          onClick={() => {
            endWalk();
            onEnd();
          }}
        >
          Done
        </button>
      </div>
      <div id="pz-hint" class="pz-step" tabIndex={0} aria-live="polite" aria-atomic>
        <h3>
          Step {at + 1} of {count}: {name}
        </h3>
        {lines.map((line, i) => (
          <p key={i}>{line}</p>
        ))}
      </div>
      <p class="muted pz-key">
        <span data-colour="pattern">Pattern</span>
        <span data-colour="house">Its houses</span>
        <span data-colour="placed">Placed</span>
        <span data-colour="removed">Removed</span>
        <span data-colour="holds">Would hold</span>
        <span data-colour="fails">Would fail</span>
      </p>
    </section>
  );
}
