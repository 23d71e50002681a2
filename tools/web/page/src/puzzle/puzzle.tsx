import type { JSX } from "preact";

export function Puzzle(): JSX.Element {
  return <section class="card" />;
}
