import type { JSX } from "preact";
import { Choice, TextField } from "../common/fields";
import { numeral, plural } from "../common/words";
import { rows } from "./store";
import { grade, group, search, shown, tally } from "./view";

export function Filters(): JSX.Element {
  const { groups, grades } = tally.value;
  const [some, all] = [shown.value.length, rows.value.length];
  return (
    <>
      <div class="row audit-groups" role="group" aria-label="Show">
        {groups
          .filter(([name, count]) => count > 0 || name === group.value)
          .map(([name, count]) => (
            <button key={name} aria-pressed={name === group.value} onClick={() => (group.value = name)}>
              {name} <b>{numeral(count)}</b>
            </button>
          ))}
      </div>
      <div class="audit-filters">
        <TextField
          label="Search"
          placeholder="Id, grid or any field"
          value={search.value}
          onChange={(words) => (search.value = words)}
        />
        <Choice
          label="Grade"
          value={grade.value}
          onChange={(name) => (grade.value = name)}
          choices={[["", "Any"], ...grades.map(([name, count]) => [name, `${name} (${numeral(count)})`] as const)]}
        />
        <p class="muted">
          {some < all && `${numeral(some)} of `}
          {plural(all, "puzzle")}. Choose one to open it.
        </p>
      </div>
    </>
  );
}
