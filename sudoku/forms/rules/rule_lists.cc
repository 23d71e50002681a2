#include "sudoku/forms/rules/rule_lists.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/fault.h"
#include "sudoku/forms/rules/names.h"
#include "sudoku/forms/values/places.h"

namespace gavotte::sudoku::forms {
namespace {

using internal::Signature;

constexpr std::string_view kOperationStems = "operation operator op";

// Such as {"circle": ["r1c1", ...], "line": ["r1c2", ...]}.
std::string ExampleOf(const Signature& signature) {
  if (signature.form == internal::Form::kEachCell) return R"("r1c1")";
  if (signature.form == internal::Form::kNumbers) return "2";
  if (signature.form == internal::Form::kAllOf) return R"({"cages": ...})";
  if (signature.form == internal::Form::kAnyOf)
    return R"([{"cages": ...}, {"sums": ...}])";
  const auto member = [](std::string_view key, const char* value) {
    return key.empty() ? ""
                       : absl::StrCat(", \"", text::Absl(key), "\": ", value);
  };
  const char* const cells = signature.form == internal::Form::kOutside
                                ? R"("r0c3")"
                            : signature.has_groups ? R"([["r1c1", ...], ...])"
                                                   : R"(["r1c1", ...])";
  const std::string more = member(signature.other_cells_key, cells) +
                           member(signature.value_key, "5") +
                           member(signature.values_key, "[1, 2]") +
                           member(signature.text_key, R"("...")") +
                           member(signature.table_key, "[[1, 2], ...]") +
                           member(signature.rules_key, "{...}");
  return more.empty()
             ? cells
             : absl::StrCat("{", member(signature.cells_key, cells).substr(2),
                            more, "}");
}

// The cells of all entries are gathered first, since only all of them together
// show whether numbers count from 0 or from 1.
class RuleListReader {
 public:
  RuleListReader(const internal::RuleType& type, const ReadsParts& read_parts)
      : type_(type), signature_(type.signature()), read_parts_(read_parts) {}

  // Returns whether the entry has the right form.
  bool Add(const Value& entry) {
    if (signature_.form == internal::Form::kNumbers)
      return AddNumber(entry, (rules_.empty() ? Begin() : rules_[0]).values);
    Rule& rule = Begin();
    if (signature_.form == internal::Form::kEachCell)
      return AddCell(entry, rule.cells);
    if (signature_.form == internal::Form::kAllOf) return AddParts(entry, rule);
    if (signature_.form == internal::Form::kAnyOf)
      return entry.is_array() &&
             std::ranges::all_of(entry, [&](const Value& branch) {
               return AddParts(branch, rule.rules.emplace_back(Rule{"all_of"}));
             });
    if (!entry.is_object()) return AddBare(entry, rule);
    const Value* cells =
        signature_.cells_key == "cells" ? CellListOf(entry) : nullptr;
    const Value* other_cells = nullptr;
    for (const Value& member : entry) {
      const auto is = [stem = StemOf(member.key())](std::string_view key) {
        return !key.empty() && stem == StemOf(key);
      };
      if (&member == cells || member.is_null()) continue;
      if (is(signature_.cells_key) && cells == nullptr) {
        cells = &member;
      } else if (is(signature_.other_cells_key) && other_cells == nullptr) {
        other_cells = &member;
      } else if (is(signature_.values_key) && member.is_array()) {
        if (!std::ranges::all_of(member, [&](const Value& number) {
              return AddNumber(number, rule.values);
            }))
          return false;
      } else if (is(signature_.table_key) && member.is_array()) {
        if (!AddTable(member, rule)) return false;
      } else if (is(signature_.rules_key)) {
        if (!AddParts(member, rule)) return false;
      } else if (member.is_string() && NamesText(member.key())) {
        rule.text = member.text();
      } else if (NamesValue(member.key()) && !rule.value) {
        rule.value = WholeNumberOf(member);
        if (!rule.value) return false;
      } else if (!IsIdle(member)) {
        unknown_member_ = member.key();
        return false;
      }
    }
    if (cells == nullptr && signature_.fewest_cells == 0) return true;
    // A clue beside the grid has the row or column 0, so it must be named.
    if (cells == nullptr || (signature_.form == internal::Form::kOutside &&
                             cells->text().find_first_of("rR") != 0))
      return false;
    return AddGroups(*cells, rule) &&
           (other_cells == nullptr || AddCells(*other_cells, rule.other_cells));
  }

  // The member that made `Add` fail, if it was one.
  std::string_view unknown_member() const { return unknown_member_; }
  // Likewise the fault in a part.
  const absl::Status& status() const { return status_; }

  absl::StatusOr<std::vector<Rule>> Finish(int size) && {
    // Rules that cover a whole grid show its size.
    const int least = places_.LeastSize();
    if (size == 0 && places_.size() == static_cast<size_t>(least) * least)
      size = least;
    if (size == 0 && places_.has_indices())
      return absl::InvalidArgumentError(
          "cells given by one number need the size of the grid");
    const auto resolved = places_.Resolve(size == 0 ? kMaxSize : size);
    if (!resolved.ok()) return resolved.status();
    auto next = resolved->begin();
    for (Rule& rule : rules_) {
      for (Place& place : rule.cells) place = *next++;
      for (Place& place : rule.other_cells) place = *next++;
    }
    return std::move(rules_);
  }

 private:
  Rule& Begin() {
    return rules_.emplace_back(Rule{std::string(signature_.name)});
  }

  // Just the cells, or those and the value in either order: [3, [0, 1]].
  bool AddBare(const Value& entry, Rule& rule) {
    if (signature_.form != internal::Form::kList ||
        !signature_.other_cells_key.empty())
      return false;
    if (entry.size() == 2 && !signature_.value_key.empty()) {
      const Value* number = &entry.front();
      const Value* cells = &*++entry.begin();
      if (number->is_array()) std::swap(number, cells);
      if (cells->is_array() && WholeNumberOf(*number)) {
        rule.value = WholeNumberOf(*number);
        return AddCells(*cells, rule.cells);
      }
    }
    return AddGroups(entry, rule);
  }

  bool AddParts(const Value& object, Rule& rule) {
    if (!object.is_object()) return false;
    absl::StatusOr<std::vector<Rule>> parts = read_parts_(object);
    status_.Update(parts.status());
    if (parts.ok()) rule.rules.swap(*parts);
    return parts.ok();
  }

  static bool AddTable(const Value& rows, Rule& rule) {
    return std::ranges::all_of(rows, [&](const Value& row) {
      std::vector<int>& numbers = rule.table.emplace_back();
      return row.is_array() &&
             std::ranges::all_of(row, [&](const Value& number) {
               return AddNumber(number, numbers);
             });
    });
  }

  // A list of named cells, or of pairs, is one group.
  bool AddGroups(const Value& value, Rule& rule) {
    if (!signature_.has_groups || value.size() == 0 ||
        !value.front().is_array() ||
        (value.front().size() > 0 && WholeNumberOf(value.front().front())))
      return AddCells(value, rule.cells);
    return std::ranges::all_of(value, [&](const Value& group) {
      rule.group_sizes.push_back(static_cast<int>(group.size()));
      return group.is_array() && AddCells(group, rule.cells);
    });
  }

  bool NamesText(std::string_view key) const {
    return !signature_.text_key.empty() &&
           (StemOf(key) == signature_.text_key ||
            (signature_.text_key == "operation" &&
             IsAmong(StemOf(key), kOperationStems)));
  }

  // Such as "sum", "total" or "target_sum", but not "max_sum".
  bool NamesValue(std::string_view key) const {
    const std::vector<std::string> words = WordsOf(key);
    return !signature_.value_key.empty() && !words.empty() &&
           std::ranges::all_of(words, [&](const std::string& word) {
             return word == signature_.value_key || word == signature_.noun ||
                    IsAmong(word, "total target value clue");
           });
  }

  // Whether a further member only labels the rule, or says what it is anyway.
  // Any other, such as "operation", may change its meaning.
  bool IsIdle(const Value& member) const {
    const std::string stem = StemOf(member.key());
    if (IsAmong(stem, "unique distinct"))
      return signature_.cells_differ && IsOn(member);
    return IsAmong(stem,
                   "id index name label color colour size outlinec fontc") ||
           (stem == "type" && RuleMeaningOf(member.text()).type == &type_);
  }

  static bool AddNumber(const Value& value, std::vector<int>& numbers) {
    const std::optional<int> number = WholeNumberOf(value);
    numbers.push_back(number.value_or(0));
    return number.has_value();
  }

  bool AddCell(const Value& value, std::vector<Place>& cells) {
    cells.emplace_back();
    return places_.Add(value);
  }

  // A list, or one named cell alone.
  bool AddCells(const Value& value, std::vector<Place>& cells) {
    if (!value.is_array())
      return value.is_string() && !WholeNumberOf(value) &&
             AddCell(value, cells);
    return std::all_of(value.begin(), value.end(),
                       [&](const Value& cell) { return AddCell(cell, cells); });
  }

  const internal::RuleType& type_;
  const Signature& signature_;
  const ReadsParts& read_parts_;
  absl::Status status_;
  std::string_view unknown_member_;
  std::vector<Rule> rules_;
  Places places_;
};

}  // namespace

absl::StatusOr<std::vector<Rule>> ReadRuleList(const internal::RuleType& type,
                                               const Value& list, int size,
                                               const ReadsParts& read_parts) {
  const Signature& signature = type.signature();
  // An object lists them by their ids.
  if (!list.is_array() &&
      !(list.is_object() && signature.form == internal::Form::kList))
    return absl::InvalidArgumentError(
        absl::StrCat("\"", text::Absl(signature.name),
                     "\" must be a list like [", ExampleOf(signature), "]"));
  RuleListReader reader(type, read_parts);
  // One choice may stand alone, as the list of its branches.
  const bool is_one = signature.form == internal::Form::kAnyOf &&
                      list.size() > 0 && list.front().is_object();
  int number = 0;
  for (auto entry = list.begin();
       entry != list.end() && !(is_one && number > 0); ++entry) {
    ++number;
    if (reader.Add(is_one ? list : *entry)) continue;
    if (!reader.status().ok())
      return Fault(text::Absl(signature.noun), " ", number, ": ",
                   reader.status().message());
    return absl::InvalidArgumentError(absl::StrCat(
        text::Absl(signature.noun), " ", number,
        reader.unknown_member().empty()
            ? ""
            : absl::StrCat(" has the unknown member ",
                           text::Quote(reader.unknown_member()), ", and"),
        " is not like ", ExampleOf(signature)));
  }
  return std::move(reader).Finish(size);
}

bool LooksLikeCages(const Value& value) {
  return value.is_array() && value.size() > 0 && value.front().is_object() &&
         CellListOf(value.front()) != nullptr &&
         FindMember(value.front(), "sum total") != nullptr;
}

bool HasOperations(const Value& value) {
  return std::ranges::any_of(value, [](const Value& cage) {
    return FindMember(cage, kOperationStems) != nullptr;
  });
}

}  // namespace gavotte::sudoku::forms
