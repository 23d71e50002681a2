import type { JSX } from "preact";

export function Collection(): JSX.Element {
  return <section class="card" />;
}
