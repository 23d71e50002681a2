#include "sudoku/forms/rules/rule_reader.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/regions.h"
#include "sudoku/forms/rules/rule_lists.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/places.h"

namespace gavotte::sudoku::reading {
namespace {

absl::Status NotRead(absl::string_view cause) {
  return absl::InvalidArgumentError(cause);
}

// Objects under these names speak of a puzzle's solution or looks, in words
// such as "diagonal" and "skyscraper" that are no rules there.
constexpr std::string_view kNotAboutRules =
    "symmetry symmetrie technique strategie strategy stat statistic step move "
    "history score rating difficulty theme ui";

// Lists of cells, as a line or a dot has them. Rows of a grid are none.
bool ListsCells(const Value& value) {
  if (!value.is_container()) return false;
  return std::any_of(
      value.parts().begin() + 1, value.parts().end(), [](const Value& part) {
        constexpr size_t kLongestCellName = 6;
        return part.is_container() || (part.text().size() <= kLongestCellName &&
                                       Places().Add(part.text()));
      });
}

// Rows and columns, from "2x3", [2, 3] or {"height": 2, "width": 3}.
std::optional<std::pair<int, int>> SidesOf(const Value& value) {
  const Value* rows = value.size() == 2 ? &value.front() : nullptr;
  const Value* columns = value.size() == 2 ? &*++value.begin() : nullptr;
  if (value.is_object()) {
    rows = FindMember(value, "row height h");
    columns = FindMember(value, "col column width w");
  }
  if (rows != nullptr && columns != nullptr && WholeNumberOf(*rows) &&
      WholeNumberOf(*columns))
    return std::pair(*WholeNumberOf(*rows), *WholeNumberOf(*columns));
  const std::vector<std::string> sides =
      absl::StrSplit(text::Absl(value.text()), absl::ByAnyChar("xX"));
  std::pair<int, int> box;
  if (sides.size() == 2 && absl::SimpleAtoi(sides[0], &box.first) &&
      absl::SimpleAtoi(sides[1], &box.second))
    return box;
  return std::nullopt;
}

}  // namespace

bool IsOff(const Value& value) {
  if (value.is_container()) {
    // Also {"white": [], "black": []}, but not a list of the cell 0.
    return std::all_of(value.begin(), value.end(),
                       [&](const Value& inner) {
                         return IsOff(inner) &&
                                (value.is_object() || inner.text() != "0");
                       }) &&
           FindMember(value, "row col column r c x y") == nullptr;
  }
  constexpr size_t kLongestWord = 8;
  return value.is_null() || value.text().empty() ||
         (value.text().size() <= kLongestWord &&
          IsAmong(absl::AsciiStrToLower(text::Absl(value.text())),
                  "false 0 0.0 no n off none null nan n/a - disabled [] {}"));
}

bool IsOn(const Value& value) {
  constexpr size_t kLongestWord = 8;
  return value.text().size() <= kLongestWord &&
         IsAmong(absl::AsciiStrToLower(text::Absl(value.text())),
                 "true 1 1.0 yes y on enabled both");
}

std::string RefusalOf(std::string_view field, std::string_view cause) {
  const bool plain = std::all_of(field.begin(), field.end(), [](char c) {
    return absl::ascii_isalnum(c) || c == '_' || c == '-';
  });
  return absl::StrCat("field ", text::Quote(field), ": ", text::Absl(cause),
                      "; --ignore-field ",
                      plain ? std::string(field) : text::Quote(field),
                      " checks without it");
}

void RuleReader::StartFrom(const Rules& rules) {
  rules_ = rules.options();
  has_regions_ = !rules_.regions.empty();
}

bool RuleReader::Add(const Member& member) {
  if (!MayBeRule(member)) return false;
  const Value& value = *member.value;
  field_ = member.name;
  Meaning meaning = member;
  if (meaning.rule == RuleName::kNone && LooksLikeCages(value) &&
      !IsAmong(StemOf(member.name), kNotAboutRules))
    meaning = MeaningOf("cages");
  if (meaning.rule != RuleName::kNone) {
    const absl::StatusOr<bool> used = Read(meaning, value);
    if (!used.ok() && refusal_.empty())
      refusal_ = RefusalOf(member.name, text::Message(used.status()));
    if (!used.value_or(true) && !value.is_object()) return false;
    if (used.value_or(true)) {
      fields_.emplace_back(member.name);
      return used.ok();
    }
  }
  if (!value.is_object() || IsAmong(StemOf(member.name), kNotAboutRules))
    return false;
  for (const Value& inner : value)
    Add({MeaningOf(inner.key(), options_), &inner, inner.key()});
  return false;
}

absl::Status RuleReader::AddAll(const Value& rules) {
  const bool was_within = std::exchange(within_rules_, true);
  for (const Value& value : rules) {
    Meaning meaning = MeaningOf(value.key(), options_);
    meaning.surely_rule = true;
    if (meaning.role == Role::kIgnored) continue;
    if (IsOn(value) &&
        IsAmong(StemOf(value.key()),
                "classic standard normal sudoku row col column boxe block"))
      continue;
    if (meaning.rule == RuleName::kNone ||
        meaning.rule == RuleName::kUnsupported) {
      // "boxes": false would take a rule away.
      if (IsOff(value) &&
          (meaning.rule != RuleName::kNone || !value.is_boolean()))
        continue;
      return NotRead(absl::StrCat("unknown rule ", text::Quote(value.key())));
    }
    if (StemOf(value.key()) == "boxe" && value.is_boolean()) {
      rules_.more.push_back({"no_boxes"});
      continue;
    }
    if (absl::Status status = Read(meaning, value).status(); !status.ok())
      return status;
  }
  within_rules_ = was_within;
  return absl::OkStatus();
}

void RuleReader::Finish() {
  // One side of a box tells the other.
  if (size_ > 0 && (rules_.box_rows == 0) != (rules_.box_columns == 0))
    (rules_.box_rows == 0 ? rules_.box_rows : rules_.box_columns) =
        size_ / (rules_.box_rows + rules_.box_columns);
  const auto broken = FindBrokenPromise();
  if (broken && refusal_.empty())
    refusal_ = RefusalOf(broken->first, broken->second);
}

std::optional<std::pair<std::string, std::string>>
RuleReader::FindBrokenPromise() const {
  for (const auto& [field, meaning] : promises_) {
    if (meaning.rule == RuleName::kCages && rules_.cages.empty())
      return std::pair(field, "it says killer, but no field has the cages");
    if (meaning.rule == RuleName::kRegions && !has_regions_)
      return std::pair(field, "it says jigsaw, but no field has the regions");
    if (meaning.rule != RuleName::kTabled) continue;
    const std::string name(meaning.type->signature().name);
    if (std::ranges::count(rules_.more, name, &Rule::type) == 0)
      return std::pair(field, absl::StrCat("it names the rule \"", name,
                                           "\", but no field lists those"));
  }
  return std::nullopt;
}

absl::StatusOr<bool> RuleReader::Read(const Meaning& meaning,
                                      const Value& value) {
  // Among rules, "boxes": false is not nothing.
  const bool names_boxes = meaning.rule == RuleName::kVariant &&
                           value.is_object() &&
                           FindMember(value, "boxe block") != nullptr;
  if (IsOff(value) && !names_boxes) return false;
  // A cell of a table, or an attribute, holds a list or an object as JSON text.
  if (value.text().starts_with('[') || value.text().starts_with('{')) {
    JsonTape tape;
    if (const Value* const parsed = tape.ParseWhole(value.text()))
      return Read(meaning, *parsed);
  }
  switch (meaning.rule) {
    case RuleName::kDiagonals:
    case RuleName::kWindows:
    case RuleName::kAntiKnight:
    case RuleName::kAntiKing:
      return ReadSwitch(meaning, value);
    case RuleName::kRegions:
    case RuleName::kCages:
      return ReadLayout(meaning, value);
    case RuleName::kBox:
    case RuleName::kBoxRows:
    case RuleName::kBoxColumns:
      return ReadBox(meaning, value);
    case RuleName::kVariant:
      return ReadVariant(meaning, value);
    case RuleName::kTabled:
      return ReadTabled(meaning, value);
    case RuleName::kUnsupported:
      if (meaning.surely_rule || ListsCells(value))
        return NotRead("this rule is not supported");
      break;
    case RuleName::kNone:
      break;
  }
  return false;
}

absl::StatusOr<bool> RuleReader::ReadSwitch(const Meaning& meaning,
                                            const Value& value) {
  if (!IsOn(value)) {
    if (meaning.surely_rule || ListsCells(value))
      return NotRead("it must be true or false");
    return false;
  }
  SwitchOn(meaning);
  return true;
}

absl::StatusOr<bool> RuleReader::ReadTabled(const Meaning& meaning,
                                            const Value& value) {
  if (!meaning.surely_rule && !ListsCells(value)) return false;
  if (IsOn(value) || meaning.type->signature().form == internal::Form::kSwitch)
    return ReadSwitch(meaning, value);
  const absl::StatusOr<std::vector<Rule>> rules =
      ReadRuleList(*meaning.type, value, size_);
  if (!rules.ok()) return rules.status();
  rules_.more.insert(rules_.more.end(), rules->begin(), rules->end());
  return true;
}

void RuleReader::SwitchOn(const Meaning& meaning) {
  const RuleName rule = meaning.rule;
  rules_.diagonals |= rule == RuleName::kDiagonals;
  rules_.windows |= rule == RuleName::kWindows;
  rules_.anti_knight |= rule == RuleName::kAntiKnight;
  rules_.anti_king |= rule == RuleName::kAntiKing;
  if (rule == RuleName::kTabled &&
      meaning.type->signature().form == internal::Form::kSwitch) {
    rules_.more.push_back({std::string(meaning.type->signature().name)});
  } else if (rule == RuleName::kTabled || rule == RuleName::kCages ||
             rule == RuleName::kRegions) {
    promises_.emplace_back(field_, meaning);
  }
}

absl::StatusOr<bool> RuleReader::ReadBox(const Meaning& meaning,
                                         const Value& value) {
  std::pair<int, int> box;
  if (meaning.rule != RuleName::kBox) {
    const int side = WholeNumberOf(value).value_or(0);
    // Other numbers are lengths on a screen.
    if (side < 1 || (size_ > 0 && size_ % side != 0))
      return within_rules_ ? NotRead("that is no side of a box")
                           : absl::StatusOr<bool>(false);
    (meaning.rule == RuleName::kBoxRows ? box.first : box.second) = side;
  } else if (const auto sides = SidesOf(value);
             sides && sides->first > 0 && sides->second > 0) {
    box = *sides;
  } else {
    // One number is the side of a square box, which is the default anyway.
    const int side = WholeNumberOf(value).value_or(0);
    if (within_rules_ && (side < 1 || (size_ > 0 && side * side != size_)))
      return NotRead(R"("box" must be rows by columns, like "2x3")");
    return false;
  }
  if ((box.first != 0 && rules_.box_rows != 0 &&
       box.first != rules_.box_rows) ||
      (box.second != 0 && rules_.box_columns != 0 &&
       box.second != rules_.box_columns))
    return NotRead("another field gives another box");
  if (box.first != 0) rules_.box_rows = box.first;
  if (box.second != 0) rules_.box_columns = box.second;
  return true;
}

absl::StatusOr<bool> RuleReader::ReadLayout(const Meaning& meaning,
                                            const Value& value) {
  if (meaning.surely_rule && IsOn(value)) {
    SwitchOn(meaning);
    return true;
  }
  if (meaning.rule == RuleName::kCages) {
    if (const Value* const inner =
            value.is_object() ? FindMember(value, "cage") : nullptr)
      return ReadLayout(meaning, *inner);
    absl::StatusOr<std::vector<Cage>> cages = ReadCages(value, size_);
    if (!cages.ok()) return cages.status();
    if (!rules_.cages.empty() && rules_.cages != *cages)
      return NotRead("another field gives other cages");
    rules_.cages = *std::move(cages);
    return true;
  }
  if (LooksLikeCages(value)) return ReadLayout(MeaningOf("cages"), value);
  absl::StatusOr<std::vector<std::string>> labels = ReadRegions(value);
  if (!within_rules_) {
    // Such as "regions": ["EU", "US"], or "layout": "portrait".
    const size_t bulk = value.is_container() ? value.parts().size() - 1
                                             : value.text().size() / 3;
    if (meaning.surely_rule
            ? bulk < static_cast<size_t>(std::max(size_, kMinSize))
            : !labels.ok() || !AreJigsawPieces(*labels, size_))
      return false;
  }
  if (!labels.ok()) return labels.status();
  has_regions_ = true;
  // Many files list the ordinary boxes so.
  if (!within_rules_ && size_ > 0 && AreBoxes(*labels, *Rules::Create(size_)))
    return false;
  if (!rules_.regions.empty() && rules_.regions != *labels)
    return NotRead("another field gives other regions");
  rules_.regions = *std::move(labels);
  return true;
}

absl::StatusOr<bool> RuleReader::ReadVariant(const Meaning& meaning,
                                             const Value& value) {
  if (value.is_string()) return ReadPhrase(value.text(), meaning.surely_rule);
  if (LooksLikeCages(value)) return ReadLayout(MeaningOf("cages"), value);
  if (value.is_array()) {
    bool used = false;
    for (const Value& element : value) {
      const absl::StatusOr<bool> one = Read(meaning, element);
      if (!one.ok()) return one.status();
      used |= *one;
    }
    return used;
  }
  if (!meaning.surely_rule) return false;
  if (!value.is_object()) return NotRead("it names no known rules");
  if (absl::Status status = AddAll(value); !status.ok()) return status;
  return true;
}

absl::StatusOr<bool> RuleReader::ReadPhrase(std::string_view phrase,
                                            bool sure) {
  const VariantWords& words = ReadVariantWords(phrase);
  if (std::ranges::count(words.rules, RuleName::kUnsupported, &Meaning::rule) >
      0)
    return NotRead(absl::StrCat("the variant ", text::Quote(words.name),
                                " is not supported"));
  // Unknown words might add to a known rule, or deny it.
  if (words.has_unknown && (sure || !words.rules.empty()))
    return NotRead(
        absl::StrCat(text::Quote(phrase), " is not understood as rules"));
  for (const Meaning& rule : words.rules) SwitchOn(rule);
  return !words.rules.empty();
}

}  // namespace gavotte::sudoku::reading

namespace gavotte::sudoku {

absl::StatusOr<RuleOptions> ParseRules(std::string_view json) {
  reading::JsonTape tape;
  const reading::Value* const value = tape.ParseWhole(json);
  if (value == nullptr || !(value->is_object() || value->is_null()))
    return absl::InvalidArgumentError(
        absl::StrCat("the rules must be a JSON object",
                     value == nullptr ? ": " + tape.error() : ""));
  const ReadOptions options;
  reading::RuleReader reader(0, options);
  if (absl::Status status = reader.AddAll(*value); !status.ok()) return status;
  if (const auto broken = reader.FindBrokenPromise())
    return absl::InvalidArgumentError(broken->second);
  return reader.rules();
}

}  // namespace gavotte::sudoku
