// The text of Interactive Sudoku Solver: .Type~argument~argument.Type~...

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/forms/values/words.h"

namespace gavotte::sudoku::forms {
namespace {

using internal::Place;
using Arguments = std::span<const std::string>;

// A type that is one of ours, with its arguments in this order.
enum class IssShape : uint8_t {
  kNothing,
  kCellList,
  kNumberAndCells,
  kNeighbourPairs
};
struct PlainType {
  std::string_view theirs;
  const char* ours;
  IssShape shape;
  std::optional<int> value;
};
constexpr PlainType kPlainTypes[] = {
    {"AntiKnight", "anti_knight", IssShape::kNothing},
    {"AntiKing", "anti_king", IssShape::kNothing},
    {"AntiConsecutive", "non_consecutive", IssShape::kNothing},
    {"StrictXV", "negative_xv", IssShape::kNothing},
    {"Windoku", "windows", IssShape::kNothing},
    {"NoBoxes", "no_boxes", IssShape::kNothing},
    {"DisjointSets", "disjoint_groups", IssShape::kNothing},
    {"Thermo", "thermometers", IssShape::kCellList},
    {"DoubleArrow", "double_arrows", IssShape::kCellList},
    {"Renban", "renban_lines", IssShape::kCellList},
    {"Palindrome", "palindrome_lines", IssShape::kCellList},
    {"Between", "between_lines", IssShape::kCellList},
    {"Zipper", "zipper_lines", IssShape::kCellList},
    {"Entropic", "entropic_lines", IssShape::kCellList},
    {"RegionSumLine", "region_sum_lines", IssShape::kCellList},
    {"AllDifferent", "extra_regions", IssShape::kCellList},
    {"Whisper", "whisper_lines", IssShape::kNumberAndCells, 5},
    {"Modular", "modular_lines", IssShape::kNumberAndCells},
    {"Lockout", "lockout_lines", IssShape::kNumberAndCells},
    {"WhiteDot", "difference_dots", IssShape::kNeighbourPairs},
    {"BlackDot", "ratio_dots", IssShape::kNeighbourPairs},
    {"X", "xv_pairs", IssShape::kNeighbourPairs, 10},
    {"V", "xv_pairs", IssShape::kNeighbourPairs, 5},
    {"GreaterThan", "inequalities", IssShape::kNeighbourPairs}};

// Remembers the first fault, so that each step needs no check.
class IssReader {
 public:
  absl::StatusOr<SetterPuzzle> Read(const std::string& text) && {
    std::vector<std::vector<std::string>> items;
    for (const absl::string_view item :
         absl::StrSplit(text, '.', absl::SkipEmpty()))
      items.push_back(absl::StrSplit(item, '~'));
    puzzle_.Resize(9);
    // These say what the others lie on, and may come anywhere.
    for (const auto& item : items) {
      type_ = item[0];
      if (type_ == "Shape") ReadShape(Arguments(item).subspan(1));
      has_boxes_ &= type_ != "NoBoxes";
    }
    has_boxes_ &= Rules::Create(puzzle_.size)->has_boxes();
    for (const auto& item : items) {
      type_ = item[0].empty() ? "Given" : item[0];
      if (status_.ok() && type_ != "Shape")
        ReadItem(Arguments(item).subspan(1));
    }
    if (!status_.ok()) return status_;
    KeepDisjointSetsOnBoxes();
    return std::move(puzzle_);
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

  // A row or column, from its one character in base 17.
  int Line(char symbol) {
    const size_t line =
        std::string_view("123456789abcdefg").find(absl::ascii_tolower(symbol));
    if (line < static_cast<size_t>(puzzle_.size)) return static_cast<int>(line);
    Fail("the grid has no row or column ", text::Quote({&symbol, 1}));
    return 0;
  }

  Place PlaceOf(const std::string& word) {
    if (word.size() == 4 && absl::ascii_toupper(word[0]) == 'R' &&
        absl::ascii_toupper(word[2]) == 'C')
      return {Line(word[1]), Line(word[3])};
    Fail(text::Quote(word), " is not a cell");
    return {};
  }

  std::vector<Place> PlacesOf(Arguments words) {
    std::vector<Place> places;
    for (const std::string& word : words) places.push_back(PlaceOf(word));
    return places;
  }

  void Add(Rule rule) { puzzle_.rules.more.push_back(std::move(rule)); }

  // A later clue for the same place takes the earlier one's.
  void Replace(Rule rule) {
    std::erase_if(puzzle_.rules.more, [&](const Rule& other) {
      return other.type == rule.type && other.cells == rule.cells;
    });
    Add(std::move(rule));
  }

  void ReadShape(Arguments arguments) {
    if (!Needs(arguments, 1)) return;
    for (int size = kMinSize; size <= 16; ++size) {
      const std::string side = absl::StrCat(size);
      if (arguments[0] != absl::StrCat(side, "x", side)) continue;
      if (arguments.size() > 2 ||
          (arguments.size() == 2 && arguments[1] != side &&
           arguments[1] != "1-" + side))
        break;
      return puzzle_.Resize(size);
    }
    Fail(
        "only square grids from 4x4 to 16x16, with digits from 1 to their "
        "size, are supported");
  }

  void ReadItem(Arguments arguments) {
    const auto* const plain =
        std::ranges::find(kPlainTypes, type_, &PlainType::theirs);
    if (plain != std::end(kPlainTypes)) return ReadPlain(*plain, arguments);
    if (type_ == "Given") return ReadGivens(arguments);
    if (type_ == "Cage") return ReadCage(arguments);
    if (type_ == "Sum") return ReadSum(arguments);
    if (type_ == "Arrow") return ReadArrow(1, arguments);
    if (type_ == "PillArrow")
      return Needs(arguments, 1)
                 ? ReadArrow(Number(arguments[0]), arguments.subspan(1))
                 : void();
    if (type_ == "Sandwich") return ReadSandwich(arguments);
    if (type_ == "XSum") return ReadBothEnds("x_sums", arguments);
    if (type_ == "Skyscraper") return ReadBothEnds("skyscrapers", arguments);
    if (type_ == "LittleKiller") return ReadLittleKiller(arguments);
    if (type_ == "Quad") return ReadQuad(arguments);
    if (type_ == "Indexing") return ReadIndexing(arguments);
    if (type_ == "Jigsaw") return ReadJigsaw(arguments);
    if (type_ == "Diagonal") {
      if (Needs(arguments, 1, 1))
        Add({Number(arguments[0]) > 0 ? "rising_diagonal"
                                      : "falling_diagonal"});
    } else if (type_ == "StrictKropki") {
      Needs(arguments, 0, 0);
      Replace({.type = "negative_differences", .values = {1}});
      Replace({.type = "negative_ratios", .values = {2}});
    } else {
      status_ = Fault("unknown rule ", text::Quote(type_));
    }
  }

  void ReadPlain(const PlainType& type, Arguments arguments) {
    Rule rule{.type = type.ours, .value = type.value};
    if (!(type.shape == IssShape::kNothing
              ? Needs(arguments, 0, 0)
              : Needs(arguments, 1, internal::kManyCells)))
      return;
    if (type.shape == IssShape::kNumberAndCells &&
        (!type.value || !absl::ascii_isalpha(arguments[0][0]))) {
      rule.value = Number(arguments[0]);
      arguments = arguments.subspan(1);
    }
    rule.cells = PlacesOf(arguments);
    if (type.shape != IssShape::kNeighbourPairs) return Add(std::move(rule));
    // A cell that is listed twice counts where it first stands.
    std::vector<Place> places;
    for (const Place& place : rule.cells) {
      if (std::ranges::count(places, place) == 0) places.push_back(place);
    }
    const size_t before = puzzle_.rules.more.size();
    for (auto a = places.begin(); a != places.end(); ++a) {
      for (auto b = a + 1; b != places.end(); ++b) {
        rule.cells = {*a, *b};
        if (std::abs(a->first - b->first) + std::abs(a->second - b->second) ==
            1)
          Add(rule);
      }
    }
    if (puzzle_.rules.more.size() == before)
      Fail("no two of its cells are neighbours");
  }

  void ReadGivens(Arguments arguments) {
    for (const std::string& argument : arguments) {
      const std::vector<std::string> words = absl::StrSplit(argument, '_');
      const auto [row, column] = PlaceOf(words[0]);
      DigitSet digits = 0;
      for (const std::string& word : Arguments(words).subspan(1)) {
        // With no digit at all, the cell has no candidate.
        if (word.empty() && words.size() == 2) break;
        const int digit = Number(word);
        if (digit < 1 || digit > puzzle_.size)
          return Fail(text::Quote(argument),
                      " has a digit that the grid lacks");
        digits |= DigitBit(digit);
      }
      if (words.size() == 1) Fail(text::Quote(argument), " has no digit");
      puzzle_.marks[row * puzzle_.size + column] &= digits;
    }
  }

  void ReadCage(Arguments arguments) {
    if (!Needs(arguments, 2)) return;
    const int sum = arguments[0].empty() ? 0 : Number(arguments[0]);
    const std::vector<Place> places = PlacesOf(arguments.subspan(1));
    const std::set<Place> different(places.begin(), places.end());
    if (different.size() == places.size())
      return puzzle_.rules.cages.push_back({sum, places});
    // A cell that is listed twice counts twice.
    puzzle_.rules.cages.push_back({0, {different.begin(), different.end()}});
    if (sum != 0) Add({.type = "sums", .cells = places, .value = sum});
  }

  // The total may be followed by "_=_" and the weights.
  void ReadSum(Arguments arguments) {
    if (!Needs(arguments, 2)) return;
    const std::vector<std::string> words = absl::StrSplit(arguments[0], '_');
    Rule rule{.type = "sums",
              .cells = PlacesOf(arguments.subspan(1)),
              .value = Number(words[0])};
    if (words.size() > 1 && (words[1] != "=" || words.size() == 2))
      Fail(text::Quote(arguments[0]), " is no total");
    for (size_t i = 2; i < words.size(); ++i)
      rule.values.push_back(Number(words[i]));
    Add(std::move(rule));
  }

  void ReadArrow(int pill, Arguments arguments) {
    if (pill < 1) Fail("a pill cannot have ", pill, " cells");
    if (!Needs(arguments, static_cast<size_t>(pill) + 1)) return;
    Rule rule{"arrows", PlacesOf(arguments.first(pill)),
              PlacesOf(arguments.subspan(pill))};
    std::sort(rule.cells.begin(), rule.cells.end());
    // Only the first place of a decimal number can hold more than 9.
    for (const auto& [row, column] : std::span(rule.cells).subspan(1))
      puzzle_.marks[row * puzzle_.size + column] &= AllDigits(9);
    Add(std::move(rule));
  }

  // Beside "R3" or "C12", at its start or its end. Unlike a cell's, that number
  // is decimal.
  Place Beside(const std::string& word, bool at_start) {
    const int side = at_start ? -1 : puzzle_.size;
    const char kind = absl::ascii_toupper(word[0]);
    const int line =
        word.empty() ? 0 : WholeNumberIn(word.substr(1)).value_or(0);
    if ((kind != 'R' && kind != 'C') || line < 1 || line > puzzle_.size)
      Fail(text::Quote(word), " is not a row or column");
    return kind == 'R' ? Place(line - 1, side) : Place(side, line - 1);
  }

  void ReadSandwich(Arguments arguments) {
    if (Needs(arguments, 2, 2))
      Replace({.type = "sandwiches",
               .cells = {Beside(arguments[1], true)},
               .value = Number(arguments[0])});
  }

  void ReadBothEnds(const char* type, Arguments arguments) {
    if (!Needs(arguments, 2, 3)) return;
    for (size_t end = 1; end < arguments.size(); ++end) {
      if (!arguments[end].empty())
        Replace({.type = type,
                 .cells = {Beside(arguments[0], end == 1)},
                 .value = Number(arguments[end])});
    }
  }

  void ReadLittleKiller(Arguments arguments) {
    if (!Needs(arguments, 2, 2)) return;
    Rule rule{.type = "little_killers", .value = Number(arguments[0])};
    const int last = puzzle_.size - 1;
    auto [row, column] = PlaceOf(arguments[1]);
    const auto [down, right] = column == 0      ? Place(1, 1)
                               : row == 0       ? Place(1, -1)
                               : column == last ? Place(-1, -1)
                                                : Place(-1, 1);
    if (row == last ? column == 0 || column == last
                    : row != 0 && column != 0 && column != last)
      return Fail("no diagonal begins at ", text::Quote(arguments[1]));
    for (; std::min(row, column) >= 0 && std::max(row, column) <= last;
         row += down, column += right)
      rule.cells.emplace_back(row, column);
    Replace(std::move(rule));
  }

  void ReadQuad(Arguments arguments) {
    if (!Needs(arguments, 2)) return;
    const auto [row, column] = PlaceOf(arguments[0]);
    Rule rule{"quadruples",
              {{row, column},
               {row, column + 1},
               {row + 1, column},
               {row + 1, column + 1}}};
    for (const std::string& word : arguments.subspan(1))
      rule.values.push_back(Number(word));
    Replace(std::move(rule));
  }

  void ReadIndexing(Arguments arguments) {
    if (!Needs(arguments, 2)) return;
    if (arguments[0] != "R" && arguments[0] != "C")
      Fail(text::Quote(arguments[0]), " is neither R nor C");
    for (const Place& place : PlacesOf(arguments.subspan(1)))
      Replace(
          {arguments[0] == "R" ? "row_indexers" : "column_indexers", {place}});
  }

  // The pieces replace the boxes if there are none and they fill the grid.
  // Otherwise they are extra regions, and one label of another size is the
  // rest.
  void ReadJigsaw(Arguments arguments) {
    if (!Needs(arguments, 1, 2)) return;
    const std::string& layout = arguments.back();
    if (layout.size() != puzzle_.marks.size())
      return Fail("it has ", layout.size(), " labels for ",
                  puzzle_.marks.size(), " cells");
    std::map<char, std::vector<Place>> pieces;
    for (Cell cell = 0; cell < std::ssize(layout); ++cell)
      pieces[layout[cell]].emplace_back(cell / puzzle_.size,
                                        cell % puzzle_.size);
    const size_t others = std::erase_if(pieces, [&](const auto& piece) {
      return std::ssize(piece.second) != puzzle_.size;
    });
    if (others > 1)
      return Fail("its pieces do not have ", puzzle_.size, " cells each");
    if (others == 0 && !has_boxes_ && puzzle_.rules.regions.empty()) {
      for (const char label : layout)
        puzzle_.rules.regions.emplace_back(1, label);
      return;
    }
    for (const auto& [label, places] : pieces) Add({"extra_regions", places});
  }

  // Its disjoint sets follow the usual boxes, even on a jigsaw.
  void KeepDisjointSetsOnBoxes() {
    if (puzzle_.rules.regions.empty() ||
        std::erase(puzzle_.rules.more, Rule{"disjoint_groups"}) == 0)
      return;
    const Rules groups =
        *Rules::Create(puzzle_.size, {.more = {{"disjoint_groups"}}});
    for (const House& house : groups.houses()) {
      if (house.kind != House::Kind::kDisjointGroup) continue;
      Rule& rule = puzzle_.rules.more.emplace_back(Rule{"extra_regions"});
      for (const Cell cell : house.cells)
        rule.cells.emplace_back(cell / puzzle_.size, cell % puzzle_.size);
    }
  }

  SetterPuzzle puzzle_;
  std::string type_;  // That of the item under way.
  bool has_boxes_ = true;
  absl::Status status_;
};

// A link's text, or else the text itself.
std::string WithoutAddress(std::string_view text) {
  if (!text.starts_with("http")) return std::string(text);
  const size_t query = std::min(text.find("?q="), text.find("&q="));
  if (query == text.npos) return "";
  text.remove_prefix(query + 3);
  return Unescaped(text.substr(0, text.find_first_of("&#")));
}

}  // namespace

// A grid may begin with a dot too, and a lettered one with a dot and a letter.
// But no grid has a tilde, or a word in mixed case.
bool IsIssText(std::string_view text) {
  if (text.starts_with("http")) return IsIssText(WithoutAddress(text));
  const size_t start = text.find_first_not_of(". \t\r\n");
  if (start == text.npos || (text[start] != '~' && text[start] != '%' &&
                             !absl::ascii_isupper(text[start])))
    return false;
  const std::string_view rest = text.substr(start);
  const size_t length =
      std::ranges::find_if_not(rest, absl::ascii_isalpha) - rest.begin();
  const std::string after = Unescaped(text::Trim(rest.substr(length, 8)));
  const bool has_dot = text.starts_with('.');
  if (after.starts_with('~'))
    return (has_dot || rest.find("~R") != rest.npos) && after.size() > 1 &&
           (after[1] != '~' || (has_dot && length > 0));
  return has_dot && (after.empty() || after[0] == '.') && length > 1 &&
         absl::ascii_islower(rest[1]) && rest[1] != 'x';
}

absl::StatusOr<SetterPuzzle> ReadIssText(std::string_view text,
                                         const ReadOptions& /*options*/) {
  std::string plain = Unescaped(WithoutAddress(text));
  std::erase_if(plain, text::IsSpace);
  return IssReader().Read(plain);
}

}  // namespace gavotte::sudoku::forms
