// Writes a puzzle as an f-puzzles link.

#include <algorithm>
#include <bit>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/json.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/checks.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/forms/setters/fpuzzles_keys.h"
#include "sudoku/forms/setters/lz_string.h"
#include "sudoku/forms/setters/setter_puzzle.h"
#include "sudoku/render.h"
#include "sudoku/write.h"

namespace gavotte::sudoku::exchange {
namespace {

using internal::Instance;
using text::Json;

// f-puzzles has no larger grids.
constexpr int kLargestFpuzzlesSize = 16;

std::string UpperName(internal::Place place) {
  return absl::AsciiStrToUpper(internal::PlaceName(place));
}

class FpuzzlesWriter {
 public:
  explicit FpuzzlesWriter(const Record& record)
      : record_(record),
        rules_(record.puzzle.rules),
        set_(internal::RuleSet::Of(rules_)),
        size_(rules_.size()) {}

  absl::StatusOr<Json> Write() && {
    if (size_ > kLargestFpuzzlesSize)
      return absl::InvalidArgumentError("f-puzzles has no grid above 16x16");
    json_ = {{"size", size_}};
    if (!record_.id.empty()) json_["title"] = record_.IdText();

    WriteGrid();
    for (size_t i = 0; i < set_.instances().size(); ++i) {
      if (!WriteRule(set_.rules()[i], set_.instances()[i]))
        return absl::InvalidArgumentError(absl::StrCat(
            NameOf(set_.instances()[i]), " of \"", set_.rules()[i].type,
            "\" does not fit in an f-puzzles link"));
    }
    if (record_.has_claim && !record_.claimed.empty())
      json_["solution"] = record_.claimed;
    // Some rules are written as others, so the words follow what a reader gets.
    const absl::StatusOr<SetterPuzzle> written =
        ReadSetterText(text::Dump(json_), {});
    if (!written.ok()) return written.status();
    json_["ruleset"] =
        RulesetOf(Rules::Create(size_, written->rules).value_or(rules_));
    return std::move(json_);
  }

 private:
  Json NamesOf(const std::vector<Cell>& cells) const {
    Json names = Json::array();
    for (const Cell cell : cells)
      names.push_back(UpperName({cell / size_, cell % size_}));
    return names;
  }

  void WriteGrid() {
    const Puzzle& puzzle = record_.puzzle;
    const internal::Board& usual =
        internal::RuleSet::Of(*Rules::Create(size_)).board();
    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      Json& entry = json_["grid"][cell / size_][cell % size_] = Json::object();
      if (puzzle.clues[cell] != 0)
        entry = {{"value", puzzle.clues[cell]}, {"given", true}};
      const DigitSet marks = puzzle.candidates.empty()
                                 ? AllDigits(size_)
                                 : puzzle.candidates[cell] & AllDigits(size_);
      for (int digit = 1; digit <= size_ && marks != AllDigits(size_);
           ++digit) {
        if ((marks & DigitBit(digit)) != 0)
          entry["givenPencilMarks"].push_back(digit);
      }
      const int region = set_.board().has_regions ? set_.board().region_of[cell]
                                                  : cell / size_;
      if (region != usual.region_of[cell]) entry["region"] = region;
    }
  }

  // Returns whether it fits.
  bool WriteRule(const Rule& given, const Instance& rule) {
    const auto* const key = std::ranges::find_if(
        kFpuzzlesKeys,
        [&](const FpuzzlesKey& row) { return given.type == row.type; });
    if (key == std::end(kFpuzzlesKeys))
      return WriteInOtherWords(given.type, rule);
    // Its groups would follow the rows that stand in for the boxes.
    if (given.type == "disjoint_groups" && !set_.board().has_regions)
      return WriteHouses(House::Kind::kDisjointGroup);
    if (given.value && !key->has_value &&
        given.value != rule.type->DefaultValue(size_))
      return false;
    Json& entries = json_[std::string(key->key)];
    if (key->shape == KeyShape::kSwitch) {
      entries = true;
      return true;
    }
    Json entry = {{"cells", NamesOf(rule.cells)}};
    if (key->shape == KeyShape::kCell)
      entry = {{"cell", UpperName(given.cells[0])}};
    if (key->shape == KeyShape::kLines)
      entry = {{"lines", Json::array({NamesOf(rule.cells)})}};
    if (key->has_value && (rule.value != rule.type->DefaultValue(size_) ||
                           key->key == "whispers"))
      entry["value"] = key->key != "xv"   ? absl::StrCat(rule.value)
                       : rule.value == 10 ? "X"
                                          : "V";
    if (key->key == "clone") entry["cloneCells"] = NamesOf(rule.other_cells);
    if (key->key == "quadruple") entry["values"] = rule.values;
    if (key->key == "arrow") entry = ArrowOf(rule);
    if (key->key == "littlekillersum") {
      const auto [down, right] = LittleKillerStep(rule);
      entry["cell"] = UpperName(
          {given.cells[0].first - down, given.cells[0].second - right});
      entry["direction"] =
          absl::StrCat(down > 0 ? "D" : "U", right > 0 ? "R" : "L");
    }
    entries.push_back(entry);
    Mirror(*key, entry);
    return true;
  }

  // Its line begins at the cell of the circle that is nearest.
  Json ArrowOf(const Instance& rule) const {
    const Cell first = rule.other_cells[0];
    std::vector<Cell> line = {std::ranges::min(rule.cells, {}, [&](Cell cell) {
      return std::abs(cell / size_ - first / size_) +
             std::abs(cell % size_ - first % size_);
    })};
    line.insert(line.end(), rule.other_cells.begin(), rule.other_cells.end());
    return {{"lines", Json::array({NamesOf(line)})},
            {"cells", NamesOf(rule.cells)}};
  }

  // Draws a rule that f-puzzles itself does not show.
  void Mirror(const FpuzzlesKey& key, const Json& entry) {
    const auto draw = [&](const char* shape, Json drawing) {
      drawing["fromConstraint"] = key.key;
      json_[shape].push_back(std::move(drawing));
    };
    const auto mark = [&](const char* shape, const Json& cell,
                          std::string_view fill, std::string_view outline,
                          double side) {
      draw(shape, {{"cells", Json::array({cell})},
                   {"baseC", fill},
                   {"outlineC", outline},
                   {"fontC", "#000000"},
                   {"width", side},
                   {"height", side},
                   {"angle", key.key == "lockout" ? 45 : 0}});
    };
    if (key.key == "xsum" || key.key == "skyscraper") {
      mark(key.key == "xsum" ? "circle" : "rectangle", entry["cell"], "#FFFFFF",
           "#000000", 0.8);
      draw("text", {{"cells", Json::array({entry["cell"]})},
                    {"value", entry["value"]},
                    {"fontC", "#000000"},
                    {"size", 0.5}});
    }
    if (key.colour.empty()) return;
    if (key.shape == KeyShape::kEachCell)
      return mark("rectangle", entry["cells"][0], key.colour, key.colour, 0.9);
    const Json& line = entry["lines"][0];
    draw(
        "line",
        {{"lines", entry["lines"]}, {"outlineC", key.colour}, {"width", 0.25}});
    const char* const shape = key.key == "lockout" ? "rectangle" : "circle";
    if (key.key == "lockout" || key.key == "doublearrow" ||
        key.key == "slowthermometer")
      mark(shape, line.front(), "#FFFFFF", key.colour, 0.7);
    if (key.key == "lockout" || key.key == "doublearrow")
      mark(shape, line.back(), "#FFFFFF", key.colour, 0.7);
  }

  bool WriteHouses(House::Kind kind) {
    for (const House& house : rules_.houses()) {
      if (house.kind == kind)
        json_["extraregion"].push_back({{"cells", NamesOf(house.cells)}});
    }
    return true;
  }

  // The values of the dots of one type, or else the usual one.
  std::set<int> ValuesInUse(const internal::RuleType& dots) const {
    std::set<int> values;
    for (const Instance* dot : set_.board().RulesOf(dots))
      values.insert(dot->value);
    return values.empty() ? std::set{*dots.DefaultValue(size_)} : values;
  }

  // For the types that have no key of their own.
  bool WriteInOtherWords(const std::string& type, const Instance& rule) {
    const std::set<int> values(rule.values.begin(), rule.values.end());
    const internal::Board& board = set_.board();
    if (type == "windows") return WriteHouses(House::Kind::kWindow);
    if (type == "diagonals") {
      json_["diagonal+"] = json_["diagonal-"] = true;
    } else if (type == "inequalities") {
      json_["thermometer"].push_back(
          {{"lines", Json::array({NamesOf({rule.cells[1], rule.cells[0]})})}});
    } else if (type == "negative_xv" ||
               (type == "negative_ratios" &&
                values == ValuesInUse(internal::RatioDots()))) {
      json_["negative"].push_back(type == "negative_xv" ? "xv" : "ratio");
    } else if ((type == "negative_differences" && values == std::set{1}) ||
               (type == "non_consecutive" &&
                board.RulesOf(internal::DifferenceDots()).empty() &&
                board.RulesOf(internal::RatioDots()).empty())) {
      json_["nonconsecutive"] = true;
    } else {
      return type == "no_boxes";
    }
    return true;
  }

  const Record& record_;
  const Rules& rules_;
  const internal::RuleSet& set_;
  const int size_;
  Json json_;
};

}  // namespace

std::string RulesetOf(const Rules& rules) {
  std::vector<std::string> sentences = DescribeRules(rules);
  sentences.insert(sentences.begin(),
                   absl::StrCat(text::Absl(kClassicRulesInWords),
                                internal::RuleSet::Of(rules).board().has_regions
                                    ? ", and so does each region."
                                    : "."));
  return absl::StrJoin(sentences, "\n");
}

}  // namespace gavotte::sudoku::exchange

namespace gavotte::sudoku {

absl::StatusOr<std::string> FpuzzlesLink(const Record& record) {
  if (std::ranges::count(record.puzzle.candidates, 0) > 0)
    return absl::InvalidArgumentError(
        "a cell without candidates does not fit in an f-puzzles link");
  const absl::StatusOr<text::Json> json =
      exchange::FpuzzlesWriter(record).Write();
  if (!json.ok()) return json.status();
  return "https://www.f-puzzles.com/?load=" +
         exchange::CompressToBase64(text::Dump(*json));
}

}  // namespace gavotte::sudoku
