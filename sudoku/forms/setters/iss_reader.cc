#include "sudoku/forms/setters/iss_reader.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/forms/setters/iss_board.h"
#include "sudoku/forms/setters/iss_codes.h"
#include "sudoku/forms/values/words.h"

namespace gavotte::sudoku::forms {
namespace {

using internal::IssName;
using Arguments = std::span<const std::string>;

struct IssType {
  const internal::Signature* ours;
  const IssName* theirs;
};

// The types that an item stands for. It drops the argument that chose them.
std::vector<IssType> FindIssTypes(const std::string& name,
                                  Arguments& arguments) {
  std::vector<IssType> found;
  for (internal::GetRuleType* const get : internal::kRuleTypes) {
    for (const IssName& theirs : get().signature().iss) {
      if (theirs.name != name) continue;
      if (theirs.mark.empty()) found.push_back({&get().signature(), &theirs});
      if (theirs.mark.empty() || arguments.empty() ||
          (arguments.front() != theirs.mark && arguments.back() != theirs.mark))
        continue;
      arguments = arguments.subspan(arguments.front() == theirs.mark ? 1 : 0,
                                    arguments.size() - 1);
      return {{&get().signature(), &theirs}};
    }
  }
  return found;
}

// Remembers the first fault, so that each step needs no check.
//
// Within an "Or", each of that program's constraints is a branch. So `Add` is
// called once for each, with an "all_of" if it takes several of our rules.
class IssReader {
 public:
  IssReader(std::span<const IssItem> items, const IssBoard& board,
            SetterPuzzle& puzzle)
      : rest_(items), iss_(board), board_(board.board()), puzzle_(puzzle) {}

  absl::Status Read() && {
    ReadUpToEnd();
    if (status_.ok()) MatchItsRegions();
    return status_;
  }

 private:
  template <typename... Words>
  void Fail(const Words&... words) {
    status_.Update(Fault(type_, ": ", words...));
  }

  bool Needs(Arguments arguments, size_t fewest, size_t most = SIZE_MAX) {
    if (arguments.size() < fewest || arguments.size() > most)
      Fail("it cannot have ", text::Plural(arguments.size(), "argument"));
    return status_.ok();
  }

  int Number(const std::string& word) {
    int number = 0;
    if (!absl::SimpleAtoi(word, &number))
      Fail(text::Quote(word), " is not a number");
    return number;
  }

  std::vector<int> Numbers(Arguments words) {
    std::vector<int> numbers;
    for (const std::string& word : words) numbers.push_back(Number(word));
    return numbers;
  }

  Place PlaceOf(const std::string& word) {
    const absl::StatusOr<Place> place = iss_.PlaceOf(word);
    if (!place.ok()) Fail(place.status().message());
    return place.value_or(Place());
  }

  std::vector<Place> PlacesOf(Arguments words) {
    std::vector<Place> places;
    for (const std::string& word : words) places.push_back(PlaceOf(word));
    return places;
  }

  std::vector<Place> PlacesOf(const std::vector<Cell>& cells) const {
    std::vector<Place> places;
    places.reserve(cells.size());
    for (const Cell cell : cells) places.push_back(board_.PlaceOf(cell));
    return places;
  }

  void Add(Rule rule) { rules_->push_back(std::move(rule)); }
  void AddAll(std::vector<Rule> rules) {
    Add({.type = "all_of", .rules = std::move(rules)});
  }

  // A later clue for the same place takes the earlier one's.
  void Replace(Rule rule) {
    std::erase_if(*rules_, [&](const Rule& other) {
      return depth_ == 0 && other.type == rule.type &&
             other.cells == rule.cells;
    });
    Add(std::move(rule));
  }

  // The last group may lack its end.
  void ReadUpToEnd() {
    while (!rest_.empty() && status_.ok()) {
      const IssItem& item = rest_.front();
      rest_ = rest_.subspan(1);
      type_ = item[0].empty() ? "Given" : item[0];
      if (type_ != "End") {
        if (!IssBoard::IsItsItem(item)) ReadItem(Arguments(item).subspan(1));
      } else {
        return depth_ > 0 ? void() : Fail("it ends nothing");
      }
    }
  }

  void ReadItem(Arguments arguments) {
    if (type_ == "Given") return ReadGivens(arguments);
    if (type_ == "Jigsaw") return ReadJigsaw(arguments);
    // The one only guides its search, and the other is the default.
    if (type_ == "SearchPriority" ||
        (type_ == "FullRankTies" && !arguments.empty() &&
         arguments[0] == "only-unclued"))
      return;
    if (type_.starts_with("Chaos") || type_ == "ConnectedValues")
      return Fail("regions that the solver must find are not supported");
    const std::vector<IssType> types = FindIssTypes(type_, arguments);
    if (types.empty())
      status_ = IsAmong(type_, "Diagonal Indexing FullRankTies")
                    ? Fault(type_, ": its first argument is not known")
                    : Fault("unknown rule ", text::Quote(type_));
    for (const auto& [ours, theirs] : types) {
      Rule rule{.type = std::string(ours->name), .value = theirs->value};
      if (ours->form == internal::Form::kNumbers)
        rule.values = {std::exchange(rule.value, std::nullopt).value()};
      ReadRule(theirs->syntax, arguments, std::move(rule));
    }
  }

  void ReadRule(IssName::Syntax syntax, Arguments arguments, Rule rule) {
    using enum IssName::Syntax;
    if (syntax == kNothing || syntax == kRules) Needs(arguments, 0, 0);
    if (syntax == kNothing) return Replace(std::move(rule));
    if (syntax == kRules) return Add(WithParts(std::move(rule)));
    if (!Needs(arguments, 1)) return;
    const std::string& first = arguments[0];
    const Arguments others = arguments.subspan(1);
    switch (syntax) {
      case kEachCell:
        return ReadEachCell(arguments, rule);
      case kNumberAndCells:
        if (!rule.value || !absl::ascii_isalpha(first[0])) {
          rule.value = Number(first);
          arguments = others;
        }
        break;
      case kDigitsAndCells:
        return ReadDigitsAndCells(arguments, std::move(rule));
      case kLookAndSay:
        return ReadLookAndSay(arguments, std::move(rule));
      case kNeighbourPairs:
        return ReadNeighbourPairs(arguments, std::move(rule));
      case kHeadAndCells:
        return ReadHead(1, arguments, std::move(rule));
      case kPillAndCells:
        return ReadHead(Number(first), others, std::move(rule));
      case kSegments:
        return Add(WithSegments(arguments, std::move(rule)));
      case kEqualGroups:
        return ReadEqualGroups(arguments, std::move(rule));
      case kCage:
        return ReadCage(arguments);
      case kWeightedSum:
        return ReadSum(arguments, std::move(rule));
      case kCorner:
        return ReadCorner(arguments, std::move(rule));
      case kNumberAndLine:
      case kLineAndBothEnds:
        return ReadOutside(syntax, arguments, std::move(rule));
      case kNumberAndDiagonal:
        return ReadDiagonal(arguments, std::move(rule));
      case kPairTable:
      case kPattern:
      case kAutomaton:
        return ReadCoded(syntax, arguments, std::move(rule));
      case kCopies:
        return ReadCopies(arguments, std::move(rule));
      default:
        break;
    }
    rule.cells = PlacesOf(arguments);
    Add(std::move(rule));
  }

  Rule WithParts(Rule rule) {
    // Beyond the depth that rules may have, and far from the end of the stack.
    constexpr int kDeepest = 100;
    if (++depth_ > kDeepest) Fail("it is nested more than ", kDeepest, " deep");
    std::vector<Rule>* const outer = std::exchange(rules_, &rule.rules);
    ReadUpToEnd();
    rules_ = outer;
    --depth_;
    return rule;
  }

  // A code for the cells where its origin goes, and then that if it is not
  // r1c1.
  void ReadCopies(Arguments arguments, Rule rule) {
    const Place origin = arguments.size() > 1 ? PlaceOf(arguments[1]) : Place();
    const std::optional<std::vector<int>> steps = DecodeIssBits(arguments[0]);
    if (!steps) return Fail("its code is damaged");
    rule = WithParts(std::move(rule));
    if (steps->empty()) return AddAll({});
    const auto [row, column] = iss_.After(origin, steps->front());
    rule = internal::Moved(std::move(rule),
                           {row - origin.first, column - origin.second});
    for (const int step : *steps)
      rule.cells.push_back(iss_.After(origin, step));
    Add(std::move(rule));
  }

  void ReadEachCell(Arguments arguments, const Rule& rule) {
    std::vector<Rule> each;
    for (const Place& place : PlacesOf(arguments))
      each.push_back({rule.type, {place}});
    AddAll(std::move(each));
  }

  void ReadDigitsAndCells(Arguments arguments, Rule rule) {
    const std::vector<std::string> words = absl::StrSplit(arguments[0], '_');
    rule.cells = PlacesOf(arguments.subspan(1));
    rule.values = Numbers(words);
    if (!internal::FindRuleType(rule.type)->signature().table_key.empty()) {
      std::map<int, int> counts;
      for (const int digit : std::exchange(rule.values, {})) ++counts[digit];
      for (const auto& [digit, count] : counts)
        rule.table.push_back({count, digit});
    }
    Add(std::move(rule));
  }

  void ReadLookAndSay(Arguments arguments, Rule rule) {
    rule.cells = PlacesOf(arguments.subspan(1));
    if (!ReadCounts(arguments[0], rule))
      Fail(text::Quote(arguments[0]), " is not pairs of a count and a digit");
    Add(std::move(rule));
  }

  void ReadNeighbourPairs(Arguments arguments, Rule rule) {
    if (!Needs(arguments, 1, internal::kManyCells)) return;
    // A cell that is listed twice counts where it first stands.
    std::vector<Place> places;
    for (const Place& place : PlacesOf(arguments)) {
      if (std::ranges::count(places, place) == 0) places.push_back(place);
    }
    std::vector<Rule> pairs;
    for (auto a = places.begin(); a != places.end(); ++a) {
      for (auto b = a + 1; b != places.end(); ++b) {
        rule.cells = {*a, *b};
        if (std::abs(a->first - b->first) + std::abs(a->second - b->second) ==
            1)
          pairs.push_back(rule);
      }
    }
    if (pairs.empty()) Fail("no two of its cells are neighbours");
    AddAll(std::move(pairs));
  }

  void ReadGivens(Arguments arguments) {
    for (const std::string& argument : arguments) {
      std::vector<std::string> words = absl::StrSplit(argument, '_');
      if (words.size() == 1) Fail(text::Quote(argument), " has no digit");
      // With no digit at all, the cell has no candidate.
      if (words.size() == 2 && words[1].empty()) words.pop_back();
      const Place place = PlaceOf(words[0]);
      const std::vector<int> values = Numbers(Arguments(words).subspan(1));
      DigitSet digits = 0;
      for (const int value : values) {
        if (!board_.HasValue(value))
          return Fail(text::Quote(argument),
                      " has a digit that the grid lacks");
        digits |= DigitBit(board_.DigitOf(value));
      }
      if (depth_ == 0) {
        puzzle_.marks[board_.At(place).value()] &= digits;
      } else {
        Add({.type = "allowed_digits", .cells = {place}, .values = values});
      }
    }
  }

  void ReadCage(Arguments arguments) {
    if (!Needs(arguments, 2)) return;
    const int sum = arguments[0].empty() ? 0 : Number(arguments[0]);
    const std::vector<Place> places = PlacesOf(arguments.subspan(1));
    const std::set<Place> different(places.begin(), places.end());
    if (different.size() == places.size())
      return Add({.type = "cages", .cells = places, .value = sum});
    // A cell that is listed twice counts twice.
    std::vector<Rule> both = {{"cages", {different.begin(), different.end()}}};
    if (sum != 0)
      both.push_back({.type = "sums", .cells = places, .value = sum});
    AddAll(std::move(both));
  }

  // The total may be followed by "_=_" and the weights.
  void ReadSum(Arguments arguments, Rule rule) {
    if (!Needs(arguments, 2)) return;
    const std::vector<std::string> words = absl::StrSplit(arguments[0], '_');
    rule.cells = PlacesOf(arguments.subspan(1));
    rule.value = Number(words[0]);
    if (words.size() > 1 && (words[1] != "=" || words.size() == 2))
      return Fail(text::Quote(arguments[0]), " is no total");
    if (words.size() > 2) rule.values = Numbers(Arguments(words).subspan(2));
    Add(std::move(rule));
  }

  void ReadHead(int length, Arguments arguments, Rule rule) {
    if (length < 1) Fail("a pill cannot have ", length, " cells");
    if (!Needs(arguments, static_cast<size_t>(length) + 1)) return;
    rule.cells = PlacesOf(arguments.first(length));
    rule.other_cells = PlacesOf(arguments.subspan(length));
    std::sort(rule.cells.begin(), rule.cells.end());
    if (length == 1 || board_.greatest_value() <= 9)
      return Add(std::move(rule));
    // Only the first place of a decimal number can hold more than 9.
    Rule decimal{"allowed_digits", {rule.cells.begin() + 1, rule.cells.end()}};
    for (int value = board_.least_value(); value <= 9; ++value)
      decimal.values.push_back(value);
    if (depth_ > 0) return AddAll({rule, decimal});
    for (const Place& place : decimal.cells)
      puzzle_.marks[board_.At(place).value()] &= AllDigits(board_.DigitOf(9));
    Add(std::move(rule));
  }

  Rule WithSegments(Arguments arguments, Rule rule) {
    rule.group_sizes = {0};
    for (const std::string& word : arguments) {
      if (word == "-") {
        rule.group_sizes.push_back(0);
      } else {
        rule.cells.push_back(PlaceOf(word));
        ++rule.group_sizes.back();
      }
    }
    if (rule.group_sizes.size() == 1) rule.group_sizes.clear();
    return rule;
  }

  void ReadEqualGroups(Arguments arguments, Rule rule) {
    rule.cells = PlacesOf(arguments.subspan(1));
    const auto cells = static_cast<int>(rule.cells.size());
    const int groups = std::min(Number(arguments[0]), cells);
    if (groups < 1 || cells % groups != 0)
      return Fail("its cells do not make ", arguments[0],
                  " groups of one size");
    rule.group_sizes.assign(groups, cells / groups);
    Add(std::move(rule));
  }

  // An empty argument, or "_name", begins another line under the same code.
  void ReadCoded(IssName::Syntax syntax, Arguments arguments, Rule rule) {
    const std::string code =
        type_.starts_with("Binary")
            ? absl::StrReplaceAll(arguments[0], {{"-", "_"}, {"_", "-"}})
            : arguments[0];
    if (!(syntax == IssName::kPairTable ? DecodeIssPairs(code, board_, rule)
          : syntax == IssName::kPattern
              ? DecodeIssPattern(code, rule)
              : DecodeIssAutomaton(code, board_, rule)))
      return Fail("its code is damaged");
    for (auto next = arguments.begin() + 1; next != arguments.end();) {
      const auto end = std::find_if(
          next, arguments.end(),
          [](const auto& word) { return word.empty() || word[0] == '_'; });
      if (end != next) Add(WithSegments({next, end}, rule));
      if (end != arguments.end() && !end->empty() &&
          syntax != IssName::kPattern)
        rule.text = text::ToUtf8(Unescaped(end->substr(1)));
      next = end == arguments.end() ? end : end + 1;
      // Each line has a copy of the table.
      constexpr size_t kMostRowsInAll = 2'000'000;
      table_rows_ += rule.table.size();
      if (table_rows_ > kMostRowsInAll)
        return Fail("its lines have more than ", kMostRowsInAll,
                    " transitions");
    }
  }

  // Beside "R3" or "C12", at its start or its end. Unlike a cell's, that number
  // is decimal.
  Place Beside(const std::string& word, bool at_start) {
    const bool is_row = absl::ascii_toupper(word[0]) == 'R';
    const int line =
        word.empty() ? 0 : WholeNumberIn(word.substr(1)).value_or(0);
    if ((!is_row && absl::ascii_toupper(word[0]) != 'C') || line < 1 ||
        line > (is_row ? board_.num_rows() : board_.num_columns()))
      Fail(text::Quote(word), " is not a row or column");
    return is_row ? Place(line - 1, at_start ? -1 : board_.num_columns())
                  : Place(at_start ? -1 : board_.num_rows(), line - 1);
  }

  void ReadOutside(IssName::Syntax syntax, Arguments arguments, Rule rule) {
    const bool has_ends = syntax == IssName::kLineAndBothEnds;
    if (!Needs(arguments, 2, has_ends ? 3 : 2)) return;
    for (size_t end = 1; end < arguments.size(); ++end) {
      if (has_ends && arguments[end].empty()) continue;
      rule.cells = {Beside(arguments[has_ends ? 0 : 1], end == 1)};
      rule.value = Number(arguments[has_ends ? end : 0]);
      Replace(rule);
    }
  }

  void ReadDiagonal(Arguments arguments, Rule rule) {
    if (!Needs(arguments, 2, 2)) return;
    rule.value = Number(arguments[0]);
    const int right = board_.num_columns() - 1;
    const auto [row, column] = PlaceOf(arguments[1]);
    if (row == board_.num_rows() - 1
            ? column == 0 || column == right
            : row != 0 && column != 0 && column != right)
      return Fail("no diagonal begins at ", text::Quote(arguments[1]));
    rule.cells =
        PlacesOf(board_.Ray({row, column}, column == 0       ? Place(1, 1)
                                           : row == 0        ? Place(1, -1)
                                           : column == right ? Place(-1, -1)
                                                             : Place(-1, 1)));
    Replace(std::move(rule));
  }

  void ReadCorner(Arguments arguments, Rule rule) {
    if (!Needs(arguments, 2)) return;
    const auto [row, column] = PlaceOf(arguments[0]);
    rule.cells = {{row, column},
                  {row, column + 1},
                  {row + 1, column},
                  {row + 1, column + 1}};
    rule.values = Numbers(arguments.subspan(1));
    Replace(std::move(rule));
  }

  // The pieces replace the boxes if there are none and they fill the grid.
  // Otherwise they are extra regions, and one label of another size is the
  // rest.
  void ReadJigsaw(Arguments arguments) {
    if (!Needs(arguments, 1, 2)) return;
    const std::string& layout = arguments.back();
    if (std::ssize(layout) != board_.area())
      return Fail("it has ", layout.size(), " labels for ", board_.area(),
                  " cells");
    std::map<char, std::vector<Place>> pieces;
    for (Cell cell = 0; cell < board_.area(); ++cell)
      pieces[layout[cell]].push_back(board_.PlaceOf(cell));
    const size_t others = std::erase_if(pieces, [&](const auto& piece) {
      return std::ssize(piece.second) != iss_.region_size();
    });
    if (others > 1)
      return Fail("its pieces do not have ", iss_.region_size(), " cells each");
    if (others == 0 && !iss_.has_boxes() && depth_ == 0 &&
        puzzle_.rules.regions.empty()) {
      for (const char label : layout)
        puzzle_.rules.regions.emplace_back(1, label);
      return;
    }
    for (const auto& [label, places] : pieces) {
      Add({"extra_regions", places});
      extra_pieces_.push_back(places);
    }
  }

  // Where its idea of a region differs from ours.
  void MatchItsRegions() {
    RuleOptions& own = puzzle_.rules;
    const auto has = [&](const char* type) {
      return std::ranges::count(own.more, Rule{type}) > 0;
    };
    // Its disjoint sets follow the boxes, even on a jigsaw. Its windows have a
    // cell for each digit, unless the regions are given another size.
    RuleOptions boxed = {own.box_rows, own.box_columns};
    boxed.board = own.board;
    if (!own.regions.empty() && has("disjoint_groups"))
      SpellOut("disjoint_groups", boxed);
    if (own.box_rows == 0 && iss_.region_size() != board_.num_digits() &&
        has("windows")) {
      std::tie(boxed.box_rows, boxed.box_columns) = UsualBox(
          board_.num_rows(), board_.num_columns(), board_.num_digits());
      SpellOut("windows", boxed);
    }
    if (extra_pieces_.empty() || !has("same_house_digits")) return;
    type_ = "RegionSameValues";
    const absl::StatusOr<Rules> rules = Rules::Create(0, own);
    if (!rules.ok()) return;
    Rule same{"same_digits",
              PlacesOf(internal::LargestHouses(rules->board()).at(0))};
    if (same.cells.size() < extra_pieces_[0].size())
      return Fail("jigsaw pieces must replace the boxes, if they are larger");
    for (const std::vector<Place>& piece : extra_pieces_)
      same.cells.insert(same.cells.end(), piece.begin(), piece.end());
    same.group_sizes.assign(extra_pieces_.size() + 1, iss_.region_size());
    Add(std::move(same));
  }

  // Puts extra regions in place of a switch, as it acts under other options.
  void SpellOut(const char* type, RuleOptions options) {
    std::erase(puzzle_.rules.more, Rule{type});
    options.more = {{type}};
    const absl::StatusOr<Rules> rules = Rules::Create(0, options);
    if (!rules.ok()) return;
    const internal::Model& model = internal::RuleSet::Of(*rules).model();
    for (int house = 0; house < std::ssize(model.houses()); ++house) {
      if (model.origin_of_house(house) != internal::kFromBoard)
        Add({"extra_regions", PlacesOf(model.houses()[house].cells)});
    }
    for (const internal::Distinct& group : model.distincts()) {
      if (group.origin != internal::kFromBoard)
        Add({"extra_regions", PlacesOf(group.cells)});
    }
  }

  std::span<const IssItem> rest_;
  const IssBoard& iss_;
  const Board& board_;
  SetterPuzzle& puzzle_;
  std::vector<Rule>* rules_ = &puzzle_.rules.more;  // Where `Add` puts them.
  int depth_ = 0;
  std::string type_;  // That of the item under way.
  std::vector<std::vector<Place>> extra_pieces_;
  size_t table_rows_ = 0;
  absl::Status status_;
};

}  // namespace

absl::StatusOr<SetterPuzzle> ReadIssItems(const std::string& text) {
  std::vector<IssItem> items;
  for (const absl::string_view item :
       absl::StrSplit(text, '.', absl::SkipEmpty()))
    items.push_back(absl::StrSplit(item, '~'));
  SetterPuzzle puzzle;
  const absl::StatusOr<IssBoard> board = IssBoard::Read(items, puzzle);
  if (!board.ok()) return board.status();
  if (absl::Status status = IssReader(items, *board, puzzle).Read();
      !status.ok())
    return status;
  return puzzle;
}

}  // namespace gavotte::sudoku::forms
