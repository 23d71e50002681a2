#include "sudoku/forms/setters/maker_rules.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "dlx/base/text.h"
#include "sudoku/constraints/table.h"
#include "sudoku/forms/setters/setter_puzzle.h"

namespace gavotte::sudoku::forms {
namespace {

using internal::MakerName;

// Its members beside those that the signature names.
constexpr std::string_view kMakerKeys =
    "type name style disabled cells clues cages bulbsWithArrows groups "
    "negative "
    "slow singleRegionTotals overrideNegativeRatios "
    "overrideNegativeDifferences";
constexpr std::string_view kMakerEntryKeys =
    "cells value edge corner digits bulbCells arrows outerCell diagonal";

// Null if there is none.
const internal::RuleType* FindMakerType(const Value& constraint) {
  const internal::RuleType* found = nullptr;
  for (internal::GetRuleType* const get : internal::kRuleTypes) {
    const MakerName& name = get().signature().maker;
    if (name.type < 0 || name.type != NumberUnder(constraint, "type")) continue;
    if (name.flag.empty()) found = &get();
    if (!name.flag.empty() && HasFlag(constraint, name.flag)) return &get();
  }
  return found;
}

// Remembers the first fault, so that each step needs no check.
class MakerRuleReader {
 public:
  MakerRuleReader(const Value& constraint, const internal::RuleType& type,
                  const Board& board)
      : constraint_(constraint),
        type_(type),
        name_(type.signature().maker),
        board_(board),
        width_(board.num_columns()) {}

  absl::StatusOr<std::vector<Rule>> Read(
      const std::vector<const Value*>& all) && {
    for (const Value& member : constraint_) {
      if (member.key() != name_.list_key && member.key() != name_.value_key)
        Expect(member, kMakerKeys);
    }
    Rule rule{std::string(type_.signature().name)};
    if (!type_.signature().table_key.empty() &&
        name_.syntax != MakerName::kCages)
      rule.table = Classes();
    if (name_.syntax == MakerName::kSwitch) rules_.push_back(rule);
    if (name_.syntax == MakerName::kCells ||
        name_.syntax == MakerName::kEachCell)
      ReadCells(rule);
    for (const Value* entry : Entries()) ReadEntry(*entry, rule);
    if (name_.syntax == MakerName::kEdges) ReadNegative(all);
    if (!status_.ok()) return status_;
    return std::move(rules_);
  }

 private:
  void Expect(const Value& member, std::string_view keys) {
    if (!IsAmong(member.key(), keys) && !IsOff(member))
      status_.Update(Fault(text::Quote(member.key()), " is not understood"));
  }

  std::vector<const Value*> ListUnder(const Value& object,
                                      std::string_view key) {
    const Value* const list = MemberOf(object, key);
    std::vector<const Value*> entries;
    if (list == nullptr) return entries;
    if (!list->is_array())
      status_.Update(Fault(text::Quote(key), " is not a list"));
    for (const Value& entry : *list) entries.push_back(&entry);
    return entries;
  }

  std::vector<const Value*> Entries() {
    using enum MakerName::Syntax;
    if (name_.syntax == kSwitch || name_.syntax == kCells ||
        name_.syntax == kEachCell)
      return {};
    return ListUnder(constraint_, name_.syntax == kLines   ? name_.list_key
                                  : name_.syntax == kCages ? "cages"
                                  : name_.syntax == kBulbs ? "bulbsWithArrows"
                                                           : "clues");
  }

  int Number(const Value* value) {
    const std::optional<int> number =
        value != nullptr ? WholeNumberOf(*value) : std::nullopt;
    if (!number)
      status_.Update(Fault(value != nullptr
                               ? text::Quote(value->text()) + " is not a number"
                               : "a clue lacks its place"));
    return number.value_or(0);
  }

  std::vector<Place> PlacesOf(const Value* cells) {
    std::vector<Place> places;
    if (cells == nullptr) return places;
    for (const Value& cell : *cells)
      places.emplace_back(Number(&cell) / width_, Number(&cell) % width_);
    return places;
  }

  // Bit d of each mask stands for the digit d.
  std::vector<std::vector<int>> Classes() {
    std::vector<std::vector<int>> classes;
    for (const Value* group : ListUnder(constraint_, "groups")) {
      std::vector<int>& values = classes.emplace_back();
      for (int value = 0; value <= board_.greatest_value(); ++value) {
        if (board_.HasValue(value) && (Number(group) >> value & 1) != 0)
          values.push_back(value);
      }
    }
    return classes;
  }

  void ReadCells(Rule rule) {
    rule.cells = PlacesOf(MemberOf(constraint_, "cells"));
    if (name_.syntax == MakerName::kCells && !rule.cells.empty())
      return rules_.push_back(std::move(rule));
    for (const Place& place : rule.cells)
      rules_.push_back({rule.type, {place}});
  }

  std::vector<Place> EdgeOf(const Value& clue) {
    const int edge = Number(MemberOf(clue, "edge"));
    const int row = edge / (2 * width_);
    const int at = edge % (2 * width_);
    if (at < width_) return {{row, at - 1}, {row, at}};
    return {{row, at - width_}, {row + 1, at - width_}};
  }

  void ReadEntry(const Value& entry, Rule rule) {
    using enum MakerName::Syntax;
    if (name_.syntax == kLines) return ReadLine(entry, std::move(rule));
    for (const Value& member : entry) Expect(member, kMakerEntryKeys);
    if (name_.syntax == kBulbs) return ReadArrows(entry, std::move(rule));
    const Value* const value = MemberOf(entry, "value");
    const bool has_value =
        value != nullptr && !value->is_null() && !value->text().empty();
    if (has_value && !type_.signature().value_key.empty())
      rule.value = Number(value);
    if (name_.syntax == kEdges) rule.cells = EdgeOf(entry);
    if (name_.syntax == kCages) {
      rule.cells = PlacesOf(MemberOf(entry, "cells"));
      if (!type_.signature().table_key.empty() &&
          !ReadCounts(has_value ? value->text() : "", rule))
        status_.Update(Fault("a clue is not pairs of a count and a digit"));
      if (!type_.signature().table_key.empty() && !has_value) return;
    } else if (name_.syntax == kCorners) {
      const int corner = Number(MemberOf(entry, "corner"));
      const int row = corner / (width_ + 1);
      const int column = corner % (width_ + 1);
      rule.cells = {{row - 1, column - 1},
                    {row - 1, column},
                    {row, column - 1},
                    {row, column}};
      for (const Value* digit : ListUnder(entry, "digits"))
        rule.values.push_back(Number(digit));
      if (rule.values.empty()) return;
    } else if (name_.syntax != kEdges) {
      // A clue beside the grid without a value says nothing.
      if (!has_value) return;
      rule.cells = OutsideCells(entry);
    }
    rules_.push_back(std::move(rule));
  }

  std::vector<Place> OutsideCells(const Value& clue) {
    const int outer = Number(MemberOf(clue, "outerCell"));
    const Place from = {outer / (width_ + 2) - 1, outer % (width_ + 2) - 1};
    if (name_.syntax == MakerName::kOutside) return {from};
    // 1 rises to the right, and -1 falls. One of its two ways leads into the
    // grid.
    const int right = Number(MemberOf(clue, "diagonal")) > 0 ? -1 : 1;
    std::vector<Place> places;
    for (const int way : {1, -1}) {
      for (const Cell cell :
           board_.Ray({from.first + way, from.second + way * right},
                      {way, way * right}))
        places.push_back(board_.PlaceOf(cell));
    }
    return places;
  }

  void ReadLine(const Value& line, Rule rule) {
    // Where the order does not matter, a loop is drawn by passing a cell again.
    for (const Place& place : PlacesOf(&line)) {
      if (!type_.signature().cells_differ ||
          std::ranges::count(rule.cells, place) == 0)
        rule.cells.push_back(place);
    }
    if (const Value* value = MemberOf(constraint_, name_.value_key))
      rule.value = Number(value);
    if (type_.signature().has_groups)
      rule.group_sizes.assign(rule.cells.size(), 1);
    if (rule.cells.size() > 1) rules_.push_back(std::move(rule));
  }

  // An arrow begins within its bulb.
  void ReadArrows(const Value& entry, Rule rule) {
    rule.cells = PlacesOf(MemberOf(entry, "bulbCells"));
    for (const Value* arrow : ListUnder(entry, "arrows")) {
      rule.other_cells = PlacesOf(arrow);
      if (rule.other_cells.size() < 2) continue;
      rule.other_cells.erase(rule.other_cells.begin());
      rules_.push_back(rule);
    }
  }

  // Its own marks spare an edge, and those of the other kind of dot if they say
  // so. Our negative rules cover the usual case, and tables of pairs the rest.
  void ReadNegative(const std::vector<const Value*>& all) {
    std::vector<int> barred;
    for (const Value* value : ListUnder(constraint_, "negative"))
      barred.push_back(Number(value));
    if (barred.empty()) return;
    std::sort(barred.begin(), barred.end());
    const bool is_xv = &type_ == &internal::XvPairs();
    const bool is_ratio = &type_ == &internal::RatioDots();
    bool is_usual = !is_xv || barred == std::vector{5, 10};
    std::set<std::vector<Place>> spared;
    for (const Value* other : all) {
      const internal::RuleType* const type = FindMakerType(*other);
      if (type != &type_ && (is_xv || (type != &internal::DifferenceDots() &&
                                       type != &internal::RatioDots())))
        continue;
      const bool spares =
          type == &type_ ||
          HasFlag(*other, is_ratio ? "overrideNegativeRatios"
                                   : "overrideNegativeDifferences");
      for (const Value* clue : ListUnder(*other, "clues")) {
        is_usual &= spares;
        if (spares) spared.insert(EdgeOf(*clue));
      }
    }
    if (is_usual && is_xv) return rules_.push_back({"negative_xv"});
    if (is_usual)
      return rules_.push_back(
          {.type = is_ratio ? "negative_ratios" : "negative_differences",
           .values = barred});
    Rule rule{"pair_tables"};
    for (int a = board_.least_value(); a <= board_.greatest_value(); ++a) {
      for (int b = board_.least_value(); b <= board_.greatest_value(); ++b) {
        if (std::ranges::none_of(barred, [&](int value) {
              return is_xv      ? a + b == value
                     : is_ratio ? a == value * b || b == value * a
                                : std::abs(a - b) == value;
            }))
          rule.table.push_back({a, b});
      }
    }
    for (const auto& [first, second] : board_.NeighbourPairs()) {
      rule.cells = {board_.PlaceOf(first), board_.PlaceOf(second)};
      if (!spared.contains(rule.cells)) rules_.push_back(rule);
    }
  }

  const Value& constraint_;
  const internal::RuleType& type_;
  const MakerName& name_;
  const Board& board_;
  const int width_;
  std::vector<Rule> rules_;
  absl::Status status_;
};

}  // namespace

absl::StatusOr<std::vector<Rule>> ReadMakerConstraint(
    const Value& constraint, const std::vector<const Value*>& all,
    const Board& board) {
  const internal::RuleType* const type = FindMakerType(constraint);
  if (type == nullptr) return Fault("this rule is not supported");
  return MakerRuleReader(constraint, *type, board).Read(all);
}

}  // namespace gavotte::sudoku::forms
