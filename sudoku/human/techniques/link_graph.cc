#include "sudoku/human/techniques/link_graph.h"

namespace gavotte::sudoku::human {

Rating LengthRating(int links) {
  // Sudoku Explainer adds 0.1 each time the length, without the two ends,
  // passes 4, 6, 8, 12, 16, 24 and so on.
  Rating added = 0;
  for (int step = 4; links - 2 > step; ++added)
    step += added % 2 == 0 ? step / 2 : step / 3;
  return added;
}

LinkGraph::LinkGraph(const Position& position) : position(position) {
  const int cells = position.num_cells();
  const int digits = position.size();
  size_t total = 0;
  size_t seats = 0;
  size_t most_rivals = 0;
  for (Cell cell = 0; cell < cells; ++cell) {
    const size_t count = CountOf(position.candidates(cell));
    total += count;
    seats += count * (1 + position.seats(cell).size());
    most_rivals += count * (count + position.peers(cell).size());
  }
  const size_t most_groups = cells + position.num_houses() * digits;
  candidates.reserve(total);
  house_of_group.reserve(most_groups);
  groups.Reserve(most_groups, seats);
  groups_of.Reserve(total, seats);
  rivals.Reserve(total, most_rivals);

  std::vector<int> numbers(digits * cells, -1);  // By digit, and then by cell.
  std::vector<int> group_numbers(
      most_groups);  // Those of the cells come first.
  for (Cell cell = 0; cell < cells; ++cell) {
    if (position.candidates(cell) == 0) continue;
    for (const int digit : DigitsIn(position.candidates(cell))) {
      groups.Add(numbers[(digit - 1) * cells + cell] = size());
      candidates.push_back({cell, digit});
    }
    group_numbers[cell] = groups.size();
    groups.Close();
    house_of_group.push_back(-1);
  }
  for (int house = 0; house < position.num_houses(); ++house) {
    for (int digit = 0; digit < digits; ++digit) {
      const PlaceSet places = position.places(house, digit + 1);
      if (places == 0) continue;
      for (const int place : PlacesIn(places))
        groups.Add(numbers[digit * cells + position.CellAt(house, place)]);
      group_numbers[cells + house * digits + digit] = groups.size();
      groups.Close();
      house_of_group.push_back(house);
    }
  }

  for (int candidate = 0; const auto [cell, digit] : candidates) {
    groups_of.Add(group_numbers[cell]);
    for (const Position::Seat seat : position.seats(cell))
      groups_of.Add(group_numbers[cells + seat.house * digits + digit - 1]);
    groups_of.Close();
    for (const int other : groups[group_numbers[cell]])
      rivals.AddIfValid(other == candidate ? -1 : other);
    const int* const of_digit = &numbers[(digit - 1) * cells];
    for (const Cell peer : position.peers(cell))
      rivals.AddIfValid(of_digit[peer]);
    rivals.Close();
    ++candidate;
  }
}

}  // namespace gavotte::sudoku::human
