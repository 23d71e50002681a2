#include "sudoku/encoder.h"

#include <map>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/sums.h"
#include "sudoku/internal/encoding.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {

namespace {

// Helpers and holes have placements too, but no clues or marks.
bool IsOnBoard(const Rules& rules, Cell cell) {
  return cell < rules.num_cells() && !rules.board().is_hole(cell);
}

class Encoder {
 public:
  Encoder(const Rules& rules, const base::Watchdog& watchdog)
      : rules_(rules),
        watchdog_(watchdog),
        model_(internal::RuleSet::Of(rules).model()),
        placements_(static_cast<size_t>(model_.num_cells()) * rules.size()),
        covered_(static_cast<size_t>(model_.num_cells()) * model_.num_cells()),
        absences_(placements_.size()) {}

  // Names are short, such as "b3=7", since Knuth's programs stop at 8 bytes.
  std::optional<dlx::Problem> Encode(const Puzzle& puzzle) {
    for (Cell cell = 0; cell < model_.num_cells(); ++cell) {
      const dlx::Item filled = cell < rules_.num_cells()
                                   ? builder_.AddPrimary(rules_.CellName(cell))
                                   : NewItem(/*primary=*/true);
      for (int digit = 1; digit <= model_.num_digits(); ++digit)
        placements_[PlacementOption(rules_, cell, digit)].emplace_back(filled);
    }
    for (const House& house : rules_.houses()) {
      AddDigitItems(
          absl::StrCat(std::string(1, "rcbgdwej"[static_cast<int>(house.kind)]),
                       house.number),
          house.cells, /*primary=*/true);
    }
    int number = 0;
    for (const internal::Distinct& distinct : model_.distincts()) {
      if (watchdog_.IsOutOfTime()) return std::nullopt;
      AddDistinct(absl::StrCat("k", ++number), distinct);
    }
    for (const internal::Pair& pair : model_.pairs()) AddPair(pair);
    for (const internal::Linear& linear : model_.linears()) {
      if (watchdog_.IsOutOfTime()) return std::nullopt;
      AddAutomaton(Unroll(linear, model_));
    }
    for (const internal::Automaton& automaton : model_.automata()) {
      if (watchdog_.IsOutOfTime()) return std::nullopt;
      if (automaton.is_deterministic) {
        AddAutomaton(automaton);
      } else {
        AddReachability(automaton);
      }
    }
    for (const internal::AnyOf& choice : model_.choices()) {
      if (watchdog_.IsOutOfTime()) return std::nullopt;
      AddAutomaton(Unroll(choice, model_.num_digits()));
    }
    AddRestrictions();
    AddOtherPeers();

    for (Cell cell = 0; cell < model_.num_cells(); ++cell) {
      for (int digit = 1; digit <= model_.num_digits(); ++digit) {
        if (!IsOnBoard(rules_, cell) ||
            (puzzle.Allowed(cell) & DigitBit(digit)) != 0)
          builder_.AddOption(placements_[PlacementOption(rules_, cell, digit)]);
      }
    }
    for (const Entries& entries : helpers_) {
      constexpr int kOptionsPerCheck = 4096;
      if (builder_.AddOption(entries) % kOptionsPerCheck == 0 &&
          watchdog_.IsOutOfTime())
        return std::nullopt;
    }
    for (const Entries& entries : absences_) {
      if (!entries.empty()) builder_.AddOption(entries);
    }
    return base::Unwrap(
        builder_.Build());  // Valid rules leave no room for a mistake.
  }

 private:
  using Entries = std::vector<dlx::Entry>;

  dlx::Item NewItem(bool primary) {
    const std::string name = absl::StrCat("h", ++num_helper_items_);
    return primary ? builder_.AddPrimary(name) : builder_.AddSecondary(name);
  }

  Entries& Placement(Cell cell, int digit) {
    return placements_[PlacementOption(rules_, cell, digit)];
  }

  // The option that is chosen just if the cell does not hold the digit.
  Entries& Absence(Cell cell, int digit) {
    Entries& absence = absences_[PlacementOption(rules_, cell, digit)];
    if (absence.empty())
      Placement(cell, digit)
          .push_back(absence.emplace_back(NewItem(/*primary=*/true)));
    return absence;
  }

  // An item for each digit, which the cells may have only once.
  std::vector<dlx::Item> AddDigitItems(const std::string& prefix,
                                       const std::vector<Cell>& cells,
                                       bool primary) {
    std::vector<dlx::Item> items;
    for (int digit = 1; digit <= model_.num_digits(); ++digit) {
      const std::string name = absl::StrCat(prefix, "=", digit);
      items.push_back(primary ? builder_.AddPrimary(name)
                              : builder_.AddSecondary(name));
      for (const Cell cell : cells)
        placements_[PlacementOption(rules_, cell, digit)].emplace_back(
            items.back());
    }
    for (const Cell a : cells) {
      for (const Cell b : cells) covered_[a * model_.num_cells() + b] = true;
    }
    return items;
  }

  // Choosing a set of digits uses up those that are not in it.
  void AddDistinct(const std::string& name,
                   const internal::Distinct& distinct) {
    const int num_digits = model_.num_digits();
    const std::vector<DigitSet> sets =
        distinct.sum == 0
            ? distinct.sets
            : internal::CombinationsOf(static_cast<int>(distinct.cells.size()),
                                       distinct.sum, num_digits,
                                       tuning::kMostCombinations);
    if (sets.empty() || sets.size() == tuning::kMostCombinations) {
      AddDigitItems(name, distinct.cells, /*primary=*/false);
      if (distinct.sum != 0)
        AddAutomaton(internal::Unroll(
            {internal::TermsOf(distinct.cells), distinct.sum}, model_));
      return;
    }
    const dlx::Item chosen = builder_.AddPrimary(name);
    const std::vector<dlx::Item> digits =
        AddDigitItems(name, distinct.cells, /*primary=*/true);
    for (const DigitSet set : sets) {
      Entries& entries = helpers_.emplace_back(1, chosen);
      for (int digit = 1; digit <= num_digits; ++digit) {
        if ((set & DigitBit(digit)) == 0)
          entries.emplace_back(digits[digit - 1]);
      }
    }
  }

  // Digits of the first cell that have the same partners share an item with
  // all the digits of the second that are none.
  void AddPair(const internal::Pair& pair) {
    const int num_digits = model_.num_digits();
    DigitSet done = 0;
    for (int first = 1; first <= num_digits; ++first) {
      const DigitSet partners = pair.partners[first - 1];
      if ((done & DigitBit(first)) != 0 || partners == AllDigits(num_digits))
        continue;
      const dlx::Item clash = NewItem(/*primary=*/false);
      for (int digit = 1; digit <= num_digits; ++digit) {
        if ((partners & DigitBit(digit)) == 0)
          Placement(pair.second, digit).emplace_back(clash);
        if (pair.partners[digit - 1] != partners) continue;
        Placement(pair.first, digit).emplace_back(clash);
        done |= DigitBit(digit);
      }
    }
  }

  // One unit flows along a path. Each edge has an option for each of its
  // digits. A state has an item for arriving and one for leaving, and an option
  // that covers both if the path goes elsewhere. A layer has an item for each
  // digit, which an edge covers unless the cell lacks that digit.
  void AddAutomaton(const internal::Automaton& automaton) {
    const int last = automaton.num_states - 1;
    std::vector<Entries> ports(automaton.num_states);
    for (int state = 1; state < last; ++state) {
      ports[state] = {NewItem(/*primary=*/true), NewItem(/*primary=*/true)};
      helpers_.push_back(ports[state]);
    }
    for (size_t layer = 0; layer < automaton.cells.size(); ++layer) {
      for (int digit = 1; digit <= model_.num_digits(); ++digit) {
        const dlx::Item read = NewItem(/*primary=*/true);
        Absence(automaton.cells[layer], digit).emplace_back(read);
        for (const auto& [from, to, digits] : automaton.layers[layer]) {
          if ((digits & DigitBit(digit)) == 0) continue;
          Entries& entries = helpers_.emplace_back(1, read);
          if (from != 0) entries.push_back(ports[from][1]);
          if (to != last) entries.push_back(ports[to][0]);
        }
      }
    }
  }

  // Where a grid may have several paths, choosing one would count it several
  // times. So each state has an item whose colour says whether it is reached.
  // An option sets that for one digit, by the first edge from a reached state.
  void AddReachability(const internal::Automaton& automaton) {
    const dlx::Colour yes = builder_.AddColour("yes");
    const dlx::Colour no = builder_.AddColour("no");
    std::vector<dlx::Item> reached(automaton.num_states);
    for (dlx::Item& item : reached) item = NewItem(/*primary=*/false);
    helpers_.push_back({NewItem(/*primary=*/true),
                        {reached.front(), yes},
                        {reached.back(), yes}});
    if (automaton.layers[0].empty()) NewItem(/*primary=*/true);
    for (size_t layer = 0; layer < automaton.cells.size(); ++layer) {
      const dlx::Item holds = NewItem(/*primary=*/false);
      std::map<int32_t, std::map<int32_t, DigitSet>> sources;
      for (const auto& [from, to, digits] : automaton.layers[layer])
        sources[to][from] |= digits;
      std::vector<dlx::Entry> with_digit;
      for (int digit = 1; digit <= model_.num_digits(); ++digit)
        Placement(automaton.cells[layer], digit)
            .push_back(with_digit.emplace_back(
                holds, builder_.AddColour(absl::StrCat(digit))));
      for (const auto& [to, edges] : sources) {
        const dlx::Item settled = NewItem(/*primary=*/true);
        for (int digit = 1; digit <= model_.num_digits(); ++digit) {
          Entries entries = {settled, with_digit[digit - 1]};
          for (const auto& [from, digits] : edges) {
            if ((digits & DigitBit(digit)) == 0) continue;
            Entries& by_this = helpers_.emplace_back(entries);
            by_this.insert(by_this.end(),
                           {{reached[from], yes}, {reached[to], yes}});
            entries.emplace_back(reached[from], no);
          }
          helpers_.emplace_back(entries).emplace_back(reached[to], no);
        }
      }
    }
  }

  // Every placement keeps its option, so those that no rule allows share an
  // item with an option that must be chosen.
  void AddRestrictions() {
    for (Cell cell = 0; cell < model_.num_cells(); ++cell) {
      if (model_.allowed(cell) == AllDigits(model_.num_digits())) continue;
      const dlx::Item barred = NewItem(/*primary=*/true);
      helpers_.push_back({barred, NewItem(/*primary=*/true)});
      for (int digit = 1; digit <= model_.num_digits(); ++digit) {
        if ((model_.allowed(cell) & DigitBit(digit)) == 0)
          Placement(cell, digit).emplace_back(barred);
      }
    }
  }

  void AddOtherPeers() {
    int number = 0;
    for (Cell cell = 0; cell < model_.num_cells(); ++cell) {
      for (const Cell peer : model_.peers(cell)) {
        if (!covered_[cell * model_.num_cells() + peer])
          AddDigitItems(absl::StrCat("p", ++number), {cell, peer},
                        /*primary=*/false);
      }
    }
  }

  const Rules& rules_;
  const base::Watchdog& watchdog_;
  const internal::Model& model_;
  dlx::ProblemBuilder builder_;
  std::vector<Entries> placements_;
  std::vector<bool> covered_;  // The pairs of cells that some item keeps apart.
  // The other options. The placements of a solution leave no choice among them.
  std::vector<Entries> absences_;
  std::vector<Entries> helpers_;
  int num_helper_items_ = 0;
};

}  // namespace

dlx::Problem EncodeRules(const Rules& rules) {
  return EncodePuzzle({rules, Grid(rules.num_cells())});
}

dlx::Problem EncodePuzzle(const Puzzle& puzzle) {
  return internal::EncodeInTime(puzzle, base::Watchdog()).value();
}

std::optional<dlx::Problem> internal::EncodeInTime(
    const Puzzle& puzzle, const base::Watchdog& watchdog) {
  return Encoder(puzzle.rules, watchdog).Encode(puzzle);
}

dlx::Query EncodeClues(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  dlx::Query query;
  query.forced.reserve(puzzle.clues.size());
  for (const Cell cell : rules.board().cells()) {
    if (puzzle.clues[cell] != 0) {
      query.forced.push_back(PlacementOption(rules, cell, puzzle.clues[cell]));
    }
    if (puzzle.candidates.empty()) continue;
    for (int digit = 1; digit <= rules.size(); ++digit) {
      if ((puzzle.candidates[cell] & DigitBit(digit)) == 0) {
        query.forbidden.push_back(PlacementOption(rules, cell, digit));
      }
    }
  }
  return query;
}

Grid DecodeSolution(const Rules& rules, const dlx::Solution& solution) {
  Grid grid(rules.num_cells());
  // Placements come first among the options, in the order of their cells.
  for (const Cell cell : rules.board().cells()) {
    grid[cell] = solution[cell] - PlacementOption(rules, cell, 1) + 1;
  }
  return grid;
}

}  // namespace gavotte::sudoku
