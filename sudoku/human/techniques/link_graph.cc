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
  std::vector<int> first(position.num_cells());
  std::vector<int> group_of_cell(position.num_cells());
  for (Cell cell = 0; cell < position.num_cells(); ++cell) {
    if (position.candidates(cell) == 0) continue;
    first[cell] = size();
    for (const int digit : DigitsIn(position.candidates(cell))) {
      groups.Add(size());
      candidates.push_back({cell, digit});
    }
    group_of_cell[cell] = groups.size();
    groups.Close();
    house_of_group.push_back(-1);
  }
  const auto number = [&](Cell cell, int digit) {
    return first[cell] +
           CountOf(position.candidates(cell) & (DigitBit(digit) - 1));
  };

  std::vector<int> group_of_places(static_cast<size_t>(position.num_houses()) *
                                   position.size());
  for (int house = 0; house < position.num_houses(); ++house) {
    for (int digit = 1; digit <= position.size(); ++digit) {
      if (position.places(house, digit) == 0) continue;
      for (const int place : PlacesIn(position.places(house, digit)))
        groups.Add(number(position.house(house).cells[place], digit));
      group_of_places[house * position.size() + digit - 1] = groups.size();
      groups.Close();
      house_of_group.push_back(house);
    }
  }

  for (const auto [cell, digit] : candidates) {
    groups_of.Add(group_of_cell[cell]);
    for (const Position::Seat seat : position.seats(cell))
      groups_of.Add(group_of_places[seat.house * position.size() + digit - 1]);
    groups_of.Close();
    for (const int other :
         DigitsIn(position.candidates(cell) ^ DigitBit(digit)))
      rivals.Add(number(cell, other));
    for (const Cell peer : position.rules().peers(cell)) {
      if (position.Has(peer, digit)) rivals.Add(number(peer, digit));
    }
    rivals.Close();
  }
}

bool LinkGraph::AreRivals(int a, int b) const {
  const Candidate x = candidates[a];
  const Candidate y = candidates[b];
  return x.digit == y.digit ? position.Sees(x.cell, y.cell) : x.cell == y.cell;
}

}  // namespace gavotte::sudoku::human
