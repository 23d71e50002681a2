#!/usr/bin/env python3
"""Turns an instance of Tim Curtois's shift scheduling benchmark into an exact-cover problem with costs.

By default there is an option for each nurse, day and shift. With --schedules there is one for each whole schedule that
a nurse may work. Both have the same least cost. docs/modelling.md compares them.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

OFF = "off"


def resting(days: range) -> list[tuple[int, str]]:
    return [(day, OFF) for day in days]


@dataclass
class Nurse:
    """The rules of one nurse, as items. A choice is a day with a shift or `OFF`."""

    bounds: dict[str, tuple[int, int]] = field(default_factory=dict)
    items_of: dict[tuple[int, str], list[str]] = field(default_factory=lambda: defaultdict(list))

    def limit(self, item: str, least: int, most: int, choices: list[tuple[int, str]]) -> None:
        self.bounds[item] = least, most
        for choice in choices:
            self.items_of[choice].append(item)


class Roster:
    def __init__(self, text: str) -> None:
        self.rows: dict[str, list[list[str]]] = defaultdict(list)
        section = ""
        for line in text.splitlines():
            if line.startswith("SECTION_"):
                section = line.strip().removeprefix("SECTION_")
            elif line.strip() and not line.startswith("#"):
                self.rows[section].append(line.strip().split(","))
        self.days = range(int(self.rows["HORIZON"][0][0]))
        self.saturdays = self.days[5:-1:7]
        self.shifts = [row[0] for row in self.rows["SHIFTS"]]
        lengths = {int(row[1]) for row in self.rows["SHIFTS"]}
        if len(lengths) != 1:
            raise SystemExit("An item counts options, so all shifts must be equally long.")
        self.minutes = lengths.pop()

        # A shift pays for overstaffing in advance. The options for staff that is lacking make that good.
        self.costs: Counter[tuple[str, int, str]] = Counter()
        for day, shift, _, _, over in self.rows["COVER"]:
            self.costs.update({(row[0], int(day), shift): int(over) for row in self.rows["STAFF"]})
        for name, day, shift, weight in self.rows["SHIFT_OFF_REQUESTS"]:
            self.costs[name, int(day), shift] += int(weight)
        for name, day, shift, weight in self.rows["SHIFT_ON_REQUESTS"]:
            self.costs.update({(name, int(day), other): int(weight) for other in [OFF, *self.shifts] if other != shift})

    def working(self, days: range) -> list[tuple[int, str]]:
        return [(day, shift) for day in days for shift in self.shifts]

    def nurse(self, row: list[str]) -> Nurse:
        most_minutes, least_minutes, longest, shortest, shortest_rest, _ = map(int, row[2:])
        nurse = Nurse()
        for day in self.days:
            nurse.limit(f"day{day}", 1, 1, [(day, shift) for shift in [OFF, *self.shifts]])
        nurse.limit("total", -(-least_minutes // self.minutes), most_minutes // self.minutes, self.working(self.days))
        for shift, most in (limit.split("=") for limit in row[1].split("|")):
            if int(most) < len(self.days):
                nurse.limit(f"total_{shift}", 0, int(most), [(day, shift) for day in self.days])
        for name, *days in self.rows["DAYS_OFF"]:
            if name == row[0]:
                nurse.limit("leave", 0, 0, [(int(day), shift) for day in days for shift in self.shifts])
        for shift, _, banned in self.rows["SHIFTS"]:
            for day in self.days[:-1] if banned else []:
                too_soon = [(day + 1, other) for other in banned.split("|")]
                nurse.limit(f"after_{shift}{day}", 0, 1, [(day, shift), *too_soon])
        for day in self.days[:-longest]:
            nurse.limit(f"run{day}", 0, longest, self.working(range(day, day + longest + 1)))
        # A stretch that is too short is a pattern of choices, of which all but one may be made.
        for length in range(1, max(shortest, shortest_rest)):
            for day in self.days[: -length - 1]:
                inside, ends = range(day + 1, day + length + 1), range(day, day + length + 2, length + 1)
                if length < shortest:
                    nurse.limit(f"work{length}_{day}", 0, length + 1, self.working(inside) + resting(ends))
                if length < shortest_rest:
                    nurse.limit(f"rest{length}_{day}", 0, length + 1, self.working(ends) + resting(inside))
        return nurse

    def by_shifts(self, row: list[str], items: list[str]) -> Iterator[str]:
        name, nurse, weekends = row[0], self.nurse(row), len(self.saturdays)
        for saturday in self.saturdays:
            for day in (saturday, saturday + 1):
                nurse.limit(f"weekend{day}", 0, 1, self.working(range(day, day + 1)))
            yield f"{name}.free {name}.weekend{saturday} {name}.weekend{saturday + 1}"
        nurse.limit("free", max(0, weekends - int(row[7])), weekends, [])
        items += [f"{least}:{most}|{name}.{item}" for item, (least, most) in nurse.bounds.items() if most > 0]
        for (day, shift), own in nurse.items_of.items():
            if all(nurse.bounds[item][1] > 0 for item in own):
                cover = [f"cover{day}{shift}"] * (shift != OFF)
                yield " ".join([*(f"{name}.{item}" for item in own), *cover, f"|{self.costs[name, day, shift]}"])

    def by_schedules(self, row: list[str], items: list[str]) -> Iterator[str]:
        name, nurse = row[0], self.nurse(row)
        items.append(name)

        def extend(schedule: list[str], used: Counter[str]) -> Iterator[str]:
            if len(schedule) < len(self.days):
                for shift in [OFF, *self.shifts]:
                    own = nurse.items_of[len(schedule), shift]
                    if all(used[item] < nurse.bounds[item][1] for item in own):
                        yield from extend([*schedule, shift], used + Counter(own))
                return
            weekends = sum(schedule[day:day + 2] != [OFF, OFF] for day in self.saturdays)
            if used["total"] >= nurse.bounds["total"][0] and weekends <= int(row[7]):
                cover = [f"cover{day}{shift}" for day, shift in enumerate(schedule) if shift != OFF]
                cost = sum(self.costs[name, day, shift] for day, shift in enumerate(schedule))
                yield " ".join([name, *cover, f"|{cost}"])

        return extend([], Counter())

    def problem(self, with_schedules: bool) -> str:
        items, options, advance = ["constant"], [], 0
        for day, shift, wanted, under, over in self.rows["COVER"]:
            items.append(f"{wanted}:{int(wanted) + len(self.rows['STAFF'])}|cover{day}{shift}")
            options += [f"cover{day}{shift} |{int(under) + int(over)}"] * int(wanted)
            advance += int(wanted) * int(over)
        for row in self.rows["STAFF"]:
            options += self.by_schedules(row, items) if with_schedules else self.by_shifts(row, items)
        return "\n".join([" ".join(items), f"constant |{-advance}", *options])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("instance", type=Path)
    parser.add_argument("--schedules", action="store_true", help="an option for each whole schedule")
    arguments = parser.parse_args()
    print(Roster(arguments.instance.read_text()).problem(arguments.schedules))
