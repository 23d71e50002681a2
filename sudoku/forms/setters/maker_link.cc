// Reads a link of Sudoku Maker. Its scripts are kept as text, and never run.

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "dlx/base/text.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/setters/lz_string.h"
#include "sudoku/forms/setters/maker_rules.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/json_text.h"

namespace gavotte::sudoku::forms {
namespace {

// The types of constraint that are no rules of ours.
enum MakerType : int16_t {
  kMakerGivens = 0,
  kMakerRegions = 1,
  kMakerScript = 1000,
  kMakerFirstDrawing = 2000,
  kMakerLastDrawing = 2002,
  kMakerLines = 2003,
  kMakerFog = 4000,
  kMakerFogTriggers = 4001,
};

// Empty if it is no such link.
std::string_view MakerPayloadOf(std::string_view text) {
  constexpr size_t kLongestAddress = 200;
  const std::string_view address = text.substr(0, kLongestAddress);
  const size_t at = address.find("puzzle=N4I");
  if (at == address.npos ||
      address.substr(0, at).find("sudokumaker") == address.npos ||
      address.substr(0, at).find_first_of(" \t\n,;\"") != address.npos)
    return "";
  text.remove_prefix(text.find('=', at) + 1);
  return text.substr(0, text.find_first_of("&#"));
}

class MakerReader {
 public:
  MakerReader(const Value& object, const ReadOptions& options)
      : object_(object), options_(options) {}

  absl::StatusOr<SetterPuzzle> Read() && {
    absl::Status status = ReadBoard();
    if (status.ok()) status = ReadConstraints();
    if (status.ok()) status = ReadCells();
    if (!status.ok()) return status;
    for (const auto& [field, part] : unread_)
      puzzle_.KeepUnread(field, part.first, JsonArray(part.second));
    ReadWords();
    return std::move(puzzle_);
  }

 private:
  const Board& board() const { return bare_.board(); }

  absl::Status ReadBoard() {
    constexpr int kUsual = 9;
    const Value* const type = MemberOf(object_, "type");
    has_lines_ = type == nullptr || type->text() == "sudoku";
    if (!has_lines_ && type->text() != "custom")
      return Fault("its grid is of the unknown type ",
                   text::Quote(type->text()));
    const int size = NumberUnder(object_, "size").value_or(kUsual);
    BoardShape shape = {
        .rows = NumberUnder(object_, "height").value_or(size),
        .columns = NumberUnder(object_, "width").value_or(size),
        .least_digit = NumberUnder(object_, "minDigit").value_or(1)};
    shape.num_digits =
        NumberUnder(object_, "maxDigit")
            .value_or(has_lines_ ? shape.least_digit + shape.rows - 1
                                 : kUsual) -
        shape.least_digit + 1;
    absl::StatusOr<Rules> bare = puzzle_.Reshape(shape);
    if (bare.ok()) bare_ = *bare;
    return bare.status();
  }

  absl::Status ReadConstraints() {
    std::vector<const Value*> all;
    const Value* const constraints = MemberOf(object_, "constraints");
    if (constraints == nullptr) return Fault("it has no constraints");
    for (const Value& constraint : *constraints) {
      if (HasFlag(constraint, "disabled")) {
        has_givens_ &= NumberUnder(constraint, "type") != kMakerGivens;
      } else if (HasFlag(constraint, "solverIgnored")) {
        AddUnreadPart("drawings", UnreadPart::Kind::kDrawing, constraint);
      } else {
        all.push_back(&constraint);
      }
    }
    std::vector<const Value*> regions;
    for (const Value* constraint : all) {
      const int type = NumberUnder(*constraint, "type").value_or(-1);
      const std::string field = absl::StrCat("constraint_", type);
      if (type == kMakerScript) {
        AddUnreadPart("scripts", UnreadPart::Kind::kScript, *constraint);
      } else if (type >= kMakerFirstDrawing && type <= kMakerLastDrawing) {
        AddUnreadPart("drawings", UnreadPart::Kind::kDrawing, *constraint);
      } else if (type == kMakerRegions) {
        regions.push_back(MemberOf(*constraint, "regions"));
      } else if (type == kMakerLines) {
        ReadAreas(MemberOf(*constraint, "areas"));
      } else if (type != kMakerGivens && type != kMakerFog &&
                 type != kMakerFogTriggers && !options_.rules &&
                 !IsIgnored(field, options_)) {
        const absl::StatusOr<std::vector<Rule>> rules =
            ReadMakerConstraint(*constraint, all, board());
        if (!rules.ok())
          return Fault(RefusalOf(field, text::Message(rules.status())));
        more().insert(more().end(), rules->begin(), rules->end());
      }
    }
    if (!has_lines_) more().push_back({"no_lines"});
    return ReadRegions(regions);
  }

  std::vector<Rule>& more() { return puzzle_.rules.more; }

  void AddDistinct(const std::vector<Cell>& cells) {
    Rule& rule = more().emplace_back(Rule{"extra_regions"});
    for (const Cell cell : cells) rule.cells.push_back(board().PlaceOf(cell));
  }

  // Rows and columns, of the whole grid or of some rectangles.
  void ReadAreas(const Value* areas) {
    has_lines_ |= areas == nullptr || areas->size() == 0;
    if (has_lines_) return;
    for (const Value& area : *areas) {
      const auto number = [&](const char* key) {
        return std::clamp(NumberUnder(area, key).value_or(0), 0, kMaxSide);
      };
      for (int row = 0; row < number("height"); ++row)
        AddDistinct(board().Block({number("y") + row, number("x")}, 1,
                                  number("width")));
      for (int column = 0; column < number("width"); ++column)
        AddDistinct(board().Block({number("y"), number("x") + column},
                                  number("height"), 1));
    }
  }

  // Boxes are never implied. Regions that fill the grid evenly take their
  // place.
  absl::Status ReadRegions(const std::vector<const Value*>& maps) {
    bool has_own = false;
    for (const Value* labels : maps) {
      if (labels == nullptr || std::ssize(*labels) != board().area())
        return Fault("its regions do not have a label for each cell");
      RuleOptions own = {.more = {{"no_lines"}}, .board = puzzle_.rules.board};
      std::map<std::string_view, std::vector<Cell>> pieces;
      for (const Value& label : *labels) {
        pieces[label.text()].push_back(std::ssize(own.regions));
        own.regions.emplace_back(label.text());
      }
      const absl::StatusOr<Rules> rules = Rules::Create(0, own);
      if (pieces.erase("-1") > 0 || has_own || !rules.ok()) {
        for (const auto& [label, cells] : pieces) AddDistinct(cells);
        continue;
      }
      has_own = true;
      const Rules boxed =
          *Rules::Create(0, {.more = own.more, .board = own.board});
      if (!boxed.has_boxes() ||
          !std::ranges::equal(boxed.board().regions(), rules->board().regions(),
                              {}, &House::cells, &House::cells))
        puzzle_.rules.regions = std::move(own.regions);
    }
    if (has_own) return absl::OkStatus();
    if (std::ranges::count(more(), Rule{"disjoint_groups"}) > 0)
      return Fault("its disjoint groups need regions of one size");
    more().push_back({"no_boxes"});
    return absl::OkStatus();
  }

  // A value that is no given was entered by a solver.
  absl::Status ReadCells() {
    const Value* const cells = MemberOf(object_, "cells");
    if (cells == nullptr || std::ssize(*cells) != board().area())
      return Fault("it does not have ", board().area(), " cells");
    Grid entered;
    JsonMembers colours;
    for (const Value& entry : *cells) {
      const auto cell = static_cast<Cell>(entered.size());
      const std::optional<int> value = NumberUnder(entry, "value");
      const bool is_digit = value && board().HasValue(*value);
      entered.push_back(is_digit ? board().DigitOf(*value) : 0);
      if (value && has_givens_ && HasFlag(entry, "given")) {
        if (!is_digit)
          return Fault(board().Name(cell), " holds ", *value,
                       ", which is not one of its digits");
        puzzle_.marks[cell] = DigitBit(entered.back());
      }
      if (const int mask = NumberUnder(entry, "colors").value_or(0); mask != 0)
        colours.emplace_back(board().Name(cell), absl::StrCat(mask));
    }
    if (std::ranges::count(entered, 0) == 0) puzzle_.claimed = entered;
    if (!colours.empty())
      puzzle_.KeepUnread("colors", UnreadPart::Kind::kShading,
                         JsonObject(colours));
    return absl::OkStatus();
  }

  void ReadWords() {
    const Value* const name = MemberOf(object_, "name");
    const Value* const comment = MemberOf(object_, "comment");
    if (name != nullptr && !IsOff(*name)) name->AppendJson(puzzle_.id);
    if (const Value* const author = MemberOf(object_, "author"))
      AppendMember("author", *author, puzzle_.meta);
    const bool has_comment = comment != nullptr && !comment->text().empty();
    if (has_comment && (ReadVariantWords(comment->text()).has_unknown ||
                        NamesMissingRule(comment->text(), puzzle_.rules))) {
      puzzle_.KeepUnread("comment", UnreadPart::Kind::kProse,
                         text::JsonString(comment->text()));
    } else if (has_comment) {
      AppendMember("comment", *comment, puzzle_.meta);
    } else if (name != nullptr &&
               NamesMissingRule(name->text(), puzzle_.rules)) {
      puzzle_.KeepUnread("title", UnreadPart::Kind::kProse, puzzle_.id);
    }
  }

  void AddUnreadPart(const char* field, UnreadPart::Kind kind,
                     const Value& constraint) {
    unread_[field].first = kind;
    constraint.AppendJson(unread_[field].second.emplace_back());
  }

  const Value& object_;
  const ReadOptions& options_;
  SetterPuzzle puzzle_;
  Rules bare_;
  bool has_lines_ = true;
  bool has_givens_ = true;
  std::map<std::string, std::pair<UnreadPart::Kind, std::vector<std::string>>>
      unread_;
};

}  // namespace

bool IsMakerLink(std::string_view text) {
  return !MakerPayloadOf(text).empty();
}

absl::StatusOr<SetterPuzzle> ReadMakerLink(std::string_view text,
                                           const ReadOptions& options) {
  const absl::StatusOr<std::string> json = DecompressLink(MakerPayloadOf(text));
  if (!json.ok()) return json.status();
  JsonTape tape;
  const Value* const root = tape.ParseWhole(*json);
  const Value* const object =
      root != nullptr ? MemberOf(*root, "puzzle") : nullptr;
  if (object == nullptr || !object->is_object())
    return Fault("the link does not hold a puzzle of Sudoku Maker");
  return MakerReader(*object, options).Read();
}

}  // namespace gavotte::sudoku::forms
