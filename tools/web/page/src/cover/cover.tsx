import type { JSX } from "preact";

export function Cover(): JSX.Element {
  return <section class="card" />;
}
