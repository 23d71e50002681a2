// Which of the three places is shown. The address says so: #puzzle, #collection or #cover, perhaps with /DATA.

import { signal } from "@preact/signals";

export const PLACES = { puzzle: "Puzzle", collection: "Collection", cover: "Exact cover" } as const;
export type Place = keyof typeof PLACES;

function placeInAddress(): Place {
  const name = location.hash.slice(1).split("/")[0] ?? "";
  return Object.hasOwn(PLACES, name) ? (name as Place) : "puzzle";
}

export const place = signal(placeInAddress());
addEventListener("hashchange", () => (place.value = placeInAddress()));

/** A record that another place hands to Puzzle, which takes it and clears this. */
export const handedOver = signal<object | undefined>(undefined);

export function openInPuzzle(record: object): void {
  handedOver.value = record;
  location.hash = "puzzle";
}
