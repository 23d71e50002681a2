#include "sudoku/forms/rules/rule_reader.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/forms/rules/board_fields.h"
#include "sudoku/forms/rules/regions.h"
#include "sudoku/forms/rules/rule_lists.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/places.h"

namespace gavotte::sudoku {
namespace forms {
namespace {

absl::Status NotRead(absl::string_view cause) {
  return absl::InvalidArgumentError(cause);
}

// Beside a name such as "odd", even plain numbers are cells.
bool MayListCells(const Value& value) {
  return std::ranges::any_of(value.parts().subspan(1), [](const Value& part) {
    return part.is_container() || Places().Add(part.text());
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

bool HasRule(const RuleOptions& rules, const Meaning& meaning) {
  if (meaning.rule == RuleName::kRegions) return !rules.regions.empty();
  if (meaning.rule == RuleName::kLayout) return !rules.board.grids.empty();
  // "Diagonal" may mean just one.
  return meaning.type != nullptr &&
         std::ranges::any_of(internal::ListRules(rules), [&](const Rule& rule) {
           return rule.type == meaning.type->signature().name ||
                  (meaning.type->signature().name == "diagonals" &&
                   rule.type.ends_with("_diagonal"));
         });
}

bool NamesMissingRule(std::string_view words, const RuleOptions& rules) {
  return std::ranges::any_of(
      ReadVariantWords(words).variants,
      [&](const Mention& variant) { return !HasRule(rules, variant); });
}

bool ChangesRules(const Member& member, int size, const ReadOptions& options) {
  if (options.rules) return false;
  RuleReader reader(size, options);
  reader.Add(member);
  reader.Finish();
  if (reader.fields().empty()) return false;
  const absl::StatusOr<Rules> rules = Rules::Create(size, reader.rules());
  return !reader.refusal().empty() || !rules.ok() || !rules->is_classic();
}

bool RuleReader::Add(const Member& member) {
  if (!MayBeRule(member)) return false;
  const Value& value = *member.value;
  field_ = member.name;
  Meaning meaning = member;
  if (member.rule == RuleName::kNone && LooksLikeCages(value))
    meaning = RuleMeaningOf("cages");
  const int region_fields = region_fields_;
  const absl::StatusOr<bool> used = Read(meaning, value);
  if (!used.ok() && refusal_.empty())
    refusal_ = RefusalOf(member.name, text::Message(used.status()));
  if (used.value_or(true) || region_fields_ > region_fields)
    understood_.push_back(&value);
  if (used.value_or(true)) {
    fields_.emplace_back(member.name);
    return used.ok();
  }
  if (!value.is_object() || IsAboutSolving(member.name)) return false;
  for (const Value& inner : value) {
    if (!IsIgnored(inner.key(), options_))
      Add({RuleMeaningOf(inner.key()), &inner, inner.key()});
  }
  return false;
}

absl::Status RuleReader::AddAll(const Value& rules) {
  const bool was_within = std::exchange(within_rules_, true);
  for (const Value& value : rules) {
    Meaning meaning = RuleMeaningOf(value.key());
    meaning.surely_rule = true;
    const std::string stem = StemOf(value.key());
    if (IsIgnored(value.key(), options_) ||
        (IsOn(value) &&
         IsAmong(stem,
                 "classic standard normal sudoku row col column boxe block")))
      continue;
    if (IsBoardField(value.key())) {
      if (absl::Status status = ReadBoardField(value, rules_.board);
          !status.ok())
        return status;
      continue;
    }
    if (meaning.rule == RuleName::kLayout && IsOn(value)) {
      if (absl::Status status = ReadPhrase(value.key(), true).status();
          !status.ok())
        return status;
      continue;
    }
    if (meaning.rule == RuleName::kNone ||
        meaning.rule == RuleName::kUnsupported) {
      // "rows": false would take a rule away.
      if (IsOff(value) &&
          (meaning.rule != RuleName::kNone || !value.is_boolean()))
        continue;
      return NotRead(absl::StrCat("unknown rule ", text::Quote(value.key())));
    }
    if (stem == "boxe" && value.is_boolean()) {
      Append({{"no_boxes"}});
    } else if (absl::Status status = Read(meaning, value).status();
               !status.ok()) {
      return status;
    }
  }
  within_rules_ = was_within;
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Rule>> RuleReader::ReadParts(
    const Value& object) const {
  RuleReader reader(size_, options_);
  if (absl::Status status = reader.AddAll(object); !status.ok()) return status;
  if (const auto broken = reader.FindBrokenPromise())
    return NotRead(broken->second);
  std::vector<Rule> parts = internal::ListRules(reader.rules_);
  internal::StoreRules({}, reader.rules_);
  if (reader.rules_ != RuleOptions())
    return NotRead("the board and its boxes cannot be part of another rule");
  return parts;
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
  if (!doubtful_cages_.empty() && rules_.box_rows == 0 &&
      rules_.regions.empty() && !HasRule(rules_, RuleMeaningOf("no_boxes")))
    return std::pair(doubtful_cages_,
                     R"(they may be KenKen's, which has no boxes; say )"
                     R"("variant": "kenken", or call them "arithmetic_cages")");
  for (const auto& [field, meaning] : promises_) {
    if (HasRule(rules_, meaning) ||
        (meaning.rule == RuleName::kRegions && region_fields_ > 0))
      continue;
    const std::string name(
        meaning.type == nullptr ? "regions" : meaning.type->signature().name);
    return std::pair(field, absl::StrCat("it names a variant with ", name,
                                         ", but no field has those"));
  }
  return std::nullopt;
}

absl::StatusOr<bool> RuleReader::Read(const Meaning& meaning,
                                      const Value& value) {
  // Among rules, "boxes": false is not nothing.
  const bool names_boxes = meaning.rule == RuleName::kVariant &&
                           value.is_object() &&
                           FindMember(value, "boxe block") != nullptr;
  if (meaning.rule == RuleName::kNone || (IsOff(value) && !names_boxes))
    return false;
  if (JsonTape tape; &tape.Unpack(value) != &value)
    return Read(meaning, *tape.root());
  switch (meaning.rule) {
    case RuleName::kType:
      return ReadType(meaning, value);
    case RuleName::kRegions:
      return ReadRegionsOf(meaning, value);
    case RuleName::kVariant:
      return ReadVariant(meaning, value);
    case RuleName::kLayout:
      if (!IsOn(value)) return NotRead("it must be true or false");
      return ReadPhrase(field_, /*sure=*/true);
    case RuleName::kUnsupported:
      if (meaning.surely_rule || MayListCells(value))
        return NotRead("this rule is not supported");
      return false;
    default:
      return ReadBox(meaning, value);
  }
}

absl::StatusOr<bool> RuleReader::ReadType(const Meaning& meaning,
                                          const Value& value) {
  if (IsOn(value) && (meaning.surely_rule || meaning.is_switch())) {
    SwitchOn(meaning);
    return true;
  }
  if (!meaning.surely_rule && !MayListCells(value)) return false;
  if (meaning.is_switch()) return NotRead("it must be true or false");
  // As in "killer": {"cages": [...]}.
  if (value.is_object() && value.size() == 1 &&
      RuleMeaningOf(value.front().key()).type == meaning.type)
    return ReadType(meaning, value.front());
  if (meaning.is_cages() && HasOperations(value)) {
    doubtful_cages_ = field_;
    return ReadType(RuleMeaningOf("arithmetic_cages"), value);
  }
  if (meaning.drops_boxes) Append({{"no_boxes"}});
  const absl::StatusOr<std::vector<Rule>> rules =
      ReadRuleList(*meaning.type, value, size_,
                   [this](const Value& object) { return ReadParts(object); });
  if (!rules.ok()) return rules.status();
  const std::vector<Cage> before = meaning.is_cages()
                                       ? std::exchange(rules_.cages, {})
                                       : std::vector<Cage>();
  Append(*rules);
  if (!before.empty() && before != rules_.cages)
    return NotRead("another field gives other cages");
  return true;
}

void RuleReader::SwitchOn(const Meaning& meaning) {
  if (meaning.drops_boxes) Append({{"no_boxes"}});
  if (meaning.is_switch()) {
    Append({{std::string(meaning.type->signature().name)}});
  } else {
    promises_.emplace_back(field_, meaning);
  }
}

void RuleReader::Append(const std::vector<Rule>& rules) {
  std::vector<Rule> all = internal::ListRules(rules_);
  all.insert(all.end(), rules.begin(), rules.end());
  internal::StoreRules(all, rules_);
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

absl::StatusOr<bool> RuleReader::ReadRegionsOf(const Meaning& meaning,
                                               const Value& value) {
  if (meaning.surely_rule && IsOn(value)) {
    SwitchOn(meaning);
    return true;
  }
  if (LooksLikeCages(value)) return ReadType(RuleMeaningOf("cages"), value);
  absl::StatusOr<std::vector<std::string>> labels = ReadRegions(value);
  if (!within_rules_) {
    // Such as "regions": ["EU", "US"], or "layout": "portrait".
    const size_t bulk = value.is_container() ? value.parts().size() - 1
                                             : value.text().size() / 3;
    if (meaning.surely_rule
            ? bulk < static_cast<size_t>(std::max(size_, kMinSize))
            : !labels.ok() || !AreRegions(*labels, size_))
      return false;
  }
  if (!labels.ok()) return labels.status();
  ++region_fields_;
  // Many files list the ordinary boxes so.
  if (!within_rules_ && size_ > 0 && size_ <= kMaxSize && size_ >= kMinSize &&
      AreBoxes(*labels, *Rules::Create(size_)))
    return false;
  if (!rules_.regions.empty() && rules_.regions != *labels)
    return NotRead("another field gives other regions");
  rules_.regions = *std::move(labels);
  return true;
}

absl::StatusOr<bool> RuleReader::ReadVariant(const Meaning& meaning,
                                             const Value& value) {
  if (value.is_string()) return ReadPhrase(value.text(), meaning.surely_rule);
  if (LooksLikeCages(value)) return ReadType(RuleMeaningOf("cages"), value);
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
  std::string rest(phrase);
  const GridLayout* const layout = TakeLayout(rest, sure);
  const VariantWords words = ReadVariantWords(rest);
  for (const Mention& variant : words.variants) {
    if (variant.rule == RuleName::kLayout && rules_.board.grids.empty())
      return NotRead(absl::StrCat("the layout ", text::Quote(phrase),
                                  R"( is not known; list its "grids")"));
    if (variant.rule == RuleName::kUnsupported)
      return NotRead(absl::StrCat("the variant ", text::Quote(variant.name),
                                  " is not supported"));
  }
  // Unknown words might add to a known rule, or deny it.
  const bool is_data = phrase.find_first_of("[{") == 0 ||
                       std::ranges::none_of(phrase, absl::ascii_isalpha);
  if ((words.has_unknown || is_data) &&
      (sure || layout != nullptr || !words.variants.empty()))
    return NotRead(
        absl::StrCat(text::Quote(phrase), " is not understood as rules"));
  for (const Mention& variant : words.variants) {
    if (!HasRule(rules_, variant) || variant.drops_boxes) SwitchOn(variant);
  }
  if (layout != nullptr) rules_.board.grids = layout->grids;
  return layout != nullptr || !words.variants.empty();
}

}  // namespace forms

absl::StatusOr<RuleOptions> ParseRules(std::string_view json) {
  forms::JsonTape tape;
  const forms::Value* const value = tape.ParseWhole(json);
  if (value == nullptr || !(value->is_object() || value->is_null()))
    return absl::InvalidArgumentError(
        absl::StrCat("the rules must be a JSON object",
                     value == nullptr ? ": " + tape.error() : ""));
  const ReadOptions options;
  forms::RuleReader reader(0, options);
  if (absl::Status status = reader.AddAll(*value); !status.ok()) return status;
  if (const auto broken = reader.FindBrokenPromise())
    return absl::InvalidArgumentError(broken->second);
  return reader.rules();
}

}  // namespace gavotte::sudoku
