// Writes a puzzle as an f-puzzles link.

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/checks.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/setters/fpuzzles_keys.h"
#include "sudoku/forms/setters/lz_string.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/json_text.h"
#include "sudoku/forms/values/words.h"
#include "sudoku/render.h"
#include "sudoku/write.h"

namespace gavotte::sudoku::forms {
namespace {

using internal::FpuzzlesName;
using internal::Instance;
using text::JsonString;

// f-puzzles has no larger grids.
constexpr int kLargestFpuzzlesSize = 16;

std::string NameAsJson(Place place) {
  return JsonString(absl::AsciiStrToUpper(PlaceName(place)));
}

std::string ListOfOne(const std::string& json) { return "[" + json + "]"; }

class FpuzzlesWriter {
 public:
  explicit FpuzzlesWriter(const Record& record)
      : record_(record),
        rules_(record.puzzle.rules),
        set_(internal::RuleSet::Of(rules_)),
        board_(rules_.board()),
        size_(rules_.size()) {}

  absl::StatusOr<std::string> Write() && {
    if (!board_.is_square() || board_.least_value() != 1)
      return Fault("f-puzzles has only square grids with the digits from 1");
    if (size_ > kLargestFpuzzlesSize)
      return absl::InvalidArgumentError("f-puzzles has no grid above 16x16");

    if (!record_.id.empty()) members_["title"] = JsonString(record_.IdText());
    JsonTape tape;
    const Value& meta =
        tape.ParseMembers(record_.unread.empty() ? "" : record_.meta);
    WriteGrid(IsUnread(kShadingField) ? MemberOf(meta, kShadingField)
                                      : nullptr);
    for (size_t i = 0; i < set_.instances().size(); ++i) {
      if (!WriteRule(set_.rules()[i], set_.instances()[i]))
        return absl::InvalidArgumentError(absl::StrCat(
            NameOf(set_.instances()[i]), " of \"", set_.rules()[i].type,
            "\" does not fit in an f-puzzles link"));
    }
    if (record_.has_claim && !record_.claimed.empty())
      members_["solution"] =
          JsonArray(record_.claimed, [](int digit) { return digit; });
    // Some rules are written as others, so the words follow what a reader gets.
    const absl::StatusOr<SetterPuzzle> written = ReadFpuzzlesText(Json(), {});
    if (!written.ok()) return written.status();
    std::vector<std::string> prose = UnreadProse(record_);
    if (!IsUnread("ruleset") || prose.empty())
      prose.insert(
          prose.begin(),
          RulesetOf(Rules::Create(size_, written->rules).value_or(rules_)));
    members_["ruleset"] = JsonString(absl::StrJoin(prose, "\n"));
    for (const UnreadPart& part : record_.unread) {
      if (!WriteUnread(part, MemberOf(meta, part.field)))
        return Fault("its unread part ", text::Quote(part.field),
                     " does not fit in an f-puzzles link");
    }
    return Json();
  }

 private:
  std::string Json() const {
    std::map<std::string, std::string> all = members_;
    for (const auto& [key, entries] : lists_) all[key] = JsonArray(entries);
    // Programs know a link by how its first key is packed.
    return absl::StrCat(R"({"size":)", size_, ",", JsonObject(all).substr(1));
  }

  bool IsUnread(std::string_view field) const {
    return std::ranges::count(record_.unread, field, &UnreadPart::field) > 0;
  }

  // Returns whether it fits. Prose and shading are written already.
  bool WriteUnread(const UnreadPart& part, const Value* content) {
    if (content == nullptr) return false;
    if (part.kind == UnreadPart::Kind::kProse || part.field == kShadingField)
      return true;
    if (!IsAmong(part.field, kDrawingKeys) &&
        !part.field.ends_with(kMarksSuffix))
      return false;
    const std::string key(
        absl::StripSuffix(part.field, text::Absl(kMarksSuffix)));
    for (const Value& entry : *content)
      entry.AppendJson(lists_[key].emplace_back());
    return content->size() > 0;
  }

  std::string NamesOf(const std::vector<Cell>& cells) const {
    return JsonArray(
        cells, [&](Cell cell) { return NameAsJson(board_.PlaceOf(cell)); });
  }

  void WriteGrid(const Value* colours) {
    const Puzzle& puzzle = record_.puzzle;
    const Rules usual = *Rules::Create(size_);
    std::vector<std::string> row;
    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      JsonMembers entry;
      if (puzzle.clues[cell] != 0)
        entry = {{"value", absl::StrCat(int{puzzle.clues[cell]})},
                 {"given", "true"}};
      std::vector<int> marks;
      for (int digit = 1; digit <= size_ && !puzzle.candidates.empty();
           ++digit) {
        if ((puzzle.candidates[cell] & DigitBit(digit)) != 0)
          marks.push_back(digit);
      }
      if (!marks.empty() && std::ssize(marks) < size_)
        entry.emplace_back("givenPencilMarks", JsonArray(marks));
      const int region = board_.has_regions() ? board_.region_of(cell)
                                              : board_.PlaceOf(cell).first;
      if (region != usual.board().region_of(cell))
        entry.emplace_back("region", absl::StrCat(region));
      if (const Value* colour = colours != nullptr
                                    ? MemberOf(*colours, rules_.CellName(cell))
                                    : nullptr)
        colour->AppendJson(
            entry.emplace_back(colour->is_array() ? "cArray" : "c", "").second);
      row.push_back(JsonObject(entry));
      if (std::ssize(row) == size_)
        lists_["grid"].push_back(JsonArray(std::exchange(row, {})));
    }
  }

  // Returns whether it fits.
  bool WriteRule(const Rule& given, const Instance& rule) {
    const FpuzzlesName* const key = &rule.type->signature().fpuzzles;
    if (key->key.empty()) return WriteInOtherWords(given.type, rule);
    // Its groups would follow the rows that stand in for the boxes.
    if (given.type == "disjoint_groups" && !board_.has_regions())
      return WriteHouses(House::Kind::kDisjointGroup);
    if (given.value && !key->has_value &&
        given.value != rule.type->DefaultValue(size_))
      return false;
    if (key->syntax == FpuzzlesName::kSwitch) {
      members_[std::string(key->key)] = "true";
      return true;
    }
    JsonMembers entry = {{"cells", NamesOf(rule.cells)}};
    if (key->syntax == FpuzzlesName::kCell)
      entry = {{"cell", NameAsJson(given.cells[0])}};
    if (key->syntax == FpuzzlesName::kLines)
      entry = {{"lines", ListOfOne(NamesOf(rule.cells))}};
    if (key->has_value && (rule.value != rule.type->DefaultValue(size_) ||
                           key->key == "whispers"))
      entry.emplace_back("value",
                         JsonString(key->key != "xv" ? absl::StrCat(rule.value)
                                    : rule.value == 10 ? "X"
                                                       : "V"));
    if (key->key == "clone")
      entry.emplace_back("cloneCells", NamesOf(rule.other_cells));
    if (key->key == "quadruple")
      entry.emplace_back("values", JsonArray(rule.values));
    if (key->key == "arrow") entry = ArrowOf(rule);
    if (key->key == "littlekillersum") {
      const auto [down, right] = LittleKillerStep(rule);
      entry.emplace_back("cell", NameAsJson({given.cells[0].first - down,
                                             given.cells[0].second - right}));
      entry.emplace_back("direction",
                         JsonString(absl::StrCat(down > 0 ? "D" : "U",
                                                 right > 0 ? "R" : "L")));
    }
    lists_[std::string(key->key)].push_back(JsonObject(entry));
    Mirror(*key, given, rule);
    return true;
  }

  // Its line begins at the cell of the circle that is nearest.
  JsonMembers ArrowOf(const Instance& rule) const {
    const Place first = board_.PlaceOf(rule.other_cells[0]);
    std::vector<Cell> line = {std::ranges::min(rule.cells, {}, [&](Cell cell) {
      const auto [row, column] = board_.PlaceOf(cell);
      return std::abs(row - first.first) + std::abs(column - first.second);
    })};
    line.insert(line.end(), rule.other_cells.begin(), rule.other_cells.end());
    return {{"lines", ListOfOne(NamesOf(line))},
            {"cells", NamesOf(rule.cells)}};
  }

  // Draws a rule that f-puzzles itself does not show.
  void Mirror(const FpuzzlesName& key, const Rule& given,
              const Instance& rule) {
    const auto draw = [&](const char* shape, JsonMembers drawing) {
      drawing.emplace_back("fromConstraint", JsonString(key.key));
      lists_[shape].push_back(JsonObject(drawing));
    };
    const auto mark = [&](const char* shape, Place place, std::string_view fill,
                          std::string_view outline, const char* side) {
      draw(shape, {{"cells", ListOfOne(NameAsJson(place))},
                   {"baseC", JsonString(fill)},
                   {"outlineC", JsonString(outline)},
                   {"fontC", JsonString("#000000")},
                   {"width", side},
                   {"height", side},
                   {"angle", key.key == "lockout" ? "45" : "0"}});
    };
    const Place first = given.cells.front();
    if (key.key == "xsum" || key.key == "skyscraper") {
      mark(key.key == "xsum" ? "circle" : "rectangle", first, "#FFFFFF",
           "#000000", "0.8");
      draw("text", {{"cells", ListOfOne(NameAsJson(first))},
                    {"value", JsonString(absl::StrCat(rule.value))},
                    {"fontC", JsonString("#000000")},
                    {"size", "0.5"}});
    }
    if (key.colour.empty()) return;
    if (key.syntax == FpuzzlesName::kEachCell)
      return mark("rectangle", first, key.colour, key.colour, "0.9");
    draw("line", {{"lines", ListOfOne(NamesOf(rule.cells))},
                  {"outlineC", JsonString(key.colour)},
                  {"width", "0.25"}});
    const char* const shape = key.key == "lockout" ? "rectangle" : "circle";
    if (IsAmong(key.key, "lockout doublearrow slowthermometer"))
      mark(shape, first, "#FFFFFF", key.colour, "0.7");
    if (IsAmong(key.key, "lockout doublearrow"))
      mark(shape, given.cells.back(), "#FFFFFF", key.colour, "0.7");
  }

  bool WriteHouses(House::Kind kind) {
    for (const House& house : rules_.houses()) {
      if (house.kind == kind)
        lists_["extraregion"].push_back(
            JsonObject({{"cells", NamesOf(house.cells)}}));
    }
    return true;
  }

  // The values of the dots of one type, or else the usual one.
  std::set<int> ValuesInUse(const Instance& rule,
                            const internal::RuleType& dots) const {
    std::set<int> values;
    for (const Instance* dot : rule.RulesOf(dots)) values.insert(dot->value);
    return values.empty() ? std::set{*dots.DefaultValue(size_)} : values;
  }

  // For the types that have no key of their own.
  bool WriteInOtherWords(const std::string& type, const Instance& rule) {
    const std::set<int> values(rule.values.begin(), rule.values.end());

    if (type == "windows") return WriteHouses(House::Kind::kWindow);
    if (type == "diagonals") {
      members_["diagonal+"] = members_["diagonal-"] = "true";
    } else if (type == "inequalities") {
      lists_["thermometer"].push_back(JsonObject(
          {{"lines", ListOfOne(NamesOf({rule.cells[1], rule.cells[0]}))}}));
    } else if (type == "negative_xv" ||
               (type == "negative_ratios" &&
                values == ValuesInUse(rule, internal::RatioDots()))) {
      lists_["negative"].push_back(
          JsonString(type == "negative_xv" ? "xv" : "ratio"));
    } else if ((type == "negative_differences" && values == std::set{1}) ||
               (type == "non_consecutive" &&
                rule.RulesOf(internal::DifferenceDots()).empty() &&
                rule.RulesOf(internal::RatioDots()).empty())) {
      members_["nonconsecutive"] = "true";
    } else {
      return type == "no_boxes";
    }
    return true;
  }

  const Record& record_;
  const Rules& rules_;
  const internal::RuleSet& set_;
  const Board& board_;
  const int size_;
  // The keys, with their values or their entries as JSON.
  std::map<std::string, std::string> members_;
  std::map<std::string, std::vector<std::string>> lists_;
};

}  // namespace

std::string RulesetOf(const Rules& rules) {
  std::vector<std::string> sentences = DescribeRules(rules);
  sentences.insert(
      sentences.begin(),
      absl::StrCat(
          text::Absl(kClassicRulesInWords),
          rules.board().has_regions() ? ", and so does each region." : "."));
  return absl::StrJoin(sentences, "\n");
}

}  // namespace gavotte::sudoku::forms

namespace gavotte::sudoku {

absl::StatusOr<std::string> FpuzzlesLink(const Record& record) {
  if (std::ranges::count(record.puzzle.candidates, 0) > 0)
    return absl::InvalidArgumentError(
        "a cell without candidates does not fit in an f-puzzles link");
  const absl::StatusOr<std::string> json =
      forms::FpuzzlesWriter(record).Write();
  if (!json.ok()) return json.status();
  return "https://www.f-puzzles.com/?load=" + forms::CompressToBase64(*json);
}

}  // namespace gavotte::sudoku
